// Codes, links and OTPs. Each expires by real time and works once, and only its hash is kept.
import { randomBytes, randomInt } from 'node:crypto';
import { deleteRows, insertRow } from '@/sqlite/rows';
import type { Row } from '../db/tables';
import type { Call, UserCall } from '../http/route';
import { hashOf } from '../http/session';
import { callerOf } from '../http/throttle';

type Secret = Row<'secrets'>;
export type Purpose = Secret['purpose'];

export const LIFETIME_MINUTES: Record<Purpose, number> = {
  'identity-code': 5,
  'identity-data': 5,
  'sign-in-link': 15,
  'reset-link': 60,
  'school-link': 60,
  'email-otp': 10,
  'phone-otp': 10,
  'password-otp': 10,
};

export function expiryOf(purpose: Purpose, realNow: Date): Date {
  return new Date(realNow.getTime() + LIFETIME_MINUTES[purpose] * 60_000);
}

async function keep({ db, realNow }: Call, secret: Omit<Secret, 'expires_at'>): Promise<void> {
  await db.deleteFrom('secrets').where('expires_at', '<=', realNow.toISOString()).execute();
  const expires_at = expiryOf(secret.purpose, realNow).toISOString();
  await insertRow(db, 'secrets', { ...secret, expires_at });
}

function find({ db, realNow }: Call, purpose: Purpose, hash: string): Promise<Secret | undefined> {
  return db
    .selectFrom('secrets')
    .selectAll()
    .where('hash', '=', hash)
    .where('purpose', '=', purpose)
    .where('expires_at', '>', realNow.toISOString())
    .executeTakeFirst();
}

async function spend({ db }: Call, secret: Secret | undefined): Promise<Secret | undefined> {
  if (secret) await deleteRows(db, 'secrets', { hash: secret.hash });
  return secret;
}

/** Counts a message that is about to be sent, or would be if its address were known. */
export function limitSending({ throttle, realNow }: Call, purpose: Purpose, whose: string | number): void {
  throttle.count({ key: `send ${purpose} ${whose}`.toLowerCase(), attempts: 3, minutes: 1 }, realNow);
}

export async function issueToken(
  call: Call,
  purpose: Purpose,
  userId: number,
  subject = '',
): Promise<string> {
  const token = randomBytes(32).toString('hex');
  await keep(call, { hash: hashOf(token), purpose, user_id: userId, subject });
  return token;
}

export function findToken(call: Call, purpose: Purpose, token: string): Promise<Secret | undefined> {
  const limit = { key: `token ${callerOf(call.http)}`, attempts: 10, minutes: 1 };
  return call.throttle.guess(limit, call.realNow, () => find(call, purpose, hashOf(token)));
}

export async function spendToken(call: Call, purpose: Purpose, token: string): Promise<Secret | undefined> {
  return spend(call, await findToken(call, purpose, token));
}

/** Six digits are not unique, so they count only for their own user and purpose. */
const otpHash = ({ user }: UserCall, purpose: Purpose, otp: string): string =>
  hashOf(`${purpose} ${user.id} ${otp}`);

/** Replaces the user's earlier one, so that asking again does not improve a guess's odds. */
export async function issueOtp(call: UserCall, purpose: Purpose, subject: string): Promise<string> {
  const { db, user } = call;
  const otp = String(randomInt(1_000_000)).padStart(6, '0');
  await deleteRows(db, 'secrets', { user_id: user.id, purpose });
  await keep(call, { hash: otpHash(call, purpose, otp), purpose, user_id: user.id, subject });
  return otp;
}

export async function spendOtp(call: UserCall, purpose: Purpose, otp: string): Promise<Secret | undefined> {
  const limit = { key: `otp ${call.user.id}`, attempts: 5, minutes: LIFETIME_MINUTES[purpose] };
  const guess = (): Promise<Secret | undefined> => find(call, purpose, otpHash(call, purpose, otp));
  return spend(call, await call.throttle.guess(limit, call.realNow, guess));
}

export async function revokeSecrets({ db }: Call, userId: number, purposes: Purpose[]): Promise<void> {
  await deleteRows(db, 'secrets', { user_id: userId, purpose: purposes });
}
