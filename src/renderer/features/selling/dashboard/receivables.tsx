import type { ReactNode } from 'react';
import { Totals } from '@/renderer/ui/facts';
import { Columns, Section } from '@/renderer/ui/layout';
import { Caption, TextLink } from '@/renderer/ui/presets';
import type { Order } from '@/shared/api/shapes/order';
import { byAge, debtorOf, nextStepOf, totalOwed } from '@/shared/domain/selling/receivables';
import { DebtsTable } from '../receivables/debts-table';
import { useDebts } from '../receivables/use-debts';

const SHOWN = 5;

export function Receivables({ orders }: { orders: Order[] }): ReactNode {
  const { debts } = useDebts(orders);
  if (debts.length === 0) return null;
  const side = (
    <Section title="Menurut umur tagihan">
      <Totals
        lines={Object.fromEntries(
          byAge(debts).map(({ label, count, total }) => [`${label} (${count})`, total]),
        )}
        total={totalOwed(debts)}
      />
      <Caption mt="xs">Dihitung sejak barang tiba.</Caption>
    </Section>
  );
  return (
    <Columns side={side}>
      <Section
        title="Belum dibayar sekolah"
        aside={<TextLink to="/piutang">Semua piutang ({debts.length})</TextLink>}
      >
        <DebtsTable
          debts={debts.slice(0, SHOWN)}
          since="Tiba"
          about={(order) => `${debtorOf(order).name} · ${nextStepOf(order)}`}
        />
      </Section>
    </Columns>
  );
}
