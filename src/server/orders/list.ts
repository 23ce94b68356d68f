import { sql, type RawBuilder } from 'kysely';
import { isKnownStatus } from '@/shared/domain/orders/order-status';
import { paginate, type Paging } from '../http/pagination';
import type { UserCall } from '../http/route';
import { ordersOf, withLines } from './order';
import { orderWire } from './wire';

export const ORDERS_PER_PAGE = 20;

export interface OrderFilter {
  keyword: string | null;
  /** One status, or several joined by commas. */
  status: string | null;
}

/** `instr` and not `LIKE`, in which a typed % or _ would be a wildcard. */
function mentions(word: string, otherParty: string): RawBuilder<boolean> {
  const products = sql`(SELECT group_concat(name, ' ') FROM order_items WHERE order_id = orders.id)`;
  const text = sql`concat_ws(' ', order_no, parties ->> ${`$.${otherParty}.name`}, ${products})`;
  return sql`instr(lower(${text}), lower(${word})) > 0`;
}

/** The caller's orders, newest first. */
export function listOrders(
  call: UserCall,
  { keyword, status }: OrderFilter,
  paging: Paging,
): Promise<object> {
  let query = ordersOf(call).orderBy('id', 'desc');
  if (status !== null) query = query.where('status', 'in', status.split(/\s*,\s*/).filter(isKnownStatus));
  const otherParty = call.user.school_id === null ? 'school' : 'merchant';
  for (const word of keyword?.split(/\s+/) ?? []) query = query.where(mentions(word, otherParty));
  return paginate(query, paging, (rows) =>
    Promise.all(rows.map(async (row) => orderWire(call, await withLines(call, row)))),
  );
}
