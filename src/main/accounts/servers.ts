import { createHash } from 'node:crypto';
import { FailureError } from '@/shared/bridge/results';
import type { ServerView } from '@/shared/bridge/state';
import { PRACTICE_CLOCK_HEADER, PRACTICE_MARK_HEADER } from '@/shared/practice';
import type { Server, ServerAddress } from '../backend/server';
import { DEFAULT_SETTINGS, type ServerSettings, type Settings } from '../settings/settings';

export const PRACTICE_SERVER_ID = 'practice';

interface Entry {
  server: Server;
  view: ServerView;
}

/** The servers this launch can use: the configured backend, if any, and the practice marketplace. */
export class Servers {
  /** The one a visitor lands on. */
  readonly preferredId: string;
  private readonly entries = new Map<string, Entry>();

  constructor(
    settings: Settings,
    practiceAddress: () => Promise<ServerAddress>,
    private readonly onChange: () => void,
  ) {
    const { backendUrl } = settings;
    this.preferredId = PRACTICE_SERVER_ID;
    if (backendUrl !== null) {
      this.preferredId = createHash('sha256').update(backendUrl).digest('hex').slice(0, 16);
      const address = Promise.resolve({ baseUrl: backendUrl, headers: {} });
      this.add(this.preferredId, new URL(backendUrl).host, settings, () => address);
    }
    this.add(PRACTICE_SERVER_ID, 'Mode Latihan', DEFAULT_SETTINGS, practiceAddress);
  }

  get views(): ServerView[] {
    return [...this.entries.values()].map(({ view }) => view);
  }

  has(id: string): boolean {
    return this.entries.has(id);
  }

  get(id: string): Entry {
    const entry = this.entries.get(id);
    if (!entry) throw new FailureError({ kind: 'not-found', message: 'Server ini tidak dikenal.' });
    return entry;
  }

  mark<Flag extends 'maintenance' | 'practice' | 'clockOffsetMs'>(
    id: string,
    flag: Flag,
    value: ServerView[Flag],
  ): void {
    const entry = this.get(id);
    if (entry.view[flag] === value) return;
    entry.view = { ...entry.view, [flag]: value };
    this.onChange();
  }

  private add(id: string, name: string, settings: ServerSettings, address: Server['address']): void {
    const embedded = id === PRACTICE_SERVER_ID;
    this.entries.set(id, {
      view: {
        id,
        name,
        embedded,
        practice: embedded,
        maintenance: false,
        clockOffsetMs: 0,
        taxPercent: settings.taxPercent,
        hasMappingPage: settings.mappingUrl !== null,
      },
      server: {
        settings,
        address,
        observe: (headers) => {
          if (!(PRACTICE_MARK_HEADER in headers)) return;
          this.mark(id, 'practice', true);
          const offset = Number(headers[PRACTICE_CLOCK_HEADER]);
          if (Number.isSafeInteger(offset)) this.mark(id, 'clockOffsetMs', offset);
        },
      },
    });
  }
}
