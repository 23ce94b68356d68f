import { Checkbox, Input, Table, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { CountInput } from '@/renderer/ui/count-input';
import { DataTable } from '@/renderer/ui/data-table';
import type { OrderItem } from '@/shared/api/shapes/order';
import { formatNumber } from '@/shared/domain/money';
import { MAX_FINE_NOTE } from '@/shared/domain/orders/order-limits';
import { ItemName, quantityText } from '../order-lines';
import type { BastFieldsProps } from './bast-values';

export function CountTable({ order, form }: BastFieldsProps): ReactNode {
  const { counts, damaged = {}, damageNote = '' } = form.values;
  const setCount = (id: string, count: string): void => {
    form.setFieldValue('counts', { ...counts, [id]: count });
    form.clearFieldError(`counts.${id}`);
  };
  function setDamaged({ id, quantity }: OrderItem, count: string): void {
    // A line that was counted as whole, or as whole less the broken ones, stays so.
    const isWhole = counts[id] === String((quantity ?? NaN) - Number(damaged[id] ?? 0));
    form.setFieldValue('damaged', { ...damaged, [id]: count });
    if (isWhole) setCount(id, String(Math.max(0, (quantity ?? 0) - Number(count))));
  }
  return (
    <>
      <DataTable
        head={[
          { title: 'Barang', pl: 0 },
          { title: 'Dipesan', ta: 'right' },
          { title: 'Lengkap', ta: 'center' },
          'Diterima baik',
          { title: 'Rusak', pr: 0 },
        ]}
      >
        {order.items.map((item) => {
          const count = counts[item.id] ?? '';
          const short = count === '' ? 0 : (item.quantity ?? 0) - Number(count);
          return (
            <Table.Tr key={item.id}>
              <Table.Td pl={0}>
                <ItemName item={item} />
              </Table.Td>
              <Table.Td ta="right">{quantityText(item.quantity, item)}</Table.Td>
              <Table.Td w={90}>
                <Checkbox
                  mx="auto"
                  w="fit-content"
                  aria-label={`${item.productName} lengkap`}
                  disabled={item.quantity === null}
                  checked={count === String(item.quantity)}
                  onChange={(event) =>
                    setCount(item.id, event.currentTarget.checked ? String(item.quantity) : '')
                  }
                />
              </Table.Td>
              <Table.Td w={140}>
                <CountInput
                  aria-label={`${item.productName} diterima`}
                  value={count}
                  error={form.errors[`counts.${item.id}`]}
                  description={short > 0 && `Kurang ${formatNumber(short)}`}
                  onChange={(digits) => setCount(item.id, digits)}
                />
              </Table.Td>
              <Table.Td w={80} pr={0}>
                <CountInput
                  aria-label={`${item.productName} rusak`}
                  value={damaged[item.id]}
                  onChange={(digits) => setDamaged(item, digits)}
                />
              </Table.Td>
            </Table.Tr>
          );
        })}
      </DataTable>
      {Object.values(damaged).some((count) => Number(count) > 0) && (
        <TextInput
          mt="xs"
          label="Keterangan kerusakan"
          description="Barang rusak tidak dibayar. Catatan ini masuk ke SPJ, dan ke komplain jika Anda mengajukannya."
          maxLength={MAX_FINE_NOTE}
          value={damageNote}
          onChange={({ currentTarget }) => form.setFieldValue('damageNote', currentTarget.value)}
        />
      )}
      {form.errors.counts && <Input.Error>{form.errors.counts}</Input.Error>}
    </>
  );
}
