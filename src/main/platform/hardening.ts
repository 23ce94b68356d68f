import { app, session } from 'electron';

/** The page shows what main gives it: it has no network, no permissions and nowhere else to go. */
export function harden(devServerUrl: string | null): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_page, _permission, respond) => respond(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setDevicePermissionHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  // It would download its dictionaries from a third party.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);

  const devHost = devServerUrl === null ? null : new URL(devServerUrl).host;
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'] },
    ({ url }, respond) => respond({ cancel: new URL(url).host !== devHost }),
  );

  app.on('web-contents-created', (_event, page) => {
    page.setWindowOpenHandler(() => ({ action: 'deny' }));
    page.on('will-attach-webview', (event) => event.preventDefault());
    page.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === page.getURL();
      if (!isReload) event.preventDefault();
    });
  });
}
