import type { Recorded } from '../../scripted-server';
import { findRow, nextId, now, type Data, type Row } from '../data';
import { barePage, invalid, noSuch, ok, requiring, store } from '../route';
import type { Area, Context, Handler } from '../route';

export function withOrder(answer: (order: Row, context: Context) => ReturnType<Handler>): Handler {
  return (context) => {
    const order = findRow(context.data.orders, context.id);
    return order ? answer(order, context) : noSuch('CustomerOrder', context.id);
  };
}

/** What the BAST counted, with shipping. As in the reference's example, a fine is not deducted. */
export function billOf(order: Row): number | null {
  const counted = (order.details ?? {}) as Row;
  const goods = Number(counted.totalPrice ?? order.total_price ?? NaN);
  const bill = Number(
    order.bill ?? goods + Number(counted.taxPrice ?? order.tax_price) + Number(order.shipping_cost),
  );
  return Number.isNaN(bill) ? null : bill;
}

export const shown = (order: Row): Row => ({ ...order, bill: billOf(order) });

export function matchingOrders({ query }: Recorded, orders: Row[]): Row[] {
  const status = query.get('status');
  const words = query.get('q')?.toUpperCase() ?? '';
  return orders
    .filter(
      (order) => (!status || order.purchase_status === status) && String(order.order_no).includes(words),
    )
    .map(shown);
}

export function setStatus({ activities: log }: Data, order: Row, status: string, description: string): void {
  Object.assign(order, { purchase_status: status, status_updated_at: now(), updated_at: now() });
  log.push({ id: nextId(log), subject_id: order.id, description, properties: null, created_at: now() });
}

export const activities = withOrder((order, { data }) => ({
  json: data.activities.filter((activity) => activity.subject_id === order.id),
}));

/** A move from the wrong status is refused inside an HTTP 200. */
export function move(
  from: string[],
  to: string,
  description: string,
  changes?: (context: Context, order: Row) => Row,
) {
  return withOrder((order, context) => {
    if (!from.includes(String(order.purchase_status))) {
      return { json: { status: 'error', message: 'Status pesanan tidak sesuai.', result: null } };
    }
    Object.assign(order, changes?.(context, order));
    setStatus(context.data, order, to, description);
    return ok(description);
  });
}

const cancel = move(['nego', 'ready'], 'canceled', 'Pesanan batal', ({ input }) => ({
  reason_cancellation: input.reason ?? null,
}));

/** The reference does not list the statuses that `/process` takes, so these are the spec's buyer actions. */
const PROCESS: Record<string, Handler | undefined> = {
  ready: move(['nego'], 'ready', 'Pesanan diteruskan'),
  canceled: cancel,
  returning: move(
    ['delivery', 'onroad', 'delivered', 'complaint_closed'],
    'returning',
    'Pengembalian diajukan',
  ),
  returned: move(['complaint_closed'], 'returned', 'Pesanan dikembalikan'),
};

export const buyerOrders: Area = {
  access: 'buyer',
  routes: {
    'GET /buyer/orders': ({ request, data }) => barePage(request, matchingOrders(request, data.orders), 20),
    'GET /buyer/orders/dashboard': ({ data }) => {
      const statuses = data.orders.filter((order) => order.id).map((order) => order.purchase_status);
      const countOf = (status: unknown): string => String(statuses.filter((each) => each === status).length);
      return { json: Object.fromEntries(statuses.map((status) => [status, countOf(status)])) };
    },
    'GET /buyer/orders/{id}/details': withOrder((order) => ({ json: shown(order) })),
    'GET /buyer/orders/{id}/activities': activities,
    'GET /buyer/orders/{id}/tracking': withOrder(() => ({
      json: { cn_no: 990001, status: 'MANIFEST', location: 'Gudang Uji', time: '2026-11-10 08:00:00' },
    })),
    'GET /buyer/orders/{id}/sign': withOrder(() => ({ json: [] })),
    'POST /buyer/orders/{id}/arrived': move(['delivery', 'onroad'], 'delivered', 'Pesanan tiba'),
    'POST /buyer/orders/{id}/canceling': move(['processed'], 'canceling', 'Pembatalan diajukan'),
    'POST /buyer/orders/{id}/cancel': cancel,
    'POST /buyer/orders/{id}/process': requiring(
      'status',
      (context) =>
        PROCESS[String(context.input.status)]?.(context) ??
        invalid('status', 'The selected status is invalid.'),
    ),
    'POST /buyer/orders/{id}/closing': requiring(
      'reason closing_file',
      move(
        ['canceling', 'bast_generated', 'paid', 'payment_problem'],
        'closing',
        'Penutupan diajukan',
        ({ data, input }) => ({
          reason_cancellation: input.reason,
          closing_file: store(data, 'closing', input.closing_file),
        }),
      ),
    ),
  },
};
