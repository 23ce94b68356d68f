import { z } from 'zod';
import { MAX_REVIEW_TEXT } from '../domain/order-changes';
import { entity, ignored, integer, key, listOf, maybe, text } from './answers';
import { id, optionalText, wireId } from './inputs';
import { read, write } from './operation';
import { byOrder } from './orders';

const given = z.object({ id: key, rating: integer, message: text });
const verdict = byOrder.extend({
  rating: z.int().min(1, 'Pilih 1 sampai 5 bintang').max(5, 'Pilih 1 sampai 5 bintang'),
  message: optionalText(MAX_REVIEW_TEXT),
});
// A second review replaces the first.
const reviewing = {
  access: 'buyer',
  output: ignored,
  stale: ['reviews', 'orders', 'catalogue', 'shops'],
  repeatable: true,
} as const;

export const reviews = {
  ofProducts: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/orders/{orderId}/product-review', source: 'spec' }],
    input: byOrder,
    output: listOf(given.extend({ customerOrderItemId: text })),
  }),
  ofShop: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/orders/{orderId}/merchant-review', source: 'spec' }],
    input: byOrder,
    output: maybe(entity(given)),
  }),
  rateProduct: write({
    ...reviewing,
    routes: [{ call: 'POST /buyer/orders/{orderId}/product-review', source: 'spec' }],
    input: verdict.extend({ customerOrderItemId: id.transform(wireId) }),
  }),
  rateShop: write({
    ...reviewing,
    routes: [{ call: 'POST /buyer/orders/{orderId}/merchant-review', source: 'spec' }],
    input: verdict,
  }),
};
