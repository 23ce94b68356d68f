// Joins everything in main that needs no Electron. Tests and scripts can run it as it is.
import path from 'node:path';
import { AREAS } from '@/shared/api/registry';
import { preferences } from '@/shared/bridge/preferences';
import type { ServerSettings } from '@/shared/bridge/server-settings';
import type { AppState } from '@/shared/bridge/state';
import type { Clock } from '@/shared/domain/dates';
import { AccountStore } from './accounts/account-store';
import { Accounts } from './accounts/accounts';
import { loginLinks, type LoginLinks } from './accounts/login-links';
import { ServerClocks } from './accounts/server-clocks';
import { Servers, type PracticeMarketplace } from './accounts/servers';
import { Network } from './backend/network';
import { ProxyLogins } from './backend/proxy-logins';
import { DEFAULT_TIMEOUTS, type Timeouts } from './backend/transport';
import { ReleaseWatcher } from './background/release-watcher';
import { createRoutines, type RoutineHooks, type Routines } from './background/routines';
import { Audit } from './books/audit';
import { Books } from './books/books';
import { openData, type Data } from './data/data';
import {
  checkStores,
  damageWarnings,
  keyringWarnings,
  setDamagedPracticeAside,
} from './diagnosis/check-stores';
import { ArchiveRoot } from './papers/archive/archive-root';
import { openPapers, type Papers } from './papers/papers';
import { policyCertificates } from './settings/policy/certificates';
import type { Policy } from './settings/policy/policy';
import { SettingsStore } from './settings/settings-store';
import { Downloads } from './site/downloads';
import { OperatorSite } from './site/operator-site';
import { ProductImports } from './spreadsheets/product-import/product-import';
import { openCacheDatabase } from './storage/cache-database';
import { carryCacheOver } from './storage/cache-folder';
import { openStore } from './storage/open-store';
import type { SecretBox } from './storage/secret-box';
import type { JsonFiles } from './storage/stored-file';
import { openWorkDatabase } from './storage/work-database';
import type { JobTransport } from './tasks/jobs';
import { Tasks } from './tasks/tasks';

export interface CoreOptions extends RoutineHooks {
  version: string;
  dataDir: string;
  /** For what can be fetched again. It is the data folder unless given. */
  cacheDir?: string;
  jsonFile: JsonFiles;
  argumentSettings: Record<string, unknown>;
  policy?: Policy | null;
  /** Answers as a PAC script does. Without it, every connection is direct. */
  resolveProxy?: (url: string) => Promise<string>;
  secrets: SecretBox;
  practice: PracticeMarketplace;
  defaultArchiveFolder: string;
  runJob: JobTransport;
  clock: Clock;
  timeouts?: Timeouts;
  forgetSite?: (accountId: string) => Promise<void>;
}

export interface Core extends Data, Papers, Routines, LoginLinks {
  settings: SettingsStore;
  network: Network;
  proxyLogins: ProxyLogins;
  servers: Servers;
  accounts: Accounts;
  books: Books;
  audit: Audit;
  site: OperatorSite;
  productImports: ProductImports;
  tasks: Tasks;
  runJob: JobTransport;
  state: () => AppState;
  saveSettings: SettingsStore['save'];
  saveServer: (settings: ServerSettings) => void;
  signIn: Accounts['signIn'];
  switchTo: Accounts['switchTo'];
  /** Begins the work that goes on in the background. */
  start: () => void;
  close: () => Promise<void>;
}

export async function createCore(options: CoreOptions): Promise<Core> {
  const { dataDir, cacheDir = dataDir, jsonFile, secrets, clock, emit, onError, policy = null } = options;
  const closing = new AbortController();
  const lentFolder = path.join(cacheDir, 'lent');
  const publish = (): void => emit({ type: 'state', state: core.state() });
  const forgetSite = async (accountId: string): Promise<void> =>
    options.forgetSite?.(accountId).catch(onError);

  const trusted = await policyCertificates(policy);
  await checkStores({ dataDir, cacheDir, jsonFile });
  // Copies that could not be carried over are fetched again.
  await carryCacheOver(dataDir, cacheDir).catch(onError);
  const settings = new SettingsStore(jsonFile('settings'), options.argumentSettings, policy);
  const proxyLogins = new ProxyLogins(jsonFile('proxy'), secrets, publish);
  const accountStore = new AccountStore(jsonFile('accounts'), secrets);
  const work = openStore(path.join(dataDir, 'work.db'), clock(), openWorkDatabase);
  const cache = openStore(path.join(cacheDir, 'cache.db'), clock(), openCacheDatabase);
  const practice = {
    wasDamaged: settings.current.allowPractice && setDamagedPracticeAside(dataDir, clock()),
  };

  const network = new Network({
    timeouts: options.timeouts ?? DEFAULT_TIMEOUTS,
    resolveProxy: options.resolveProxy ?? (() => Promise.resolve('DIRECT')),
    extraCertificates: trusted.certificates,
    logins: proxyLogins,
  });
  const clocks = new ServerClocks(jsonFile('clocks'), clock);
  const servers = new Servers(settings, network, clocks, options.practice, publish);
  const accounts = await Accounts.open({
    servers,
    store: accountStore,
    onChange() {
      publish();
      core.poller.reportUnread();
    },
    onSignIn(accountId) {
      core.watcher.notice(accountId);
      void core.poller.pollNow();
    },
    onForget: forgetSite,
    onError,
  });
  settings.onChange = () => {
    servers.followSettings();
    accounts.followServers();
    publish();
  };
  const base = { ...options, settings, servers, accounts, work: work.database, cache: cache.database };

  const data = await openData({
    ...base,
    accountStore,
    forgetSite,
    closed: closing.signal,
    beforePracticeReset: () => core.papers.archive.setPracticeAside(),
    onOrderMove: (accountId, orderId) => core.watcher.notice(accountId, orderId),
    onAddress: (accountId, address) => core.site.expectCheckoutAt(accountId, address),
    onUnread: (accountId, count) => core.poller.setUnread(accountId, count),
  });
  const archiveRoot = new ArchiveRoot({
    ...base,
    hasSchoolSignedIn: accounts.views.some(({ role }) => role === 'buyer'),
    onChange(isNewlyUsable) {
      publish();
      if (isNewlyUsable) core.watcher.noticeAll();
    },
  });
  const papers = await openPapers({
    ...base,
    ...data,
    archiveRoot,
    lentFolder,
    explained: (...asked) => core.audit.explained(...asked),
  });
  const warnings = [
    ...settings.warnings,
    ...trusted.warnings,
    ...damageWarnings({ settings, work, cache, accounts: accountStore, practice }),
    ...keyringWarnings(accountStore.locked.length, await proxyLogins.hasLocked()),
  ];

  const releases = new ReleaseWatcher(policy?.updateUrl ?? null, options.version, network, publish);
  const books = new Books(papers, options.runJob);
  const core: Core = {
    ...data,
    ...papers,
    ...createRoutines({ ...base, ...data, ...papers }),
    ...loginLinks(accounts, servers, settings, publish),
    settings,
    network,
    proxyLogins,
    servers,
    accounts,
    books,
    audit: new Audit(papers, books),
    site: new OperatorSite({
      ...base,
      downloads: new Downloads(lentFolder),
      onVisited: (accountId) => data.markStale(accountId, AREAS),
    }),
    productImports: new ProductImports({
      files: data.files,
      write: (...call) => data.operations.write(...call),
    }),
    tasks: new Tasks((taskId, progress) => emit({ type: 'task', taskId, progress })),
    runJob: options.runJob,
    state: () => ({
      version: options.version,
      newRelease: releases.newer,
      servers: servers.views,
      accounts: accounts.views,
      activeId: accounts.active.id,
      activeServerId: accounts.active.serverId,
      welcomeRead: settings.current.welcomeRead,
      ...preferences.parse(settings.current),
      printer: settings.current.printer,
      ...archiveRoot.view,
      credentialProtection: secrets.protection,
      pendingLink: core.pendingLink(),
      policy: policy && { managedBy: policy.managedBy, keys: policy.keys, lockServers: policy.lockServers },
      proxyChallenge: proxyLogins.challenge,
      warnings,
    }),
    saveSettings: (changes) => settings.save(changes),
    saveServer: (server) => settings.setServer(server.backendUrl, server),
    signIn: (serverId, method) => accounts.signIn(serverId, method),
    switchTo: (accountId) => accounts.switchTo(accountId).then(() => void core.poller.pollNow()),
    start() {
      core.poller.start();
      core.background.start();
      core.watcher.noticeAll();
      releases.start();
    },
    async close() {
      closing.abort();
      for (const part of [core.poller, core.background, core.outbox, core.watcher, releases]) part.stop();
      core.tasks.cancelAll();
      network.close();
      await accountStore.flush();
      await Promise.all([work.database.destroy(), cache.database.destroy()]);
    },
  };
  // The new marketplace uses the same ids for other orders.
  if (practice.wasDamaged) await core.resetPractice().catch(onError);
  return core;
}
