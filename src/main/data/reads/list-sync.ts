// Brings a list's copy up to date without reading all of it. No backend can be asked what has changed. But new
// orders come at the top and finished ones stay as they are, so the copy knows on which pages a change can be.
// Each page that is read is held against the copy, and a list that behaves otherwise is read afresh.
import type { Page } from '@/shared/api/answers';
import { readPages } from '@/shared/api/pages';
import { DAY_MS, type Clock } from '@/shared/domain/dates';
import type { ListCopy, ListRow, ListState } from './list-copy';

const AT_ONCE = 4;
/** With more new pages than this, starting afresh shows something sooner. */
const MAX_NEW_PAGES = 50;
/** It guards against a backend whose list never ends. */
const MAX_PAGES = 5000;
/** An operator may correct a finished order, so each check also reads a few pages that are older than this. */
const TRUSTED_MS = 7 * DAY_MS;
const OLD_PAGES_PER_CHECK = 4;

export type ListPage = Page<Omit<ListRow, 'rank'>>;

export interface SyncOptions {
  copy: ListCopy;
  readPage: (page: number) => Promise<ListPage>;
  clock: Clock;
}

const idsOf = (rows: readonly ListPage['rows'][number][]): string[] =>
  rows.flatMap(({ order }) => order?.id ?? []);
const ranked = (rows: ListPage['rows'], first: number): ListRow[] =>
  rows.map((row, index) => ({ ...row, rank: first - index }));

/** A list that is not stably sorted shows one order twice and hides another, which then counts as unreadable. */
function withoutRepeats(rows: ListPage['rows']): ListPage['rows'] {
  const seen = new Set<string>();
  return rows.map((row) => {
    if (row.order === null || seen.has(row.order.id)) return { ...row, order: null };
    seen.add(row.order.id);
    return row;
  });
}

/** One check of the list, and the reading of older pages that follows it. */
export class ListSync {
  private constructor(
    private readonly options: SyncOptions,
    private state: ListState,
    private pageSize: number,
  ) {}

  /** Reads the new orders, every order that may have moved, and those with the ranks in `also`. */
  static async check(options: SyncOptions, also: readonly number[] = []): Promise<ListSync> {
    const checkedAt = options.clock().toISOString();
    const state = (await options.copy.state()) ?? { top: 0, size: 0, total: null, isWhole: false, checkedAt };
    const sync = new ListSync(options, state, 1);
    // An order made during a check moves every row down, which is no reason to read them all again.
    if (!(await sync.readChanges(also)) && !(await sync.readChanges(also))) await sync.readTop(true);
    await sync.save({ checkedAt }, []);
    return sync;
  }

  /** Goes on from where the copy ends, for about so many pages. */
  async readOlder(pages: number): Promise<void> {
    for (let left = pages; left > 0 && !this.state.isWhole;) {
      const { size, total } = this.state;
      const first = Math.floor(size / this.pageSize) + 1;
      if (first > MAX_PAGES) return;
      const count = Math.max(1, Math.min(AT_ONCE, left, Math.ceil((total ?? 0) / this.pageSize) - first + 1));
      left -= count;
      const numbers = Array.from({ length: count }, (_, index) => first + index);
      for (const [index, page] of (await Promise.all(numbers.map(this.options.readPage))).entries()) {
        if (!(await this.append(first + index, page))) break;
      }
    }
  }

  /** False when a page is not as the copy has it. */
  private async readChanges(also: readonly number[]): Promise<boolean> {
    const { copy, clock, readPage } = this.options;
    const pagesRead = await this.readTop(false);
    const pagesOf = (ranks: readonly number[]): number[] =>
      [...new Set(ranks.map((rank) => Math.floor((this.state.top - rank) / this.pageSize) + 1))].filter(
        (page) => page > pagesRead,
      );
    const since = new Date(clock().getTime() - TRUSTED_MS).toISOString();
    const old = pagesOf(await copy.ranksUnseenSince(since, OLD_PAGES_PER_CHECK * this.pageSize));
    const due = [
      ...new Set([
        ...pagesOf([...(await copy.ranksThatMayMove()), ...also]),
        ...old.slice(0, OLD_PAGES_PER_CHECK),
      ]),
    ].sort((a, b) => a - b);
    while (due.length > 0) {
      const read = due.splice(0, AT_ONCE).map(async (number) => ({ number, page: await readPage(number) }));
      for (const { number, page } of await Promise.all(read)) {
        const rows = this.placed(number, page).filter(({ rank }) => rank > this.state.top - this.state.size);
        const expected = Math.min(this.pageSize, this.state.size - (number - 1) * this.pageSize);
        if (rows.length !== expected || !(await this.fits(rows))) return false;
        await this.save({}, rows);
      }
    }
    await this.checkEnd(pagesRead);
    return true;
  }

  /** Without a total, only the list's end shows that it has grown there, as one sorted oldest first does. */
  private async checkEnd(pagesRead: number): Promise<void> {
    const { size, total, isWhole } = this.state;
    const last = Math.ceil(size / this.pageSize);
    if (total !== null || !isWhole || last <= pagesRead) return;
    const { rows, hasMore } = await this.options.readPage(last);
    if (hasMore || (last - 1) * this.pageSize + rows.length > size) await this.save({ isWhole: false }, []);
  }

  /** Reads from the top down to an order that the copy has. Answers how many pages that took. */
  private async readTop(afresh: boolean): Promise<number> {
    const { copy, readPage } = this.options;
    const joins = !afresh && this.state.size > 0;
    let known = new Map<string | null, number>();
    const { pages, rows, hasMore } = await readPages(readPage, joins ? MAX_NEW_PAGES : 1, async (page) => {
      known = await copy.ranksOf(idsOf(page.rows));
      return known.size > 0;
    });
    const [first] = pages;
    this.pageSize = Math.max(1, first.rows.length);

    const { total } = first;
    const place = rows.findIndex(({ order }) => order !== null && known.has(order.id));
    const top = (known.get(rows[place]?.order?.id ?? null) ?? -Infinity) + place;
    const added = top - this.state.top;
    // The total gives away an order that has come or gone further down.
    const addsUp = total === null || this.state.total === null || total === this.state.total + added;
    if (joins && hasMore && added >= 0 && addsUp && (await this.fits(ranked(rows, top)))) {
      const size = Math.max(rows.length, this.state.size + added);
      const isWhole = this.state.isWhole && size > rows.length;
      await this.save({ top, size, total, isWhole }, ranked(rows, top));
    } else {
      await this.replaceWith(rows, total, hasMore);
    }
    return pages.length;
  }

  /** False when the pages after this one are of no use. */
  private async append(number: number, page: ListPage): Promise<boolean> {
    const before = this.state;
    const rows = this.placed(number, page);
    const size = (number - 1) * this.pageSize + rows.length;
    const isInStep = size >= before.size && (!page.hasMore || rows.length === this.pageSize);
    if (isInStep && page.total === before.total && (await this.fits(rows))) {
      await this.save({ size, isWhole: !page.hasMore }, rows);
      return page.hasMore;
    }
    await this.readTop(false);
    if (this.state.top === before.top && !this.state.isWhole) await this.readAll();
    return false;
  }

  /** For a list in which no row's place can be worked out, such as one whose pages differ in size. */
  private async readAll(): Promise<void> {
    const { pages, rows, hasMore } = await readPages(this.options.readPage, MAX_PAGES);
    await this.replaceWith(rows, pages[0].total, hasMore);
  }

  private replaceWith(rows: ListPage['rows'], total: number | null, hasMore: boolean): Promise<void> {
    const state = { top: 0, size: rows.length, total, isWhole: !hasMore };
    return this.save(state, ranked(withoutRepeats(rows), 0), true);
  }

  private placed(number: number, { rows }: ListPage): ListRow[] {
    return ranked(rows, this.state.top - (number - 1) * this.pageSize);
  }

  /** Whether each order is where the copy has it, or else new and in a place that no other has. */
  private async fits(rows: readonly ListRow[]): Promise<boolean> {
    const { copy } = this.options;
    const ids = idsOf(rows);
    const ranks = await copy.ranksOf(ids);
    const holders = await copy.idsBetween(rows.at(-1)?.rank ?? 0, rows[0]?.rank ?? 0);
    return (
      new Set(ids).size === ids.length &&
      rows.every(
        ({ order, rank }) =>
          order === null ||
          ((ranks.get(order.id) ?? rank) === rank && (holders.get(rank) ?? order.id) === order.id),
      )
    );
  }

  private async save(changes: Partial<ListState>, rows: readonly ListRow[], afresh = false): Promise<void> {
    const state = { ...this.state, ...changes };
    await this.options.copy.save(state, rows, { seenAt: this.options.clock().toISOString(), afresh });
    this.state = state;
  }
}
