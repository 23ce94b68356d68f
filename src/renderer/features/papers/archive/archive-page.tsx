import { Group, Select, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { serverNow } from '@/renderer/lib/session';
import { useListParams } from '@/renderer/lib/use-list-params';
import { PageHeader, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Money } from '@/renderer/ui/money';
import type { ArchiveView } from '@/shared/bridge/papers';
import { inPeriod, periodName, type Period } from '@/shared/domain/books/spj';
import { dayOf, MONTHS } from '@/shared/domain/dates';
import { sumKnown } from '@/shared/domain/money';
import { ExportButton } from '../exports/export-button';
import { BundleButton, FolderButton, StartAnewButton } from './archive-buttons';
import { ArchiveNotes } from './archive-notes';
import { ChecklistButton } from './checklist-editor';
import { FetchButton } from './fetch-button';
import { FilesTable } from './files-table';
import { useArchive } from './use-archive';

const MONTH_OPTIONS = [
  { value: '', label: 'Setahun' },
  ...MONTHS.map((label, index) => ({ value: String(index + 1).padStart(2, '0'), label })),
];

const distinct = (values: (string | null | undefined)[]): string[] =>
  [...new Set(values.flatMap((value) => value ?? []))].sort();

function Periods({ view }: { view: ArchiveView }): ReactNode {
  const { files, checklist } = view;
  const params = useListParams();
  const paidYears = distinct(files.map(({ order }) => order.paymentDate?.slice(0, 4)));
  const thisYear = dayOf(serverNow()).slice(0, 4);
  const years = distinct([thisYear, ...paidYears]).reverse();
  const period: Period = {
    year: years.find((year) => year === params.get('tahun')) ?? paidYears.at(-1) ?? thisYear,
    month: MONTH_OPTIONS.find(({ value }) => value === params.get('bulan'))?.value ?? null,
    funding: params.get('dana') ?? null,
  };
  const fundings = distinct(files.map(({ order }) => order.funding)).map((name) => ({
    value: name,
    label: name,
  }));
  const { paid, unpaid } = inPeriod(files, period);

  return (
    <>
      <ArchiveNotes view={view} />
      <Group gap="xs" mb="sm">
        <Select
          aria-label="Tahun"
          w={90}
          data={years}
          value={period.year}
          onChange={(tahun) => params.set({ tahun })}
        />
        <Select
          aria-label="Bulan"
          w={130}
          data={MONTH_OPTIONS}
          value={period.month ?? ''}
          onChange={(bulan) => params.set({ bulan })}
        />
        <Select
          aria-label="Sumber dana"
          flex="1 1 170px"
          maw={260}
          data={[{ value: '', label: 'Semua sumber dana' }, ...fundings]}
          value={period.funding ?? ''}
          onChange={(dana) => params.set({ dana })}
        />
        <Group gap="xs" ml="auto">
          <FetchButton files={[...paid, ...unpaid]} />
          <ExportButton
            what={{ kind: 'purchaseRecap', period }}
            label="Ekspor rekap"
            disabled={paid.length + unpaid.length === 0}
          />
          <BundleButton of={period} disabled={paid.length === 0} />
        </Group>
      </Group>
      <Stack>
        <Section
          title={`Dibayar: ${periodName(period)}`}
          aside={<Money amount={sumKnown(paid.map(({ order }) => order.total))} fw={700} size="md" />}
        >
          {paid.length > 0 ? (
            <FilesTable files={paid} checklist={checklist} />
          ) : (
            <Text c="dimmed">Tidak ada pembayaran pada periode ini, jadi belum ada yang dapat dibundel.</Text>
          )}
        </Section>
        {unpaid.length > 0 && (
          <Section title="Belum dibayar" aside={<Text c="dimmed">Tidak masuk bundel periode</Text>}>
            <FilesTable files={unpaid} checklist={checklist} />
          </Section>
        )}
      </Stack>
    </>
  );
}

export function ArchivePage(): ReactNode {
  const archive = useArchive();
  return (
    <>
      <PageHeader
        title="Arsip dan SPJ"
        subtitle="Dokumen pesanan tersimpan di komputer ini, dan terbuka tanpa internet."
      >
        {archive.data && <ChecklistButton checklist={archive.data.checklist} />}
        <StartAnewButton />
        <FolderButton />
      </PageHeader>
      <Loaded query={archive}>{(view) => <Periods view={view} />}</Loaded>
    </>
  );
}
