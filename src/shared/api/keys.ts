// The wire is snake_case, but no stock converter fits: it has `price_zone_1`, and also `pm2` and `image0`.
import { isRecord } from './answers';

/** A number gets an underscore only in a key of several words. */
export function toWireKey(key: string): string {
  if (key.startsWith('_') || !/[A-Z]/.test(key)) return key;
  return key.replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_').toLowerCase();
}

export function fromWireKey(key: string): string {
  if (key.startsWith('_')) return key;
  return key
    .replace(/_(\d+)([a-z])$/, (_, digits: string, letter: string) => digits + letter.toUpperCase())
    .replace(/_([a-z\d])/g, (_, next: string) => next.toUpperCase());
}

/** Deeper than any real answer; it keeps a hostile one from overflowing the stack. */
const MAX_DEPTH = 64;

function convertKeys(value: unknown, convert: (key: string) => string, depth: number): unknown {
  if (depth > MAX_DEPTH) throw new RangeError('Nested too deeply');
  if (Array.isArray(value)) return value.map((item) => convertKeys(item, convert, depth + 1));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      convert(key),
      // The keys inside these two are data: permission names and field paths.
      key === '_permissions' || key === 'errors' ? inner : convertKeys(inner, convert, depth + 1),
    ]),
  );
}

export function toWire(value: unknown): unknown {
  return convertKeys(value, toWireKey, 0);
}

export function fromWire(value: unknown): unknown {
  return convertKeys(value, fromWireKey, 0);
}
