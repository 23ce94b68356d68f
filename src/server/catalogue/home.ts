import { budgetYear } from '../auth/funding';
import { publicRoute, type Call, type Route } from '../http/route';
import { openShops, shopWire } from '../shops/shops';
import { flashTurn } from './flash-sales';
import { productsWire, selectProducts } from './products';

const CAROUSEL_LENGTH = 12;

async function home({ db, now }: Call): Promise<object> {
  const bestSelling = selectProducts(db)
    .where('stock', '>', 0)
    .orderBy('sold', 'desc')
    .orderBy('products.id')
    .limit(CAROUSEL_LENGTH);
  const coupons = await db.selectFrom('coupons').selectAll().orderBy('id').execute();
  return {
    categories: await db
      .selectFrom('categories')
      .selectAll()
      .where('parent_id', 'is', null)
      .orderBy('id')
      .execute(),
    merchants: (await openShops(db).orderBy('id').limit(CAROUSEL_LENGTH).execute()).map(shopWire),
    products: productsWire(await bestSelling.execute(), now),
    flash_sales: productsWire(await bestSelling.where('flash_turn', '=', flashTurn(now)).execute(), now),
    // Dated by the clock, so that old practice data shows no expired coupons.
    promos: coupons.map((coupon) => ({ ...coupon, valid_to: `${budgetYear(now)}-12-31` })),
  };
}

export const homeRoutes: Route[] = [
  publicRoute('GET /public/home', home),
  publicRoute('POST /public/banners/active', ({ db }) =>
    db.selectFrom('banners').selectAll().orderBy('id').execute(),
  ),
];
