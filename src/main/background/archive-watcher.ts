import type { Order } from '@/shared/api/shapes/order';
import type { NamedOrder } from '@/shared/domain/books/spj';
import { isOpenOrder } from '@/shared/domain/orders/work-queue';
import { mutex } from '@/shared/mutex';
import { FailureError } from '@/shared/results';
import type { Accounts } from '../accounts/accounts';
import { PRACTICE_SERVER_ID } from '../accounts/servers';
import type { OrderLists } from '../data/reads/order-lists';
import type { Archive } from '../papers/archive/archive';
import { summaryOf } from '../papers/archive/offers';
import { askedBy } from '../papers/archive/school-archive';
import { fetchPapers, seeOrder } from '../papers/fetching';

/** A user's steps come in runs, and the papers can wait for the last of them. */
const SETTLE_MS = 5000;

export interface WatcherOptions {
  accounts: Accounts;
  archive: Archive;
  orderLists: OrderLists;
  /** After papers were filed, or with why the archive's folder could not be written. */
  onOutcome: (accountId: string, problem: string | null) => void;
  onError: (error: unknown) => void;
}

/** Files papers as they become available. Finished orders that have not moved since the archive began wait to be asked for. */
export class ArchiveWatcher {
  /** For each account, the orders that moved; null stands for any of them. */
  private readonly waiting = new Map<string, Set<string | null>>();
  private readonly closed = new AbortController();
  private noticedAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private readonly inTurn = mutex();

  constructor(private readonly options: WatcherOptions) {}

  notice(accountId: string, orderId: string | null = null): void {
    this.waiting.set(accountId, (this.waiting.get(accountId) ?? new Set<string | null>()).add(orderId));
    this.noticedAt = performance.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.catchUp(), SETTLE_MS).unref();
  }

  noticeAll(): void {
    for (const { id } of this.options.accounts.views) this.notice(id);
  }

  catchUp(): Promise<void> {
    const work = [...this.waiting];
    this.waiting.clear();
    for (const [accountId, moved] of work) {
      void this.inTurn(() => this.fetch(accountId, moved)).catch((error: unknown) => {
        // A backend's failure is never shown here: the checklist says what is still to fetch.
        if (this.closed.signal.aborted) return;
        if (!(error instanceof FailureError)) this.options.onError(error);
        else if (error.failure.kind === 'file') this.options.onOutcome(accountId, error.message);
      });
    }
    return this.inTurn(() => undefined);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.closed.abort();
  }

  private async fetch(accountId: string, moved: Set<string | null>): Promise<void> {
    const { signal } = this.closed;
    const caller = this.options.accounts.get(accountId);
    if (caller.role !== 'buyer' || signal.aborted) return;
    const school = await this.options.archive.of(caller);
    const orders = new Map<string, NamedOrder>();
    const want = ({ id, orderNo }: Order): void =>
      void orders.set(id, askedBy(caller, { orderId: id, orderNo }));
    for (const orderId of moved) if (orderId !== null) want(await seeOrder(caller, school, orderId));
    if (moved.has(null)) {
      const { watchedSince } = await school.school();
      for (const { data: order, isSaved } of await this.options.orderLists.current(caller, this.noticedAt)) {
        const { orderNo, status, statusUpdatedAt, orderedAt } = order;
        // The marketplace inside the app is never out of reach, so its open orders need no copy in advance.
        const mayBeNeeded = isOpenOrder({ status }) && caller.serverId !== PRACTICE_SERVER_ID;
        if (!mayBeNeeded && (statusUpdatedAt ?? orderedAt ?? '') < watchedSince) continue;
        if (!isSaved) school.see(summaryOf(order, caller.serverId));
        // An old row could undo what the archive has learnt since.
        else if (
          (await school.get(askedBy(caller, { orderId: order.id, orderNo })).catch(() => null))?.record.order
            .status !== status
        )
          await seeOrder(caller, school, order.id);
        want(order);
      }
    }
    await fetchPapers(caller, school, { orders: [...orders.values()] }, { signal, report: () => undefined });
    if (orders.size > 0) this.options.onOutcome(accountId, null);
  }
}
