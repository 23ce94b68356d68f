import { Badge, Group, Select, Table, Text } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ITEMS_PER_PAGE } from '@/shared/bridge/books';
import { formatAmountOf } from '@/shared/domain/books/receipt';
import { isSpent, STANDINGS, type SpentItem } from '@/shared/domain/books/spent-items';
import { formatDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { invoke } from '../../lib/bridge';
import { holderPath } from '../../lib/paths';
import { useListParams } from '../../lib/use-list-params';
import { DataTable, MoneyCell } from '../../ui/data-table';
import { Empty } from '../../ui/empty';
import { Money } from '../../ui/money';
import { PagedList } from '../../ui/pager';
import { Caption, Notice, TextLink } from '../../ui/presets';
import { SearchField } from '../../ui/search-field';
import { FROM_DISK, useArchiveKey, useOrdersRead, useSchool } from '../papers/archive/use-archive';
import { ExportButton } from '../papers/exports/export-button';
import { BooksHeader, WithSchool } from './books-frame';

const HEAD = [
  { title: 'Tanggal', w: 105 },
  'Barang atau jasa',
  { title: 'No. bukti', w: 150 },
  ...['Banyaknya', 'Harga satuan', 'Jumlah'].map((title) => ({ title, ta: 'right' as const, w: 125 })),
];

function ItemRow({ item }: { item: SpentItem }): ReactNode {
  return (
    <Table.Tr>
      <Table.Td>{formatDate(item.date)}</Table.Td>
      <Table.Td>
        <TextLink to={holderPath(item.holder)} lineClamp={2} style={{ overflowWrap: 'anywhere' }}>
          {item.text || 'Tanpa uraian'}
        </TextLink>
        <Caption lineClamp={1}>{[item.seller, item.orderNo].filter(Boolean).join(' · ')}</Caption>
      </Table.Td>
      <Table.Td>
        {isSpent(item) ? item.voucherNo : <Badge color="orange">{STANDINGS[item.standing]}</Badge>}
      </Table.Td>
      <Table.Td ta="right">{formatAmountOf(item)}</Table.Td>
      <Table.Td ta="right">
        <Money amount={item.price} />
        {item.isPlanPrice && <Caption>menurut RKAS</Caption>}
      </Table.Td>
      <MoneyCell amount={item.total} fw={600} />
    </Table.Tr>
  );
}

function Search(): ReactNode {
  const scope = useSchool();
  const params = useListParams();
  const { page } = params;
  const yearIn = (name: string): number | undefined => Math.trunc(Number(params.get(name))) || undefined;
  const search = { q: params.get('q')?.slice(0, 200) ?? '', from: yearIn('dari'), to: yearIn('sampai') };
  const orders = useOrdersRead();
  const query = useQuery({
    queryKey: useArchiveKey('find', scope.school, orders.readAt, search, page),
    queryFn: async () => {
      const { items, count, total, ...found } = await invoke('books.find', { ...scope, ...search, page });
      const lastPage = Math.ceil(count / ITEMS_PER_PAGE);
      return {
        ...found,
        spent: total,
        rows: items,
        total: count,
        page,
        lastPage,
        hasMore: page < lastPage,
        unreadable: 0,
      };
    },
    placeholderData: keepPreviousData,
    ...FROM_DISK,
  });
  const found = query.data;
  const years = found?.years.map(String) ?? [];
  const yearSelect = (name: string, label: string, fallback: string | undefined): ReactNode => (
    <Select
      aria-label={label}
      w={90}
      data={years}
      value={params.get(name) ?? fallback ?? null}
      onChange={(year) => params.set({ [name]: year })}
    />
  );
  return (
    <>
      {[...orders.notes, ...(found?.notes ?? [])].map((note) => (
        <Notice key={note} color="yellow" mb="sm" role="note">
          {note}
        </Notice>
      ))}
      <Group gap="xs" mb="sm">
        <SearchField
          w={400}
          label="Cari belanja"
          placeholder="Barang, penyedia, jumlah, nomor bukti atau faktur"
          current={search.q}
          onSearch={(q) => params.set({ q })}
        />
        {yearSelect('dari', 'Dari tahun', years.at(-1))}–{yearSelect('sampai', 'Sampai tahun', years[0])}
        <Group ml="auto" gap="md">
          {found && (
            <div role="status" style={{ textAlign: 'right' }}>
              <Text span>Jumlah </Text>
              <Money amount={found.spent} fw={700} size="md" />
              {found.pending > 0 && (
                <Caption>dan {formatRupiah(found.pending)} yang belum dibukukan atau dibayar</Caption>
              )}
            </div>
          )}
          <ExportButton
            what={{ kind: 'spentItems', school: scope.school, ...search }}
            disabled={!found?.total}
          />
        </Group>
      </Group>
      <PagedList
        framed
        query={query}
        params={params}
        noun="baris"
        empty={
          <Empty
            icon={<IconSearch />}
            title="Tidak ada belanja yang cocok"
            description="Coba kata yang lebih pendek, atau tahun lain."
          />
        }
      >
        {(items) => (
          <DataTable head={HEAD} verticalSpacing={4}>
            {items.map((item, index) => (
              <ItemRow key={index} item={item} />
            ))}
          </DataTable>
        )}
      </PagedList>
    </>
  );
}

export function FindPage(): ReactNode {
  return (
    <>
      <BooksHeader title="Cari belanja" />
      <WithSchool>{() => <Search />}</WithSchool>
    </>
  );
}
