// What the three ways of ordering share: from the cart, to negotiate, and from a comparison.
import { z } from 'zod';
import { schoolDataProblems } from '@/shared/domain/account/school';
import {
  CHECKOUT_CAP,
  CHECKOUT_MESSAGES,
  checkoutProblem,
  isUnderLeast,
} from '@/shared/domain/buying/checkout';
import { isOpen } from '@/shared/domain/buying/negotiation';
import { formatRupiah, type Rupiah } from '@/shared/domain/money';
import {
  DEFAULT_TIME_LIMIT_DAYS,
  MAX_ORDER_NOTE,
  MAX_TIME_LIMIT_DAYS,
} from '@/shared/domain/orders/order-limits';
import { updateRows } from '@/sqlite/rows';
import { activitiesOf, overBudget } from '../budgets/activities';
import { plannedSpending } from '../budgets/mapping';
import { requireOnSale } from '../catalogue/products';
import type { Row } from '../db/tables';
import type { Courier, Destination, FundingSource } from '../db/values';
import { done } from '../http/answers';
import { invalid } from '../http/errors';
import type { BuyerCall } from '../http/route';
import { integer, optional, rupiah, text } from '../http/validation';
import { FIRST_STATUSES } from '../orders/moves';
import type { Order } from '../orders/order';
import { placeOrder } from '../orders/place-order';
import { orderWire } from '../orders/wire';
import { removeLines } from './lines';
import { billFor, needsShipping, type CartLine } from './priced-cart';

export const orderTerms = z.object({
  note: optional(text(MAX_ORDER_NOTE)),
  time_limit: optional(integer(1, MAX_TIME_LIMIT_DAYS)),
  /** The total that the user confirmed. */
  grand_price: optional(rupiah),
});

export interface Checkout {
  way: NonNullable<Parameters<typeof checkoutProblem>[1]>;
  merchant: Row<'merchants'>;
  /** The cart's selected lines, with this merchant's products and prices. */
  lines: readonly CartLine[];
  funding: FundingSource | null;
  destination: Destination | null;
  courier: Courier | null;
  shippingCost: Rupiah;
  terms: z.output<typeof orderTerms>;
  compareId?: number;
  singleSourceReason?: string | null;
}

const REASON_NEEDED = `Belanja ${formatRupiah(CHECKOUT_CAP)} atau lebih tanpa cukup pembanding wajib disertai alasan`;

function requireSound(checkout: Checkout, field: string): FundingSource {
  const { way, merchant, lines, funding, terms } = checkout;
  requireOnSale(lines, field);
  const { total } = billFor(lines, checkout.shippingCost);
  const problem = checkoutProblem(
    {
      lines: lines.map(({ product, quantity, mappedQuantity, negotiation }) => ({
        name: product.name,
        stock: product.stock,
        minOrder: product.min_order,
        quantity,
        mappedQuantity,
        negotiating: isOpen(negotiation?.state),
      })),
      needsShipping: needsShipping(lines),
      hasShipping: checkout.courier !== null,
      hasFunding: funding !== null,
      grandTotal: total,
    },
    way,
  );
  if (problem !== null || funding === null) throw invalid(field, problem ?? CHECKOUT_MESSAGES.notMapped);
  if (isUnderLeast(total)) throw invalid(field, CHECKOUT_MESSAGES.underLeast);
  if (way === 'negotiate' && total >= CHECKOUT_CAP && !checkout.singleSourceReason) {
    throw invalid(`${field}.reason`, REASON_NEEDED);
  }
  if (terms.grand_price !== null && terms.grand_price !== total) {
    throw invalid(
      `${field}.grand_price`,
      `Total belanja di ${merchant.name} berubah menjadi ${formatRupiah(total)}. Periksa keranjang, lalu pesan lagi.`,
    );
  }
  return funding;
}

/** A price negotiated with the cart's shop says nothing about another shop's product. */
async function takeNegotiationsAlong(
  { db }: BuyerCall,
  lines: readonly CartLine[],
  order: Order,
): Promise<void> {
  for (const [index, item] of order.lines.entries()) {
    const onLine = { cart_item_id: lines[index]?.id ?? null, merchant_id: order.merchant_id };
    await updateRows(db, 'negotiations', onLine, { cart_item_id: null, order_item_id: item.id });
  }
}

/** Makes the order and takes its lines out of the cart. Refusals are reported under `field`. */
export async function orderCart(call: BuyerCall, checkout: Checkout, field: string): Promise<Order> {
  const { school } = call;
  const { way, merchant, destination, courier, shippingCost, terms } = checkout;
  const [missing] = schoolDataProblems({ npwp: school.npwp, principalName: school.principal_name });
  if (missing) throw invalid('school', missing);
  const funding = requireSound(checkout, field);

  const lines = checkout.lines.flatMap((line) =>
    line.activity ? { ...line, activityId: line.activity.id } : [],
  );
  // The orders made earlier in this call already count against what remains.
  const problem = overBudget(plannedSpending(lines, shippingCost), await activitiesOf(call, school.id));
  if (problem) throw invalid(field, problem);

  const order = await placeOrder(call, {
    ...{ merchant, lines, funding, destination, courier, shippingCost },
    status: way === 'negotiate' ? FIRST_STATUSES.negotiation : FIRST_STATUSES.checkout,
    timeLimit: terms.time_limit ?? DEFAULT_TIME_LIMIT_DAYS,
    note: terms.note,
    compareId: checkout.compareId ?? null,
    singleSourceReason: checkout.singleSourceReason ?? null,
  });
  await takeNegotiationsAlong(call, lines, order);
  await removeLines(call, lines);
  return order;
}

export async function ordersMade(call: BuyerCall, orders: readonly Order[]): Promise<object> {
  return done('Pesanan berhasil dibuat', {
    orders: await Promise.all(orders.map((order) => orderWire(call, order))),
  });
}
