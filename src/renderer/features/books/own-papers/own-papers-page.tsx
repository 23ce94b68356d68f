import { Group, Paper, SegmentedControl, Tabs } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { holderPath, withQuery } from '@/renderer/lib/paths';
import { useAppState } from '@/renderer/lib/session';
import { useListParams } from '@/renderer/lib/use-list-params';
import { Loaded } from '@/renderer/ui/loaded';
import { savePreferences } from '@/renderer/ui/preferences';
import type { YearBooks } from '@/shared/bridge/books';
import type { PaperSubject } from '@/shared/bridge/own-papers';
import { lastMonthOf } from '@/shared/domain/books/periods';
import type { HeldPaper } from '@/shared/domain/books/spj';
import { PAPER_NAMES } from '@/shared/domain/paper';
import { PeriodSelects, usePeriod } from '../../papers/archive/pickers';
import { FROM_DISK, useArchiveKey, useOrdersRead, useSchool } from '../../papers/archive/use-archive';
import { BooksFrame } from '../books-frame';
import { Signers } from '../signers';
import { InstructionTab } from './instruction-tab';
import { Payees } from './payees';
import { PaymentTab } from './payment-tab';
import { PlanningTab } from './planning-tab';
import { ReportsTab } from './reports-tab';
import { useMaking } from './use-making';

/** The one voucher or purchase that the address names. Without one, the page is a period's. */
function useHolder(): HeldPaper['holder'] | undefined {
  const { get } = useListParams();
  const [no, orderNo, orderId, serverId] = ['no', 'pesanan', 'id', 'server'].map(get);
  if (no) return { voucher: { month: `${get('tahun')}-${get('bulan')}`, no, source: get('dana') ?? '' } };
  return orderNo && orderId && serverId ? { orderNo, orderId, serverId } : undefined;
}

function OwnPapers({ books }: { books: YearBooks }): ReactNode {
  const scope = useSchool();
  const holder = useHolder();
  const period = usePeriod(books, books.months.findLast(({ spent }) => spent !== 0)?.month);
  const of: PaperSubject = holder ?? period;
  const asked = JSON.stringify([scope.school, of]);
  const list = useQuery({
    queryKey: useArchiveKey('own papers', useOrdersRead().readAt, asked),
    queryFn: () => invoke('ownPapers.list', { ...scope, of }),
    placeholderData: (earlier, query) => (query?.queryKey.at(-1) === asked ? earlier : undefined),
    ...FROM_DISK,
  });
  const { paper } = useAppState();
  const { make, dialogs } = useMaking();
  // A tab that has been opened stays, so that what was typed in it does too.
  const [opened, setOpened] = useState(['payment']);
  const payees = list.data?.payees ?? [];
  const tabs = [
    {
      id: 'payment',
      label: 'Bukti pembayaran',
      content: <Loaded query={list}>{(view) => <PaymentTab of={of} view={view} make={make} />}</Loaded>,
    },
    {
      id: 'planning',
      label: 'Dokumen perencanaan',
      content: <Loaded query={list}>{(view) => <PlanningTab of={of} view={view} make={make} />}</Loaded>,
    },
    {
      id: 'instruction',
      label: 'Standing Instruction',
      content: <InstructionTab of={of} payees={payees} make={make} />,
    },
    ...(holder
      ? []
      : [{ id: 'reports', label: 'Laporan', content: <ReportsTab period={period} make={make} /> }]),
  ];
  const current = opened.findLast((id) => tabs.some((tab) => tab.id === id));
  return (
    <>
      <Group gap="xs" mb="xs">
        {!holder && <PeriodSelects view={books} period={period} />}
        <SegmentedControl
          aria-label="Kertas"
          mr="auto"
          data={[...PAPER_NAMES]}
          value={paper}
          onChange={(picked) => savePreferences({ paper: picked })}
        />
        <Payees payees={payees} />
      </Group>
      <Signers month={(holder && list.data?.spendings[0]?.date?.slice(0, 7)) ?? lastMonthOf(period)} />
      <Paper withBorder p="md" pt={4}>
        <Tabs
          value={current}
          keepMountedMode="display-none"
          onChange={(id) => id && setOpened([...opened, id])}
        >
          <Tabs.List mb="sm">
            {tabs.map(({ id, label }) => (
              <Tabs.Tab key={id} value={id}>
                {label}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          {tabs.map(({ id, content }) => (
            <Tabs.Panel key={`${id} ${asked}`} value={id}>
              {opened.includes(id) && content}
            </Tabs.Panel>
          ))}
        </Tabs>
      </Paper>
      {dialogs}
    </>
  );
}

export function OwnPapersPage(): ReactNode {
  const holder = useHolder();
  const { get } = useListParams();
  const subject = holder && ('voucher' in holder ? `Bukti ${holder.voucher.no}` : `SPJ ${holder.orderNo}`);
  const cashBook = withQuery('/buku-kas', { tahun: get('tahun') ?? '', bulan: get('bulan') ?? '' });
  return (
    <BooksFrame
      title={holder ? 'Surat sekolah' : 'Surat dan laporan'}
      parent={{ to: holder ? holderPath(holder) : cashBook, label: subject ?? 'Buku kas' }}
    >
      {(books) => <OwnPapers books={books} />}
    </BooksFrame>
  );
}
