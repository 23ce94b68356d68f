// Windows for pages that are not the app's. Such a page is a stranger: it gets no bridge and none of the app's cookies.
import { createHash, randomUUID } from 'node:crypto';
import { BrowserWindow, session, type Session } from 'electron';
import { FailureError } from '@/shared/bridge/results';
import type { IdentityPage } from '../accounts/identity';
import { explainFailedPage, followProxyPolicy } from './chromium-network';
import { denyDeviceAccess } from './hardening';

const prepared = new WeakSet<Session>();

interface OutsidePage {
  url: string;
  name: string;
  session: Session;
  width: number;
}

/** `closed` fails when a page cannot be loaded. */
function openOutside({ url, name, session: ownSession, width }: OutsidePage): {
  window: BrowserWindow;
  closed: Promise<void>;
} {
  if (!prepared.has(ownSession)) denyDeviceAccess(ownSession);
  prepared.add(ownSession);

  const [parent] = BrowserWindow.getAllWindows().filter((window) => window.getParentWindow() === null);
  const window = new BrowserWindow({
    parent,
    width,
    height: 700,
    title: `${name} · ${new URL(url).host}`,
    webPreferences: { session: ownSession, sandbox: true, contextIsolation: true, spellcheck: false },
  });
  window.removeMenu();
  // The title names the host, since there is no address bar.
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('did-navigate', (_event, address) =>
    window.setTitle(`${name} · ${new URL(address).host}`),
  );
  // It may pass through a sign-in page on another host, but never leave HTTPS.
  const keepSafe = (event: { url: string; preventDefault: () => void }): void => {
    const target = new URL(event.url);
    if (target.protocol !== 'https:' && target.origin !== new URL(url).origin) event.preventDefault();
  };
  window.webContents.on('will-frame-navigate', keepSafe).on('will-redirect', keepSafe);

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

/** Resolves when the window closes. Its session is this account's alone, and ends with the app. */
export function openMappingPage(url: string, accountId: string): Promise<void> {
  const own = session.fromPartition(`mapping-${createHash('sha256').update(accountId).digest('hex')}`);
  return openOutside({ url, name: 'Pemetaan belanja', session: own, width: 1100 }).closed;
}

/** Resolves with the code, or with null when the user closes the window. The operator's site is never loaded. */
export async function openIdentityPage({ url, headers, codeIn }: IdentityPage): Promise<string | null> {
  // A new session each time, or the page would sign the next school in as the one before.
  const own = session.fromPartition(`identity-${randomUUID()}`);
  own.webRequest.onBeforeSendHeaders(({ url: address, requestHeaders }, respond) =>
    respond({
      requestHeaders: { ...requestHeaders, ...(new URL(address).origin === new URL(url).origin && headers) },
    }),
  );
  const { window, closed } = openOutside({ url, name: 'Masuk Dapodik', session: own, width: 640 });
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
