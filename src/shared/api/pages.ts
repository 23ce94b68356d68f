interface Part {
  rows: unknown[];
  hasMore: boolean;
}

/**
 * Reads a list from its first page until it ends, `maxPages` have been read, or `isEnough` holds for a page.
 * With `hasMore`, the rows are only a part of the list.
 */
export async function readPages<List extends Part>(
  readPage: (page: number) => Promise<List>,
  maxPages: number,
  isEnough: (list: List) => boolean | Promise<boolean> = () => false,
): Promise<{ pages: [List, ...List[]]; rows: List['rows'][number][]; hasMore: boolean }> {
  let last = await readPage(1);
  const pages: [List, ...List[]] = [last];
  while (!(await isEnough(last)) && last.hasMore && pages.length < maxPages) {
    last = await readPage(pages.length + 1);
    pages.push(last);
  }
  return { pages, rows: pages.flatMap(({ rows }) => rows), hasMore: last.hasMore };
}

/** A row that is added while a list is being read pushes another onto the next page, where it shows again. */
export function distinctRows<Row extends { id: string }>(rows: readonly Row[]): Row[] {
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}
