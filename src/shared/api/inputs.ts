// Strict pieces for what the app sends. Their messages are shown beside the field.
import { z } from 'zod';
import { PHONE_PROBLEM } from '../domain/account/address-rules';
import { normalisePhone } from '../domain/account/school';
import { isDay } from '../domain/dates';
import { MAX_RUPIAH } from '../domain/money';
import { MAX_QUANTITY } from '../domain/orders/order-limits';
import { MIN_PASSWORD } from '../domain/selling/shop-rules';
import { truncate } from '../domain/text';

export const REQUIRED = 'Wajib diisi';

export const none = z.object({});
export const id = z.string().min(1).max(200);
export const page = z.int().min(1).default(1);
export const keyword = z.string().trim().max(200, 'Kata kunci paling banyak 200 karakter').default('');
export const day = z.string(REQUIRED).refine(isDay, 'Tanggal tidak valid');
export const rupiah = z
  .int(REQUIRED)
  .min(0, 'Nominal tidak boleh negatif')
  .max(MAX_RUPIAH, 'Nominal terlalu besar');
export const quantity = z.int(REQUIRED).min(1, 'Jumlah minimal 1').max(MAX_QUANTITY, 'Jumlah terlalu besar');

export function optionalText(max: number): z.ZodString {
  return z.string(REQUIRED).trim().max(max, `Paling banyak ${max} karakter`);
}

export function requiredText(max: number): z.ZodString {
  return optionalText(max).min(1, REQUIRED);
}

/** The backend's ids are mostly integers, and strict comparisons there expect them as numbers. */
export function wireId(value: string): string | number {
  return /^[1-9]\d{0,14}$/.test(value) ? Number(value) : value;
}

export const sentId = id.transform(wireId);

/** The value of a select. */
export const chosen = z.string(REQUIRED).min(1, REQUIRED).max(200);
export const email = requiredText(254).pipe(z.email('Tulis alamat e-mail, misalnya nama@contoh.id'));

/** Text that people type in many ways, and that is sent in one. */
export function normalised(
  tidy: (typed: string) => string | null,
  problem: string,
): z.ZodType<string, string> {
  return requiredText(100).transform(tidy).pipe(z.string(problem));
}

export const newPassword = z
  .string(REQUIRED)
  .min(MIN_PASSWORD, `Kata sandi paling sedikit ${MIN_PASSWORD} karakter`)
  .max(200, 'Paling banyak 200 karakter');

export const phone = normalised(normalisePhone, PHONE_PROBLEM);

/** The part of a declaration for a write that posts the user's own words. */
export const posted = {
  entered: ({ message }: { message: string }): string => message,
  describe: ({ message }: { message: string }): string => `pesan “${truncate(message, 80)}”`,
};
