import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { orderPath } from '@/renderer/lib/paths';
import { serverNow } from '@/renderer/lib/session';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Totals } from '@/renderer/ui/facts';
import { Columns, Section } from '@/renderer/ui/layout';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { useFirstFew } from '@/renderer/ui/use-first-few';
import type { Order } from '@/shared/api/shapes/order';
import { sum } from '@/shared/domain/money';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { byAge, debtsIn } from '@/shared/domain/selling/receivables';

const SHOWN_AT_FIRST = 5;

export function Receivables({ orders }: { orders: Order[] }): ReactNode {
  const debts = debtsIn(orders, serverNow());
  const ages = byAge(debts);
  const { rows, toggle } = useFirstFew(debts, SHOWN_AT_FIRST);
  if (debts.length === 0) return null;

  const side = (
    <Section title="Menurut umur tagihan">
      <Totals
        lines={Object.fromEntries(ages.map(({ label, count, total }) => [`${label} (${count})`, total]))}
        total={sum(ages.map(({ total }) => total))}
      />
      <Caption mt="xs">Dihitung sejak tanggal BAST, atau sejak barang tiba.</Caption>
    </Section>
  );
  return (
    <Columns side={side}>
      <Section title="Belum dibayar sekolah" aside={toggle}>
        <DataTable verticalSpacing={4}>
          {rows.map(({ order, days, amount }) => (
            <Table.Tr key={order.id}>
              <Table.Td pl={0}>
                <TextLink to={orderPath(order.id)} fw={600}>
                  {order.orderNo}
                </TextLink>
                <Caption>
                  {order.schoolName} · {statusLabel(order.status)}
                </Caption>
              </Table.Td>
              <Table.Td ta="right">{days} hari</Table.Td>
              <MoneyCell pr={0} amount={amount} />
            </Table.Tr>
          ))}
        </DataTable>
      </Section>
    </Columns>
  );
}
