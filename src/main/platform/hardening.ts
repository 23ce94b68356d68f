import { app, session, type DownloadItem, type Session } from 'electron';

/** No permissions or devices, and no downloads but those that `onDownload` takes. */
export function denyDeviceAccess(
  target: Session,
  onDownload: (item: DownloadItem) => boolean = () => false,
): void {
  target.setPermissionRequestHandler((_page, _permission, respond) => respond(false));
  target.setPermissionCheckHandler(() => false);
  target.setDevicePermissionHandler(() => false);
  target.on('will-download', (event, item) => {
    if (!onDownload(item)) event.preventDefault();
  });
  // It would download its dictionaries from a third party.
  target.setSpellCheckerEnabled(false);
  target.setSpellCheckerLanguages([]);
}

/** The page shows what main gives it: it has no network, no permissions and nowhere else to go. */
export function harden(devServerUrl: string | null): void {
  const { defaultSession } = session;
  denyDeviceAccess(defaultSession);

  const devHost = devServerUrl === null ? null : new URL(devServerUrl).host;
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'] },
    ({ url }, respond) => respond({ cancel: new URL(url).host !== devHost }),
  );

  app.on('web-contents-created', (_event, page) => {
    page.setWindowOpenHandler(() => ({ action: 'deny' }));
    page.on('will-attach-webview', (event) => event.preventDefault());
    // A window for an outside page has a session of its own, and its own rule on where it may go.
    if (page.session !== defaultSession) return;
    page.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === page.getURL();
      if (!isReload) event.preventDefault();
    });
  });
}
