import { isRecord } from '@/shared/api/answers';
import { toWireKey } from '@/shared/api/keys';

const MAX_DEPTH = 6;
const MAX_FIELDS = 120;
/** Anything else may be data used as a key, such as a name or a number. */
const FIELD_NAME = /^_?[a-z]+(?:[A-Z][a-z]*|\d{1,2})*$/;

/** An answer's field names and types, with none of its values. */
export function shapeOf(value: unknown, depth = 0): unknown {
  if (value === null || typeof value !== 'object') return value === null ? 'null' : typeof value;
  if (depth >= MAX_DEPTH) return '…';
  if (!isRecord(value)) return (value as unknown[]).slice(0, 1).map((item) => shapeOf(item, depth + 1));
  const fields = Object.entries(value).slice(0, MAX_FIELDS);
  return Object.fromEntries(
    fields.map(([key, inner]) => [FIELD_NAME.test(key) ? toWireKey(key) : '*', shapeOf(inner, depth + 1)]),
  );
}
