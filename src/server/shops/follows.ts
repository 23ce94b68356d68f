// A school follows a shop, so its head and its treasurer share one list.
import { deleteRows } from '@/sqlite/rows';
import type { RowQuery } from '../db/tables';
import { legacyDone } from '../http/answers';
import { buyerRoute, publicRoute, type BuyerCall, type Route } from '../http/route';
import { shopOf, shopWire } from './shops';

function followsOf({ db, school }: BuyerCall): RowQuery<'follows'> {
  return db.selectFrom('follows').selectAll().where('school_id', '=', school.id);
}

export const followRoutes: Route[] = [
  publicRoute('GET /public/merchantfollowers/merchant/:id/total', async (call) => {
    const shop = await shopOf(call, call.pathId);
    const followers = call.db.selectFrom('follows').select((eb) => eb.fn.countAll().as('total'));
    return legacyDone(
      'Jumlah pengikut',
      await followers.where('merchant_id', '=', shop.id).executeTakeFirstOrThrow(),
    );
  }),

  buyerRoute('GET /apiv1/merchantfollower/customer/merchant/:id', async (call) =>
    legacyDone(
      'Status mengikuti',
      await followsOf(call).where('merchant_id', '=', call.pathId).executeTakeFirst(),
    ),
  ),

  buyerRoute('POST /apiv1/merchantfollowers/customer', async (call) => {
    const follows = await followsOf(call).orderBy('id', 'desc').execute();
    const listed = follows.map(async ({ id, merchant_id }) => ({
      id,
      merchant: shopWire(await shopOf(call, merchant_id)),
    }));
    return legacyDone('Toko yang diikuti', await Promise.all(listed));
  }),

  buyerRoute('POST /apiv1/merchantfollower/merchant/:id/new', async (call) => {
    const shop = await shopOf(call, call.pathId);
    await call.db
      .insertInto('follows')
      .values({ school_id: call.school.id, merchant_id: shop.id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return legacyDone('Toko diikuti');
  }),

  // Succeeds for a follow that is gone or is another school's, so a retry is harmless and ids reveal nothing.
  buyerRoute('DELETE /apiv1/merchantfollower/delete/:id', async ({ db, school, pathId }) => {
    await deleteRows(db, 'follows', { school_id: school.id, id: pathId });
    return legacyDone('Berhenti mengikuti toko');
  }),
];
