// The real mapping service's protocol is not public. These routes serve schools that map inside the app.
import { z } from 'zod';
import { amount, key, listOf, rows, text } from './answers';
import { id, sentId } from './inputs';
import { read, write } from './operation';

const activity = z.object({
  id: key,
  name: key,
  code: text,
  accountCode: text,
  fundingCode: text,
  budget: amount,
  remaining: amount,
  /** The product categories that usually go here. */
  categoryIds: rows(key),
});
export type BudgetActivity = z.output<typeof activity>;

export const budgets = {
  activities: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/rkas/activities', source: 'assumed' }],
    output: listOf(activity),
  }),
  map: write({
    access: 'buyer',
    routes: [{ call: 'POST /buyer/carts/map', source: 'assumed' }],
    input: z.object({
      cartId: sentId,
      /** The compared shop whose prices count, in place of the cart's. */
      groupId: sentId.optional(),
      fundingCode: id,
      items: z.array(z.object({ id: sentId, activityId: sentId })).min(1),
    }),
    stale: ['carts'],
    repeatable: true,
  }),
};
