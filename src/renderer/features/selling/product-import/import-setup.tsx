import { Group, Radio, Select, Table } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { optionsFrom } from '@/renderer/lib/options';
import { useServer } from '@/renderer/lib/session';
import { CountInput } from '@/renderer/ui/count-input';
import { DataTable } from '@/renderer/ui/data-table';
import { FormDialog } from '@/renderer/ui/form-dialog';
import { showFirstError } from '@/renderer/ui/form-errors';
import { Caption } from '@/renderer/ui/presets';
import { groupKey, type ImportChoices } from '@/shared/bridge/product-import';
import { MAX_WEIGHT_GRAMS } from '@/shared/domain/buying/product-rules';
import { formatNumber } from '@/shared/domain/money';
import type { Shown } from './use-product-import';

/** A sheet with more than this has something other than groups in that column. */
const MAX_GROUPS = 100;

const gramsIn = (typed: string): number | null => (typed === '' ? null : Number(typed));

function weightProblem(typed: string): string | null {
  const grams = gramsIn(typed) ?? 1;
  return grams >= 1 && grams <= MAX_WEIGHT_GRAMS
    ? null
    : `Antara 1 dan ${formatNumber(MAX_WEIGHT_GRAMS)} gram`;
}

interface SetupProps {
  shown: Shown;
  onSettle: (choices: ImportChoices) => void;
  onClose: () => void;
}

/** Asks for what a shop's own sheet does not say. */
export function ImportSetup({ shown: { gaps, choices, tax }, onSettle, onClose }: SetupProps): ReactNode {
  const { taxPercent } = useServer();
  const groups = gaps.groups.slice(0, MAX_GROUPS);
  const categories = optionsFrom(gaps.categories);
  const form = useForm({
    initialValues: {
      tax: tax === 'unsaid' ? '' : choices.pricesWithTax ? 'with' : 'without',
      weight: String(choices.weight ?? ''),
      groups: groups.map(({ name, categoryId }) => ({
        key: groupKey(name),
        categoryId,
        weight: String(choices.groups[groupKey(name)]?.weight ?? ''),
      })),
    },
    validate: {
      tax: (value) => (value === '' ? 'Pilih salah satu' : null),
      weight: weightProblem,
      groups: { weight: weightProblem },
    },
  });
  const submit = form.onSubmit((values) => {
    const mapped = values.groups.map(
      ({ key, categoryId, weight }) => [key, { categoryId, weight: gramsIn(weight) }] as const,
    );
    onSettle({
      ...choices,
      pricesWithTax: values.tax === 'with',
      weight: gramsIn(values.weight),
      groups: { ...choices.groups, ...Object.fromEntries(mapped) },
      // The prices that they were given for may not be the same any more.
      answers: {},
    });
  }, showFirstError);

  return (
    <FormDialog
      title="Atur impor"
      size={820}
      confirmLabel="Terapkan"
      busy={false}
      onSubmit={submit}
      onClose={onClose}
    >
      <Group align="flex-start" justify="space-between">
        {tax !== 'none' && (
          <Radio.Group label="Harga di berkas" {...form.getInputProps('tax')}>
            <Group mt={8} mb={4}>
              <Radio value="with" label={`Sudah termasuk PPN ${taxPercent}%`} />
              <Radio value="without" label="Belum termasuk PPN" />
            </Group>
          </Radio.Group>
        )}
        {gaps.weightless > 0 && (
          <CountInput
            w={260}
            label="Berat bawaan (gram)"
            description={`Untuk ongkos kirim ${formatNumber(gaps.weightless)} produk tanpa berat.`}
            {...form.getInputProps('weight')}
          />
        )}
      </Group>
      {groups.length > 0 && (
        <Table.ScrollContainer minWidth={560} maxHeight="max(120px, 90vh - 290px)" type="native">
          <DataTable
            stickyHeader
            verticalSpacing={4}
            head={[
              'Kelompok di berkas',
              { title: 'Kategori', w: 340 },
              gaps.weightless > 0 && { title: 'Berat (gram)', w: 130 },
            ]}
          >
            {groups.map(({ name, rows }, index) => {
              const label = name || 'Tanpa kelompok';
              return (
                <Table.Tr key={name}>
                  <Table.Td className="wrap-anywhere">
                    {label} <Caption span>{formatNumber(rows)} produk</Caption>
                  </Table.Td>
                  <Table.Td>
                    <Select
                      size="xs"
                      searchable
                      limit={100}
                      aria-label={`Kategori ${label}`}
                      placeholder="Pilih kategori"
                      nothingFoundMessage="Tidak ada kategori itu"
                      data={categories}
                      {...form.getInputProps(`groups.${index}.categoryId`)}
                    />
                  </Table.Td>
                  {gaps.weightless > 0 && (
                    <Table.Td>
                      <CountInput
                        size="xs"
                        aria-label={`Berat ${label}`}
                        placeholder={form.values.weight}
                        {...form.getInputProps(`groups.${index}.weight`)}
                      />
                    </Table.Td>
                  )}
                </Table.Tr>
              );
            })}
          </DataTable>
        </Table.ScrollContainer>
      )}
      <Caption>
        {gaps.groups.length > MAX_GROUPS && `Hanya ${MAX_GROUPS} kelompok pertama yang tampil. `}
        Pilihan ini diingat untuk impor berikutnya. Kategori dan berat hanya dipakai untuk produk baru.
      </Caption>
    </FormDialog>
  );
}
