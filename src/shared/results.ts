import type { Instant } from './domain/dates';

export type FailureKind =
  /** The sign-in is gone. Nothing is shown: the app returns to the sign-in page. */
  | 'signed-out'
  | 'maintenance'
  /** Bad input; `fields` says where. */
  | 'invalid'
  /** The backend understood, and said no. */
  | 'rejected'
  | 'not-found'
  /** This backend lacks the route, or has no file at an address that we guessed. */
  | 'not-offered'
  /** An earlier attempt that the user was in doubt about has worked, so this different one was not sent. */
  | 'repeated'
  | 'throttled'
  /** No usable connection: refused, timed out, cut, or caught by a captive portal. */
  | 'unreachable'
  | 'server'
  /** An answer in a shape the app cannot read. */
  | 'unreadable'
  | 'file'
  /** A bug in the app. */
  | 'internal';

/** Plain data, because a thrown error loses its fields on the way to the renderer. */
export interface Failure {
  kind: FailureKind;
  /** In Indonesian, ready to show. */
  message: string;
  title?: string;
  status?: number;
  /** The backend's own field names, such as `bast.sign_name`, with the first message for each. */
  fields?: Record<string, string>;
  retryAfterSeconds?: number;
}

export type Result<Value> = { ok: true; value: Value } | { ok: false; failure: Failure };

export class FailureError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export const failureError = (kind: FailureKind, message: string): FailureError =>
  new FailureError({ kind, message });

/** Gives an expected failure, and throws a bug on. */
export function failureIn(error: unknown): Failure {
  if (error instanceof FailureError) return error.failure;
  throw error;
}

/** For `catch`: an expected failure gives this value instead, and a bug is still thrown. */
export function orElse<const Value>(value: Value): (error: unknown) => Value {
  return (error) => {
    failureIn(error);
    return value;
  };
}

/** The backend cannot be asked at all just now. */
export const isOutage = ({ kind }: Failure): boolean => kind === 'unreachable' || kind === 'maintenance';

export const NOT_OFFERED = 'Fitur ini tidak tersedia di server ini.';

/** The operator's own site may have what the app could not find. */
export const mayBeOnSite = ({ kind, status }: Failure): boolean => kind === 'not-offered' || status === 404;

/** The message without the status that leads it. */
export const causeOf = ({ message }: Pick<Failure, 'message'>): string =>
  message.replace(/^Error : \d+ Message: /, '');

export const SERVER_MESSAGE_TITLE = 'Pesan Error';

/** The title, unless it is the one that only a toast gives the server's own words. */
export const headingOf = ({ title }: Failure): string | undefined =>
  title === SERVER_MESSAGE_TITLE ? undefined : title;

export interface Fetched<Data> {
  data: Data;
  fetchedAt: Instant;
  /** From this PC's copy rather than the backend. */
  isSaved?: true;
  seldomChanges?: true;
}

export const EARLIER_WORKED = 'Percobaan sebelumnya ternyata berhasil';

/** The writes that an answer reports as done. Until the window gives this back, the user may not have heard. */
export type Receipt = number[];

export type WriteResult<Data> =
  /** `data` is null when the answer was lost or unreadable, and the outcome was learnt another way. */
  | {
      outcome: 'done';
      data: Data | null;
      message: string | null;
      /** The id of the order, when the write is only stored in the outbox so far. */
      queuedFor?: string;
      /** Nothing was sent this time: the same write had already worked. `message` says so. */
      wasEarlier?: true;
    }
  /** Certain to have had no effect. */
  | { outcome: 'refused'; failure: Failure }
  /** `held`: nothing was sent this time, because an earlier attempt is unresolved. Only `resend` gets past. */
  | { outcome: 'unknown'; failure: Failure; held: boolean };

export const CONSENTS = ['resend', 'queue'] as const;
export type Consent = (typeof CONSENTS)[number];

/** What main needs the user's word for. The window asks it, and repeats its request with the `consent`. */
export interface Question {
  consent: Consent;
  title: string;
  message: string;
  confirmLabel: string;
  cancelLabel: string;
  danger: boolean;
}

export const resendQuestion = (message: string): Question => ({
  consent: 'resend',
  title: 'Kirim ulang?',
  message,
  confirmLabel: 'Tetap kirim ulang',
  cancelLabel: 'Jangan dulu',
  danger: true,
});
