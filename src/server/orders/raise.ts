import { CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import { BANDS, sellersRequired } from '@/shared/domain/buying/comparison';
import { formatRupiah } from '@/shared/domain/money';
import { selectRow } from '@/sqlite/rows';
import { activitiesOf, overBudget, spendingOf } from '../budgets/activities';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import { amountDue, type Order } from './order';

/** Counting the chosen one, and only those that could supply everything. */
async function sellersCompared({ db }: Work, order: Order): Promise<number> {
  const used = await selectRow(db, 'used_comparisons', { id: order.compare_id });
  return used ? fromJson(used.offers).filter(({ total }) => total !== null).length : 1;
}

async function bandProblem(work: Work, order: Order): Promise<string | null> {
  if (order.single_source_reason !== null) return null;
  const required = sellersRequired(amountDue(order));
  const compared = await sellersCompared(work, order);
  if (required <= compared) return null;
  if (compared === 1) return CHECKOUT_MESSAGES.overCap;
  return `Belanja ${formatRupiah(BANDS[1])} atau lebih perlu perbandingan ${required} penyedia, sedangkan pesanan ini hanya membandingkan ${compared}`;
}

/**
 * Why an order may not grow from `before`, which is what the budgets count now, to `after`: it must still
 * meet the comparison and the budgets that its checkout had to.
 */
export async function raiseProblem(work: Work, before: Order, after: Order): Promise<string | null> {
  const counted = spendingOf(before);
  const extra = [...spendingOf(after)]
    .map(([activityId, amount]) => [activityId, amount - (counted.get(activityId) ?? 0)] as const)
    .filter(([, amount]) => amount > 0);
  if (extra.length === 0) return null;
  const activities = await activitiesOf(work, after.school_id, fromJson(after.funding).year);
  return (await bandProblem(work, after)) ?? overBudget(new Map(extra), activities);
}
