import { dayOf } from '@/shared/domain/dates';
import type { UnitPrice } from '@/shared/domain/tax';
import { fromJson, toJson } from '../db/json';
import type { Row, Work } from '../db/tables';
import type { FundingSource, Parties } from '../db/values';
import type { Quote } from '../outside/courier';
import { recordEvent } from './history';
import { FIRST_STATUSES } from './moves';
import { withLines, type Order } from './order';
import { holdStock } from './stock';

export interface Purchase {
  merchant: Row<'merchants'>;
  lines: readonly (UnitPrice & { product: Row<'products'>; quantity: number })[];
  funding: FundingSource;
  shipping: Quote | null;
  timeLimit: number;
  note: string | null;
}

type Purchaser = Work & { user: Row<'users'>; school: Row<'schools'> };

function partiesOf(school: Row<'schools'>, merchant: Row<'merchants'>): Parties {
  return {
    school: {
      name: school.name,
      npsn: school.npsn,
      npwp: school.npwp ?? '',
      address: fromJson(school.address),
      signer: { name: school.principal_name ?? '', position: 'Kepala Sekolah', id: school.principal_id },
    },
    merchant: {
      name: merchant.name,
      npwp: merchant.npwp,
      address: fromJson(merchant.address),
      signer: { name: merchant.signer_name, position: merchant.signer_position, id: null },
    },
  };
}

/** Copies the goods and prices into a new order and holds their stock. */
export async function placeOrder(purchaser: Purchaser, purchase: Purchase): Promise<Order> {
  const { db, now, user, school } = purchaser;
  const { merchant, shipping } = purchase;
  const last = await db.selectFrom('orders').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const id = (last?.id ?? 0) + 1;

  const row = await db
    .insertInto('orders')
    .values({
      id,
      order_no: `LTH-${dayOf(now).replaceAll('-', '')}-${String(id).padStart(4, '0')}`,
      school_id: school.id,
      merchant_id: merchant.id,
      parties: toJson(partiesOf(school, merchant)),
      status: FIRST_STATUSES.checkout,
      status_updated_at: now.toISOString(),
      created_at: now.toISOString(),
      funding: toJson(purchase.funding),
      note: purchase.note,
      time_limit: purchase.timeLimit,
      courier:
        shipping &&
        toJson({ code: shipping.code, service: shipping.service, name: shipping.name, etd: shipping.etd }),
      shipping_cost: shipping?.cost ?? 0,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const lines = purchase.lines.map(({ product, quantity, price, tax }) => {
    const { name, unit, weight, images } = product;
    return {
      order_id: id,
      product_id: product.id,
      name,
      unit,
      weight,
      image: fromJson(images)[0],
      quantity,
      price,
      tax,
    };
  });
  await db.insertInto('order_items').values(lines).execute();

  const order = await withLines(purchaser, row);
  await holdStock(purchaser, order.lines);
  await recordEvent(purchaser, order, user.name, 'Pesanan dibuat');
  return order;
}
