import type { Reply } from '../../scripted-server';
import { findRow, type Row } from '../data';
import { noSuch, resourcePage, type Area, type Context } from '../route';

export function withOrder(answer: (order: Row, context: Context) => Reply) {
  return (context: Context): Reply => {
    const order = findRow(context.data.orders, context.id);
    return order ? answer(order, context) : noSuch('CustomerOrder', context.id);
  };
}

export function listOrders({ request }: Context, orders: Row[]): Reply {
  const status = request.query.get('status');
  const words = request.query.get('q')?.toUpperCase() ?? '';
  const found = orders.filter(
    (order) => (!status || order.purchase_status === status) && String(order.order_no).includes(words),
  );
  return resourcePage(request, found, 4);
}

export const activities = withOrder((order, { data }) => ({
  json: data.activities.filter((activity) => activity.subject_id === order.id),
}));

/** A move from the wrong status is refused inside an HTTP 200. */
export function move(from: string[], to: string, description: string, changes?: (context: Context) => Row) {
  return withOrder((order, context) => {
    if (!from.includes(String(order.purchase_status))) {
      return { json: { status: 'error', message: 'Status pesanan tidak sesuai.', result: null } };
    }
    Object.assign(order, { purchase_status: to }, changes?.(context));
    const log = context.data.activities;
    log.push({ id: log.length + 1, subject_id: order.id, description, properties: null });
    return { json: { status: 'success', message: description, result: [] } };
  });
}

export const buyerOrders: Area = {
  access: 'buyer',
  routes: {
    'GET /buyer/orders': (context) => listOrders(context, context.data.orders),
    'GET /buyer/orders/dashboard': ({ data }) => {
      const statuses = data.orders.filter((order) => order.id).map((order) => order.purchase_status);
      const countOf = (status: unknown): string => String(statuses.filter((each) => each === status).length);
      return { json: Object.fromEntries(statuses.map((status) => [status, countOf(status)])) };
    },
    'GET /buyer/orders/{id}/details': withOrder((order) => ({ json: order })),
    'GET /buyer/orders/{id}/activities': activities,
    'GET /buyer/orders/{id}/tracking': withOrder(() => ({
      json: { cn_no: 990001, status: 'MANIFEST', location: 'Gudang Uji', time: '2026-11-10 08:00:00' },
    })),
    'GET /buyer/orders/{id}/sign': withOrder(() => ({ json: [] })),
    'POST /buyer/orders/{id}/arrived': move(['delivery', 'onroad'], 'delivered', 'Pesanan tiba'),
    'POST /buyer/orders/{id}/canceling': move(['processed'], 'canceling', 'Pembatalan diajukan'),
    'POST /buyer/orders/{id}/canceled': move(['nego', 'ready'], 'canceled', 'Pesanan batal', ({ input }) => ({
      reason_cancellation: input.reason,
    })),
  },
};
