import type { Cart, CartItem } from '@/shared/api/shapes/cart';
import type { CompareGroup, CompareItem } from '@/shared/api/shapes/comparison';
import { quantityProblem } from '@/shared/domain/buying/checkout';
import { isSameGoods } from '@/shared/domain/buying/comparison';
import type { Rupiah } from '@/shared/domain/money';
import { chosenItems, limitsOf } from './cart-rules';

export function isOwnShop(group: CompareGroup, cart: Cart): boolean {
  return group.merchant?.id === cart.merchant.id;
}

/** The shop's product for a line of the cart. Where the backend does not link the two, the goods do. */
export function standInFor(line: CartItem, group: CompareGroup): CompareItem | undefined {
  return group.items.find(({ cartItemId, product }) =>
    cartItemId === null ? product && isSameGoods(product, line.product ?? line) : cartItemId === line.id,
  );
}

export function standInProblem(line: CartItem, group: CompareGroup): string | null {
  const standIn = standInFor(line, group);
  return standIn ? quantityProblem(line.quantity, limitsOf(standIn)) : 'Belum ada barangnya';
}

/** Goods, tax and shipping; null while the shop cannot supply every line. */
export function landedTotal(group: CompareGroup, cart: Cart): Rupiah | null {
  return chosenItems(cart).every((line) => standInProblem(line, group) === null) ? group.grandPrice : null;
}
