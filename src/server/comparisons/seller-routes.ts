import { sql } from 'kysely';
import { z } from 'zod';
import { formatRupiah } from '@/shared/domain/money';
import { MAX_TIME_LIMIT_DAYS } from '@/shared/domain/orders/order-limits';
import { selectRow, updateRows } from '@/sqlite/rows';
import { priceCart } from '../carts/priced-cart';
import { toJson } from '../db/json';
import type { Row, RowQuery, Work } from '../db/tables';
import { done } from '../http/answers';
import { found } from '../http/errors';
import { paginate } from '../http/pagination';
import { schoolWithId, sellerRoute, type Route, type SellerCall } from '../http/route';
import { integer, optional, rupiah, text, validate } from '../http/validation';
import { notifySchool } from '../notifications/notify';
import { groupWire, priceGroup, type Group } from './groups';

const REQUESTS_PER_PAGE = 20;

const confirmationForm = z.object({
  time_limit: integer(1, MAX_TIME_LIMIT_DAYS),
  shipping_cost: rupiah,
  shipping_etd: optional(text(20)),
});

/** A cart is the school's own business until it is compared with another shop. */
function requestsOf({ db, merchant }: SellerCall): RowQuery<'compare_groups'> {
  return db
    .selectFrom('compare_groups')
    .selectAll()
    .where('merchant_id', '=', merchant.id)
    .where(
      sql`(SELECT count(*) FROM compare_groups AS peers WHERE peers.cart_id = compare_groups.cart_id)`,
      '>',
      1,
    )
    .where(
      sql<boolean>`EXISTS (SELECT 1 FROM cart_items WHERE cart_id = compare_groups.cart_id AND selected)`,
    );
}

async function priceRequest(
  { db, now }: Work,
  row: Row<'compare_groups'>,
): Promise<{ school: Row<'schools'>; group: Group }> {
  const cart = found(await selectRow(db, 'carts', { id: row.cart_id }), 'Keranjang');
  const school = await schoolWithId({ db, now }, cart.school_id);
  const work = { db, now, school };
  return { school, group: await priceGroup(work, await priceCart(work, cart), row) };
}

export const sellerComparisonRoutes: Route[] = [
  sellerRoute('GET /seller/dashboard/compares', (call) =>
    paginate(requestsOf(call).orderBy('id', 'desc'), { url: call.url, perPage: REQUESTS_PER_PAGE }, (rows) =>
      Promise.all(
        rows.map(async (row) => {
          const { school, group } = await priceRequest(call, row);
          return { ...groupWire(group, call.now), school: { name: school.name } };
        }),
      ),
    ),
  ),

  sellerRoute('POST /seller/:id/confirm', async (call) => {
    const row = await requestsOf(call).where('id', '=', call.pathId).executeTakeFirst();
    const { school, group } = await priceRequest(call, found(row, 'Perbandingan'));
    const {
      time_limit: timeLimit,
      shipping_cost: shippingCost,
      shipping_etd: etd,
    } = validate(confirmationForm, call.input);
    const confirmation = toJson({ timeLimit, shippingCost, etd, basis: group.basis });
    await updateRows(call.db, 'compare_groups', { id: group.id }, { confirmation });
    await notifySchool(
      call,
      { school_id: school.id, order_id: null },
      'Perbandingan dikonfirmasi penjual',
      `${group.merchant.name}: waktu pengerjaan ${timeLimit} hari, ongkos kirim ${formatRupiah(shippingCost)}`,
      'negotiation',
    );
    return done('Perbandingan dikonfirmasi');
  }),
];
