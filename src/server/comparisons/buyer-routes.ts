import { z } from 'zod';
import { MAX_COMPARED_SHOPS } from '@/shared/domain/buying/comparison';
import { deleteRows, insertRow } from '@/sqlite/rows';
import { ownCart, priceCart, type PricedCart } from '../carts/priced-cart';
import { closedShop, productOf } from '../catalogue/products';
import type { Row } from '../db/tables';
import { done } from '../http/answers';
import { foundAmong, invalid } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { id, validate } from '../http/validation';
import { shopOf } from '../shops/shops';
import { unlessOnSite } from '../site/site-school';
import { checkOutGroup } from './checkout';
import { groupRowsOf, groupsOf, groupWire, priceGroup } from './groups';

const UPDATED = 'Perbandingan diperbarui';

const byCart = z.object({ cart_id: id });
const byGroup = byCart.extend({ group_id: id });
const byLine = byGroup.extend({ cart_item_id: id });

/** A group other than the cart's own, which changes only with the cart. */
async function rivalGroup(
  call: BuyerCall,
  { cart_id, group_id }: z.output<typeof byGroup>,
): Promise<{ cart: PricedCart; group: Row<'compare_groups'> }> {
  const cart = await priceCart(call, await ownCart(call, cart_id));
  const group = foundAmong(await groupRowsOf(call, cart_id), group_id, 'Toko pembanding');
  if (group.merchant_id === cart.merchant.id) {
    throw invalid('group_id', 'Toko asal selalu ikut dibandingkan. Ubah barangnya di keranjang.');
  }
  return { cart, group };
}

async function addGroup(call: BuyerCall): Promise<object> {
  const { cart_id, merchant_id } = validate(byCart.extend({ merchant_id: id }), call.input);
  const groups = await groupRowsOf(call, (await ownCart(call, cart_id)).id);
  const shop = await shopOf(call, merchant_id);
  if (!shop.enabled) throw invalid('merchant_id', closedShop(shop.name));
  if (groups.some((group) => group.merchant_id === merchant_id)) return done(UPDATED);
  if (groups.length >= MAX_COMPARED_SHOPS) {
    throw invalid('merchant_id', `Paling banyak ${MAX_COMPARED_SHOPS} toko dalam satu perbandingan.`);
  }
  await insertRow(call.db, 'compare_groups', { cart_id, merchant_id });
  return done(UPDATED);
}

/** Without a product, the line is left with no stand-in. */
async function pickStandIn(
  call: BuyerCall,
  form: z.output<typeof byLine>,
  productId: number | null,
): Promise<object> {
  const { cart, group } = await rivalGroup(call, form);
  const line = foundAmong(cart.chosen, form.cart_item_id, 'Barang di keranjang');
  if (productId !== null) {
    if ((await productOf(call, productId)).merchant_id !== group.merchant_id) {
      throw invalid('product_id', 'Produk ini tidak dijual oleh toko pembanding.');
    }
    const { lines } = await priceGroup(call, cart, group);
    if (lines.some((other) => other.id !== line.id && other.product.id === productId)) {
      throw invalid('product_id', 'Produk ini sudah dipakai sebagai pembanding barang lain.');
    }
  }
  // Replaces this line's earlier pick, and takes the product from a line that is no longer selected.
  await call.db
    .replaceInto('compare_picks')
    .values({ group_id: group.id, cart_item_id: line.id, product_id: productId })
    .execute();
  return done(UPDATED);
}

export const buyerComparisonRoutes: Route[] = [
  buyerRoute('GET /buyer/carts/compare', async (call) => {
    const { cart_id } = validate(byCart, call.input);
    const groups = await groupsOf(call, await priceCart(call, await ownCart(call, cart_id)));
    // A comparison goes by the id of the cart's own group, which is there for as long as it is.
    return {
      id: groups[0]?.id,
      cart_id,
      is_used: 0,
      compare_groups: groups.map((group) => groupWire(group, call.now)),
    };
  }),

  buyerRoute('POST /buyer/carts/compare/add-group', addGroup),
  buyerRoute('POST /buyer/carts/compare/drop-group', async (call) => {
    const { group } = await rivalGroup(call, validate(byGroup, call.input));
    await deleteRows(call.db, 'compare_groups', { id: group.id });
    return done(UPDATED);
  }),

  buyerRoute('POST /buyer/carts/compare/add-item', (call) => {
    const form = validate(byLine.extend({ product_id: id }), call.input);
    return pickStandIn(call, form, form.product_id);
  }),
  buyerRoute('POST /buyer/carts/compare/drop-item', (call) =>
    pickStandIn(call, validate(byLine, call.input), null),
  ),
  buyerRoute('POST /buyer/carts/compare/checkout', unlessOnSite('compared', checkOutGroup)),
];
