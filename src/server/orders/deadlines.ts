import { DAY_MS } from '@/shared/domain/dates';
import { SELLER_ANSWER_DAYS } from '@/shared/domain/order-limits';
import type { Work } from '../db/tables';
import { moveOrder } from './move-order';
import { MOVES } from './moves';
import { withLines } from './order';

const ANSWER_MS = SELLER_ANSWER_DAYS * DAY_MS;

/** Each cancellation is dated at its deadline, even when the server was not running then. */
export async function cancelUnansweredOrders({ db, now }: Work): Promise<void> {
  const overdue = await db
    .selectFrom('orders')
    .selectAll()
    .where('status', 'in', MOVES.expire.from)
    .where('status_updated_at', '<=', new Date(now.getTime() - ANSWER_MS).toISOString())
    .orderBy('status_updated_at')
    .execute();
  for (const order of overdue) {
    const atDeadline = { db, now: new Date(Date.parse(order.status_updated_at) + ANSWER_MS) };
    await moveOrder(atDeadline, await withLines(atDeadline, order), 'expire', {
      set: { reason_cancellation: `Tidak dijawab penjual dalam ${SELLER_ANSWER_DAYS} hari` },
    });
  }
}
