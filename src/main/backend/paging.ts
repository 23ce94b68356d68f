// Every read passes through here, so that no caller takes part of a list for the whole of it.
import { isRecord, listIn } from '@/shared/api/answers';
import { readPages } from '@/shared/api/pages';
import { failureError, failureIn } from '@/shared/results';

/** For a list that is expected to be short. */
const MAX_JOINED_PAGES = 50;

type ReadPage = (page: number) => Promise<unknown>;

/** The first and last row of a page. */
type Edges = [first: string, last: string];

interface KnownList {
  /** The longest page seen, and whether one of that length has had another after it. */
  longest: number;
  isPageSize: boolean;
  latest: { query: string; page: number; edges: Edges } | null;
}

const identityOf = (row: unknown): string => JSON.stringify((isRecord(row) ? row.id : null) ?? row ?? null);
const edgesOf = (rows: unknown[]): Edges => [identityOf(rows[0]), identityOf(rows.at(-1))];

/** One edge is enough, since a row may have been added at the other between the two reads. */
const repeats = ([first, last]: Edges, before: Edges): boolean => first === before[0] || last === before[1];

/** Finds the end of lists that come as bare arrays: an empty, shorter or repeated page. */
export class Paging {
  private readonly lists = new Map<string, KnownList>();

  /** A read's answer, from which `pageOf` can tell whether there is more. */
  async read(call: string, input: unknown, send: (input: unknown) => Promise<unknown>): Promise<unknown> {
    const answer = await send(input);
    const list = listIn(answer);
    if (list === null || !isRecord(input)) return answer;
    const { page, ...filters } = input;
    const readPage: ReadPage = (number) => send({ ...input, page: number });
    if (typeof page !== 'number') return list.hasMore ? joined(list.values, readPage) : answer;
    if (list.hasMore !== null) return answer;

    const known = this.knownFor(call, filters);
    const [query, edges] = [JSON.stringify(filters), edgesOf(list.values)];
    const { latest } = known;
    const follows = latest?.query === query && latest.page === page - 1;
    if (list.values.length === 0 || (follows && repeats(edges, latest.edges)))
      return { data: [], total: list.total, hasMore: false };
    known.latest = { query, page, edges };
    const hasMore = await goesOn(known, list.values, () => readPage(page + 1));
    return { data: list.values, total: list.total, hasMore };
  }

  /** A backend may page a search differently from the plain list, but not one search from another. */
  private knownFor(call: string, filters: Record<string, unknown>): KnownList {
    const used = Object.keys(filters).filter((name) => (filters[name] ?? '') !== '');
    const key = JSON.stringify([call, used, filters.pageSize]);
    const known = this.lists.get(key) ?? { longest: 0, isPageSize: false, latest: null };
    this.lists.set(key, known);
    return known;
  }
}

/** Looks at the next page only until the page size is known, since that costs a request on a slow line. */
async function goesOn(known: KnownList, rows: unknown[], readNext: () => Promise<unknown>): Promise<boolean> {
  if (rows.length < known.longest) return false;
  if (rows.length === known.longest && known.isPageSize) return true;
  try {
    const next = listIn(await readNext())?.values ?? [];
    known.longest = Math.max(known.longest, rows.length, next.length);
    known.isPageSize = next.length > 0 && !repeats(edgesOf(next), edgesOf(rows));
    return known.isPageSize;
  } catch (error) {
    // In doubt there is more: whoever needs the rest asks for it, and meets the failure then.
    return failureIn(error).status !== 404;
  }
}

/** A list that the app does not page, but this backend does. */
async function joined(first: unknown[], readPage: ReadPage): Promise<unknown[]> {
  const partial = failureError(
    'unreadable',
    'Server hanya memberikan sebagian dari daftar ini, jadi daftarnya tidak dipakai.',
  );
  const { rows, hasMore } = await readPages(async (page) => {
    if (page === 1) return { rows: first, hasMore: true };
    const next = listIn(await readPage(page));
    if (next?.page !== page) throw partial;
    return { rows: next.values, hasMore: next.hasMore === true };
  }, MAX_JOINED_PAGES);
  if (hasMore) throw partial;
  return rows;
}
