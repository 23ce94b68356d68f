// What the school's papers remember from one to the next.
import path from 'node:path';
import { z } from 'zod';
import { planningTerms, schoolAccount } from '@/shared/bridge/own-papers';
import { isDay } from '@/shared/domain/dates';
import { readRecord, writeRecord } from '../../papers/archive/records';
import type { SchoolFolder } from '../../papers/archive/school-folder';

const RECORD = 'surat.json';

const text = z.string();
const remembered = z.object({
  payees: z.array(z.object({ name: text, bank: text, account: text })),
  /** The names that the school typed, by the key of each spending. */
  paidTo: z.record(text, text),
  terms: planningTerms.optional(),
  from: schoolAccount.optional(),
  /** The oldest comes first. */
  instructions: z.array(
    z.object({ number: text, date: text.refine(isDay), total: z.int(), keys: z.array(text) }),
  ),
});
export type Remembered = z.infer<typeof remembered>;

export async function readRemembered({ folder }: SchoolFolder): Promise<Remembered> {
  return (
    (await readRecord(path.join(folder, RECORD), remembered)) ?? { payees: [], paidTo: {}, instructions: [] }
  );
}

export function remember(
  school: SchoolFolder,
  change: (record: Remembered) => Partial<Remembered>,
): Promise<void> {
  return school.inTurn(async () => {
    const record = await readRemembered(school);
    const changed = { ...record, ...change(record) };
    await school.begin();
    await writeRecord(path.join(school.folder, RECORD), changed);
  });
}
