import { dayOf, formatDate, type Day, type Instant } from '../dates';
import { formatRupiah, sum, type Rupiah } from '../money';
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
const SHIPPED: readonly OrderStatus[] = ['delivery', 'delivery_cost', 'onroad'];
export const LONG_SHIPPED_DAYS = 14;

export const AGES = [
  { label: '0–7 hari', upTo: 7 },
  { label: '8–30 hari', upTo: 30 },
  { label: '31–60 hari', upTo: 60 },
  { label: 'Lebih dari 60 hari', upTo: Infinity },
];

interface OwedOrder extends BillSource {
  id: string;
  orderNo: string;
  status: string;
  statusUpdatedAt: Instant | null;
  orderedAt: Instant | null;
  school: { id: string; name: string } | null;
  bast: (NonNullable<BillSource['bast']> & { documentDate: Day | null }) | null;
}

export interface Debt<Order> {
  order: Order;
  since: Day;
  days: number;
  amount: Rupiah | null;
}

export const isOwed = ({ status }: { status: string }): boolean => isOneOf(status, OWED);

const lastMoved = (order: OwedOrder, now: Date): Day =>
  dayOf(order.statusUpdatedAt ?? order.orderedAt ?? now);

/** The earliest day by which the goods are known to have been at the school. An order's history has no fixed wording. */
export function arrivalOf(
  order: OwedOrder,
  history: readonly { event: string | null; description: string | null; createdAt: Instant | null }[],
  now: Date,
): Day {
  const isArrival = ({ event, description }: (typeof history)[number]): boolean =>
    isOwed({ status: event ?? '' }) ||
    /(?<!belum |akan |perkiraan )\b(tiba|sampai di|delivered|arrived|BAST|komplain)\b/i.test(
      description ?? '',
    );
  const logged = history.filter(isArrival).flatMap(({ createdAt }) => (createdAt ? dayOf(createdAt) : []));
  return [...logged, order.bast?.documentDate ?? []]
    .flat()
    .reduce((a, b) => (b < a ? b : a), lastMoved(order, now));
}

function debtOf<Order extends OwedOrder>(order: Order, since: Day, now: Date): Debt<Order> {
  return {
    order,
    since,
    days: Math.max(0, daysBetween(since, dayOf(now))),
    amount: chargedBill(order).total,
  };
}

/** What schools still owe, oldest first. `arrivals` are by order, and no later step makes a debt younger than those. */
export function debtsIn<Order extends OwedOrder>(
  orders: readonly Order[],
  now: Date,
  arrivals: Readonly<Record<string, Day>> = {},
): Debt<Order>[] {
  return orders
    .filter(isOwed)
    .map((order) => {
      const [shown, known = shown] = [arrivalOf(order, [], now), arrivals[order.id]];
      return debtOf(order, known < shown ? known : shown, now);
    })
    .sort((a, b) => b.days - a.days);
}

/** These are no debts yet, since the school has not said that they came. */
export function longShipped<Order extends OwedOrder>(orders: readonly Order[], now: Date): Debt<Order>[] {
  return orders
    .filter(({ status }) => isOneOf(status, SHIPPED))
    .map((order) => debtOf(order, lastMoved(order, now), now))
    .filter(({ days }) => days > LONG_SHIPPED_DAYS)
    .sort((a, b) => b.days - a.days);
}

/** A debt whose amount is unknown is counted, and adds nothing to the total. */
export const totalOwed = (debts: readonly Debt<unknown>[]): Rupiah =>
  sum(debts.map(({ amount }) => amount ?? 0));

export function byAge(debts: readonly Debt<unknown>[]): { label: string; count: number; total: Rupiah }[] {
  return AGES.map((age) => {
    const within = debts.filter(({ days }) => AGES.find(({ upTo }) => days <= upTo) === age);
    return { label: age.label, count: within.length, total: totalOwed(within) };
  });
}

/** Two schools may share a name, so they go by id. */
export const debtorOf = ({ school }: Pick<OwedOrder, 'school'>): { id: string; name: string } => ({
  id: school?.id ?? '-',
  name: school?.name ?? 'Sekolah tanpa nama',
});

const NEXT_STEPS: Partial<Record<OrderStatus, string>> = {
  complained: 'komplain masih dibahas',
  delivered: 'menunggu BAST diisi',
  complaint_closed: 'menunggu BAST diisi',
  bast_created: 'menunggu penerimaan dikonfirmasi',
  received: 'menunggu BAST diterbitkan',
  payment_problem: 'menunggu bukti bayar diperbaiki',
};
export const nextStepOf = ({ status }: { status: string }): string =>
  NEXT_STEPS[status as OrderStatus] ?? 'menunggu pembayaran';

/** It names no account number, since a school must pay through the operator. */
export function reminderText(school: string, shop: string, debts: readonly Debt<OwedOrder>[]): string {
  return [
    `Yth. Bendahara ${school},`,
    '',
    `Menurut catatan ${shop}, pesanan SIPLah berikut sudah tiba dan belum dibayar:`,
    ...debts.map(
      ({ order, since, amount }, index) =>
        `${index + 1}. ${order.orderNo}, tiba ${formatDate(since)}, ${formatRupiah(amount)} (${nextStepOf(order)})`,
    ),
    '',
    `Jumlahnya ${formatRupiah(totalOwed(debts))}. Mohon diselesaikan melalui SIPLah. Abaikan pesan ini jika sudah dibayar. Terima kasih.`,
  ].join('\n');
}
