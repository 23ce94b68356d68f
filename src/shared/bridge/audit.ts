// The channels for checking a school's spending and closing its months.
import { z } from 'zod';
import { MAX_CLOSING_NOTE, type Closing } from '../domain/books/closing';
import { MAX_EXPLANATION, type Finding } from '../domain/books/findings';
import { MAX_RUPIAH } from '../domain/money';
import { byTask, channel, name, ofSchool } from './pieces';

const ofMonth = ofSchool.extend({ month: z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/) });
const money = z.int().min(0).max(MAX_RUPIAH);
const note = z.string().trim().max(MAX_CLOSING_NOTE);

export const countedBalance = z.object({ source: name, bank: money, cash: money });

export interface ClosedMonth {
  month: string;
  /** Oldest first. The month is closed unless the last was reopened. */
  closings: Omit<Closing, 'papers' | 'spendings'>[];
  /** What differs from the last closing, in sentences. */
  changes: string[];
}

export const auditChannels = {
  /** It never waits for a backend. */
  'audit.findings': channel(ofSchool.extend({ year: z.int() })).answers<Finding[]>(),
  /** One text answers every finding that asks the same question. An empty text takes the explanation back. */
  'audit.explain': channel(
    ofSchool.extend({
      keys: z.array(z.string().max(20_000)).min(1),
      question: z.string().max(20_000),
      text: z.string().trim().max(MAX_EXPLANATION),
    }),
  ),
  /** It lists only the months that have ever been closed. */
  'audit.closings': channel(ofSchool.extend({ year: z.int() })).answers<ClosedMonth[]>(),
  /** It fetches the month's papers first, where it can. */
  'audit.close': channel(
    ofMonth.extend({ ...byTask.shape, counted: z.array(countedBalance).max(20), note }),
  ).answers<true | null>(),
  'audit.reopen': channel(ofMonth.extend({ reason: note.min(1) })),
};
