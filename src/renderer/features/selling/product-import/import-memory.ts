// What a shop has settled about its own sheets, so that the next import asks nothing.
import { z } from 'zod';
import { keep, readKept } from '@/renderer/lib/kept-values';
import { groupKey, importDefaults, type ImportChoices } from '@/shared/bridge/product-import';

const KEY = 'kept.product-import.v1';

export const importMemory = importDefaults.extend({
  /** It goes by a sheet's headings, since the answer for one sheet would misprice all of another. */
  pricesWithTax: z.record(z.string(), z.boolean()),
});
type ImportMemory = z.infer<typeof importMemory>;

export const sheetKey = (headings: readonly string[]): string =>
  headings.map(groupKey).filter(Boolean).join('|');

export async function recall(accountId: string): Promise<ImportMemory> {
  return (await readKept(accountId, KEY, importMemory)) ?? { groups: {}, weight: null, pricesWithTax: {} };
}

export async function remember(accountId: string, sheet: string, choices: ImportChoices): Promise<void> {
  const earlier = await recall(accountId);
  await keep(accountId, KEY, {
    groups: choices.groups,
    weight: choices.weight,
    pricesWithTax: { ...earlier.pricesWithTax, [sheet]: choices.pricesWithTax },
  } satisfies ImportMemory);
}
