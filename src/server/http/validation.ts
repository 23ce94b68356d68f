// Fields as Laravel reads them: text is trimmed, empty text is null, and numbers may come as strings.
import { z } from 'zod';
import { PHONE_PROBLEM } from '@/shared/domain/account/address-rules';
import { normalisePhone } from '@/shared/domain/account/school';
import { isDay } from '@/shared/domain/dates';
import { formatNumber, MAX_RUPIAH } from '@/shared/domain/money';
import { invalid, Refusal } from './errors';

const REQUIRED = 'Wajib diisi';

export function validate<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input, {
    error: (issue) => (issue.input == null ? REQUIRED : 'Isian tidak valid'),
  });
  if (result.success) return result.data;
  const errors: Record<string, string[]> = {};
  for (const { path, message } of result.error.issues) (errors[path.join('.')] ??= []).push(message);
  throw new Refusal(422, 'Ada isian yang belum benar.', errors);
}

/** The named fields of a call's input. */
export function fieldsOf<Shape extends z.ZodRawShape>(
  { input }: { input: unknown },
  shape: Shape,
): z.output<z.ZodObject<Shape>> {
  return validate(z.object(shape), input);
}

function tidy(value: unknown): unknown {
  return (typeof value === 'string' ? value.trim() || null : value) ?? null;
}

export function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | null> {
  return z.unknown().optional().transform(tidy).pipe(schema.nullable());
}

export function text(max: number): z.ZodType<string> {
  return z.preprocess(
    (value) => (typeof value === 'number' ? String(value) : tidy(value)),
    z.string().max(max, `Paling banyak ${max} karakter`),
  );
}

export function integer(min: number, max = Number.MAX_SAFE_INTEGER): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && /^-?\d+(\.0+)?$/.test(value) ? Number(value) : value),
    z
      .int()
      .min(min, `Paling sedikit ${formatNumber(min)}`)
      .max(max, `Paling banyak ${formatNumber(max)}`),
  );
}

export const id = integer(1);
export const rupiah = integer(0, MAX_RUPIAH);
export const day = z.string().refine(isDay, 'Tanggal tidak valid');
export const boolean = z.literal([true, false, 1, 0, '1', '0']).transform((value) => Number(value) === 1);

export const email = text(254).pipe(z.email('Alamat e-mail tidak valid'));

/** Text that people type in many ways, and that is kept in one. */
export function normalised(normalise: (typed: string) => string | null, problem: string): z.ZodType<string> {
  return text(100).transform(normalise).pipe(z.string(problem));
}

export const phone = normalised(normalisePhone, PHONE_PROBLEM);

/** A key of a table of labels. */
export function oneOf<Key extends string>(labels: Record<Key, string>): z.ZodType<Key> {
  return z.enum(Object.keys(labels) as Key[]);
}

/** A form with files has its other fields as JSON in `content`. Without one, they are the input itself. */
export function contentOf(input: Record<string, unknown>): unknown {
  if (typeof input.content !== 'string') return input;
  try {
    return JSON.parse(input.content);
  } catch {
    throw invalid('content', 'Isian tidak valid');
  }
}

/** A list of rows, none of them named twice. */
export function distinct<Value extends { id: number }>(row: z.ZodType<Value>): z.ZodType<Value[]> {
  return z
    .array(row)
    .min(1, REQUIRED)
    .refine((rows) => new Set(rows.map((each) => each.id)).size === rows.length, 'Ada baris yang ganda');
}

/** An id in a path. Anything else becomes an id that no row has. */
export function pathId(segment: string | undefined): number {
  return /^[1-9]\d{0,14}$/.test(segment ?? '') ? Number(segment) : 0;
}
