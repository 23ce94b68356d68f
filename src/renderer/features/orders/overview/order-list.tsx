import { Chip, Group, Text } from '@mantine/core';
import { IconClipboardList } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useListParams, type ListParams } from '@/renderer/lib/use-list-params';
import { useOrdersArea } from '@/renderer/lib/use-order';
import { useRead } from '@/renderer/lib/use-read';
import { Empty } from '@/renderer/ui/empty';
import { FilterSearch, FilterSelect } from '@/renderer/ui/filters';
import { PageHeader } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import type { Page } from '@/shared/api/answers';
import type { Order } from '@/shared/api/shapes/order';
import type { OrderGroup } from '@/shared/bridge/order-lists';
import { formatNumber, sum } from '@/shared/domain/money';
import { STATUS_GROUPS } from '@/shared/domain/orders/order-progress';
import { isOneOf, ORDER_STATUSES, statusLabel } from '@/shared/domain/orders/order-status';
import { ExportButton } from '../../papers/exports/export-button';
import { OrderFilters, useOrderFilter } from './order-filters';
import { PartialListNote } from './partial-list-note';
import { useOrderGroup, type OrderSearch } from './use-all-orders';

const STATUS_OPTIONS = [
  { value: '', label: 'Semua status' },
  ...ORDER_STATUSES.map((value) => ({ value, label: statusLabel(value) })),
];

function NoOrders({ filtered, isBuyer }: { filtered: boolean; isBuyer: boolean }): ReactNode {
  const icon = <IconClipboardList />;
  if (filtered) {
    return (
      <Empty
        icon={icon}
        title="Tidak ada pesanan yang cocok"
        description="Coba kata kunci atau status lain."
        link={{ to: '/pesanan', label: 'Tampilkan semua' }}
      />
    );
  }
  return isBuyer ? (
    <Empty
      icon={icon}
      title="Belum ada pesanan"
      description="Pesanan sekolah akan tampil di sini."
      link={{ to: '/katalog', label: 'Buka katalog' }}
    />
  ) : (
    <Empty icon={icon} title="Belum ada pesanan" description="Pesanan dari sekolah akan tampil di sini." />
  );
}

type Listed = Page<Order> & Partial<Pick<OrderGroup, 'partial' | 'sum' | 'counts'>>;

function useFilters(): {
  params: ListParams;
  q?: string;
  status?: string;
  group?: (typeof STATUS_GROUPS)[number];
} {
  const params = useListParams();
  const group = STATUS_GROUPS.find(({ value }) => value === params.get('grup'));
  return { params, q: params.get('q'), status: params.get('status'), group };
}

/** What the address asks for, on whichever page. */
export function useOrderSearch(): OrderSearch {
  const { q = '', status, group } = useFilters();
  return {
    ...useOrderFilter(),
    q,
    statuses: group ? [...group.statuses] : status === undefined ? undefined : [status],
  };
}

/** The page of orders that the address asks for. A shop's always come from main's copy, which can count and search them. */
export function useOrderList(): UseQueryResult<Listed> {
  const { params, q, status, group } = useFilters();
  const { page } = params;
  const [area, filter, search] = [useOrdersArea(), useOrderFilter(), useOrderSearch()];
  const isCopied = area === 'sellerOrders' || group !== undefined || filter !== null;
  const listed = useRead(`${area}.list`, { q, status, page }, { enabled: !isCopied });
  const copied = useOrderGroup(isCopied ? { ...search, page } : null);
  return isCopied ? copied : listed;
}

interface OrderListProps {
  query: UseQueryResult<Listed>;
  children: (orders: Order[]) => ReactNode;
}

/** The search, filters and pager around a school's or a shop's table of orders. */
export function OrderList({ query, children }: OrderListProps): ReactNode {
  const area = useOrdersArea();
  const filter = useOrderFilter();
  const { params, q, status, group } = useFilters();
  const counts = area === 'sellerOrders' && query.data?.counts;
  return (
    <>
      <PageHeader title="Pesanan">
        <FilterSearch
          label="Cari pesanan"
          w={area === 'orders' ? undefined : 300}
          placeholder={area === 'orders' ? 'Nomor, nama, atau barang' : 'Nomor, sekolah, barang, resi, SKU'}
        />
        <FilterSelect
          name="status"
          label="Status"
          w={250}
          data={STATUS_OPTIONS}
          onChange={(value) => params.set({ status: value, grup: null })}
        />
        {area === 'sellerOrders' && (
          <ExportButton
            what={{ kind: 'shopOrders', filters: { ...filter, q, status, group: group?.value } }}
          />
        )}
      </PageHeader>
      <Group gap={6} mb="sm" role="radiogroup" aria-label="Kelompok status">
        <Chip.Group
          value={status === undefined ? (group?.value ?? 'semua') : null}
          onChange={(grup) => params.set({ grup: grup === 'semua' ? null : grup, status: null })}
        >
          {[{ value: 'semua', label: 'Semua', statuses: null }, ...STATUS_GROUPS].map(
            ({ value, label, statuses }) => (
              <Chip key={value} name="grup" value={value} radius="md" variant="outline">
                <span>{label}</span>
                {counts && (
                  <Text span ml={6} c="dimmed">
                    {formatNumber(
                      sum(counts.map(([each, count]) => (!statuses || isOneOf(each, statuses) ? count : 0))),
                    )}
                  </Text>
                )}
              </Chip>
            ),
          )}
        </Chip.Group>
      </Group>
      <OrderFilters sum={query.data?.sum} />
      <PartialListNote partial={query.data?.partial} />
      <PagedList
        framed
        query={query}
        params={params}
        noun="pesanan"
        empty={<NoOrders filtered={Boolean(q ?? status ?? group ?? filter)} isBuyer={area === 'orders'} />}
      >
        {(rows) => children(rows)}
      </PagedList>
    </>
  );
}
