// A shop's etalase.
import { sql } from 'kysely';
import { MAX_SHOWCASE_NAME } from '@/shared/domain/selling/shop-rules';
import { deleteRows, updateRows } from '@/sqlite/rows';
import type { RowQuery } from '../db/tables';
import { legacyDone } from '../http/answers';
import { found, invalid } from '../http/errors';
import { sellerRoute, shopRoute, type Route, type SellerCall } from '../http/route';
import { fieldsOf, text } from '../http/validation';

export function showcasesOf({ db, merchant }: SellerCall): RowQuery<'showcases'> {
  return db.selectFrom('showcases').selectAll().where('merchant_id', '=', merchant.id);
}

async function freeName(call: SellerCall, ownId = 0): Promise<string> {
  const { name } = fieldsOf(call, { name: text(MAX_SHOWCASE_NAME) });
  const others = await showcasesOf(call).where('id', '<>', ownId).execute();
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw invalid('name', 'Sudah ada etalase dengan nama ini.');
  }
  return name;
}

export const showcaseRoutes: Route[] = [
  sellerRoute('GET /apiv1/merchantstorages', async (call) => {
    const count = sql`(SELECT count(*) FROM products WHERE showcase_id = showcases.id)`.as('products_count');
    return legacyDone('Daftar etalase', await showcasesOf(call).select(count).orderBy('id').execute());
  }),
  shopRoute('POST /apiv1/merchantstorage/new', async (call) => {
    const showcase = { merchant_id: call.merchant.id, name: await freeName(call) };
    const saved = await call.db.insertInto('showcases').values(showcase).returningAll().executeTakeFirst();
    return legacyDone('Etalase ditambahkan', saved);
  }),
  shopRoute('POST /apiv1/merchantstorage/edit/:id', async (call) => {
    const { id } = found(await showcasesOf(call).where('id', '=', call.pathId).executeTakeFirst(), 'Etalase');
    await updateRows(call.db, 'showcases', { id }, { name: await freeName(call, id) });
    return legacyDone('Etalase disimpan');
  }),
  // Succeeds for one that is gone or is another shop's, so a retry is harmless. Its products stay, in no etalase.
  shopRoute('DELETE /apiv1/merchantstorage/delete/:id', async ({ db, merchant, pathId }) => {
    await deleteRows(db, 'showcases', { merchant_id: merchant.id, id: pathId });
    return legacyDone('Etalase dihapus');
  }),
];
