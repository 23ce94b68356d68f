// Sellers who say yes to everything at once, for a school that has switched them on.
import { sql } from 'kysely';
import { OWN_COURIER } from '@/shared/domain/orders/couriers';
import type { OrderStatus } from '@/shared/domain/orders/order-status';
import { cartsOf, priceCart, type SchoolWork } from '../carts/priced-cart';
import { groupsOf } from '../comparisons/groups';
import { fromJson } from '../db/json';
import type { Row, Work } from '../db/tables';
import { Refusal } from '../http/errors';
import { schoolOf } from '../http/route';
import { waybillFor } from '../outside/courier';
import { actorFor, ownerOf, type Actor } from './actor';
import { hasAutoSeller } from './routes';

const YES = { status: 'terima' };
const COMPLAINT_REPLY =
  'Mohon maaf atas kendalanya. Barang yang kurang atau rusak kami ganti, atau boleh dikembalikan. (Balasan otomatis untuk latihan.)';

const sellerOf = async (work: Work, merchantId: number): Promise<Actor> =>
  actorFor(work, await ownerOf(work, merchantId));

/** A yes that the rules refuse must not undo the school's own write, so it is undone alone and becomes a no. */
async function agreeOrElse(
  { db }: Work,
  agree: () => Promise<void>,
  decline: () => Promise<void>,
): Promise<void> {
  await sql`SAVEPOINT auto_seller`.execute(db);
  try {
    await agree();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await sql`ROLLBACK TO auto_seller`.execute(db);
    await decline();
  }
  await sql`RELEASE auto_seller`.execute(db);
}

type OrderAnswer = (seller: Actor, order: Row<'orders'>, work: Work) => Promise<void>;

function ship(seller: Actor, order: Row<'orders'>): Promise<void> {
  const courier = fromJson(order.courier);
  const hasWaybill = courier !== null && courier.code !== OWN_COURIER;
  return seller('POST /apiv1/customerorder/:id/courier', order.id, {
    courier_receipt: hasWaybill ? waybillFor(order.id) : null,
  });
}

async function answerComplaint(seller: Actor, order: Row<'orders'>, { db }: Work): Promise<void> {
  const waiting = await db
    .selectFrom('complaints')
    .select('id')
    .where('order_id', '=', order.id)
    .where('status', '=', 'waiting_merchant')
    .executeTakeFirst();
  if (waiting) await seller('POST /seller/complains/:id/reply', waiting.id, { message: COMPLAINT_REPLY });
}

/** Shipping comes after the answers that lead to `processed`. */
const ORDER_ANSWERS: readonly [OrderStatus, OrderAnswer][] = [
  [
    'ready',
    (seller, { id, time_limit }) => seller('POST /apiv1/customerorder/:id/time-limit', id, { time_limit }),
  ],
  [
    'updating',
    (seller, { id }, work) =>
      agreeOrElse(
        work,
        () => seller('POST /seller/orders/:id/process-updating', id, YES),
        () => seller('POST /seller/orders/:id/process-updating', id, { status: 'tolak' }),
      ),
  ],
  ['processed', ship],
  ['canceling', (seller, { id }) => seller('POST /seller/orders/:id/process-canceling', id, YES)],
  ['returning', (seller, { id }) => seller('POST /seller/orders/:id/process-returning', id, YES)],
  ['complained', answerComplaint],
];

async function answerOrders(work: SchoolWork): Promise<void> {
  const orders = work.db
    .selectFrom('orders')
    .selectAll()
    .where('school_id', '=', work.school.id)
    .where('untouched_example', '=', 0)
    .orderBy('id');
  for (const [status, answer] of ORDER_ANSWERS) {
    for (const order of await orders.where('status', '=', status).execute()) {
      await answer(await sellerOf(work, order.merchant_id), order, work);
    }
  }
}

async function answerNegotiations(work: SchoolWork): Promise<void> {
  const waiting = await work.db
    .selectFrom('negotiations')
    .select(['id', 'merchant_id'])
    .where('school_id', '=', work.school.id)
    .where('state', '=', 'waiting_seller')
    .execute();
  for (const { id, merchant_id } of waiting) {
    const seller = await sellerOf(work, merchant_id);
    await agreeOrElse(
      work,
      () => seller('POST /apiv1/negotiation/merchant/deal', null, { id }),
      () => seller('POST /seller/negotiations/reject', null, { negotiation_id: id }),
    );
  }
}

/** Each shop that can supply everything stands behind the estimate as it is. */
async function confirmComparisons(work: SchoolWork): Promise<void> {
  const carts = await cartsOf(work)
    .where(sql`(SELECT count(*) FROM compare_groups WHERE cart_id = carts.id)`, '>', 1)
    .execute();
  for (const cart of carts) {
    for (const group of await groupsOf(work, await priceCart(work, cart))) {
      if (group.confirmed || group.total === null) continue;
      const seller = await sellerOf(work, group.merchant.id);
      await seller('POST /seller/:id/confirm', group.id, {
        time_limit: group.timeLimit,
        shipping_cost: group.shippingCost,
      });
    }
  }
}

/** Answers all that waits on a seller for the school of the user who has just written. */
export async function answerAsSellers(work: Work, user: Row<'users'>): Promise<void> {
  const school = await schoolOf(work, user);
  if (!school || !(await hasAutoSeller(work, school.id))) return;
  for (const answer of [answerNegotiations, confirmComparisons, answerOrders])
    await answer({ ...work, school });
}
