// Without the backend, an account's orders are put together from every list and detail that it has fetched.
import type { Page } from '@/shared/api/answers';
import { registry } from '@/shared/api/registry';
import type { Order } from '@/shared/api/shapes/order';
import type { Fetched } from '@/shared/bridge/results';
import type { AnswerCache } from './answer-cache';

const PAGE_SIZE = 20;

export type OrdersArea = 'orders' | 'sellerOrders';

/** Each order as it was last seen, newest order first. */
export async function savedOrders(
  cache: AnswerCache,
  accountId: string,
  area: OrdersArea,
): Promise<Fetched<Order>[]> {
  const { list, details } = registry[area];
  const listed = (await cache.all(accountId, `${area}.list`)).flatMap(({ raw, fetchedAt }) =>
    (list.output.safeParse(raw).data?.rows ?? []).map((data) => ({ data, fetchedAt })),
  );
  const opened = (await cache.all(accountId, `${area}.details`)).flatMap(({ raw, fetchedAt }) => {
    const { data } = details.output.safeParse(raw);
    return data ? [{ data, fetchedAt }] : [];
  });
  const latest = new Map(
    [...listed, ...opened]
      .sort((a, b) => a.fetchedAt.localeCompare(b.fetchedAt))
      .map((seen) => [seen.data.id, seen]),
  );
  const byId = new Intl.Collator('en', { numeric: true }).compare;
  return [...latest.values()].sort(
    ({ data: a }, { data: b }) => (b.orderedAt ?? '').localeCompare(a.orderedAt ?? '') || byId(b.id, a.id),
  );
}

/** Null when nothing has been saved, which is not the same as finding no match. */
export function searchOrders(
  saved: readonly Fetched<Order>[],
  { q, status, page }: { q: string; status?: string; page: number },
): Fetched<Page<Order>> | null {
  const words = q.toLowerCase().split(/\s+/);
  const found = saved.filter(({ data: order }) => {
    const text = [
      order.orderNo,
      order.merchant.name,
      order.schoolName,
      ...order.items.map(({ productName }) => productName),
    ]
      .join(' ')
      .toLowerCase();
    return (status === undefined || order.status === status) && words.every((word) => text.includes(word));
  });
  const shown = found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const [fetchedAt] = (shown.length > 0 ? shown : saved).map((seen) => seen.fetchedAt).sort();
  const lastPage = Math.ceil(found.length / PAGE_SIZE);
  const data = {
    rows: shown.map((seen) => seen.data),
    unreadable: 0,
    page,
    lastPage,
    total: found.length,
    hasMore: page < lastPage,
  };
  return fetchedAt === undefined ? null : { data, fetchedAt };
}
