// The windows on the operator's own site: one to sign in, and one for each account.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { app, BrowserWindow, clipboard, Menu, session } from 'electron';
import type { DownloadItem, MenuItemConstructorOptions, Session, WebContents } from 'electron';
import { mayFollow } from '@/shared/domain/account/server-url';
import { mutex } from '@/shared/mutex';
import { FailureError } from '@/shared/results';
import { MAX_DOWNLOAD_BYTES } from '../backend/transport';
import type { AccountPage, SitePage, SiteWindows } from '../site/operator-site';
import { denyDeviceAccess } from './hardening';
import { logError } from './log';
import { addHeaders, confine, openOutside } from './outside-window';

const NAME = 'Situs operator';
const WIDTH = 1180;
/** A sign-in sets several cookies at once. */
const COOKIES_SETTLE_MS = 300;

/** Both maps are keyed by the account's id. */
const sessions = new Map<string, Session>();
const visits = new Map<string, { window: BrowserWindow; onDownload: (item: DownloadItem) => void }>();

export const siteWindowOf = (accountId: string): BrowserWindow | undefined => visits.get(accountId)?.window;

const partitionOf = (accountId: string): string =>
  `site-${createHash('sha256').update(accountId).digest('hex').slice(0, 16)}`;

/** It is kept on disk, so that a sign-in made on the site outlasts a restart. */
function sessionOf(accountId: string): Session {
  const known = sessions.get(accountId);
  if (known) return known;
  const own = session.fromPartition(`persist:${partitionOf(accountId)}`, { cache: false });
  denyDeviceAccess(own, (item) => {
    visits.get(accountId)?.onDownload(item);
    return visits.has(accountId);
  });
  // A PDF that the site would show is downloaded instead, so that it can be offered for the archive.
  own.webRequest.onHeadersReceived(({ resourceType, responseHeaders = {} }, respond) => {
    const entries = Object.entries(responseHeaders).map(([name, values]) => [name.toLowerCase(), values]);
    const headers = Object.fromEntries(entries) as Record<string, string[]>;
    const isShown = resourceType === 'mainFrame' || resourceType === 'subFrame';
    const isPdf = /^application\/pdf/i.test(headers['content-type']?.[0] ?? '');
    const named = /;.*/.exec(headers['content-disposition']?.[0] ?? '')?.[0] ?? '';
    const asDownload = { ...headers, 'content-disposition': [`attachment${named}`] };
    respond(isShown && isPdf ? { responseHeaders: asDownload } : {});
  });
  sessions.set(accountId, own);
  return own;
}

export async function forgetSite(accountId: string): Promise<void> {
  siteWindowOf(accountId)?.destroy();
  const folder = path.join(app.getPath('sessionData'), 'Partitions', partitionOf(accountId));
  if (sessions.has(accountId) || existsSync(folder)) await sessionOf(accountId).clearData();
}

function menuOf(window: BrowserWindow, atHand: AccountPage['atHand']): Electron.Menu {
  const { webContents: page } = window;
  const copying = atHand.map(({ label, text }): MenuItemConstructorOptions => ({
    // A single ampersand would mark an access key.
    label: `${label}: ${text}`.slice(0, 120).replaceAll('&', '&&'),
    click: () => void Promise.resolve(clipboard.writeText(text)).catch(logError),
  }));
  return Menu.buildFromTemplate([
    { label: 'Kembali', accelerator: 'Alt+Left', click: () => page.navigationHistory.goBack() },
    { label: 'Muat ulang', accelerator: 'F5', click: () => page.reload() },
    ...(copying.length > 0 ? [{ label: 'Salin catatan dan batas waktu', submenu: copying }] : []),
    { label: 'Selesai', click: () => window.close() },
  ]);
}

/** A link to a new tab gets a window under the same rules, which closes again if all it does is download. */
function allowTabs(opener: Electron.BrowserWindow, url: string): void {
  const { webContents: page } = opener;
  page.setWindowOpenHandler(({ url: address }) => {
    if (address.startsWith('blob:')) page.downloadURL(address);
    return address === 'about:blank' || mayFollow(address, url)
      ? { action: 'allow', overrideBrowserWindowOptions: { width: WIDTH, height: 700, title: NAME } }
      : { action: 'deny' };
  });
  page.on('did-create-window', (tab) => {
    confine(tab, { url, name: NAME });
    allowTabs(tab, url);
    const closeIfBlank = (_event: unknown, item: DownloadItem, from: WebContents | null): void => {
      if (from === tab.webContents && ['', 'about:blank'].includes(from.getURL()))
        item.once('done', () => tab.isDestroyed() || tab.destroy());
    };
    const { session: own } = tab.webContents;
    own.on('will-download', closeIfBlank);
    tab.once('closed', () => own.off('will-download', closeIfBlank));
  });
}

/** It is not kept above the app's window, where the user may need to look something up. */
function openSite(
  { url, backend }: SitePage,
  own: Session,
  appPage: WebContents,
  atHand: AccountPage['atHand'] = [],
): ReturnType<typeof openOutside> {
  addHeaders(own, backend.origin, backend.headers);
  const { window, closed } = openOutside({ url, name: NAME, session: own, width: WIDTH });
  window.setMenu(menuOf(window, atHand));
  allowTabs(window, url);
  // A page that asks before it is left would otherwise make the window impossible to close.
  window.webContents.on('will-prevent-unload', (event) => event.preventDefault());
  const close = (): void => window.destroy();
  appPage.once('destroyed', close);
  window.once('closed', () => appPage.off('destroyed', close));
  return { window, closed };
}

async function signIn(
  page: SitePage,
  offer: Parameters<SiteWindows['signIn']>[1],
  appPage: WebContents,
): Promise<boolean> {
  // A new session each time, or the site would sign the next user in as the one before.
  const own = session.fromPartition(`sign-in-${randomUUID()}`);
  denyDeviceAccess(own);
  const { window, closed } = openSite(page, own, appPage);
  const inTurn = mutex();
  let isIn = false;
  const attempt = (isLast: boolean): Promise<boolean> =>
    inTurn(async () => {
      isIn ||= await offer(await own.cookies.get({}), isLast);
      if (isIn && !window.isDestroyed()) window.destroy();
      return isIn;
    });
  let settling: NodeJS.Timeout | undefined;
  const onCookie = (): void => {
    clearTimeout(settling);
    settling = setTimeout(() => {
      // The last attempt tells the user of a failure that lasts.
      attempt(false).catch((error: unknown) => error instanceof FailureError || logError(error));
    }, COOKIES_SETTLE_MS);
  };
  own.cookies.on('changed', onCookie);
  try {
    // The site's next page may fail to load although the sign-in worked.
    const failure = await closed.then(
      () => null,
      (error: unknown) => ({ error }),
    );
    if (!(await attempt(true)) && failure) throw failure.error;
    return isIn;
  } finally {
    own.cookies.off('changed', onCookie);
    clearTimeout(settling);
    await own.clearData();
  }
}

function download(item: DownloadItem, page: AccountPage, appPage: WebContents): void {
  const [file, name] = [page.newFile(), item.getFilename()];
  try {
    mkdirSync(path.dirname(file), { recursive: true });
  } catch {
    // The download then fails, and is reported as failed.
  }
  item.setSavePath(file);
  item.on('updated', (_event, state) => {
    const size = Math.max(item.getTotalBytes(), item.getReceivedBytes());
    if (state === 'interrupted' || size > MAX_DOWNLOAD_BYTES) item.cancel();
  });
  item.once('done', (_event, state) => {
    page.onDownload(name, state === 'completed' ? file : null);
    // The offer is in the app's window.
    if (!appPage.isDestroyed()) BrowserWindow.fromWebContents(appPage)?.show();
  });
}

async function visit(page: AccountPage, appPage: WebContents): ReturnType<SiteWindows['visit']> {
  const own = sessionOf(page.accountId);
  // One that Chromium refuses costs at most a sign-in on the site.
  await Promise.allSettled(page.cookies.map((cookie) => own.cookies.set(cookie)));
  const { window, closed } = openSite(page, own, appPage, page.atHand);
  visits.set(page.accountId, { window, onDownload: (item) => download(item, page, appPage) });
  await closed.finally(() => visits.delete(page.accountId));
  await own.cookies.flushStore();
  return own.cookies.get({});
}

export function siteWindows(appPage: WebContents): SiteWindows {
  return { signIn: (page, offer) => signIn(page, offer, appPage), visit: (page) => visit(page, appPage) };
}
