import type { Role } from '../domain/orders/order-actions';
import { paperMark, type PaperMark } from '../domain/text';
import type { Preferences } from './preferences';
import type { ServerSettings } from './server-settings';

export interface ServerView {
  id: string;
  /** "Mode Latihan", or the backend's host. */
  name: string;
  /** The marketplace inside the app, which can be reset. */
  embedded: boolean;
  /** Embedded or stand-alone: nothing on it is real. */
  practice: boolean;
  maintenance: boolean;
  /** The last call to it got no answer. */
  offline: boolean;
  /** Why, when there is more to say than that the line is down, as of a proxy or a certificate. */
  offlineCause: string | null;
  /** What the catalogue adds to its prices: 0 where the operator charges no VAT. */
  taxPercent: number;
  settings: ServerSettings;
  /** Added in the app, rather than embedded or pinned by an argument or policy. */
  removable: boolean;
  /** Its real time less this PC's: 0 within a minute, and null until it has told its time. */
  clockSkewMs: number | null;
  /** The skew, plus how far trainees have moved a practice marketplace's clock on. */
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

/** An account that is not signed in, and has left something on this PC. */
export interface AbsentAccount {
  id: string;
  serverId: string;
  /** The user and their school or shop, where that is known. */
  name: string | null;
  /** Its sign-in is still stored, behind a keyring that did not open. */
  isLocked: boolean;
}

interface PolicyView {
  /** Who locked the settings, as the policy names them. */
  managedBy: string;
  /** The settings that it fixes. */
  keys: string[];
  /** Its server is the only one, and cannot be changed. */
  lockServers: boolean;
}

export interface ProxyLogin {
  username: string;
  password: string;
}

export interface ProxyChallenge {
  /** Its host and port. */
  proxy: string;
  /** The name whose password it has just refused. */
  refusedUser: string | null;
}

export interface NewRelease {
  version: string;
  /** The page that offers it. */
  link: string | null;
}

/** Main's state as the window sees it. It never holds a cookie or a token. */
export interface AppState extends Preferences {
  version: string;
  newRelease: NewRelease | null;
  servers: ServerView[];
  accounts: AccountView[];
  /** The account on screen, or a server's visitor. */
  activeId: string;
  activeServerId: string;
  welcomeRead: boolean;
  /** The one last printed on. */
  printer: string | null;
  archiveFolder: string;
  /** Why papers are not being filed, until the next one is. */
  archiveProblem: string | null;
  /** The folder held an archive, and has vanished. */
  isArchiveOutOfReach: boolean;
  /** `file`: the PC has no keyring, so sign-ins rest in a file that only its owner can read. */
  credentialProtection: 'keyring' | 'file';
  /** A sign-in link that the app did not ask for, waiting for the user's word. */
  pendingLink: { id: string; serverName: string } | null;
  policy: PolicyView | null;
  /** A proxy that lets nothing through until the user signs in to it. */
  proxyChallenge: ProxyChallenge | null;
  /** Things that went wrong at start-up without stopping it. */
  warnings: string[];
}

/** What to add to this PC's clock. An operator's time is trusted before a training room's. */
export function pcSkewOf(servers: readonly ServerView[]): number {
  const heard = servers.filter(({ clockSkewMs }) => clockSkewMs !== null);
  return (heard.find(({ practice }) => !practice) ?? heard[0])?.clockSkewMs ?? 0;
}

export function visitorId(serverId: string): string {
  return `${serverId}:visitor`;
}

/** The last part of a seller's account id. */
export const merchantIdOf = (accountId: string): string => accountId.replace(/^.*?:seller:/, '');

export function isOutOfReach(server: ServerView | undefined): boolean {
  return server?.offline === true || server?.maintenance === true;
}

/** Null on a server whose orders are real. */
export function paperMarkOf({ practice, settings }: ServerView): PaperMark | null {
  return paperMark(practice, settings.production);
}
