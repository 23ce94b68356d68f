import { billOf, type BillSource } from './bill';
import type { Day } from './dates';
import { sum, type Rupiah } from './money';
import { isOneOf, SETTLED_STATUSES } from './order-status';
import { isOpenOrder } from './work-queue';

interface SpentOrder extends BillSource {
  status: string;
  paymentDate: Day | null;
  funding: string | null;
}

export interface Spending {
  /** Largest first, each with its twelve months. */
  sources: { name: string; total: Rupiah; byMonth: Rupiah[] }[];
  total: Rupiah;
  unpaid: { count: number; total: Rupiah };
  /** Paid or open orders that are in no figure here, for want of an amount or a date. */
  uncounted: number;
}

export const isPaid = ({ status }: { status: string }): boolean =>
  isOneOf(status, ['paid', ...SETTLED_STATUSES]);

export function yearsWithSpending(orders: readonly SpentOrder[]): string[] {
  return [...new Set(orders.filter(isPaid).flatMap(({ paymentDate }) => paymentDate?.slice(0, 4) ?? []))];
}

/** By payment date and final bill. Unpaid orders are counted apart, and cancelled ones not at all. */
export function spendingIn(year: string, orders: readonly SpentOrder[]): Spending {
  const months = new Map<string, Rupiah[]>();
  const unpaid = { count: 0, total: 0 };
  let uncounted = 0;
  for (const order of orders) {
    const { total } = billOf(order);
    if (!isPaid(order) && !isOpenOrder(order)) continue;
    if (total === null || (isPaid(order) && order.paymentDate === null)) {
      uncounted++;
    } else if (!isPaid(order)) {
      unpaid.count++;
      unpaid.total += total;
    } else if (order.paymentDate?.startsWith(year)) {
      const name = order.funding ?? 'Tanpa sumber dana';
      const month = Number(order.paymentDate.slice(5, 7)) - 1;
      const amounts = months.get(name) ?? Array<Rupiah>(12).fill(0);
      months.set(name, amounts.with(month, (amounts[month] ?? 0) + total));
    }
  }
  const sources = [...months]
    .map(([name, byMonth]) => ({ name, byMonth, total: sum(byMonth) }))
    .sort((a, b) => b.total - a.total);
  return { sources, total: sum(sources.map(({ total }) => total)), unpaid, uncounted };
}
