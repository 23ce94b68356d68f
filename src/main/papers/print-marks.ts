import { printMarks, type PrintMarks } from '@/shared/bridge/papers';
import type { Instant } from '@/shared/domain/dates';
import { mutex } from '@/shared/mutex';
import type { Drafts } from '../data/writes/drafts';
import { parseStored } from '../storage/stored-json';
import type { Placed } from './documents/documents';

const KEY = 'kept.printed.v1';
/** The orders that were printed longest ago lose their marks first. */
const MAX_MARKED_ORDERS = 3000;

const lastPrinted = (marks: PrintMarks[string]): string => Object.values(marks).toSorted().at(-1) ?? '';

/** Which papers of a shop's orders have been printed on this PC, and when. */
export class PrintedPapers {
  private readonly inTurn = mutex();

  constructor(private readonly drafts: Drafts) {}

  async of(accountId: string): Promise<PrintMarks> {
    return parseStored((await this.drafts.get(accountId, KEY)) ?? '', printMarks) ?? {};
  }

  /** A paper counts only when all of its pages are in the range. Null stands for every page. */
  mark(
    accountId: string,
    contents: readonly Placed[],
    range: [number, number] | null,
    at: Instant,
  ): Promise<void> {
    const [from, to] = range ?? [1, Infinity];
    return this.inTurn(async () => {
      const marks = new Map(Object.entries(await this.of(accountId)));
      for (const { orderId, kind, first, last } of contents)
        if (first >= from && last <= to) marks.set(orderId, { ...marks.get(orderId), [kind]: at });
      const kept = [...marks]
        .sort(([, a], [, b]) => lastPrinted(a).localeCompare(lastPrinted(b)))
        .slice(-MAX_MARKED_ORDERS);
      await this.drafts.put(accountId, KEY, JSON.stringify(Object.fromEntries(kept)));
    });
  }
}
