import { z } from 'zod';
import { entity, ignored, integer, isRecord, key, listOf, maybe, pageOf, text } from './answers';
import { PRODUCT_SORTS } from './catalogue';
import { id, keyword, none, page } from './inputs';
import { read, write } from './operation';
import { product } from './shapes/product';
import { review, shop } from './shapes/shop';

const byShop = z.object({ merchantId: id });

/** Null when the school does not follow the shop. */
const following = read({
  access: 'buyer',
  routes: [{ call: 'GET /apiv1/merchantfollower/customer/merchant/{merchantId}', source: 'spec' }],
  input: byShop,
  output: maybe(z.object({ id: key })),
});

export const shops = {
  list: read({
    access: 'public',
    routes: [{ call: 'GET /public/merchants', source: 'spec' }],
    input: z.object({
      q: keyword,
      page,
      categories: z.array(id).optional(),
      excludes: z.array(id).optional(),
    }),
    output: pageOf(shop),
  }),
  details: read({
    access: 'public',
    routes: [{ call: 'GET /public/merchants/{merchantId}', source: 'spec' }],
    input: byShop,
    output: entity(shop),
  }),
  products: read({
    access: 'public',
    routes: [{ call: 'GET /public/products/merchant/{merchantId}', source: 'spec' }],
    input: byShop.extend({
      q: keyword,
      page,
      etalase: id.optional(),
      sort: z.enum(PRODUCT_SORTS).optional(),
    }),
    output: pageOf(product),
  }),
  showcases: read({
    access: 'public',
    routes: [{ call: 'GET /public/merchant-storages/{merchantId}', source: 'spec' }],
    input: byShop,
    output: listOf(z.object({ id: key, name: key })),
  }),
  notes: read({
    access: 'public',
    routes: [{ call: 'GET /public/merchantnote/merchant/{merchantId}/show', source: 'spec' }],
    input: byShop,
    output: listOf(z.object({ id: key, title: text, content: text })),
  }),
  reviews: read({
    access: 'public',
    routes: [{ call: 'GET /public/merchants/{merchantId}/reviews', source: 'spec' }],
    input: byShop.extend({ page }),
    output: pageOf(review),
  }),
  followerCount: read({
    access: 'public',
    routes: [{ call: 'GET /public/merchantfollowers/merchant/{merchantId}/total', source: 'spec' }],
    input: byShop,
    output: z.preprocess((answer) => (isRecord(answer) ? answer.total : answer), integer),
  }),
  following,
  followed: read({
    access: 'buyer',
    routes: [{ call: 'POST /apiv1/merchantfollowers/customer', source: 'spec' }],
    input: none,
    output: listOf(z.object({ id: key, merchant: shop })),
  }),
  follow: write({
    access: 'buyer',
    routes: [{ call: 'POST /apiv1/merchantfollower/merchant/{merchantId}/new', source: 'spec' }],
    input: byShop,
    output: ignored,
    stale: ['shops'],
    readBack: async (input, readNow) => (await readNow(following, input)) !== null,
  }),
  unfollow: write({
    access: 'buyer',
    routes: [{ call: 'DELETE /apiv1/merchantfollower/delete/{followId}', source: 'spec', send: () => ({}) }],
    input: z.object({ followId: id }),
    output: ignored,
    stale: ['shops'],
    repeatable: true,
  }),
};
