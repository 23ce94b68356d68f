import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { holderOf, isVoucher, type Spending } from '@/shared/domain/books/checked';
import type { KnownHolder } from '@/shared/domain/books/findings';
import type { Paper } from '@/shared/domain/books/spj';
import type { SchoolArchive } from '../papers/archive/school-archive';
import { diskFailure } from '../storage/disk';

export interface StoredPaper {
  holder: KnownHolder;
  file: string;
  path: string;
  size: number;
  /** It changes whenever the file is written. */
  stamp: string;
}

/** The wanted papers that lie in these vouchers' and purchases' own folders. */
export async function storedPapers(
  school: SchoolArchive,
  spendings: Iterable<Spending>,
  isWanted: (paper: Paper) => boolean = () => true,
): Promise<StoredPaper[]> {
  const found: StoredPaper[] = [];
  for (const spending of spendings) {
    const papers = (
      isVoucher(spending) ? (spending.file?.attachments ?? []) : [...spending.papers, ...spending.attachments]
    ).filter(isWanted);
    if (papers.length === 0) continue;
    const { folder } = await (isVoucher(spending)
      ? school.vouchers.get(spending.ref)
      : school.get(spending.order));
    for (const { file } of papers) {
      const stats = await stat(path.join(folder, file)).catch(() => null);
      if (stats)
        found.push({
          holder: holderOf(spending),
          file,
          path: path.join(folder, file),
          size: stats.size,
          stamp: [stats.size, stats.mtimeMs, stats.ctimeMs].join(),
        });
    }
  }
  return found;
}

/** A paper is read again only after it has been written. */
export class PaperHashes {
  private readonly known = new Map<string, { stamp: string; hash: string }>();

  async of({ path: file, stamp }: StoredPaper): Promise<string> {
    const known = this.known.get(file);
    if (known?.stamp === stamp) return known.hash;
    const hashing = createHash('sha256');
    await pipeline(createReadStream(file), hashing).catch((error: unknown) => {
      throw diskFailure(error, 'Arsip tidak dapat dibaca');
    });
    const hash = (hashing.read() as Buffer).toString('hex');
    this.known.set(file, { stamp, hash });
    return hash;
  }

  /** Groups the papers that have the same bytes. Only those of one size are read. */
  async twinsAmong(papers: readonly StoredPaper[]): Promise<StoredPaper[][]> {
    const hashed = [];
    for (const alike of Map.groupBy(papers, ({ size }) => size).values())
      for (const paper of alike.length > 1 ? alike : [])
        hashed.push({ ...paper, hash: await this.of(paper) });
    return [...Map.groupBy(hashed, ({ hash }) => hash).values()].filter((same) => same.length > 1);
  }
}
