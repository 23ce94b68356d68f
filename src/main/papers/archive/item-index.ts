import { setImmediate } from 'node:timers/promises';
import type { ItemSearch } from '@/shared/bridge/books';
import { assemble } from '@/shared/domain/books/records';
import { findItems, spentIn, type FoundItems, type SpentGroup } from '@/shared/domain/books/spent-items';
import { dayOfPurchase } from '@/shared/domain/books/spj';
import type { SchoolArchive } from './school-archive';
import { bookedYears } from './stored-reports';

/** Another PC may share the folder, so an index is not trusted for longer than this. */
const FRESH_MS = 60_000;

interface Index {
  /** The newest year comes first. */
  byYear: Map<number, SpentGroup[]>;
  notes: string[];
}

async function build(school: SchoolArchive): Promise<Index> {
  const { records, problems } = await school.all();
  const byYear = Map.groupBy(records, ({ order }) => Number(dayOfPurchase(order)?.slice(0, 4) ?? 0));
  const years = new Set([...(await bookedYears(school.folder)), ...byYear.keys()]);
  const index: Index = { byYear: new Map(), notes: problems };
  for (const year of [...years].filter(Boolean).sort((a, b) => b - a)) {
    const { plans, months, notes } = await school.reports.ofYear(year);
    const files = [year - 1, year, year + 1].flatMap((near) => byYear.get(near) ?? []);
    const { matchDays } = (await school.settings()).rules;
    index.byYear.set(year, spentIn(assemble({ year, months, files, voucherFiles: [] }, matchDays), plans));
    index.notes.push(...notes);
    // Main goes on answering between the years.
    await setImmediate();
  }
  return index;
}

/** A copy in memory of all that one school has bought. It is built on the first search, and never stored. */
export class ItemIndex {
  private last: { school: SchoolArchive; revision: number; builtAt: number; index: Promise<Index> } | null =
    null;

  async find(
    school: SchoolArchive,
    { q, from = 0, to = Infinity }: ItemSearch,
  ): Promise<FoundItems & { years: number[]; notes: string[] }> {
    const { byYear, notes } = await this.indexOf(school);
    const groups = [...byYear].flatMap(([year, own]) => (year >= from && year <= to ? own : []));
    return { ...findItems(groups, q), years: [...byYear.keys()], notes };
  }

  private indexOf(school: SchoolArchive): Promise<Index> {
    const { last } = this;
    if (
      last?.school === school &&
      last.revision === school.revision &&
      performance.now() - last.builtAt < FRESH_MS
    )
      return last.index;
    const index = build(school);
    this.last = { school, revision: school.revision, builtAt: performance.now(), index };
    index.catch(() => (this.last = null));
    return index;
  }
}
