import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Pictured } from '@/renderer/ui/picture';
import { Caption } from '@/renderer/ui/presets';
import type { Order, OrderItem } from '@/shared/api/shapes/order';
import { formatNumber, MISSING } from '@/shared/domain/money';
import type { Bill } from '@/shared/domain/orders/bill';
import { Totals } from '../../ui/facts';

export function quantityText(quantity: number | null | undefined, { unit }: OrderItem): string {
  return quantity == null ? MISSING : `${formatNumber(quantity)} ${unit ?? ''}`.trim();
}

export function ItemName({ item }: { item: OrderItem }): ReactNode {
  return (
    <Pictured image={item.productImage} size={40}>
      <Text fw={500}>{item.productName}</Text>
      {item.taxPrice === 0 && <Caption>Bebas Pajak</Caption>}
    </Pictured>
  );
}

/** Prices are before tax. Once there is a BAST, amounts follow what was received. */
export function OrderLines({ order }: { order: Order }): ReactNode {
  if (order.items.length === 0)
    return (
      <Text c="dimmed" mb="sm">
        Server tidak memberikan rincian barang.
      </Text>
    );
  const counted = order.bast !== null && order.items.some((item) => item.bast !== null);
  return (
    <DataTable
      head={[
        { title: 'Barang', pl: 0 },
        { title: 'Dipesan', ta: 'right' },
        counted && { title: 'Diterima', ta: 'right' },
        { title: 'Harga sebelum PPN', ta: 'right' },
        { title: 'Jumlah', ta: 'right', pr: 0 },
      ]}
    >
      {order.items.map((item) => (
        <Table.Tr key={item.id}>
          <Table.Td pl={0}>
            <ItemName item={item} />
          </Table.Td>
          <Table.Td ta="right">
            {quantityText(item.quantity, item)}
            {order.status === 'updating' &&
              item.requestedQuantity !== null &&
              item.requestedQuantity !== item.quantity && (
                <Text c="orange" fw={700}>
                  diminta {quantityText(item.requestedQuantity, item)}
                </Text>
              )}
          </Table.Td>
          {counted && (
            <Table.Td ta="right">
              <Text {...(item.bast?.quantity !== item.quantity && { c: 'orange', fw: 700 })}>
                {quantityText(item.bast?.quantity, item)}
              </Text>
            </Table.Td>
          )}
          <MoneyCell amount={item.price} />
          <MoneyCell pr={0} amount={counted ? (item.bast?.totalPrice ?? null) : item.totalPrice} />
        </Table.Tr>
      ))}
    </DataTable>
  );
}

export function BillTotals({ bill, totalLabel }: { bill: Bill; totalLabel?: string }): ReactNode {
  return (
    <Totals
      lines={{
        'Harga barang': bill.goods,
        PPN: bill.tax,
        'Ongkos kirim': bill.shipping,
        'Denda keterlambatan': bill.fine === 0 ? undefined : -bill.fine,
      }}
      total={bill.total}
      totalLabel={totalLabel}
    />
  );
}
