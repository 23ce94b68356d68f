import { randomUUID } from 'node:crypto';
import type { Row, Work } from '../db/tables';

/** Each of the school's users gets a copy, and reads it on their own. */
export async function notifySchool(
  { db, now }: Work,
  order: Row<'orders'>,
  title: string,
  message: string,
): Promise<void> {
  const users = await db.selectFrom('users').select('id').where('school_id', '=', order.school_id).execute();
  const content = { order_id: order.id, title, message, created_at: now.toISOString() };
  await db
    .insertInto('notifications')
    .values(users.map((user) => ({ ...content, id: randomUUID(), user_id: user.id })))
    .execute();
}
