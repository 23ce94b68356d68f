import { fromJson, toJson, type Json } from '../db/json';
import type { Payments, Transfer, VirtualAccount } from '../db/values';
import type { Order } from '../orders/order';

export function accountOf(order: Order, method: number): VirtualAccount | null {
  const payment = fromJson(order.payments)[`pm${method}`];
  return payment && 'va' in payment ? payment : null;
}

export function paymentsWith(
  order: Order,
  method: number,
  payment: VirtualAccount | Transfer,
): Json<Payments> {
  return toJson({ ...fromJson(order.payments), [`pm${method}`]: payment });
}
