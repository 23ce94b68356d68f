import { lastMonthOf, notesOn, spendingIn, type Period } from '@/shared/domain/books/periods';
import { reportOf, type ReportKind } from '@/shared/domain/books/reports';
import type { Day } from '@/shared/domain/dates';
import { failureError } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import type { Issue } from './issuing';
import type { Papers } from './papers';

export interface AskedReport {
  report: ReportKind;
  period: Period;
  date: Day;
  school?: string;
}

/** A period's report, which is the same in a PDF and in a workbook. */
export async function periodReport(
  { papers, spj }: Pick<Papers, 'papers' | 'spj'>,
  caller: Caller,
  { report, period, date, school }: AskedReport,
): Promise<Issue['papers'][number]> {
  const view = await spj.list(caller, { school, year: Number(period.year) });
  const spending = spendingIn(view, period);
  if (spending.months.length + spending.paid.length === 0)
    throw failureError('rejected', 'Belum ada buku kas atau pembayaran pada periode ini.');
  const { names, doubts } = await (await papers.archive.chosen(caller, school)).reports.ofYear(view.year);
  const notes = notesOn(view, doubts, period);
  return { ...reportOf(report, { period, spending, names, notes, date }), month: lastMonthOf(period) };
}
