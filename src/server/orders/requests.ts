// The school's requests to end an order, and the seller's answers to them.
import { z } from 'zod';
import { REASON_REQUIRED } from '@/shared/domain/orders/order-changes';
import { MAX_CANCELLATION_REASON } from '@/shared/domain/orders/order-limits';
import { done } from '../http/answers';
import { invalid } from '../http/errors';
import {
  buyerRoute,
  sellerRoute,
  type BuyerCall,
  type Call,
  type Route,
  type SellerCall,
} from '../http/route';
import { optional, text, validate } from '../http/validation';
import { saveUpload } from '../uploads/uploads';
import { moveOrder, orderFor } from './move-order';
import { MOVES, type MoveName } from './moves';
import { ownOrder } from './order';

const reasonForm = z.object({ reason: optional(text(MAX_CANCELLATION_REASON)) });
const answerForm = z.object({ status: z.enum(['terima', 'tolak']) });

export function sellerAgrees({ input }: Call): boolean {
  return validate(answerForm, input).status === 'terima';
}

async function ask(call: BuyerCall, move: MoveName): Promise<object> {
  const order = await orderFor(call, move);
  const { reason } = validate(reasonForm, call.input);
  if (reason === null) throw invalid('reason', REASON_REQUIRED);
  const letter = move === 'requestClosing' && {
    closing_file: await saveUpload(call, order, 'closing', 'closing_file', call.input.closing_file),
  };
  await moveOrder(call, order, move, { set: { reason_cancellation: reason, ...letter }, note: reason });
  return done(MOVES[move].says);
}

async function answer(call: SellerCall, yes: MoveName, no: MoveName): Promise<object> {
  const order = await ownOrder(call);
  const move = sellerAgrees(call) ? yes : no;
  await moveOrder(call, order, move, move === no ? { set: { reason_cancellation: null } } : {});
  return done(MOVES[move].says);
}

export const requestRoutes: Route[] = [
  buyerRoute('POST /buyer/orders/:id/canceling', (call) => ask(call, 'requestCancellation')),
  buyerRoute('POST /buyer/orders/:id/returning', (call) => ask(call, 'refuseCompletion')),
  buyerRoute('POST /buyer/orders/:id/returned', (call) => ask(call, 'confirmReturn')),
  buyerRoute('POST /buyer/orders/:id/closing', (call) => ask(call, 'requestClosing')),
  sellerRoute('POST /seller/orders/:id/process-canceling', (call) =>
    answer(call, 'acceptCancellation', 'declineCancellation'),
  ),
  sellerRoute('POST /seller/orders/:id/process-returning', (call) =>
    answer(call, 'acceptReturn', 'declineReturn'),
  ),
];
