import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { orderPath } from '@/renderer/lib/paths';
import { DataTable, MoneyCell } from '@/renderer/ui/data-table';
import { usePagedRows } from '@/renderer/ui/pager';
import { Caption, TextLink } from '@/renderer/ui/presets';
import { formatDate } from '@/shared/domain/dates';
import { formatNumber } from '@/shared/domain/money';
import { byProduct, bySchool, totalIn, type Sale } from '@/shared/domain/selling/sales';
import { formatQuantity } from '@/shared/domain/text';

const PAGE_SIZE = 25;

function Paged<Row>({
  rows: all,
  head,
  cells,
}: {
  rows: Row[];
  head: [first: string, ...amounts: string[]];
  cells: (row: Row) => ReactNode;
}): ReactNode {
  const { rows, pager } = usePagedRows(all, PAGE_SIZE);
  const [first, ...rest] = head;
  return (
    <>
      <DataTable
        verticalSpacing={4}
        head={[first, ...rest.map((title) => ({ title, ta: 'right' as const }))]}
      >
        {rows.map((row, index) => (
          <Table.Tr key={index}>{cells(row)}</Table.Tr>
        ))}
      </DataTable>
      {pager}
    </>
  );
}

export function InvoicesTable({ sales }: { sales: Sale[] }): ReactNode {
  return (
    <Paged
      rows={sales}
      head={['Pesanan', 'Dibayar', 'Diteruskan', 'Tagihan', 'Diterima toko']}
      cells={({ id, orderNo, school, paidOn, isForwarded, forwardedOn, total, net }) => (
        <>
          <Table.Td>
            <TextLink to={orderPath(id)} fw={600}>
              {orderNo}
            </TextLink>
            <Caption lineClamp={1}>{school?.name}</Caption>
          </Table.Td>
          <Table.Td ta="right">{formatDate(paidOn)}</Table.Td>
          <Table.Td ta="right">{isForwarded ? formatDate(forwardedOn) : 'Belum'}</Table.Td>
          <MoneyCell amount={total} />
          <MoneyCell amount={net} fw={600} />
        </>
      )}
    />
  );
}

export function ProductsTable({ sales }: { sales: Sale[] }): ReactNode {
  return (
    <Paged
      rows={byProduct(sales)}
      head={['Produk', 'Terjual', 'Sebelum PPN']}
      cells={({ name, quantity, unit, amount }) => (
        <>
          <Table.Td className="wrap-anywhere">{name}</Table.Td>
          <Table.Td ta="right">{formatQuantity(quantity, unit)}</Table.Td>
          <MoneyCell amount={amount} fw={600} />
        </>
      )}
    />
  );
}

export function SchoolsTable({ sales }: { sales: Sale[] }): ReactNode {
  return (
    <Paged
      rows={bySchool(sales)}
      head={['Sekolah', 'Pesanan', 'Tagihan', 'Diterima toko']}
      cells={({ school, sales: own }) => (
        <>
          <Table.Td className="wrap-anywhere">{school?.name}</Table.Td>
          <Table.Td ta="right">{formatNumber(own.length)}</Table.Td>
          <MoneyCell amount={totalIn(own, 'total')} />
          <MoneyCell amount={totalIn(own, 'net')} fw={600} />
        </>
      )}
    />
  );
}
