import { dayOf } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';
import type { UnitPrice } from '@/shared/domain/orders/tax';
import { fromJson, toJson } from '../db/json';
import type { Row, Work } from '../db/tables';
import type { Courier, Destination, FundingSource, Parties, Party } from '../db/values';
import { recordEvent } from './history';
import type { FIRST_STATUSES } from './moves';
import { withLines, type Order } from './order';
import { holdStock } from './stock';

export interface Purchase {
  status: (typeof FIRST_STATUSES)[keyof typeof FIRST_STATUSES];
  merchant: Row<'merchants'>;
  lines: readonly (UnitPrice & { product: Row<'products'>; quantity: number; activityId: number })[];
  funding: FundingSource;
  destination: Destination | null;
  courier: Courier | null;
  shippingCost: Rupiah;
  timeLimit: number;
  note: string | null;
  compareId: number | null;
  singleSourceReason: string | null;
}

type Purchaser = Work & { user: Row<'users'>; school: Row<'schools'> };

export function merchantParty(merchant: Row<'merchants'>): Party {
  const npwp = fromJson(merchant.documents)?.npwp.no ?? '';
  return {
    name: merchant.name,
    // The older NPWP of 15 digits is printed with punctuation.
    npwp: npwp.replace(/^(\d\d)(\d{3})(\d{3})(\d)(\d{3})(\d{3})$/, '$1.$2.$3.$4-$5.$6'),
    address: fromJson(merchant.address),
    signer: { name: merchant.signer_name, position: merchant.signer_position, id: null },
  };
}

function partiesOf(school: Row<'schools'>, { merchant, destination }: Purchase): Parties {
  return {
    school: {
      name: school.name,
      npsn: school.npsn,
      npwp: school.npwp ?? '',
      address: fromJson(school.address),
      signer: { name: school.principal_name ?? '', position: 'Kepala Sekolah', id: school.principal_id },
    },
    merchant: merchantParty(merchant),
    destination,
  };
}

/** Copies the goods and prices into a new order and holds their stock. */
export async function placeOrder(purchaser: Purchaser, purchase: Purchase): Promise<Order> {
  const { db, now, user, school } = purchaser;
  const { merchant, courier } = purchase;
  const last = await db.selectFrom('orders').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const id = (last?.id ?? 0) + 1;

  const row = await db
    .insertInto('orders')
    .values({
      id,
      order_no: `LTH-${dayOf(now).replaceAll('-', '')}-${String(id).padStart(4, '0')}`,
      school_id: school.id,
      merchant_id: merchant.id,
      parties: toJson(partiesOf(school, purchase)),
      status: purchase.status,
      status_updated_at: now.toISOString(),
      created_at: now.toISOString(),
      funding: toJson(purchase.funding),
      note: purchase.note,
      time_limit: purchase.timeLimit,
      courier:
        courier &&
        toJson({ code: courier.code, service: courier.service, name: courier.name, etd: courier.etd }),
      shipping_cost: purchase.shippingCost,
      compare_id: purchase.compareId,
      single_source_reason: purchase.singleSourceReason,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const lines = purchase.lines.map(({ product, quantity, price, tax, activityId }) => {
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
      activity_id: activityId,
    };
  });
  await db.insertInto('order_items').values(lines).execute();

  const order = await withLines(purchaser, row);
  await holdStock(purchaser, order.lines);
  await recordEvent(purchaser, order, user.name, 'Pesanan dibuat');
  return order;
}
