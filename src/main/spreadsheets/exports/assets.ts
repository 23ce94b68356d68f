import type { AskedAssetPaper } from '@/shared/domain/books/asset-papers';
import type { Caller } from '../../accounts/accounts';
import { askedPaperOf } from '../../papers/asset-paper';
import type { Papers } from '../../papers/papers';
import type { Workbook } from '../writing/workbook';
import { sheetsOf } from './paper-workbook';

export async function assetWorkbook(
  { papers, issuing }: Papers,
  caller: Caller,
  { asked, ...scope }: { asked: AskedAssetPaper; school?: string },
): Promise<Workbook> {
  const school = await papers.archive.chosen(caller, scope.school);
  const paper = await askedPaperOf(school, asked);
  return {
    fileName: `${paper.title} ${paper.subtitle}`,
    mark: school.mark,
    warnings: [],
    sheets: sheetsOf(paper, await issuing.stationery(caller, scope, paper.month)),
  };
}
