// Every price here is per unit and includes tax.
import { z } from 'zod';
import { CHECKOUT_CAP } from '../domain/buying/checkout';
import { MAX_SINGLE_SOURCE_REASON } from '../domain/buying/comparison';
import { isOpen, MAX_NEGOTIATION_MESSAGE, REJECTING_PRICE } from '../domain/buying/negotiation';
import { withAgreement } from './agreed-carts';
import { listOf, pageOf } from './answers';
import { describeOrders, listCarts, ordering, orderTerms, sendCarts, wereOrdered } from './checkout';
import { id, optionalText, page, requiredText, rupiah, sentId } from './inputs';
import { ifReference, read, sendOnly, write, type Reader } from './operation';
import { byOrder, orderMove, orderReached, orders } from './orders';
import { findRow } from './read-backs';
import { listedNegotiation, negotiationRound, type Negotiation } from './shapes/negotiation';

const byNegotiation = z.object({ negotiationId: sentId });
const price = rupiah.min(1, 'Harga nego harus lebih dari Rp0');
const singleOffer = { negoPrice: price, message: requiredText(MAX_NEGOTIATION_MESSAGE) };
const lines = z
  .array(z.object({ id: sentId, negoPrice: rupiah, note: optionalText(MAX_NEGOTIATION_MESSAGE) }))
  .min(1);

const move = {
  access: 'buyer',
  stale: ['negotiations', 'carts', 'orders', 'comparisons', 'budgets'],
} as const;
const overCart = {
  action: 'negotiate cart',
  subject: ({ cartId }: { cartId: string | number }) => String(cartId),
};
/** A counter-offer and an acceptance are two ways of taking the same turn. */
const inTurn = { action: 'answer negotiation', subject: ({ negotiationId }: Named) => String(negotiationId) };
const sellerMove = {
  ...inTurn,
  access: 'seller',
  stale: ['negotiations', 'sellerOrders'],
} as const;

const list = read({
  access: 'buyer',
  routes: [{ call: 'GET /apiv1/negotiation/customer', source: 'spec' }],
  input: z.object({ page }),
  output: pageOf(listedNegotiation),
});
const inbox = read({
  access: 'seller',
  routes: [
    { call: 'GET /seller/negotiations', ...ifReference },
    { call: 'GET /apiv1/negotiation/merchant', source: 'spec' },
  ],
  input: z.object({ page }),
  output: pageOf(listedNegotiation),
});

type Named = z.output<typeof byNegotiation>;

function findIn(source: typeof list, { negotiationId }: Named, readNow: Reader): Promise<Negotiation | null> {
  return findRow(negotiationId, (at) => readNow(source, { page: at }));
}

/** Makes a read-back from a test of the negotiation as it now stands. */
function standsIn<Input extends Named>(
  source: typeof list,
  test: (found: Negotiation, input: Input) => boolean,
): (input: Input, readNow: Reader) => Promise<boolean> {
  return async (input, readNow) => {
    const found = await findIn(source, input, readNow);
    return found !== null && test(found, input);
  };
}

/**
 * A school may name the same price twice, so once the seller has answered again, only a round that was not there
 * `before` proves the reply.
 */
function showsReply(now: Negotiation | null | undefined, sent: number, before?: Negotiation | null): boolean {
  if (!now) return false;
  if (sent === REJECTING_PRICE) return now.state === 'rejected';
  if (now.agreedPrice === sent || (now.state === 'waiting_seller' && now.schoolPrice === sent)) return true;
  const known = before?.rounds.length ?? 0;
  return known > 0 && now.rounds.slice(known).some((round) => round.customerPrice === sent);
}

/** By the negotiation's id. */
async function inCarts(readNow: Reader): Promise<Map<string | undefined, Negotiation | null>> {
  const items = (await readNow(listCarts, {})).rows.flatMap((cart) => cart.items);
  return new Map(items.map(({ negotiation }) => [negotiation?.id, negotiation]));
}

async function cartShowsReplies(
  sent: z.output<typeof lines>,
  readNow: Reader,
  before?: Awaited<ReturnType<typeof inCarts>>,
): Promise<boolean> {
  const now = await inCarts(readNow);
  return sent.every((line) =>
    showsReply(now.get(String(line.id)), line.negoPrice, before?.get(String(line.id))),
  );
}

export const negotiations = {
  list,
  history: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/negotiations/{negotiationId}/histories', source: 'spec' }],
    input: z.object({ negotiationId: id }),
    output: listOf(negotiationRound),
  }),
  proposeForCart: write({
    ...move,
    routes: [{ call: 'POST /buyer/negotiations/bulk-create', source: 'spec' }],
    input: z.object({ cartId: sentId, cartItems: lines }),
    ...overCart,
    async readBack({ cartItems }, readNow) {
      const items = (await readNow(listCarts, {})).rows.flatMap((cart) => cart.items);
      return cartItems.every((sent) =>
        items.some(
          ({ id: itemId, negotiation }) =>
            itemId === String(sent.id) &&
            isOpen(negotiation?.state) &&
            negotiation?.schoolPrice === sent.negoPrice,
        ),
      );
    },
  }),
  /** A line's price says what is meant: the seller's own agrees, 0 refuses, and any other counters. */
  replyForCart: write({
    ...move,
    routes: [{ call: 'POST /buyer/negotiations/bulk-reply', source: 'spec' }],
    input: z.object({ cartId: sentId, negotiations: lines }),
    ...overCart,
    readBack: (input, readNow) => cartShowsReplies(input.negotiations, readNow),
    async snapshotBefore(input, readFirst) {
      const before = await inCarts(readFirst);
      return (readNow) => cartShowsReplies(input.negotiations, readNow, before);
    },
  }),
  /** Makes orders in `nego`, which the school sends on once their prices are settled. */
  checkout: write({
    ...ordering,
    routes: [
      {
        // The reference orders to negotiate by a flag on the plain checkout, which the cap binds.
        call: 'POST /buyer/carts/checkout',
        source: 'reference',
        when: ({ carts, agreed }) =>
          agreed === false && carts.every(({ grandPrice }) => grandPrice < CHECKOUT_CAP),
        send: (input) => ({ json: { ...(sendCarts(input).json as object), nego: true } }),
      },
      { call: 'POST /buyer/negotiations/checkout', source: 'spec', send: sendCarts },
    ],
    complete: withAgreement,
    input: z.object({
      /** `reason` says why a large purchase has too few sellers to compare. */
      carts: z.array(orderTerms.extend({ reason: optionalText(MAX_SINGLE_SOURCE_REASON) })).min(1),
      agreed: z.boolean().optional(),
    }),
    describe: ({ carts }) => describeOrders(carts),
    readBack: ({ carts }, readNow) => wereOrdered(carts, readNow),
  }),
  propose: write({
    ...move,
    routes: [
      { call: 'POST /buyer/negotiations', source: 'spec', send: ({ orderId, ...json }) => ({ json }) },
    ],
    input: byOrder.extend({ customerOrderItemId: sentId, ...singleOffer }),
    subject: ({ customerOrderItemId }) => String(customerOrderItemId),
    async readBack({ orderId, customerOrderItemId, negoPrice }, readNow) {
      const { items } = await readNow(orders.details, { orderId });
      const found = items.find((item) => item.id === String(customerOrderItemId))?.negotiation;
      return found?.agreedPrice === negoPrice || (isOpen(found?.state) && found?.schoolPrice === negoPrice);
    },
  }),
  reply: write({
    ...move,
    routes: [{ call: 'POST /buyer/negotiations/reply', source: 'spec' }],
    input: byNegotiation.extend(singleOffer),
    ...inTurn,
    readBack: async (input, readNow) => showsReply(await findIn(list, input, readNow), input.negoPrice),
    async snapshotBefore(input, readFirst) {
      const before = await findIn(list, input, readFirst);
      return async (readNow) => showsReply(await findIn(list, input, readNow), input.negoPrice, before);
    },
  }),
  accept: write({
    ...move,
    routes: [{ call: 'POST /buyer/negotiations/accept', source: 'spec' }],
    input: byNegotiation,
    ...inTurn,
    readBack: standsIn(list, ({ state }) => state === 'agreed'),
  }),
  cancel: write({
    ...move,
    routes: [{ call: 'POST /buyer/negotiations/cancel', source: 'spec' }],
    input: byNegotiation,
    readBack: standsIn(list, (found) => found.isSurelyCanceled),
  }),
  sendOrderOn: write({
    ...orderMove,
    routes: [
      {
        call: 'POST /buyer/orders/{orderId}/process',
        source: 'spec',
        send: () => ({ json: { status: 'ready' } }),
      },
    ],
    input: byOrder,
    readBack: orderReached('ready', 'processed', 'proposed'),
  }),

  inbox,
  sellerCounter: write({
    ...sellerMove,
    routes: [
      {
        call: 'POST /seller/negotiations/reply',
        ...ifReference,
        send: sendOnly('negotiationId', 'negoPrice', 'message'),
      },
      {
        call: 'POST /apiv1/negotiation/merchant/send',
        source: 'spec',
        send: ({ negotiationId, productId, schoolId, negoPrice, message }) => ({
          json: {
            id: negotiationId,
            product: { id: productId },
            customer: { id: schoolId },
            merchantPrice: negoPrice,
            merchantMessage: message,
          },
        }),
      },
    ],
    input: byNegotiation.extend({
      productId: sentId.nullable(),
      schoolId: id.nullable(),
      negoPrice: price,
      message: optionalText(MAX_NEGOTIATION_MESSAGE),
    }),
    readBack: standsIn(
      inbox,
      ({ state, sellerPrice }, { negoPrice }) => state === 'responded' && sellerPrice === negoPrice,
    ),
  }),
  sellerAccept: write({
    ...sellerMove,
    routes: [
      { call: 'POST /seller/negotiations/accept', ...ifReference },
      {
        call: 'POST /apiv1/negotiation/merchant/deal',
        source: 'spec',
        send: ({ negotiationId }) => ({ json: { id: negotiationId } }),
      },
    ],
    input: byNegotiation,
    readBack: standsIn(inbox, ({ state }) => state === 'agreed'),
  }),
  sellerReject: write({
    ...sellerMove,
    routes: [{ call: 'POST /seller/negotiations/reject', source: 'reference' }],
    input: byNegotiation,
    readBack: standsIn(inbox, ({ state }) => state === 'rejected'),
  }),
};
