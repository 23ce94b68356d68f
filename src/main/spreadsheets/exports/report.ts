import type { Caller } from '../../accounts/accounts';
import type { Papers } from '../../papers/papers';
import { periodReport, type AskedReport } from '../../papers/reports';
import type { Workbook } from '../writing/workbook';
import { sheetsOf } from './paper-workbook';

export async function reportWorkbook(sources: Papers, caller: Caller, asked: AskedReport): Promise<Workbook> {
  const { notes = [], ...paper } = await periodReport(sources, caller, asked);
  return {
    fileName: `${paper.title} ${paper.subtitle}`,
    mark: (await sources.papers.archive.chosen(caller, asked.school)).mark,
    warnings: notes,
    sheets: sheetsOf(paper, await sources.issuing.stationery(caller, asked, paper.month)),
  };
}
