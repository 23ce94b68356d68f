// The writes that may wait in the outbox, and how an order looks with them applied.
import type { z } from 'zod';
import { countedBill } from '../domain/orders/handover';
import { buyerMay, type BuyerAction } from '../domain/orders/order-actions';
import type { OrderStatus } from '../domain/orders/order-status';
import { isHeld, type Attachment } from './operation';
import type { orders } from './orders';
import type { WriteName } from './registry';
import type { Order } from './shapes/order';

interface Step {
  label: string;
  /** A shop's reply is allowed in the same status as a school's. */
  action: BuyerAction;
  /** Null when the order stays where it is. */
  leadsTo: OrderStatus | null;
}

export const QUEUEABLE = {
  'orders.markArrived': { label: 'Tanda barang tiba', action: 'markArrived', leadsTo: 'delivered' },
  'orders.saveBast': { label: 'Isian BAST', action: 'saveBast', leadsTo: 'bast_created' },
  'orders.receive': { label: 'Konfirmasi penerimaan', action: 'receive', leadsTo: 'received' },
  'payments.sendProof': { label: 'Bukti pembayaran', action: 'pay', leadsTo: 'paid' },
  'payments.sendTransferProof': { label: 'Bukti transfer', action: 'pay', leadsTo: 'paid' },
  'complaints.open': { label: 'Komplain', action: 'openComplaint', leadsTo: 'complained' },
  'complaints.reply': { label: 'Pesan komplain', action: 'writeComplaint', leadsTo: null },
  'complaints.sellerReply': { label: 'Pesan komplain', action: 'writeComplaint', leadsTo: null },
} as const satisfies Partial<Record<WriteName, Step>>;
export type QueueableName = keyof typeof QUEUEABLE;

export const isQueueable = (name: string): name is QueueableName => Object.hasOwn(QUEUEABLE, name);

/** A reply to a complaint that is itself still waiting. It gets the real id when it is sent. */
export const UNSENT_COMPLAINT = 'unsent';

const HELD = 'held:';

/** A BAST's photo, which is a file of this PC's while the BAST is unsent. */
export function photoOf(image: string): Attachment {
  return image.startsWith(HELD) ? { handle: image.slice(HELD.length) } : { resource: image };
}

function withBast(order: Order, { bast, bastItems }: z.output<typeof orders.saveBast.input>): Order {
  const counted = order.items.map((line) => ({
    line,
    count: bastItems.find(({ id }) => id === line.id)?.quantity ?? 0,
  }));
  const totals = (lines: typeof counted): { totalPrice: number | null; taxPrice: number | null } => {
    const { goods, tax } = countedBill(lines, 0, 0);
    return { totalPrice: goods, taxPrice: tax };
  };
  const images = bast.images.map((image) => (isHeld(image) ? HELD + image.handle : image.resource));
  return {
    ...order,
    // The backend's bill is still that of the counts before these.
    bill: null,
    bast: { ...bast, ...totals(counted), images, totalQty: null },
    items: counted.map((each) => ({ ...each.line, bast: { quantity: each.count, ...totals([each]) } })),
  };
}

/** The order as it will be once these are sent, so that the next step can be offered. `unsent` names them. */
export function withQueued(
  order: Order,
  queued: readonly { operation: QueueableName; input: unknown }[],
): Order {
  return queued.reduce((before, { operation, input }) => {
    const { label, action, leadsTo } = QUEUEABLE[operation];
    if (!buyerMay(action, before.status)) return before;
    const changed =
      operation === 'orders.saveBast'
        ? withBast(before, input as z.output<typeof orders.saveBast.input>)
        : before;
    return {
      ...changed,
      ...(action === 'pay' && { paymentDate: (input as { date: string }).date }),
      status: leadsTo ?? before.status,
      sentStatus: order.status,
      unsent: [...before.unsent, label],
    };
  }, order);
}

/** The figures that a step was decided on. It is not sent if the backend's are no longer these. */
export function basisOf(order: Order, operation: QueueableName): string {
  const { action } = QUEUEABLE[operation];
  if (action === 'writeComplaint' || action === 'openComplaint') return '';
  const lines = order.items.map(({ id, quantity, price }) => [id, quantity, price]);
  const counts = action !== 'markArrived' &&
    order.bast && [order.bast.lateCharge, order.items.map(({ bast }) => bast?.quantity ?? null)];
  return JSON.stringify([
    lines,
    order.shippingCost,
    counts,
    action === 'pay' && [order.paymentMethod, order.paymentFile],
  ]);
}
