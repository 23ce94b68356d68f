// Puts together the work that goes on while the user does something else.
import type { Alert, BridgeEvent } from '@/shared/bridge/events';
import type { Accounts } from '../accounts/accounts';
import type { Servers } from '../accounts/servers';
import type { Data } from '../data/data';
import type { Papers } from '../papers/papers';
import type { SettingsStore } from '../settings/settings-store';
import type { WorkDatabase } from '../storage/work-database';
import { ArchiveWatcher } from './archive-watcher';
import { Background } from './background';
import { NotificationPoller } from './notifications/notification-poller';

export interface RoutineHooks {
  emit: (event: BridgeEvent) => void;
  isWindowHidden?: () => boolean;
  showAlert: (alert: Alert) => void;
  /** It is told how much waits, over all signed-in accounts. */
  showUnread?: (count: number) => void;
  onError: (error: unknown) => void;
}

export interface Routines {
  watcher: ArchiveWatcher;
  background: Background;
  poller: NotificationPoller;
  /** Whether closing the window leaves the app running, to go on notifying. */
  staysInTray: () => boolean;
}

export function createRoutines(
  options: RoutineHooks &
    Data &
    Papers & { settings: SettingsStore; accounts: Accounts; servers: Servers; work: WorkDatabase },
): Routines {
  const { settings, accounts } = options;
  const watcher = new ArchiveWatcher({
    ...options,
    archive: options.papers.archive,
    onOutcome(accountId, problem) {
      if (problem === null) options.emit({ type: 'stale', accountId, background: true, areas: ['archive'] });
      options.archiveRoot.noteWriteProblem(problem);
    },
  });
  const background = new Background(options);
  const poller = new NotificationPoller({
    ...options,
    database: options.work,
    show: options.showAlert,
    onChange(accountId, hasNews) {
      options.staleness.afterPoll(accountId, hasNews);
      if (!hasNews) return;
      watcher.notice(accountId);
      background.notice(accountId);
    },
    isPaused: () => !settings.current.keepInTray && options.isWindowHidden?.() === true,
  });
  const staysInTray = (): boolean => settings.current.keepInTray && accounts.views.length > 0;
  return { watcher, background, poller, staysInTray };
}
