import { Button, Select, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { optionsFrom } from '@/renderer/lib/options';
import { useActiveId } from '@/renderer/lib/session';
import { readNow, useRead } from '@/renderer/lib/use-read';
import { ListSelect } from '@/renderer/ui/list-select';
import { showError } from '@/renderer/ui/toast';
import type { Category } from '@/shared/api/catalogue';
import type { ProductFormProps } from './product-values';

const FRESH_FOR_MS = 3_600_000;

/** Walks down the categories one level at a time, since a backend's tree can be too large to fetch whole. */
export function CategoryField({ form }: ProductFormProps): ReactNode {
  const accountId = useActiveId();
  const { categoryId, categoryName } = form.values;
  const roots = useRead('catalogue.categories', {}, { enabled: categoryId === '' });
  const [trail, setTrail] = useState<{ id: string; children: Category[] }[]>([]);

  async function pick(level: number, category: Category | undefined): Promise<void> {
    if (!category) return;
    const children = await readNow(accountId, 'catalogue.categories', { parent: category.id }, FRESH_FOR_MS);
    setTrail(children.length > 0 ? [...trail.slice(0, level), { id: category.id, children }] : []);
    if (children.length > 0) return;
    form.setValues({ categoryId: category.id, categoryName: category.name });
    form.clearFieldError('categoryId');
  }

  if (categoryId !== '') {
    const change = (
      <Button
        variant="subtle"
        size="compact-xs"
        aria-label="Ganti kategori"
        onClick={() => form.setFieldValue('categoryId', '')}
      >
        Ganti
      </Button>
    );
    return (
      <TextInput
        label="Kategori"
        withAsterisk
        readOnly
        value={categoryName}
        error={form.errors.categoryId}
        rightSection={change}
        rightSectionWidth={60}
      />
    );
  }
  return (
    <Stack gap={6}>
      <ListSelect
        label="Kategori"
        withAsterisk
        query={roots}
        value={trail[0]?.id ?? ''}
        error={trail.length === 0 && form.errors.categoryId}
        onChange={(_id, category) => void pick(0, category).catch(showError)}
      />
      {trail.map(({ id, children }, index) => (
        <Select
          key={id}
          aria-label="Subkategori"
          placeholder="Pilih subkategori"
          data={optionsFrom(children)}
          value={trail[index + 1]?.id ?? null}
          error={index === trail.length - 1 && form.errors.categoryId}
          onChange={(picked) =>
            void pick(
              index + 1,
              children.find((child) => child.id === picked),
            ).catch(showError)
          }
        />
      ))}
    </Stack>
  );
}
