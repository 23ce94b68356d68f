import { timestamp } from '../http/answers';
import { paginate } from '../http/pagination';
import { publicRoute, type Call, type Route } from '../http/route';
import { pathId } from '../http/validation';
import { shopOf } from '../shops/shops';
import { productOf } from './products';

const REVIEWS_PER_PAGE = 10;

/** Newest first. Without a product, those of the shop itself. */
function listReviews({ db, url }: Call, merchantId: number, productId: number | null): Promise<object> {
  const query = db
    .selectFrom('reviews')
    .innerJoin('schools', 'schools.id', 'school_id')
    .select(['reviews.id', 'rating', 'message', 'created_at', 'schools.name'])
    .where('merchant_id', '=', merchantId)
    .where('product_id', 'is', productId)
    .orderBy('created_at', 'desc')
    .orderBy('reviews.id', 'desc');
  return paginate(query, { url, perPage: REVIEWS_PER_PAGE }, (rows) =>
    rows.map(({ name, created_at, ...review }) => ({
      ...review,
      school: { name },
      created_at: timestamp(created_at),
    })),
  );
}

export const reviewRoutes: Route[] = [
  publicRoute('GET /public/products/reviews/:id', async (call) => {
    const product = await productOf(call, pathId(call.params.id));
    return listReviews(call, product.merchant_id, product.id);
  }),
  publicRoute('GET /public/merchants/:id/reviews', async (call) =>
    listReviews(call, (await shopOf(call, pathId(call.params.id))).id, null),
  ),
];
