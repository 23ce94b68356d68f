// When the outbox tries again. Each try may upload a photo over a phone's hotspot, so tries are few and far apart.
import { DAY_MS, type Instant } from '@/shared/domain/dates';
import { causeOf, isOutage, type Failure } from '@/shared/results';
import type { Changes, StoredEntry } from './writes/outbox-store';

/** After the first failure, the second and so on. One more failure stops the entry. */
const WAITS_MS = [30_000, 2 * 60_000, 10 * 60_000, 30 * 60_000];

const after = (now: Date, ms: number): Instant =>
  new Date(now.getTime() + Math.min(ms, DAY_MS)).toISOString();

/** No wait is longer than a day, so a later moment was set by a clock that has since been corrected. */
export function isAhead(moment: Instant | null, now: Date): boolean {
  return moment !== null && moment > now.toISOString() && moment <= after(now, DAY_MS);
}

/** It says nothing about the entry itself, which is tried again later. */
export function isPassing(failure: Failure): boolean {
  return (
    isOutage(failure) ||
    ['signed-out', 'throttled', 'server', 'unreadable'].includes(failure.kind) ||
    failure.status === 419
  );
}

/** What the backend's `Retry-After` asks for. */
export function pauseAskedIn({ retryAfterSeconds }: Failure, now: Date): Instant | null {
  return retryAfterSeconds === undefined ? null : after(now, retryAfterSeconds * 1000);
}

export function afterFailure(entry: StoredEntry, failure: Failure, now: Date): Changes {
  const wait = WAITS_MS[entry.failures];
  const failures = entry.failures + 1;
  if (wait !== undefined)
    return { state: 'waiting', message: failure.message, failures, retryAt: after(now, wait) };
  const message = `Berhenti setelah ${failures} kali gagal, agar kuota tidak terbuang. ${causeOf(failure)}`;
  return { state: 'failed', message, failures: 0 };
}
