import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { orderPath } from '@/renderer/lib/paths';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Caption, TextLink } from '@/renderer/ui/presets';
import type { Order } from '@/shared/api/shapes/order';
import { formatDate } from '@/shared/domain/dates';
import type { Debt } from '@/shared/domain/selling/receivables';

interface DebtsTableProps {
  debts: readonly Debt<Order>[];
  about: (order: Order) => ReactNode;
  /** It heads the column of the day that the age counts from. */
  since: string;
}

export function DebtsTable({ debts, about, since: title }: DebtsTableProps): ReactNode {
  return (
    <DataTable
      verticalSpacing={4}
      head={[
        { title: 'Pesanan', pl: 0 },
        { title, w: 130 },
        { title: 'Umur', ta: 'right', w: 90 },
        { title: 'Jumlah', ta: 'right', pr: 0, w: 130 },
      ]}
    >
      {debts.map(({ order, since, days, amount }) => (
        <Table.Tr key={order.id}>
          <Table.Td pl={0}>
            <TextLink to={orderPath(order.id)} fw={600}>
              {order.orderNo}
            </TextLink>
            <Caption lineClamp={1}>{about(order)}</Caption>
          </Table.Td>
          <Table.Td>{formatDate(since)}</Table.Td>
          <Table.Td ta="right">{days} hari</Table.Td>
          <MoneyCell pr={0} amount={amount} />
        </Table.Tr>
      ))}
    </DataTable>
  );
}
