import type { Updateable } from 'kysely';
import { statusLabel, UNFULFILLED_STATUSES, type OrderStatus } from '@/shared/domain/orders/order-status';
import { fromJson } from '../db/json';
import type { Row, Tables, Work } from '../db/tables';
import { Refusal } from '../http/errors';
import type { UserCall } from '../http/route';
import { cancelOpenNegotiations } from '../negotiations/negotiation';
import { notifySchool } from '../notifications/notify';
import { topicOf } from '../notifications/topics';
import { creditSeller } from '../wallets/ledger';
import { recordEvent } from './history';
import { MOVES, OUTSIDE_PARTIES, type Move, type MoveName } from './moves';
import { ownOrder, type Order } from './order';
import { releaseShortfall, releaseStock } from './stock';

export interface MoveDetails {
  /** Other columns that change with the move. */
  set?: Omit<Updateable<Tables['orders']>, 'status' | 'previous_status' | 'status_updated_at'>;
  /** Added to the history entry and the notification. */
  note?: string;
}

type Mover = Work & { user?: Row<'users'> };

export function requireStatus(order: Row<'orders'>, allowed: readonly OrderStatus[]): void {
  if (allowed.includes(order.status)) return;
  throw new Refusal(
    409,
    `Tindakan ini tidak dapat dilakukan saat pesanan berstatus "${statusLabel(order.status)}".`,
  );
}

/** The caller's order in the path, which must be in a status that the move starts from. */
export async function orderFor(call: UserCall, move: MoveName): Promise<Order> {
  const order = await ownOrder(call);
  requireStatus(order, MOVES[move].from);
  return order;
}

function targetOf({ to }: Move, order: Order): OrderStatus {
  if (to === 'before') return order.previous_status ?? order.status;
  return to === 'unchanged' ? order.status : to;
}

function actorOf({ by }: Move, order: Order, user: Row<'users'> | undefined): string {
  if (by !== 'buyer' && by !== 'seller') return OUTSIDE_PARTIES[by];
  return user?.name ?? fromJson(order.parties)[by === 'buyer' ? 'school' : 'merchant'].name;
}

/** The only way a status changes. Stock, wallet, history and notification go with it, in the caller's transaction. */
export async function moveOrder(
  mover: Mover,
  order: Order,
  name: MoveName,
  { set, note }: MoveDetails = {},
): Promise<Order> {
  const move = MOVES[name];
  requireStatus(order, move.from);

  const status = targetOf(move, order);
  const arrival =
    status === order.status
      ? {}
      : { previous_status: order.status, status_updated_at: mover.now.toISOString() };
  const moved = await mover.db
    .updateTable('orders')
    .set({ ...set, ...arrival, ...(move.by === 'buyer' && { untouched_example: 0 }), status })
    .where('id', '=', order.id)
    .returningAll()
    .executeTakeFirstOrThrow();

  if (UNFULFILLED_STATUSES.includes(status)) {
    await releaseStock(mover, order);
    await cancelOpenNegotiations(mover, 'order_item_id', order.lines);
  }
  if (name === 'generateBast') await releaseShortfall(mover, order);
  if (name === 'forwardPayment') await creditSeller(mover, order);
  const withNote = (text: string): string => (note ? `${text}: ${note}` : text);
  await recordEvent(mover, moved, actorOf(move, order, mover.user), withNote(move.says), {
    move: name,
    note: note ?? null,
  });
  if (move.by !== 'buyer') {
    const about = `Pesanan ${order.order_no} di ${fromJson(order.parties).merchant.name}`;
    await notifySchool(
      mover,
      { school_id: order.school_id, order_id: order.id },
      move.says,
      withNote(about),
      topicOf(name),
    );
  }
  return { ...moved, lines: order.lines };
}
