import { Badge, Group, Select, Table, Text } from '@mantine/core';
import { IconBook2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { YearBooks } from '@/shared/bridge/books';
import { UNNAMED_SOURCE, withoutDashes, type Voucher } from '@/shared/domain/books/arkas';
import type { CashMonth } from '@/shared/domain/books/cash-months';
import { formatDate, MONTHS } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { useListParams } from '../../lib/use-list-params';
import { DataTable, MoneyCell } from '../../ui/data-table';
import { Empty } from '../../ui/empty';
import { Section } from '../../ui/layout';
import { Money } from '../../ui/money';
import { usePagedRows } from '../../ui/pager';
import { BooksFrame } from './books-frame';
import { FoldingRow } from './folding-row';

const VOUCHERS_PER_PAGE = 100;
const HEAD = [
  { title: 'No. bukti', w: 120 },
  { title: 'Tanggal', w: 110 },
  'Uraian',
  { title: 'Jumlah', ta: 'right' as const },
];

function VoucherRows({ voucher }: { voucher: Voucher }): ReactNode {
  const { no, date, total, rows, siplahVat } = voucher;
  const cells = (
    <>
      <Table.Td style={{ whiteSpace: 'nowrap' }}>{formatDate(date)}</Table.Td>
      <Table.Td>
        {withoutDashes(rows[0]?.text ?? '')}
        {rows.length > 1 && <Text span c="dimmed">{` dan ${rows.length - 1} baris lain`}</Text>}
        {siplahVat !== null && <Badge ml="xs">SIPLah, PPN {formatRupiah(siplahVat)}</Badge>}
      </Table.Td>
      <MoneyCell amount={total} fw={600} />
    </>
  );
  return (
    <FoldingRow label={no} cells={cells}>
      {rows.map(({ activity, account, text, amount }, index) => (
        <Table.Tr key={index}>
          <Table.Td colSpan={2} c="dimmed" fz="xs" pl={30} style={{ whiteSpace: 'nowrap' }}>
            {[activity, account].filter(Boolean).join(' · ')}
          </Table.Td>
          <Table.Td>{withoutDashes(text)}</Table.Td>
          <MoneyCell amount={amount} />
        </Table.Tr>
      ))}
    </FoldingRow>
  );
}

function Month({ month, source, opening, closing, spent, vouchers }: CashMonth): ReactNode {
  const { rows, pager } = usePagedRows(vouchers, VOUCHERS_PER_PAGE);
  return (
    <Section
      title={`Belanja ${MONTHS[month - 1]}${source === UNNAMED_SOURCE ? '' : `, ${source}`}`}
      aside={<Money amount={spent} fw={700} size="md" />}
    >
      <Text c="dimmed" mb="xs">
        {vouchers.length > 0 ? `${vouchers.length} bukti` : 'Tidak ada belanja'}. Saldo awal{' '}
        {formatRupiah(opening)}, saldo akhir {formatRupiah(closing)}.
      </Text>
      {rows.length > 0 && (
        <DataTable head={HEAD} style={{ overflowWrap: 'break-word' }}>
          {rows.map((voucher) => (
            <VoucherRows key={`${voucher.no} ${voucher.date}`} voucher={voucher} />
          ))}
        </DataTable>
      )}
      {pager}
    </Section>
  );
}

function Months({ months }: Pick<YearBooks, 'months'>): ReactNode {
  const params = useListParams();
  const numbers = [...new Set(months.map(({ month }) => month))];
  const shown = numbers.find((month) => String(month) === params.get('bulan')) ?? numbers.at(-1);
  if (shown === undefined) {
    return (
      <Empty
        icon={<IconBook2 />}
        title="Belum ada buku kas tahun ini"
        description="Unduh Buku Kas Umum dari ARKAS, per bulan atau setahun, lalu buka di sini."
      />
    );
  }
  return (
    <>
      <Group>
        <Select
          aria-label="Bulan"
          w={140}
          data={numbers.map((month) => ({ value: String(month), label: MONTHS[month - 1] ?? '' }))}
          value={String(shown)}
          onChange={(bulan) => params.set({ bulan })}
        />
      </Group>
      {months.map((month, index) => month.month === shown && <Month key={index} {...month} />)}
    </>
  );
}

export function CashBookPage(): ReactNode {
  return <BooksFrame title="Buku kas">{({ months }) => <Months months={months} />}</BooksFrame>;
}
