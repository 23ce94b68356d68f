// What is left of a budget is worked out from the orders on every read, so it cannot drift from them.
import { sql } from 'kysely';
import { budgetProblem, spendingByActivity } from '@/shared/domain/buying/budget';
import { sum, type Rupiah } from '@/shared/domain/money';
import { UNFULFILLED_STATUSES } from '@/shared/domain/orders/order-status';
import { withTax } from '@/shared/domain/orders/tax';
import { selectRows } from '@/sqlite/rows';
import { budgetYear, fundingCodeOf } from '../auth/funding';
import { fromJson } from '../db/json';
import type { Row, Work } from '../db/tables';
import { allWithLines, asOrdered, type Order } from '../orders/order';

export type Activity = Row<'activities'> & { funding_code: string; remaining: Rupiah };
export type ActivityName = Pick<Row<'activities'>, 'id' | 'name' | 'code' | 'account_code'>;
/** By the activity's id. */
export type Spending = Map<string, Rupiah>;

/** Adds up to the order's bill. A fine comes off the first activity, and what is left of it off the next. */
export function spendingOf(order: Order): Spending {
  const bast = fromJson(order.bast);
  const lines = order.lines.map((line) => ({
    activityId: String(line.activity_id),
    total: withTax(line) * (line.received ?? line.quantity),
  }));
  const spending = spendingByActivity(lines, order.shipping_cost);
  let fine = bast?.lateCharge ?? 0;
  for (const [activityId, amount] of spending) {
    spending.set(activityId, Math.max(0, amount - fine));
    fine = Math.max(0, fine - amount);
  }
  return spending;
}

export async function activitiesOf(
  work: Work,
  schoolId: string,
  year = budgetYear(work.now),
): Promise<Activity[]> {
  const { db } = work;
  const orders = await db
    .selectFrom('orders')
    .selectAll()
    .where('school_id', '=', schoolId)
    .where('status', 'not in', UNFULFILLED_STATUSES)
    .where(sql`funding ->> 'year'`, '=', year)
    .execute();
  const spent = (await allWithLines(work, orders)).map((order) => spendingOf(asOrdered(order)));
  const rows = await selectRows(db, 'activities', { school_id: schoolId });
  return rows.map((row) => ({
    ...row,
    funding_code: fundingCodeOf(row.fund, year),
    remaining: row.budget - sum(spent.map((spending) => spending.get(String(row.id)) ?? 0)),
  }));
}

export async function activityNames({ db }: Work, schoolId: string): Promise<Map<number, ActivityName>> {
  const rows = await db
    .selectFrom('activities')
    .select(['id', 'name', 'code', 'account_code'])
    .where('school_id', '=', schoolId)
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

export function overBudget(spending: Spending, activities: readonly Activity[]): string | null {
  return budgetProblem(
    spending,
    activities.map(({ id, name, remaining }) => ({ id: String(id), name, remaining })),
  );
}
