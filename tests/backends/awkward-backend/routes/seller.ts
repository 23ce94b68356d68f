// Only the reference's seller routes: no `/login_check`, and nothing under `/apiv1`.
import { noSuch, type Area } from '../route';
import { activities, listOrders, move, withOrder } from './orders';

export const seller: Area = {
  access: 'seller',
  routes: {
    'GET /seller/merchants': ({ data }) => ({
      json: [{ id: 1, user_id: data.sellerUser.id, merchant_id: String(data.shop.id) }],
    }),
    'GET /seller/merchants/{id}': ({ id, data }) =>
      id === String(data.shop.id) ? { json: { ...data.shop, status: 'active' } } : noSuch('Merchant', id),
    'GET /seller/orders': (context) => {
      const { orders, shop } = context.data;
      const own = orders.filter((order) => order.merchant === shop);
      return listOrders(context, own);
    },
    'GET /seller/orders/{id}': withOrder((order) => ({ json: { data: order } })),
    'GET /seller/orders/{id}/log': activities,
    'POST /seller/orders/{id}/process': move(['ready'], 'processed', 'Pesanan diproses', ({ input }) => ({
      time_limit: input.time_limit,
      shipping_cost: input.shipping_cost,
      courier_detail: { etd: input.shipping_etd },
    })),
    'POST /seller/orders/{id}/reject': move(['nego', 'ready', 'processed'], 'rejected', 'Pesanan ditolak'),
    'POST /seller/orders/{id}/send': move(['processed'], 'delivery', 'Pesanan dikirim', ({ input }) => ({
      courier_receipt: input.courier_receipt,
    })),
  },
};
