import { auth } from '@/shared/api/auth';
import type { SignInMethod } from '@/shared/bridge/accounts';
import { visitorId, type AccountView } from '@/shared/bridge/state';
import type { Role } from '@/shared/domain/orders/order-actions';
import { failureError, FailureError, orElse, type Failure } from '@/shared/results';
import { BackendClient } from '../backend/client';
import { Connection } from '../backend/connection';
import { Credentials } from '../backend/credentials';
import type { AccountStore, SignedIn } from './account-store';
import type { Servers } from './servers';
import { identify, signIn, type Identity } from './sign-in';

/** Someone who can call a backend: a signed-in account, or a server's visitor. */
export interface Caller {
  id: string;
  serverId: string;
  role: Role | null;
  client: BackendClient;
}

export interface AccountsOptions {
  servers: Servers;
  store: AccountStore;
  onChange: () => void;
  onSignIn: (accountId: string) => void;
  /** Ends what else is signed in as that account. */
  onForget: (accountId: string) => Promise<void>;
  onError: (error: unknown) => void;
}

export function signedOutError(): FailureError {
  return failureError('signed-out', 'Silakan masuk terlebih dahulu.');
}

const idOf = (serverId: string, { role, userId }: Identity): string => `${serverId}:${role}:${userId}`;

/** Who is signed in where, and who is on screen. Each has a jar of its own. */
export class Accounts {
  private readonly callers = new Map<string, Caller & { view: AccountView | null }>();
  private readonly onSite = new Set<string>();
  private currentId: string;

  private constructor(private readonly options: AccountsOptions) {
    this.currentId = visitorId(options.servers.preferredId);
    this.followServers();
  }

  /** Gives each server its visitor, and drops those of servers that have gone. */
  followServers(): void {
    const { servers } = this.options;
    for (const { id, serverId } of this.callers.values()) if (!servers.has(serverId)) this.callers.delete(id);
    for (const { id: serverId } of servers.views) {
      const id = visitorId(serverId);
      if (!this.callers.has(id))
        this.callers.set(id, {
          id,
          serverId,
          role: null,
          view: null,
          client: this.connect(serverId, null, new Credentials()),
        });
    }
    if (!this.callers.has(this.currentId)) this.currentId = visitorId(servers.preferredId);
  }

  static async open(options: AccountsOptions): Promise<Accounts> {
    const { servers, store } = options;
    const accounts = new Accounts(options);
    // Accounts on a server that this launch does not use stay in the store, out of sight.
    for (const account of await store.load()) {
      if (servers.has(account.view.serverId)) accounts.admit(account);
    }
    // A pinned backend is where the app opens. Otherwise it opens where it was left.
    const isPinned = servers.views[0]?.removable === false;
    const candidates = [...accounts.callers.values()].filter(
      ({ serverId }) => !isPinned || serverId === servers.preferredId,
    );
    const resumed =
      candidates.find(({ id }) => id === store.activeId) ?? candidates.find(({ role }) => role !== null);
    accounts.currentId = resumed?.id ?? accounts.currentId;
    return accounts;
  }

  get active(): Caller {
    return this.get(this.currentId);
  }

  get views(): AccountView[] {
    return [...this.callers.values()].flatMap(({ view }) => view ?? []);
  }

  /** The account on screen comes first. */
  onServer(serverId: string): Caller[] {
    return [...new Set([this.active, ...this.callers.values()])].filter(
      (caller) => caller.serverId === serverId,
    );
  }

  get(accountId: string): Caller {
    const caller = this.callers.get(accountId);
    if (!caller) throw signedOutError();
    return caller;
  }

  async signIn(serverId: string, method: SignInMethod): Promise<void> {
    const credentials = new Credentials();
    const identity = await signIn(
      this.connect(serverId, 'password' in method ? 'seller' : 'buyer', credentials),
      method,
      () => this.options.servers.get(serverId).view.practice,
    );
    await this.enter(serverId, identity, credentials);
  }

  /** Signs in with the session of the operator's own site. False when nobody is signed in there. */
  async signInWithSession(serverId: string, role: Role, credentials: Credentials): Promise<boolean> {
    const identity = await this.ownerOf(serverId, role, credentials);
    if (identity) await this.enter(serverId, identity, credentials);
    return identity !== null;
  }

  /**
   * Runs a visit to the operator's site, which shares the account's session and may replace it. So a 401 signs
   * nobody out meanwhile, and the session that the visit ends with is kept if it is still this account's.
   */
  async visitSite(accountId: string, visit: () => Promise<Credentials>): Promise<void> {
    const { client, role, serverId } = this.get(accountId);
    if (role === null) throw signedOutError();
    this.onSite.add(accountId);
    try {
      const credentials = await visit();
      // Without an answer nothing is known of that session, and the account keeps its own.
      const owner = await this.ownerOf(serverId, role, credentials).catch(orElse(null));
      if (owner === null || this.callers.get(accountId)?.client !== client) return;
      if (idOf(serverId, owner) !== accountId) await this.options.onForget(accountId);
      else if (client.connection.credentials.token === null)
        client.connection.credentials.takeCookies(credentials);
    } finally {
      this.onSite.delete(accountId);
    }
  }

  /** A seller's id changes when their shop is registered on a backend that had none for them. */
  async refresh(accountId: string): Promise<void> {
    const { client, role, serverId } = this.get(accountId);
    if (role === null) return;
    const identity = await identify(client, role);
    if (this.callers.get(accountId)?.client !== client) return;
    const id = await this.enrol(serverId, identity, client.connection.credentials);
    if (this.currentId === accountId) this.currentId = id;
    if (id !== accountId) await this.forget(accountId);
    await this.switchTo(this.currentId);
  }

  async switchTo(accountId: string): Promise<void> {
    this.currentId = this.get(accountId).id;
    this.options.onChange();
    await this.options.store.saveActive(accountId);
  }

  /** The credentials go at once. Telling the backend is a courtesy that must not hold up someone offline. */
  async signOut(accountId: string): Promise<void> {
    const { client, role } = this.get(accountId);
    if (role === null) return;
    try {
      await this.forget(accountId);
    } finally {
      // Above all when the disk kept the jar, the session must end on the server.
      client.send(role === 'buyer' ? auth.buyerSignOut : auth.sellerSignOut, {}).catch(() => undefined);
    }
  }

  /** Drops an account's credentials. Its drafts and files stay for its next sign-in. */
  async forget(accountId: string, hasLapsed = false): Promise<void> {
    const { serverId } = this.get(accountId);
    this.callers.delete(accountId);
    const removed = this.options.store.remove(accountId, hasLapsed);
    // Not to another account: the next click must not land in someone else's school.
    if (this.currentId === accountId) await this.switchTo(visitorId(serverId));
    else this.options.onChange();
    await Promise.all([removed, this.options.onForget(accountId)]);
  }

  private async ownerOf(serverId: string, role: Role, credentials: Credentials): Promise<Identity | null> {
    try {
      return await identify(this.connect(serverId, role, credentials), role);
    } catch (error) {
      if (error instanceof FailureError && [401, 403].includes(error.failure.status ?? 0)) return null;
      throw error;
    }
  }

  private async enter(serverId: string, identity: Identity, credentials: Credentials): Promise<void> {
    const id = await this.enrol(serverId, identity, credentials);
    await this.switchTo(id);
    this.options.onSignIn(id);
  }

  private async enrol(serverId: string, identity: Identity, credentials: Credentials): Promise<string> {
    const { userId, ...shown } = identity;
    const account = { view: { id: idOf(serverId, identity), serverId, ...shown }, credentials };
    this.admit(account);
    await this.options.store.save(account);
    return account.view.id;
  }

  private admit(account: SignedIn): void {
    const { view, credentials } = account;
    // A late answer on an earlier sign-in of this account must neither save its jar nor sign it out.
    const isCurrent = (): boolean => this.callers.get(view.id)?.client === client;
    const client = this.connect(view.serverId, view.role, credentials, () => {
      if (isCurrent() && !this.onSite.has(view.id)) this.forget(view.id, true).catch(this.options.onError);
    });
    credentials.onChange = () => {
      if (isCurrent()) this.options.store.save(account).catch(this.options.onError);
    };
    this.callers.set(view.id, { id: view.id, serverId: view.serverId, role: view.role, view, client });
  }

  private connect(
    serverId: string,
    role: Role | null,
    credentials: Credentials,
    onSignedOut?: () => void,
  ): BackendClient {
    const { servers } = this.options;
    const connection = new Connection(servers.get(serverId).server, credentials, role);
    return new BackendClient(connection, ({ kind }: Failure) => {
      if (kind === 'signed-out') onSignedOut?.();
      if (kind === 'maintenance') servers.mark(serverId, 'maintenance', true);
    });
  }
}
