import { dayOf, type Day, type Instant } from '../dates';
import { sum, type Rupiah } from '../money';
import { chargedBill, type BillSource } from '../orders/bill';
import { daysBetween } from '../orders/deadlines';
import { isOneOf, type OrderStatus } from '../orders/order-status';

/** The goods have arrived, and no payment has been reported. */
const OWED: readonly OrderStatus[] = [
  'delivered',
  'complained',
  'complaint_closed',
  'bast_created',
  'received',
  'bast_generated',
  'payment_problem',
];

const AGES = [
  { label: '0–7 hari', upTo: 7 },
  { label: '8–30 hari', upTo: 30 },
  { label: '31–60 hari', upTo: 60 },
  { label: 'Lebih dari 60 hari', upTo: Infinity },
];

interface OwedOrder extends BillSource {
  status: string;
  statusUpdatedAt: Instant | null;
  orderedAt: Instant | null;
  bast: (NonNullable<BillSource['bast']> & { documentDate: Day | null }) | null;
}

export interface Debt<Order> {
  order: Order;
  /** They count from the BAST's date, or else from when the order last moved. */
  days: number;
  amount: Rupiah | null;
}

/** What schools still owe, oldest first. */
export function debtsIn<Order extends OwedOrder>(orders: readonly Order[], now: Date): Debt<Order>[] {
  return orders
    .filter(({ status }) => isOneOf(status, OWED))
    .map((order) => {
      const since = order.bast?.documentDate ?? dayOf(order.statusUpdatedAt ?? order.orderedAt ?? now);
      return { order, days: Math.max(0, daysBetween(since, dayOf(now))), amount: chargedBill(order).total };
    })
    .sort((a, b) => b.days - a.days);
}

/** A debt whose amount is unknown is counted, and adds nothing to the total. */
export function byAge(debts: readonly Debt<unknown>[]): { label: string; count: number; total: Rupiah }[] {
  return AGES.map((age) => {
    const within = debts.filter(({ days }) => AGES.find(({ upTo }) => days <= upTo) === age);
    return { label: age.label, count: within.length, total: sum(within.map(({ amount }) => amount ?? 0)) };
  });
}
