import { z } from 'zod';
import { entity, integer, isRecord, key, listOf, maybe, pageOf, text } from './answers';
import { PRODUCT_SORTS } from './catalogue';
import { id, keyword, page, wireId } from './inputs';
import { ifReference, read, write } from './operation';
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

/** The reference's rows name a shop only by its id. */
const followed = read({
  access: 'buyer',
  routes: [
    { call: 'GET /buyer/favourite/merchant', ...ifReference },
    { call: 'POST /apiv1/merchantfollowers/customer', source: 'spec' },
  ],
  output: listOf(
    z
      .object({ id: key, merchantId: text, merchant: maybe(shop) })
      .transform((row) => ({ ...row, merchantId: row.merchant?.id ?? row.merchantId ?? '' }))
      .refine(({ merchantId }) => merchantId !== ''),
  ),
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
  followed,
  follow: write({
    access: 'buyer',
    routes: [
      {
        call: 'POST /buyer/favourite/merchant',
        ...ifReference,
        send: ({ merchantId }) => ({ json: { merchantId: wireId(merchantId) } }),
      },
      { call: 'POST /apiv1/merchantfollower/merchant/{merchantId}/new', source: 'spec' },
    ],
    input: byShop,
    stale: ['shops'],
    readBack: async ({ merchantId }, readNow) =>
      (await readNow(followed, {})).some((row) => row.merchantId === merchantId),
  }),
  unfollow: write({
    access: 'buyer',
    routes: [
      {
        call: 'DELETE /buyer/favourite/merchant/{followId}',
        ...ifReference,
        send: ({ merchantId }) => ({ json: { merchantId: merchantId && wireId(merchantId) } }),
      },
      { call: 'DELETE /apiv1/merchantfollower/delete/{followId}', source: 'spec', send: () => ({}) },
    ],
    input: z.object({ followId: id, merchantId: id.optional() }),
    stale: ['shops'],
    repeatable: true,
  }),
};
