import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ArchiveView } from '@/shared/bridge/papers';
import { lackingBooks, type Period, type PeriodSpending } from '@/shared/domain/books/periods';
import { ExportButton } from '../exports/export-button';
import { BundleButton } from './archive-buttons';
import { OwnPapersLink } from './own-papers-link';
import { PeriodSelects } from './pickers';
import { useSchool } from './use-archive';

interface PeriodBarProps {
  view: ArchiveView;
  period: Period;
  spending: PeriodSpending;
  children?: ReactNode;
}

/** Chooses a period, and makes its recap and its bundle. */
export function PeriodBar({ view, period, spending, children }: PeriodBarProps): ReactNode {
  const { school } = useSchool();
  const spent = spending.vouchers.length + spending.paid.length;
  const lacking = lackingBooks(spending, period);
  return (
    <Group gap="xs" mb="sm">
      <PeriodSelects view={view} period={period} />
      <Group gap="xs" ml="auto">
        {children}
        <OwnPapersLink of={period} />
        <ExportButton
          what={{ kind: 'purchaseRecap', period, school }}
          label="Ekspor rekap"
          disabled={spent + spending.unbooked.length + spending.unpaid.length === 0}
        />
        <BundleButton of={period} disabled={spent === 0} />
      </Group>
      {lacking !== null && (
        <Text c="dimmed" w="100%">
          {lacking}
        </Text>
      )}
    </Group>
  );
}
