import { Anchor, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { orderPath } from '@/renderer/lib/paths';
import { serverNow } from '@/renderer/lib/session';
import { useOutbox } from '@/renderer/lib/use-outbox';
import { Money } from '@/renderer/ui/money';
import { StatusBadge } from '@/renderer/ui/status-badge';
import { goodsSummary, type Order } from '@/shared/api/shapes/order';
import { formatDayAgo } from '@/shared/domain/dates';
import { MISSING } from '@/shared/domain/money';
import { chargedBill } from '@/shared/domain/orders/bill';
import classes from './orders-table.module.css';

export function OrdersTable({ orders }: { orders: Order[] }): ReactNode {
  const now = serverNow();
  const unsent = new Set(useOutbox().data?.map(({ orderId }) => orderId));
  return (
    <Table highlightOnHover verticalSpacing={8}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Nomor</Table.Th>
          <Table.Th>Penjual</Table.Th>
          <Table.Th>Status</Table.Th>
          <Table.Th ta="right">Total</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {orders.map((order) => (
          <Table.Tr key={order.id} className={classes.row}>
            <Table.Td>
              <Anchor component={Link} to={orderPath(order.id)} fw={600} className={classes.link}>
                {order.orderNo}
              </Anchor>
              <Text size="xs" c="dimmed">
                {formatDayAgo(order.orderedAt, now)}
              </Text>
            </Table.Td>
            <Table.Td>
              <Text>{order.merchant.name ?? MISSING}</Text>
              <Text size="xs" c="dimmed" lineClamp={1}>
                {goodsSummary(order)}
              </Text>
            </Table.Td>
            <Table.Td>
              <StatusBadge status={order.status} isUnsent={unsent.has(order.id)} />
            </Table.Td>
            <Table.Td ta="right">
              <Money amount={chargedBill(order).total} fw={600} />
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
