// A change of quantities. Unit prices and the shipping cost stay as ordered.
import { z } from 'zod';
import { quantityProblem } from '@/shared/domain/buying/checkout';
import { isOpen } from '@/shared/domain/buying/negotiation';
import { formatNumber } from '@/shared/domain/money';
import { ORDER_ACTIONS } from '@/shared/domain/orders/order-actions';
import { bandProblem } from '@/shared/domain/orders/order-changes';
import { MAX_QUANTITY } from '@/shared/domain/orders/order-limits';
import { updateRows } from '@/sqlite/rows';
import { anyProductOf } from '../catalogue/products';
import type { Work } from '../db/tables';
import { done } from '../http/answers';
import { invalid, Refusal } from '../http/errors';
import { buyerRoute, sellerRoute, type BuyerCall, type Route, type SellerCall } from '../http/route';
import { distinct, id, integer, validate } from '../http/validation';
import { latestNegotiations } from '../negotiations/negotiation';
import { moveOrder, orderFor, requireStatus } from './move-order';
import { MOVES } from './moves';
import { amountDue, ownOrder, type Order, type OrderLine } from './order';
import { raiseProblem } from './raise';
import { sellerAgrees } from './requests';
import { takeStock } from './stock';

const changeForm = z.object({ items: distinct(z.object({ id, qty: integer(1, MAX_QUANTITY) })) });

const wanted = (line: OrderLine): number => line.requested_quantity ?? line.quantity;
const changedLines = ({ lines }: Order): OrderLine[] =>
  lines.filter((line) => wanted(line) !== line.quantity);

function describeChange(order: Order): string {
  return changedLines(order)
    .map((line) => `${line.name} dari ${formatNumber(line.quantity)} menjadi ${formatNumber(wanted(line))}`)
    .join('; ');
}

async function lineProblem(work: Work, order: Order): Promise<string | null> {
  const negotiations = await latestNegotiations(work, 'order_item_id', order.lines);
  for (const line of changedLines(order)) {
    if (isOpen(negotiations.get(line.id)?.state)) {
      return `Jumlah ${line.name} terikat negosiasi. Selesaikan atau batalkan negosiasinya dahulu.`;
    }
    const { min_order, stock } = await anyProductOf(work, line.product_id);
    // What the line holds already is the school's to keep.
    const problem = quantityProblem(wanted(line), { minOrder: min_order, stock: stock + line.quantity });
    if (problem) return `${line.name}: ${problem}`;
  }
  return null;
}

async function totalProblem(work: Work, order: Order): Promise<string | null> {
  const changed = { ...order, lines: order.lines.map((line) => ({ ...line, quantity: wanted(line) })) };
  return bandProblem(amountDue(order), amountDue(changed)) ?? (await raiseProblem(work, order, changed));
}

async function applyChange(work: Work, order: Order): Promise<void> {
  await takeStock(work, order.lines, (line) => wanted(line) - line.quantity);
  for (const line of changedLines(order)) {
    const set = { quantity: wanted(line) };
    await updateRows(work.db, 'order_items', { id: line.id }, set);
    await updateRows(work.db, 'negotiations', { order_item_id: line.id }, set);
  }
}

async function askForChange(call: BuyerCall): Promise<object> {
  const stored = await ownOrder(call);
  requireStatus(stored, ORDER_ACTIONS.buyer.changeQuantities);
  const asked = new Map(validate(changeForm, call.input).items.map((item) => [item.id, item.qty]));
  if (stored.lines.filter((line) => asked.has(line.id)).length < asked.size) {
    throw invalid('items', 'Ada barang yang tidak termasuk dalam pesanan ini.');
  }
  const lines = stored.lines.map((line) => ({
    ...line,
    requested_quantity: asked.get(line.id) ?? line.quantity,
  }));
  const order = { ...stored, lines };
  if (changedLines(order).length === 0) throw invalid('items', 'Belum ada jumlah yang diubah.');
  const problem = (await lineProblem(call, order)) ?? (await totalProblem(call, order));
  if (problem) throw invalid('items', problem);

  const move = MOVES.requestChange.from.includes(order.status) ? 'requestChange' : 'changeQuantities';
  if (move === 'changeQuantities') {
    await applyChange(call, order);
  } else {
    for (const { id: lineId, requested_quantity } of lines) {
      await updateRows(call.db, 'order_items', { id: lineId }, { requested_quantity });
    }
  }
  await moveOrder(call, order, move, { note: describeChange(order) });
  return done(MOVES[move].says);
}

async function answerChange(call: SellerCall): Promise<object> {
  const order = await orderFor(call, 'acceptChange');
  const move = sellerAgrees(call) ? 'acceptChange' : 'declineChange';
  if (move === 'acceptChange') {
    // A request holds neither stock nor budget, so either may have gone since.
    const problem = await lineProblem(call, order);
    if (problem) throw new Refusal(409, problem);
    // A school's budget is not the seller's to see.
    if (await totalProblem(call, order))
      throw new Refusal(409, 'Perubahan ini melewati batas belanja sekolah.');
    await applyChange(call, order);
  }
  await updateRows(call.db, 'order_items', { order_id: order.id }, { requested_quantity: null });
  await moveOrder(call, order, move, { note: describeChange(order) });
  return done(MOVES[move].says);
}

export const quantityRoutes: Route[] = [
  buyerRoute('POST /buyer/orders/:id/updating', askForChange),
  sellerRoute('POST /seller/orders/:id/process-updating', answerChange),
];
