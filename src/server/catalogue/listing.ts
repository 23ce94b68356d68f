import { z } from 'zod';
import { answerPage } from '../http/pagination';
import { schoolOf, type Call } from '../http/route';
import { boolean, integer, optional, pathId, rupiah, text, validate } from '../http/validation';
import { locationsOf } from '../shops/shops';
import {
  idsFoundBy,
  PRODUCT_RATING,
  productsWire,
  productsWithIds,
  SHOP_CITY,
  type ProductQuery,
} from './products';
import { matching, shownPrice, sorted, SORTS } from './search';

const PRODUCTS_PER_PAGE = 24;

export const keyword = optional(text(200));
/** An id that is no number finds nothing, as an unknown one does. */
export const looseId = text(200).transform(pathId);

const filters = z.object({
  q: keyword,
  sort: optional(z.enum(SORTS)),
  cat: optional(looseId),
  etalase: optional(looseId),
  min: optional(rupiah),
  max: optional(rupiah),
  city: optional(text(200)),
  rat: optional(integer(1, 5)),
  sc: optional(boolean),
  domestic: optional(boolean),
  umkm: optional(boolean),
});

/** A category includes its children. */
export function inCategories(query: ProductQuery, ids: readonly number[]): ProductQuery {
  return query.where((eb) => eb('categories.id', 'in', ids).or('categories.parent_id', 'in', ids));
}

/** One page of these products, filtered and sorted as the call asks. */
export async function listProducts(call: Call, products: ProductQuery): Promise<object> {
  const { q, sort, cat, etalase, min, max, city, rat, sc, domestic, umkm } = validate(filters, call.input);
  const viewer = { school: await schoolOf(call, call.user), now: call.now };
  let query = products;
  if (cat !== null) query = inCategories(query, [cat]);
  if (etalase !== null) query = query.where('showcase_id', '=', etalase);
  if (min !== null) query = query.where(shownPrice(viewer), '>=', min);
  if (max !== null) query = query.where(shownPrice(viewer), '<=', max);
  if (rat !== null) query = query.where(PRODUCT_RATING, '>=', rat);
  if (sc !== null) query = query.where('is_secondhand', '=', Number(sc));
  if (domestic !== null) query = query.where('is_domestic', '=', Number(domestic));
  if (umkm !== null) query = query.where('is_umkm', '=', Number(umkm));
  if (city !== null) {
    const location = (await locationsOf(call)).find(({ id }) => id === city);
    query = query.where(SHOP_CITY, '=', location?.name ?? '');
  }
  if (q !== null) query = matching(query, q);
  if (q === null || sort !== null) query = sorted(query, sort ?? 'best_selling', viewer);
  const ids = await idsFoundBy(call.db, query);
  return answerPage(ids.length, { url: call.url, perPage: PRODUCTS_PER_PAGE }, async (offset) =>
    productsWire(await productsWithIds(call.db, ids.slice(offset, offset + PRODUCTS_PER_PAGE)), call.now),
  );
}
