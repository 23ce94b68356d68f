import { z } from 'zod';
import { CHECKOUT_MESSAGES, checkoutProblem } from '@/shared/domain/checkout';
import { formatRupiah } from '@/shared/domain/money';
import { DEFAULT_TIME_LIMIT_DAYS, MAX_ORDER_NOTE, MAX_TIME_LIMIT_DAYS } from '@/shared/domain/order-limits';
import { schoolDataProblems } from '@/shared/domain/school';
import { done } from '../http/answers';
import { invalid } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { id, integer, optional, rupiah, text, validate } from '../http/validation';
import { placeOrder } from '../orders/place-order';
import { orderWire } from '../orders/wire';
import { ownCart, priceCart } from './priced-cart';

const cartTerms = z.object({
  id,
  note: optional(text(MAX_ORDER_NOTE)),
  time_limit: optional(integer(1, MAX_TIME_LIMIT_DAYS)),
  /** The total that the user confirmed. */
  grand_price: optional(rupiah),
});
const checkoutForm = z.object({
  carts: z
    .array(z.preprocess((cart) => (typeof cart === 'object' ? cart : { id: cart }), cartTerms))
    .min(1, CHECKOUT_MESSAGES.nothingSelected)
    .max(100),
});

async function orderCart(call: BuyerCall, terms: z.output<typeof cartTerms>, field: string): Promise<object> {
  const cart = await priceCart(call, await ownCart(call, terms.id));
  const { merchant, chosen, funding, shipping, grandTotal } = cart;
  const problem = checkoutProblem({
    lines: chosen.map(({ product: { name, stock, min_order }, quantity }) => ({
      name,
      quantity,
      stock,
      minOrder: min_order,
    })),
    needsShipping: cart.needsShipping,
    hasShipping: shipping !== null,
    hasFunding: funding !== null,
    grandTotal,
  });
  if (problem !== null || funding === null) throw invalid(field, problem ?? CHECKOUT_MESSAGES.notMapped);
  if (terms.grand_price !== null && terms.grand_price !== grandTotal) {
    throw invalid(
      `${field}.grand_price`,
      `Total belanja di ${merchant.name} berubah menjadi ${formatRupiah(grandTotal)}. Periksa keranjang, lalu pesan lagi.`,
    );
  }

  const timeLimit = terms.time_limit ?? DEFAULT_TIME_LIMIT_DAYS;
  const order = await placeOrder(call, {
    merchant,
    lines: chosen,
    funding,
    shipping,
    timeLimit,
    note: terms.note,
  });
  await call.db.deleteFrom('cart_items').where('cart_id', '=', terms.id).where('selected', '=', 1).execute();
  return orderWire(call, order);
}

export const checkoutRoutes: Route[] = [
  // All the carts become orders or none does. A second checkout waits its turn and finds the lines gone.
  buyerRoute('POST /buyer/carts/checkout', async (call) => {
    const { carts } = validate(checkoutForm, call.input);
    const [problem] = schoolDataProblems({
      npwp: call.school.npwp,
      principalName: call.school.principal_name,
    });
    if (problem) throw invalid('school', problem);

    const orders: object[] = [];
    for (const [index, terms] of carts.entries()) orders.push(await orderCart(call, terms, `carts.${index}`));
    return done('Pesanan berhasil dibuat', { orders });
  }),
];
