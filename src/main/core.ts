// Everything main does that needs no Electron, put together. Tests and scripts can run it as it is.
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { isRecord } from '@/shared/api/answers';
import { QUEUEABLE } from '@/shared/api/queueable';
import { operationsByName } from '@/shared/api/registry';
import type { BridgeEvent, SignInMethod, UnsentWork } from '@/shared/bridge/contract';
import { preferences } from '@/shared/bridge/preferences';
import type { ServerSettings } from '@/shared/bridge/server-settings';
import type { AppState, ServerView } from '@/shared/bridge/state';
import type { Clock } from '@/shared/domain/dates';
import { normaliseServerUrl } from '@/shared/domain/server-url';
import { AccountStore, type SecretBox } from './accounts/account-store';
import { Accounts, type Caller } from './accounts/accounts';
import { PRACTICE_SERVER_ID, serverIdOf, Servers } from './accounts/servers';
import { Archive } from './archive/archive';
import { SpjFiles } from './archive/spj-files';
import { ArchiveWatcher } from './archive/watcher';
import { Operations } from './backend/operations';
import type { ServerAddress } from './backend/server';
import { DEFAULT_TIMEOUTS, type Timeouts } from './backend/transport';
import { checkWritable } from './documents/disk';
import { Documents } from './documents/documents';
import type { PaperServices } from './documents/opener';
import type { JobRunner } from './jobs/jobs';
import { Tasks } from './jobs/tasks';
import { NotificationPoller, type Alert } from './notifications/notification-poller';
import { AnswerCache } from './offline/answer-cache';
import { Background } from './offline/background';
import { eraseCache, openCacheDatabase, trimCache } from './offline/cache-database';
import { refuseNewerStores, setDamagedPracticeAside } from './offline/check-stores';
import { Drafts } from './offline/drafts';
import { FileCache } from './offline/file-cache';
import { HeldFiles } from './offline/held-files';
import { openStore } from './offline/open-store';
import { Outbox } from './offline/outbox';
import { OutboxStore } from './offline/outbox-store';
import { SavedReads } from './offline/saved-reads';
import { eraseServerWork, openWorkDatabase } from './offline/work-database';
import { WriteJournal } from './offline/write-journal';
import { WritePath } from './offline/write-path';
import { ProductImports } from './product-sheet/product-import';
import type { LoginLink } from './settings/arguments';
import {
  resolveSettings,
  SETTINGS_FORMAT,
  type AppSettings,
  type Settings,
  type SettingsLayers,
} from './settings/settings';
import { StoredFile, type JsonFile } from './settings/stored-file';

export interface PracticeMarketplace {
  /** Starts it when it is not running. */
  address(): Promise<ServerAddress>;
  /** Deletes its data. The next call finds it freshly seeded. */
  reset(): Promise<void>;
}

export interface CoreOptions {
  version: string;
  dataDir: string;
  jsonFile: (name: 'settings' | 'accounts') => JsonFile;
  overrides: Omit<SettingsLayers, 'user'>;
  secrets: SecretBox;
  practice: PracticeMarketplace;
  defaultArchiveFolder: string;
  runJob: JobRunner;
  clock: Clock;
  timeouts?: Timeouts;
  emit: (event: BridgeEvent) => void;
  isWindowHidden?: () => boolean;
  showAlert: (alert: Alert) => void;
  onError: (error: unknown) => void;
}

export interface Core {
  accounts: Accounts;
  servers: Servers;
  operations: Operations;
  drafts: Drafts;
  files: HeldFiles;
  outbox: Outbox;
  background: Background;
  papers: PaperServices;
  spj: SpjFiles;
  productImports: ProductImports;
  watcher: ArchiveWatcher;
  tasks: Tasks;
  timeouts: Timeouts;
  runJob: JobRunner;
  poller: NotificationPoller;
  /** Begins the work that goes on in the background. */
  start(): void;
  state(): AppState;
  saveSettings(changes: Partial<AppSettings>): void;
  /** Adds a backend, or changes the one with that address. */
  saveServer(settings: ServerSettings): void;
  /** Signs its accounts out. Their drafts stay, for when it is added again. */
  removeServer(serverId: string): Promise<void>;
  unsentWork(accountId: string): Promise<UnsentWork>;
  useArchiveFolder(folder: string): Promise<void>;
  /** Whether closing the window leaves the app running, to go on notifying. */
  staysInTray(): boolean;
  signIn(serverId: string, method: SignInMethod): Promise<void>;
  switchTo(accountId: string): Promise<void>;
  signOut(accountId: string): Promise<void>;
  /** Any web page can open a link, so it signs no one in until the user agrees. */
  offerLink(link: LoginLink): void;
  answerLink(linkId: string, accept: boolean): Promise<void>;
  resetPractice(): Promise<void>;
  close(): Promise<void>;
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

export async function createCore(options: CoreOptions): Promise<Core> {
  const { dataDir, clock, emit, onError } = options;
  const warnings: string[] = [];
  const warnDamaged = (what: string, consequence: string): void => {
    warnings.push(`Berkas ${what} rusak, jadi disisihkan dan diganti dengan yang baru. ${consequence}`);
  };
  const publish = (): void => emit({ type: 'state', state: core.state() });

  refuseNewerStores(dataDir, options.jsonFile);
  const userSettings = new StoredFile(options.jsonFile('settings'), SETTINGS_FORMAT);
  if (userSettings.wasDamaged) warnDamaged('pengaturan', 'Periksa kembali Pengaturan.');
  const resolve = (): Settings => resolveSettings({ user: userSettings.content, ...options.overrides });
  let settings = resolve();

  const store = new AccountStore(options.jsonFile('accounts'), options.secrets);
  const work = openStore(path.join(dataDir, 'work.db'), clock(), openWorkDatabase, () =>
    warnDamaged('draf', 'Draf dan antrean kirim tidak terbawa. Periksa pesanan Anda sebelum mengirim ulang.'),
  );
  const cache = openStore(path.join(dataDir, 'cache.db'), clock(), openCacheDatabase, () =>
    warnDamaged('salinan data', 'Data akan diambil lagi dari server.'),
  );

  const servers = new Servers(
    settings,
    () => options.practice.address(),
    () => {
      const { practiceIds } = servers;
      if (practiceIds.join() === settings.practiceServers.join()) publish();
      else core.saveSettings({ practiceServers: practiceIds });
    },
  );
  const timeouts = options.timeouts ?? DEFAULT_TIMEOUTS;
  const accounts = await Accounts.open({ servers, store, timeouts, onChange: publish, onError });
  if (store.wasDamaged) warnDamaged('akun', 'Silakan masuk kembali.');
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

  const archiveFolder = (): string => settings.archiveFolder ?? options.defaultArchiveFolder;
  const serverOf = ({ serverId }: Caller): ServerView => servers.get(serverId).view;
  const papers: PaperServices = {
    archive: new Archive({ root: archiveFolder, serverOf, clock }),
    documents: new Documents(path.join(dataDir, 'lent')),
    fileCache: new FileCache(cache, clock, isCurrent, onCacheError),
    runJob: options.runJob,
    isPractice: (caller) => serverOf(caller).practice,
    now: (caller) => new Date(clock().getTime() + serverOf(caller).clockOffsetMs),
  };
  await papers.documents.dropLent();
  let archiveProblem: string | null = null;
  const watcher = new ArchiveWatcher({
    accounts,
    archive: papers.archive,
    onOutcome(accountId, problem) {
      if (problem === null) emit({ type: 'stale', accountId, background: true, areas: ['archive'] });
      if (problem === archiveProblem) return;
      archiveProblem = problem;
      publish();
    },
    onError,
  });

  const operations = new Operations({
    accounts,
    servers,
    reads: new SavedReads(answers, clock, isCurrent),
    writePath: new WritePath(journal, files, (progress) => emit({ type: 'upload', ...progress })),
    outbox: queued,
    async onStale(accountId, areas, input) {
      // A school and its shop may both be on this PC, and each one's move changes what the other sees.
      const { serverId } = accounts.views.find(({ id }) => id === accountId) ?? {};
      for (const other of accounts.views)
        if (other.serverId === serverId && other.id !== accountId)
          await answers.markOutdated(other.id, NEWS_AREAS);
      await answers.markOutdated(accountId, areas);
      emit({ type: 'stale', accountId, areas });
      if (areas.includes('orders'))
        watcher.notice(
          accountId,
          isRecord(input) && typeof input.orderId === 'string' ? input.orderId : null,
        );
    },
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
  const background = new Background({ accounts, servers, operations, outbox, papers, onError });

  const poller = new NotificationPoller({
    accounts,
    database: work,
    show: options.showAlert,
    onChange(accountId, hasNews) {
      emit({ type: 'stale', accountId, background: true, areas: hasNews ? NEWS_AREAS : ['notifications'] });
      if (!hasNews) return;
      void answers.markOutdated(accountId, NEWS_AREAS);
      watcher.notice(accountId);
      background.notice(accountId);
    },
    isPaused: () => !settings.keepInTray && options.isWindowHidden?.() === true,
    onError,
  });
  const savedServersBut = (serverId: string): AppSettings['servers'] =>
    settings.servers.filter(
      ({ backendUrl }) => serverIdOf(normaliseServerUrl(backendUrl) ?? '') !== serverId,
    );
  let pendingLink: { id: string; serverId: string; link: LoginLink } | null = null;

  const core: Core = {
    accounts,
    servers,
    files,
    outbox,
    background,
    poller,
    timeouts,
    drafts: new Drafts(work, clock),
    papers,
    watcher,
    spj: new SpjFiles(papers),
    productImports: new ProductImports({ files, write: (...call) => core.operations.write(...call) }),
    runJob: options.runJob,
    tasks: new Tasks((taskId, progress) => emit({ type: 'task', taskId, progress })),
    operations,
    state: () => ({
      version: options.version,
      servers: servers.views,
      accounts: accounts.views,
      activeId: accounts.active.id,
      activeServerId: accounts.active.serverId,
      welcomeRead: settings.welcomeRead,
      ...preferences.parse(settings),
      printer: settings.printer,
      archiveFolder: archiveFolder(),
      archiveProblem,
      credentialProtection: options.secrets.protection,
      pendingLink: pendingLink && {
        id: pendingLink.id,
        serverName: servers.views.find(({ id }) => id === pendingLink?.serverId)?.name ?? '',
      },
      warnings,
    }),
    start() {
      poller.start();
      background.start();
      for (const { id } of accounts.views) watcher.notice(id);
    },
    async useArchiveFolder(folder) {
      await checkWritable(folder);
      archiveProblem = null;
      core.saveSettings({ archiveFolder: folder });
      for (const { id } of accounts.views) watcher.notice(id);
    },
    staysInTray: () => settings.keepInTray && accounts.views.length > 0,
    saveSettings(changes) {
      userSettings.update(changes);
      settings = resolve();
      servers.configure(settings);
      accounts.followServers();
      publish();
    },
    saveServer(server) {
      const others = savedServersBut(serverIdOf(server.backendUrl));
      const index = settings.servers.findIndex((saved) => !others.includes(saved));
      core.saveSettings({ servers: others.toSpliced(index === -1 ? others.length : index, 0, server) });
    },
    async removeServer(serverId) {
      if (!servers.get(serverId).view.removable) return;
      for (const { id } of accounts.onServer(serverId)) await core.signOut(id);
      core.saveSettings({ servers: savedServersBut(serverId) });
    },
    async unsentWork(accountId) {
      const matters = (name: string): boolean => {
        const operation = operationsByName.get(name);
        return operation?.kind === 'write' && !operation.repeatable;
      };
      return {
        queued: (await queued.of(accountId)).length,
        drafts: await core.drafts.countForms(accountId),
        unknownWrites: (await journal.unknownOperations(accountId)).filter(matters).length,
      };
    },
    async signIn(serverId, method) {
      await accounts.signIn(serverId, method);
      watcher.notice(accounts.active.id);
      void poller.pollNow();
    },
    async switchTo(accountId) {
      await accounts.switchTo(accountId);
      void poller.pollNow();
    },
    async signOut(accountId) {
      await accounts.signOut(accountId);
      await eraseCache(cache, { accountId }).catch(onCacheError);
    },
    offerLink(link) {
      // A link does not say which server it is for. It was asked for on the one that is on screen.
      const serverId = servers.views[0]?.removable === false ? servers.preferredId : accounts.active.serverId;
      pendingLink = { id: randomUUID(), serverId, link };
      publish();
    },
    async answerLink(linkId, accept) {
      if (pendingLink?.id !== linkId) return;
      const { serverId, link } = pendingLink;
      pendingLink = null;
      publish();
      if (accept) await core.signIn(serverId, link);
    },
    async resetPractice() {
      await papers.archive.setPracticeAside();
      for (const { id, serverId } of accounts.views) {
        if (serverId === PRACTICE_SERVER_ID) await accounts.forget(id);
      }
      await options.practice.reset();
      await eraseServerWork(work, PRACTICE_SERVER_ID);
      await eraseCache(cache, { serverId: PRACTICE_SERVER_ID });
    },
    async close() {
      isClosed = true;
      poller.stop();
      background.stop();
      outbox.stop();
      watcher.stop();
      core.tasks.cancelAll();
      await store.flush();
      await Promise.all([work.destroy(), cache.destroy()]);
    },
  };
  if (setDamagedPracticeAside(dataDir, clock())) {
    warnDamaged('Mode Latihan', 'Latihan dimulai lagi dari awal.');
    // The new marketplace uses the same ids for other orders.
    await core.resetPractice().catch(onError);
  }
  return core;
}
