import { randomUUID } from 'node:crypto';
import type { Work } from '../db/tables';
import type { Topic } from './topics';

/** Each of the school's users who wants the topic gets a copy, and reads it on their own. */
export async function notifySchool(
  { db, now }: Work,
  about: { school_id: string; order_id: number | null },
  title: string,
  message: string,
  topic: Topic,
): Promise<void> {
  const users = await db
    .selectFrom('users')
    .select('id')
    .where('school_id', '=', about.school_id)
    .where('id', 'not in', db.selectFrom('muted_topics').select('user_id').where('topic', '=', topic))
    .execute();
  if (users.length === 0) return;
  const content = { order_id: about.order_id, title, message, created_at: now.toISOString() };
  await db
    .insertInto('notifications')
    .values(users.map((user) => ({ ...content, id: randomUUID(), user_id: user.id })))
    .execute();
}
