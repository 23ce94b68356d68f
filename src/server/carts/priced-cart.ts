// A cart stores only choices. Its prices are worked out on every read, so they are never stale.
import { sum, type Rupiah } from '@/shared/domain/money';
import type { UnitPrice } from '@/shared/domain/orders/tax';
import { destinationOf } from '../addresses/destination';
import { fundingSourceOf } from '../auth/funding';
import { activityNames, type ActivityName } from '../budgets/activities';
import { selectAllProducts, unitPriceFor, type Product } from '../catalogue/products';
import { fromJson } from '../db/json';
import type { Row, RowQuery, Work } from '../db/tables';
import type { Address, Destination, FundingSource } from '../db/values';
import { found } from '../http/errors';
import { merchantOf } from '../http/route';
import { latestNegotiations, type Negotiation } from '../negotiations/negotiation';
import { quoteShipping, type Quote } from '../outside/courier';

export type SchoolWork = Work & { school: Row<'schools'> };

export interface CartLine extends UnitPrice {
  id: number;
  product: Product;
  quantity: number;
  selected: boolean;
  activity: ActivityName | null;
  mappedQuantity: number;
  negotiation: Negotiation | null;
}

export interface PricedCart {
  row: Row<'carts'>;
  merchant: Row<'merchants'>;
  lines: CartLine[];
  /** The selected lines, which alone count towards weight and totals. */
  chosen: CartLine[];
  funding: FundingSource | null;
  destination: Destination | null;
  /** The destination's address, or else the school's. */
  shipTo: Address;
  quotes: Quote[];
  shipping: Quote | null;
  /** Null while a courier is needed and none is picked. */
  shippingCost: Rupiah | null;
}

export function cartsOf({ db, school }: SchoolWork): RowQuery<'carts'> {
  return db.selectFrom('carts').selectAll().where('school_id', '=', school.id).orderBy('id');
}

export async function ownCart(work: SchoolWork, id: number): Promise<Row<'carts'>> {
  return found(await cartsOf(work).where('id', '=', id).executeTakeFirst(), 'Keranjang');
}

export function needsShipping(lines: readonly CartLine[]): boolean {
  return lines.some(({ product }) => product.kind !== 'Jasa');
}

export function quotesFor(merchant: Row<'merchants'>, shipTo: Address, lines: readonly CartLine[]): Quote[] {
  if (!needsShipping(lines)) return [];
  const charged = lines.filter(({ product }) => product.kind !== 'Jasa' && !product.with_shipping_cost);
  const grams = sum(charged.map(({ product, quantity }) => product.weight * quantity));
  return quoteShipping(merchant.couriers, fromJson(merchant.address), shipTo, grams);
}

export function billFor(
  lines: readonly CartLine[],
  shippingCost: Rupiah | null,
): Record<'goods' | 'tax' | 'total', Rupiah> {
  const goods = sum(lines.map((line) => line.price * line.quantity));
  const tax = sum(lines.map((line) => line.tax * line.quantity));
  return { goods, tax, total: goods + tax + (shippingCost ?? 0) };
}

async function linesOf(work: SchoolWork, cart: Row<'carts'>): Promise<CartLine[]> {
  const stored = await selectAllProducts(work.db)
    .innerJoin('cart_items', 'cart_items.product_id', 'products.id')
    .select(['cart_items.id as line_id', 'quantity', 'selected', 'activity_id', 'quantity_map'])
    .where('cart_id', '=', cart.id)
    .orderBy('cart_items.id')
    .execute();
  const activities = await activityNames(work, cart.school_id);
  const negotiations = await latestNegotiations(
    work,
    'cart_item_id',
    stored.map(({ line_id }) => ({ id: line_id })),
  );
  // A mapping lapses with its funding source, at the end of the year.
  const isFunded = fundingSourceOf(cart.funding_code, work.now) !== null;

  return stored.map(({ line_id, quantity, selected, activity_id, quantity_map, ...product }) => {
    const negotiation = negotiations.get(line_id) ?? null;
    const agreed = negotiation?.state === 'agreed' ? fromJson(negotiation.agreed) : null;
    const activity = isFunded && activity_id !== null ? (activities.get(activity_id) ?? null) : null;
    return {
      id: line_id,
      product,
      quantity,
      selected: selected === 1,
      activity,
      mappedQuantity: activity ? quantity_map : 0,
      negotiation,
      ...(agreed ?? unitPriceFor(work, product, quantity)),
    };
  });
}

export async function priceCart(work: SchoolWork, row: Row<'carts'>): Promise<PricedCart> {
  const merchant = await merchantOf(work, row.merchant_id);
  const lines = await linesOf(work, row);
  const chosen = lines.filter((line) => line.selected);
  const destination = await destinationOf(work, row);
  const shipTo = destination?.address ?? fromJson(work.school.address);
  const quotes = quotesFor(merchant, shipTo, chosen);
  const shipping = quotes.find((quote) => quote.service === row.shipping_service) ?? null;
  const shippingCost = needsShipping(chosen) ? (shipping?.cost ?? null) : 0;
  const funding = fundingSourceOf(row.funding_code, work.now);
  return { row, merchant, lines, chosen, funding, destination, shipTo, quotes, shipping, shippingCost };
}
