import { visitorId } from '@/shared/bridge/state';
import { sharedRuns } from '@/shared/mutex';
import { FailureError } from '@/shared/results';
import type { Accounts } from '../accounts/accounts';
import type { Servers } from '../accounts/servers';
import type { Operations } from '../data/operations';
import type { Outbox } from '../data/outbox';
import type { OrderLists } from '../data/reads/order-lists';
import type { PaperServices } from '../papers/opener';
import { keepReady } from './keep-ready';

const TICK_MS = 10_000;
const READY_AGAIN_MS = 30 * 60_000;

export interface BackgroundOptions {
  accounts: Accounts;
  servers: Servers;
  operations: Operations;
  orderLists: OrderLists;
  outbox: Outbox;
  papers: PaperServices;
  onError: (error: unknown) => void;
}

/** Notices when a server is back, sends what waits, and keeps open orders ready. */
export class Background {
  private readonly closed = new AbortController();
  private readonly readyAt = new Map<string, number>();
  private readonly join = sharedRuns();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly options: BackgroundOptions) {}

  start(): void {
    this.timer = setInterval(() => void this.tick(), TICK_MS);
    for (const { id } of this.options.accounts.views) void this.options.outbox.flush(id);
  }

  stop(): void {
    clearInterval(this.timer);
    this.closed.abort();
  }

  /** An order of this account has moved. */
  notice(accountId: string): void {
    this.readyAt.delete(accountId);
  }

  /** One slow server holds up no other. */
  async tick(): Promise<void> {
    this.options.servers.publishClocks();
    await Promise.all(this.options.servers.views.map(({ id }) => this.once(id, () => this.attend(id))));
  }

  private async attend(serverId: string): Promise<void> {
    const { accounts, servers, operations, outbox } = this.options;
    const { offline, maintenance, embedded } = servers.get(serverId).view;
    const signedIn = accounts.onServer(serverId).filter(({ role }) => role !== null);
    if (signedIn.length === 0 && accounts.active.serverId !== serverId) return;
    if (offline || maintenance) await operations.read(visitorId(serverId), 'system.ping', {});
    for (const { id } of signedIn) await outbox.flush(id);
    // The marketplace inside the app is never out of reach.
    for (const caller of embedded ? [] : signedIn) {
      if (performance.now() - (this.readyAt.get(caller.id) ?? -Infinity) < READY_AGAIN_MS) continue;
      this.readyAt.set(caller.id, performance.now());
      // Not awaited: a long download must not keep the outbox waiting.
      void this.once(caller.id, () =>
        keepReady(caller, this.options, this.closed.signal).catch((error: unknown) => {
          if (servers.has(serverId) && servers.get(serverId).view.offline) this.notice(caller.id);
          throw error;
        }),
      );
    }
  }

  private once(key: string, work: () => Promise<void>): Promise<void> {
    return this.join(key, () =>
      work().catch((error: unknown) => {
        if (!this.closed.signal.aborted && !(error instanceof FailureError)) this.options.onError(error);
      }),
    );
  }
}
