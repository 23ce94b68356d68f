// Which writes are one and the same to the user, whatever their route and bytes.
import type { WriteOperation } from '@/shared/api/operation';
import { formatDateTime, type Instant } from '@/shared/domain/dates';
import { type Failure, EARLIER_WORKED } from '@/shared/results';

export interface Write {
  name: string;
  operation: WriteOperation;
  /** The operation's schema has already parsed it. */
  input: unknown;
}

export function identityOf({ name, operation, input }: Write): string {
  const subject = operation.secret ? '' : (operation.subject?.(input) ?? input);
  return JSON.stringify([operation.action ?? name, subject]);
}

/** Tells whether two writes with one identity also hold the same entry. */
export function isSameEntry(one: Write, other: Write): boolean {
  const entered = ({ name, operation, input }: Write): string =>
    JSON.stringify(operation.entered ? operation.entered(input) : [name, input]);
  return entered(one) === entered(other);
}

type Attempt = Write & { startedAt: Instant };

function nameOf({ operation, input, startedAt }: Attempt): string {
  const what = operation.describe?.(input) ?? 'percobaan';
  return `${what.charAt(0).toUpperCase()}${what.slice(1)} pada ${formatDateTime(startedAt)}`;
}

export const alreadyDone = (earlier: Attempt): string =>
  `${nameOf(earlier)} sudah tercatat di server, jadi tidak dikirim lagi.`;

export const otherDone = (earlier: Attempt): Failure => ({
  kind: 'repeated',
  title: EARLIER_WORKED,
  message: `${nameOf(earlier)} sudah tercatat di server. Yang baru ini belum dikirim. Kirim lagi hanya jika keduanya memang diperlukan.`,
});

export const stillUnknown = (earlier: Attempt): Failure => ({
  kind: 'unreachable',
  message: `${nameOf(earlier)} tidak mendapat jawaban, dan hasilnya belum terlihat di server.`,
});
