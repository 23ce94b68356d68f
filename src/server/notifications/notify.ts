import { randomUUID } from 'node:crypto';
import type { Work } from '../db/tables';

/** Each of the school's users gets a copy, and reads it on their own. */
export async function notifySchool(
  { db, now }: Work,
  about: { school_id: string; order_id: number | null },
  title: string,
  message: string,
): Promise<void> {
  const users = await db.selectFrom('users').select('id').where('school_id', '=', about.school_id).execute();
  const content = { order_id: about.order_id, title, message, created_at: now.toISOString() };
  await db
    .insertInto('notifications')
    .values(users.map((user) => ({ ...content, id: randomUUID(), user_id: user.id })))
    .execute();
}
