import path from 'node:path';
import { app } from 'electron';
import { APP_ORIGIN } from '@/shared/bridge/app-origin';
import type { BridgeEvent } from '@/shared/bridge/contract';
import { PRACTICE_DATA_FOLDER } from '@/shared/practice';
import icon from '../../resources/icon.png?asset';
import { openGate, sendEvent } from './ipc/gate';
import { registerAppScheme, serveApp } from './platform/app-protocol';
import { harden } from './platform/hardening';
import { logError } from './platform/log';
import { MainWindow } from './platform/main-window';
import { installMenu } from './platform/menu';
import { PracticeProcess } from './platform/practice-process';
import { hideTray, showTray } from './platform/tray';
import { LINK_SCHEME, parseArguments, parseLoginLink, type LoginLink } from './settings/arguments';

const APP_ID = 'id.siplah.desktop';

const built = (file: string): string => path.join(import.meta.dirname, '..', file);
const args = parseArguments(process.argv.slice(1));
const devServerUrl = app.isPackaged ? null : (process.env.ELECTRON_RENDERER_URL ?? null);

function run(): void {
  const pageOrigin = devServerUrl === null ? APP_ORIGIN : new URL(devServerUrl).origin;
  const window = new MainWindow({ pageOrigin, preload: built('preload/index.cjs'), icon });
  const practice = new PracticeProcess(
    built('main/server-process.js'),
    path.join(app.getPath('userData'), PRACTICE_DATA_FOLDER),
  );
  const emit = (event: BridgeEvent): void => sendEvent(window.page, event);

  const services = app.whenReady().then(async () => {
    harden(devServerUrl);
    serveApp(built('renderer'), async (query) => (await services).findImage(query));
    installMenu(emit, !app.isPackaged);
    window.show();
    const { startServices } = await import('./platform/services');
    return startServices({
      argumentSettings: args.settings,
      practice,
      jobEntry: built('main/job-process.js'),
      // An app with a data folder of its own keeps everything there.
      defaultArchiveFolder: path.join(
        app.getPath(args.userDataDir === null ? 'documents' : 'userData'),
        'Arsip SIPLah',
      ),
      emit,
      window,
    });
  });
  const dispatch = services.then((started) => started.dispatch);
  // The window shows the failure; it reaches it as the answer to its first request.
  dispatch.catch(logError);
  openGate({ page: () => window.page, pageOrigin, dispatch, onError: logError });

  const bringUp = (link: LoginLink | null): void => {
    services
      .then(({ core }) => {
        window.show();
        if (link) core.offerLink(link);
      })
      .catch(logError);
  };
  if (args.link) bringUp(args.link);
  app.on('second-instance', (_event, argv) => bringUp(parseArguments(argv.slice(1)).link));
  app.on('open-url', (event, url) => {
    event.preventDefault();
    bringUp(parseLoginLink(url));
  });

  // The window is closed rather than hidden, which gives its memory back while the app waits in the tray.
  app.on('window-all-closed', () => {
    services.then(
      ({ core }) => (core.staysInTray() ? showTray(icon, () => window.show()) : app.quit()),
      () => app.quit(),
    );
  });
  app.on('browser-window-created', hideTray);
  app.on('activate', () => bringUp(null));
  // The last change to a jar may still be on its way to the disk.
  app.once('will-quit', (event) => {
    event.preventDefault();
    // With nothing to wait for, this settles while the event is still being handled, and Electron ignores
    // a quit asked for then. The app would live on without a window.
    void Promise.allSettled([services.then(({ core }) => core.close()), practice.stop()]).then(() =>
      setImmediate(() => app.quit()),
    );
  });
}

// Before the lock, which belongs to the data folder: two folders are two independent apps.
if (args.userDataDir !== null) app.setPath('userData', path.resolve(args.userDataDir));

if (app.requestSingleInstanceLock()) {
  process.on('uncaughtException', logError).on('unhandledRejection', logError);
  app.commandLine.appendSwitch('lang', 'id');
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  if (app.isPackaged) app.setAsDefaultProtocolClient(LINK_SCHEME);
  registerAppScheme();
  run();
} else {
  app.quit();
}
