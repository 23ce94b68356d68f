import { sql } from 'kysely';
import { z } from 'zod';
import { fromJson } from '../db/json';
import { legacyDone, timestamp } from '../http/answers';
import { paginate } from '../http/pagination';
import { publicRoute, type Call, type Route } from '../http/route';
import { optional, validate } from '../http/validation';
import { shopOf } from '../shops/shops';
import { PRODUCT_MENTION, productOf } from './products';

const REVIEWS_PER_PAGE = 10;

const SORTS = { latest: sql`NULL`, lowest: sql`rating`, highest: sql`rating DESC` };
const sortForm = z.object({ sort: optional(z.enum(['latest', 'lowest', 'highest'])) });

/** Those of one product, of all the shop's products, or of the shop itself. Newest first, unless sorted. */
function listReviews(
  { db, url, input }: Call,
  merchantId: number,
  about: number | 'products' | 'shop',
): Promise<object> {
  const query = db
    .selectFrom('reviews')
    .innerJoin('schools', 'schools.id', 'school_id')
    .select(['reviews.id', 'rating', 'message', 'created_at', 'schools.name', PRODUCT_MENTION.as('product')])
    .where('merchant_id', '=', merchantId)
    .where('product_id', about === 'products' ? 'is not' : 'is', typeof about === 'number' ? about : null)
    .orderBy(SORTS[validate(sortForm, input).sort ?? 'latest'])
    .orderBy('created_at', 'desc')
    .orderBy('reviews.id', 'desc');
  return paginate(query, { url, input, perPage: REVIEWS_PER_PAGE }, (rows) =>
    rows.map(({ name, created_at, product, ...review }) => ({
      ...review,
      school: { name },
      product: fromJson(product),
      created_at: timestamp(created_at),
    })),
  );
}

export const reviewRoutes: Route[] = [
  publicRoute('GET /public/products/reviews/:id', async (call) => {
    const product = await productOf(call, call.pathId);
    return listReviews(call, product.merchant_id, product.id);
  }),
  publicRoute('GET /public/merchants/:id/reviews', async (call) =>
    listReviews(call, (await shopOf(call, call.pathId)).id, 'shop'),
  ),
  publicRoute('POST /public/productreview/merchant/:id', async (call) => {
    const shop = await shopOf(call, call.pathId);
    return legacyDone('Ulasan produk', await listReviews(call, shop.id, 'products'));
  }),
];
