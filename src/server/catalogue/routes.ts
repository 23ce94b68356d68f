import { z } from 'zod';
import { found } from '../http/errors';
import { paginate } from '../http/pagination';
import { publicRoute, schoolOf, type Route } from '../http/route';
import { optional, pathId, text, validate } from '../http/validation';
import { productWire, selectProducts } from './products';
import { matching, sorted, SORTS } from './search';

const PRODUCTS_PER_PAGE = 24;

const categoryId = optional(text(200).transform(pathId));
const productSearch = z.object({ q: optional(text(200)), sort: optional(z.enum(SORTS)), cat: categoryId });

export const catalogueRoutes: Route[] = [
  publicRoute('GET /public/products', async (call) => {
    const { q, sort, cat } = validate(productSearch, call.input);
    let query = selectProducts(call.db);
    if (cat !== null) {
      query = query.where((eb) => eb('categories.id', '=', cat).or('categories.parent_id', '=', cat));
    }
    if (q !== null) query = matching(query, q);
    if (q === null || sort !== null)
      query = sorted(query, sort ?? 'best_selling', await schoolOf(call, call.user));
    return paginate(query, { url: call.url, perPage: PRODUCTS_PER_PAGE }, (rows) => rows.map(productWire));
  }),

  publicRoute('GET /public/products/:id', async ({ db, params }) => {
    const product = await selectProducts(db).where('products.id', '=', pathId(params.id)).executeTakeFirst();
    return productWire(found(product, 'Produk'));
  }),

  publicRoute('GET /public/product-categories', ({ db, input }) => {
    const { parent } = validate(z.object({ parent: categoryId }), input);
    return db.selectFrom('categories').selectAll().where('parent_id', 'is', parent).orderBy('id').execute();
  }),
];
