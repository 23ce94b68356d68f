import { insertRow, selectRows } from '@/sqlite/rows';
import type { Row, Work } from '../db/tables';
import { timestamp } from '../http/answers';

export async function recordEvent(
  { db, now }: Work,
  order: Row<'orders'>,
  actor: string,
  description: string,
  cause?: Pick<Row<'order_events'>, 'move' | 'note'>,
): Promise<void> {
  await insertRow(db, 'order_events', {
    ...cause,
    order_id: order.id,
    status: order.status,
    description,
    actor,
    created_at: now.toISOString(),
  });
}

export function eventWire({ id, status, description, actor, created_at }: Row<'order_events'>): object {
  return {
    id,
    description,
    event: status,
    properties: { user: { name: actor } },
    created_at: timestamp(created_at),
  };
}

/** The oldest comes first. */
export function eventsOf({ db }: Work, order: Row<'orders'>): Promise<Row<'order_events'>[]> {
  return selectRows(db, 'order_events', { order_id: order.id });
}

/** Newest first. */
export async function historyWire(work: Work, order: Row<'orders'>): Promise<object[]> {
  return (await eventsOf(work, order)).reverse().map(eventWire);
}
