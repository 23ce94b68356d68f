// The school's reviews of an order. They share a table with the public ones, and so count in the ratings.
import { z } from 'zod';
import { MAX_REVIEW_TEXT } from '@/shared/domain/orders/order-changes';
import { insertRow, selectRow } from '@/sqlite/rows';
import { done, timestamp } from '../http/answers';
import { found, invalid } from '../http/errors';
import { buyerRoute, type BuyerCall, type Route } from '../http/route';
import { id, integer, optional, text, validate } from '../http/validation';
import { moveOrder, orderFor, requireStatus } from '../orders/move-order';
import { MOVES } from '../orders/moves';
import { ordersOf, ownOrder, type Order, type OrderLine } from '../orders/order';

const verdictForm = z.object({ rating: integer(1, 5), message: optional(text(MAX_REVIEW_TEXT)) });
const itemForm = z.object({ customer_order_item_id: id });

async function reviewsOf(
  call: BuyerCall,
  order: Order,
  subject: 'products' | 'shop',
): Promise<{ customer_order_item_id: number | null }[]> {
  const rows = await call.db
    .selectFrom('reviews')
    .select(['id', 'rating', 'message', 'created_at', 'order_item_id as customer_order_item_id'])
    .where('order_id', '=', order.id)
    .where('order_item_id', subject === 'shop' ? 'is' : 'is not', null)
    .orderBy('order_item_id')
    .execute();
  return rows.map((row) => ({ ...row, created_at: timestamp(row.created_at) }));
}

/** The order line whose id is in the path. */
async function ownLine(call: BuyerCall): Promise<{ order: Order; line: OrderLine }> {
  const lineId = call.pathId;
  const row = await selectRow(call.db, 'order_items', { id: lineId });
  const line = found(row, 'Pesanan');
  return { order: await ownOrder(call, line.order_id), line };
}

/**
 * The path has a line's id, or an order's as earlier clients send it. The two kinds of id overlap, so it is taken for
 * an order's only when the school has such an order and `order_id` does not say otherwise.
 */
async function productReview(call: BuyerCall): Promise<object> {
  const named = ordersOf(call).where('id', '=', call.pathId);
  if (call.input.order_id === undefined && (await named.executeTakeFirst()))
    return reviewsOf(call, await ownOrder(call), 'products');
  const { order, line } = await ownLine(call);
  const reviews = await reviewsOf(call, order, 'products');
  return reviews.find((review) => review.customer_order_item_id === line.id) ?? {};
}

/** Earlier clients have the order's id in the path and the line's in the body, and may leave out the message. */
async function rateProduct(call: BuyerCall): Promise<object> {
  if (call.input.customer_order_item_id === undefined) {
    const { order, line } = await ownLine(call);
    requireStatus(order, MOVES.rate.from);
    validate(verdictForm.extend({ message: text(MAX_REVIEW_TEXT) }), call.input);
    return saveReview(call, order, line);
  }
  const order = await orderFor(call, 'rate');
  const { customer_order_item_id } = validate(itemForm, call.input);
  const line = order.lines.find((each) => each.id === customer_order_item_id);
  if (!line) throw invalid('customer_order_item_id', 'Barang ini tidak termasuk dalam pesanan.');
  return saveReview(call, order, line);
}

/** Without a line, the review is of the shop. A second one replaces the first. */
async function saveReview(call: BuyerCall, order: Order, line?: OrderLine): Promise<object> {
  const { db, now } = call;
  const { rating, message } = validate(verdictForm, call.input);
  const itemId = line?.id ?? null;
  await db
    .deleteFrom('reviews')
    .where('order_id', '=', order.id)
    .where('order_item_id', 'is', itemId)
    .execute();
  await insertRow(db, 'reviews', {
    order_id: order.id,
    order_item_id: itemId,
    school_id: order.school_id,
    merchant_id: order.merchant_id,
    product_id: line?.product_id ?? null,
    rating,
    message: message ?? '',
    created_at: now.toISOString(),
  });
  await moveOrder(call, order, 'rate', { note: `${rating} bintang untuk ${line?.name ?? 'toko'}` });
  return done('Ulasan disimpan');
}

export const orderReviewRoutes: Route[] = [
  buyerRoute('GET /buyer/orders/:id/product-review', productReview),
  buyerRoute('GET /buyer/orders/:id/merchant-review', async (call) =>
    done('Ulasan toko', (await reviewsOf(call, await ownOrder(call), 'shop'))[0] ?? null),
  ),
  buyerRoute('POST /buyer/orders/:id/product-review', rateProduct),
  buyerRoute('POST /buyer/orders/:id/merchant-review', async (call) =>
    saveReview(call, await orderFor(call, 'rate')),
  ),
];
