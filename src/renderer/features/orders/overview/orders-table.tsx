import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { orderPath } from '@/renderer/lib/paths';
import { serverNow } from '@/renderer/lib/session';
import { useOutbox } from '@/renderer/lib/use-outbox';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { StatusBadge } from '@/renderer/ui/status-badge';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { goodsSummary, type Order } from '@/shared/api/shapes/order';
import { formatDayAgo } from '@/shared/domain/dates';
import { MISSING } from '@/shared/domain/money';
import { chargedBill } from '@/shared/domain/orders/bill';
import classes from './orders-table.module.css';

export function OrdersTable({ orders }: { orders: Order[] }): ReactNode {
  const now = serverNow();
  const unsent = new Set(useOutbox().data?.map(({ orderId }) => orderId));
  return (
    <DataTable
      highlightOnHover
      verticalSpacing={8}
      head={['Nomor', 'Penjual', 'Status', { title: 'Total termasuk pajak', ta: 'right' }]}
    >
      {orders.map((order) => (
        <Table.Tr key={order.id} className={classes.row}>
          <Table.Td>
            <TextLink to={orderPath(order.id)} fw={600} className={classes.link}>
              {order.orderNo}
            </TextLink>
            <Caption>{formatDayAgo(order.orderedAt, now)}</Caption>
          </Table.Td>
          <Table.Td>
            <Text>{order.merchant.name ?? MISSING}</Text>
            <Caption lineClamp={1}>{goodsSummary(order)}</Caption>
          </Table.Td>
          <Table.Td>
            <StatusBadge status={order.status} isUnsent={unsent.has(order.id)} />
          </Table.Td>
          <MoneyCell amount={chargedBill(order).total} fw={600} />
        </Table.Tr>
      ))}
    </DataTable>
  );
}
