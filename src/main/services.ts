// Hands the core its Electron parts. Loaded after the window opens, since it brings the heavy libraries.
import os from 'node:os';
import { app, powerMonitor, type WebContents } from 'electron';
import type { BridgeEvent } from '@/shared/bridge/events';
import type { PracticeMarketplace } from './accounts/servers';
import { FirstScreenKeeper } from './background/first-screen-keeper';
import { createCore, type Core } from './core';
import type { Image } from './data/reads/file-cache';
import { handlersFor } from './handlers';
import { createDispatch } from './ipc/dispatch';
import type { Dispatch } from './ipc/gate';
import { proxyResolver, shareNetworkWithWindows } from './platform/chromium-network';
import { cacheFolder, defaultArchiveFolder, documentsFolder } from './platform/folders';
import { utilityJobRunner } from './platform/job-runner';
import { jsonFiles } from './platform/json-file';
import { logError } from './platform/log';
import type { MainWindow } from './platform/main-window';
import { nativeAlerts } from './platform/native-alerts';
import { applyTheme, renewStartAtLogin, setStartAtLogin } from './platform/preferences';
import { createSecretBox } from './platform/secret-box';
import { forgetSite } from './platform/site-window';
import type { AlertTarget } from './platform/toast-xml';
import { parsePolicy } from './settings/policy/policy';
import { readMachinePolicy } from './settings/policy/sources';
import type { FirstScreenFile } from './storage/first-screen-file';

/** Polling and the outbox wait this long, since they would take main's time from the first screen. */
const FIRST_SCREEN_MS = 1000;

export interface ServicesOptions {
  argumentSettings: Record<string, unknown>;
  practice: PracticeMarketplace;
  jobEntry: string;
  firstScreen: FirstScreenFile;
  emit: (event: BridgeEvent) => void;
  window: MainWindow;
  showUnread: (count: number) => void;
}

export interface Services {
  core: Core;
  close: () => Promise<void>;
  dispatch: Dispatch;
  findImage: (query: URLSearchParams) => Promise<Image | null>;
}

export async function startServices({
  argumentSettings,
  practice,
  jobEntry,
  firstScreen,
  emit,
  window,
  showUnread,
}: ServicesOptions): Promise<Services> {
  const dataDir = app.getPath('userData');
  const rawPolicy = await readMachinePolicy(process.env.SIPLAH_POLICY_FILE);
  const policy =
    rawPolicy &&
    parsePolicy(rawPolicy, {
      documents: documentsFolder(),
      home: os.homedir(),
      user: os.userInfo().username,
    });

  async function openAlert({ accountId, path }: AlertTarget): Promise<void> {
    const isSignedIn = core.accounts.views.some(({ id }) => id === accountId);
    if (isSignedIn) {
      await core.switchTo(accountId);
      emit({ type: 'navigate', path });
    }
    window.show(isSignedIn ? path : '/');
  }

  let keeper: FirstScreenKeeper | null = null;
  const core = await createCore({
    version: app.getVersion(),
    dataDir,
    cacheDir: cacheFolder(),
    jsonFile: jsonFiles(dataDir),
    argumentSettings,
    policy,
    resolveProxy: await proxyResolver(policy?.proxy ?? null),
    secrets: await createSecretBox(),
    practice,
    defaultArchiveFolder: defaultArchiveFolder(),
    runJob: utilityJobRunner(jobEntry),
    clock: () => new Date(),
    emit(event) {
      emit(event);
      keeper?.notice(event.type === 'state' ? event.state : undefined);
    },
    isWindowHidden: () => window.isHidden,
    showAlert: (alert) => showAlert(alert),
    showUnread,
    forgetSite,
    onError: logError,
  });
  keeper = new FirstScreenKeeper(firstScreen, core);
  // Only now, since the click that started the app is reported at once.
  const showAlert = nativeAlerts((target) => void openAlert(target).catch(logError));
  applyTheme(core.state());
  if (policy?.keys.includes('startAtLogin')) setStartAtLogin(core.state().startAtLogin).catch(logError);
  else if (core.state().startAtLogin) renewStartAtLogin().catch(logError);
  shareNetworkWithWindows(core.network, core.proxyLogins);
  const starting = setTimeout(() => core.start(), FIRST_SCREEN_MS);
  app.once('will-quit', () => clearTimeout(starting));
  powerMonitor.on('resume', () => void core.poller.pollNow());

  const page = (): WebContents => {
    if (!window.page) throw new Error('The window has closed.');
    return window.page;
  };

  return {
    core,
    close: () => keeper.close().then(core.close),
    dispatch: createDispatch(handlersFor(core, page)),
    findImage(query) {
      const caller = core.accounts.get(query.get('account') ?? '');
      const handle = query.get('handle');
      return handle
        ? core.files.content(caller.id, handle)
        : core.papers.fileCache.image(caller, query.get('resource') ?? '');
    },
  };
}
