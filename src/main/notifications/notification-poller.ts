import { notifications, type Notification } from '@/shared/api/notifications';
import { FailureError } from '@/shared/bridge/results';
import type { AccountView } from '@/shared/bridge/state';
import type { Accounts } from '../accounts/accounts';
import type { WorkDatabase } from '../offline/work-database';

const POLL_INTERVAL_MS = 60_000;
/** More than this at once, as after a weekend, come as one summary. */
const MAX_AT_ONCE = 3;
const MAX_PAGES = 5;

export interface Alert {
  accountId: string;
  title: string;
  body: string;
  /** The screen that a click opens. */
  path: string;
}

export interface PollerOptions {
  accounts: Accounts;
  database: WorkDatabase;
  show: (alert: Alert) => void;
  /** `hasNews` is false when only the unread count moved. */
  onChange: (accountId: string, hasNews: boolean) => void;
  /** The regular poll is skipped while this holds. */
  isPaused: () => boolean;
  onError: (error: unknown) => void;
}

function toAlerts(account: AccountView, fresh: Notification[]): Alert[] {
  const base = { accountId: account.id, path: '/notifikasi' };
  if (fresh.length > MAX_AT_ONCE) {
    return [{ ...base, title: `${fresh.length} pemberitahuan baru`, body: account.organisation }];
  }
  return fresh.toReversed().map(({ title, message, orderId }) => ({
    ...base,
    title,
    body: `${message}\n${account.organisation}`.trim(),
    ...(orderId !== null && { path: `/pesanan/${encodeURIComponent(orderId)}` }),
  }));
}

/** Watches every signed-in school, on screen or not, and shows each new notification once. */
export class NotificationPoller {
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;
  private readonly polls = new Map<string, Promise<void>>();
  private readonly unreadCounts = new Map<string, number | null>();

  constructor(private readonly options: PollerOptions) {}

  start(): void {
    this.stopped = false;
    this.timer = setInterval(() => {
      if (!this.options.isPaused()) void this.pollNow();
    }, POLL_INTERVAL_MS);
    void this.pollNow();
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.timer);
  }

  async pollNow(): Promise<void> {
    const schools = this.options.accounts.views.filter(({ role }) => role === 'buyer');
    await Promise.all(schools.map((account) => this.polls.get(account.id) ?? this.begin(account)));
  }

  private begin(account: AccountView): Promise<void> {
    const poll = this.poll(account)
      .catch((error: unknown) => {
        // A failed poll is never shown: the next one will catch up.
        if (!(error instanceof FailureError)) this.options.onError(error);
      })
      .finally(() => this.polls.delete(account.id));
    this.polls.set(account.id, poll);
    return poll;
  }

  private async poll(account: AccountView): Promise<void> {
    const { client } = this.options.accounts.get(account.id);
    const unread = await client.read(notifications.unreadCount, {});
    const fresh: Notification[] = [];
    // Nothing is recorded until every page is in, so a connection that drops halfway loses none.
    for (let page = 1; unread !== 0 && page <= MAX_PAGES; page++) {
      const { rows, hasMore } = await client.read(notifications.list, { page });
      if (!this.isWatching(account)) return;
      const unshown = await this.unshown(account.id, rows);
      fresh.push(...unshown.filter(({ id }) => !fresh.some((earlier) => earlier.id === id)));
      if (!hasMore || unshown.length < rows.length) break;
    }

    if (fresh.length > 0) {
      const shown = fresh.map(({ id }) => ({ account_id: account.id, notification_id: id }));
      await this.options.database.replaceInto('shown_notifications').values(shown).execute();
      toAlerts(account, fresh).forEach(this.options.show);
    }
    const countMoved = this.unreadCounts.has(account.id) && this.unreadCounts.get(account.id) !== unread;
    this.unreadCounts.set(account.id, unread);
    if (fresh.length > 0 || countMoved) this.options.onChange(account.id, fresh.length > 0);
  }

  /** An answer can come after its account has signed out, or the app has closed its database. */
  private isWatching(account: AccountView): boolean {
    return !this.stopped && this.options.accounts.views.some(({ id }) => id === account.id);
  }

  private async unshown(accountId: string, rows: Notification[]): Promise<Notification[]> {
    const unread = rows.filter((row) => row.unread);
    const shown = await this.options.database
      .selectFrom('shown_notifications')
      .select('notification_id')
      .where('account_id', '=', accountId)
      .where(
        'notification_id',
        'in',
        unread.map(({ id }) => id),
      )
      .execute();
    return unread.filter(({ id }) => !shown.some((row) => row.notification_id === id));
  }
}
