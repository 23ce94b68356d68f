// The seller's orders and comparisons, by the reference's routes only: nothing is under `/apiv1`.
import type { Reply } from '../../scripted-server';
import { invalid, ok, requiring, withRow, type Area, type Context, type Handler } from '../route';
import { activities, listOrders, move, withOrder } from './orders';

/** A range such as `2-3` is no integer. */
function inWholeDays(handle: Handler): Handler {
  return (context) =>
    /^\d*$/.test(String(context.input.shipping_etd ?? ''))
      ? handle(context)
      : invalid('shipping_etd', 'The shipping etd must be an integer.');
}

function answering(asked: string, agreed: string): Handler {
  return (context: Context): Reply => {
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
    'GET /seller/orders': (context) => {
      const { orders, shop } = context.data;
      const own = orders.filter((order) => order.merchant === shop);
      return listOrders(
        context,
        own.map((order) => ({
          ...order,
          merchant_id: shop.id,
          merchant: undefined,
          customer_order_items: undefined,
        })),
      );
    },
    'GET /seller/orders/{id}': withOrder((order) => ({ json: { data: order } })),
    'GET /seller/orders/{id}/log': activities,
    'POST /seller/orders/{id}/process': requiring(
      'time_limit',
      inWholeDays(
        move(['ready'], 'processed', 'Pesanan diproses', ({ input }) => ({
          time_limit: input.time_limit,
          shipping_cost: input.shipping_cost,
          courier_detail: { etd: input.shipping_etd },
        })),
      ),
    ),
    'POST /seller/orders/{id}/reject': move(['nego', 'ready', 'processed'], 'rejected', 'Pesanan ditolak'),
    'POST /seller/orders/{id}/send': move(['processed'], 'delivery', 'Pesanan dikirim', ({ input }) => ({
      courier_receipt: input.courier_receipt,
    })),
    'POST /seller/orders/{id}/pickup': move(['processed'], 'pickup', 'Penjemputan dipesan'),
    'POST /seller/orders/{id}/process-canceling': answering('canceling', 'canceling_approved'),
    'POST /seller/orders/{id}/process-updating': answering('updating', 'processed'),

    'GET /seller/dashboard/compares': ({ data }) => ({ json: data.compareGroups }),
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
