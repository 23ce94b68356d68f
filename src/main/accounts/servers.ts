import { createHash } from 'node:crypto';
import { DEFAULT_SERVER_SETTINGS, taxPercentOf, type ServerSettings } from '@/shared/bridge/server-settings';
import { pcSkewOf, type ServerView } from '@/shared/bridge/state';
import type { Clock } from '@/shared/domain/dates';
import { PRACTICE_CLOCK_HEADER, PRACTICE_MARK_HEADER } from '@/shared/practice';
import { failureError } from '@/shared/results';
import type { Network } from '../backend/network';
import type { Server, ServerAddress } from '../backend/server';
import type { RawAnswer } from '../backend/transport';
import type { SettingsStore } from '../settings/settings-store';
import type { ServerClocks } from './server-clocks';

export const PRACTICE_SERVER_ID = 'practice';

/** The id is the same on every PC, for as long as the address stays. */
const serverIdOf = (backendUrl: string): string =>
  createHash('sha256').update(backendUrl).digest('hex').slice(0, 16);

export interface PracticeMarketplace {
  /** Starts it when it is not running. */
  address(): Promise<ServerAddress>;
  /** Deletes its data. The next call finds it freshly seeded. */
  reset(): Promise<void>;
}

interface Entry {
  server: Server;
  view: ServerView;
}

/** The servers this launch can use: the configured backends, and the practice marketplace. */
export class Servers {
  private entries = new Map<string, Entry>();
  /** How far trainees have moved each practice marketplace's clock on. */
  private readonly movedMs = new Map<string, number>();

  constructor(
    private readonly settings: SettingsStore,
    private readonly network: Network,
    private readonly clocks: ServerClocks,
    private readonly practice: PracticeMarketplace,
    private readonly onChange: () => void,
  ) {
    this.followSettings();
    for (const [id, entry] of this.entries)
      entry.view.practice ||= settings.current.practiceServers.includes(id);
  }

  /** A visitor lands on this server. */
  get preferredId(): string {
    return this.views[0]?.id ?? PRACTICE_SERVER_ID;
  }

  get views(): ServerView[] {
    return [...this.entries.values()].map(({ view }) => view);
  }

  /** A server that stays keeps its entry, so that its signed-in accounts follow the new settings at once. */
  followSettings(): void {
    const { pinned, added, allowPractice } = this.settings.current;
    const backends = [...(pinned ? [pinned] : []), ...added].map((settings) =>
      this.entryFor(serverIdOf(settings.backendUrl), settings, settings !== pinned),
    );
    const practice = allowPractice ? [this.entryFor(PRACTICE_SERVER_ID, DEFAULT_SERVER_SETTINGS, false)] : [];
    this.entries = new Map([...backends, ...practice].map((entry) => [entry.view.id, entry]));
  }

  /** The PC's clock, put right by the backend's. It dates what is saved, so that a correction reorders nothing. */
  readonly clock: Clock = () => {
    const skew = pcSkewOf(this.views.map((view) => ({ ...view, ...this.clockOf(view.id) })));
    return new Date(this.clocks.pcClock().getTime() + skew);
  };

  /** The time that a server's data goes by. */
  now(id: string): Date {
    return new Date(this.clocks.pcClock().getTime() + this.clockOf(id).clockOffsetMs);
  }

  /** Tells the window of a new reading, or that the PC's clock has been changed. */
  publishClocks(): void {
    for (const entry of this.entries.values()) {
      const { view } = entry;
      const clock = this.clockOf(view.id);
      if (clock.clockSkewMs === view.clockSkewMs && clock.clockOffsetMs === view.clockOffsetMs) continue;
      entry.view = { ...view, ...clock };
      this.onChange();
    }
  }

  has(id: string): boolean {
    return this.entries.has(id);
  }

  get(id: string): Entry {
    const entry = this.entries.get(id);
    if (!entry) throw failureError('not-found', 'Server ini tidak dikenal.');
    return entry;
  }

  mark<Flag extends 'maintenance' | 'offline' | 'offlineCause' | 'practice'>(
    id: string,
    flag: Flag,
    value: ServerView[Flag],
  ): void {
    const entry = this.entries.get(id);
    if (!entry || entry.view[flag] === value) return;
    entry.view = { ...entry.view, [flag]: value };
    this.onChange();
    if (flag === 'practice') this.rememberPracticeServers();
  }

  /** A stand-alone practice marketplace must be known for one at the next start, before it has answered. */
  private rememberPracticeServers(): void {
    // Those out of sight, as under a policy's lock, are kept.
    const unseen = this.settings.current.practiceServers.filter((id) => !this.has(id));
    const seen = this.views.filter(({ practice, embedded }) => practice && !embedded).map(({ id }) => id);
    this.settings.save({ practiceServers: [...unseen, ...seen] });
  }

  private clockOf(id: string): Pick<ServerView, 'clockSkewMs' | 'clockOffsetMs'> {
    const clockSkewMs = this.clocks.skewOf(id);
    return { clockSkewMs, clockOffsetMs: (clockSkewMs ?? 0) + (this.movedMs.get(id) ?? 0) };
  }

  private observe(id: string, { headers, status, serverTime }: RawAnswer): void {
    const isPractice = PRACTICE_MARK_HEADER in headers;
    // An error or a web page may be a proxy's or a captive portal's, which says nothing of the backend.
    if (!isPractice && !(status === 200 && String(headers['content-type']).includes('json'))) return;
    this.mark(id, 'practice', isPractice);
    const moved = isPractice ? Number(headers[PRACTICE_CLOCK_HEADER]) : 0;
    if (Number.isSafeInteger(moved)) this.movedMs.set(id, moved);
    // The marketplace inside the app runs on this PC's own clock.
    if (serverTime !== null && id !== PRACTICE_SERVER_ID) this.clocks.hear(id, serverTime);
    this.publishClocks();
  }

  private entryFor(id: string, settings: ServerSettings, removable: boolean): Entry {
    const embedded = id === PRACTICE_SERVER_ID;
    const known = this.entries.get(id);
    const view: ServerView = {
      id,
      embedded,
      practice: embedded,
      maintenance: false,
      offline: false,
      offlineCause: null,
      ...this.clockOf(id),
      ...known?.view,
      name: embedded ? 'Mode Latihan' : (settings.serverName ?? new URL(settings.backendUrl).host),
      taxPercent: taxPercentOf(settings),
      settings,
      removable,
    };
    if (known) return { view, server: Object.assign(known.server, { settings }) };
    const server: Server = {
      settings,
      network: this.network,
      address: embedded
        ? () => this.practice.address()
        : () => Promise.resolve({ baseUrl: settings.backendUrl, headers: {} }),
      onReach: (isReached, obstacle = null) => {
        this.mark(id, 'offlineCause', obstacle);
        this.mark(id, 'offline', !isReached);
      },
      observe: (answer) => this.observe(id, answer),
    };
    return { view, server };
  }
}
