// Without the backend, an account's orders are put together from its list's copy and every answer that it has fetched.
import type { Page } from '@/shared/api/answers';
import type { OrdersArea } from '@/shared/api/operation';
import { registry } from '@/shared/api/registry';
import type { Order } from '@/shared/api/shapes/order';
import type { Fetched } from '@/shared/results';
import type { AnswerCache } from './answer-cache';
import { isFoundBy, type ListCopy } from './list-copy';
import { byAge } from './newer-order';

const PAGE_SIZE = 20;

export interface OrderCopies {
  answers: AnswerCache;
  list: ListCopy;
  accountId: string;
  area: OrdersArea;
}

async function listedOrders({ answers, accountId, area }: OrderCopies): Promise<Fetched<Order>[]> {
  return (await answers.all(accountId, `${area}.list`)).flatMap(({ raw, fetchedAt }) =>
    (registry[area].list.output.safeParse(raw).data?.rows ?? []).map((data) => ({ data, fetchedAt })),
  );
}

/** Each order in a saved answer, as it was last seen there or in the list's copy. */
async function answeredOrders(copies: OrderCopies): Promise<Map<string, Fetched<Order>>> {
  const { answers, list, accountId, area } = copies;
  const listed = await listedOrders(copies);
  const opened = (await answers.all(accountId, `${area}.details`)).flatMap(({ raw, fetchedAt }) => {
    const { data } = registry[area].details.output.safeParse(raw);
    return data ? [{ data, fetchedAt }] : [];
  });
  const copied = await list.withIds([...listed, ...opened].map(({ data }) => data.id));
  const newest = new Map<string, Fetched<Order>>();
  for (const seen of [...copied, ...listed, ...opened]) {
    const before = newest.get(seen.data.id);
    if (!before || byAge(seen, before) >= 0) newest.set(seen.data.id, seen);
  }
  return newest;
}

/** The order as a list last showed it. */
export async function savedRow(copies: OrderCopies, id: string): Promise<Fetched<Order> | undefined> {
  const listed = (await listedOrders(copies)).filter(({ data }) => data.id === id);
  return [...(await copies.list.withIds([id])), ...listed].sort(byAge).at(-1);
}

/** Newest order first. Null when nothing has been saved, which is not the same as finding no match. */
export async function searchSavedOrders(
  copies: OrderCopies,
  { q, status, page }: { q: string; status?: string; page: number },
): Promise<Fetched<Page<Order>> | null> {
  const answered = await answeredOrders(copies);
  const matches = (order: Order): boolean =>
    (status === undefined || order.status === status) && isFoundBy(order, q);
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
