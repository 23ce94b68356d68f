import { z } from 'zod';
import { MAX_REVIEW_TEXT } from '../domain/orders/order-changes';
import { entity, integer, key, maybe, text } from './answers';
import { id, requiredText } from './inputs';
import { read, sendOnly, write } from './operation';
import { byOrder } from './orders';

const given = z.object({ id: key, rating: integer, message: text });
const verdict = byOrder.extend({
  rating: z.int().min(1, 'Pilih 1 sampai 5 bintang').max(5, 'Pilih 1 sampai 5 bintang'),
  message: requiredText(MAX_REVIEW_TEXT),
});
const byLine = { customerOrderItemId: id };
const sendVerdict = sendOnly('rating', 'message');
// A second review replaces the first.
const reviewing = {
  access: 'buyer',
  stale: ['reviews', 'orders', 'catalogue', 'shops'],
  repeatable: true,
} as const;

export const reviews = {
  ofProduct: read({
    access: 'buyer',
    // The order's id goes along, since the practice marketplace also answers this path for a whole order.
    routes: [{ call: 'GET /buyer/orders/{customerOrderItemId}/product-review', source: 'spec' }],
    input: byOrder.extend(byLine),
    output: maybe(entity(given)),
  }),
  ofShop: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/orders/{orderId}/merchant-review', source: 'spec' }],
    input: byOrder,
    output: maybe(entity(given)),
  }),
  rateProduct: write({
    ...reviewing,
    routes: [
      { call: 'POST /buyer/orders/{customerOrderItemId}/product-review', source: 'spec', send: sendVerdict },
    ],
    input: verdict.extend(byLine),
  }),
  rateShop: write({
    ...reviewing,
    routes: [{ call: 'POST /buyer/orders/{orderId}/merchant-review', source: 'spec' }],
    input: verdict,
  }),
};
