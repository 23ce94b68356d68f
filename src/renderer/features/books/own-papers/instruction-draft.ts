// What is kept of a half-typed Standing Instruction. Bills change meanwhile, so only the user's own changes are.
import { z } from 'zod';
import { rowOf, type InstructionValues, type TransferValues } from './instruction-values';

const text = z.string();
const typedRow = z
  .object({ isTicked: z.boolean(), name: text, bank: text, account: text, amount: text, purpose: text })
  .partial();
const ROW_FIELDS = typedRow.keyof().options;

export const instructionDraft = z.object({
  head: z
    .object({
      number: text,
      date: text.nullable(),
      from: z.object({ bank: text, branch: text, account: text }),
    })
    .partial(),
  /** A row that the user added has no key. `was` is how its bill stood when the row was typed. */
  rows: z.array(z.object({ key: text.nullable(), was: text, typed: typedRow })),
});
export type InstructionDraft = z.infer<typeof instructionDraft>;

function changes<Values, Field extends keyof Values>(
  before: Values,
  after: Values,
  fields: readonly Field[],
): Partial<Pick<Values, Field>> {
  const changed: Partial<Pick<Values, Field>> = {};
  for (const field of fields)
    if (JSON.stringify(before[field]) !== JSON.stringify(after[field])) changed[field] = after[field];
  return changed;
}

const standingOf = ({ bill }: TransferValues): string =>
  JSON.stringify([bill?.isDue, bill?.amount, bill?.account, bill?.note]);
const isEmpty = (changed: object): boolean => Object.keys(changed).length === 0;

/** Null while nothing differs from what the form proposes. */
export function draftOf(proposed: InstructionValues, values: InstructionValues): InstructionDraft | null {
  const head = changes(proposed, values, ['number', 'date', 'from']);
  const rows = values.rows
    .map((row) => ({
      key: row.bill?.key ?? null,
      was: standingOf(row),
      typed: changes(rowOf(row.bill), row, ROW_FIELDS),
    }))
    .filter(({ key, typed }) => !isEmpty(typed) && (key !== null || typed.isTicked !== false));
  return isEmpty(head) && rows.length === 0 ? null : { head, rows };
}

/** A bill that has changed since starts afresh, so that no money goes twice or to an old account. */
export function withDraft(proposed: InstructionValues, draft: InstructionDraft | null): InstructionValues {
  if (!draft) return proposed;
  const bills = proposed.rows.map((row) => ({
    ...row,
    ...draft.rows.find(({ key, was }) => key === row.bill?.key && was === standingOf(row))?.typed,
  }));
  const added = draft.rows
    .filter(({ key }) => key === null)
    .map(({ typed }) => ({ ...rowOf(null), ...typed }));
  const place = bills.findLastIndex(({ isTicked }) => isTicked) + 1;
  return { ...proposed, ...draft.head, rows: bills.toSpliced(place, 0, ...added) };
}
