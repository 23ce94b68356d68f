// Laravel's rate limiter. It counts in memory, where the refusal of a wrong guess cannot roll the count back.
import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { TooManyAttempts } from './errors';

export interface Limit {
  key: string;
  attempts: number;
  minutes: number;
}

export class Throttle {
  private readonly windows = new Map<string, { count: number; endsAt: number }>();

  /** Counts an attempt, or refuses it when the limit is used up. */
  count({ key, attempts, minutes }: Limit, realNow: Date): void {
    const now = realNow.getTime();
    for (const [each, { endsAt }] of this.windows) if (endsAt <= now) this.windows.delete(each);
    const window = this.windows.get(key) ?? { count: 0, endsAt: now + minutes * 60_000 };
    if (window.count >= attempts) throw new TooManyAttempts(Math.ceil((window.endsAt - now) / 1000));
    this.windows.set(key, { ...window, count: window.count + 1 });
  }

  /** Only a guess that finds nothing counts, but past the limit a right one is refused too. */
  async guess<Found>(limit: Limit, realNow: Date, find: () => Promise<Found>): Promise<Found> {
    this.count(limit, realNow);
    const window = this.windows.get(limit.key);
    const found = await find();
    if (found && window) window.count -= 1;
    return found;
  }

  forget({ key }: Limit): void {
    this.windows.delete(key);
  }
}

/** In a training room, one trainee's mistakes should not lock the others out. */
export const callerOf = (http: Context): string => getConnInfo(http).remote.address ?? '';
