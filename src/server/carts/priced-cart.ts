// A cart stores only choices. Its prices are worked out on every read, so they are never stale.
import { sum, sumKnown, type Rupiah } from '@/shared/domain/money';
import type { UnitPrice } from '@/shared/domain/tax';
import { fundingSourceOf } from '../auth/funding';
import { merchantWire } from '../auth/wire';
import { productWire, selectProducts, unitPriceFor, type Product } from '../catalogue/products';
import { fromJson } from '../db/json';
import type { Row } from '../db/tables';
import type { FundingSource } from '../db/values';
import { found } from '../http/errors';
import { merchantOf, type BuyerCall } from '../http/route';
import { quoteShipping, type Quote } from '../outside/courier';

export interface CartLine extends UnitPrice {
  id: number;
  product: Product;
  quantity: number;
  selected: boolean;
}

export interface PricedCart {
  row: Row<'carts'>;
  merchant: Row<'merchants'>;
  lines: CartLine[];
  /** The selected lines, which alone count towards weight and totals. */
  chosen: CartLine[];
  funding: FundingSource | null;
  needsShipping: boolean;
  quotes: Quote[];
  shipping: Quote | null;
  goods: Rupiah;
  tax: Rupiah;
  /** Null while a courier is needed and none is picked. */
  shippingCost: Rupiah | null;
  grandTotal: Rupiah;
}

export async function ownCart({ db, school }: BuyerCall, id: number): Promise<Row<'carts'>> {
  const carts = db.selectFrom('carts').selectAll().where('school_id', '=', school.id);
  return found(await carts.where('id', '=', id).executeTakeFirst(), 'Keranjang');
}

export async function priceCart(call: BuyerCall, row: Row<'carts'>): Promise<PricedCart> {
  const { db, school, now } = call;
  const merchant = await merchantOf(call, row.merchant_id);
  const stored = await selectProducts(db)
    .innerJoin('cart_items', 'cart_items.product_id', 'products.id')
    .select(['cart_items.id as line_id', 'quantity', 'selected'])
    .where('cart_id', '=', row.id)
    .orderBy('cart_items.id')
    .execute();
  const lines = stored.map(({ line_id, quantity, selected, ...product }): CartLine => {
    return {
      id: line_id,
      product,
      quantity,
      selected: selected === 1,
      ...unitPriceFor(product, school, quantity),
    };
  });
  const chosen = lines.filter((line) => line.selected);

  const shipped = chosen.filter(({ product }) => product.kind !== 'Jasa');
  const needsShipping = shipped.length > 0;
  const grams = sum(
    shipped.map(({ product, quantity }) => (product.with_shipping_cost ? 0 : product.weight * quantity)),
  );
  const quotes = needsShipping
    ? quoteShipping(merchant.couriers, fromJson(merchant.address), fromJson(school.address), grams)
    : [];
  const shipping = quotes.find((quote) => quote.service === row.shipping_service) ?? null;

  const goods = sum(chosen.map((line) => line.price * line.quantity));
  const tax = sum(chosen.map((line) => line.tax * line.quantity));
  const shippingCost = needsShipping ? (shipping?.cost ?? null) : 0;
  const grandTotal = sumKnown([goods, tax, shippingCost]) ?? goods + tax;
  const funding = fundingSourceOf(row.funding_code, now);
  return {
    row,
    merchant,
    lines,
    chosen,
    funding,
    needsShipping,
    quotes,
    shipping,
    goods,
    tax,
    shippingCost,
    grandTotal,
  };
}

export function cartWire(cart: PricedCart): object {
  return {
    id: cart.row.id,
    school_id: cart.row.school_id,
    merchant_id: cart.merchant.id,
    merchant: merchantWire(cart.merchant),
    selected: Number(cart.chosen.length > 0),
    funding_source: cart.funding,
    shipping: cart.shipping,
    shipping_list: cart.row.shipping_quoted ? cart.quotes : [],
    cart_items: cart.lines.map(({ id, product, quantity, price, tax, selected }) => ({
      id,
      product_id: product.id,
      product: productWire(product),
      quantity,
      price,
      total_price: price * quantity,
      tax_price: tax * quantity,
      selected: Number(selected),
    })),
    total_price: cart.goods,
    tax_price: cart.tax,
    shipping_cost: cart.shippingCost,
    grand_price: cart.grandTotal,
  };
}
