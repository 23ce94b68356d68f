import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { Page } from '@/shared/api/answers';
import type { Order } from '@/shared/api/shapes/order';
import type { ChannelInput } from '@/shared/bridge/contract';
import type { Fetched } from '@/shared/bridge/results';
import type { Instant } from '@/shared/domain/dates';
import { isOneOf, type OrderStatus } from '@/shared/domain/order-status';
import { invoke } from '../../lib/bridge';
import { queryClient } from '../../lib/query-client';
import { useActiveId } from '../../lib/session';
import { useOrdersArea } from './use-order';

const MAX_PAGES = 50;
const GROUP_PAGE_SIZE = 15;

interface AllOrders {
  orders: Order[];
  unreadable: number;
  /** Older pages were left unread. */
  cutShort: boolean;
  /** Of the oldest page. */
  fetchedAt: Instant;
}

/** Null when a page is lacking. */
async function gather(
  readPage: (page: number) => Promise<Fetched<unknown> | null>,
): Promise<AllOrders | null> {
  // By id, since an order made meanwhile pushes a row onto the next page.
  const orders = new Map<string, Order>();
  const all = { unreadable: 0, cutShort: true, fetchedAt: '' };
  for (let page = 1; all.cutShort && page <= MAX_PAGES; page++) {
    const fetched = await readPage(page);
    if (!fetched) return null;
    const list = fetched.data as Page<Order>;
    for (const order of list.rows) orders.set(order.id, order);
    all.unreadable += list.unreadable;
    all.cutShort = list.hasMore;
    if (page === 1 || fetched.fetchedAt < all.fetchedAt) all.fetchedAt = fetched.fetchedAt;
  }
  return { ...all, orders: [...orders.values()] };
}

function useAllOrdersQuery(q = ''): UseQueryOptions<AllOrders> {
  const accountId = useActiveId();
  const area = useOrdersArea();
  const queryKey = [accountId, area, 'all', q];
  return {
    queryKey,
    async queryFn() {
      const request = (page: number): ChannelInput<'api.show'> => ({
        accountId,
        operation: `${area}.list`,
        input: { q, page },
      });
      if (queryClient.getQueryData(queryKey) === undefined) {
        const saved = await gather((page) => invoke('api.showMeanwhile', request(page)));
        if (saved) queryClient.setQueryData(queryKey, saved, { updatedAt: 0 });
      }
      const all = await gather((page) => invoke('api.show', request(page)));
      if (!all) throw new Error('A read gave no answer.');
      return all;
    },
  };
}

/** The account's orders, from the plain list that every backend has. */
export function useAllOrders(): UseQueryResult<AllOrders> {
  return useQuery(useAllOrdersQuery());
}

/** One page of the orders in a group of statuses. Filtered here, since a backend takes one status at a time. */
export function useOrderGroup(
  statuses: readonly OrderStatus[] | undefined,
  q: string | undefined,
  page: number,
): UseQueryResult<Page<Order> & Pick<AllOrders, 'cutShort'>> {
  const { queryKey, queryFn } = useAllOrdersQuery(q);
  return useQuery({
    queryKey,
    queryFn,
    enabled: statuses !== undefined,
    select({ orders, unreadable, cutShort }) {
      const found = orders.filter(({ status }) => isOneOf(status, statuses ?? []));
      const lastPage = Math.ceil(found.length / GROUP_PAGE_SIZE);
      const rows = found.slice((page - 1) * GROUP_PAGE_SIZE, page * GROUP_PAGE_SIZE);
      return { rows, unreadable, cutShort, page, lastPage, total: found.length, hasMore: page < lastPage };
    },
  });
}
