import type { ServerSettings } from '@/shared/bridge/server-settings';
import type { Network } from './network';
import type { RawAnswer } from './transport';

export interface ServerAddress {
  /** It has no trailing slash. */
  baseUrl: string;
  /** They are sent to that address only. */
  headers: Record<string, string>;
  /** It is never reached through a proxy. */
  isDirect?: true;
}

/** Where the backend keeps its images and uploads. */
export function staticBase({ settings }: Server, { baseUrl }: ServerAddress): string {
  return settings.staticBaseUrl ?? `${baseUrl}/static`;
}

export interface Server {
  settings: ServerSettings;
  network: Network;
  /** Asked before each call, since the practice marketplace moves to a new port whenever it starts. */
  address(): Promise<ServerAddress>;
  /** Told whether each call got an answer that could be the backend's. */
  onReach?(isReached: boolean, obstacle?: string | null): void;
  /** It is told of each answer that comes from the server's address. */
  observe?(answer: RawAnswer): void;
}
