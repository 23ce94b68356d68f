// Values that look random, and are the same on every computer.
import { createHash } from 'node:crypto';
import { DAY_MS, type Instant } from '@/shared/domain/dates';
import { sum } from '@/shared/domain/money';

/** From 0 to `below` − 1. */
export function pick(key: string, below: number): number {
  return createHash('sha256').update(key).digest().readUInt32BE() % below;
}

/** Made up, with a correct check digit. */
export function isbnFor(name: string): string {
  const digits = `97860200${String(pick(name, 10_000)).padStart(4, '0')}`;
  const weighted = sum(Array.from(digits, (digit, place) => Number(digit) * (place % 2 === 0 ? 1 : 3)));
  return `${digits}${(10 - (weighted % 10)) % 10}`;
}

export function daysBefore(now: Date, days: number): Instant {
  return new Date(now.getTime() - days * DAY_MS).toISOString();
}
