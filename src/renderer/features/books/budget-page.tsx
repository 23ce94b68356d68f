import { Anchor, Badge, Group, Select, Stack, Table, Text } from '@mantine/core';
import { IconChartPie } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { YearBooks } from '@/shared/bridge/books';
import { withoutDashes } from '@/shared/domain/books/arkas';
import { matchingOf } from '@/shared/domain/books/matching';
import { monthNames } from '@/shared/domain/books/periods';
import { hasLegalShares, LEGAL_SHARES, totalsOf } from '@/shared/domain/books/plan-balance';
import type { BalanceLine, SourceBalance } from '@/shared/domain/books/plan-balance';
import { reportDueDays, type SchoolRules } from '@/shared/domain/books/rules';
import { formatLongDate, MONTHS } from '@/shared/domain/dates';
import { withQuery } from '../../lib/paths';
import { useListParams } from '../../lib/use-list-params';
import { DataTable, MoneyCell } from '../../ui/data-table';
import { DialogButton } from '../../ui/dialog-button';
import { Empty } from '../../ui/empty';
import { FoldingRow } from '../../ui/folding-row';
import { Section } from '../../ui/layout';
import { Caption, TextLink } from '../../ui/presets';
import { YearSelect } from '../papers/archive/pickers';
import { useSchool } from '../papers/archive/use-archive';
import { useHowToOpen } from '../practice/practice-books';
import { BooksFrame } from './books-frame';
import { OpenFilesButton } from './open-files';
import { PlanShopping } from './plan-shopping';
import { RulesDialog } from './rules-dialog';

const AMOUNTS = ['Rencana', 'Dibukukan', 'Dipesan', 'Sisa'].map((title) => ({ title, ta: 'right' as const }));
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

function LegalShares({ lines, rules }: Pick<SourceBalance, 'lines'> & { rules: SchoolRules }): ReactNode {
  const params = useListParams();
  const whole = totalsOf(lines).planned;
  return (
    <Section
      title="Perkiraan porsi dalam rencana"
      aside={<Text c="dimmed">Permendikdasmen 8/2026, Pasal 42 dan 43</Text>}
    >
      <DataTable>
        {(Object.keys(LEGAL_SHARES) as (keyof typeof LEGAL_SHARES)[]).map((porsi) => {
          const { label, isLeast, basis, counts } = LEGAL_SHARES[porsi];
          const { planned } = totalsOf(lines.filter(counts));
          const over = planned * 100 - whole * rules[porsi];
          return (
            <Table.Tr key={porsi}>
              <Table.Th scope="row">{label}</Table.Th>
              <Table.Td ta="right" fw={600}>
                {percent.format(whole === 0 ? 0 : planned / whole)}
              </Table.Td>
              <MoneyCell amount={planned} />
              <Table.Td>
                Paling {isLeast ? 'sedikit' : 'banyak'} {rules[porsi]}%
                {(isLeast ? over < 0 : over > 0) && (
                  <Badge ml="xs" color="orange">
                    {isLeast ? 'Di bawah batas' : 'Di atas batas'}
                  </Badge>
                )}
              </Table.Td>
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
  const months = monthNames(balance.months);
  const showAll = (
    <Anchor component="button" onClick={() => params.set({ porsi: null })}>
      Tampilkan semua kegiatan
    </Anchor>
  );
  return (
    <Section title={share ? `${balance.source}: ${share.basis}` : balance.source} aside={share && showAll}>
      <Text c="dimmed" mb="xs">
        {from} {months ? `Dibukukan dari buku kas ${months}.` : 'Buku kasnya belum dibuka.'} Dipesan adalah
        pesanan dan belanja lain yang belum tertaut ke buku kas.
      </Text>
      <DataTable key={share?.label} head={['Kegiatan', ...AMOUNTS]} style={{ overflowWrap: 'break-word' }}>
        <Table.Tr>
          <Table.Th scope="row">Jumlah</Table.Th>
          <Amounts lines={lines} fw={700} />
        </Table.Tr>
        {[...Map.groupBy(lines, ({ activity }) => activity)].map(([activity, own]) => (
          <FoldingRow
            key={activity}
            label={`${activity} ${names[activity] ?? ''}`.trim() || 'Belum dipetakan ke kegiatan'}
            startsOpen={share !== undefined}
            cells={<Amounts lines={own} fw={600} />}
          >
            {own.map((line, index) => (
              <Table.Tr key={index}>
                <Table.Td pl={30}>
                  {withoutDashes(line.text)} <Caption span>{line.account}</Caption>
                  {line.planned === null && balance.plans.length > 0 && (
                    <Badge ml="xs" color={line.booked === 0 ? 'gray' : 'orange'}>
                      {line.booked === 0 ? 'Barisnya belum diketahui' : 'Tidak ada di rencana ini'}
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

function Sources({ books }: { books: YearBooks }): ReactNode {
  const { balances, names, rules, year } = books;
  const { school } = useSchool();
  const params = useListParams();
  const balance =
    balances.find(({ source }) => source === params.get('dana')) ??
    balances.find(hasLegalShares) ??
    balances[0];
  const howToOpen = useHowToOpen('Unduh RKAS atau kertas kerja dari ARKAS');
  const hasPlan = balances.some(({ plans }) => plans.length > 0);
  const unbooked = matchingOf(books).unbooked.length;
  return (
    <Stack>
      <Group gap="xs">
        <YearSelect view={books} />
        {hasPlan && balances.length > 1 && (
          <Select
            aria-label="Sumber dana"
            w={240}
            data={balances.map(({ source }) => source)}
            value={balance?.source}
            onChange={(dana) => params.set({ dana, porsi: null })}
          />
        )}
        <Caption flex="1 1 300px" px="xs">
          Laporan {year} jatuh tempo pada {reportDueDays(year).map(formatLongDate).join(' dan ')}.
          Keterlambatan memotong penyaluran berikutnya 2–4% (Permendikdasmen 8/2026, Pasal 56–60).
        </Caption>
        <DialogButton label="Atur batas">
          {(close) => <RulesDialog rules={rules} onClose={close} />}
        </DialogButton>
      </Group>
      {balance && hasPlan ? (
        <>
          {unbooked > 0 && (
            <Text>
              {unbooked} belanja sudah dibayar tetapi belum tertaut ke buku kas, jadi dihitung sebagai
              dipesan.{' '}
              <TextLink to={withQuery('/pencocokan', { tahun: String(year) })} underline="always">
                Cocokkan
              </TextLink>{' '}
              agar tidak terhitung dua kali.
            </Text>
          )}
          {balance.plans.length > 0 && (
            <PlanShopping key={`${school} ${year}`} year={year} source={balance.source} />
          )}
          {hasLegalShares(balance) && <LegalShares lines={balance.lines} rules={rules} />}
          <Activities balance={balance} names={names} />
        </>
      ) : (
        <Empty icon={<IconChartPie />} title="Belum ada RKAS tahun ini" description={howToOpen} />
      )}
    </Stack>
  );
}

export function BudgetPage(): ReactNode {
  return (
    <BooksFrame title="Anggaran" actions={<OpenFilesButton />}>
      {(books) => <Sources books={books} />}
    </BooksFrame>
  );
}
