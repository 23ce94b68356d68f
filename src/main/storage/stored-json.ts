// The one reader of the JSON that the app, or a technician, has stored.
import type { z } from 'zod';
import { failureError, type FailureError } from '@/shared/results';
import { decodeText } from './decode-text';

export function newerStoreError(): FailureError {
  return failureError(
    'file',
    'Data di komputer ini dibuat oleh Siplah Desktop versi yang lebih baru. Data tidak diubah. Pasang versi terbaru untuk membukanya.',
  );
}

/** Throws a `SyntaxError` when it is damaged. */
export function readJson(stored: string | Uint8Array): unknown {
  return JSON.parse(typeof stored === 'string' ? stored : decodeText(stored));
}

function isNewer(content: unknown, supported: number): boolean {
  const { version } = (content ?? {}) as { version?: unknown };
  return typeof version === 'number' && version > supported;
}

export interface StoreFormat<Content> {
  version: number;
  schema: z.ZodType<Content>;
}

/** Null for what is damaged or does not fit its schema. What a later release wrote is refused. */
export function readStored<Content>(read: () => unknown, format: StoreFormat<Content>): Content | null {
  try {
    const content = read();
    if (isNewer(content, format.version)) throw newerStoreError();
    return format.schema.safeParse(content).data ?? null;
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
}

export function parseStored<Content>(
  stored: string | Uint8Array,
  schema: z.ZodType<Content>,
  version = Infinity,
): Content | null {
  return readStored(() => readJson(stored), { version, schema });
}
