import type { Role } from '../domain/order-actions';
import type { PaperName } from '../domain/paper';

export interface ServerView {
  id: string;
  /** "Mode Latihan", or the backend's host. */
  name: string;
  /** The marketplace inside the app, which can be reset. */
  embedded: boolean;
  /** Embedded or stand-alone: nothing on it is real. */
  practice: boolean;
  maintenance: boolean;
  taxPercent: number;
  hasMappingPage: boolean;
  /** How far trainees have moved a practice marketplace's clock on. */
  clockOffsetMs: number;
}

export interface AccountView {
  /** `server:role:user`. It stays the same from one sign-in to the next. */
  id: string;
  serverId: string;
  role: Role;
  name: string;
  /** The school or the shop. */
  organisation: string;
}

/** Main's state as the window sees it. It never holds a cookie or a token. */
export interface AppState {
  version: string;
  servers: ServerView[];
  accounts: AccountView[];
  /** The account on screen, or a server's visitor. */
  activeId: string;
  activeServerId: string;
  welcomeRead: boolean;
  keepInTray: boolean;
  paper: PaperName;
  /** The one last printed on. */
  printer: string | null;
  archiveFolder: string;
  /** Why papers are not being filed, until the next one is. */
  archiveProblem: string | null;
  /** `file`: the PC has no keyring, so sign-ins rest in a file that only its owner can read. */
  credentialProtection: 'keyring' | 'file';
  /** A sign-in link that the app did not ask for, waiting for the user's word. */
  pendingLink: { id: string; serverName: string } | null;
  /** Things that went wrong at start-up without stopping it. */
  warnings: string[];
}

export function visitorId(serverId: string): string {
  return `${serverId}:visitor`;
}
