import { Anchor, Badge, Group, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useListParams } from '@/renderer/lib/use-list-params';
import { DataTable } from '@/renderer/ui/data-table';
import { FilterSelect } from '@/renderer/ui/filters';
import { Columns, Section } from '@/renderer/ui/layout';
import { Loaded } from '@/renderer/ui/loaded';
import { Caption } from '@/renderer/ui/presets';
import type { ClosedMonth } from '@/shared/bridge/audit';
import type { YearBooks } from '@/shared/bridge/books';
import { CHECK_NAMES, findingsIn, isOpen, type Finding } from '@/shared/domain/books/findings';
import { periodName, spendingIn, type Period } from '@/shared/domain/books/periods';
import { MONTHS } from '@/shared/domain/dates';
import { FindingsTable, useFindings } from '../../papers/archive/findings';
import { PeriodSelects, usePeriod } from '../../papers/archive/pickers';
import { BooksFrame } from '../books-frame';
import { OpenFilesButton } from '../open-files';
import { ClosingSection } from './closing-section';
import { isClosed, useClosings } from './use-closings';

interface Audited {
  books: YearBooks;
  findings: Finding[];
  closings: ClosedMonth[];
}

function Months({ books, findings, closings }: Audited): ReactNode {
  const params = useListParams();
  const rows = MONTHS.flatMap((label, index) => {
    const bulan = String(index + 1).padStart(2, '0');
    const month = `${books.year}-${bulan}`;
    const open = findings.filter((each) => each.month === month && isOpen(each)).length;
    const closed = closings.find((each) => each.month === month);
    if (open === 0 && !closed && books.months.every((each) => each.month !== index + 1)) return [];
    return (
      <Table.Tr key={month}>
        <Table.Td pl={0}>
          <Anchor component="button" onClick={() => params.set({ bulan, jenis: null })}>
            {label}
          </Anchor>
        </Table.Td>
        <Table.Td pr={0} ta="right">
          {open > 0 && <Badge color="orange">{open} temuan</Badge>}{' '}
          {isClosed(closed) &&
            (closed?.changes.length ? (
              <Badge color="red">Berubah</Badge>
            ) : (
              <Badge color="green">Ditutup</Badge>
            ))}
        </Table.Td>
      </Table.Tr>
    );
  });
  return (
    rows.length > 0 && (
      <Section title={`Tahun ${books.year}`}>
        <DataTable verticalSpacing={3}>{rows}</DataTable>
      </Section>
    )
  );
}

function Findings({ books, findings, period }: Omit<Audited, 'closings'> & { period: Period }): ReactNode {
  const asked = useListParams().get('jenis');
  const all = findingsIn(findings, period);
  const open = all.filter(isOpen);
  const kinds = [...Map.groupBy(open, ({ check }) => check)].map(([value, own]) => ({
    value,
    label: `${CHECK_NAMES[value]} (${own.length})`,
  }));
  // The last of a kind may just have been settled, and the others must not hide behind its filter.
  const shown = open.some(({ check }) => check === asked)
    ? open.filter(({ check }) => check === asked)
    : open;
  const { vouchers, paid, unbooked } = spendingIn(books, period);
  const count = vouchers.length + paid.length + unbooked.length;
  return (
    <>
      <Section
        title="Temuan terbuka"
        aside={
          kinds.length > 1 && (
            <FilterSelect
              name="jenis"
              label="Jenis temuan"
              size="xs"
              w={250}
              data={[{ value: '', label: `Semua temuan (${open.length})` }, ...kinds]}
            />
          )
        }
      >
        {open.length > 0 ? (
          <FindingsTable findings={shown} />
        ) : (
          <Text c={count > 0 ? 'green' : 'dimmed'} fw={600}>
            {count > 0
              ? `Tidak ada temuan terbuka pada ${count} belanja ${periodName(period)}.`
              : `Tidak ada belanja pada ${periodName(period)}.`}
          </Text>
        )}
        <Caption mt="xs">
          Pemeriksaan ini menemukan salah catat. Hasilnya pengingat, dan bukan jaminan lolos audit.
        </Caption>
      </Section>
      {all.length > open.length && (
        <Section title="Sudah dijelaskan">
          <FindingsTable findings={all.filter((finding) => !isOpen(finding))} />
        </Section>
      )}
    </>
  );
}

function Audit({ books }: { books: YearBooks }): ReactNode {
  const period = usePeriod(books, books.months.findLast(({ spent }) => spent !== 0)?.month);
  const [found, closed] = [useFindings(books.year), useClosings(books.year)];
  const { month } = period;
  const key = `${period.year}-${month}`;
  return (
    <>
      <Group gap="xs" mb="sm">
        <PeriodSelects view={books} period={period} />
      </Group>
      <Loaded query={found}>
        {(findings) => (
          <Columns
            side={
              <Loaded query={closed} height={160}>
                {(closings) => (
                  <>
                    {month !== null && (
                      <ClosingSection
                        key={key}
                        books={books}
                        period={{ ...period, month }}
                        closed={closings.find((each) => each.month === key)}
                        openFindings={findings.filter((each) => each.month === key && isOpen(each)).length}
                      />
                    )}
                    <Months books={books} findings={findings} closings={closings} />
                  </>
                )}
              </Loaded>
            }
          >
            <Findings books={books} findings={findings} period={period} />
          </Columns>
        )}
      </Loaded>
    </>
  );
}

export function AuditPage(): ReactNode {
  return (
    <BooksFrame title="Periksa" actions={<OpenFilesButton />}>
      {(books) => <Audit books={books} />}
    </BooksFrame>
  );
}
