import { z } from 'zod';
import { ISBN_PROBLEM, normaliseIsbn } from '@/shared/domain/buying/catalogue';
import { idsOf } from '../db/tables';
import { legacyDone } from '../http/answers';
import { found } from '../http/errors';
import { publicRoute, type Call, type Route } from '../http/route';
import { fieldsOf, id, optional, text, validate } from '../http/validation';
import { lookUpBook } from '../outside/book-centre';
import { locationsOf, openShops, shopsMatching, shopWire } from '../shops/shops';
import { inCategories, keyword, listProducts, looseId } from './listing';
import {
  flashSaleWire,
  productOf,
  productsWire,
  productsWithIds,
  productWire,
  selectProducts,
} from './products';
import { matching } from './search';

const SUGGESTED_PRODUCTS = 8;
const SUGGESTED_SHOPS = 3;
const FOUND_IN_SHOP = 50;
const FROM_SAME_SHOP = 12;

const isbnForm = z.object({ isbn: text(200).transform(normaliseIsbn).pipe(z.string(ISBN_PROBLEM)) });

async function suggest({ db, input, now }: Call): Promise<object> {
  const typed = validate(z.object({ q: keyword }), input).q ?? '';
  // Several shops sell each thing, and one suggestion for it is enough.
  const offers = await matching(selectProducts(db), typed)
    .clearSelect()
    .select((eb) => eb.fn.min('products.id').as('id'))
    .groupBy('products.name')
    .limit(SUGGESTED_PRODUCTS)
    .execute();
  const products = await productsWithIds(db, idsOf(offers));
  const shops = await shopsMatching(openShops(db), typed).orderBy('id').limit(SUGGESTED_SHOPS).execute();
  return {
    products: productsWire(products, now),
    merchants: shops.map(shopWire),
  };
}

async function searchInShop({ db, input, now }: Call): Promise<object> {
  const form = fieldsOf({ input }, { q: keyword, merchant_id: looseId, category_id: optional(looseId) });
  let query = selectProducts(db).where('merchant_id', '=', form.merchant_id);
  if (form.category_id !== null) query = inCategories(query, [form.category_id]);
  query = form.q === null ? query.orderBy('products.name') : matching(query, form.q);
  return productsWire(await query.limit(FOUND_IN_SHOP).execute(), now);
}

async function fromSameShop(call: Call): Promise<object> {
  const product = await productOf(call, call.pathId);
  const others = await selectProducts(call.db)
    .where('merchant_id', '=', product.merchant_id)
    .where('products.id', '<>', product.id)
    .orderBy((eb) => eb('category_id', '=', product.category_id), 'desc')
    .orderBy('sold', 'desc')
    .limit(FROM_SAME_SHOP)
    .execute();
  return productsWire(others, call.now);
}

async function checkAvailable({ db, input }: Call): Promise<object> {
  // The body is a bare array, which arrives keyed by position.
  const { ids } = validate(z.object({ ids: z.array(id).max(1000) }), { ids: Object.values(input) });
  const known = await selectProducts(db).where('products.id', 'in', ids).execute();
  return ids.map((asked) => {
    const { stock = 0, min_order = 1 } = known.find((product) => product.id === asked) ?? {};
    return { id: asked, available: Number(stock >= min_order), qty_available: stock };
  });
}

export const catalogueRoutes: Route[] = [
  publicRoute('GET /public/products', (call) => listProducts(call, selectProducts(call.db))),
  publicRoute('GET /public/search/suggestion', suggest),
  // Before the route below, which would read "search" as an id.
  publicRoute('GET /public/products/search', searchInShop),
  publicRoute('GET /public/products/:id', async (call) =>
    productWire(await productOf(call, call.pathId), call.now),
  ),
  publicRoute('GET /public/product/slug/:slug', async ({ db, params, now }) => {
    const product = await selectProducts(db)
      .where('products.slug', '=', params.slug ?? '')
      .executeTakeFirst();
    return productWire(found(product, 'Produk'), now);
  }),
  publicRoute('GET /public/flashsale/product/:id', async (call) =>
    legacyDone('Flash sale', flashSaleWire(await productOf(call, call.pathId), call.now)),
  ),
  publicRoute('GET /public/merchantproducts/:id/others', fromSameShop),
  publicRoute('POST /public/products/check-available', checkAvailable),

  publicRoute('GET /public/product-categories', ({ db, input }) => {
    const { parent } = validate(z.object({ parent: optional(looseId) }), input);
    return db.selectFrom('categories').selectAll().where('parent_id', 'is', parent).orderBy('id').execute();
  }),
  publicRoute('GET /public/locations', locationsOf),

  // Nothing is kept of the book centre's answers, so `force` has nothing to skip.
  publicRoute('POST /public/pusbuk/get', ({ input }) => {
    const book = lookUpBook(validate(isbnForm, input).isbn);
    return legacyDone(book ? 'Buku ditemukan' : 'Buku tidak ditemukan', book);
  }),
];
