import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  MAX_LINES,
  type Line,
  type ListDraft,
  type ListSummary,
  type PeriodChoice,
  type ShoppingList,
  type StoredList,
} from '@/shared/bridge/lists';
import {
  boughtFor,
  leftToBuy,
  mayFollow,
  takenBy,
  type Bought,
  type CartCodes,
  type FillPick,
  type PlanPeriod,
} from '@/shared/domain/books/lists';
import {
  codesKey,
  periodsWithGoods,
  planPeriodKey,
  planPeriodName,
  spentElsewhere,
  type PeriodGoods,
  type Spending,
} from '@/shared/domain/books/plan-periods';
import type { OrderFile } from '@/shared/domain/books/spj';
import { failureError, orElse } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import type { SchoolArchive } from '../papers/archive/school-archive';
import type { Papers } from '../papers/papers';
import type { Books } from './books';
import { readLists, writeList } from './list-files';

interface Known {
  school: SchoolArchive;
  lists: StoredList[];
  problems: string[];
  files: OrderFile[];
  bought: Bought[];
}

const keyOf = ({ codes = {}, firstCodes = codes }: Line): string => codesKey(firstCodes);

const isOf =
  (period: PlanPeriod) =>
  (each: { period?: PlanPeriod }): boolean =>
    each.period !== undefined && planPeriodKey(each.period) === planPeriodKey(period);

/** A line follows the plan only where the plan has changed, so that the user's own corrections stay. */
function linesOfPlan(
  lines: readonly Line[],
  { goods }: PeriodGoods,
  spent: ReadonlyMap<string, number>,
): Line[] {
  const figuresOf = ({
    quantity,
    total,
  }: NonNullable<Line['planned']>): Pick<Line, 'quantity' | 'budget' | 'planned' | 'omitted'> => ({
    quantity,
    budget: Math.round(total / quantity),
    planned: { quantity, total },
    omitted: false,
  });
  const revised = lines.map((line) => {
    const now = goods.get(keyOf(line));
    if (!now) return line.planned ? { ...line, planned: undefined, omitted: true } : line;
    return isDeepStrictEqual(line.planned, figuresOf(now).planned) ? line : { ...line, ...figuresOf(now) };
  });
  const listed = new Set(lines.map(keyOf));
  const added = [...goods].filter(
    ([key, { quantity }]) => !listed.has(key) && (spent.get(key) ?? 0) < quantity,
  );
  return [
    ...revised,
    ...added.map(([, { activity, account, text, unit, ...figures }], index) => ({
      row: lines.length + index + 1,
      name: text,
      unit,
      problems: [],
      chosen: [],
      codes: { activity, account, text },
      ...figuresOf(figures),
    })),
  ];
}

/** A school's shopping lists, each line with how much of it has been bought. */
export class Lists {
  constructor(
    private readonly services: Pick<Papers, 'papers' | 'spj'>,
    private readonly books: Books,
  ) {}

  async all(caller: Caller): Promise<{ lists: ListSummary[]; problems: string[] }> {
    const known = await this.known(caller);
    const lists = [];
    for (const list of known.lists) {
      const { id, source, changedAt, lines } = await this.withTaken(caller, list, known);
      const open = lines.filter((line) => !line.omitted && leftToBuy(line) !== 0).length;
      lists.push({ id, source, changedAt, lines: lines.length, open });
    }
    return { lists, problems: known.problems };
  }

  async get(caller: Caller, id: string | undefined): Promise<ShoppingList | null> {
    const known = await this.known(caller);
    const list = known.lists.find((each) => id === undefined || each.id === id);
    return list ? this.withTaken(caller, list, known) : null;
  }

  async create(caller: Caller, list: ListDraft): Promise<string> {
    const id = randomUUID();
    await writeList(await this.services.papers.archive.of(caller), id, () => ({ ...list, fills: [] }));
    return id;
  }

  async recordFill(
    caller: Caller,
    id: string,
    picks: readonly (FillPick & { left: number })[],
  ): Promise<void> {
    const known = await this.known(caller, true);
    const list = known.lists.find((each) => each.id === id);
    const lines = list ? (await this.withTaken(caller, list, known)).lines : [];
    if (
      lines.some((line) => picks.some(({ row, left }) => row === line.row && left > (leftToBuy(line) ?? 0)))
    )
      throw failureError(
        'rejected',
        'Sebagian barang di daftar ini baru saja dipesan atau diubah. Periksa sisanya, lalu isi keranjang lagi.',
      );
    const { serverId } = caller;
    const at = this.services.papers.now(caller).toISOString();
    const before = known.files.flatMap(({ order }) =>
      order.serverId === serverId && mayFollow(at, order) ? order.orderId : [],
    );
    await writeList(
      known.school,
      id,
      (now) =>
        now && {
          ...now,
          filledAt: at,
          filledIds: [...new Set([...(now.filledIds ?? []), ...picks.map(({ productId }) => productId)])],
          fills: [...now.fills, { at, serverId, before, picks: picks.map(({ left, ...pick }) => pick) }],
        },
    );
  }

  /** It never waits for a backend, since it is part of the budget's screen. */
  async periods(caller: Caller, scope: { school?: string; year: number }): Promise<PeriodChoice[]> {
    const spending = await this.spending(caller, scope);
    return spending.periods
      .filter(({ goods }) => goods.size > 0)
      .map((each) => {
        const spent = spentElsewhere(each, undefined, spending);
        return {
          period: each.period,
          open: [...each.goods].filter(([key, { quantity }]) => (spent.get(key) ?? 0) < quantity).length,
        };
      });
  }

  async fromPlan(caller: Caller, period: PlanPeriod): Promise<string> {
    const { school, lists, bought } = await this.known(caller, true);
    const spending = await this.spending(caller, period, bought);
    const goods = spending.periods.find(isOf(period));
    if (!goods) throw failureError('not-found', 'Rencana periode ini tidak ada lagi di arsip.');
    const earlier = lists.find(isOf(period));
    const spent = spentElsewhere(goods, earlier, spending);
    const id = earlier?.id ?? randomUUID();
    await writeList(school, id, (list) => {
      const lines = linesOfPlan(list?.lines ?? [], goods, spent);
      if (lines.length === 0)
        throw failureError('rejected', 'Semua barang pada periode ini sudah dibelanjakan.');
      if (lines.length > MAX_LINES)
        throw failureError(
          'rejected',
          'Periode ini berisi lebih dari 1.000 barang. Belanjakan per bulan, dari kertas kerja bulanan.',
        );
      const source = `Rencana ${planPeriodName(period)}, ${period.source}`;
      return {
        source,
        skipped: [],
        way: null,
        shopId: null,
        filledAt: null,
        fills: [],
        period,
        ...list,
        lines,
      };
    });
    return id;
  }

  async codes(caller: Caller): Promise<[string, CartCodes[]][]> {
    const { lists, bought } = await this.known(caller);
    const fills = lists
      .flatMap((list) => list.fills.map((fill) => ({ list, ...fill })))
      .filter(({ serverId }) => serverId === caller.serverId);
    const oldestFirst = fills
      .sort((a, b) => a.at.localeCompare(b.at))
      .flatMap(({ list, picks, before, at }) => {
        const served = bought.filter(
          (each) => each.list === list && mayFollow(at, each.order) && !before.includes(each.order.orderId),
        );
        const codes = new Map(list.lines.map((line) => [line.row, line.codes]));
        const waiting = picks
          .filter(({ row }) => codes.get(row) && !served.some((each) => each.row === row))
          .sort((a, b) => b.quantity - a.quantity);
        return [...Map.groupBy(waiting, ({ productId }) => productId)].map(
          ([productId, same]): [string, CartCodes[]] => [
            productId,
            same.map(({ row, quantity }) => ({ ...codes.get(row), quantity })),
          ],
        );
      });
    return [...new Map(oldestFirst)];
  }

  /** The backend's orders are read only when one of them can matter. */
  private async known(caller: Caller, needsOrders = false): Promise<Known> {
    const school = await this.services.papers.archive.of(caller);
    const { lists, problems } = await readLists(school);
    if (!needsOrders && lists.every(({ fills, period }) => fills.length === 0 && !period))
      return { school, lists, problems, files: [], bought: [] };
    await this.services.spj.readOrders(caller);
    const { records: files } = await school.all();
    return { school, lists, problems, files, bought: boughtFor(lists, files) };
  }

  private async spending(
    caller: Caller,
    { school, year }: { school?: string; year: number },
    listed?: Bought[],
  ): Promise<Spending> {
    const { books, plans, bought } = await this.books.planning(caller, { school, year });
    return {
      periods: periodsWithGoods(plans, school),
      balances: books.balances,
      months: books.months,
      // Another school's books know nothing of this one's lists.
      bought: school === undefined ? bought : (listed ?? bought),
    };
  }

  private async withTaken(caller: Caller, stored: StoredList, { bought }: Known): Promise<ShoppingList> {
    const { fills, ...list } = stored;
    // The list must open even when the books of the school that it came from are gone.
    const spending = list.period && (await this.spending(caller, list.period, bought).catch(orElse(null)));
    const goods = list.period && spending?.periods.find(isOf(list.period));
    const spent = goods && spending ? spentElsewhere(goods, stored, spending) : null;
    const own = Map.groupBy(
      bought.filter((each) => each.list === stored),
      ({ row }) => row,
    );
    const lines = list.lines.map((line) => {
      const taken = takenBy(own.get(line.row) ?? [], spent?.get(keyOf(line)) ?? 0);
      return taken.ordered + taken.elsewhere > 0 ? { ...line, taken } : line;
    });
    return { ...list, lines };
  }
}
