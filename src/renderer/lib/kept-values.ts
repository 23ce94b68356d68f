// Values that main keeps for an account, under a versioned key.
import type { z } from 'zod';
import { invoke } from './bridge';

/** Null when there is none, or when it cannot be read. */
export async function readKept<Values>(
  accountId: string,
  key: string,
  schema: z.ZodType<Values>,
): Promise<Values | null> {
  const values = await invoke('drafts.get', { accountId, key });
  return values === null ? null : (schema.safeParse(values).data ?? null);
}

/** Null drops what was kept. */
export function keep(accountId: string, key: string, values: unknown): Promise<void> {
  return invoke('drafts.put', { accountId, key, values });
}
