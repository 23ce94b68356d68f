import { expect, test } from 'vitest';
import type { Tables } from '@/server/db/tables';
import { MIGRATIONS } from '@/server/db/migrations';
import { moveOrder } from '@/server/orders/move-order';
import { FIRST_STATUSES, MOVES, type MoveName } from '@/server/orders/moves';
import { withLines } from '@/server/orders/order';
import { openDatabase } from '@/sqlite/open-database';
import { dealAt, PAPER, stockOf, type Deal } from './support/steps';

const ALL_STATUSES =
  `nego ready canceled processed rejected updating canceling canceling_approved proposed delivery_cost
  pickup delivery onroad delivered complained complaint_closed returning returned bast_created received bast_generated
  closing paid payment_problem payment_verified payment_forwarded order_rated closed`.split(/\s+/);

/** Makes moves that have no route, and answers the status after each. */
async function walk({ market }: Deal, ...moves: MoveName[]): Promise<string[]> {
  const db = openDatabase<Tables>(`${market.dataDir}/marketplace.sqlite`, {
    migrations: MIGRATIONS,
    durable: false,
  });
  try {
    const work = { db, now: market.now };
    let order = await withLines(work, await db.selectFrom('orders').selectAll().executeTakeFirstOrThrow());
    const statuses: string[] = [];
    for (const move of moves) {
      order = await moveOrder(work, order, move);
      statuses.push(order.status);
    }
    return statuses;
  } finally {
    await db.destroy();
  }
}

test('all 28 statuses can be reached from a checkout, and only the five endings lead nowhere', () => {
  const moves = Object.values(MOVES);
  const reached = new Set<string>(Object.values(FIRST_STATUSES));
  const exitsOf = (status: string) => moves.filter(({ from }) => from.some((start) => start === status));
  for (const status of reached) {
    for (const { to } of exitsOf(status)) if (to !== 'before' && to !== 'unchanged') reached.add(to);
  }
  expect(ALL_STATUSES).toHaveLength(28);
  expect(reached).toEqual(new Set(ALL_STATUSES));
  expect(ALL_STATUSES.filter((status) => exitsOf(status).length === 0)).toEqual([
    'canceled',
    'rejected',
    'canceling_approved',
    'returned',
    'closed',
  ]);
});

test('a declined return goes back to the status before, and an accepted one frees the stock', async () => {
  const deal = await dealAt('delivery');
  expect(
    await walk(
      deal,
      'scan',
      'refuseCompletion',
      'declineReturn',
      'markArrived',
      'refuseCompletion',
      'declineReturn',
    ),
  ).toEqual(['onroad', 'returning', 'onroad', 'delivered', 'returning', 'delivered']);
  expect(await stockOf(deal.school, PAPER)).toBe(490);
  expect(await walk(deal, 'refuseCompletion', 'acceptReturn')).toEqual(['returning', 'returned']);
  expect(await stockOf(deal.school, PAPER)).toBe(500);
});

test('a declined closing goes back to the status before', async () => {
  expect(
    await walk(
      await dealAt('bast_generated'),
      'sendProof',
      'disputePayment',
      'requestClosing',
      'declineClosing',
    ),
  ).toEqual(['paid', 'payment_problem', 'closing', 'payment_problem']);
});
