import { sql } from 'kysely';
import type { Row } from '../db/tables';
import { done, timestamp } from '../http/answers';
import { found } from '../http/errors';
import { paginate } from '../http/pagination';
import { buyerRoute, type Route } from '../http/route';

const NOTIFICATIONS_PER_PAGE = 20;

function notificationWire({
  id,
  title,
  message,
  order_id,
  read_at,
  created_at,
}: Row<'notifications'>): object {
  return {
    id,
    data: { title, message, order_id },
    read_at: read_at && timestamp(read_at),
    created_at: timestamp(created_at),
  };
}

export const notificationRoutes: Route[] = [
  buyerRoute('GET /buyer/notifications', ({ db, user, url }) => {
    const newestFirst = db
      .selectFrom('notifications')
      .selectAll()
      .where('user_id', '=', user.id)
      .orderBy(sql`rowid`, 'desc');
    return paginate(newestFirst, { url, perPage: NOTIFICATIONS_PER_PAGE }, (rows) =>
      rows.map(notificationWire),
    );
  }),

  buyerRoute('GET /buyer/notifications/refresh', ({ db, user }) =>
    db
      .selectFrom('notifications')
      .select((eb) => eb.fn.countAll().as('unread'))
      .where('user_id', '=', user.id)
      .where('read_at', 'is', null)
      .executeTakeFirstOrThrow(),
  ),

  buyerRoute('GET /buyer/notifications/read-all', async ({ db, user, now }) => {
    await db
      .updateTable('notifications')
      .set({ read_at: now.toISOString() })
      .where('user_id', '=', user.id)
      .where('read_at', 'is', null)
      .execute();
    return done('Semua notifikasi ditandai sudah dibaca');
  }),

  buyerRoute('GET /buyer/notifications/:id/read', async ({ db, user, now, params }) => {
    const marked = await db
      .updateTable('notifications')
      .set({ read_at: sql`coalesce(read_at, ${now.toISOString()})` })
      .where('user_id', '=', user.id)
      .where('id', '=', params.id ?? '')
      .returning('id')
      .executeTakeFirst();
    found(marked, 'Notifikasi');
    return done('Notifikasi ditandai sudah dibaca');
  }),
];
