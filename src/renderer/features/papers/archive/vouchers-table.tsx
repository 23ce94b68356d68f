import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { voucherPath } from '@/renderer/lib/paths';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { FoldingRow } from '@/renderer/ui/folding-row';
import { usePagedRows } from '@/renderer/ui/pager';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { withoutDashes } from '@/shared/domain/books/arkas';
import { SPENDING_KINDS, type Checklists } from '@/shared/domain/books/spending-kinds';
import {
  checkVoucher,
  describe,
  kindOf,
  orderNumbersOf,
  sellersOf,
  voucherKey,
  type BookedVoucher,
} from '@/shared/domain/books/vouchers';
import { formatDate } from '@/shared/domain/dates';
import { Completeness } from './checklist-table';

const PAGE_SIZE = 60;
const HEAD = [
  { title: 'No. bukti', w: 120 },
  { title: 'Tanggal', w: 110 },
  'Uraian',
  { title: 'Berkas', w: 130 },
  { title: 'Jumlah', ta: 'right' as const },
];

function VoucherRows({ voucher, checklists }: { voucher: BookedVoucher; checklists: Checklists }): ReactNode {
  const cells = (
    <>
      <Table.Td style={{ whiteSpace: 'nowrap' }}>{formatDate(voucher.date)}</Table.Td>
      <Table.Td>
        <TextLink to={voucherPath(voucher.ref)} lineClamp={1}>
          {describe(voucher) || 'Tanpa uraian'}
        </TextLink>
        <Caption lineClamp={1}>
          {[SPENDING_KINDS[kindOf(voucher)], orderNumbersOf(voucher), sellersOf(voucher)]
            .filter(Boolean)
            .join(' · ')}
        </Caption>
      </Table.Td>
      <Table.Td>
        <Completeness
          items={checkVoucher(voucher, checklists)}
          holder={{ voucher: voucher.ref }}
          day={voucher.date}
        />
      </Table.Td>
      <MoneyCell amount={voucher.total} fw={600} />
    </>
  );
  return (
    <FoldingRow label={voucher.no} cells={cells}>
      {voucher.rows.map(({ activity, account, text, amount }, index) => (
        <Table.Tr key={index}>
          <Table.Td colSpan={2} c="dimmed" fz="xs" pl={30} style={{ whiteSpace: 'nowrap' }}>
            {[activity, account].filter(Boolean).join(' · ')}
          </Table.Td>
          <Table.Td colSpan={2}>{withoutDashes(text)}</Table.Td>
          <MoneyCell amount={amount} />
        </Table.Tr>
      ))}
    </FoldingRow>
  );
}

export function VouchersTable({
  vouchers,
  checklists,
}: {
  vouchers: readonly BookedVoucher[];
  checklists: Checklists;
}): ReactNode {
  const { rows, pager } = usePagedRows(vouchers, PAGE_SIZE);
  if (rows.length === 0) return null;
  return (
    <>
      <DataTable head={HEAD} verticalSpacing={4} style={{ overflowWrap: 'anywhere' }}>
        {rows.map((voucher) => (
          <VoucherRows key={voucherKey(voucher.ref)} voucher={voucher} checklists={checklists} />
        ))}
      </DataTable>
      {pager}
    </>
  );
}
