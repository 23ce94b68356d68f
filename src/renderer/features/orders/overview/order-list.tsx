import { Chip, Group, Select } from '@mantine/core';
import { IconClipboardList } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useListParams, type ListParams } from '@/renderer/lib/use-list-params';
import { useOrdersArea } from '@/renderer/lib/use-order';
import { useRead } from '@/renderer/lib/use-read';
import { Empty } from '@/renderer/ui/empty';
import { FilterSearch } from '@/renderer/ui/filters';
import { PageHeader } from '@/renderer/ui/layout';
import { PagedList } from '@/renderer/ui/pager';
import type { Page } from '@/shared/api/answers';
import type { Order } from '@/shared/api/shapes/order';
import type { OrderGroup } from '@/shared/bridge/order-lists';
import { STATUS_GROUPS } from '@/shared/domain/orders/order-progress';
import { ORDER_STATUSES, statusLabel } from '@/shared/domain/orders/order-status';
import { ExportButton } from '../../papers/exports/export-button';
import { OrderFilters, useOrderFilter } from './order-filters';
import { PartialListNote } from './partial-list-note';
import { useOrderGroup } from './use-all-orders';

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

type Listed = Page<Order> & Partial<Pick<OrderGroup, 'partial' | 'sum'>>;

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

/** The page of orders that the address asks for. */
export function useOrderList(): UseQueryResult<Listed> {
  const { params, q, status, group } = useFilters();
  const { page } = params;
  const filter = useOrderFilter();
  const isCopied = group !== undefined || filter !== null;
  const listed = useRead(`${useOrdersArea()}.list`, { q, status, page }, { enabled: !isCopied });
  const statuses = group ? [...group.statuses] : status === undefined ? undefined : [status];
  const copied = useOrderGroup(isCopied ? { ...filter, statuses, q: q ?? '', page } : null);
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
  return (
    <>
      <PageHeader title="Pesanan">
        <FilterSearch label="Cari pesanan" placeholder="Nomor, nama, atau barang" />
        <Select
          aria-label="Status"
          w={250}
          data={STATUS_OPTIONS}
          value={status ?? ''}
          onChange={(value) => params.set({ status: value, grup: null })}
        />
        {area === 'sellerOrders' && (
          <ExportButton what={{ kind: 'shopOrders', filters: { q, status, group: group?.value } }} />
        )}
      </PageHeader>
      <Group gap={6} mb="sm" role="radiogroup" aria-label="Kelompok status">
        <Chip.Group
          value={status === undefined ? (group?.value ?? 'semua') : null}
          onChange={(grup) => params.set({ grup: grup === 'semua' ? null : grup, status: null })}
        >
          {[{ value: 'semua', label: 'Semua' }, ...STATUS_GROUPS].map(({ value, label }) => (
            <Chip key={value} name="grup" value={value} radius="md" variant="outline">
              {label}
            </Chip>
          ))}
        </Chip.Group>
      </Group>
      {area === 'orders' && <OrderFilters sum={query.data?.sum} />}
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
