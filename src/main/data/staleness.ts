import type { Area } from '@/shared/api/operation';
import type { BridgeEvent } from '@/shared/bridge/events';
import type { Accounts } from '../accounts/accounts';
import type { AnswerCache } from './reads/answer-cache';
import type { OrderLists } from './reads/order-lists';

/** What another party's move may have changed. */
const NEWS_AREAS = [
  'notifications',
  'orders',
  'complaints',
  'negotiations',
  'comparisons',
  'carts',
  'sellerOrders',
  'shopInbox',
  'wallet',
] as const;

/** Marks the saved copies that a change has made wrong, and tells the window to read them again. */
export class Staleness {
  constructor(
    private readonly accounts: Accounts,
    private readonly answers: AnswerCache,
    private readonly orderLists: OrderLists,
    private readonly emit: (event: BridgeEvent) => void,
  ) {}

  async afterWrite(accountId: string, areas: readonly Area[]): Promise<void> {
    const { views } = this.accounts;
    const { serverId } = views.find(({ id }) => id === accountId) ?? {};
    // A school and its shop may both be on this PC, and each one's move changes what the other sees.
    for (const other of views)
      if (other.serverId === serverId && other.id !== accountId) await this.mark(other.id, NEWS_AREAS);
    await this.mark(accountId, areas);
    this.emit({ type: 'stale', accountId, areas });
  }

  /** `hasNews` is false when only the unread count has moved. */
  afterPoll(accountId: string, hasNews: boolean): void {
    if (hasNews) void this.mark(accountId, NEWS_AREAS);
    this.emit({
      type: 'stale',
      accountId,
      background: true,
      areas: hasNews ? NEWS_AREAS : ['notifications'],
    });
  }

  private async mark(accountId: string, areas: readonly Area[]): Promise<void> {
    const movesOrders = areas.includes('orders') || areas.includes('sellerOrders');
    await Promise.all([
      this.answers.markOutdated(accountId, areas),
      movesOrders && this.orderLists.markOutdated(accountId),
    ]);
  }
}
