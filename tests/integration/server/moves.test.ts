import { expect, test } from 'vitest';
import { FIRST_STATUSES, MOVES } from '@/server/orders/moves';
import { STATUSES } from './support/spec';

test('all 28 statuses can be reached from a checkout, and only the five endings lead nowhere', () => {
  const moves = Object.values(MOVES);
  const reached = new Set<string>(Object.values(FIRST_STATUSES));
  const exitsOf = (status: string) => moves.filter(({ from }) => from.some((start) => start === status));
  for (const status of reached) {
    for (const { to } of exitsOf(status)) if (to !== 'before' && to !== 'unchanged') reached.add(to);
  }
  expect(STATUSES).toHaveLength(28);
  expect(reached).toEqual(new Set(STATUSES));
  expect(STATUSES.filter((status) => exitsOf(status).length === 0)).toEqual([
    'canceled',
    'rejected',
    'canceling_approved',
    'returned',
    'closed',
  ]);
});
