// Every price here is per unit and includes tax.
import { z } from 'zod';
import { MAX_SINGLE_SOURCE_REASON } from '../domain/comparison';
import { isOpen, MAX_NEGOTIATION_MESSAGE } from '../domain/negotiation';
import { ignored, listOf, pageOf } from './answers';
import { listCarts, ordering, orderTerms, sendCarts, wereOrdered } from './checkout';
import { id, optionalText, page, requiredText, rupiah, wireId } from './inputs';
import { onReferenceRoutes, read, write } from './operation';
import { byOrder, orderMove, orderReached } from './orders';
import { listedNegotiation, negotiationRound } from './shapes/negotiation';

const byNegotiation = z.object({ negotiationId: id.transform(wireId) });
const price = rupiah.min(1, 'Harga nego harus lebih dari Rp0');
const singleOffer = { negoPrice: price, message: requiredText(MAX_NEGOTIATION_MESSAGE) };
const lines = z
  .array(
    z.object({ id: id.transform(wireId), negoPrice: rupiah, note: optionalText(MAX_NEGOTIATION_MESSAGE) }),
  )
  .min(1);

const move = {
  access: 'buyer',
  output: ignored,
  stale: ['negotiations', 'carts', 'orders', 'comparisons', 'budgets'],
} as const;
const sellerMove = { access: 'seller', output: ignored, stale: ['negotiations', 'sellerOrders'] } as const;

export const negotiations = {
  list: read({
    access: 'buyer',
    routes: [{ call: 'GET /apiv1/negotiation/customer', source: 'spec' }],
    input: z.object({ page }),
    output: pageOf(listedNegotiation),
  }),
  history: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/negotiations/{negotiationId}/histories', source: 'spec' }],
    input: z.object({ negotiationId: id }),
    output: listOf(negotiationRound),
  }),
  proposeForCart: write({
    ...move,
    routes: [{ call: 'POST /buyer/negotiations/bulk-create', source: 'spec' }],
    input: z.object({ cartId: id.transform(wireId), cartItems: lines }),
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
    input: z.object({ cartId: id.transform(wireId), negotiations: lines }),
  }),
  /** Makes orders in `nego`, which the school sends on once their prices are settled. */
  checkout: write({
    ...ordering,
    routes: [{ call: 'POST /buyer/negotiations/checkout', source: 'spec', send: sendCarts }],
    input: z.object({
      /** `reason` says why a large purchase has too few sellers to compare. */
      carts: z.array(orderTerms.extend({ reason: optionalText(MAX_SINGLE_SOURCE_REASON) })).min(1),
    }),
    readBack: ({ carts }, readNow) => wereOrdered(carts, readNow),
  }),
  propose: write({
    ...move,
    routes: [{ call: 'POST /buyer/negotiations', source: 'spec' }],
    input: z.object({ customerOrderItemId: id.transform(wireId), ...singleOffer }),
  }),
  reply: write({
    ...move,
    routes: [{ call: 'POST /buyer/negotiations/reply', source: 'spec' }],
    input: byNegotiation.extend(singleOffer),
  }),
  accept: write({
    ...move,
    routes: [{ call: 'POST /buyer/negotiations/accept', source: 'spec' }],
    input: byNegotiation,
  }),
  cancel: write({
    ...move,
    routes: [{ call: 'POST /buyer/negotiations/cancel', source: 'spec' }],
    input: byNegotiation,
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

  inbox: read({
    access: 'seller',
    routes: [
      { call: 'GET /seller/negotiations', source: 'reference', when: onReferenceRoutes },
      { call: 'GET /apiv1/negotiation/merchant', source: 'spec' },
    ],
    input: z.object({ page }),
    output: pageOf(listedNegotiation),
  }),
  sellerCounter: write({
    ...sellerMove,
    routes: [
      {
        call: 'POST /seller/negotiations/reply',
        source: 'reference',
        when: onReferenceRoutes,
        send: ({ negotiationId, negoPrice, message }) => ({ json: { negotiationId, negoPrice, message } }),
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
      productId: id.transform(wireId).nullable(),
      schoolId: id.nullable(),
      negoPrice: price,
      message: optionalText(MAX_NEGOTIATION_MESSAGE),
    }),
  }),
  sellerAccept: write({
    ...sellerMove,
    routes: [
      { call: 'POST /seller/negotiations/accept', source: 'reference', when: onReferenceRoutes },
      {
        call: 'POST /apiv1/negotiation/merchant/deal',
        source: 'spec',
        send: ({ negotiationId }) => ({ json: { id: negotiationId } }),
      },
    ],
    input: byNegotiation,
  }),
  sellerReject: write({
    ...sellerMove,
    routes: [{ call: 'POST /seller/negotiations/reject', source: 'reference' }],
    input: byNegotiation,
  }),
};
