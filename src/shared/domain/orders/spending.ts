import { sum, type Rupiah } from '../money';
import { chargedBill, type BillSource } from './bill';
import { isOneOf, SETTLED_STATUSES } from './order-status';

/** The paid orders of one month and funding source, by their final bills. */
export interface Payments {
  /** It is written as `2026-11`, and is null for orders without a payment date. */
  month: string | null;
  funding: string | null;
  /** Null for those whose amount is unknown. */
  total: Rupiah | null;
  count: number;
}

export interface Spending {
  /** The largest comes first, and each has its twelve months. */
  sources: { name: string; total: Rupiah; byMonth: Rupiah[] }[];
  total: Rupiah;
  unpaid: { count: number; total: Rupiah };
  /** Paid or open orders that are in no figure here, for want of an amount or a date. */
  uncounted: number;
}

export const isPaid = ({ status }: { status: string }): boolean =>
  isOneOf(status, ['paid', ...SETTLED_STATUSES]);

export function yearsWithSpending(paid: readonly Payments[]): string[] {
  return [...new Set(paid.flatMap(({ month }) => month?.slice(0, 4) ?? []))];
}

/** By payment date and final bill. Open orders that are unpaid are counted apart. */
export function spendingIn(
  year: string,
  paid: readonly Payments[],
  open: readonly (BillSource & { status: string })[],
): Spending {
  const owed = open.filter((order) => !isPaid(order)).map((order) => chargedBill(order).total);
  const known = owed.filter((total) => total !== null);
  const unpaid = { count: known.length, total: sum(known) };
  let uncounted = owed.length - known.length;
  const months = new Map<string, Rupiah[]>();
  for (const { month, funding, total, count } of paid) {
    if (total === null || month === null) {
      uncounted += count;
    } else if (month.startsWith(year)) {
      const name = funding ?? 'Tanpa sumber dana';
      const index = Number(month.slice(5)) - 1;
      const amounts = months.get(name) ?? Array<Rupiah>(12).fill(0);
      months.set(name, amounts.with(index, (amounts[index] ?? 0) + total));
    }
  }
  const sources = [...months]
    .map(([name, byMonth]) => ({ name, byMonth, total: sum(byMonth) }))
    .sort((a, b) => b.total - a.total);
  return { sources, total: sum(sources.map(({ total }) => total)), unpaid, uncounted };
}
