import { z } from 'zod';
import { MAX_CANCELLATION_REASON } from '../domain/orders/order-limits';
import { id, quantity, requiredText, wireId } from './inputs';
import { write } from './operation';
import { byOrder, orderMove, orderReached, orders } from './orders';

const withReason = byOrder.extend({ reason: requiredText(MAX_CANCELLATION_REASON) });
const heldFile = z.object({ handle: z.uuid() });
const change = { ...orderMove, stale: ['orders', 'catalogue', 'budgets'] } as const;

export const orderChanges = {
  changeQuantities: write({
    ...change,
    routes: [
      {
        call: 'POST /buyer/orders/{orderId}/updating',
        source: 'reference',
        send: ({ items }) => ({
          json: { items: items.map((item) => ({ ...item, id: wireId(item.id) })), type: 'updating' },
        }),
      },
    ],
    input: byOrder.extend({ items: z.array(z.object({ id, qty: quantity })).min(1) }),
    async readBack({ orderId, items }, readNow) {
      const order = await readNow(orders.details, { orderId });
      return (
        order.status === 'updating' ||
        items.every((sent) => order.items.some((item) => item.id === sent.id && item.quantity === sent.qty))
      );
    },
  }),
  requestCancellation: write({
    ...change,
    routes: [{ call: 'POST /buyer/orders/{orderId}/canceling', source: 'reference' }],
    input: withReason,
    readBack: orderReached('canceling', 'canceling_approved'),
  }),
  refuseCompletion: write({
    ...change,
    routes: [{ call: 'POST /buyer/orders/{orderId}/returning', source: 'assumed' }],
    input: withReason,
    readBack: orderReached('returning', 'returned'),
  }),
  confirmReturn: write({
    ...change,
    routes: [{ call: 'POST /buyer/orders/{orderId}/returned', source: 'assumed' }],
    input: withReason,
    readBack: orderReached('returned'),
  }),
  requestClosing: write({
    ...change,
    routes: [
      {
        call: 'POST /buyer/orders/{orderId}/closing',
        source: 'spec',
        send: ({ reason, file }) => ({ multipart: { reason, closing_file: file } }),
      },
    ],
    input: withReason.extend({ file: heldFile }),
    readBack: orderReached('closing', 'closed'),
  }),
  uploadTaxInvoice: write({
    ...orderMove,
    routes: [
      {
        call: 'POST /buyer/orders/{orderId}/tax-invoice',
        source: 'spec',
        send: ({ file }) => ({ multipart: { tax_invoice_file: file } }),
      },
    ],
    input: byOrder.extend({ file: heldFile }),
    repeatable: true,
  }),
  removeTaxInvoice: write({
    ...orderMove,
    routes: [{ call: 'DELETE /buyer/orders/{orderId}/tax-invoice', source: 'spec', send: () => ({}) }],
    input: byOrder,
    repeatable: true,
  }),
};
