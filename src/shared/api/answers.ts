// Forgiving pieces for what a backend answers: numbers as strings, booleans as 0 or 1, `[]` for an empty
// object, and null nearly anywhere. A value that cannot be read becomes null, never a made-up 0.
import { z } from 'zod';
import { dayOf, parseInstant, type Day, type Instant } from '../domain/dates';
import type { Rupiah } from '../domain/money';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function lenient<Value>(readValue: (value: unknown) => Value): z.ZodType<Value> {
  return z.unknown().optional().transform(readValue);
}

function toText(value: unknown): string | null {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' && value.trim() !== '' ? value.trim() : null;
}

function toNumber(value: unknown): number | null {
  const numeric =
    typeof value === 'number' || (typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value));
  return numeric && Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER ? Number(value) : null;
}

function toInteger(value: unknown): number | null {
  const number = toNumber(value);
  return number === null ? null : Math.round(number);
}

function toFlag(value: unknown): boolean | null {
  if (value === true || value === 1 || value === '1' || value === 'true') return true;
  return value === false || value === 0 || value === '0' || value === 'false' ? false : null;
}

function toInstant(value: unknown): Instant | null {
  return typeof value === 'string' ? parseInstant(value) : null;
}

/** The one thing a row cannot do without. */
export const key: z.ZodType<string> = z.union([z.string().trim().min(1), z.number()]).transform(String);
export const text = lenient(toText);
export const decimal = lenient(toNumber);
export const integer = lenient(toInteger);
export const amount = lenient<Rupiah | null>(toInteger);
export const flag = lenient(toFlag);
export const instant = lenient(toInstant);
export const date = lenient((value): Day | null => {
  const moment = toInstant(value);
  return moment === null ? null : dayOf(moment);
});
/** For a write whose answer says nothing the app needs. */
export const ignored = lenient((): null => null);

/** A nested object that may be absent, null, `[]` or unreadable. */
export function maybe<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return lenient((value) => (isRecord(value) ? (schema.safeParse(value).data ?? null) : null));
}

function readRows<Row>(row: z.ZodType<Row>, values: unknown[]): Row[] {
  return values.flatMap((value) => row.safeParse(value).data ?? []);
}

/** PHP sends an array with gaps in its indexes as an object. */
function toArray(value: unknown): unknown[] | null {
  if (Array.isArray(value)) return value as unknown[];
  return isRecord(value) && Object.keys(value).every((name) => /^\d+$/.test(name))
    ? Object.values(value)
    : null;
}

/** A nested list. Rows that cannot be read are left out. */
export function rows<Row>(row: z.ZodType<Row>): z.ZodType<Row[]> {
  return lenient((value) => readRows(row, toArray(value) ?? []));
}

export interface Page<Row> {
  rows: Row[];
  /** Rows that could not be read, so the screen can say that some are missing. */
  unreadable: number;
  page: number | null;
  lastPage: number | null;
  total: number | null;
  hasMore: boolean;
}

/**
 * A whole answer that is a list: a bare array, or a paginator with its totals on top, under `meta`, or absent.
 * Null when it is no list. `hasMore` is null when the answer does not say.
 */
export function listIn(
  answer: unknown,
):
  ({ values: unknown[]; hasMore: boolean | null } & Pick<Page<never>, 'page' | 'lastPage' | 'total'>) | null {
  const outer = isRecord(answer) ? answer : {};
  const values =
    toArray(answer) ?? toArray(outer.data) ?? (answer === null || outer.data === null ? [] : null);
  if (values === null) return null;
  const paging = { ...outer, ...(isRecord(outer.meta) ? outer.meta : {}) };
  const page = toInteger(paging.currentPage);
  const total = toInteger(paging.total);
  const perPage = toInteger(paging.perPage);
  const lastPage =
    toInteger(paging.lastPage) ?? (total !== null && perPage ? Math.ceil(total / perPage) : null);
  const nextLink =
    'nextPageUrl' in paging ? paging.nextPageUrl : isRecord(outer.links) ? outer.links.next : undefined;
  const linksOn = nextLink === undefined ? null : toText(nextLink) !== null;
  const hasMore = toFlag(outer.hasMore) ?? (page !== null && lastPage !== null ? page < lastPage : linksOn);
  return { values, page, lastPage, total, hasMore };
}

/** Main has by then found out where a bare list ends, and added `hasMore` to it. */
export function pageOf<Row>(row: z.ZodType<Row>): z.ZodType<Page<Row>> {
  return z.unknown().transform((answer, context) => {
    const list = listIn(answer);
    if (list === null) {
      context.addIssue({ code: 'custom', message: 'not a list' });
      return z.NEVER;
    }
    const { values, hasMore, ...totals } = list;
    const readable = readRows(row, values);
    return {
      ...totals,
      rows: readable,
      unreadable: values.length - readable.length,
      hasMore: hasMore ?? false,
    };
  });
}

/** A short list that is never paged on screen. */
export function listOf<Row>(row: z.ZodType<Row>): z.ZodType<Row[]> {
  return pageOf(row).transform((list) => list.rows);
}

/** A whole answer that is one thing, bare or in the `{data}` wrapper of a Laravel resource. */
export function entity<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return z.preprocess(
    (answer) => (isRecord(answer) && !('id' in answer) ? (answer.data ?? answer) : answer),
    schema,
  );
}

/** Of a parsed object, the fields that `shape` names. */
export function fieldsIn<Raw, Name extends keyof Raw>(
  raw: Raw,
  shape: Record<Name, z.ZodType>,
): Pick<Raw, Name> {
  const fields = {} as Pick<Raw, Name>;
  for (const name in shape) fields[name] = raw[name];
  return fields;
}

/** `idOngkir` is its id in the shipping calculator. */
export const region = maybe(z.object({ id: text, name: text, idOngkir: text }));
export const named = maybe(z.object({ name: text }));
