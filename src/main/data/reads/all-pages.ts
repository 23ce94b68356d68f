import type { Page } from '@/shared/api/answers';
import { distinctRows, readPages } from '@/shared/api/pages';

/** It guards against a backend whose list never ends. */
const MAX_PAGES = 2000;

/** Reads a list to its end. It is whole only when every row could be read. */
export async function allPages<Row extends { id: string }>(
  readPage: (page: number) => Promise<Page<Row>>,
  maxPages = MAX_PAGES,
): Promise<{ rows: Row[]; isWhole: boolean }> {
  const { pages, rows, hasMore } = await readPages(readPage, maxPages);
  return { rows: distinctRows(rows), isWhole: !hasMore && pages.every(({ unreadable }) => unreadable === 0) };
}
