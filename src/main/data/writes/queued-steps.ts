import { queueableNamed, type QueueableName } from '@/shared/api/registry';
import type { Order } from '@/shared/api/shapes/order';
import { buyerMay } from '@/shared/domain/orders/order-actions';

export interface QueuedStep {
  operation: QueueableName;
  input: { orderId: string };
}

/** The order as it will be once these are sent, so that the next step can be offered. `unsent` names them. */
export function withQueued(order: Order, queued: readonly QueuedStep[]): Order {
  return queued.reduce((before, { operation, input }) => {
    const write = queueableNamed(operation);
    const { label, action, leadsTo } = write.step;
    if (!buyerMay(action, before.status)) return before;
    return {
      ...before,
      ...write.preview?.(before, input),
      status: leadsTo ?? before.status,
      sentStatus: order.status,
      unsent: [...before.unsent, label],
    };
  }, order);
}

/** The figures that a step was decided on. It is not sent if the backend's are no longer these. */
export function basisOf(order: Order, operation: QueueableName): string {
  const { action } = queueableNamed(operation).step;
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
