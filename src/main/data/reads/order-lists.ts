import { z } from 'zod';
import { pageOf } from '@/shared/api/answers';
import { dialectOf } from '@/shared/api/dialect';
import { ordersAreaOf, read } from '@/shared/api/operation';
import { orderQuery } from '@/shared/api/orders';
import { registry } from '@/shared/api/registry';
import { order as orderShape, type Order } from '@/shared/api/shapes/order';
import type {
  Coverage,
  Freshness,
  OrderChoices,
  OrderFilter,
  OrderGroup,
  OrdersOverview,
  ShopSales,
} from '@/shared/bridge/order-lists';
import type { Clock } from '@/shared/domain/dates';
import { sum } from '@/shared/domain/money';
import { isOpenOrder } from '@/shared/domain/orders/work-queue';
import { salesIn, type Months } from '@/shared/domain/selling/sales';
import { mutex, type Mutex } from '@/shared/mutex';
import { FailureError, isOutage, type Fetched } from '@/shared/results';
import { signedOutError, type Caller } from '../../accounts/accounts';
import { eraseCache, openCacheDatabase, type CacheDatabase } from '../../storage/cache-database';
import { ListCopy, type ListState, type OrderSearch } from './list-copy';
import { ListSync, type ListPage } from './list-sync';
import type { SavedReads } from './saved-reads';

const GROUP_PAGE_SIZE = 15;
/** The window takes any answer to be fresh for as long. */
const RECENT_MS = 15_000;
/** A long list shows its newest orders after this many pages, and fills in as it is asked for again. */
const OLDER_PAGES_PER_CALL = 20;
const THROTTLED_SECONDS = 60;
/** The background work looks this far back for finished orders. */
const NEWEST_ORDERS = 200;

const listPage = pageOf(
  z.unknown().transform((raw) => ({ raw, order: orderShape.safeParse(raw).data ?? null })),
);

const isSqliteError = (error: unknown): boolean => error instanceof Error && 'errcode' in error;

async function ordersFound(copy: ListCopy, ...search: Parameters<ListCopy['find']>): Promise<Order[]> {
  const ids = (await copy.find(...search)).map(({ id }) => id);
  const byId = new Map((await copy.withIds(ids)).map(({ data }) => [data.id, data]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export interface OrderListsOptions {
  database: CacheDatabase;
  reads: SavedReads;
  clock: Clock;
  isCurrent: (caller: Caller) => boolean;
  isOutOfReach: (caller: Caller) => boolean;
  skusOf: (accountId: string) => Promise<ReadonlyMap<string, string>>;
  onCacheError: (error: unknown) => void;
}

/** Its times are `performance.now()`, which no change of the PC's clock moves. */
interface Watch {
  inTurn: Mutex;
  last: { sync: ListSync; startedAt: number } | null;
  outdatedAt: number;
  pausedUntil: number;
}

/** Answers what needs all of an account's orders, from a copy of its list that is checked against the backend. */
export class OrderLists {
  private readonly watches = new Map<string, Watch>();
  private database: CacheDatabase;

  constructor(private readonly options: OrderListsOptions) {
    this.database = options.database;
  }

  overview(caller: Caller, freshness: Freshness): Promise<Fetched<OrdersOverview> | null> {
    return this.show(caller, freshness, null, async (copy, { size }) => ({
      // The sums first: reading the orders lets a check go on meanwhile, which could move one from open to paid.
      paid: await copy.payments(),
      open: (await copy.unfinished()).map(({ data }) => data).filter(isOpenOrder),
      isEmpty: size === 0,
    }));
  }

  /** One page of the orders in some statuses. A backend takes only one status at a time. */
  async group(
    caller: Caller,
    { page, ...asked }: OrderSearch & { page: number },
    freshness: Freshness,
    pageSize = GROUP_PAGE_SIZE,
  ): Promise<Fetched<OrderGroup> | null> {
    const window = { offset: (page - 1) * pageSize, limit: pageSize };
    const search = await this.withSkus(caller, asked);
    // A review is the one move that an ordinary check does not look for.
    const reviewable = async (copy: ListCopy): Promise<number[]> =>
      (await copy.find(search, window)).flatMap(({ status, rank }) =>
        status === 'payment_forwarded' ? rank : [],
      );
    return this.show(caller, freshness, reviewable, async (copy) => {
      const counts = await copy.countsOf(search);
      const total = sum((search.statuses ?? [...counts.keys()]).map((status) => counts.get(status) ?? 0));
      const lastPage = Math.ceil(total / pageSize);
      const rows = await ordersFound(copy, search, window);
      return {
        rows,
        page,
        lastPage,
        total,
        sum: await copy.sumOf(search),
        counts: [...counts],
        hasMore: page < lastPage,
      };
    });
  }

  sales(caller: Caller, months: Months, freshness: Freshness): Promise<Fetched<ShopSales> | null> {
    const { hasWallet } = dialectOf(caller.client.connection.server.settings);
    return this.show(caller, freshness, null, async (copy) => ({
      sales: salesIn(
        (await copy.paidIn(months)).map(({ data }) => data),
        months,
        !hasWallet,
      ),
    }));
  }

  choices(caller: Caller, freshness: Freshness): Promise<Fetched<OrderChoices> | null> {
    const choicesIn = async (
      copy: ListCopy,
      name: keyof OrderFilter,
      role: Caller['role'],
    ): Promise<string[]> => (caller.role === role ? copy.choicesOf(name) : []);
    return this.show(caller, freshness, null, async (copy) => ({
      period: await copy.choicesOf('period'),
      shop: await choicesIn(copy, 'shop', 'buyer'),
      funding: await choicesIn(copy, 'funding', 'buyer'),
      school: await choicesIn(copy, 'school', 'seller'),
      courier: await choicesIn(copy, 'courier', 'seller'),
    }));
  }

  /**
   * The unfinished orders and the newest ones, after a check begun no earlier than `since`. One that this check
   * had no reason to read is marked as saved. Throws in an outage.
   */
  current(caller: Caller, since: number): Promise<Fetched<Order>[]> {
    return this.withCopy(caller, async (copy) => {
      await this.refresh(caller, copy, since, []);
      const checkedAt = (await copy.state())?.checkedAt ?? '';
      const orders = [...(await copy.newest(NEWEST_ORDERS)), ...(await copy.unfinished())];
      return [...new Map(orders.map((seen) => [seen.data.id, seen])).values()].map((seen) =>
        seen.fetchedAt < checkedAt ? { ...seen, isSaved: true } : seen,
      );
    });
  }

  /** Every order, after a check of now. A long list is read to its end first. Throws in an outage. */
  all(caller: Caller): Promise<{ rows: Order[]; isWhole: boolean }> {
    const since = performance.now();
    return this.withCopy(caller, async (copy) => {
      let [sizeBefore, size, isWhole] = [-1, 0, false];
      // A backend that asks for a pause stops the copy from growing.
      while (!isWhole && size > sizeBefore) {
        await this.refresh(caller, copy, since, []);
        sizeBefore = size;
        ({ size, isWhole } = (await copy.state()) ?? { size, isWhole });
      }
      const rows = (await copy.newest(size)).map(({ data }) => data);
      return { rows, isWhole: isWhole && rows.length === size };
    });
  }

  copyOf(accountId: string): ListCopy {
    return new ListCopy(this.database, accountId);
  }

  /** An order of this account has moved, or may have. */
  async markOutdated(accountId: string): Promise<void> {
    this.watchOf(accountId).outdatedAt = performance.now();
    await this.copyOf(accountId).setOutdated(true).catch(this.options.onCacheError);
  }

  async forget(accountId: string): Promise<void> {
    this.watches.delete(accountId);
    if (this.database !== this.options.database) await eraseCache(this.database, { accountId });
  }

  private async withSkus(caller: Caller, search: OrderSearch): Promise<OrderSearch> {
    return caller.role === 'seller' && search.q.trim() !== ''
      ? { ...search, skus: await this.options.skusOf(caller.id) }
      : search;
  }

  private show<View>(
    caller: Caller,
    freshness: Freshness,
    alsoCheck: ((copy: ListCopy) => Promise<number[]>) | null,
    view: (copy: ListCopy, state: ListState) => Promise<View>,
  ): Promise<Fetched<View & Coverage> | null> {
    return this.withCopy(caller, async (copy) => {
      let isSaved = freshness === 'copy';
      if (!isSaved) {
        const isFilling = (await copy.state())?.isWhole === false;
        const since = performance.now() - (freshness === 'recent' || isFilling ? RECENT_MS : 0);
        const also = isFilling ? [] : ((await alsoCheck?.(copy)) ?? []);
        await this.refresh(caller, copy, since, also).catch(async (error: unknown) => {
          isSaved = error instanceof FailureError && isOutage(error.failure) && (await copy.state()) !== null;
          if (!isSaved) throw error;
        });
      }
      const state = await copy.state();
      if (!state || (freshness === 'copy' && state.outdated && !this.options.isOutOfReach(caller)))
        return null;
      const data = {
        ...(await view(copy, state)),
        unreadable: await copy.unreadable(),
        partial: state.isWhole ? null : { read: state.size, total: state.total },
      };
      return { data, fetchedAt: state.checkedAt, ...(isSaved && { isSaved }) };
    });
  }

  /** One at a time for each account, so that those who ask together share a check. */
  private refresh(caller: Caller, copy: ListCopy, since: number, also: readonly number[]): Promise<void> {
    const watch = this.watchOf(caller.id);
    return watch.inTurn(async () => {
      const isRecent = watch.last !== null && watch.last.startedAt >= Math.max(since, watch.outdatedAt);
      if (!watch.last || !isRecent || also.length > 0 || (await copy.state()) === null) {
        const startedAt = performance.now();
        const readPage = (page: number): Promise<ListPage> => this.readPage(caller, page);
        watch.last = null;
        watch.last = {
          sync: await ListSync.check({ copy, readPage, clock: this.options.clock }, also),
          startedAt,
        };
        if (watch.outdatedAt <= startedAt) await copy.setOutdated(false);
      }
      if (performance.now() < watch.pausedUntil) return;
      await watch.last.sync.readOlder(OLDER_PAGES_PER_CALL).catch((error: unknown) => {
        if (!(error instanceof FailureError) || error.failure.kind !== 'throttled') throw error;
        watch.pausedUntil = performance.now() + (error.failure.retryAfterSeconds ?? THROTTLED_SECONDS) * 1000;
      });
    });
  }

  private async readPage(caller: Caller, page: number): Promise<ListPage> {
    const area = ordersAreaOf(caller.role);
    const { access, routes, input } = registry[area].list;
    const { data } = await this.options.reads.fromBackend({
      caller,
      name: `${area}.list`,
      // The first page is also what the orders screen opens on.
      operation: read({ access, routes, input, output: listPage, neverSaved: page > 1 }),
      input: orderQuery.parse({ page }),
    });
    // Its copies have been erased, and must stay so.
    if (!this.options.isCurrent(caller)) throw signedOutError();
    return data;
  }

  /** A cache that cannot be written, as on a full disk, gives way to one in memory. */
  private async withCopy<Value>(caller: Caller, work: (copy: ListCopy) => Promise<Value>): Promise<Value> {
    if (caller.role === null) throw signedOutError();
    const { database } = this;
    try {
      return await work(this.copyOf(caller.id));
    } catch (error) {
      if (error instanceof FailureError) throw error;
      if (!this.options.isCurrent(caller)) throw signedOutError();
      if (database !== this.options.database || !isSqliteError(error)) throw error;
      if (this.database === database) this.useDatabase(openCacheDatabase(':memory:'));
      let isDiskAtFault = true;
      try {
        return await work(this.copyOf(caller.id));
      } catch (again) {
        // What fails in memory too is a bug, and no reason to give up the copy on disk.
        isDiskAtFault = !isSqliteError(again);
        throw again;
      } finally {
        if (isDiskAtFault) this.options.onCacheError(error);
        else this.useDatabase(database);
      }
    }
  }

  private useDatabase(database: CacheDatabase): void {
    this.database = database;
    // Each last check holds a copy in the other database.
    for (const watch of this.watches.values()) watch.outdatedAt = performance.now();
  }

  private watchOf(accountId: string): Watch {
    const watch = this.watches.get(accountId) ?? {
      inTurn: mutex(),
      last: null,
      outdatedAt: 0,
      pausedUntil: 0,
    };
    this.watches.set(accountId, watch);
    return watch;
  }
}
