// The checks between a click on "order" and its confirmation. All of them use the backend's latest figures.
import type { Cart } from '@/shared/api/shapes/cart';
import type { CompareGroup } from '@/shared/api/shapes/comparison';
import type { Order } from '@/shared/api/shapes/order';
import { FailureError } from '@/shared/bridge/results';
import { CHECKOUT_CAP, CHECKOUT_MESSAGES, checkoutProblem } from '@/shared/domain/checkout';
import { comparisonProblem } from '@/shared/domain/comparison';
import { findDoubles, isRecent } from '@/shared/domain/double-orders';
import { schoolDataProblems } from '@/shared/domain/school';
import { writesSettled } from '../../lib/query-client';
import { serverNow } from '../../lib/session';
import { readNow } from '../../lib/use-read';
import {
  cartMappingProblem,
  isChosen,
  termsOf,
  timeLimitProblem,
  toCheckoutCart,
  type TermsByCart,
} from '../cart/cart-rules';
import { landedTotal } from '../comparison/group-rules';
import { purchaseFromCart, purchaseFromGroup, type Purchase } from './purchase';

const MAX_ORDER_PAGES = 10;

export type CheckoutRequest =
  | { way: 'plain' }
  /** With `cartId`, that one cart goes without a comparison, whatever its size. */
  | { way: 'negotiate'; cartId?: string }
  | { way: 'compared'; cartId: string; groupId: string };

export interface Obstacle {
  message: string;
  cart?: Cart;
  group?: CompareGroup;
}

export interface Confirmation {
  request: CheckoutRequest;
  purchases: Purchase[];
  /** Null when the earlier orders could not be read. */
  doubles: { order: Order; names: string[] }[] | null;
}

/** For checks that only add safety: the backend has the last word at checkout anyway. */
function orNull(error: unknown): null {
  if (error instanceof FailureError) return null;
  throw error;
}

async function recentOrders(accountId: string, now: Date): Promise<Order[]> {
  const orders: Order[] = [];
  for (let page = 1; page <= MAX_ORDER_PAGES; page++) {
    const { rows, hasMore } = await readNow(accountId, 'orders.list', { page });
    orders.push(...rows);
    if (!hasMore || !rows.every((order) => isRecent(order, now))) break;
  }
  return orders;
}

async function unavailable(accountId: string, purchases: Purchase[]): Promise<string | null> {
  const lines = purchases.flatMap((purchase) => purchase.lines);
  const ids = lines.flatMap(({ productId }) => productId ?? []);
  const answers = await readNow(accountId, 'catalogue.availability', { ids }).catch(orNull);
  const gone = lines.find(({ productId, quantity }) =>
    answers?.some(
      ({ id, available, qtyAvailable }) =>
        id === productId && (available === false || (qtyAvailable ?? quantity) < quantity),
    ),
  );
  return gone ? `${gone.name} sudah tidak tersedia sebanyak yang dipesan` : null;
}

function cartProblem(cart: Cart, request: CheckoutRequest, terms: TermsByCart): string | null {
  const own = toCheckoutCart(cart);
  // Going without a comparison is a choice made on the comparison's page.
  if (!('cartId' in request) && (cart.grandPrice ?? 0) >= CHECKOUT_CAP) return CHECKOUT_MESSAGES.overCap;
  // A compared shop has its own stock and courier.
  const checked =
    request.way === 'compared'
      ? { ...own, hasShipping: true, lines: own.lines.map((line) => ({ ...line, stock: null })) }
      : own;
  return (
    checkoutProblem(checked, request.way) ??
    cartMappingProblem(cart) ??
    (request.way === 'compared' ? null : cart.error) ??
    timeLimitProblem(termsOf(cart, terms))
  );
}

async function purchasesFor(
  accountId: string,
  carts: Cart[],
  request: CheckoutRequest,
  terms: TermsByCart,
): Promise<Purchase[] | Obstacle> {
  const [cart] = carts;
  if (!cart) return { message: CHECKOUT_MESSAGES.nothingSelected };
  if (request.way !== 'compared') {
    for (const each of carts) {
      const message = cartProblem(each, request, terms);
      if (message !== null) return { message, cart: each };
    }
    return carts.map((each) => purchaseFromCart(each, termsOf(each, terms)));
  }

  const groups = await readNow(accountId, 'comparisons.groups', { cartId: cart.id });
  const chosen = groups.find(({ id }) => id === request.groupId);
  if (!chosen) return { message: 'Toko Pembanding tidak ditemukan!' };
  const totals = groups.map((group) => ({ total: landedTotal(group, cart) }));
  // Too few sellers comes first, so that nobody maps a purchase that cannot go ahead.
  const tooFew = comparisonProblem({ total: landedTotal(chosen, cart) }, totals);
  if (tooFew !== null) return { message: tooFew };
  const message = cartProblem(cart, request, terms);
  return message === null
    ? [purchaseFromGroup(cart, chosen, termsOf(cart, terms))]
    : { message, cart, group: chosen };
}

export async function prepareCheckout(
  accountId: string,
  request: CheckoutRequest,
  terms: TermsByCart,
): Promise<Confirmation | Obstacle> {
  await writesSettled();
  const [{ school }, { rows }] = await Promise.all([
    readNow(accountId, 'profile.buyer', {}),
    readNow(accountId, 'carts.list', {}),
  ]);
  const [schoolProblem] = school ? schoolDataProblems(school) : [];
  if (schoolProblem) return { message: schoolProblem };

  const carts = rows.filter(
    (cart) => isChosen(cart) && (!('cartId' in request) || cart.id === request.cartId),
  );
  const purchases = await purchasesFor(accountId, carts, request, terms);
  if (!Array.isArray(purchases)) return purchases;

  const now = serverNow();
  const [missing, earlier] = await Promise.all([
    unavailable(accountId, purchases),
    recentOrders(accountId, now).catch(orNull),
  ]);
  if (missing !== null) return { message: missing };
  return {
    request,
    purchases,
    doubles:
      earlier &&
      findDoubles(
        purchases.flatMap(({ lines }) => lines),
        earlier,
        now,
      ),
  };
}
