import { z } from 'zod';
import { MAX_REJECTION_REASON, MAX_TIME_LIMIT_DAYS, MAX_WAYBILL } from '../domain/orders/order-limits';
import type { OrderStatus } from '../domain/orders/order-status';
import { entity, ignored, listOf, pageOf } from './answers';
import { id, optionalText, REQUIRED, requiredText, rupiah } from './inputs';
import { ifReference, read, write, type RouteSource, type WriteOperation } from './operation';
import { byOrder, orderQuery, reachedIn, sameOrder } from './orders';
import { activity, order } from './shapes/order';

const PAGE_SIZE = 20;

const details = read({
  access: 'seller',
  routes: [{ call: 'GET /seller/orders/{orderId}', source: 'reference' }],
  input: byOrder,
  output: entity(order),
  holds: 'order',
});

const reached = reachedIn(details);

const move = { access: 'seller', stale: ['sellerOrders'], subject: sameOrder } as const;

const answer = byOrder.extend({ accept: z.boolean() });

/** The seller's yes or no to what the school asked for by putting the order in this status. */
function answering(status: OrderStatus, source: RouteSource): WriteOperation<typeof answer, typeof ignored> {
  return write({
    ...move,
    routes: [
      {
        call: `POST /seller/orders/{orderId}/process-${status}`,
        source,
        send: ({ accept }) => ({ json: { status: accept ? 'terima' : 'tolak' } }),
      },
    ],
    input: answer,
    readBack: async (input, readNow) => !(await reached(status)(input, readNow)),
  });
}

/** The time and shipping cost that a seller stands behind. */
export const sellerTerms = z.object({
  timeLimit: z
    .int(REQUIRED)
    .min(1, 'Paling cepat 1 hari')
    .max(MAX_TIME_LIMIT_DAYS, `Paling lama ${MAX_TIME_LIMIT_DAYS} hari`),
  shippingCost: rupiah,
  etd: optionalText(20),
});

/** The reference takes whole days, so a range such as `2-3` goes as its last. */
export function etdInDays(etd: string): number | null {
  const days = etd.match(/\d+/g)?.at(-1);
  return days === undefined ? null : Number(days);
}

export const sellerOrders = {
  list: read({
    holds: 'orders',
    access: 'seller',
    routes: [
      { call: 'GET /seller/orders', ...ifReference },
      {
        call: 'GET /apiv1/customerorders/merchant',
        source: 'spec',
        send: ({ q, status, page }) => ({
          query: { pageSize: PAGE_SIZE, currentPage: page, purchaseStatus: status, keyword: q },
        }),
      },
    ],
    input: orderQuery,
    output: pageOf(order),
  }),
  details,
  history: read({
    access: 'seller',
    routes: [{ call: 'GET /seller/orders/{orderId}/log', source: 'reference' }],
    input: byOrder,
    output: listOf(activity),
  }),
  accept: write({
    ...move,
    routes: [
      {
        call: 'POST /seller/orders/{orderId}/process',
        ...ifReference,
        send: ({ timeLimit, shippingCost, etd }) => ({
          json: { timeLimit, shippingCost, shippingEtd: etdInDays(etd) },
        }),
      },
      { call: 'POST /apiv1/customerorder/{orderId}/time-limit', source: 'spec' },
    ],
    input: byOrder.extend({
      ...sellerTerms.shape,
      /** A courier's code and its service, when the shop sends by another than the school picked. */
      courierService: id.optional(),
      courierServiceType: id.optional(),
    }),
    readBack: reached('processed', 'proposed'),
  }),
  reject: write({
    ...move,
    routes: [
      { call: 'POST /seller/orders/{orderId}/reject', ...ifReference },
      { call: 'POST /apiv1/customerorder/{orderId}/reject', source: 'spec' },
    ],
    input: byOrder.extend({ reasonRejection: requiredText(MAX_REJECTION_REASON) }),
    readBack: reached('rejected'),
  }),
  bookPickup: write({
    ...move,
    routes: [{ call: 'POST /seller/orders/{orderId}/pickup', source: 'reference' }],
    input: byOrder,
    readBack: reached('pickup', 'delivery'),
  }),
  answerChange: answering('updating', 'reference'),
  answerCancellation: answering('canceling', 'reference'),
  answerReturn: answering('returning', 'assumed'),
  ship: write({
    ...move,
    routes: [
      {
        call: 'POST /seller/orders/{orderId}/send',
        ...ifReference,
        send: ({ courierReceipt }) => ({ json: courierReceipt === '' ? {} : { courierReceipt } }),
      },
      {
        call: 'POST /apiv1/customerorder/{orderId}/courier',
        source: 'spec',
        when: ({ courierReceipt }) => courierReceipt !== '',
      },
      {
        call: 'POST /apiv1/customerorder/{orderId}/merchant/status',
        source: 'spec',
        send: () => ({ json: { status: 'delivery' } }),
      },
    ],
    /** The waybill may be empty. */
    input: byOrder.extend({ courierReceipt: optionalText(MAX_WAYBILL) }),
    readBack: reached('delivery', 'delivery_cost', 'onroad', 'delivered'),
  }),
};
