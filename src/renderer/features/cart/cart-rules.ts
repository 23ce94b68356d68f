import { z } from 'zod';
import type { Cart, CartItem } from '@/shared/api/shapes/cart';
import { checkoutProblem, type QuantityLimits } from '@/shared/domain/checkout';
import { DEFAULT_TIME_LIMIT_DAYS, MAX_TIME_LIMIT_DAYS } from '@/shared/domain/order-limits';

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

export function limitsOf({ product }: CartItem): QuantityLimits {
  return { minOrder: product?.minOrder ?? 1, stock: product?.stock ?? null };
}

export function cartProblem(cart: Cart, terms: Terms): string | null {
  return (
    checkoutProblem({
      lines: chosenItems(cart).map((item) => ({
        name: item.name,
        quantity: item.quantity,
        ...limitsOf(item),
      })),
      needsShipping: cart.needsShipping,
      hasShipping: cart.shipping !== null,
      hasFunding: cart.fundingSource !== null,
      grandTotal: cart.grandPrice,
    }) ?? timeLimitProblem(terms)
  );
}
