import { z } from 'zod';
import { useStored } from '@/renderer/lib/use-stored';

const note = z.object({
  schoolId: z.string(),
  schoolName: z.string(),
  text: z.string(),
  writtenAt: z.iso.datetime(),
  /** It is in the work queue from this day on, until it is cleared. */
  followUp: z.iso.date().nullable(),
});
type DebtNote = z.infer<typeof note>;
export const debtNotes = z.record(z.string(), note);
export const typedNote = note.pick({ text: true, followUp: true });
export type TypedNote = z.infer<typeof typedNote>;

export const debtorPath = (schoolId: string): string => `/piutang/${encodeURIComponent(schoolId)}`;

/** What a shop has written down while collecting, by the note's id. It stays on this PC. */
export function useDebtNotes(): ReturnType<typeof useStored<DebtNote>> {
  return useStored('debt-notes.v1', debtNotes);
}
