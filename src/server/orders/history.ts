import type { Row, Work } from '../db/tables';
import { timestamp } from '../http/answers';

export async function recordEvent(
  { db, now }: Work,
  order: Row<'orders'>,
  actor: string,
  description: string,
): Promise<void> {
  await db
    .insertInto('order_events')
    .values({ order_id: order.id, status: order.status, description, actor, created_at: now.toISOString() })
    .execute();
}

/** Newest first. */
export async function historyWire({ db }: Work, order: Row<'orders'>): Promise<object[]> {
  const events = await db
    .selectFrom('order_events')
    .selectAll()
    .where('order_id', '=', order.id)
    .orderBy('id', 'desc')
    .execute();
  return events.map(({ id, status, description, actor, created_at }) => ({
    id,
    description,
    event: status,
    properties: { user: { name: actor } },
    created_at: timestamp(created_at),
  }));
}
