import type { z } from 'zod';

/** Null for stored JSON that is damaged or does not fit its schema. */
export function parseStored<Content>(json: string, schema: z.ZodType<Content>): Content | null {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return null;
  }
}
