import { readFileSync } from 'node:fs';
import path from 'node:path';
import { app, dialog, session } from 'electron';
import { APP_ID, APP_ORIGIN } from '@/shared/bridge/app-origin';
import type { BridgeEvent } from '@/shared/bridge/events';
import { PRACTICE_DATA_FOLDER } from '@/shared/practice';
// Smaller than the installers' icon, which would hold up the window's opening.
import icon from '../../resources/window-icon.png?asset';
import { openGate, sendEvent } from './ipc/gate';
import { registerAppScheme, serveApp } from './platform/app-protocol';
import { installRightClickMenu } from './platform/edit-menu';
import { cacheFolder } from './platform/folders';
import { harden } from './platform/hardening';
import { logError, logInto } from './platform/log';
import { MainWindow } from './platform/main-window';
import { installMenu } from './platform/menu';
import { PracticeProcess } from './platform/practice-process';
import { Presence } from './platform/presence';
import { quitRunningApp } from './platform/quit-running';
import { warnIfTestingOnly } from './platform/testing-only';
import {
  LINK_SCHEME,
  parseArguments,
  parseLoginLink,
  type AppArguments,
  type LoginLink,
} from './settings/arguments';
import { dataFolderProblem } from './storage/data-folder';
import { FirstScreenFile } from './storage/first-screen-file';

/** Windows finds the app by it when an old notification is clicked, so it never changes. */
const TOAST_ACTIVATOR = '{7B0E5C52-3A94-4D1F-9C68-52E1A7D4B6F3}';

/** Where a file of the build lies. */
type Built = (file: string) => string;

const devServerUrl = app.isPackaged ? null : (process.env.ELECTRON_RENDERER_URL ?? null);

function run(args: AppArguments, built: Built): void {
  const pageOrigin = devServerUrl === null ? APP_ORIGIN : new URL(devServerUrl).origin;
  const presence = new Presence(icon, () => window.show());
  const window = new MainWindow(
    {
      pageOrigin,
      preload: built('preload/index.cjs'),
      icon,
      place: path.join(app.getPath('userData'), 'window.json'),
    },
    (opened) => {
      presence.showOn(opened);
      warnIfTestingOnly(opened);
    },
  );
  const practice = new PracticeProcess(
    built('main/server-process.js'),
    path.join(app.getPath('userData'), PRACTICE_DATA_FOLDER),
  );
  const firstScreen = new FirstScreenFile(path.join(cacheFolder(), 'first-screen.bin'), () =>
    // The page names its script by a hash of the script's content.
    JSON.stringify([app.getVersion(), args.settings, readFileSync(built('renderer/index.html'), 'utf8')]),
  );
  const emit = (event: BridgeEvent): void => sendEvent(window.page, event);
  const saveReport = (): void => {
    const core = services.then((started) => started.core);
    // The report tells of a failed start, whenever it comes to it.
    core.catch(() => undefined);
    import('./platform/support').then((support) => support.saveSupportReportAlone(core)).catch(logError);
  };

  const services = app.whenReady().then(async () => {
    harden(devServerUrl);
    session.defaultSession.setCodeCachePath(path.join(cacheFolder(), 'Code Cache'));
    serveApp(built('renderer'), async (query) => (await services).findImage(query));
    installMenu(emit, saveReport);
    installRightClickMenu();
    // macOS passes a login item no arguments.
    const isAtLogin = process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin;
    if (args.inTray || isAtLogin) presence.showInTray();
    else window.show();
    // Main hands the page its files, and could not while it loads the services.
    await window.whenLoaded();
    const { startServices } = await import('./services');
    return startServices({
      argumentSettings: args.settings,
      practice,
      jobEntry: built('main/job-process.js'),
      firstScreen,
      emit,
      window,
      showUnread: (count) => presence.setUnread(count),
    });
  });
  const dispatch = services.then((started) => started.dispatch);
  // The window shows the failure; it reaches it as the answer to its first request.
  dispatch.catch((error: unknown) => {
    logError(error);
    if (!isClosing) window.show();
  });
  let isClosing = false;
  openGate({
    page: () => window.page,
    pageOrigin,
    dispatch,
    meanwhile: new Map([['app.firstScreen', () => (devServerUrl === null ? firstScreen.read() : null)]]),
    onError(error) {
      // A request that is under way when the stores close fails, and that is no fault.
      if (!isClosing) logError(error);
    },
  });

  const bringUp = (link: LoginLink | null): void => {
    if (isClosing) return;
    services
      .then(
        ({ core }) => {
          window.show();
          if (link) core.offerLink(link);
        },
        () => window.show(),
      )
      .catch(logError);
  };
  if (args.link) bringUp(args.link);
  app.on('second-instance', (_event, argv) => {
    const { asks, inTray, link } = parseArguments(argv.slice(1));
    if (asks === 'quit') {
      // It asks until the lock is free, and a second quit would not wait for the stores to close.
      if (!isClosing) app.quit();
    } else if (!inTray) bringUp(link);
  });
  app.on('open-url', (event, url) => {
    event.preventDefault();
    bringUp(parseLoginLink(url));
  });

  // The window is closed rather than hidden, which gives its memory back while the app waits in the tray.
  app.on('window-all-closed', () => {
    services.then(
      ({ core }) => (core.staysInTray() ? presence.showInTray() : app.quit()),
      () => app.quit(),
    );
  });
  app.on('activate', () => bringUp(null));
  // The last change to a jar may still be on its way to the disk.
  app.once('will-quit', (event) => {
    event.preventDefault();
    isClosing = true;
    // With nothing to wait for, this settles while the event is still being handled, and Electron ignores
    // a quit asked for then. The app would live on without a window.
    void Promise.allSettled([services.then(({ close }) => close()), practice.stop()]).then(() =>
      setImmediate(() => app.quit()),
    );
  });
}

/** It uses a dialog, since the app's window needs the data folder. */
function refuseToStart(message: string): void {
  process.stderr.write(`${message}\n`);
  // Linux shows no dialog any earlier.
  void app.whenReady().then(() => {
    dialog.showErrorBox('Siplah Desktop tidak dapat dibuka', message);
    app.exit(1);
  });
}

export function start(args: AppArguments, built: Built): void {
  // Before the lock, which belongs to the data folder: two folders are two independent apps.
  if (args.userDataDir !== null) app.setPath('userData', path.resolve(args.userDataDir));

  // The lock fails in a folder that cannot be written, just as it does beside a running instance.
  const problem = args.asks === null ? dataFolderProblem(app.getPath('userData')) : null;

  if (args.asks === 'quit') {
    void quitRunningApp().then((hasGone) => app.exit(hasGone ? 0 : 1));
  } else if ((problem === null || problem.isFull) && app.requestSingleInstanceLock()) {
    logInto(app.getPath('userData'));
    process.on('uncaughtException', logError).on('unhandledRejection', logError);
    app.commandLine.appendSwitch('lang', 'id');
    // A certificate error is never bypassed, not even from a shortcut's arguments.
    for (const name of [
      'ignore-certificate-errors',
      'ignore-certificate-errors-spki-list',
      'allow-insecure-localhost',
    ])
      app.commandLine.removeSwitch(name);
    if (process.platform === 'win32') {
      app.setAppUserModelId(APP_ID);
      app.setToastActivatorCLSID(TOAST_ACTIVATOR);
    }
    if (app.isPackaged) app.setAsDefaultProtocolClient(LINK_SCHEME);
    registerAppScheme();
    run(args, built);
  } else if (problem) {
    refuseToStart(problem.message);
  } else {
    app.quit();
  }
}
