// Pieces for read-backs. Each errs towards "not seen", since a false "done" loses the user's work.
import type { Page } from './answers';
import type { Comparison, Reader } from './operation';
import { readPages } from './pages';

/** What was just written to is near the top of a list. */
const MAX_PAGES = 5;

export async function findRow<Row extends { id: string }>(
  id: string | number,
  readPage: (page: number) => Promise<Page<Row>>,
): Promise<Row | null> {
  const isWanted = (row: Row): boolean => row.id === String(id);
  const { rows } = await readPages(readPage, MAX_PAGES, (list) => list.rows.some(isWanted));
  return rows.find(isWanted) ?? null;
}

/** Of a list with its newest row first, the rows that came after this one. */
export function rowsAfter<Row extends { id: string }>(rows: Row[], id: string | null | undefined): Row[] {
  const known = rows.findIndex((row) => row.id === id);
  return known === -1 ? rows : rows.slice(0, known);
}

export const NEVER_SEEN: Comparison = () => Promise.resolve(false);

/** Proves a write by a row that was not there before. `list` answers null when it cannot find the list. */
export async function newRow<Row extends { id: string }>(
  readFirst: Reader,
  list: (read: Reader) => Promise<Row[] | null>,
  isOurs: (added: Row[], read: Reader) => boolean | Promise<boolean>,
): Promise<Comparison> {
  const before = await list(readFirst);
  if (before === null) return NEVER_SEEN;
  const known = new Set(before.map(({ id }) => id));
  return async (readNow) =>
    isOurs(
      ((await list(readNow)) ?? []).filter(({ id }) => !known.has(id)),
      readNow,
    );
}
