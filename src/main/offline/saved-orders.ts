// Without the backend, an account's orders are put together from its list's copy and every answer that it has fetched.
import type { Page } from '@/shared/api/answers';
import type { OrdersArea } from '@/shared/api/operation';
import { registry } from '@/shared/api/registry';
import type { Order } from '@/shared/api/shapes/order';
import type { Fetched } from '@/shared/bridge/results';
import { searchTextOf, searchWordsOf, type ListCopy } from '../order-lists/list-copy';
import type { AnswerCache } from './answer-cache';

const PAGE_SIZE = 20;

export interface OrderCopies {
  answers: AnswerCache;
  list: ListCopy;
  accountId: string;
  area: OrdersArea;
}

/** Each order in a saved answer, as it was last seen there or in the list's copy. */
async function answeredOrders({
  answers,
  list: copy,
  accountId,
  area,
}: OrderCopies): Promise<Map<string, Fetched<Order>>> {
  const { list, details } = registry[area];
  const listed = (await answers.all(accountId, `${area}.list`)).flatMap(({ raw, fetchedAt }) =>
    (list.output.safeParse(raw).data?.rows ?? []).map((data) => ({ data, fetchedAt })),
  );
  const opened = (await answers.all(accountId, `${area}.details`)).flatMap(({ raw, fetchedAt }) => {
    const { data } = details.output.safeParse(raw);
    return data ? [{ data, fetchedAt }] : [];
  });
  const copied = await copy.withIds([...listed, ...opened].map(({ data }) => data.id));
  return new Map(
    [...copied, ...listed, ...opened]
      .sort((a, b) => a.fetchedAt.localeCompare(b.fetchedAt))
      .map((seen) => [seen.data.id, seen]),
  );
}

export async function savedOrder(copies: OrderCopies, id: string): Promise<Fetched<Order> | undefined> {
  return (await answeredOrders(copies)).get(id) ?? (await copies.list.withIds([id]))[0];
}

/** Newest order first. Null when nothing has been saved, which is not the same as finding no match. */
export async function searchSavedOrders(
  copies: OrderCopies,
  { q, status, page }: { q: string; status?: string; page: number },
): Promise<Fetched<Page<Order>> | null> {
  const answered = await answeredOrders(copies);
  const words = searchWordsOf(q);
  const matches = (order: Order): boolean =>
    (status === undefined || order.status === status) &&
    words.every((word) => searchTextOf(order).includes(word));
  const copied = await copies.list.find({ q, statuses: status === undefined ? undefined : [status] });
  const byId = new Intl.Collator('en', { numeric: true }).compare;
  const found = [
    ...[...answered.values()].map(({ data }) => data).filter(matches),
    ...copied.filter(({ id }) => !answered.has(id)),
  ].sort((a, b) => (b.orderedAt ?? '').localeCompare(a.orderedAt ?? '') || byId(b.id, a.id));

  const ids = found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(({ id }) => id);
  const fromCopy = await copies.list.withIds(ids);
  const shown = ids.flatMap((id) => answered.get(id) ?? fromCopy.filter(({ data }) => data.id === id));
  const dated = shown.length > 0 ? shown : [...answered.values(), ...(await copies.list.newest(1))];
  const [fetchedAt] = dated.map((seen) => seen.fetchedAt).sort();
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
