// Windows for pages that are not the app's. Such a page is a stranger: it gets a session of its own, and no bridge.
import { randomUUID } from 'node:crypto';
import { BrowserWindow, session, type Session } from 'electron';
import { mayFollow } from '@/shared/domain/account/server-url';
import { FailureError } from '@/shared/results';
import type { IdentityPage } from '../accounts/identity';
import { explainFailedPage, followProxyPolicy } from './chromium-network';
import { denyDeviceAccess } from './hardening';

interface OutsidePage {
  url: string;
  name: string;
  session: Session;
  width: number;
  /** Keeps the window above this one. */
  parent?: Electron.BrowserWindow;
}

/** The embedded practice marketplace answers only requests that carry its secret. */
export function addHeaders(own: Session, origin: string, headers: Record<string, string>): void {
  own.webRequest.onBeforeSendHeaders(({ url, requestHeaders }, respond) =>
    respond({ requestHeaders: { ...requestHeaders, ...(new URL(url).origin === origin && headers) } }),
  );
}

export function confine(
  window: Electron.BrowserWindow,
  { url, name }: Pick<OutsidePage, 'url' | 'name'>,
): void {
  window.removeMenu();
  // The title names the host, since there is no address bar.
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('did-navigate', (_event, address) =>
    window.setTitle(`${name} · ${new URL(address).host}`),
  );
  // It may pass through a sign-in page on another host, but never leave HTTPS. A blob is the page's own file.
  const keepSafe = (event: { url: string; preventDefault: () => void }): void => {
    if (!mayFollow(event.url.replace(/^blob:/, ''), url)) event.preventDefault();
  };
  window.webContents.on('will-frame-navigate', keepSafe).on('will-redirect', keepSafe);
}

/** `closed` fails when a page cannot be loaded. */
export function openOutside({ url, name, session: ownSession, width, parent }: OutsidePage): {
  window: BrowserWindow;
  closed: Promise<void>;
} {
  const window = new BrowserWindow({
    parent,
    width,
    height: 700,
    title: `${name} · ${new URL(url).host}`,
    webPreferences: { session: ownSession, sandbox: true, contextIsolation: true, spellcheck: false },
  });
  confine(window, { url, name });

  const closed = new Promise<void>((resolve, reject) => {
    let failure: Promise<never> | undefined;
    window.once('closed', () => resolve(failure));
    // On any of its pages, since Electron would leave the window blank.
    window.webContents.on('did-fail-load', (_event, _number, code, address, isMainFrame) => {
      // A page that moves on by itself aborts its own load.
      if (!isMainFrame || code === 'ERR_ABORTED' || failure) return;
      failure = explainFailedPage(address || url, code).then((cause) => {
        throw new FailureError({
          kind: 'unreachable',
          title: 'Request Gagal',
          message: `Halaman ${name.replace(/^\w/, (first) => first.toLowerCase())} tidak dapat dibuka. ${cause}`,
        });
      });
      failure.catch(reject);
      // Not from inside the navigation's own event.
      setImmediate(() => window.destroy());
    });
    followProxyPolicy(ownSession)
      .then(() => window.loadURL(url), reject)
      // The handler above has heard of it, or the window has closed.
      .catch(() => undefined);
  });
  return { window, closed };
}

/** Resolves with the code, or with null when the user closes the window. The operator's site is never loaded. */
export async function openIdentityPage({ url, headers, codeIn }: IdentityPage): Promise<string | null> {
  // A new session each time, or the page would sign the next school in as the one before.
  const own = session.fromPartition(`identity-${randomUUID()}`);
  denyDeviceAccess(own);
  addHeaders(own, new URL(url).origin, headers);
  const [parent] = BrowserWindow.getAllWindows().filter((each) => each.getParentWindow() === null);
  const { window, closed } = openOutside({ url, name: 'Masuk Dapodik', session: own, width: 640, parent });
  let code: string | null = null;
  const catchCode = (event: { url: string; isMainFrame: boolean; preventDefault: () => void }): void => {
    code ??= event.isMainFrame ? codeIn(event.url) : null;
    if (code === null) return;
    event.preventDefault();
    // Not from inside the navigation's own event.
    setImmediate(() => window.destroy());
  };
  window.webContents.on('will-frame-navigate', catchCode).on('will-redirect', catchCode);
  await closed
    .catch((error: unknown) => {
      // A page that redirects at once fails its own load when the redirect is caught.
      if (code === null) throw error;
    })
    .finally(() => own.clearStorageData());
  return code;
}
