import type { SelectQueryBuilder } from 'kysely';
import type { Row, Tables, Work } from '../db/tables';
import { paginate } from '../http/pagination';
import { buyerRoute, type Route } from '../http/route';
import { eventWire } from './history';

const ENTRIES_PER_PAGE = 20;

export type LogEntry = Row<'order_events'> & { order_no: string };

/** What happened to the school's orders, newest first. */
export function activityLogOf(
  { db }: Work,
  schoolId: string,
): SelectQueryBuilder<Tables, 'order_events' | 'orders', LogEntry> {
  return db
    .selectFrom('order_events')
    .innerJoin('orders', 'orders.id', 'order_events.order_id')
    .selectAll('order_events')
    .select('orders.order_no')
    .where('orders.school_id', '=', schoolId)
    .orderBy('order_events.created_at', 'desc')
    .orderBy('order_events.id', 'desc');
}

function entryWire(entry: LogEntry): object {
  return {
    ...eventWire(entry),
    description: `${entry.order_no}: ${entry.description}`,
    subject_id: entry.order_id,
    subject_type: 'App\\Models\\CustomerOrder',
  };
}

export const activityLogRoutes: Route[] = [
  buyerRoute('GET /buyer/activities', (call) =>
    paginate(activityLogOf(call, call.school.id), { url: call.url, perPage: ENTRIES_PER_PAGE }, (rows) =>
      rows.map(entryWire),
    ),
  ),
];
