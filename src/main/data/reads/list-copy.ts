// One account's order list, row for row as the backend has it.
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { isRecord } from '@/shared/api/answers';
import { order as orderShape, type Order } from '@/shared/api/shapes/order';
import type { OrderFilter, OrderSort } from '@/shared/bridge/order-lists';
import type { Rupiah } from '@/shared/domain/money';
import type { Instant } from '@/shared/domain/dates';
import { chargedBill } from '@/shared/domain/orders/bill';
import { documentNumber } from '@/shared/domain/orders/order-documents';
import { matchesWords, searchWordsOf } from '@/shared/domain/orders/order-search';
import {
  isOneOf,
  SETTLED_STATUSES,
  UNFULFILLED_STATUSES,
  type OrderStatus,
} from '@/shared/domain/orders/order-status';
import { isPaid, type Payments } from '@/shared/domain/orders/spending';
import type { Months } from '@/shared/domain/selling/sales';
import type { Fetched } from '@/shared/results';
import { deleteRows, selectRow, updateRows } from '@/sqlite/rows';
import type { CacheDatabase, CacheTables } from '../../storage/cache-database';
import { parseStored, readJson } from '../../storage/stored-json';
import { mapInSlices } from '../../tasks/in-slices';

/** SQLite takes 32,766 values in a statement. */
const ROWS_PER_INSERT = 500;
/** Only a review can still follow these, and it changes no figure. */
const FINISHED: OrderStatus[] = [
  ...UNFULFILLED_STATUSES,
  ...SETTLED_STATUSES.filter((status) => status !== 'payment_verified'),
];

/** Months go by UTC+7. Names are read from the saved answer, in the places where the order's shape finds them. */
const FILTERS = {
  period: sql<string | null>`strftime('%Y-%m', ordered_at, '+7 hours')`,
  shop: sql<string | null>`trim(coalesce(json ->> '$.merchant.name', json ->> '$.merchantInfo.name'))`,
  funding: sql<string | null>`funding`,
  school: sql<string | null>`trim(json ->> '$.school.name')`,
  courier: sql<
    string | null
  >`trim(coalesce(json ->> '$.courierDetail.name', json ->> '$.courierService', json ->> '$.courierServiceType'))`,
};

/** The `+` keeps SQLite on the index of statuses. */
const SORTS: Record<OrderSort, RawBuilder<unknown>> = {
  newest: sql`+rank desc`,
  oldest: sql`+rank`,
  largest: sql`total desc, +rank desc`,
  school: sql`${FILTERS.school} collate nocase, +rank desc`,
};

export interface ListState {
  /** The rank of the newest order. Ranks fall by one a row, so that a new order renumbers no other. */
  top: number;
  /** How many rows the copy holds. */
  size: number;
  /** The backend's last count of the list. */
  total: number | null;
  isWhole: boolean;
  checkedAt: Instant;
}

export interface ListRow {
  rank: number;
  raw: unknown;
  /** Null when the row cannot be read. */
  order: Order | null;
}

export interface OrderSearch extends OrderFilter {
  q: string;
  statuses?: readonly string[];
  ids?: readonly string[];
  sort?: OrderSort;
  /** A shop's SKUs by product, since an order's lines do not carry them. */
  skus?: ReadonlyMap<string, string>;
}

type Rows = SelectQueryBuilder<CacheTables, 'listed_orders', object>;

/** Each field starts a line, and the first holds the products' ids. An earlier release wrote a single line. */
function searchTextOf(order: Order): string {
  const { orderNo, merchant, school, courier, items } = order;
  const fields = [
    orderNo,
    merchant.name,
    school?.name,
    school?.npsn,
    courier.waybill,
    documentNumber(order, 'INV'),
  ];
  return [
    items.map(({ productId }) => productId).join(' '),
    ...fields,
    ...items.map(({ productName }) => productName),
  ]
    .map((field) => `\n${field ?? ''}`)
    .join('')
    .toLowerCase();
}

function hasWords(text: string, words: readonly string[], skus?: OrderSearch['skus']): boolean {
  const [, productIds = '', ...fields] = text.split('\n');
  const codes = productIds.split(' ').flatMap((id) => skus?.get(id)?.toLowerCase() ?? []);
  return matchesWords([...fields, ...codes], words);
}

export const isFoundBy = (order: Order, q: string, skus?: OrderSearch['skus']): boolean =>
  hasWords(searchTextOf(order), searchWordsOf(q), skus);

function columnsOf(
  { rank, raw, order }: ListRow,
  seenAt: Instant,
): Omit<CacheTables['listed_orders'], 'account_id'> {
  return {
    rank,
    id: order?.id ?? null,
    status: order?.status ?? null,
    may_move: Number(!order || !isOneOf(order.status, FINISHED)),
    is_paid: Number(order !== null && isPaid(order)),
    paid_month: order?.paymentDate?.slice(0, 7) ?? null,
    funding: order?.funding ?? null,
    total: order && chargedBill(order).total,
    ordered_at: order?.orderedAt ?? null,
    seen_at: seenAt,
    words: order ? searchTextOf(order) : '',
    json: JSON.stringify(raw ?? null),
  };
}

export class ListCopy {
  /** One screen asks for a page, a count and a sum of the same search. */
  private readonly searched = new Map<string, Promise<string[]>>();

  constructor(
    private readonly database: CacheDatabase,
    private readonly accountId: string,
  ) {}

  async state(): Promise<(ListState & { outdated: boolean }) | null> {
    const row = await selectRow(this.database, 'order_lists', { account_id: this.accountId });
    if (!row) return null;
    const { top, size, total, checked_at: checkedAt } = row;
    return { top, size, total, checkedAt, isWhole: row.is_whole === 1, outdated: row.outdated === 1 };
  }

  /** All or nothing, so that the rows and their state agree after a crash. */
  async save(
    { top, size, total, isWhole, checkedAt }: ListState,
    rows: readonly ListRow[],
    { seenAt, afresh }: { seenAt: Instant; afresh: boolean },
  ): Promise<void> {
    this.searched.clear();
    const account_id = this.accountId;
    const values = rows.map((row) => ({ account_id, ...columnsOf(row, seenAt) }));
    const state = { top, size, total, is_whole: Number(isWhole), checked_at: checkedAt };
    await this.database.transaction().execute(async (database) => {
      if (afresh) await deleteRows(database, 'listed_orders', { account_id });
      for (let from = 0; from < values.length; from += ROWS_PER_INSERT)
        await database
          .replaceInto('listed_orders')
          .values(values.slice(from, from + ROWS_PER_INSERT))
          .execute();
      await database
        .insertInto('order_lists')
        .values({ account_id, ...state, outdated: 1 })
        .onConflict((conflict) => conflict.doUpdateSet(state))
        .execute();
    });
  }

  /** Puts an order's details over a row that they show to be behind. The next check reads that row again. */
  async catchUp(details: Order, answer: unknown, seenAt: Instant): Promise<void> {
    const saved = await this.among([details.id])
      .select(['rank', 'status', 'total', 'json'])
      .executeTakeFirst();
    if (!saved || !isRecord(answer)) return;
    if (saved.status === details.status && saved.total === chargedBill(details).total) return;
    const { rank, json } = saved;
    const raw = { ...(readJson(json) as object), ...answer };
    const order = orderShape.safeParse(raw).data;
    if (order?.status !== details.status) return;
    await this.database
      .updateTable('listed_orders')
      .set({
        ...columnsOf({ rank, raw, order }, seenAt),
        ...(saved.status !== order.status && { may_move: 1 }),
      })
      // A check may have replaced the row meanwhile.
      .where((eb) => eb.and({ account_id: this.accountId, rank, json }))
      .execute();
  }

  async setOutdated(outdated: boolean): Promise<void> {
    const changes = { outdated: Number(outdated) };
    await updateRows(this.database, 'order_lists', { account_id: this.accountId }, changes);
  }

  async ranksOf(ids: readonly string[]): Promise<Map<string | null, number>> {
    const rows = await this.among(ids).select(['id', 'rank']).execute();
    return new Map(rows.map(({ id, rank }) => [id, rank]));
  }

  async idsBetween(lowest: number, highest: number): Promise<Map<number, string | null>> {
    const rows = await this.rows()
      .select(['id', 'rank'])
      .where((eb) => eb.between('rank', lowest, highest))
      .execute();
    return new Map(rows.map(({ id, rank }) => [rank, id]));
  }

  async ranksThatMayMove(): Promise<number[]> {
    return (await this.rows().select('rank').where('may_move', '=', 1).execute()).map(({ rank }) => rank);
  }

  /** The rows that were seen longest ago come first. */
  async ranksUnseenSince(since: Instant, limit: number): Promise<number[]> {
    const rows = this.rows().select('rank').where('seen_at', '<', since).orderBy('seen_at').limit(limit);
    return (await rows.execute()).map(({ rank }) => rank);
  }

  async unreadable(): Promise<number> {
    return this.count(this.rows().where('id', 'is', null));
  }

  unfinished(): Promise<Fetched<Order>[]> {
    return this.orders(this.rows().where('may_move', '=', 1));
  }

  newest(count: number): Promise<Fetched<Order>[]> {
    return this.orders(this.rows().orderBy('rank', 'desc').limit(count));
  }

  paidIn({ from, to }: Months): Promise<Fetched<Order>[]> {
    return this.orders(
      this.rows()
        .where('is_paid', '=', 1)
        .where((eb) => eb.between('paid_month', from, to)),
    );
  }

  withIds(ids: readonly string[]): Promise<Fetched<Order>[]> {
    return this.orders(this.among(ids));
  }

  async payments(): Promise<Payments[]> {
    await this.recount();
    // Apart, since `sum` passes over an unknown amount.
    const ofKind = (isKnown: boolean): Promise<Payments[]> =>
      this.rows()
        .select(['paid_month as month', 'funding'])
        .select([sql<number | null>`sum(total)`.as('total'), sql<number>`count(*)`.as('count')])
        .where('is_paid', '=', 1)
        .where('total', isKnown ? 'is not' : 'is', null)
        .groupBy(['paid_month', 'funding'])
        .execute();
    return [...(await ofKind(true)), ...(await ofKind(false))];
  }

  /** Without the orders themselves. */
  async find(
    search: OrderSearch,
    window?: { offset: number; limit: number },
  ): Promise<{ rank: number; id: string; status: string; orderedAt: Instant | null }[]> {
    const found = (await this.matching(search)).rows
      .select(['rank', 'id', 'status', 'ordered_at as orderedAt'])
      .$narrowType<{ id: string; status: string }>()
      .orderBy(SORTS[search.sort ?? 'newest']);
    return (window ? found.limit(window.limit).offset(window.offset) : found).execute();
  }

  /** By status, whichever statuses the search asks for. */
  async countsOf(search: OrderSearch): Promise<Map<string, number>> {
    const { rows } = await this.matching({ ...search, statuses: undefined });
    const counts = await rows
      .select(['status', sql<number>`count(*)`.as('count')])
      .groupBy('status')
      .execute();
    return new Map(counts.map(({ status, count }) => [status ?? '', count]));
  }

  async sumOf(search: OrderSearch): Promise<Rupiah> {
    await this.recount();
    const sold = (await this.matching(search)).rows.where('status', 'not in', UNFULFILLED_STATUSES);
    return (await sold.select(sql<number>`coalesce(sum(total), 0)`.as('sum')).executeTakeFirstOrThrow()).sum;
  }

  async choicesOf(filter: keyof OrderFilter): Promise<string[]> {
    const rows = await this.rows().select(FILTERS[filter].as('value')).distinct().orderBy('value').execute();
    return rows.flatMap(({ value }) => value || []);
  }

  /** A paid order is seldom fetched again, so what an earlier release summed up is worked out anew from its row. */
  private async recount(): Promise<void> {
    const marked = await selectRow(this.database, 'order_lists', { account_id: this.accountId });
    if (!marked?.needs_recount) return;
    const saved = await this.rows()
      .select(['rank', 'json', 'funding', 'total'])
      .where('is_paid', '=', 1)
      .execute();
    const changes = await mapInSlices(saved, ({ rank, json, ...before }) => {
      const order = parseStored(json, orderShape);
      const now = order ? { funding: order.funding, total: chargedBill(order).total } : before;
      return now.total === before.total && now.funding === before.funding ? [] : [{ rank, json, now }];
    });
    await this.database.transaction().execute(async (database) => {
      for (const { rank, json, now } of changes.flat()) {
        await database
          .updateTable('listed_orders')
          .set(now)
          // A check may have replaced the row meanwhile.
          .where((eb) => eb.and({ account_id: this.accountId, rank, json }))
          .execute();
      }
      await updateRows(database, 'order_lists', { account_id: this.accountId }, { needs_recount: 0 });
    });
  }

  private rows(): Rows {
    return this.database.selectFrom('listed_orders').where('account_id', '=', this.accountId);
  }

  private among(ids: readonly string[]): Rows {
    return this.rows().where(sql<boolean>`id IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`);
  }

  private async matching({ q, skus, statuses, period, ...filter }: OrderSearch): Promise<{ rows: Rows }> {
    const words = searchWordsOf(q);
    if (words.length > 0 && !this.searched.has(q)) this.searched.set(q, this.idsWith(words, skus));
    const ids = filter.ids ?? (await this.searched.get(q));
    let rows = (ids ? this.among(ids) : this.rows()).where(
      'status',
      statuses ? 'in' : 'is not',
      statuses ?? null,
    );
    if (period !== undefined) rows = rows.where(FILTERS.period, 'like', `${period}%`);
    for (const name of ['shop', 'funding', 'school', 'courier'] as const)
      if (filter[name] !== undefined) rows = rows.where(FILTERS[name], '=', filter[name]);
    return { rows };
  }

  private async idsWith(words: readonly string[], skus: OrderSearch['skus']): Promise<string[]> {
    await this.reindex();
    const rows = await this.rows().select(['id', 'words']).execute();
    return rows.flatMap(({ id, words: text }) => (id !== null && hasWords(text, words, skus) ? id : []));
  }

  /** A finished order is seldom fetched again, so the words that an earlier release kept of it are made anew. */
  private async reindex(): Promise<void> {
    const saved = await this.rows()
      .select(['rank', 'json'])
      .where('id', 'is not', null)
      .where('words', 'not like', '\n%')
      .execute();
    if (saved.length === 0) return;
    const indexed = await mapInSlices(saved, (row) => {
      const order = parseStored(row.json, orderShape);
      return { ...row, words: order ? searchTextOf(order) : '\n' };
    });
    await this.database.transaction().execute(async (database) => {
      // A check may have replaced a row meanwhile.
      for (const { words, ...row } of indexed)
        await updateRows(database, 'listed_orders', { account_id: this.accountId, ...row }, { words });
    });
  }

  private async count(rows: Rows): Promise<number> {
    return (await rows.select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count;
  }

  private async orders(rows: Rows): Promise<Fetched<Order>[]> {
    const found = await rows.select(['rank', 'id', 'json', 'seen_at']).execute();
    // Sorted here, or SQLite would walk the whole list to have a few rows in order.
    found.sort((a, b) => b.rank - a.rank);
    const read = await mapInSlices(found, ({ id, json, seen_at: fetchedAt }) => {
      const data = id === null ? null : parseStored(json, orderShape);
      return data ? [{ data, fetchedAt }] : [];
    });
    return read.flat();
  }
}
