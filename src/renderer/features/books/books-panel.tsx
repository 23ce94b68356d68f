import { Group, Progress, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { YearBooks } from '@/shared/bridge/books';
import { matchingOf, openQuestions } from '@/shared/domain/books/matching';
import { monthNames, plannedMonths } from '@/shared/domain/books/periods';
import { totalsOf, type SourceBalance } from '@/shared/domain/books/plan-balance';
import { reportDueDays } from '@/shared/domain/books/rules';
import { formatLongDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { withQuery } from '../../lib/paths';
import { Section } from '../../ui/layout';
import { Loaded } from '../../ui/loaded';
import { Money } from '../../ui/money';
import { Caption, TextLink } from '../../ui/presets';
import { RestoreButton } from '../papers/archive/restore-button';
import { useCurrentSchool, useSchoolToday } from '../papers/archive/use-archive';
import { OpenFilesButton } from './open-files';
import { useBooks } from './use-books';

function Source({
  balance: { source, lines, plans },
  year,
}: {
  balance: SourceBalance;
  year: number;
}): ReactNode {
  const { planned, booked, ordered, left } = totalsOf(lines);
  const months = plannedMonths(plans);
  const percentOf = (amount: number): number => (100 * amount) / Math.max(planned, booked + ordered, 1);
  return (
    <div>
      <Group justify="space-between" gap="xs">
        <TextLink to={withQuery('/anggaran', { tahun: String(year), dana: source })} fw={600}>
          {source}
        </TextLink>
        <Text c={left < 0 ? 'red' : undefined}>
          Sisa <Money amount={left} fw={700} />
        </Text>
      </Group>
      <Progress.Root my={6} aria-hidden>
        <Progress.Section withAria={false} value={percentOf(booked)} />
        <Progress.Section withAria={false} value={percentOf(ordered)} color="orange" />
      </Progress.Root>
      <Caption>
        Dibukukan {formatRupiah(booked)} dan dipesan {formatRupiah(ordered)}, dari {formatRupiah(planned)}
        {months.length < 12 && `. Rencananya baru mencakup ${monthNames(months)}.`}
      </Caption>
    </div>
  );
}

function Summary({ books }: { books: YearBooks }): ReactNode {
  const { year, balances } = books;
  const planned = balances.filter(({ plans }) => plans.length > 0);
  const questions = openQuestions(matchingOf(books));
  const today = useSchoolToday();
  const due = [...reportDueDays(year - 1), ...reportDueDays(year)].find((day) => day >= today);
  return (
    <>
      <SimpleGrid cols={{ base: 1, md: Math.min(3, planned.length || 1) }} spacing="xl" verticalSpacing="sm">
        {planned.map((balance) => (
          <Source key={balance.source} balance={balance} year={year} />
        ))}
        {planned.length === 0 && (
          <Text c="dimmed">RKAS {year} belum dibuka, jadi sisa anggaran belum diketahui.</Text>
        )}
      </SimpleGrid>
      <Group mt="sm" gap="lg">
        <TextLink to="/buku-kas">Lihat buku kas {year}</TextLink>
        {questions > 0 && <TextLink to="/pencocokan">{questions} hal perlu dicocokkan</TextLink>}
        {due && <Text c="dimmed">Laporan berikutnya jatuh tempo {formatLongDate(due)}.</Text>}
      </Group>
    </>
  );
}

function Budget(): ReactNode {
  return (
    <Loaded query={useBooks(undefined)} height={100}>
      {(books) => <Summary books={books} />}
    </Loaded>
  );
}

/** Beranda's view of the budget, or the way to begin. */
export function BooksPanel(): ReactNode {
  const current = useCurrentSchool();
  const hasBooks = current !== undefined && current.years.length > 0;
  return (
    <Section
      title={hasBooks ? `Anggaran ${current.name}` : 'Pembukuan sekolah'}
      aside={
        <Group gap="xs">
          {!hasBooks && <RestoreButton />}
          <OpenFilesButton />
        </Group>
      }
    >
      {hasBooks ? (
        <Budget />
      ) : (
        <Text c="dimmed">
          Lihat buku kas dan sisa anggaran dari unduhan ARKAS. Tidak perlu akun atau internet. Pindah
          komputer? Pulihkan cadangannya.
        </Text>
      )}
    </Section>
  );
}
