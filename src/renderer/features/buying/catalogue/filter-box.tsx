import { Accordion, Button, Checkbox, NavLink, Paper, Radio, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { optionsFrom } from '@/renderer/lib/options';
import type { ListParams } from '@/renderer/lib/use-list-params';
import { useRead } from '@/renderer/lib/use-read';
import { FilterSelect } from '@/renderer/ui/filters';
import { StackedForm } from '@/renderer/ui/layout';
import { MoneyInput } from '@/renderer/ui/money-input';
import type { Category } from '@/shared/api/catalogue';
import type { InputOf } from '@/shared/api/registry';
import { parseRupiah, type Rupiah } from '@/shared/domain/money';

/** `induk` is the chosen category's parent, which keeps its branch open. */
export const FILTER_NAMES = ['cat', 'induk', 'min', 'max', 'city', 'rat', 'sc', 'domestic', 'umkm'];

function amountOf(text: string | undefined): Rupiah | undefined {
  const parsed = parseRupiah(text ?? '');
  return parsed.ok ? parsed.amount : undefined;
}

export function filtersIn({ get }: ListParams): InputOf<'catalogue.products'> {
  return {
    cat: get('cat'),
    min: amountOf(get('min')),
    max: amountOf(get('max')),
    city: get('city'),
    rat: [1, 2, 3, 4, 5].find((stars) => String(stars) === get('rat')),
    sc: get('sc') === undefined ? undefined : get('sc') === '1',
    domestic: get('domestic') === '1' || undefined,
    umkm: get('umkm') === '1' || undefined,
  };
}

function CategoryBranch({ category, params }: { category: Category; params: ListParams }): ReactNode {
  const chosen = params.get('cat');
  const isOpen = (params.get('induk') ?? chosen) === category.id;
  const children = useRead(
    'catalogue.categories',
    { parent: category.id },
    { enabled: isOpen, quiet: true },
  ).data;
  const choice = ({ id, name }: Category, induk: string | null): ReactNode => (
    <NavLink
      key={id}
      component="button"
      py={3}
      pl={induk === null ? 6 : 20}
      label={name}
      active={id === chosen}
      aria-pressed={id === chosen}
      onClick={() => params.set(id === chosen ? { cat: induk, induk: null } : { cat: id, induk })}
    />
  );
  return (
    <>
      {choice(category, null)}
      {isOpen && children?.map((child) => choice(child, category.id))}
    </>
  );
}

function PriceRange({ params }: { params: ListParams }): ReactNode {
  const unreadable = (text: string): string | null => {
    const parsed = parseRupiah(text);
    return text.trim() === '' || parsed.ok ? null : parsed.message;
  };
  const form = useForm({
    initialValues: { min: params.get('min') ?? '', max: params.get('max') ?? '' },
    validate: {
      min: unreadable,
      max: (max, { min }) =>
        unreadable(max) ??
        ((amountOf(max) ?? Infinity) < (amountOf(min) ?? 0) ? 'Di bawah harga terendah' : null),
    },
  });
  return (
    <StackedForm
      onSubmit={form.onSubmit(({ min, max }) =>
        params.set({ min: amountOf(min) ?? null, max: amountOf(max) ?? null }),
      )}
      gap={6}
    >
      <MoneyInput aria-label="Harga terendah" placeholder="Terendah" {...form.getInputProps('min')} />
      <MoneyInput aria-label="Harga tertinggi" placeholder="Tertinggi" {...form.getInputProps('max')} />
      <Button type="submit" variant="default" size="xs">
        Terapkan harga
      </Button>
    </StackedForm>
  );
}

export function FilterBox({ params }: { params: ListParams }): ReactNode {
  const categories = useRead('catalogue.categories', {}, { quiet: true }).data ?? [];
  const cities = useRead('catalogue.locations', {}, { quiet: true }).data ?? [];
  const cityOptions = [{ value: '', label: 'Semua kota' }, ...optionsFrom(cities)];
  const tick = (name: string, label: string, value = '1'): ReactNode => (
    <Checkbox
      label={label}
      checked={params.get(name) === value}
      onChange={(event) => params.set({ [name]: event.currentTarget.checked ? value : null })}
    />
  );

  const groups: Record<string, ReactNode> = {
    Kategori: categories.map((category) => (
      <CategoryBranch key={category.id} category={category} params={params} />
    )),
    'Harga dengan pajak': (
      <PriceRange key={`${params.get('min') ?? ''}-${params.get('max') ?? ''}`} params={params} />
    ),
    'Lokasi toko': <FilterSelect name="city" label="Kota" searchable data={cityOptions} />,
    Kondisi: (
      <Radio.Group aria-label="Kondisi" value={params.get('sc') ?? ''} onChange={(sc) => params.set({ sc })}>
        <Stack gap={6}>
          <Radio value="" label="Semua" />
          <Radio value="0" label="Baru" />
          <Radio value="1" label="Bekas" />
        </Stack>
      </Radio.Group>
    ),
    Lainnya: (
      <Stack gap={6}>
        {tick('rat', 'Nilai 4 ke atas', '4')}
        {tick('domestic', 'Produk dalam negeri')}
        {tick('umkm', 'Produk UMKM')}
      </Stack>
    ),
  };

  return (
    <Paper
      component="section"
      aria-label="Filter"
      withBorder
      w={224}
      flex="none"
      style={{ overflow: 'hidden' }}
    >
      <Accordion
        multiple
        // The values become element ids, which cannot hold a title's spaces.
        defaultValue={Object.keys(groups).map((_, index) => String(index))}
        styles={{
          label: { paddingBlock: 8, fontWeight: 600, fontSize: 14 },
          content: { paddingTop: 0, paddingInline: 12, paddingBottom: 12 },
          control: { paddingInline: 12 },
        }}
      >
        {Object.entries(groups).map(([title, content], index) => (
          <Accordion.Item key={title} value={String(index)}>
            <Accordion.Control>{title}</Accordion.Control>
            <Accordion.Panel>{content}</Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
    </Paper>
  );
}
