import { MAX_CANCELLATION_REASON } from '@/shared/domain/orders/order-limits';
import { done } from '../http/answers';
import { invalid } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { boolean, fieldsOf, optional, text } from '../http/validation';
import { historyWire } from './history';
import { listOrders, ORDERS_PER_PAGE } from './list';
import { moveOrder } from './move-order';
import { asOrdered, ordersOf, ownOrder } from './order';
import { raiseProblem } from './raise';
import { orderWire } from './wire';

async function answerOffer(call: BuyerCall): Promise<object> {
  const order = await ownOrder(call);
  const { accept } = fieldsOf(call, { accept: boolean });
  const ordered = asOrdered(order);

  if (!accept) {
    await moveOrder(call, order, 'declineOffer', {
      set: {
        time_limit: ordered.time_limit,
        shipping_cost: ordered.shipping_cost,
        previous_terms: null,
        reason_cancellation: 'Penawaran penjual ditolak sekolah',
      },
    });
    return done('Penawaran ditolak dan pesanan dibatalkan');
  }
  const problem = await raiseProblem(call, ordered, order);
  if (problem) throw invalid('accept', problem);
  await moveOrder(call, order, 'acceptOffer', { set: { previous_terms: null } });
  return done('Penawaran disetujui');
}

export const buyerOrderRoutes: Route[] = [
  buyerRoute('GET /buyer/orders', (call) => {
    const { q, status } = fieldsOf(call, { q: optional(text(200)), status: optional(text(500)) });
    return listOrders(call, { keyword: q, status }, { url: call.url, perPage: ORDERS_PER_PAGE });
  }),
  buyerRoute('GET /buyer/orders/dashboard', (call) =>
    ordersOf(call)
      .clearSelect()
      .select((eb) => ['status as purchase_status', eb.fn.countAll().as('total')])
      .groupBy('status')
      .execute(),
  ),
  buyerRoute('GET /buyer/orders/:id/details', async (call) => orderWire(call, await ownOrder(call))),
  buyerRoute('GET /buyer/orders/:id/activities', async (call) => historyWire(call, await ownOrder(call))),

  buyerRoute('POST /buyer/orders/:id/canceled', async (call) => {
    const order = await ownOrder(call);
    const { reason } = fieldsOf(call, { reason: text(MAX_CANCELLATION_REASON) });
    await moveOrder(call, order, 'cancel', { set: { reason_cancellation: reason }, note: reason });
    return done('Pesanan dibatalkan');
  }),
  buyerRoute('POST /buyer/orders/:id/process-merchant-offer', answerOffer),
  buyerRoute('POST /buyer/orders/:id/arrived', async (call) => {
    await moveOrder(call, await ownOrder(call), 'markArrived');
    return done('Pesanan ditandai sudah tiba');
  }),
];
