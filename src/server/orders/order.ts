import { sql, type SelectQueryBuilder } from 'kysely';
import { sum, type Rupiah } from '@/shared/domain/money';
import { selectRows } from '@/sqlite/rows';
import { fromJson } from '../db/json';
import type { Row, RowQuery, Tables, Work } from '../db/tables';
import { found } from '../http/errors';
import type { UserCall } from '../http/route';

export type OrderLine = Row<'order_items'>;
export type Order = Row<'orders'> & { lines: OrderLine[] };
export type OrderQuery = RowQuery<'orders'>;

/** Every route reaches orders through this, so nobody sees another school's or shop's. */
export function ordersOf({ db, user }: UserCall): OrderQuery {
  const orders = db.selectFrom('orders').selectAll();
  return user.school_id === null
    ? orders.where('merchant_id', '=', user.merchant_id)
    : orders.where('school_id', '=', user.school_id);
}

/** As a subquery, for what hangs on the caller's orders. */
export function orderIdsOf(call: UserCall): SelectQueryBuilder<Tables, 'orders', { id: number }> {
  return ordersOf(call).clearSelect().select('id').$castTo<{ id: number }>();
}

export async function withLines({ db }: Work, order: Row<'orders'>): Promise<Order> {
  const lines = await selectRows(db, 'order_items', { order_id: order.id });
  return { ...order, lines };
}

/** In one query, however many orders there are. */
export async function allWithLines({ db }: Work, orders: readonly Row<'orders'>[]): Promise<Order[]> {
  const ids = JSON.stringify(orders.map((order) => order.id));
  const lines = await db
    .selectFrom('order_items')
    .selectAll()
    .where(sql<boolean>`order_id IN (SELECT value FROM json_each(${ids}))`)
    .orderBy('id')
    .execute();
  const byOrder = Map.groupBy(lines, (line) => line.order_id);
  return orders.map((order) => ({ ...order, lines: byOrder.get(order.id) ?? [] }));
}

/** The caller's order with this id, by default the one in the path. */
export async function ownOrder(call: UserCall, id = call.pathId): Promise<Order> {
  return withLines(call, found(await ordersOf(call).where('id', '=', id).executeTakeFirst(), 'Pesanan'));
}

/** The order on the terms that the school has agreed to, without a seller's pending offer. */
export function asOrdered(order: Order): Order {
  const terms = fromJson(order.previous_terms);
  return terms ? { ...order, time_limit: terms.timeLimit, shipping_cost: terms.shippingCost } : order;
}

export interface Totals {
  quantity: number;
  goods: Rupiah;
  tax: Rupiah;
}

/** The sums of the lines as ordered (`quantity`), or as counted in the BAST (`received`). */
export function totalsOf(lines: readonly OrderLine[], count: 'quantity' | 'received'): Totals {
  const total = (each: (line: OrderLine) => number): number =>
    sum(lines.map((line) => each(line) * (line[count] ?? 0)));
  return { quantity: total(() => 1), goods: total((line) => line.price), tax: total((line) => line.tax) };
}

/** Goods + tax + shipping − fine, by the BAST once there is one. */
export function amountDue(order: Order): Rupiah {
  const bast = fromJson(order.bast);
  const { goods, tax } = totalsOf(order.lines, bast ? 'received' : 'quantity');
  return goods + tax + order.shipping_cost - (bast?.lateCharge ?? 0);
}
