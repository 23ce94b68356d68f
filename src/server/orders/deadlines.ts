import { DAY_MS, formatDate } from '@/shared/domain/dates';
import { SELLER_ANSWER_DAYS } from '@/shared/domain/orders/order-limits';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import { notifySchool } from '../notifications/notify';
import { moveOrder } from './move-order';
import { MOVES } from './moves';
import { withLines } from './order';

const ANSWER_MS = SELLER_ANSWER_DAYS * DAY_MS;
const WARNING_DAYS = 3;
const WARNING_MS = WARNING_DAYS * DAY_MS;

async function warnOfUnansweredOrders({ db, now }: Work): Promise<void> {
  const waiting = await db
    .updateTable('orders')
    .set({ reminded: 1 })
    .where('status', 'in', MOVES.expire.from)
    .where('status_updated_at', '<=', new Date(now.getTime() - WARNING_MS).toISOString())
    .where('reminded', '=', 0)
    .returningAll()
    .execute();
  for (const { id, school_id, order_no, parties, status_updated_at } of waiting) {
    const since = Date.parse(status_updated_at);
    const deadline = formatDate(new Date(since + ANSWER_MS).toISOString());
    await notifySchool(
      { db, now: new Date(since + WARNING_MS) },
      { school_id, order_id: id },
      `Pesanan belum dijawab penjual selama ${WARNING_DAYS} hari`,
      `Pesanan ${order_no} di ${fromJson(parties).merchant.name} batal dengan sendirinya pada ${deadline} jika tetap tidak dijawab.`,
      'reminder',
    );
  }
}

/** Each cancellation is dated at its deadline, even when the server was not running then. */
async function cancelUnansweredOrders({ db, now }: Work): Promise<void> {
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

/** Cancels first: a warning about an order that has already lapsed would only mislead. */
export async function enforceDeadlines(work: Work): Promise<void> {
  await cancelUnansweredOrders(work);
  await warnOfUnansweredOrders(work);
}
