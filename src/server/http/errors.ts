import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** An expected failure. Throwing it undoes everything the request has written. */
export class Refusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly errors?: Record<string, string[]>,
  ) {
    super(message);
  }
}

export class TooManyAttempts extends Refusal {
  constructor(readonly seconds: number) {
    super(429, `Terlalu banyak percobaan. Coba lagi dalam ${seconds} detik.`);
  }
}

/** A 422 whose message the client shows beside `field`. */
export function invalid(field: string, message: string): Refusal {
  return new Refusal(422, message, { [field]: [message] });
}

/** Also the answer for what belongs to someone else, so that ids reveal nothing. */
export function found<Value>(value: Value | null | undefined, thing: string): Value {
  if (value == null) throw new Refusal(404, `${thing} tidak ditemukan.`);
  return value;
}

export function foundAmong<Row extends { id: number }>(rows: readonly Row[], id: number, thing: string): Row {
  const row = rows.find((each) => each.id === id);
  return found(row, thing);
}

export const unauthenticated = (): Refusal => new Refusal(401, 'Silakan masuk terlebih dahulu.');
export const staleXsrf = (): Refusal => new Refusal(419 as ContentfulStatusCode, 'CSRF token mismatch.');
