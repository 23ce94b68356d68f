// Takes what is bought and not yet booked off the plan's lines.
import { spread, type Rupiah } from '../money';
import { activityCodeIn, UNNAMED_SOURCE } from './arkas';
import { typedCodes } from './cash-book';
import type { Bought } from './lists';
import { columnOf, planLineKey, type BalanceLine, type SourceBalance } from './plan-balance';
import { isSameSource, mayBeSameSource, yearInName } from './sources';
import { dayOfPurchase, isPurchase, type OrderFile, type PurchaseLine } from './spj';

type Share = Pick<PurchaseLine, 'text' | 'activity' | 'account'> & { amount: Rupiah };

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** The shares add up to the bill. Shipping, a fine or a discount is spread over the lines by their amounts. */
function sharesOf(
  file: OrderFile,
  names: Record<string, string>,
  bought: ReadonlyMap<PurchaseLine, Bought[]>,
): Share[] {
  const { order } = file;
  const whole: PurchaseLine = {
    text: order.goods,
    quantity: null,
    unit: null,
    total: 1,
    activity: null,
    account: null,
  };
  const lines = order.lines?.length ? order.lines : [whole];
  const amounts = spread(
    order.total ?? 0,
    lines.map(({ total }) => total ?? 0),
  );
  return lines.flatMap((line, index) => {
    const typed = typedCodes(file, line.text);
    const named = Object.keys(names).find((code) => names[code] === typed.activity);
    const parts: Pick<Bought, 'codes' | 'amount'>[] = bought.get(line) ?? [
      { codes: {}, amount: amounts[index] ?? 0 },
    ];
    // A backend maps a product once. Mapped as one of the lines that share it, each of them keeps its own codes.
    const isShared =
      parts.length > 1 &&
      parts.some(
        ({ codes }) => codes.activity && activityCodeIn(codes.activity) === activityCodeIn(line.activity),
      );
    const mapped = isShared ? null : line;
    return parts.map(({ codes, amount }) => ({
      text: codes.text ?? line.text,
      activity:
        activityCodeIn(typed.activity) ??
        named ??
        activityCodeIn(mapped?.activity ?? codes.activity ?? line.activity) ??
        null,
      account: typed.accountCode || (mapped?.account ?? codes.account ?? line.account),
      amount,
    }));
  });
}

/** Within its codes, the line that shares the most words. Without codes, only a line whose name it has whole. */
function plannedLineFor(
  { text, activity, account }: Share,
  lines: readonly BalanceLine[],
): BalanceLine | undefined {
  const own = new Set(wordsOf(text));
  const coded = lines.filter(
    (line) =>
      line.planned !== null &&
      (activity ?? line.activity) === line.activity &&
      (account ?? line.account) === line.account,
  );
  if (activity !== null && coded.length === 1) return coded[0];
  const same = coded.find((line) => planLineKey(line) === planLineKey({ ...line, text }));
  if (same) return same;
  const shared = (line: BalanceLine): number => wordsOf(line.text).filter((word) => own.has(word)).length;
  const isNamed = (line: BalanceLine): boolean =>
    wordsOf(line.text.split('-')[0] ?? '').every((word) => own.has(word));
  const left = (line: BalanceLine): Rupiah => (line.planned ?? 0) - line.booked - line.ordered;
  return coded
    .filter((line) => shared(line) > 0 && (activity !== null || isNamed(line)))
    .sort((a, b) => shared(b) - shared(a) || left(b) - left(a))[0];
}

function balanceFor(funding: string | null, balances: readonly SourceBalance[]): SourceBalance | undefined {
  const possible = balances.filter(({ source }) => mayBeSameSource(source, funding && columnOf(funding)));
  return (
    possible.find(({ source }) => isSameSource(source, columnOf(funding ?? 'Reguler'))) ??
    possible.find(({ plans }) => plans.length > 0) ??
    possible[0]
  );
}

/** A purchase belongs to the year of its funding, or else to that of its own date. */
export function withOrdered(
  planned: readonly SourceBalance[],
  { year, files }: { year: number; files: readonly OrderFile[] },
  names: Record<string, string>,
  bought: readonly Bought[] = [],
): SourceBalance[] {
  const byLine = Map.groupBy(bought, ({ line }) => line);
  const balances = planned.map((balance) => ({
    ...balance,
    lines: balance.lines.map((line) => ({ ...line })),
  }));
  for (const file of files.filter((each) => isPurchase(each) && !each.isBooked)) {
    const { funding } = file.order;
    if ((yearInName(funding) ?? dayOfPurchase(file.order)?.slice(0, 4)) !== String(year)) continue;
    let balance = balanceFor(funding, balances);
    if (!balance) {
      const source = columnOf(funding?.replace(/\s*\b20\d\d\b/, '') ?? UNNAMED_SOURCE);
      balances.push((balance = { source, plans: [], months: [], lines: [] }));
    }
    for (const share of sharesOf(file, names, byLine)) {
      const line = plannedLineFor(share, balance.lines);
      const { text, activity, account, amount } = share;
      if (line) line.ordered += amount;
      else
        balance.lines.push({
          text,
          activity: activity ?? '',
          account: account ?? '',
          planned: null,
          booked: 0,
          ordered: amount,
        });
    }
  }
  for (const { lines } of balances) lines.sort((a, b) => a.activity.localeCompare(b.activity));
  return balances;
}
