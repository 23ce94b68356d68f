import { insertRow, selectRow, updateRows } from '@/sqlite/rows';
import { fromJson } from '../db/json';
import type { Row, RowQuery, Work } from '../db/tables';
import { timestamp } from '../http/answers';
import { found } from '../http/errors';
import type { UserCall } from '../http/route';
import { orderIdsOf } from '../orders/order';

export type Complaint = Row<'complaints'>;

export function complaintsOf(call: UserCall): RowQuery<'complaints'> {
  return call.db.selectFrom('complaints').selectAll().where('order_id', 'in', orderIdsOf(call));
}

/** The order's one thread, made if this is its first complaint. */
export function threadFor({ db, now }: Work, order: Row<'orders'>, title: string): Promise<Complaint> {
  const at = now.toISOString();
  return db
    .insertInto('complaints')
    .values({ order_id: order.id, title, status: 'waiting_merchant', created_at: at, updated_at: at })
    .onConflict((conflict) => conflict.doUpdateSet({ title }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function addMessage(
  { db, now, user }: UserCall,
  { id }: Complaint,
  message: string,
  status: Complaint['status'],
): Promise<void> {
  const at = now.toISOString();
  await insertRow(db, 'complaint_messages', {
    complaint_id: id,
    role: user.school_id === null ? 'merchant' : 'buyer',
    message,
    created_at: at,
  });
  await updateRows(db, 'complaints', { id }, { status, updated_at: at });
}

export async function complaintWire({ db }: Work, complaint: Complaint): Promise<object> {
  const messages = await db
    .selectFrom('complaint_messages')
    .select(['id', 'role', 'message', 'created_at'])
    .where('complaint_id', '=', complaint.id)
    .orderBy('id')
    .execute();
  const order = found(await selectRow(db, 'orders', { id: complaint.order_id }), 'Pesanan');
  return {
    id: complaint.id,
    customer_order: { id: complaint.order_id, order_no: order.order_no },
    school: { name: fromJson(order.parties).school.name },
    customer_order_id: complaint.order_id,
    title: complaint.title,
    status: complaint.status,
    from: 'buyer',
    message: messages[0]?.message,
    created_at: timestamp(complaint.created_at),
    updated_at: timestamp(complaint.updated_at),
    merchant_complain_histories: messages.map((entry) => ({
      ...entry,
      created_at: timestamp(entry.created_at),
    })),
  };
}
