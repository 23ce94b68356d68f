import { Anchor, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { orderPath } from '@/renderer/lib/paths';
import { serverNow, useServer } from '@/renderer/lib/session';
import type { Selection } from '@/renderer/lib/use-selection';
import { DeadlineBadge } from '@/renderer/ui/deadline';
import { Money } from '@/renderer/ui/money';
import { Tick } from '@/renderer/ui/selection';
import { StatusBadge } from '@/renderer/ui/status-badge';
import { goodsSummary, type Order } from '@/shared/api/shapes/order';
import { formatDayAgo } from '@/shared/domain/dates';
import { MISSING } from '@/shared/domain/money';
import { chargedBill } from '@/shared/domain/orders/bill';
import { orderTask } from '@/shared/domain/selling/shop-queue';

const ONE_LINE = { whiteSpace: 'nowrap' } as const;

export function SellerOrdersTable({
  orders,
  selection,
}: {
  orders: Order[];
  selection: Selection<Order>;
}): ReactNode {
  const now = serverNow();
  const { practice } = useServer();
  return (
    <Table highlightOnHover verticalSpacing={4} horizontalSpacing={8}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w={30}>
            <Tick selection={selection} rows={orders} label="Pilih semua di halaman ini" />
          </Table.Th>
          <Table.Th>Nomor</Table.Th>
          <Table.Th>Sekolah</Table.Th>
          <Table.Th visibleFrom="lg">Kurir</Table.Th>
          <Table.Th>Status</Table.Th>
          <Table.Th>Tenggat</Table.Th>
          <Table.Th ta="right">Total</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {orders.map((order) => {
          const task = orderTask(order, now);
          // On an operator's backend the agreed time is the only deadline that is known.
          const deadline =
            practice || (task?.kind === 'ship' && order.timeLimit) ? task?.deadline : undefined;
          return (
            <Table.Tr key={order.id}>
              <Table.Td>
                <Tick selection={selection} rows={[order]} label={`Pilih ${order.orderNo}`} />
              </Table.Td>
              <Table.Td style={ONE_LINE}>
                <Anchor component={Link} to={orderPath(order.id)} fw={600}>
                  {order.orderNo}
                </Anchor>
                <Text size="xs" c="dimmed">
                  {formatDayAgo(order.orderedAt, now)}
                </Text>
              </Table.Td>
              <Table.Td>
                <Text lineClamp={1}>{order.schoolName ?? MISSING}</Text>
                <Text size="xs" c="dimmed" lineClamp={1} className="wrap-anywhere">
                  {goodsSummary(order)}
                </Text>
              </Table.Td>
              <Table.Td visibleFrom="lg" style={ONE_LINE}>
                <Text>{order.courier.name}</Text>
                <Text size="xs" c="dimmed">
                  {order.courier.waybill}
                </Text>
              </Table.Td>
              <Table.Td>
                <StatusBadge status={order.status} />
              </Table.Td>
              <Table.Td>{deadline && <DeadlineBadge deadline={deadline} />}</Table.Td>
              <Table.Td ta="right">
                <Money amount={chargedBill(order).total} fw={600} />
              </Table.Td>
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </Table>
  );
}
