// A comparison stores only choices. Like a cart, it is priced on every read.
import { quantityProblem } from '@/shared/domain/buying/checkout';
import { isSameGoods } from '@/shared/domain/buying/comparison';
import type { Rupiah } from '@/shared/domain/money';
import { DEFAULT_TIME_LIMIT_DAYS } from '@/shared/domain/orders/order-limits';
import { selectRows } from '@/sqlite/rows';
import { destinationWire } from '../addresses/destination';
import { merchantWire } from '../auth/wire';
import { billFor, quotesFor, type CartLine, type PricedCart, type SchoolWork } from '../carts/priced-cart';
import { pricedLineWire } from '../carts/wire';
import { saleProblem, selectProducts, unitPriceFor } from '../catalogue/products';
import { fromJson } from '../db/json';
import type { Row, Work } from '../db/tables';
import type { Courier, Destination, Terms } from '../db/values';
import { merchantOf } from '../http/route';

/** What one shop would ask for a cart's selected lines. */
export interface Group extends Terms {
  id: number;
  merchant: Row<'merchants'>;
  /** The cart's lines that the shop has something for, with its products and prices. */
  lines: CartLine[];
  destination: Destination | null;
  courier: Courier | null;
  /** What a confirmation would be given for. */
  basis: string;
  confirmed: boolean;
  /** Null unless the shop can supply every line. */
  total: Rupiah | null;
}

/** The cart's own shop comes first. */
export function groupRowsOf({ db }: Work, cartId: number): Promise<Row<'compare_groups'>[]> {
  return selectRows(db, 'compare_groups', { cart_id: cartId });
}

async function standIns(
  work: SchoolWork,
  cart: PricedCart,
  group: Row<'compare_groups'>,
): Promise<CartLine[]> {
  const { db } = work;
  const onSale = await selectProducts(db)
    .where('merchant_id', '=', group.merchant_id)
    .orderBy('products.id')
    .execute();
  const picks = await db.selectFrom('compare_picks').selectAll().where('group_id', '=', group.id).execute();
  const pickFor = (line: CartLine): Row<'compare_picks'> | undefined =>
    picks.find((pick) => pick.cart_item_id === line.id);
  // One product for two lines would count its stock twice.
  const taken = new Set(cart.chosen.map((line) => pickFor(line)?.product_id));

  return cart.chosen.flatMap((line) => {
    const pick = pickFor(line);
    const product = onSale.find((each) =>
      pick ? each.id === pick.product_id : !taken.has(each.id) && isSameGoods(each, line.product),
    );
    if (!product) return [];
    taken.add(product.id);
    return { ...line, product, ...unitPriceFor(work, product, line.quantity) };
  });
}

function canSupply({ product, quantity }: CartLine): boolean {
  const limits = { minOrder: product.min_order, stock: product.stock };
  return (saleProblem(product) ?? quantityProblem(quantity, limits)) === null;
}

export async function priceGroup(
  work: SchoolWork,
  cart: PricedCart,
  row: Row<'compare_groups'>,
): Promise<Group> {
  const isOwn = row.merchant_id === cart.merchant.id;
  const merchant = await merchantOf(work, row.merchant_id);
  const lines = isOwn ? cart.chosen : await standIns(work, cart, row);
  const [cheapest] = quotesFor(merchant, cart.shipTo, lines).sort((a, b) => a.cost - b.cost);
  const quote = (isOwn ? cart.shipping : null) ?? cheapest;

  const basis = JSON.stringify([
    cart.chosen.map((line) => line.id),
    lines.map(({ product, quantity }) => [product.id, quantity]),
    quote?.service,
    cart.shipTo,
  ]);
  const given = fromJson(row.confirmation);
  const confirmation = given?.basis === basis ? given : null;
  const shippingCost = confirmation?.shippingCost ?? quote?.cost ?? 0;
  const isComplete = lines.length > 0 && lines.length === cart.chosen.length && lines.every(canSupply);
  return {
    ...{ id: row.id, merchant, lines, basis, shippingCost },
    destination: cart.destination,
    courier: quote
      ? { code: quote.code, service: quote.service, name: quote.name, etd: confirmation?.etd ?? quote.etd }
      : null,
    timeLimit: confirmation?.timeLimit ?? DEFAULT_TIME_LIMIT_DAYS,
    confirmed: confirmation !== null,
    total: isComplete ? billFor(lines, shippingCost).total : null,
  };
}

export async function groupsOf(work: SchoolWork, cart: PricedCart): Promise<Group[]> {
  return Promise.all((await groupRowsOf(work, cart.row.id)).map((row) => priceGroup(work, cart, row)));
}

export function groupWire(group: Group, now: Date): object {
  const { goods, tax } = billFor(group.lines, group.shippingCost);
  return {
    id: group.id,
    merchant: merchantWire(group.merchant),
    // 1 marks the group that was ordered from, and by then the comparison has left the cart.
    status: 0,
    confirmed: Number(group.confirmed),
    customer_address: destinationWire(group.destination),
    courier: group.courier,
    shipping_cost: group.shippingCost,
    time_limit: group.timeLimit,
    total_price: goods,
    tax_price: tax,
    compare_items: group.lines.map((line) => ({
      id: `${group.id}-${line.id}`,
      cart_item_id: line.id,
      ...pricedLineWire(line, now),
    })),
  };
}
