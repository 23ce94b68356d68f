import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Order } from '@/shared/api/shapes/order';
import { useActiveId } from '../../lib/session';
import { readNow } from '../../lib/use-read';

const MAX_PAGES = 50;

export interface AllOrders {
  orders: Order[];
  /** Older pages were left unread, or some rows could not be read. */
  partial: boolean;
}

async function readAll(accountId: string): Promise<AllOrders> {
  // By id, since an order made meanwhile pushes a row onto the next page.
  const orders = new Map<string, Order>();
  let partial = false;
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { rows, hasMore, unreadable } = await readNow(accountId, 'orders.list', { page });
    for (const order of rows) orders.set(order.id, order);
    partial ||= unreadable > 0 || (hasMore && page === MAX_PAGES);
    if (!hasMore) break;
  }
  return { orders: [...orders.values()], partial };
}

/** The school's orders, from the plain list that every backend has. */
export function useAllOrders(): UseQueryResult<AllOrders> {
  const accountId = useActiveId();
  return useQuery({ queryKey: [accountId, 'orders', 'all'], queryFn: () => readAll(accountId) });
}
