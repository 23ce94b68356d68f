// What the three ways of ordering share: from the carts, to negotiate, and from a comparison.
import { z } from 'zod';
import { formatRupiah, sum } from '../domain/money';
import { billOf } from '../domain/orders/bill';
import { MAX_ORDER_NOTE, MAX_TIME_LIMIT_DAYS } from '../domain/orders/order-limits';
import { isRecord, key, pageOf, rows, text } from './answers';
import { id, optionalText, rupiah, wireId } from './inputs';
import { read, type Payload, type Reader } from './operation';
import { orders } from './orders';
import { rowsAfter } from './read-backs';
import { cart } from './shapes/cart';

export const listCarts = read({
  access: 'buyer',
  routes: [{ call: 'GET /buyer/carts', source: 'spec' }],
  output: pageOf(cart),
});

export const orderTerms = z.object({
  /** The cart's. */
  id,
  /** The shop that gets the order. */
  merchantId: id.nullable(),
  note: optionalText(MAX_ORDER_NOTE),
  timeLimit: z.int().min(1).max(MAX_TIME_LIMIT_DAYS),
  /** The total the user confirmed. The practice server refuses the order if it has changed since. */
  grandPrice: rupiah,
  /** The school's newest order beforehand, so that a read-back looks only at later ones. It is not sent. */
  after: id.nullish(),
});
export type OrderTerms = z.output<typeof orderTerms>;

export function sendCarts({ carts }: { carts: OrderTerms[] }): Payload {
  return {
    json: { carts: carts.map(({ merchantId, after, ...terms }) => ({ ...terms, id: wireId(terms.id) })) },
  };
}

/**
 * Each cart has a new order of its shop and total. Where it is not known which orders are new, the goods must also
 * have left the cart.
 */
export async function wereOrdered(sent: readonly OrderTerms[], readNow: Reader): Promise<boolean> {
  const [left, placed] = await Promise.all([readNow(listCarts, {}), readNow(orders.list, {})]);
  return sent.every(
    (terms) =>
      (terms.after !== undefined ||
        !left.rows.some((kept) => kept.id === terms.id && kept.items.some((item) => item.selected))) &&
      rowsAfter(placed.rows, terms.after).some(
        (made) => made.merchant.id === terms.merchantId && billOf(made).total === terms.grandPrice,
      ),
  );
}

export const describeOrders = (sent: readonly OrderTerms[]): string =>
  `pesanan senilai ${formatRupiah(sum(sent.map(({ grandPrice }) => grandPrice)))}`;

/** No source names the field that holds the address, so any that is named like one will do. */
function addressIn(answer: unknown): string | null {
  const candidates = isRecord(answer)
    ? Object.entries(answer).flatMap(([name, value]) => (/url|link|redirect|^data$/i.test(name) ? value : []))
    : [answer];
  return (
    candidates.find((each): each is string => typeof each === 'string' && /^https?:/i.test(each)) ?? null
  );
}

const madeOrders = rows(z.object({ id: key, orderNo: text }));

/** Success need not mean an order: an operator's mapping page may be what makes it. */
const checkoutAnswer = z.unknown().transform((answer) => ({
  orders: madeOrders.parse(isRecord(answer) ? answer.orders : null),
  address: addressIn(answer),
}));

export const ordering = {
  access: 'buyer',
  output: checkoutAnswer,
  continuesAt: ({ address }: z.output<typeof checkoutAnswer>) => address,
  stale: ['carts', 'orders', 'catalogue', 'negotiations', 'budgets'],
  action: 'checkout',
  subject: () => 'school',
} as const;
