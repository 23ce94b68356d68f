import { MISSING } from './money';

/** `2026-11-09`, a calendar day at UTC+7. */
export type Day = string;
/** An ISO 8601 moment in UTC. */
export type Instant = string;
type DayOrInstant = string;
export type Clock = () => Date;

export const DAY_MS = 86_400_000;
const WIB_OFFSET_MS = 7 * 3_600_000;
export const MONTHS =
  'Januari Februari Maret April Mei Juni Juli Agustus September Oktober November Desember'.split(' ');
export const SHORT_MONTHS = 'Jan Feb Mar Apr Mei Jun Jul Agu Sep Okt Nov Des'.split(' ');

/** `2026-11-09 07:30:00`: the wall clock at UTC+7, whatever the PC's zone. */
export function wibTimestamp(moment: Date | Instant): string {
  return new Date(new Date(moment).getTime() + WIB_OFFSET_MS).toISOString().slice(0, 19).replace('T', ' ');
}

export function dayOf(moment: Date | Instant): Day {
  return wibTimestamp(moment).slice(0, 10);
}

export function isDay(text: string): boolean {
  const time = Date.parse(`${text}T00:00:00Z`);
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(text)
  );
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Reads the backend's three date forms. One without a zone is at UTC+7. */
export function parseInstant(text: string): Instant | null {
  const match = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/.exec(
    text.trim(),
  );
  if (!match?.[1] || !isDay(match[1])) return null;
  const time = Date.parse(`${match[1]}T${match[2] ?? '00:00'}${match[3] ?? '+07:00'}`);
  return Number.isNaN(time) ? null : new Date(time).toISOString();
}

/** As `parseInstant`, but a bare date means that day's last second. */
export function parseExpiry(text: string): Instant | null {
  return parseInstant(isDay(text.trim()) ? `${text.trim()} 23:59:59` : text);
}

/** Reads a typed date, day first: `9-11-2026`, `09/11/2026` or `9.11.2026`. */
export function parseTypedDay(typed: string): Day | null {
  const text = typed.trim();
  const [, day = '', month = '', year = ''] = /^(\d\d?)[-/. ](\d\d?)[-/. ](\d{4})$/.exec(text) ?? [];
  return [text, `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`].find(isDay) ?? null;
}

function partsOf(value: DayOrInstant): { day: string; month: string; year: string } {
  const [year = '', month = '', day = ''] = (isDay(value) ? value : dayOf(value)).split('-');
  return { day, month, year };
}

/** `09-11-2026` */
export function formatDate(value: DayOrInstant | null): string {
  if (value === null) return MISSING;
  const { day, month, year } = partsOf(value);
  return `${day}-${month}-${year}`;
}

/** `09-11-2026 07:30:00` */
export function formatDateTime(moment: Instant | null): string {
  return moment === null ? MISSING : `${formatDate(moment)} ${wibTimestamp(moment).slice(11)}`;
}

/** `09 Nov 2026` */
export function formatShortDate(value: DayOrInstant | null): string {
  if (value === null) return MISSING;
  const { day, month, year } = partsOf(value);
  return `${day} ${SHORT_MONTHS[Number(month) - 1] ?? ''} ${year}`;
}

/** `9 November 2026`, as on letters. */
export function formatLongDate(value: DayOrInstant): string {
  const { day, month, year } = partsOf(value);
  return `${Number(day)} ${MONTHS[Number(month) - 1] ?? ''} ${year}`;
}

export function formatDayAgo(moment: Instant | null, now: Date): string {
  if (moment === null) return MISSING;
  const today = dayOf(now);
  if (dayOf(moment) === today) return 'Hari ini';
  return dayOf(moment) === addDays(today, -1) ? 'Kemarin' : formatDate(moment);
}

/** `7 jam`, to the nearest minute, hour or day. */
export function formatSpan(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes < 60) return `${minutes} menit`;
  const hours = Math.round(minutes / 60);
  return hours < 24 ? `${hours} jam` : `${Math.round(hours / 24)} hari`;
}

/** `3 jam lalu` */
export function formatAge(moment: Instant, now: Date): string {
  const minutes = Math.floor((now.getTime() - Date.parse(moment)) / 60_000);
  if (minutes < 1) return 'baru saja';
  if (minutes < 60) return `${minutes} menit lalu`;
  return minutes < 24 * 60
    ? `${Math.floor(minutes / 60)} jam lalu`
    : `${Math.floor(minutes / (24 * 60))} hari lalu`;
}
