import { Group, Pagination, Paper, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import { Fragment, useState, type ReactNode } from 'react';
import type { Page } from '@/shared/api/answers';
import { formatNumber } from '@/shared/domain/money';
import type { ListParams } from '../lib/use-list-params';
import { AfterFirstPaint } from './after-first-paint';
import { Loaded } from './loaded';
import { Notice } from './presets';

const CONTROL_LABELS = {
  first: 'Halaman pertama',
  previous: 'Mundur satu halaman',
  next: 'Maju satu halaman',
  last: 'Halaman terakhir',
};

const pageLabel = (page: number): { 'aria-label': string } => ({ 'aria-label': `Halaman ${page}` });

export function UnreadableRows({ count, noun }: { count: number; noun: string }): ReactNode {
  if (count === 0) return null;
  return (
    <Notice color="yellow" icon={<IconAlertTriangle />} mt="sm">
      {count} {noun} dari server tidak dapat dibaca, jadi tidak ditampilkan.
    </Notice>
  );
}

/** The foot of a list. A backend that gives no totals is paged one step at a time. */
function Pager({ list, params, noun }: { list: Page<unknown>; params: ListParams; noun: string }): ReactNode {
  const pages = list.lastPage ?? params.page + (list.hasMore ? 1 : 0);
  return (
    <>
      <UnreadableRows count={list.unreadable} noun={noun} />
      <Group justify="space-between" mt="sm">
        <Text c="dimmed">{list.total ? `${formatNumber(list.total)} ${noun}` : ''}</Text>
        {pages > 1 && (
          <Pagination
            total={pages}
            value={params.page}
            onChange={(page) => params.set({ page })}
            getItemProps={pageLabel}
            getControlProps={(control) => ({ 'aria-label': CONTROL_LABELS[control] })}
          />
        )}
      </Group>
    </>
  );
}

const TableCard = Paper.withProps({ withBorder: true, px: 'xs' });

interface PagedListProps<Row> {
  query: UseQueryResult<Page<Row>>;
  params: ListParams;
  noun: string;
  /** Shown in place of no rows. */
  empty: ReactNode;
  /** Puts the rows on a card, as a table needs. */
  framed?: boolean;
  height?: number;
  children: (rows: Row[]) => ReactNode;
}

/** One page of a backend's list, in each of its states. */
export function PagedList<Row>({
  query,
  params,
  noun,
  empty,
  framed,
  height,
  children,
}: PagedListProps<Row>): ReactNode {
  const Frame = framed ? TableCard : Fragment;
  return (
    <Loaded query={query} height={height}>
      {(list) => (
        <>
          {list.rows.length > 0 ? (
            <Frame>{children(list.rows)}</Frame>
          ) : params.page > 1 && list.total === null ? (
            // Where a backend gives no totals, a full last page is followed by an empty one.
            <Text c="dimmed">Tidak ada lagi {noun} setelah halaman sebelumnya.</Text>
          ) : (
            empty
          )}
          <AfterFirstPaint>
            <Pager list={list} params={params} noun={noun} />
          </AfterFirstPaint>
        </>
      )}
    </Loaded>
  );
}

/** Pages through rows that are all at hand. */
export function usePagedRows<Row>(all: readonly Row[], perPage: number): { rows: Row[]; pager: ReactNode } {
  const [asked, setPage] = useState(1);
  const pages = Math.ceil(all.length / perPage);
  const page = Math.max(1, Math.min(asked, pages));
  return {
    rows: all.slice((page - 1) * perPage, page * perPage),
    pager: pages > 1 && (
      <Pagination
        mt="sm"
        withControls={false}
        total={pages}
        value={page}
        onChange={setPage}
        getItemProps={pageLabel}
      />
    ),
  };
}
