import { Stack, Text } from '@mantine/core';
import { IconBook2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { YearBooks } from '@/shared/bridge/books';
import { UNNAMED_SOURCE } from '@/shared/domain/books/arkas';
import { matchingOf, openQuestions } from '@/shared/domain/books/matching';
import { periodName, spendingIn } from '@/shared/domain/books/periods';
import type { BookMonth } from '@/shared/domain/books/vouchers';
import { MONTHS } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { withQuery } from '../../lib/paths';
import { Empty } from '../../ui/empty';
import { Section } from '../../ui/layout';
import { Money } from '../../ui/money';
import { ButtonLink } from '../../ui/presets';
import { FilesTable } from '../papers/archive/files-table';
import { PeriodBar } from '../papers/archive/period-bar';
import { usePeriod } from '../papers/archive/pickers';
import { VouchersTable } from '../papers/archive/vouchers-table';
import { useHowToOpen } from '../practice/practice-books';
import { BooksFrame } from './books-frame';
import { OpenFilesButton } from './open-files';
import { RecordButton } from './record-button';

function Month({ month, books }: { month: BookMonth; books: YearBooks }): ReactNode {
  const { source, opening, closing, spent, vouchers } = month;
  return (
    <Section
      title={`Belanja ${MONTHS[month.month - 1]}${source === UNNAMED_SOURCE ? '' : `, ${source}`}`}
      aside={<Money amount={spent} fw={700} size="md" />}
    >
      <Text c="dimmed" mb="xs">
        {vouchers.length > 0 ? `${vouchers.length} bukti` : 'Tidak ada belanja'}. Saldo awal{' '}
        {formatRupiah(opening)}, saldo akhir {formatRupiah(closing)}.
      </Text>
      <VouchersTable vouchers={vouchers} checklists={books.checklists} />
    </Section>
  );
}

function Months({ books }: { books: YearBooks }): ReactNode {
  const latest = books.months.findLast(({ spent }) => spent !== 0) ?? books.months.at(-1);
  const period = usePeriod(books, latest?.month);
  const spending = spendingIn(books, period);
  // A source with no spending would push the vouchers off the screen.
  const inOrder = spending.months.toSorted(
    (a, b) => a.month - b.month || Number(a.spent === 0) - Number(b.spent === 0),
  );
  const questions = openQuestions(matchingOf(books));
  const howToOpen = useHowToOpen('Unduh Buku Kas Umum dari ARKAS, per bulan atau setahun');
  const beside = Object.entries({
    'Belum dibukukan': spending.unbooked,
    'Dibayar pada bulan yang buku kasnya belum dibuka': spending.paid,
  }).filter(([, files]) => files.length > 0);
  return (
    <>
      <PeriodBar view={books} period={period} spending={spending}>
        {latest && (
          <ButtonLink
            to={withQuery('/pencocokan', { tahun: period.year })}
            {...(questions > 0 ? { variant: 'light', color: 'orange' } : { variant: 'default' })}
          >
            Pencocokan{questions > 0 && ` (${questions})`}
          </ButtonLink>
        )}
      </PeriodBar>
      <Stack>
        {spending.months.length === 0 && (
          <Empty
            icon={<IconBook2 />}
            title={`Belum ada buku kas ${latest ? periodName(period) : 'tahun ini'}`}
            description={howToOpen}
          />
        )}
        {inOrder.map((month, index) => (
          <Month key={`${month.month} ${month.source} ${index}`} month={month} books={books} />
        ))}
        {beside.map(([title, files]) => (
          <Section key={title} title={title}>
            <FilesTable files={files} checklists={books.checklists} />
          </Section>
        ))}
      </Stack>
    </>
  );
}

export function CashBookPage(): ReactNode {
  const actions = (
    <>
      <RecordButton />
      <OpenFilesButton />
    </>
  );
  return (
    <BooksFrame title="Buku kas" actions={actions}>
      {(books) => <Months books={books} />}
    </BooksFrame>
  );
}
