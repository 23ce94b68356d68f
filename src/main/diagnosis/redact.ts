// A log gets sent to technicians. No error is meant to hold a secret, but a library's message may quote its input.
const HIDDEN = '[redacted]';
const MAX_LENGTH = 20_000;

const SECRET_NAME = String.raw`(?:cookie|authorization|token|session|secret|credentials|passw(?:or)?d|sandi|signature|otp|\b(?:nik|nip|npwp|ktp|pin|va)(?![a-z])|sign_?id|rekening|account_?n(?:o|umber)|bank_?account)`;

const RULES: readonly (readonly [RegExp, string])[] = [
  // To the end of the line, since a password may hold any character and a header several values.
  [new RegExp(String.raw`(${SECRET_NAME}[\w-]{0,30}\\?["']?[ \t]{0,5}[:=]\s{0,20}).+`, 'gi'), `$1${HIDDEN}`],
  [/\b(Bearer|Basic) \S+/g, `$1 ${HIDDEN}`],
  [/(:\/\/)[^\s/@]{1,500}@/g, `$1${HIDDEN}@`],
  // Sign-in codes and signatures travel in queries, and reset tokens in paths.
  [/\?[\w%[\]-]{1,100}=[^\s"')]*/g, `?${HIDDEN}`],
  [/(\/(?:reset-password|check-reset-password-token|verify)\/)[^\s"')]+/g, `$1${HIDDEN}`],
  // JSON.parse quotes the text that it stumbled on.
  [/(Unexpected token|SyntaxError:) [^]{0,200}? is not valid JSON/g, `$1 ${HIDDEN} is not valid JSON`],
  // A token without its name.
  [/[\w+%=|-]{32,}/g, HIDDEN],
  // NIK, NIP, NPWP, account and phone numbers, with or without punctuation. A date has only eight digits.
  [/(?!\d{4}-\d\d-\d\d[ T]\d\d:)(?<!\d[.-]?)\d(?:[ .-]?\d){8,}/g, HIDDEN],
];

export function redact(text: string): string {
  return RULES.reduce((rest, [pattern, shown]) => rest.replace(pattern, shown), text.slice(0, MAX_LENGTH));
}

/** The stack alone: an error's other fields may hold headers or input. */
export function logEntryOf(error: unknown): string {
  return redact(error instanceof Error ? (error.stack ?? error.message) : String(error));
}
