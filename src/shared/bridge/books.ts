// The channels for a school's books. They name a school rather than an account, since the books need no sign-in.
import { z } from 'zod';
import type { CashMonth } from '../domain/books/cash-months';
import type { SourceBalance } from '../domain/books/plan-balance';
import { byTask, channel, name, none } from './pieces';

export const BOOK_LIMITS = { files: 100, fileBytes: 30_000_000, totalBytes: 200_000_000, pages: 500 };
export const REPORT_TOO_LARGE = `Berkas ini lebih dari ${BOOK_LIMITS.fileBytes / 1e6} MB, jauh lebih besar daripada unduhan ARKAS.`;

export interface SchoolYear {
  npsn: string;
  year: number;
}

export interface BookedSchool {
  npsn: string;
  name: string;
  /** The newest comes first. */
  years: number[];
}

export interface YearBooks {
  months: CashMonth[];
  /** What keeps the months from being whole. */
  notes: string[];
  balances: SourceBalance[];
  /** The names of activities, by their codes. */
  names: Record<string, string>;
  /** Stored reports that could not be read, and so are in none of the figures. */
  problems: string[];
}

export type ImportOutcome =
  | { outcome: 'refused'; message: string }
  /** A later file among those given is the same report. */
  | { outcome: 'passed over'; title: string }
  | ({
      outcome: 'new' | 'unchanged' | 'revised';
      title: string;
      schoolName: string;
      says: string;
      changes: string[];
    } & SchoolYear);

export const bookChannels = {
  'books.schools': channel(none).answers<BookedSchool[]>(),
  'books.year': channel(z.object({ npsn: name, year: z.int() })).answers<YearBooks>(),
  /** Takes the files oldest first, and answers for each in that order. Cancelled while it reads, it changes nothing. */
  'books.import': channel(
    byTask.extend({ files: z.array(z.instanceof(Uint8Array)).max(BOOK_LIMITS.files) }),
  ).answers<ImportOutcome[] | null>(),
};
