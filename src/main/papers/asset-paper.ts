import { assetPaper, type AskedAssetPaper, type AssetPaper } from '@/shared/domain/books/asset-papers';
import { readRegister } from './archive/asset-files';
import type { SchoolFolder } from './archive/school-folder';

/** It is signed by those of the month in which it is dated. An entry that could not be read is noted on it. */
export async function askedPaperOf(
  school: SchoolFolder,
  asked: AskedAssetPaper,
): Promise<AssetPaper & { month: string }> {
  const { assets, problems } = await readRegister(school);
  const paper = assetPaper(asked, assets, (await school.settings()).rules);
  const unread =
    problems.length > 0 ? [`${problems.length} catatan aset tidak dapat dibaca, jadi tidak tercantum.`] : [];
  return { ...paper, notes: [...(paper.notes ?? []), ...unread], month: asked.date.slice(0, 7) };
}
