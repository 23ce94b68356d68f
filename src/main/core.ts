// Everything main does that needs no Electron, put together. Tests and scripts can run it as it is.
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { BridgeEvent, SignInMethod, UnsentWork } from '@/shared/bridge/contract';
import { preferences } from '@/shared/bridge/preferences';
import type { ServerSettings } from '@/shared/bridge/server-settings';
import type { AbsentAccount, AppState } from '@/shared/bridge/state';
import type { Clock } from '@/shared/domain/dates';
import type { Role } from '@/shared/domain/orders/order-actions';
import { openAccountWork, type AccountWork } from './account-work';
import { AccountStore, type SecretBox } from './accounts/account-store';
import { Accounts } from './accounts/accounts';
import { ServerClocks } from './accounts/server-clocks';
import { PRACTICE_SERVER_ID, Servers } from './accounts/servers';
import { Network } from './backend/network';
import { ProxyLogins } from './backend/proxy-logins';
import type { ServerAddress } from './backend/server';
import { DEFAULT_TIMEOUTS, type Timeouts } from './backend/transport';
import type { Alert } from './background/notifications/notification-poller';
import { refuseNewerStores, setDamagedPracticeAside } from './check-stores';
import { Drafts } from './data/writes/drafts';
import { ArchiveRoot } from './papers/archive/archive-root';
import { SpjFiles } from './papers/spj-files';
import type { LoginLink } from './settings/arguments';
import type { Policy } from './settings/policy/policy';
import { type AppSettings } from './settings/settings';
import { SettingsStore } from './settings/settings-store';
import type { SiteWindows } from './site/operator-site';
import { ProductImports } from './spreadsheets/product-import/product-import';
import { accountsInCache, eraseCache, openCacheDatabase } from './storage/cache-database';
import { checkWritable } from './storage/disk';
import { openStore } from './storage/open-store';
import { type JsonFiles } from './storage/stored-file';
import { eraseServerWork, openWorkDatabase } from './storage/work-database';
import type { JobRunner } from './tasks/jobs';
import { Tasks } from './tasks/tasks';

export interface PracticeMarketplace {
  /** Starts it when it is not running. */
  address(): Promise<ServerAddress>;
  /** Deletes its data. The next call finds it freshly seeded. */
  reset(): Promise<void>;
}

export interface CoreOptions {
  version: string;
  dataDir: string;
  jsonFile: JsonFiles;
  argumentSettings: Record<string, unknown>;
  policy?: Policy | null;
  /** Answers as a PAC script does. Without it, every connection is direct. */
  resolveProxy?: (url: string) => Promise<string>;
  secrets: SecretBox;
  practice: PracticeMarketplace;
  defaultArchiveFolder: string;
  runJob: JobRunner;
  clock: Clock;
  timeouts?: Timeouts;
  emit: (event: BridgeEvent) => void;
  isWindowHidden?: () => boolean;
  showAlert: (alert: Alert) => void;
  /** Told of how much waits, over all signed-in accounts. */
  showUnread?: (count: number) => void;
  /** Closes an account's window on the operator's site, and erases its session. */
  forgetSite?: (accountId: string) => Promise<void>;
  onError: (error: unknown) => void;
}

export interface Core extends AccountWork {
  settings: SettingsStore;
  accounts: Accounts;
  servers: Servers;
  drafts: Drafts;
  spj: SpjFiles;
  productImports: ProductImports;
  tasks: Tasks;
  network: Network;
  proxyLogins: ProxyLogins;
  runJob: JobRunner;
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
  /** For a user whose archive is gone for good. It works under a policy's lock too. */
  startArchiveAnew(): Promise<void>;
  /** Whether closing the window leaves the app running, to go on notifying. */
  staysInTray(): boolean;
  signIn(serverId: string, method: SignInMethod): Promise<void>;
  /** Resolves with whether the user signed in before closing the window. */
  signInOnSite(serverId: string, role: Role, windows: SiteWindows): Promise<boolean>;
  switchTo(accountId: string): Promise<void>;
  signOut(accountId: string): Promise<void>;
  /** Those whose sign-in ended without them, as by a 401, so that nothing of theirs was erased. */
  absentAccounts(): Promise<AbsentAccount[]>;
  eraseAbsent(accountId: string): Promise<void>;
  /** Any web page can open a link, so it signs no one in until the user agrees. */
  offerLink(link: LoginLink): void;
  answerLink(linkId: string, accept: boolean): Promise<void>;
  resetPractice(): Promise<void>;
  close(): Promise<void>;
}

export async function createCore(options: CoreOptions): Promise<Core> {
  const { dataDir, clock, emit, onError, argumentSettings, policy = null } = options;
  refuseNewerStores(dataDir, options.jsonFile);
  const settings = new SettingsStore(options.jsonFile('settings'), argumentSettings, policy);
  const { warnings } = settings;
  const warnDamaged = (what: string, consequence: string): void => {
    warnings.push(`Berkas ${what} rusak, jadi disisihkan dan diganti dengan yang baru. ${consequence}`);
  };
  const publish = (): void => emit({ type: 'state', state: core.state() });

  if (settings.wasDamaged) warnDamaged('pengaturan', 'Periksa kembali Pengaturan.');

  const proxyLogins = new ProxyLogins(options.jsonFile('proxy'), options.secrets, publish);
  const network = new Network({
    timeouts: options.timeouts ?? DEFAULT_TIMEOUTS,
    resolveProxy: options.resolveProxy ?? (() => Promise.resolve('DIRECT')),
    extraCertificates: policy?.certificates ?? [],
    logins: proxyLogins,
  });

  const store = new AccountStore(options.jsonFile('accounts'), options.secrets);
  const work = openStore(path.join(dataDir, 'work.db'), clock(), openWorkDatabase, () =>
    warnDamaged('draf', 'Draf dan antrean kirim tidak terbawa. Periksa pesanan Anda sebelum mengirim ulang.'),
  );
  const cache = openStore(path.join(dataDir, 'cache.db'), clock(), openCacheDatabase, () =>
    warnDamaged('salinan data', 'Data akan diambil lagi dari server.'),
  );

  const servers = new Servers(
    settings.current,
    network,
    new ServerClocks(options.jsonFile('clocks'), clock),
    () => options.practice.address(),
    () => {
      const { practiceIds } = servers;
      // Those out of sight, as under a policy's lock, are kept.
      const all = [...settings.current.practiceServers.filter((id) => !servers.has(id)), ...practiceIds];
      if (all.join() === settings.current.practiceServers.join()) publish();
      else core.saveSettings({ practiceServers: all });
    },
  );
  const accounts = await Accounts.open({
    servers,
    store,
    onChange() {
      publish();
      core.poller.reportUnread();
    },
    onForget: async (accountId) => options.forgetSite?.(accountId).catch(onError),
    onError,
  });
  if (store.wasDamaged) warnDamaged('akun', 'Silakan masuk kembali.');
  const sealed = [
    ...(store.locked.length > 0 ? [`data masuk ${store.locked.length} akun`] : []),
    ...((await proxyLogins.hasLocked()) ? ['sandi proxy'] : []),
  ];
  if (sealed.length > 0)
    warnings.push(
      `Penyimpan sandi (keyring) komputer ini tidak terbuka, jadi ${sealed.join(' dan ')} belum dapat dipakai. Semuanya tetap tersimpan. Buka kuncinya lalu jalankan ulang aplikasi, atau masuk kembali.`,
    );

  let archiveProblem: string | null = null;
  // Earlier releases kept no note of the archive, but a school that is signed in has filed in the folder it chose.
  const inherited =
    settings.isArchiveChosen &&
    Object.keys(settings.current.knownArchives).length === 0 &&
    accounts.views.some(({ role }) => role === 'buyer')
      ? settings.current.archiveFolder
      : null;
  const archiveRoot: ArchiveRoot = new ArchiveRoot({
    folder: () => settings.current.archiveFolder ?? options.defaultArchiveFolder,
    recall: (folder) => settings.current.knownArchives[folder] ?? (folder === inherited ? '' : undefined),
    remember(folder, identity) {
      try {
        settings.save({ knownArchives: { ...settings.current.knownArchives, [folder]: identity } });
      } catch (error) {
        // A full disk must not keep the archive from being read.
        onError(error);
      }
    },
    onReachChange() {
      archiveProblem = null;
      publish();
      if (archiveRoot.problem === null) fileForAll();
    },
  });
  const { parts, upkeep } = await openAccountWork({
    ...options,
    clock: servers.clock,
    accounts,
    servers,
    work,
    cache,
    archiveRoot,
    isPollingPaused: () => !settings.current.keepInTray && options.isWindowHidden?.() === true,
    onArchiveProblem(problem) {
      if (problem === archiveProblem) return;
      archiveProblem = problem;
      publish();
    },
  });
  const { files, papers, poller, background, watcher } = parts;

  const fileForAll = (): void => {
    for (const { id } of accounts.views) watcher.notice(id);
  };
  const catchUp = (): void => {
    watcher.notice(accounts.active.id);
    void poller.pollNow();
  };
  /** An account is gone a moment before its copies, and must not be listed as having left them. */
  let erasing: Promise<unknown> = Promise.resolve();
  const whileErasing = (erase: () => Promise<void>): Promise<void> => {
    const done = erase();
    erasing = Promise.allSettled([erasing, done]);
    return done;
  };
  let pendingLink: { id: string; serverId: string; link: LoginLink } | null = null;

  const core: Core = {
    ...parts,
    settings,
    accounts,
    servers,
    network,
    proxyLogins,
    drafts: new Drafts(work, clock),
    spj: new SpjFiles(papers, parts.orderLists),
    productImports: new ProductImports({ files, write: (...call) => core.operations.write(...call) }),
    runJob: options.runJob,
    tasks: new Tasks((taskId, progress) => emit({ type: 'task', taskId, progress })),
    state: () => ({
      version: options.version,
      servers: servers.views,
      accounts: accounts.views,
      activeId: accounts.active.id,
      activeServerId: accounts.active.serverId,
      welcomeRead: settings.current.welcomeRead,
      ...preferences.parse(settings.current),
      printer: settings.current.printer,
      archiveFolder: archiveRoot.folder,
      archiveProblem: archiveRoot.problem ?? archiveProblem,
      isArchiveOutOfReach: archiveRoot.problem !== null,
      credentialProtection: options.secrets.protection,
      pendingLink: pendingLink && {
        id: pendingLink.id,
        serverName: servers.views.find(({ id }) => id === pendingLink?.serverId)?.name ?? '',
      },
      policy: policy && { managedBy: policy.managedBy, keys: policy.keys, lockServers: policy.lockServers },
      proxyChallenge: proxyLogins.challenge,
      warnings,
    }),
    start() {
      poller.start();
      background.start();
      fileForAll();
    },
    async useArchiveFolder(folder) {
      settings.refuseLocked({ archiveFolder: folder });
      await checkWritable(folder);
      await archiveRoot.adopt(folder);
      archiveProblem = null;
      core.saveSettings({ archiveFolder: folder });
      fileForAll();
    },
    async startArchiveAnew() {
      await checkWritable(archiveRoot.folder);
      papers.archive.forget();
      await archiveRoot.adopt(archiveRoot.folder);
    },
    staysInTray: () => settings.current.keepInTray && accounts.views.length > 0,
    saveSettings(changes) {
      settings.save(changes);
      servers.configure(settings.current);
      accounts.followServers();
      publish();
    },
    saveServer: (server) => core.saveSettings({ servers: settings.serversWith(server.backendUrl, server) }),
    async removeServer(serverId) {
      const { view } = servers.get(serverId);
      if (!view.removable) return;
      for (const { id } of accounts.onServer(serverId)) await core.signOut(id);
      for (const absent of await core.absentAccounts())
        if (absent.serverId === serverId) await core.eraseAbsent(absent.id);
      core.saveSettings({ servers: settings.serversWith(view.settings.backendUrl, null) });
    },
    unsentWork: async (accountId) => ({
      ...(await upkeep.countUnsent(accountId)),
      drafts: await core.drafts.countForms(accountId),
    }),
    async signIn(serverId, method) {
      await accounts.signIn(serverId, method);
      catchUp();
    },
    async signInOnSite(serverId, role, windows) {
      const isIn = await core.site.signIn(serverId, role, windows);
      if (isIn) catchUp();
      return isIn;
    },
    async switchTo(accountId) {
      await accounts.switchTo(accountId);
      void poller.pollNow();
    },
    signOut: (accountId) =>
      whileErasing(async () => {
        await accounts.signOut(accountId);
        await upkeep.eraseCopies(accountId);
      }),
    async absentAccounts() {
      await erasing;
      return store.absent(await accountsInCache(cache));
    },
    async eraseAbsent(accountId) {
      if (!(await core.absentAccounts()).some(({ id }) => id === accountId)) return;
      await upkeep.eraseCopies(accountId);
      await store.remove(accountId);
      await options.forgetSite?.(accountId).catch(onError);
    },
    offerLink(link) {
      // A link does not say which server it is for. It was asked for on the one that is on screen.
      const serverId = settings.current.pinned ? servers.preferredId : accounts.active.serverId;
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
    resetPractice: () =>
      whileErasing(async () => {
        await papers.archive.setPracticeAside();
        for (const { id, serverId } of accounts.views) {
          if (serverId === PRACTICE_SERVER_ID) await accounts.forget(id);
        }
        await options.practice.reset();
        await eraseServerWork(work, PRACTICE_SERVER_ID);
        await eraseCache(cache, { serverId: PRACTICE_SERVER_ID });
      }),
    async close() {
      upkeep.stop();
      core.tasks.cancelAll();
      network.close();
      await store.flush();
      await Promise.all([work.destroy(), cache.destroy()]);
    },
  };
  if (settings.current.allowPractice && setDamagedPracticeAside(dataDir, clock())) {
    warnDamaged('Mode Latihan', 'Latihan dimulai lagi dari awal.');
    // The new marketplace uses the same ids for other orders.
    await core.resetPractice().catch(onError);
  }
  return core;
}
