// The goods that a plan has for a month, a quarter or a stage, and how many of them are spent.
import { MONTHS } from '../dates';
import { sum, type Rupiah } from '../money';
import { UNNAMED_SOURCE, type Plan, type PlanLine } from './arkas';
import type { CashMonth } from './cash-months';
import type { Bought, FilledList, PlanPeriod } from './lists';
import { columnOf, planLineKey, type SourceBalance } from './plan-balance';

interface PlannedGoods extends Pick<PlanLine, 'activity' | 'account' | 'text' | 'unit' | 'total'> {
  quantity: number;
}

export interface PeriodGoods {
  period: PlanPeriod;
  /** By `planLineKey`. */
  goods: Map<string, PlannedGoods>;
}

const ROMAN = ['I', 'II', 'III', 'IV'];
const MONTHS_IN = { stage: 6, quarter: 3 };

/** Honoraria, bills, upkeep and travel are not bought from a catalogue. */
export const isGoodsAccount = (account: string): boolean => /^5\.(1\.02\.01|2)\./.test(account);

export const codesKey = (line: {
  activity?: string | null;
  account?: string | null;
  text?: string;
}): string =>
  planLineKey({ activity: line.activity ?? '', account: line.account ?? '', text: line.text ?? '' });

export function planPeriodName({ year, from, to }: PlanPeriod): string {
  const months = to - from + 1;
  if (months === 1) return `${MONTHS[from - 1]} ${year}`;
  return `${months === MONTHS_IN.stage ? 'Tahap' : 'Triwulan'} ${ROMAN[to / months - 1]} ${year}`;
}

export const planPeriodKey = ({ year, source, from, to, school }: PlanPeriod): string =>
  [school, year, source, from, to].join(' ');

/** A column is headed `2`, `II` or `Tahap 2`. */
function ordinalIn(heading: string): number {
  const [, digit, roman = ''] = /(?:(\d)|\b([IV]+))\W*$/.exec(heading) ?? [];
  return digit ? Number(digit) : ROMAN.indexOf(roman) + 1;
}

function sharesOf({ by, month, part }: Plan, line: PlanLine): { from: number; to: number; amount: Rupiah }[] {
  if (by === 'year') return [];
  if (by === 'month') return month === null ? [] : [{ from: month, to: month, amount: line.total }];
  const columns = Object.keys(line.shares).length > 0 ? line.shares : { [part ?? '']: line.total };
  return Object.entries(columns).flatMap(([heading, amount]) => {
    const to = ordinalIn(heading) * MONTHS_IN[by];
    return to > 0 && to <= 12 ? { from: to - MONTHS_IN[by] + 1, to, amount } : [];
  });
}

/** `plans` come newest first. The year's plan gives no period, since it has no quantities. */
export function periodsWithGoods(plans: readonly Plan[], school?: string): PeriodGoods[] {
  const periods = new Map<string, PeriodGoods & { plan: Plan }>();
  for (const plan of plans) {
    for (const line of plan.lines) {
      for (const { amount, ...months } of sharesOf(plan, line)) {
        const source = columnOf(plan.funding ?? UNNAMED_SOURCE);
        const period = { year: plan.year, source, ...months, ...(school !== undefined && { school }) };
        const known = periods.get(planPeriodKey(period)) ?? {
          period,
          plan,
          goods: new Map<string, PlannedGoods>(),
        };
        periods.set(planPeriodKey(period), known);
        if (known.plan !== plan || !isGoodsAccount(line.account) || !line.price || amount <= 0) continue;
        const { activity, account, text, unit } = line;
        const same = known.goods.get(planLineKey(line));
        const quantity = (same?.quantity ?? 0) + Math.max(1, Math.round(amount / line.price));
        known.goods.set(planLineKey(line), {
          activity,
          account,
          text,
          unit,
          quantity,
          total: (same?.total ?? 0) + amount,
        });
      }
    }
  }
  return [...periods.values()]
    .map(({ period, goods }) => ({ period, goods }))
    .sort(
      (a, b) => a.period.to - a.period.from - (b.period.to - b.period.from) || a.period.from - b.period.from,
    );
}

export interface Spending {
  periods: readonly PeriodGoods[];
  balances: readonly SourceBalance[];
  months: readonly CashMonth[];
  bought: readonly Bought[];
}

/**
 * For each of a period's goods, how many were bought without this list. Another list's orders count by their units.
 * Any other spending has only an amount, which first uses up what earlier periods planned for the same line.
 */
export function spentElsewhere(
  { period, goods }: PeriodGoods,
  list: FilledList | undefined,
  { periods, balances, months, bought }: Spending,
): Map<string, number> {
  const isSameFund = (other: PlanPeriod): boolean =>
    other.year === period.year && other.source === period.source && other.school === period.school;
  const length = period.to - period.from + 1;
  const earlier = periods.filter(
    ({ period: other }) =>
      isSameFund(other) && other.to < period.from && other.to - other.from + 1 === length,
  );
  const balance = balances.find(({ source }) => source === period.source);
  const lines = new Map(balance?.lines.map((line) => [planLineKey(line), line]));
  // Without every earlier period's plan, what was booked before this one is taken to have been planned then.
  const earlierRows = months
    .filter(
      ({ month, source }) =>
        month < period.from && [period.source, UNNAMED_SOURCE].includes(columnOf(source)),
    )
    .flatMap(({ vouchers }) => (earlier.length * length < period.from - 1 ? vouchers : []))
    .flatMap(({ rows }) => rows);
  const bookedBefore = Map.groupBy(earlierRows, codesKey);
  const listed = bought.flatMap((each) =>
    each.list.period && isSameFund(each.list.period) ? { ...each, ...each.list.period } : [],
  );
  // Corrected codes move the money to another line, but the goods are still those that were planned.
  const paidFrom = Map.groupBy(listed, ({ codes }) => codesKey(codes));
  const plannedAs = Map.groupBy(listed, ({ codes, firstCodes = codes }) => codesKey(firstCodes));
  const unitsOf = (some: readonly Bought[]): number => sum(some.map(({ units }) => units));
  const amountOf = (some: readonly { amount: Rupiah }[] = []): Rupiah =>
    sum(some.map(({ amount }) => amount));

  return new Map(
    [...goods].map(([key, { quantity, total }]) => {
      const own = paidFrom.get(key) ?? [];
      const before = Math.max(
        sum(earlier.map((each) => each.goods.get(key)?.total ?? 0)),
        amountOf(bookedBefore.get(key)),
      );
      const allowance = Math.max(0, before - amountOf(own.filter(({ to }) => to < period.from)));
      // A list's order may have been mapped to another line or source, and must not hide this one's spending.
      const beyondLists = (part: 'booked' | 'ordered'): Rupiah =>
        Math.max(
          0,
          (lines.get(key)?.[part] ?? 0) -
            amountOf(own.filter(({ isBooked }) => isBooked === (part === 'booked'))),
        );
      const loose = beyondLists('booked') + beyondLists('ordered') - allowance;
      const others = (plannedAs.get(key) ?? []).filter((each) => each.list.id !== list?.id);
      const within = others.filter(({ from, to }) => from >= period.from && to <= period.to);
      // A stage's orders serve its months in turn, so that one month's worth does not count for all six.
      const wider = others.filter(
        ({ from, to }) => from <= period.from && to >= period.to && to - from >= length,
      );
      const start = Math.min(...wider.map(({ from }) => from));
      const owedBefore =
        sum(earlier.map((each) => (each.period.from >= start ? (each.goods.get(key)?.quantity ?? 0) : 0))) -
        unitsOf(others.filter(({ from, to }) => from >= start && to < period.from));
      const units =
        unitsOf(within) +
        Math.max(0, unitsOf(wider) - Math.max(0, owedBefore)) +
        Math.max(0, Math.round((loose * quantity) / total));
      return [key, Math.min(quantity, units)];
    }),
  );
}
