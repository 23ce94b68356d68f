import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { Page } from '@/shared/api/answers';
import type { Order } from '@/shared/api/shapes/order';
import { isOneOf, type OrderStatus } from '@/shared/domain/order-status';
import { useActiveId } from '../../lib/session';
import { readNow } from '../../lib/use-read';
import { useOrdersArea } from './use-order';

const MAX_PAGES = 50;
const GROUP_PAGE_SIZE = 15;

interface AllOrders {
  orders: Order[];
  unreadable: number;
  /** Older pages were left unread. */
  cutShort: boolean;
}

function useAllOrdersQuery(q = ''): UseQueryOptions<AllOrders> {
  const accountId = useActiveId();
  const area = useOrdersArea();
  return {
    queryKey: [accountId, area, 'all', q],
    async queryFn() {
      // By id, since an order made meanwhile pushes a row onto the next page.
      const orders = new Map<string, Order>();
      let unreadable = 0;
      let hasMore = true;
      for (let page = 1; hasMore && page <= MAX_PAGES; page++) {
        const list = await readNow(accountId, `${area}.list`, { q, page });
        for (const order of list.rows) orders.set(order.id, order);
        unreadable += list.unreadable;
        hasMore = list.hasMore;
      }
      return { orders: [...orders.values()], unreadable, cutShort: hasMore };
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
