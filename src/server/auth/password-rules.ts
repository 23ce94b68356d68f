// Trying and replacing a user's password.
import { z } from 'zod';
import { MIN_PASSWORD } from '@/shared/domain/selling/shop-rules';
import type { Call } from '../http/route';
import type { Limit } from '../http/throttle';
import { hashPassword, passwordMatches } from './passwords';
import { revokeSecrets } from './secrets';

export const typedPassword = z.string().min(1, 'Wajib diisi').max(1000);
export const newPassword = z
  .string()
  .min(MIN_PASSWORD, `Kata sandi paling sedikit ${MIN_PASSWORD} karakter`)
  .max(200, 'Paling banyak 200 karakter');

/** By address, so that an unknown one is limited just as a known one is. */
const limitFor = (email: string): Limit => ({
  key: `password ${email.toLowerCase()}`,
  attempts: 5,
  minutes: 1,
});

export function tryPassword(call: Call, email: string, typed: string, hash: string | null): Promise<boolean> {
  const matches = async (): Promise<boolean> => hash !== null && passwordMatches(typed, hash);
  return call.throttle.guess(limitFor(email), call.realNow, matches);
}

/** Whoever knew the old one is signed out, and what they had asked for lapses. */
export async function replacePassword(call: Call, userId: number, password: string): Promise<void> {
  const { email } = await call.db
    .updateTable('users')
    .set({ password_hash: await hashPassword(password) })
    .where('id', '=', userId)
    .returning('email')
    .executeTakeFirstOrThrow();
  await call.db
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('hash', '<>', call.session?.hash ?? '')
    .execute();
  await revokeSecrets(call, userId, ['sign-in-link', 'reset-link', 'email-otp', 'phone-otp', 'password-otp']);
  call.throttle.forget(limitFor(email));
}
