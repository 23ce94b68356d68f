import { Anchor, Badge, Group, Select, Table, Text } from '@mantine/core';
import { IconChartPie } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { YearBooks } from '@/shared/bridge/books';
import { withoutDashes } from '@/shared/domain/books/arkas';
import { hasLegalShares, LEGAL_SHARES, totalsOf } from '@/shared/domain/books/plan-balance';
import type { BalanceLine, SourceBalance } from '@/shared/domain/books/plan-balance';
import { MONTHS } from '@/shared/domain/dates';
import { useListParams } from '../../lib/use-list-params';
import { DataTable, MoneyCell } from '../../ui/data-table';
import { Empty } from '../../ui/empty';
import { Section } from '../../ui/layout';
import { Caption } from '../../ui/presets';
import { BooksFrame } from './books-frame';
import { FoldingRow } from './folding-row';

const AMOUNTS = ['Rencana', 'Dibukukan', 'Sisa'].map((title) => ({ title, ta: 'right' as const }));
const percent = new Intl.NumberFormat('id-ID', { style: 'percent', minimumFractionDigits: 2 });

function planName({ by, month, part }: SourceBalance['plans'][number]): string {
  if (by === 'month') return `kertas kerja ${MONTHS[(month ?? 0) - 1] ?? 'bulanan'}`;
  return by === 'year'
    ? 'RKAS setahun'
    : `RKAS ${by === 'stage' ? 'tahap' : 'triwulan'} ${part ?? ''}`.trim();
}

function Amounts({ lines, fw }: { lines: readonly BalanceLine[]; fw?: number }): ReactNode {
  return Object.entries(totalsOf(lines)).map(([name, amount]) => (
    <MoneyCell key={name} amount={amount} fw={fw} c={amount < 0 ? 'red' : undefined} />
  ));
}

function LegalShares({ lines }: SourceBalance): ReactNode {
  const params = useListParams();
  const whole = totalsOf(lines).planned;
  return (
    <Section
      title="Perkiraan porsi dalam rencana"
      aside={<Text c="dimmed">Permendikdasmen 8/2026, Pasal 42 dan 43</Text>}
    >
      <DataTable>
        {Object.entries(LEGAL_SHARES).map(([porsi, { label, rule, basis, counts }]) => {
          const { planned } = totalsOf(lines.filter(counts));
          return (
            <Table.Tr key={porsi}>
              <Table.Th scope="row">{label}</Table.Th>
              <Table.Td ta="right" fw={600}>
                {percent.format(whole === 0 ? 0 : planned / whole)}
              </Table.Td>
              <MoneyCell amount={planned} />
              <Table.Td>{rule}</Table.Td>
              <Table.Td>
                <Anchor component="button" ta="left" onClick={() => params.set({ porsi })}>
                  Lihat {basis}
                </Anchor>
              </Table.Td>
            </Table.Tr>
          );
        })}
      </DataTable>
    </Section>
  );
}

function Activities({ balance, names }: { balance: SourceBalance; names: YearBooks['names'] }): ReactNode {
  const params = useListParams();
  const [, share] = Object.entries(LEGAL_SHARES).find(([key]) => key === params.get('porsi')) ?? [];
  const lines = share ? balance.lines.filter(share.counts) : balance.lines;
  const from =
    balance.plans.length > 0
      ? `Rencana dari ${balance.plans.map(planName).join(', ')}.`
      : 'RKAS sumber dana ini belum dibuka.';
  const months = balance.months.map((month) => MONTHS[month - 1]).join(', ');
  const showAll = (
    <Anchor component="button" onClick={() => params.set({ porsi: null })}>
      Tampilkan semua kegiatan
    </Anchor>
  );
  return (
    <Section title={share ? `${balance.source}: ${share.basis}` : balance.source} aside={share && showAll}>
      <Text c="dimmed" mb="xs">
        {from} {months ? `Dibukukan dari buku kas ${months}.` : 'Buku kasnya belum dibuka.'} Belanja yang
        belum dibukukan di ARKAS, termasuk pesanan yang sedang berjalan, belum mengurangi sisa.
      </Text>
      <DataTable key={share?.label} head={['Kegiatan', ...AMOUNTS]} style={{ overflowWrap: 'break-word' }}>
        <Table.Tr>
          <Table.Th scope="row">Jumlah</Table.Th>
          <Amounts lines={lines} fw={700} />
        </Table.Tr>
        {[...Map.groupBy(lines, ({ activity }) => activity)].map(([activity, own]) => (
          <FoldingRow
            key={activity}
            label={`${activity} ${names[activity] ?? ''}`.trim() || 'Tanpa kode kegiatan'}
            startsOpen={share !== undefined}
            cells={<Amounts lines={own} fw={600} />}
          >
            {own.map((line, index) => (
              <Table.Tr key={index}>
                <Table.Td pl={30}>
                  {withoutDashes(line.text)} <Caption span>{line.account}</Caption>
                  {line.planned === null && balance.plans.length > 0 && (
                    <Badge ml="xs" color="orange">
                      Tidak ada di rencana ini
                    </Badge>
                  )}
                </Table.Td>
                <Amounts lines={[line]} />
              </Table.Tr>
            ))}
          </FoldingRow>
        ))}
      </DataTable>
    </Section>
  );
}

function Sources({ books: { balances, names }, year }: { books: YearBooks; year: number }): ReactNode {
  const params = useListParams();
  const balance =
    balances.find(({ source }) => source === params.get('dana')) ??
    balances.find(hasLegalShares) ??
    balances[0];
  if (!balance || balances.every(({ plans }) => plans.length === 0))
    return (
      <Empty
        icon={<IconChartPie />}
        title="Belum ada RKAS tahun ini"
        description="Unduh RKAS atau kertas kerja dari ARKAS, lalu buka di sini."
      />
    );
  return (
    <>
      <Group justify="space-between">
        <Text>
          Laporan {year} jatuh tempo pada 31 Juli {year} dan 31 Januari {year + 1}. Keterlambatan memotong
          penyaluran berikutnya 2–4% (Permendikdasmen 8/2026, Pasal 56–60).
        </Text>
        {balances.length > 1 && (
          <Select
            aria-label="Sumber dana"
            w={240}
            data={balances.map(({ source }) => source)}
            value={balance.source}
            onChange={(dana) => params.set({ dana, porsi: null })}
          />
        )}
      </Group>
      {hasLegalShares(balance) && <LegalShares {...balance} />}
      <Activities balance={balance} names={names} />
    </>
  );
}

export function BudgetPage(): ReactNode {
  return <BooksFrame title="Anggaran">{(books, year) => <Sources books={books} year={year} />}</BooksFrame>;
}
