import { Autocomplete, Button, CloseButton, Table, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { MoneyInput } from '@/renderer/ui/money-input';
import { lineTotal, parseQuantity, RECEIPT_LIMITS } from '@/shared/domain/books/receipt';
import { parseRupiah, type Rupiah } from '@/shared/domain/money';
import { blankLine, type ReceiptValues, type TypedLine } from './receipt-values';

const Cell = Table.Td.withProps({ px: 3, style: { verticalAlign: 'top' } });

function totalOf(line: TypedLine): Rupiah | null {
  const [quantity, price] = [parseQuantity(line.quantity), parseRupiah(line.price)];
  return quantity !== null && price.ok ? lineTotal({ quantity, price: price.amount }) : null;
}

/** `planned` are the plan's own texts. A line that takes one comes off that line of the budget. */
export function ReceiptLines({
  form,
  planned,
}: {
  form: UseFormReturnType<ReceiptValues>;
  planned: string[];
}): ReactNode {
  const { lines, invoice } = form.values;
  // Beside an invoice there is little room, and an invoice names no units.
  const isWide = invoice === null;
  const head = [
    { title: 'Barang atau jasa', pl: 3 },
    { title: 'Banyak', w: 76, pl: 3 },
    isWide && { title: 'Satuan', w: 110, pl: 3 },
    { title: 'Harga satuan', w: 140, pl: 3 },
    { title: 'Jumlah', w: 110, ta: 'right' as const, pr: 3 },
    { w: 34 },
  ];
  return (
    <>
      <DataTable head={head} withRowBorders={false} verticalSpacing={3}>
        {lines.map((line, index) => {
          const field = (
            name: keyof TypedLine,
            label: string,
          ): ReturnType<typeof form.getInputProps> & { 'aria-label': string } => ({
            ...form.getInputProps(`lines.${index}.${name}`),
            'aria-label': `${label} baris ${index + 1}`,
          });
          return (
            <Table.Tr key={line.key}>
              <Cell>
                <Autocomplete
                  data={line.text.length > 1 ? planned : []}
                  limit={8}
                  maxLength={RECEIPT_LIMITS.text}
                  {...field('text', 'Barang')}
                />
              </Cell>
              <Cell>
                <TextInput
                  inputMode="decimal"
                  maxLength={12}
                  styles={{ input: { textAlign: 'right' } }}
                  {...field('quantity', 'Banyaknya')}
                />
              </Cell>
              {isWide && (
                <Cell>
                  <TextInput maxLength={RECEIPT_LIMITS.name} {...field('unit', 'Satuan')} />
                </Cell>
              )}
              <Cell>
                <MoneyInput {...field('price', 'Harga')} />
              </Cell>
              <MoneyCell amount={totalOf(line)} px={3} pt={10} style={{ verticalAlign: 'top' }} />
              <Cell>
                <CloseButton
                  mt={4}
                  aria-label={`Hapus baris ${index + 1}`}
                  disabled={lines.length === 1}
                  onClick={() => form.removeListItem('lines', index)}
                />
              </Cell>
            </Table.Tr>
          );
        })}
      </DataTable>
      <Button
        variant="subtle"
        size="compact-sm"
        mt={4}
        disabled={lines.length >= RECEIPT_LIMITS.lines}
        onClick={() => form.insertListItem('lines', blankLine())}
      >
        Tambah baris
      </Button>
    </>
  );
}
