import type { Alert } from '@/shared/bridge/events';
import type { AccountView } from '@/shared/bridge/state';
import { sharedRuns } from '@/shared/mutex';
import { FailureError } from '@/shared/results';
import { signedOutError, type Accounts } from '../../accounts/accounts';
import type { WorkDatabase } from '../../storage/work-database';
import type { News } from './news';
import { schoolNews } from './school-news';
import { Seen } from './seen';
import { shopNews } from './shop-news';

const POLL_INTERVAL_MS = 60_000;
/** More than this at once, as after a weekend, come as one summary. */
const MAX_AT_ONCE = 3;

export interface PollerOptions {
  accounts: Accounts;
  database: WorkDatabase;
  show: (alert: Alert) => void;
  showUnread?: (count: number) => void;
  /** `hasNews` is false when only the unread count moved. */
  onChange: (accountId: string, hasNews: boolean) => void;
  /** The regular poll is skipped while this holds. */
  isPaused: () => boolean;
  onError: (error: unknown) => void;
}

function toAlerts({ id: accountId, role, organisation }: AccountView, news: News[]): Alert[] {
  if (news.length > MAX_AT_ONCE) {
    const path = role === 'buyer' ? '/notifikasi' : '/';
    return [{ accountId, path, title: `${news.length} pemberitahuan baru`, body: organisation }];
  }
  return news.map(({ title, message, path }) => ({
    accountId,
    path,
    title,
    body: `${message}\n${organisation}`.trim(),
  }));
}

/** Watches every signed-in account, on screen or not, and shows each piece of news once. */
export class NotificationPoller {
  private timer: NodeJS.Timeout | undefined;
  private stopped = false;
  private readonly join = sharedRuns();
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
    await Promise.all(this.options.accounts.views.map((account) => this.begin(account)));
  }

  /** Also for a count that a screen has just read, so that the badge need not wait for the next poll. */
  setUnread(accountId: string, count: number | null): void {
    this.unreadCounts.set(accountId, count);
    this.reportUnread();
  }

  reportUnread(): void {
    const counts = this.options.accounts.views.map(({ id }) => this.unreadCounts.get(id) ?? 0);
    this.options.showUnread?.(counts.reduce((sum, count) => sum + count, 0));
  }

  private begin(account: AccountView): Promise<void> {
    return this.join(account.id, () =>
      this.poll(account).catch((error: unknown) => {
        // A failed poll is never shown: the next one will catch up.
        if (!(error instanceof FailureError)) this.options.onError(error);
      }),
    );
  }

  private async poll(account: AccountView): Promise<void> {
    const { client } = this.options.accounts.get(account.id);
    const seen = new Seen(this.options.database, account.id);
    const source = account.role === 'buyer' ? schoolNews : shopNews;
    const { news, ids, unread } = await source(client.read, (asked) =>
      this.isWatching(account) ? seen.among(asked) : Promise.reject(signedOutError()),
    );
    if (!this.isWatching(account)) return;
    // Nothing is recorded until every page is in, so a connection that drops halfway loses none.
    await seen.add(ids);
    toAlerts(account, news).forEach(this.options.show);
    const countMoved = this.unreadCounts.has(account.id) && this.unreadCounts.get(account.id) !== unread;
    this.setUnread(account.id, unread);
    if (news.length > 0 || countMoved) this.options.onChange(account.id, news.length > 0);
  }

  /** An answer can come after its account has signed out, or the app has closed its database. */
  private isWatching(account: AccountView): boolean {
    return !this.stopped && this.options.accounts.views.some(({ id }) => id === account.id);
  }
}
