import type { AppState } from '@/shared/bridge/state';
import { mutex } from '@/shared/mutex';
import type { Accounts } from '../accounts/accounts';
import type { Data } from '../data/data';
import type { FirstScreenFile } from '../storage/first-screen-file';

/** Windows ends a session without letting the app quit, so the copy cannot wait for that. */
const SAVE_AFTER_MS = 60_000;

type Source = Pick<Data, 'orderLists'> & { accounts: Accounts; state: () => AppState };

const whoIn = ({ activeId, accounts }: AppState): string =>
  [activeId, ...accounts.map(({ id }) => id)].join();

/** Keeps the first screen for the next start. It is only a shortcut, so a failure to keep it is no fault. */
export class FirstScreenKeeper {
  private readonly inTurn = mutex();
  private timer: NodeJS.Timeout | undefined;
  private who: string;
  private isClosed = false;

  constructor(
    private readonly file: FirstScreenFile,
    private readonly source: Source,
  ) {
    this.who = whoIn(source.state());
    this.notice();
  }

  /** Something has changed. Whoever signs out must not be on screen at the next start, even after a power cut. */
  notice(state?: AppState): void {
    if (this.isClosed) return;
    if (state && whoIn(state) !== this.who) {
      this.who = whoIn(state);
      this.inTurn(() => this.file.remove()).catch(() => undefined);
    }
    this.timer ??= setTimeout(() => void this.save(), SAVE_AFTER_MS).unref();
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.save();
  }

  private save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.inTurn(async () => {
      const { accounts, orderLists, state } = this.source;
      const { servers, ...now } = state();
      const { active } = accounts;
      if (active.role === null || !now.welcomeRead) {
        this.file.remove();
        return;
      }
      // What was only so for this run must not show again.
      const passing = {
        pendingLink: null,
        proxyChallenge: null,
        newRelease: null,
        archiveProblem: null,
        warnings: [],
      };
      const inReach = servers.map((server) => ({
        ...server,
        offline: false,
        offlineCause: null,
        maintenance: false,
      }));
      const overview = await orderLists.overview(active, 'copy');
      await this.file.write({ state: { ...now, ...passing, servers: inReach }, overview });
    }).catch(() => undefined);
  }
}
