import { z } from 'zod';
import { selectRows } from '@/sqlite/rows';
import { inCategories, keyword, listProducts, looseId } from '../catalogue/listing';
import { selectProducts } from '../catalogue/products';
import { legacyDone } from '../http/answers';
import { paginate } from '../http/pagination';
import { publicRoute, type Call, type Route } from '../http/route';
import { optional, validate } from '../http/validation';
import { openShops, shopOf, shopsMatching, shopWire } from './shops';

const SHOPS_PER_PAGE = 20;

const ids = optional(z.array(looseId).max(1000));
const shopSearch = z.object({ q: keyword, categories: ids, excludes: ids });

const shopInPath = async (call: Call): Promise<number> => (await shopOf(call, call.pathId)).id;

export const shopRoutes: Route[] = [
  publicRoute('GET /public/merchants', ({ db, input, url }) => {
    const { q, categories, excludes } = validate(shopSearch, input);
    let query = openShops(db)
      .where('id', 'not in', excludes ?? [])
      .orderBy('id');
    if (q !== null) query = shopsMatching(query, q);
    if (categories !== null) {
      query = query.where(
        'id',
        'in',
        inCategories(selectProducts(db), categories).clearSelect().select('merchant_id'),
      );
    }
    return paginate(query, { url, perPage: SHOPS_PER_PAGE }, (rows) => rows.map(shopWire));
  }),
  publicRoute('GET /public/merchants/:id', async (call) => shopWire(await shopOf(call, call.pathId))),

  publicRoute('GET /public/products/merchant/:id', async (call) =>
    listProducts(call, selectProducts(call.db).where('merchant_id', '=', await shopInPath(call))),
  ),
  publicRoute('GET /public/merchant-storages/:id', async (call) =>
    selectRows(call.db, 'showcases', { merchant_id: await shopInPath(call) }),
  ),
  publicRoute('GET /public/merchantnote/merchant/:id/show', async (call) => {
    const notes = await selectRows(call.db, 'shop_notes', { merchant_id: await shopInPath(call) });
    return legacyDone('Catatan toko', notes);
  }),
];
