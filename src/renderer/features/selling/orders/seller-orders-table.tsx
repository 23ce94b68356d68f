import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { orderPath } from '@/renderer/lib/paths';
import { serverNow, useServer } from '@/renderer/lib/session';
import type { Selection } from '@/renderer/lib/use-selection';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { DeadlineBadge } from '@/renderer/ui/deadline';
import { Tick } from '@/renderer/ui/selection';
import { StatusBadge } from '@/renderer/ui/status-badge';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { goodsSummary, type Order } from '@/shared/api/shapes/order';
import { formatDayAgo } from '@/shared/domain/dates';
import { MISSING } from '@/shared/domain/money';
import { chargedBill } from '@/shared/domain/orders/bill';
import { orderTask } from '@/shared/domain/selling/shop-queue';
import { PrintedCaption } from '../../papers/documents/printed-caption';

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
    <DataTable
      highlightOnHover
      verticalSpacing={4}
      horizontalSpacing={8}
      head={[
        { title: <Tick selection={selection} rows={orders} label="Pilih semua di halaman ini" />, w: 30 },
        'Nomor',
        'Sekolah',
        { title: 'Kurir', visibleFrom: 'lg' },
        'Status',
        'Tenggat',
        { title: 'Total', ta: 'right' },
      ]}
    >
      {orders.map((order) => {
        const task = orderTask(order, now);
        // On an operator's backend the agreed time is the only deadline that is known.
        const deadline = practice || (task?.kind === 'ship' && order.timeLimit) ? task?.deadline : undefined;
        return (
          <Table.Tr key={order.id}>
            <Table.Td>
              <Tick selection={selection} rows={[order]} label={`Pilih ${order.orderNo}`} />
            </Table.Td>
            <Table.Td style={ONE_LINE}>
              <TextLink to={orderPath(order.id)} fw={600}>
                {order.orderNo}
              </TextLink>
              <Caption>{formatDayAgo(order.orderedAt, now)}</Caption>
            </Table.Td>
            <Table.Td>
              <Text lineClamp={1}>{order.schoolName ?? MISSING}</Text>
              <Caption lineClamp={1} className="wrap-anywhere">
                {goodsSummary(order)}
              </Caption>
            </Table.Td>
            <Table.Td visibleFrom="lg" style={ONE_LINE}>
              <Text>{order.courier.name}</Text>
              <Caption>{order.courier.waybill}</Caption>
            </Table.Td>
            <Table.Td>
              <StatusBadge status={order.status} />
              <PrintedCaption orderId={order.id} maw={220} />
            </Table.Td>
            <Table.Td>{deadline && <DeadlineBadge deadline={deadline} />}</Table.Td>
            <MoneyCell amount={chargedBill(order).total} fw={600} />
          </Table.Tr>
        );
      })}
    </DataTable>
  );
}
