import type { Area } from '../api/operation';
import type { Download } from './site';
import type { AppState } from './state';

/** A notification of the system's. */
export interface Alert {
  accountId: string;
  title: string;
  body: string;
  /** The screen that a click opens. */
  path: string;
}

export interface UploadProgress {
  accountId: string;
  operation: string;
  percent: number;
}

export interface TaskProgress {
  label: string;
  done: number;
  total: number;
}

export type StaleArea = Area | 'archive' | 'outbox';

export type MenuCommand = 'reload' | 'back' | 'forward' | 'search' | 'palette' | 'welcome' | 'about';

/** Everything main tells the renderer. */
export type BridgeEvent =
  | { type: 'state'; state: AppState }
  | {
      type: 'stale';
      accountId: string;
      areas: readonly StaleArea[];
      /** From a poll rather than a write. */ background?: true;
    }
  | ({ type: 'upload' } & UploadProgress)
  | { type: 'task'; taskId: string; progress: TaskProgress }
  /** From the operator's site. Null when it failed or was too large. */
  | { type: 'download'; accountId: string; download: Download | null }
  | { type: 'navigate'; path: string }
  | { type: 'command'; command: MenuCommand };
