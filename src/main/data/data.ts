// Puts together an account's reads and writes, with the copies and the outbox behind them.
import { isRecord } from '@/shared/api/answers';
import type { Area } from '@/shared/api/operation';
import { isWriteName, writeNamed } from '@/shared/api/registry';
import type { UnsentWork } from '@/shared/bridge/data';
import type { Alert, BridgeEvent } from '@/shared/bridge/events';
import type { Caller } from '../accounts/accounts';
import { eraseCache, trimCache } from '../storage/cache-database';
import { departures, type DepartureOptions, type Departures } from './departures';
import { Operations, type OperationsOptions } from './operations';
import { Outbox } from './outbox';
import { AnswerCache } from './reads/answer-cache';
import { FileCache } from './reads/file-cache';
import { OrderLists } from './reads/order-lists';
import { SavedReads } from './reads/saved-reads';
import { ShopSkus } from './reads/shop-skus';
import { Staleness } from './staleness';
import { UserWrites } from './user-writes';
import { Drafts } from './writes/drafts';
import { HeldFiles } from './writes/held-files';
import { OutboxStore } from './writes/outbox-store';
import { WriteJournal } from './writes/write-journal';
import { WritePath } from './writes/write-path';

interface DataOptions extends DepartureOptions, Pick<OperationsOptions, 'onAddress' | 'onUnread'> {
  closed: AbortSignal;
  emit: (event: BridgeEvent) => void;
  showAlert: (alert: Alert) => void;
  /** The order's id is null when any of the school's may have moved. */
  onOrderMove: (accountId: string, orderId: string | null) => void;
  onError: (error: unknown) => void;
}

export interface Data extends Departures {
  operations: Operations;
  userWrites: UserWrites;
  orderLists: OrderLists;
  skus: ShopSkus;
  fileCache: FileCache;
  files: HeldFiles;
  drafts: Drafts;
  outbox: Outbox;
  staleness: Staleness;
  markStale: (accountId: string, areas: readonly Area[]) => Promise<void>;
  unsentWork: (accountId: string) => Promise<UnsentWork>;
}

export async function openData(options: DataOptions): Promise<Data> {
  const { accounts, servers, work, cache, closed, emit, onError } = options;
  const { clock } = servers;
  let cacheHasFailed = false;
  // A full disk would otherwise fill the log with one line for each read.
  const onCacheError = (error: unknown): void => {
    if (!closed.aborted && !cacheHasFailed) onError(error);
    cacheHasFailed = true;
  };
  const isCurrent = ({ id, serverId }: Caller): boolean =>
    !closed.aborted && accounts.onServer(serverId).some((caller) => caller.id === id);

  const journal = new WriteJournal(work, clock);
  const files = new HeldFiles(work);
  const drafts = new Drafts(work, clock);
  const queued = new OutboxStore(work);
  await queued.recover();
  await journal.recover();
  await files.dropUnused();
  await trimCache(cache).catch(onCacheError);

  const answers = new AnswerCache(cache, onCacheError);
  const reads: SavedReads = new SavedReads(
    answers,
    (id) => orderLists.copyOf(id),
    clock,
    isCurrent,
    onCacheError,
  );
  const isOutOfReach = ({ id }: Caller): boolean => operations.isOutOfReach(id);
  const skus: ShopSkus = new ShopSkus(async (id, query) => {
    // In an outage, each page would otherwise wait for its own timeout.
    const saved = operations.isOutOfReach(id) ? await operations.lastKnown(id, 'products.list', query) : null;
    return (saved ?? (await operations.show(id, 'products.list', query))).data;
  });
  const skusOf = (accountId: string): ReturnType<ShopSkus['of']> => skus.of(accountId);
  const orderLists = new OrderLists({
    database: cache,
    reads,
    clock,
    isCurrent,
    isOutOfReach,
    skusOf,
    onCacheError,
  });
  const staleness = new Staleness(accounts, answers, orderLists, emit);
  async function markStale(accountId: string, areas: readonly Area[], input?: unknown): Promise<void> {
    if (closed.aborted) return;
    if (areas.includes('products')) skus.forget(accountId);
    await staleness.afterWrite(accountId, areas);
    if (areas.includes('orders'))
      options.onOrderMove(
        accountId,
        isRecord(input) && typeof input.orderId === 'string' ? input.orderId : null,
      );
  }
  const writePath = new WritePath(journal, files, (progress) => emit({ type: 'upload', ...progress }));
  const operations: Operations = new Operations({
    ...options,
    reads,
    writePath,
    outbox: queued,
    onStale: markStale,
  });
  const outbox = new Outbox({
    ...options,
    store: queued,
    operations,
    clock,
    onChange: (accountId) => emit({ type: 'stale', accountId, areas: ['outbox'] }),
    onHeldUp(accountId, { step, orderNo }, body) {
      emit({ type: 'stale', accountId, areas: ['orders', 'sellerOrders'] });
      options.showAlert({ accountId, title: `${step.label} ${orderNo} tertahan`, body, path: '/antrean' });
    },
  });
  const eraseCopies = async (accountId: string): Promise<void> => {
    await Promise.all([eraseCache(cache, { accountId }), orderLists.forget(accountId)]).catch(onCacheError);
  };
  const mayDouble = (name: string): boolean => isWriteName(name) && !writeNamed(name).repeatable;

  return {
    ...departures(options, eraseCopies),
    operations,
    userWrites: new UserWrites(operations, outbox, clock),
    orderLists,
    skus,
    fileCache: new FileCache(cache, clock, isCurrent, onCacheError),
    files,
    drafts,
    outbox,
    staleness,
    markStale,
    unsentWork: async (accountId) => ({
      queued: (await queued.of(accountId)).length,
      unknownWrites: (await journal.unknownOperations(accountId)).filter(mayDouble).length,
      drafts: await drafts.countForms(accountId),
    }),
  };
}
