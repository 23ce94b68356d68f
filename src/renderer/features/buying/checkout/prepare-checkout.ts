// The checks between a click on "order" and its confirmation. All of them use the backend's latest figures.
import { writesSettled } from '@/renderer/lib/query-client';
import { serverNow } from '@/renderer/lib/session';
import { readNow } from '@/renderer/lib/use-read';
import type { Page } from '@/shared/api/answers';
import { readPages } from '@/shared/api/pages';
import type { Cart } from '@/shared/api/shapes/cart';
import type { CompareGroup } from '@/shared/api/shapes/comparison';
import type { Order } from '@/shared/api/shapes/order';
import { schoolDataProblems } from '@/shared/domain/account/school';
import {
  CHECKOUT_CAP,
  CHECKOUT_MESSAGES,
  checkoutProblem,
  isUnderLeast,
  type CheckoutCart,
} from '@/shared/domain/buying/checkout';
import { comparisonProblem } from '@/shared/domain/buying/comparison';
import { remindersFor } from '@/shared/domain/orders/checkout-reminders';
import { findDoubles, isRecent } from '@/shared/domain/orders/double-orders';
import { orElse } from '@/shared/results';
import {
  cartMappingProblem,
  isChosen,
  termsOf,
  timeLimitProblem,
  toCheckoutCart,
  type TermsByCart,
} from '../cart-rules';
import { landedTotal } from '../group-rules';
import { mapsInApp } from '../mapping/in-app-mapping';
import { plannedCodes, type CodesByProduct } from '../planned-codes';
import { purchaseFromCart, purchaseFromGroup, type Purchase } from './purchase';

const MAX_ORDER_PAGES = 10;

export type CheckoutRequest =
  | { way: 'plain' }
  /** With `cartId`, that one cart goes without a comparison, whatever its size. */
  | { way: 'negotiate'; cartId?: string }
  /** `reason` says why a shop that is not the cheapest was chosen. */
  | { way: 'compared'; cartId: string; groupId: string; reason?: string };

export interface Obstacle {
  message: string;
  cart?: Cart;
  group?: CompareGroup;
  /** The other carts that can be mapped along with it, since they have no other funding. */
  unmapped?: Cart[];
}

export interface Confirmation {
  request: CheckoutRequest;
  purchases: Purchase[];
  /** The operator's mapping page makes the order, and takes the funding source. */
  endsOnSite: boolean;
  /** Null when the earlier orders could not be read. */
  doubles: { order: Order; names: string[] }[] | null;
  /** They block nothing. */
  reminders: string[];
  planned: CodesByProduct;
}

/** Whether a backend's objection is one that its mapping page is there to meet. */
export const isAboutMapping = (message: string): boolean =>
  /mapping|petak|pemetaan|rkas|sumber dana|funding/i.test(message);

/** For checks that only add safety: the backend has the last word at checkout anyway. */
const orNull = orElse(null);

async function recentOrders(accountId: string, now: Date): Promise<Order[]> {
  const reachesOld = ({ rows }: { rows: Order[] }): boolean => !rows.every((order) => isRecent(order, now));
  const read = (page: number): Promise<Page<Order>> => readNow(accountId, 'orders.list', { page });
  return (await readPages(read, MAX_ORDER_PAGES, reachesOld)).rows;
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

interface Attempt extends Pick<Confirmation, 'request' | 'endsOnSite'> {
  terms: TermsByCart;
}

/** What the operator's page asks for itself must not hold a school back in the app. */
function leftToSite(checked: CheckoutCart, cart: Cart): CheckoutCart {
  return {
    ...checked,
    lines: checked.lines.map((line) => ({ ...line, mappedQuantity: null })),
    hasFunding: true,
    hasShipping: checked.hasShipping || cart.shippingList.length === 0,
  };
}

function cartProblem(cart: Cart, { request, terms, endsOnSite }: Attempt): string | null {
  const own = endsOnSite ? leftToSite(toCheckoutCart(cart), cart) : toCheckoutCart(cart);
  // Going without a comparison is a choice made on the comparison's page.
  if (!('cartId' in request) && (cart.grandPrice ?? 0) >= CHECKOUT_CAP) return CHECKOUT_MESSAGES.overCap;
  // A compared shop has its own stock and courier.
  const checked =
    request.way === 'compared'
      ? { ...own, hasShipping: true, lines: own.lines.map((line) => ({ ...line, stock: null })) }
      : own;
  const problems = [
    checkoutProblem(checked, request.way),
    endsOnSite ? null : cartMappingProblem(cart),
    request.way === 'compared' ? null : cart.error,
    timeLimitProblem(termsOf(cart, terms)),
  ];
  const isForSite = (problem: string): boolean =>
    endsOnSite && (isAboutMapping(problem) || problem === CHECKOUT_MESSAGES.unknownTotal);
  return problems.find((problem) => problem !== null && !isForSite(problem)) ?? null;
}

async function purchasesFor(
  accountId: string,
  carts: Cart[],
  attempt: Attempt,
): Promise<Purchase[] | Obstacle> {
  const { request, terms } = attempt;
  const [cart] = carts;
  if (!cart) return { message: CHECKOUT_MESSAGES.nothingSelected };
  if (request.way !== 'compared') {
    for (const each of carts) {
      const message = cartProblem(each, attempt);
      const mayJoin = (other: Cart): boolean =>
        other !== each &&
        cartMappingProblem(other) !== null &&
        [undefined, each.fundingSource?.code].includes(other.fundingSource?.code);
      if (message !== null) return { message, cart: each, unmapped: carts.filter(mayJoin) };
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
  const message = isUnderLeast(chosen.grandPrice) ? CHECKOUT_MESSAGES.underLeast : cartProblem(cart, attempt);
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
  const [buyer, { rows }] = await Promise.all([
    readNow(accountId, 'profile.buyer', {}),
    readNow(accountId, 'carts.list', {}),
  ]);
  const [schoolProblem] = buyer.school ? schoolDataProblems(buyer.school) : [];
  if (schoolProblem) return { message: schoolProblem };

  const carts = rows.filter(
    (cart) => isChosen(cart) && (!('cartId' in request) || cart.id === request.cartId),
  );
  const endsOnSite = !(await mapsInApp(accountId, buyer));
  const purchases = await purchasesFor(accountId, carts, { request, terms, endsOnSite });
  if (!Array.isArray(purchases)) return purchases;

  const now = serverNow();
  const [missing, earlier, planned] = await Promise.all([
    unavailable(accountId, purchases),
    recentOrders(accountId, now).catch(orNull),
    plannedCodes(accountId),
  ]);
  if (missing !== null) return { message: missing };
  return {
    request,
    purchases,
    endsOnSite,
    planned,
    reminders: remindersFor(
      purchases.map(({ terms: sent, shopName, fundingYear }) => ({
        ...sent,
        shopName,
        fundingYear,
        isCompared: request.way === 'compared',
      })),
      earlier ?? [],
      now,
    ),
    doubles:
      earlier &&
      findDoubles(
        purchases.flatMap(({ lines }) => lines),
        earlier,
        now,
      ),
  };
}
