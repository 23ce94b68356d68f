import { Stack, Table, Text } from '@mantine/core';
import { IconCash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { serverNow } from '@/renderer/lib/session';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { Empty } from '@/renderer/ui/empty';
import { PageHeader, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Caption, TextLink } from '@/renderer/ui/presets';
import type { Order } from '@/shared/api/shapes/order';
import { formatDate } from '@/shared/domain/dates';
import {
  AGES,
  byAge,
  debtorOf,
  LONG_SHIPPED_DAYS,
  longShipped,
  totalOwed,
  type Debt,
} from '@/shared/domain/selling/receivables';
import { PartialListNote } from '../../orders/overview/partial-list-note';
import { useOrdersOverview } from '../../orders/overview/use-all-orders';
import { debtorPath, useDebtNotes } from '../debt-notes';
import { DebtsTable } from './debts-table';
import { useDebts } from './use-debts';

function Amounts({ debts, fw }: { debts: readonly Debt<Order>[]; fw?: number }): ReactNode {
  return (
    <>
      {byAge(debts).map(({ label, count, total }) =>
        count > 0 ? <MoneyCell key={label} amount={total} fw={fw} /> : <Table.Td key={label} />,
      )}
      <MoneyCell pr={0} amount={totalOwed(debts)} fw={fw ?? 600} />
    </>
  );
}

function Debtors({ open }: { open: Order[] }): ReactNode {
  const { debts } = useDebts(open);
  const [notes = {}] = useDebtNotes();
  const shipped = longShipped(open, serverNow());
  const unknown = debts.filter(({ amount }) => amount === null).length;
  return (
    <Stack>
      {debts.length === 0 ? (
        <Empty
          icon={<IconCash />}
          title="Tidak ada piutang"
          description="Pesanan yang sudah tiba dan belum dibayar akan tampil di sini."
        />
      ) : (
        <Section title="Menurut sekolah" aside={<Caption>Umur dihitung sejak barang tiba</Caption>}>
          <DataTable
            verticalSpacing={5}
            head={[
              { title: 'Sekolah', pl: 0 },
              ...AGES.map(({ label }) => ({ title: label, ta: 'right' as const })),
              { title: 'Jumlah', ta: 'right', pr: 0 },
            ]}
          >
            {[...Map.groupBy(debts, ({ order }) => debtorOf(order).id)].map(([id, own]) => {
              const [followUp] = Object.values(notes)
                .flatMap((note) => (note.schoolId === id ? (note.followUp ?? []) : []))
                .sort();
              return (
                <Table.Tr key={id}>
                  <Table.Td pl={0}>
                    <TextLink to={debtorPath(id)} fw={600}>
                      {own[0] && debtorOf(own[0].order).name}
                    </TextLink>
                    <Caption>
                      {own.length} pesanan{followUp && ` · ditagih lagi ${formatDate(followUp)}`}
                    </Caption>
                  </Table.Td>
                  <Amounts debts={own} />
                </Table.Tr>
              );
            })}
            <Table.Tr>
              <Table.Th scope="row" pl={0}>
                Jumlah
              </Table.Th>
              <Amounts debts={debts} fw={700} />
            </Table.Tr>
          </DataTable>
          {unknown > 0 && (
            <Text c="dimmed">{unknown} pesanan tidak diketahui jumlahnya, jadi tidak ikut dijumlahkan.</Text>
          )}
        </Section>
      )}
      {shipped.length > 0 && (
        <Section
          title="Lama dikirim, belum ditandai tiba"
          aside={<Caption>Lebih dari {LONG_SHIPPED_DAYS} hari. Belum terhitung sebagai piutang.</Caption>}
        >
          <DebtsTable
            debts={shipped}
            since="Kabar terakhir"
            about={(order) => (
              <>
                <TextLink to={debtorPath(debtorOf(order).id)} inherit underline="always">
                  {debtorOf(order).name}
                </TextLink>
                {[order.courier.name, order.courier.waybill].map((part) => part && ` · ${part}`)}
              </>
            )}
          />
        </Section>
      )}
    </Stack>
  );
}

export function ReceivablesPage(): ReactNode {
  return (
    <>
      <PageHeader title="Piutang" subtitle="Barang yang sudah tiba di sekolah dan belum dibayar." />
      <Loaded query={useOrdersOverview()}>
        {({ open, partial }) => (
          <>
            <PartialListNote partial={partial} />
            <Debtors open={open} />
          </>
        )}
      </Loaded>
    </>
  );
}
