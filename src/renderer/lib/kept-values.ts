// Values that main keeps for an account, as JSON under a versioned key.
import type { z } from 'zod';
import { parseDraft } from '@/shared/bridge/drafts';
import { invoke } from './bridge';

/** Null when there is none, or when it cannot be read. */
export async function readKept<Values>(
  accountId: string,
  key: string,
  schema: z.ZodType<Values>,
): Promise<Values | null> {
  const json = await invoke('drafts.get', { accountId, key });
  return json === null ? null : parseDraft(json, schema);
}

/** Null drops what was kept. */
export function keep(accountId: string, key: string, values: unknown): Promise<void> {
  return invoke('drafts.put', { accountId, key, json: values === null ? null : JSON.stringify(values) });
}
