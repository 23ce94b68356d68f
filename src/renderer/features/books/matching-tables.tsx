import { Badge, Group, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { YearBooks } from '@/shared/bridge/books';
import { suggestionFor, type LinkGroup } from '@/shared/domain/books/matching';
import { paidOn } from '@/shared/domain/books/periods';
import { orderKey, type OrderFile } from '@/shared/domain/books/spj';
import { describe, voucherKey, vouchersIn, type BookedVoucher } from '@/shared/domain/books/vouchers';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah, sum, sumKnown } from '@/shared/domain/money';
import { voucherPath } from '../../lib/paths';
import { DataTable, MoneyCell } from '../../ui/data-table';
import { usePagedRows } from '../../ui/pager';
import { Caption, TextLink } from '../../ui/presets';
import { PurchaseName } from '../papers/archive/files-table';
import { PickPurchases, PickVouchers, RecordFromVoucher, RowButton, useLinking } from './linking';

const PAGE_SIZE = 20;
const amountHead = (title: string): { title: string; ta: 'right'; w: number } => ({
  title,
  ta: 'right',
  w: 130,
});

const Actions = Group.withProps({ gap: 'xs', justify: 'flex-end', wrap: 'nowrap' });

interface PagedProps<Row> {
  rows: readonly Row[];
  head: Parameters<typeof DataTable>[0]['head'];
  keyOf: (row: Row) => string;
  children: (row: Row) => ReactNode;
}

function Paged<Row>({ rows: all, head, keyOf, children }: PagedProps<Row>): ReactNode {
  const { rows, pager } = usePagedRows(all, PAGE_SIZE);
  if (rows.length === 0)
    return (
      <Text c="dimmed" mt="xs">
        Tidak ada.
      </Text>
    );
  return (
    <>
      <DataTable head={head} verticalSpacing={4}>
        {rows.map((row) => (
          <Table.Tr key={keyOf(row)}>{children(row)}</Table.Tr>
        ))}
      </DataTable>
      {pager}
    </>
  );
}

function VoucherName({ voucher }: { voucher: BookedVoucher }): ReactNode {
  return (
    <>
      <TextLink to={voucherPath(voucher.ref)} fw={600}>
        {voucher.no}
      </TextLink>
      <Caption lineClamp={1}>{describe(voucher)}</Caption>
    </>
  );
}

export function LoosePurchases({ files, books }: { files: OrderFile[]; books: YearBooks }): ReactNode {
  const linking = useLinking(books);
  const free = vouchersIn(books).filter(({ purchases }) => purchases.length === 0);
  const head = [
    { title: 'Dibayar', w: 110 },
    'Belanja',
    amountHead('Jumlah'),
    { title: 'Kemungkinan buktinya', w: 230 },
    { w: 190 },
  ];
  return (
    <Paged rows={files} head={head} keyOf={({ order }) => orderKey(order)}>
      {(file) => {
        // No server says when a recorded proforma is paid, so it may be in the cash book already.
        const guess =
          paidOn(file) === null && !file.receipt ? [] : suggestionFor(file, free, books.rules.matchDays);
        const numbers = guess.map(({ no }) => no).join(' + ');
        return (
          <>
            <Table.Td>{paidOn(file) === null ? 'Belum' : formatDate(paidOn(file))}</Table.Td>
            <Table.Td>
              <PurchaseName file={file} />
            </Table.Td>
            <MoneyCell amount={file.order.total} />
            <Table.Td>
              {guess[0] && (
                <>
                  {numbers}
                  <Caption>
                    {formatDate(guess[0].date)}, {formatRupiah(sum(guess.map(({ total }) => total)))}
                  </Caption>
                </>
              )}
              {file.voucherNo !== '' && (
                <Caption>Belum ada bukti {file.voucherNo} di sekitar tanggal ini</Caption>
              )}
            </Table.Td>
            <Table.Td>
              <Actions>
                {guess[0] && (
                  <RowButton
                    variant="light"
                    aria-label={`Tautkan ${file.order.orderNo} ke ${numbers}`}
                    disabled={linking.isPending}
                    onClick={() => linking.mutate([[file, guess]])}
                  >
                    Tautkan
                  </RowButton>
                )}
                <PickVouchers file={file} books={books} />
              </Actions>
            </Table.Td>
          </>
        );
      }}
    </Paged>
  );
}

export function LooseVouchers({
  vouchers,
  books,
}: {
  vouchers: BookedVoucher[];
  books: YearBooks;
}): ReactNode {
  const head = [{ title: 'Tanggal', w: 110 }, 'Bukti', amountHead('Jumlah'), { w: 250 }];
  return (
    <Paged rows={vouchers} head={head} keyOf={({ ref }) => voucherKey(ref)}>
      {(voucher) => (
        <>
          <Table.Td>{formatDate(voucher.date)}</Table.Td>
          <Table.Td>
            <VoucherName voucher={voucher} />
          </Table.Td>
          <MoneyCell amount={voucher.total} />
          <Table.Td>
            <Actions>
              <RecordFromVoucher voucher={voucher.ref} />
              <PickPurchases voucher={voucher} books={books} />
            </Actions>
          </Table.Td>
        </>
      )}
    </Paged>
  );
}

export function Links({ groups, books }: { groups: LinkGroup[]; books: YearBooks }): ReactNode {
  const linking = useLinking(books);
  const differs = groups.some(({ difference }) => difference !== 0);
  const head = [
    'Belanja',
    'Bukti',
    amountHead('Belanja'),
    differs && amountHead('Buku kas'),
    differs && amountHead('Selisih'),
    { w: 170 },
  ];
  return (
    <Paged
      rows={groups}
      head={head}
      keyOf={({ vouchers }) => vouchers.map(({ ref }) => voucherKey(ref)).join()}
    >
      {({ files, vouchers, difference }) => (
        <>
          <Table.Td>
            {files.map((file) => (
              <PurchaseName key={orderKey(file.order)} file={file} />
            ))}
          </Table.Td>
          <Table.Td>
            {vouchers.map(({ ref, no, date }) => (
              <div key={voucherKey(ref)} style={{ whiteSpace: 'nowrap' }}>
                <TextLink to={voucherPath(ref)} fw={600}>
                  {no}
                </TextLink>{' '}
                <Caption span>{formatDate(date)}</Caption>
              </div>
            ))}
            {files.some(({ isLinkedUnasked }) => isLinkedUnasked) && <Badge color="gray">Otomatis</Badge>}
          </Table.Td>
          <MoneyCell amount={sumKnown(files.map(({ order }) => order.total))} />
          {differs && <MoneyCell amount={sum(vouchers.map(({ total }) => total))} />}
          {differs && <MoneyCell amount={difference} fw={600} c="orange" />}
          <Table.Td>
            <Actions>
              {files[0] && files.length === 1 && <PickVouchers file={files[0]} books={books} />}
              <RowButton
                aria-label={`Lepas ${files.map(({ order }) => order.orderNo).join(', ')}`}
                disabled={linking.isPending}
                onClick={() => linking.mutate(files.map((file) => [file, []]))}
              >
                Lepas
              </RowButton>
            </Actions>
          </Table.Td>
        </>
      )}
    </Paged>
  );
}
