import { z } from 'zod';
import type { Cart, CartItem } from '@/shared/api/shapes/cart';
import {
  CHECKOUT_MESSAGES,
  mappingProblem,
  type CheckoutCart,
  type QuantityLimits,
} from '@/shared/domain/buying/checkout';
import { isOpen } from '@/shared/domain/buying/negotiation';
import { sumKnown, type Rupiah } from '@/shared/domain/money';
import { DEFAULT_TIME_LIMIT_DAYS, MAX_TIME_LIMIT_DAYS } from '@/shared/domain/orders/order-limits';

export const TERMS_DRAFT = 'cart-terms.v1';

/** What the school types for each cart. The backend takes it only at checkout, so until then it is a draft. */
export const termsByCart = z.record(z.string(), z.object({ note: z.string(), timeLimit: z.string() }));
export type TermsByCart = z.infer<typeof termsByCart>;
export type Terms = TermsByCart[string];

export function termsOf(cart: Cart, typed: TermsByCart): Terms {
  return (
    typed[cart.id] ?? { note: cart.note ?? '', timeLimit: String(cart.timeLimit ?? DEFAULT_TIME_LIMIT_DAYS) }
  );
}

export function timeLimitProblem({ timeLimit }: Terms): string | null {
  const days = Number(timeLimit);
  return days >= 1 && days <= MAX_TIME_LIMIT_DAYS ? null : `Batas waktu 1 sampai ${MAX_TIME_LIMIT_DAYS} hari`;
}

export function chosenItems(cart: Cart): CartItem[] {
  return cart.items.filter((item) => item.selected);
}

export function isChosen(cart: Cart): boolean {
  return chosenItems(cart).length > 0;
}

export function limitsOf({
  product,
  stock,
}: Pick<CartItem, 'product'> & { stock?: number | null }): QuantityLimits {
  return {
    minOrder: product?.minOrder ?? 1,
    stock: product?.stock ?? stock ?? null,
    status: product?.status,
  };
}

interface PricedLine {
  showPrice?: Rupiah | null;
  quantity: number | null;
  totalPrice: Rupiah | null;
  taxPrice: Rupiah | null;
}

/** It includes tax. */
export function lineTotal({ totalPrice, taxPrice }: PricedLine): Rupiah | null {
  return sumKnown([totalPrice, taxPrice]);
}

/** With tax. Tax is per unit, so the division is exact. */
export function unitPriceOf(line: PricedLine): Rupiah | null {
  const total = lineTotal(line);
  return total === null || !line.quantity ? (line.showPrice ?? null) : Math.round(total / line.quantity);
}

export function toCheckoutCart(cart: Cart): CheckoutCart {
  return {
    lines: chosenItems(cart).map((item) => ({
      ...limitsOf(item),
      name: item.name,
      quantity: item.quantity,
      mappedQuantity: item.quantityMap,
      negotiating: isOpen(item.negotiation?.state) || cart.openNegotiation !== null,
    })),
    needsShipping: cart.needsShipping,
    hasShipping: cart.shipping !== null,
    hasFunding: cart.fundingSource !== null,
    grandTotal: cart.grandPrice,
  };
}

export function cartMappingProblem(cart: Cart): string | null {
  return (
    mappingProblem(toCheckoutCart(cart)) ?? (cart.mappingIsStale ? CHECKOUT_MESSAGES.mappingDiffers : null)
  );
}
