// What a practice school has spent, as its treasurer would enter it in ARKAS.
import { dayOf, parseInstant, type Day, type Instant } from '@/shared/domain/dates';
import { spread, sum, type Rupiah } from '@/shared/domain/money';
import { UNFULFILLED_STATUSES } from '@/shared/domain/orders/order-status';
import { isPaid } from '@/shared/domain/orders/spending';
import { withTax } from '@/shared/domain/orders/tax';
import { fromJson } from '../../db/json';
import type { Row, Work } from '../../db/tables';
import type { Fund } from '../../db/values';
import { found } from '../../http/errors';
import { allWithLines, asOrdered, type Order } from '../../orders/order';
import { ELSEWHERE, ROUTINE, SLIPS, UNPLANNED, type Item } from '../../seed/books';

export interface Voucher {
  fund: Fund;
  series: 'BNU' | 'BPU';
  date: Day;
  /** Vouchers are numbered as they are entered, so that a backdated payment renumbers none. */
  enteredAt: Instant;
  /** A payment that was disputed has none, and keeps its number. */
  items: Item[];
}

export interface Purchase {
  fund: Fund;
  /** The year of its payment, or else of its funds. */
  year: number;
  planned: Item[];
  vouchers: Voucher[];
}

export const yearOf = (day: Day): number => Number(day.slice(0, 4));

/** They add up to the bill: shipping and a fine are spread over them. */
function itemsOf(order: Order, activities: readonly Row<'activities'>[]): Item[] {
  const lines = order.lines.filter(({ received }) => received !== 0);
  const totals = lines.map((line) => withTax(line) * (line.received ?? line.quantity));
  const bill = sum(totals) + order.shipping_cost - (fromJson(order.bast)?.lateCharge ?? 0);
  const amounts = spread(Math.max(0, bill), totals);
  return lines.map((line, index) => {
    const { code, name, account_code } = found(
      activities.find(({ id }) => id === line.activity_id),
      'Kegiatan',
    );
    const item = { activity: code, activityName: name, account: account_code, text: line.name };
    return { ...item, amount: amounts[index] ?? 0, hasSiplahVat: line.tax > 0 };
  });
}

/** Swaps the first two neighbours after the leading digit that make the amount smaller, so that it stays within its plan. */
function mistyped(amount: Rupiah): Rupiah {
  const digits = String(amount).split('');
  const at = digits.findIndex((digit, index) => index > 0 && digit > (digits[index + 1] ?? digit));
  return Number(digits.toSpliced(at, 2, ...digits.slice(at, at + 2).toReversed()).join(''));
}

function purchaseOf(order: Order, items: Item[], enteredAt: Instant | undefined): Purchase {
  const funding = fromJson(order.funding);
  const fund = funding.code.replace(/\d+$/, '') as Fund;
  const planned = UNFULFILLED_STATUSES.includes(order.status) ? [] : items;
  const date = order.payment_date;
  if (date === null || enteredAt === undefined) return { fund, year: funding.year, planned, vouchers: [] };

  const voucher = (own: Item[]): Voucher => ({ fund, series: 'BNU', date, enteredAt, items: own });
  const booked = (...vouchers: Voucher[]): Purchase => ({ fund, year: yearOf(date), planned, vouchers });
  switch (order.order_no.startsWith('CTH') && order.lines[0]?.name) {
    case SLIPS.unbooked:
      return booked();
    case SLIPS.mistyped:
      return booked(voucher(items.map((item) => ({ ...item, amount: mistyped(item.amount) }))));
    case SLIPS.split:
      // The two slips that have no order take this one's day, so that they happen once.
      return {
        ...booked(...items.map((item) => voucher([item])), voucher([ELSEWHERE]), {
          ...voucher([UNPLANNED]),
          series: 'BPU',
        }),
        planned: [...planned, ELSEWHERE],
      };
    default:
      return booked(voucher(isPaid(order) ? items : []));
  }
}

export async function purchasesOf(
  work: Work,
  schoolId: string,
  activities: readonly Row<'activities'>[],
): Promise<Purchase[]> {
  const orders = work.db.selectFrom('orders').where('school_id', '=', schoolId);
  const payments = await work.db
    .selectFrom('order_events')
    .select(({ fn }) => ['order_id', fn.min('created_at').as('at')])
    .where('order_id', 'in', orders.select('id'))
    .where('move', 'in', ['sendProof', 'reportPaid'])
    .groupBy('order_id')
    .execute();
  const paidAt = new Map(payments.map(({ order_id, at }) => [order_id, at]));
  return (await allWithLines(work, await orders.selectAll().orderBy('id').execute())).map((order) =>
    purchaseOf(order, itemsOf(asOrdered(order), activities), paidAt.get(order.id)),
  );
}

export const dayIn = (year: number, month: number, day: number): Day =>
  dayOf(new Date(Date.UTC(year, month - 1, day)));

export const MONTH_NUMBERS = Array.from({ length: 12 }, (_, index) => index + 1);

/** The whole year's, of which the cash book shows those whose day has come. */
export function routineOf(year: number): Purchase {
  const vouchers = MONTH_NUMBERS.flatMap((month) =>
    ROUTINE.map(({ day, series, varies, ...item }): Voucher => {
      const date = dayIn(year, month, day);
      const items = [{ ...item, amount: item.amount + varies * ((month * 7) % 5) }];
      return { fund: 'BOSREG', series, date, enteredAt: parseInstant(date) ?? date, items };
    }),
  );
  return { fund: 'BOSREG', year, planned: vouchers.flatMap(({ items }) => items), vouchers };
}
