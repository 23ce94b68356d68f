// How far each backend's clock is from this PC's, which may be years out.
import { z } from 'zod';
import type { Clock } from '@/shared/domain/dates';
import { StoredFile, type JsonFile } from '../storage/stored-file';

/** `Date` has whole seconds and takes a while to arrive, so a smaller difference is no news. */
const TOLERANCE_MS = 60_000;
const SAVE_EVERY_MS = 3_600_000;

/** `skewMs` is the backend's time less the PC's, when the PC's clock read `pcTime`. */
const reading = z.object({ skewMs: z.number(), pcTime: z.number() });
type Reading = z.output<typeof reading>;

export const CLOCKS_FORMAT = {
  version: 1,
  schema: z.object({ servers: z.record(z.string(), reading).default({}) }),
};

const unlessSlight = (skewMs: number): number => (Math.abs(skewMs) > TOLERANCE_MS ? Math.round(skewMs) : 0);

/**
 * The skew after a restart, a sleep or a change of the PC's clock. A clock that has gone back, or on by much of
 * the skew, may have been corrected, so all that is then known is that the time is no earlier than it was.
 */
function carriedOver({ skewMs, pcTime }: Reading, now: number): number {
  const elapsed = now - pcTime;
  const isSameClock = elapsed >= -TOLERANCE_MS && elapsed < Math.abs(skewMs) / 2;
  return isSameClock ? skewMs : unlessSlight(Math.max(0, pcTime + skewMs - now));
}

export class ServerClocks {
  private readonly file: StoredFile<z.output<typeof CLOCKS_FORMAT.schema>>;
  /** `uptime` is `performance.now()`, which no change of the PC's clock moves. */
  private readonly readings = new Map<string, Reading & { uptime: number }>();

  constructor(
    file: JsonFile,
    readonly pcClock: Clock,
  ) {
    this.file = new StoredFile(file, CLOCKS_FORMAT);
    for (const [id, saved] of Object.entries(this.file.content.servers))
      this.keep(id, carriedOver(saved, pcClock().getTime()));
  }

  /** Null until the server has told its time. */
  skewOf(id: string): number | null {
    const last = this.readings.get(id);
    if (!last) return null;
    const now = this.pcClock().getTime();
    const jump = now - last.pcTime - (performance.now() - last.uptime);
    return this.keep(id, Math.abs(jump) > TOLERANCE_MS ? carriedOver(last, now) : last.skewMs);
  }

  hear(id: string, serverTime: number): void {
    const pcTime = this.pcClock().getTime();
    const known = this.skewOf(id);
    const measured = unlessSlight(serverTime - pcTime);
    const isNews = known === null || Math.abs(serverTime - pcTime - known) > TOLERANCE_MS;
    const skewMs = this.keep(id, isNews ? measured : known);

    const { servers } = this.file.content;
    const saved = servers[id];
    if (saved?.skewMs === skewMs && Math.abs(pcTime - saved.pcTime) < SAVE_EVERY_MS) return;
    try {
      this.file.update({ servers: { ...servers, [id]: { skewMs, pcTime } } });
    } catch {
      // A full disk must not fail the call whose answer told the time. Only an offline start misses the reading.
    }
  }

  private keep(id: string, skewMs: number): number {
    this.readings.set(id, { skewMs, pcTime: this.pcClock().getTime(), uptime: performance.now() });
    return skewMs;
  }
}
