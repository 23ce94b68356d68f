import { invoke } from '@/renderer/lib/bridge';
import type { PlannedCodes } from '@/shared/domain/books/lists';
import { orElse } from '@/shared/results';

/** By product, the codes of the list that last put it in a cart. They are only a proposal, so a failure gives none. */
export async function plannedCodes(accountId: string): Promise<Map<string | null, PlannedCodes>> {
  return new Map(await invoke('lists.codes', { accountId }).catch(orElse([])));
}
