// The simulated banks. No number here belongs to a real one.
import { randomInt } from 'node:crypto';
import { DAY_MS } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';
import type { VirtualAccount } from '../db/values';

/** Where a shop may keep its account. */
export const BANKS = [
  'Bank Latihan Nusantara',
  'Bank Latihan Sejahtera',
  'Bank Latihan Syariah',
  'Bank Latihan Daerah',
] as const;

const ACCOUNT_LIFETIME_MS = 3 * DAY_MS;

const digits = (value: number, length: number): string => String(value).padStart(length, '0');

export function openVirtualAccount(
  method: number,
  orderId: number,
  amount: Rupiah,
  now: Date,
): VirtualAccount {
  return {
    va: `99${digits(method, 2)}${digits(orderId, 6)}${digits(randomInt(1_000_000), 6)}`,
    amount,
    expired: new Date(now.getTime() + ACCOUNT_LIFETIME_MS).toISOString(),
    paid: false,
  };
}

export function isUsable(account: VirtualAccount, now: Date): boolean {
  return Date.parse(account.expired) > now.getTime();
}
