import type { z } from 'zod';

/** Null for a draft that is damaged or no longer fits its schema, so that its form opens afresh. */
export function parseDraft<Values>(json: string, schema: z.ZodType<Values>): Values | null {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return null;
  }
}
