// The operator's own site, where a user signs in, ends a checkout, or does what the backend has no route for.
import type { BridgeEvent } from '@/shared/bridge/events';
import { frontEndOf } from '@/shared/bridge/server-settings';
import type { SiteVisit } from '@/shared/bridge/site';
import { mayFollow } from '@/shared/domain/account/server-url';
import type { Role } from '@/shared/domain/orders/order-actions';
import { failureError } from '@/shared/results';
import type { Accounts } from '../accounts/accounts';
import type { Servers } from '../accounts/servers';
import { Credentials } from '../backend/credentials';
import { BUYER_MARK, cookiesForWindow, jarFromWindow, type WindowCookie } from './cookies';
import type { Downloads } from './downloads';

export interface SitePage {
  url: string;
  /** The headers go to the backend's origin alone. */
  backend: { origin: string; headers: Record<string, string> };
}

export interface AccountPage extends SitePage, Pick<SiteVisit, 'atHand'> {
  accountId: string;
  cookies: ReturnType<typeof cookiesForWindow>;
  newFile: () => string;
  /** Without a file, the download failed. */
  onDownload: (name: string, file: string | null) => void;
}

/** What the app needs of Electron for this. */
export interface SiteWindows {
  /** Opens an empty session, and offers its cookies as they change and once more when the window closes. */
  signIn(
    page: SitePage,
    offer: (cookies: WindowCookie[], isLast: boolean) => Promise<boolean>,
  ): Promise<boolean>;
  /** Opens the account's own session, and resolves with its cookies when the window has closed. */
  visit(page: AccountPage): Promise<WindowCookie[]>;
}

export interface OperatorSiteOptions {
  accounts: Accounts;
  servers: Servers;
  downloads: Downloads;
  emit: (event: BridgeEvent) => void;
  /** Anything of the account's may have changed. */
  onVisited: (accountId: string) => Promise<void>;
  onError: (error: unknown) => void;
}

export class OperatorSite {
  private readonly checkoutAddresses = new Map<string, string>();
  private readonly visiting = new Set<string>();

  constructor(private readonly options: OperatorSiteOptions) {}

  get downloads(): Downloads {
    return this.options.downloads;
  }

  /** Keeps the address that a checkout answered with, so that the window never has to name one. */
  expectCheckoutAt(accountId: string, address: string | null): void {
    if (address === null) this.checkoutAddresses.delete(accountId);
    else this.checkoutAddresses.set(accountId, address);
  }

  /** Resolves with whether someone signed in before the window closed. */
  async signIn(serverId: string, role: Role, windows: SiteWindows): Promise<boolean> {
    const { site, backend, urls } = await this.addressesOf(serverId, role);
    return windows.signIn({ url: `${site}/`, backend }, async (cookies, isLast) => {
      const mayBeIn = role === 'seller' || isLast || cookies.some(({ name }) => name === BUYER_MARK);
      const jar = jarFromWindow(cookies, urls);
      if (!mayBeIn || jar.getCookiesSync(backend.origin, { allPaths: true }).length === 0) return false;
      return this.options.accounts.signInWithSession(serverId, role, new Credentials(jar));
    });
  }

  /** Resolves when the window has closed. */
  async visit(accountId: string, { page, atHand }: SiteVisit, windows: SiteWindows): Promise<void> {
    if (this.visiting.has(accountId)) throw failureError('rejected', 'Jendela situs operator masih terbuka.');
    const { accounts, downloads, onVisited } = this.options;
    const { serverId, role, client } = accounts.get(accountId);
    const { credentials, server } = client.connection;
    const address = page === 'checkout' ? this.checkoutAddresses.get(accountId) : undefined;
    this.checkoutAddresses.delete(accountId);
    this.visiting.add(accountId);
    try {
      const { site, backend, urls } = await this.addressesOf(serverId, role);
      const cart = server.settings.mappingUrl ?? `${site}/cart`;
      const checkout = address !== undefined && mayFollow(address, backend.origin) ? address : cart;
      // With a token the jar has at most a guest's session, which would displace the window's own sign-in.
      const cookies = credentials.token === null ? cookiesForWindow(credentials.jar, urls) : [];
      if (role === 'buyer' && cookies.length > 0 && !cookies.some(({ name }) => name === BUYER_MARK))
        cookies.push({ url: site, name: BUYER_MARK, value: '1', path: '/', sameSite: 'lax' });
      await accounts.visitSite(accountId, async () => {
        const after = await windows.visit({
          url: page === 'checkout' ? checkout : `${site}/`,
          backend,
          accountId,
          cookies,
          atHand,
          newFile: () => downloads.newFile(),
          onDownload: (name, file) => void this.offer(accountId, name, file).catch(this.options.onError),
        });
        return new Credentials(jarFromWindow(after, urls));
      });
    } finally {
      this.visiting.delete(accountId);
      await onVisited(accountId);
    }
  }

  private async offer(accountId: string, name: string, file: string | null): Promise<void> {
    const download = file === null ? null : await this.downloads.add(accountId, file, name);
    this.options.emit({ type: 'download', accountId, download });
  }

  private async addressesOf(
    serverId: string,
    role: Role | null,
  ): Promise<{ site: string; backend: SitePage['backend']; urls: string[] }> {
    const { server } = this.options.servers.get(serverId);
    const { baseUrl, headers } = await server.address();
    const { origin } = new URL(baseUrl);
    const site = frontEndOf(server.settings, role) ?? origin;
    return { site, backend: { origin, headers }, urls: [...new Set([origin, site])] };
  }
}
