// The seller's orders and comparisons, by the reference's routes only: nothing is under `/apiv1`.
import type { Row } from '../data';
import {
  barePage,
  invalid,
  ok,
  paginator,
  refused,
  requiring,
  withRow,
  type Area,
  type Handler,
} from '../route';
import { activities, matchingOrders, move, shown, withOrder } from './orders';

/** A range such as `2-3` is no integer. */
function inWholeDays(handle: Handler): Handler {
  return (context) =>
    /^\d*$/.test(String(context.input.shipping_etd ?? ''))
      ? handle(context)
      : invalid('shipping_etd', 'The shipping etd must be an integer.');
}

function answering(asked: string, agreed: string): Handler {
  return (context) => {
    const { status } = context.input;
    if (status !== 'terima' && status !== 'tolak')
      return invalid('status', 'The selected status is invalid.');
    return move([asked], status === 'terima' ? agreed : 'processed', 'Permintaan dijawab')(context);
  };
}

export const seller: Area = {
  access: 'seller',
  routes: {
    // A listed order comes without its items.
    'GET /seller/orders': ({ request, data: { orders, shop } }) => {
      const own = orders.filter((order) => (order.merchant as Row | null)?.id === shop.id);
      const rows = matchingOrders(request, own).map((order) => ({
        ...order,
        merchant_id: shop.id,
        merchant: undefined,
        customer_order_items: undefined,
      }));
      return paginator(request, rows, 10);
    },
    'GET /seller/orders/{id}': withOrder((order) => ({ json: shown(order) })),
    'GET /seller/orders/{id}/log': activities,
    'POST /seller/orders/{id}/process': requiring(
      'time_limit',
      inWholeDays(
        move(['ready'], 'processed', 'Pesanan diproses', ({ input }, order) => ({
          time_limit: input.time_limit,
          shipping_cost: input.shipping_cost ?? order.shipping_cost,
          courier_detail: { ...(order.courier_detail as Row), etd: input.shipping_etd ?? null },
        })),
      ),
    ),
    'POST /seller/orders/{id}/reject': move(['nego', 'ready', 'processed'], 'rejected', 'Pesanan ditolak'),
    'POST /seller/orders/{id}/send': move(['processed'], 'delivery', 'Pesanan dikirim', ({ input }) => ({
      courier_receipt: input.courier_receipt || null,
    })),
    'POST /seller/orders/{id}/pickup': withOrder((order, context) =>
      (order.courier_detail as Row | null)?.name === 'TRANSAKA'
        ? move(['processed'], 'pickup', 'Penjemputan dipesan')(context)
        : refused('Penjemputan hanya untuk kurir TRANSAKA.'),
    ),
    'POST /seller/orders/{id}/process-canceling': answering('canceling', 'canceling_approved'),
    'POST /seller/orders/{id}/process-updating': answering('updating', 'processed'),

    'GET /seller/dashboard/compares': ({ request, data }) => barePage(request, data.compareGroups, 10),
    'POST /seller/{id}/confirm': requiring(
      'time_limit shipping_cost shipping_etd',
      inWholeDays(
        withRow(
          (data) => data.compareGroups,
          (group, { input }) => {
            const { time_limit, shipping_cost, shipping_etd: etd } = input;
            Object.assign(group, {
              time_limit,
              shipping_cost,
              status: 1,
              courier: { name: group.courier_name, etd },
            });
            return ok();
          },
        ),
      ),
    ),
  },
};
