import { CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import { comparisonProblem } from '@/shared/domain/buying/comparison';
import { deleteRows, insertRow } from '@/sqlite/rows';
import { orderCart, ordersMade, orderTerms } from '../carts/order-cart';
import { ownCart, priceCart, type PricedCart } from '../carts/priced-cart';
import { closedShop } from '../catalogue/products';
import { toJson } from '../db/json';
import type { Work } from '../db/tables';
import type { ComparedOffer } from '../db/values';
import { foundAmong, invalid } from '../http/errors';
import type { BuyerCall } from '../http/route';
import { id, validate } from '../http/validation';
import { merchantParty } from '../orders/place-order';
import { groupsOf, type Group } from './groups';

function offerOf(cart: PricedCart, group: Group, chosen: boolean): ComparedOffer {
  const { confirmed, courier, shippingCost, timeLimit, total } = group;
  return {
    ...{ chosen, confirmed, courier, shippingCost, timeLimit, total },
    merchant: merchantParty(group.merchant),
    lines: group.lines.map(({ id: lineId, product: { name, unit }, quantity, price, tax }) => ({
      wanted: cart.chosen.find((line) => line.id === lineId)?.product.name ?? name,
      ...{ name, unit, quantity, price, tax },
    })),
  };
}

/** Lines that stay in the cart start a comparison of their own, under a new id. */
async function startAfresh({ db }: Work, cartId: number): Promise<void> {
  await deleteRows(db, 'compare_groups', { cart_id: cartId });
  await db
    .insertInto('compare_groups')
    .columns(['cart_id', 'merchant_id'])
    .expression(db.selectFrom('carts').select(['id', 'merchant_id']).where('id', '=', cartId))
    .execute();
}

export async function checkOutGroup(call: BuyerCall): Promise<object> {
  const form = validate(orderTerms.extend({ cart_id: id, group_id: id }), call.input);
  const cart = await priceCart(call, await ownCart(call, form.cart_id));
  const groups = await groupsOf(call, cart);
  const chosen = foundAmong(groups, form.group_id, 'Toko pembanding');
  if (!chosen.merchant.enabled) throw invalid('group_id', closedShop(chosen.merchant.name));
  const problem =
    cart.chosen.length === 0 ? CHECKOUT_MESSAGES.nothingSelected : comparisonProblem(chosen, groups);
  if (problem) throw invalid('group_id', problem);

  const { id: compareId } = groups[0] ?? chosen;
  const offers = toJson(groups.map((group) => offerOf(cart, group, group === chosen)));
  await insertRow(call.db, 'used_comparisons', { id: compareId, offers });
  const { merchant, lines, courier, shippingCost, timeLimit } = chosen;
  const terms = { ...form, time_limit: form.time_limit ?? timeLimit };
  const { funding, destination } = cart;
  const checkout = { merchant, lines, courier, shippingCost, terms, compareId, funding, destination };
  const order = await orderCart(call, { ...checkout, way: 'compared' }, 'cart');
  await startAfresh(call, cart.row.id);
  return ordersMade(call, [order]);
}
