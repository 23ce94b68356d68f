import type { Page } from '@/shared/api/answers';

/** It guards against a backend whose list never ends. */
const MAX_PAGES = 2000;

/** Reads a list to its end. Rows go by id, since one added meanwhile pushes another onto the next page. */
export async function allPages<Row extends { id: string }>(
  readPage: (page: number) => Promise<Page<Row>>,
  maxPages = MAX_PAGES,
): Promise<{ rows: Row[]; isWhole: boolean }> {
  const rows = new Map<string, Row>();
  let unreadable = 0;
  let hasMore = true;
  for (let page = 1; hasMore && page <= maxPages; page++) {
    const list = await readPage(page);
    for (const row of list.rows) rows.set(row.id, row);
    unreadable += list.unreadable;
    hasMore = list.hasMore;
  }
  return { rows: [...rows.values()], isWhole: !hasMore && unreadable === 0 };
}
