import { createHash } from 'node:crypto';
import { BrowserWindow, session, type Session } from 'electron';
import { FailureError } from '@/shared/bridge/results';
import { denyDeviceAccess } from './hardening';

const prepared = new WeakSet<Session>();

/**
 * Shows the backend's own mapping page, and resolves when its window closes. The page is a stranger: it gets no
 * bridge, none of the app's cookies, and a session for this account alone that ends with the app.
 */
export function openMappingPage(url: string, accountId: string): Promise<void> {
  const ownSession = session.fromPartition(`mapping-${createHash('sha256').update(accountId).digest('hex')}`);
  if (!prepared.has(ownSession)) denyDeviceAccess(ownSession);
  prepared.add(ownSession);

  const [parent] = BrowserWindow.getAllWindows().filter((window) => window.getParentWindow() === null);
  const window = new BrowserWindow({
    parent,
    width: 1100,
    height: 700,
    title: `Pemetaan belanja · ${new URL(url).host}`,
    webPreferences: { session: ownSession, sandbox: true, contextIsolation: true, spellcheck: false },
  });
  window.removeMenu();
  // The title names the host, since there is no address bar.
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('did-navigate', (_event, address) =>
    window.setTitle(`Pemetaan belanja · ${new URL(address).host}`),
  );
  // It may pass through a sign-in page on another host, but never leave HTTPS.
  const keepSafe = (event: { url: string; preventDefault: () => void }): void => {
    const target = new URL(event.url);
    if (target.protocol !== 'https:' && target.origin !== new URL(url).origin) event.preventDefault();
  };
  window.webContents.on('will-frame-navigate', keepSafe).on('will-redirect', keepSafe);

  return new Promise((resolve, reject) => {
    window.once('closed', () => resolve());
    window.loadURL(url).catch((error: unknown) => {
      // A page that moves on by itself aborts its own first load.
      if (window.isDestroyed() || (error as { code?: string }).code === 'ERR_ABORTED') return;
      reject(
        new FailureError({
          kind: 'unreachable',
          title: 'Request Gagal',
          message: 'Halaman pemetaan belanja tidak dapat dibuka. Periksa koneksi internet.',
        }),
      );
      window.destroy();
    });
  });
}
