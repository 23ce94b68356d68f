import { z } from 'zod';
import { CHECKOUT_MESSAGES } from '@/shared/domain/buying/checkout';
import { MAX_SINGLE_SOURCE_REASON } from '@/shared/domain/buying/comparison';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { id, optional, text, validate } from '../http/validation';
import type { Order } from '../orders/order';
import { unlessOnSite } from '../site/site-school';
import { orderCart, ordersMade, orderTerms } from './order-cart';
import { ownCart, priceCart } from './priced-cart';

const cartTerms = orderTerms.extend({ id, reason: optional(text(MAX_SINGLE_SOURCE_REASON)) });
export const checkoutForm = z.object({
  carts: z
    .array(z.preprocess((cart) => (typeof cart === 'object' ? cart : { id: cart }), cartTerms))
    .min(1, CHECKOUT_MESSAGES.nothingSelected)
    .max(100),
});

/** All the carts become orders or none does. A second checkout waits its turn and finds the lines gone. */
export async function checkOut(call: BuyerCall, way: 'plain' | 'negotiate'): Promise<object> {
  const orders: Order[] = [];
  for (const [index, terms] of validate(checkoutForm, call.input).carts.entries()) {
    const { merchant, chosen, funding, destination, shipping } = await priceCart(
      call,
      await ownCart(call, terms.id),
    );
    const checkout = {
      ...{ way, merchant, funding, destination, terms },
      lines: chosen,
      courier: shipping,
      shippingCost: shipping?.cost ?? 0,
      singleSourceReason: way === 'negotiate' ? terms.reason : null,
    };
    orders.push(await orderCart(call, checkout, `carts.${index}`));
  }
  return ordersMade(call, orders);
}

export const checkoutRoutes: Route[] = [
  buyerRoute(
    'POST /buyer/carts/checkout',
    unlessOnSite('plain', (call) => checkOut(call, 'plain')),
  ),
  buyerRoute(
    'POST /buyer/negotiations/checkout',
    unlessOnSite('negotiate', (call) => checkOut(call, 'negotiate')),
  ),
];
