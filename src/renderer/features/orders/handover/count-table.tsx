import { Checkbox, Input, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { CountInput } from '@/renderer/ui/count-input';
import { DataTable } from '@/renderer/ui/data-table';
import { formatNumber } from '@/shared/domain/money';
import { ItemName, quantityText } from '../order-lines';
import type { BastFieldsProps } from './bast-values';

export function CountTable({ order, form }: BastFieldsProps): ReactNode {
  const { counts } = form.values;
  const setCount = (id: string, count: string): void => {
    form.setFieldValue('counts', { ...counts, [id]: count });
    form.clearFieldError(`counts.${id}`);
  };
  return (
    <>
      <DataTable
        head={[
          { title: 'Barang', pl: 0 },
          { title: 'Dipesan', ta: 'right' },
          { title: 'Lengkap', ta: 'center' },
          { title: 'Diterima', pr: 0 },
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
              <Table.Td w={140} pr={0}>
                <CountInput
                  aria-label={`${item.productName} diterima`}
                  value={count}
                  error={form.errors[`counts.${item.id}`]}
                  description={short > 0 && `Kurang ${formatNumber(short)}`}
                  onChange={(digits) => setCount(item.id, digits)}
                />
              </Table.Td>
            </Table.Tr>
          );
        })}
      </DataTable>
      {form.errors.counts && <Input.Error>{form.errors.counts}</Input.Error>}
    </>
  );
}
