// What works on an account's behalf: reads, writes, the outbox, the archive and notifications, wired to one another.
import path from 'node:path';
import { isRecord } from '@/shared/api/answers';
import type { Area } from '@/shared/api/operation';
import { QUEUEABLE } from '@/shared/api/queueable';
import { AREAS, operationsByName } from '@/shared/api/registry';
import type { BridgeEvent, UnsentWork } from '@/shared/bridge/contract';
import { isOutOfReach, type ServerView } from '@/shared/bridge/state';
import type { Clock } from '@/shared/domain/dates';
import type { Accounts, Caller } from './accounts/accounts';
import type { Servers } from './accounts/servers';
import { ArchiveWatcher } from './background/archive-watcher';
import { Background } from './background/background';
import { NotificationPoller, type Alert } from './background/notifications/notification-poller';
import { Operations } from './data/operations';
import { Outbox } from './data/outbox';
import { AnswerCache } from './data/reads/answer-cache';
import { FileCache } from './data/reads/file-cache';
import { OrderLists } from './data/reads/order-lists';
import { SavedReads } from './data/reads/saved-reads';
import { HeldFiles } from './data/writes/held-files';
import { OutboxStore } from './data/writes/outbox-store';
import { WriteJournal } from './data/writes/write-journal';
import { WritePath } from './data/writes/write-path';
import { Archive } from './papers/archive/archive';
import type { ArchiveRoot } from './papers/archive/archive-root';
import { Documents } from './papers/documents/documents';
import type { PaperServices } from './papers/opener';
import { Downloads } from './site/downloads';
import { OperatorSite } from './site/operator-site';
import { eraseCache, trimCache, type CacheDatabase } from './storage/cache-database';
import type { WorkDatabase } from './storage/work-database';
import type { JobRunner } from './tasks/jobs';

export interface AccountWorkOptions {
  dataDir: string;
  accounts: Accounts;
  servers: Servers;
  work: WorkDatabase;
  cache: CacheDatabase;
  runJob: JobRunner;
  clock: Clock;
  archiveRoot: ArchiveRoot;
  isPollingPaused: () => boolean;
  emit: (event: BridgeEvent) => void;
  showAlert: (alert: Alert) => void;
  showUnread?: (count: number) => void;
  /** Null once the archive can be written again. */
  onArchiveProblem: (problem: string | null) => void;
  onError: (error: unknown) => void;
}

export interface AccountWork {
  operations: Operations;
  orderLists: OrderLists;
  files: HeldFiles;
  outbox: Outbox;
  background: Background;
  papers: PaperServices;
  watcher: ArchiveWatcher;
  poller: NotificationPoller;
  site: OperatorSite;
}

interface Upkeep {
  /** Drafts aside. */
  countUnsent(accountId: string): Promise<Omit<UnsentWork, 'drafts'>>;
  eraseCopies(accountId: string): Promise<void>;
  stop(): void;
}

/** What a new notification may be about. */
const NEWS_AREAS = [
  'notifications',
  'orders',
  'complaints',
  'negotiations',
  'comparisons',
  'carts',
  'sellerOrders',
  'shopInbox',
  'wallet',
] as const;

export async function openAccountWork(
  options: AccountWorkOptions,
): Promise<{ parts: AccountWork; upkeep: Upkeep }> {
  const { dataDir, accounts, servers, work, cache, clock, archiveRoot, emit, onError } = options;
  const journal = new WriteJournal(work, clock);
  const files = new HeldFiles(work);
  let isClosed = false;
  let cacheHasFailed = false;
  // A full disk would otherwise fill the log with one line for each read.
  const onCacheError = (error: unknown): void => {
    if (!isClosed && !cacheHasFailed) onError(error);
    cacheHasFailed = true;
  };
  const isCurrent = ({ id, serverId }: Caller): boolean =>
    !isClosed && accounts.onServer(serverId).some((caller) => caller.id === id);
  const answers = new AnswerCache(cache, onCacheError);
  const queued = new OutboxStore(work);
  await queued.recover();
  await journal.recover();
  await files.dropUnused();
  await trimCache(cache).catch(onCacheError);

  const serverOf = ({ serverId }: Caller): ServerView => servers.get(serverId).view;
  const reads: SavedReads = new SavedReads(
    answers,
    (id) => orderLists.copyOf(id),
    clock,
    isCurrent,
    onCacheError,
  );
  const orderLists = new OrderLists({
    database: cache,
    reads,
    clock,
    isCurrent,
    isOutOfReach: (caller) => isOutOfReach(serverOf(caller)),
    onCacheError,
  });
  async function markOutdated(accountId: string, areas: readonly Area[]): Promise<void> {
    const movesOrders = areas.includes('orders') || areas.includes('sellerOrders');
    await Promise.all([
      answers.markOutdated(accountId, areas),
      movesOrders && orderLists.markOutdated(accountId),
    ]);
  }
  const lentFolder = path.join(dataDir, 'lent');
  const papers: PaperServices = {
    archive: new Archive({ root: archiveRoot, servers, clock }),
    documents: new Documents(lentFolder),
    fileCache: new FileCache(cache, clock, isCurrent, onCacheError),
    runJob: options.runJob,
    isPractice: (caller) => serverOf(caller).practice,
    isProduction: (caller) => serverOf(caller).settings.production,
    now: (caller) => servers.now(caller.serverId),
  };
  await papers.documents.dropLent();
  const watcher = new ArchiveWatcher({
    accounts,
    archive: papers.archive,
    orderLists,
    onOutcome(accountId, problem) {
      if (problem === null) emit({ type: 'stale', accountId, background: true, areas: ['archive'] });
      options.onArchiveProblem(problem);
    },
    onError,
  });

  async function onStale(accountId: string, areas: readonly Area[], input?: unknown): Promise<void> {
    // A school and its shop may both be on this PC, and each one's move changes what the other sees.
    const { serverId } = accounts.views.find(({ id }) => id === accountId) ?? {};
    for (const other of accounts.views)
      if (other.serverId === serverId && other.id !== accountId) await markOutdated(other.id, NEWS_AREAS);
    await markOutdated(accountId, areas);
    emit({ type: 'stale', accountId, areas });
    if (areas.includes('orders'))
      watcher.notice(accountId, isRecord(input) && typeof input.orderId === 'string' ? input.orderId : null);
  }
  const site = new OperatorSite({
    accounts,
    servers,
    downloads: new Downloads(lentFolder),
    emit,
    onVisited: (accountId) => (isClosed ? Promise.resolve() : onStale(accountId, AREAS)),
    onError,
  });
  const operations = new Operations({
    accounts,
    servers,
    reads,
    writePath: new WritePath(journal, files, (progress) => emit({ type: 'upload', ...progress })),
    outbox: queued,
    onStale,
    onAddress: (accountId, address) => site.expectCheckoutAt(accountId, address),
  });
  const outbox = new Outbox({
    store: queued,
    accounts,
    operations,
    clock,
    onChange: (accountId) => emit({ type: 'stale', accountId, areas: ['outbox'] }),
    onOutcome(accountId, { operation, orderNo }, problem) {
      if (problem === null) return;
      emit({ type: 'stale', accountId, areas: ['orders', 'sellerOrders'] });
      options.showAlert({
        accountId,
        title: `${QUEUEABLE[operation].label} ${orderNo} tertahan`,
        body: problem,
        path: '/antrean',
      });
    },
    onError,
  });
  const background = new Background({ accounts, servers, operations, orderLists, outbox, papers, onError });

  const poller = new NotificationPoller({
    accounts,
    database: work,
    show: options.showAlert,
    showUnread: options.showUnread,
    onChange(accountId, hasNews) {
      if (hasNews) void markOutdated(accountId, NEWS_AREAS);
      emit({ type: 'stale', accountId, background: true, areas: hasNews ? NEWS_AREAS : ['notifications'] });
      if (!hasNews) return;
      watcher.notice(accountId);
      background.notice(accountId);
    },
    isPaused: options.isPollingPaused,
    onError,
  });

  const upkeep: Upkeep = {
    async countUnsent(accountId) {
      const matters = (name: string): boolean => {
        const operation = operationsByName.get(name);
        return operation?.kind === 'write' && !operation.repeatable;
      };
      return {
        queued: (await queued.of(accountId)).length,
        unknownWrites: (await journal.unknownOperations(accountId)).filter(matters).length,
      };
    },
    async eraseCopies(accountId) {
      await Promise.all([eraseCache(cache, { accountId }), orderLists.forget(accountId)]).catch(onCacheError);
    },
    stop() {
      isClosed = true;
      for (const part of [poller, background, outbox, watcher]) part.stop();
    },
  };
  return {
    parts: { operations, orderLists, files, outbox, background, papers, watcher, poller, site },
    upkeep,
  };
}
