// Hands the core its Electron parts. Loaded after the window opens, since it brings the heavy libraries.
import os from 'node:os';
import { app, powerMonitor } from 'electron';
import type { BridgeEvent } from '@/shared/bridge/contract';
import { createCore, type Core, type PracticeMarketplace } from '../core';
import type { Dispatch } from '../ipc/gate';
import { createDispatch } from '../ipc/handlers';
import type { Alert } from '../notifications/notification-poller';
import type { Image } from '../offline/file-cache';
import { parsePolicy } from '../policy/policy';
import { readMachinePolicy } from '../policy/sources';
import { proxyResolver, shareNetworkWithWindows } from './chromium-network';
import { utilityJobRunner } from './job-runner';
import { jsonFile } from './json-file';
import { logError } from './log';
import type { MainWindow } from './main-window';
import { showNativeAlert } from './native-alerts';
import { applyTheme, setStartAtLogin } from './preferences';
import { createSecretBox } from './secret-box';
import { forgetSite } from './site-window';

/** Polling and the outbox wait this long, since they would take main's time from the first screen. */
const FIRST_SCREEN_MS = 1000;

export interface ServicesOptions {
  argumentSettings: Record<string, unknown>;
  practice: PracticeMarketplace;
  jobEntry: string;
  defaultArchiveFolder: string;
  emit: (event: BridgeEvent) => void;
  window: MainWindow;
  showUnread: (count: number) => void;
}

export interface Services {
  core: Core;
  dispatch: Dispatch;
  findImage: (query: URLSearchParams) => Promise<Image | null>;
}

export async function startServices({
  argumentSettings,
  practice,
  jobEntry,
  defaultArchiveFolder,
  emit,
  window,
  showUnread,
}: ServicesOptions): Promise<Services> {
  const dataDir = app.getPath('userData');
  const rawPolicy = await readMachinePolicy(process.env.SIPLAH_POLICY_FILE);
  const policy =
    rawPolicy &&
    parsePolicy(rawPolicy, {
      documents: app.getPath('documents'),
      home: os.homedir(),
      user: os.userInfo().username,
    });

  async function openAlert({ accountId, path }: Alert): Promise<void> {
    const isSignedIn = core.accounts.views.some(({ id }) => id === accountId);
    if (isSignedIn) {
      await core.switchTo(accountId);
      emit({ type: 'navigate', path });
    }
    window.show(isSignedIn ? path : '/');
  }

  const core = await createCore({
    version: app.getVersion(),
    dataDir,
    jsonFile: (name) => jsonFile(dataDir, name),
    argumentSettings,
    policy,
    resolveProxy: await proxyResolver(policy?.proxy ?? null),
    secrets: await createSecretBox(),
    practice,
    defaultArchiveFolder,
    runJob: utilityJobRunner(jobEntry),
    clock: () => new Date(),
    emit,
    isWindowHidden: () => window.isHidden,
    showAlert: (alert) => showNativeAlert(alert, () => void openAlert(alert).catch(logError)),
    showUnread,
    forgetSite,
    onError: logError,
  });
  applyTheme(core.state());
  if (policy?.keys.includes('startAtLogin')) setStartAtLogin(core.state().startAtLogin).catch(logError);
  shareNetworkWithWindows(core);
  const starting = setTimeout(() => core.start(), FIRST_SCREEN_MS);
  app.once('will-quit', () => clearTimeout(starting));
  powerMonitor.on('resume', () => void core.poller.pollNow());

  return {
    core,
    dispatch: createDispatch(core, () => {
      if (!window.page) throw new Error('The window has closed.');
      return window.page;
    }),
    findImage(query) {
      const caller = core.accounts.get(query.get('account') ?? '');
      const handle = query.get('handle');
      return handle
        ? core.files.content(caller.id, handle)
        : core.papers.fileCache.image(caller, query.get('resource') ?? '');
    },
  };
}
