import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { withQuery } from '@/renderer/lib/paths';
import { PageHeader, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Money } from '@/renderer/ui/money';
import { TextLink } from '@/renderer/ui/presets';
import type { ArchiveView } from '@/shared/bridge/papers';
import { periodName, spendingIn } from '@/shared/domain/books/periods';
import { FolderButton, StartAnewButton } from './archive-buttons';
import { ArchiveNotes } from './archive-notes';
import { BackupButton } from './backup-button';
import { ChecklistButton } from './checklist-editor';
import { FetchButton } from './fetch-button';
import { FilesTable } from './files-table';
import { PeriodBar } from './period-bar';
import { SchoolSelect, usePeriod } from './pickers';
import { RestoreButton } from './restore-button';
import { useArchive, useIsOwnSchool, useSchool, useSchoolCaption, useYearParam } from './use-archive';
import { VouchersTable } from './vouchers-table';

function Spending({ view }: { view: ArchiveView }): ReactNode {
  const { checklists } = view;
  const period = usePeriod(view);
  const spending = spendingIn(view, period);
  const { vouchers, paid, unbooked, unpaid, total } = spending;
  const booked = new Set(vouchers.flatMap(({ purchases }) => purchases));
  return (
    <>
      <ArchiveNotes view={view} />
      <PeriodBar view={view} period={period} spending={spending}>
        <FetchButton files={[...booked, ...paid, ...unbooked, ...unpaid]} />
      </PeriodBar>
      <Stack>
        <Section title={`Dibayar: ${periodName(period)}`} aside={<Money amount={total} fw={700} size="md" />}>
          <VouchersTable vouchers={vouchers} checklists={checklists} />
          {vouchers.length > 0 && paid.length > 0 && (
            <Text fw={600} mt="md">
              Dibayar pada bulan yang buku kasnya belum dibuka
            </Text>
          )}
          {paid.length > 0 && <FilesTable files={paid} checklists={checklists} />}
          {vouchers.length + paid.length === 0 && (
            <Text c="dimmed">Tidak ada pembayaran pada periode ini, jadi belum ada yang dapat dibundel.</Text>
          )}
        </Section>
        {unbooked.length > 0 && (
          <Section
            title="Belum dibukukan"
            aside={
              <Text c="dimmed">
                Tidak masuk bundel periode.{' '}
                <TextLink to={withQuery('/pencocokan', { tahun: period.year })} underline="always">
                  Cocokkan
                </TextLink>
              </Text>
            }
          >
            <FilesTable files={unbooked} checklists={checklists} />
          </Section>
        )}
        {unpaid.length > 0 && (
          <Section
            title="Belum dibayar"
            aside={<Text c="dimmed">Pada akhir periode ini, jadi tidak masuk bundelnya</Text>}
          >
            <FilesTable files={unpaid} checklists={checklists} />
          </Section>
        )}
      </Stack>
    </>
  );
}

export function ArchivePage(): ReactNode {
  const archive = useArchive(useSchool(), { year: useYearParam() });
  const caption = useSchoolCaption();
  const isOwn = useIsOwnSchool();
  return (
    <>
      <PageHeader
        title="Arsip dan SPJ"
        subtitle={isOwn ? 'Dokumen belanja tersimpan di komputer ini, dan terbuka tanpa internet.' : caption}
      >
        <SchoolSelect />
        {archive.data && <ChecklistButton checklists={archive.data.checklists} />}
        <StartAnewButton />
        <FolderButton />
      </PageHeader>
      <Group gap="xs" mb="sm" justify="space-between">
        <BackupButton />
        <RestoreButton />
      </Group>
      <Loaded query={archive}>{(view) => <Spending view={view} />}</Loaded>
    </>
  );
}
