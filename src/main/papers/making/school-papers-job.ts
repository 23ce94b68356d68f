import { renderSchoolPaper, type PaperSetting } from '@/pdf/school-paper';
import type { SchoolPaper, Stationery } from '@/shared/domain/school-paper';
import type { Report } from '../../tasks/jobs';
import { Binder, type Bookmark } from './binder';
import { markUnsigned } from './unsigned';

export interface SchoolPapers extends Pick<PaperSetting, 'size' | 'createdAt' | 'mark'> {
  title: string;
  /** Each has its own signers, since a school may change its head within a period. */
  papers: (SchoolPaper & Stationery)[];
}

/** One PDF, in which each paper counts its own pages, since they are filed apart. */
export async function makeSchoolPapers(
  { title, papers, ...setting }: SchoolPapers,
  report: Report,
): Promise<{ bytes: Uint8Array; pages: number }> {
  const binder = await Binder.create(title);
  const bookmarks: Bookmark[] = [];
  let pages = 0;
  for (const [done, { letterhead, signers, ...paper }] of papers.entries()) {
    const name = [paper.title, paper.number ?? paper.subtitle].filter(Boolean).join(' ');
    report({ label: `Membuat ${name}`, done, total: papers.length });
    const added = await binder.add(await renderSchoolPaper(paper, { ...setting, letterhead, signers }));
    bookmarks.push({ title: name, page: added[0] });
    pages += added.length;
  }
  return { bytes: markUnsigned(await binder.save(bookmarks)), pages };
}
