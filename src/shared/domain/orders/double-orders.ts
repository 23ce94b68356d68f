import { isSameGoods } from '../buying/comparison';
import { DAY_MS, type Instant } from '../dates';
import { isOneOf, SETTLED_STATUSES, UNFULFILLED_STATUSES } from './order-status';

const RECENT_ORDER_DAYS = 30;

interface PastOrder {
  status: string;
  orderedAt: Instant | null;
  items: readonly { productId: string | null; productName: string }[];
}

/** An order without a date counts as recent: a needless warning costs less than a doubled order. */
export function isRecent({ orderedAt }: Pick<PastOrder, 'orderedAt'>, now: Date): boolean {
  return orderedAt === null || now.getTime() - Date.parse(orderedAt) <= RECENT_ORDER_DAYS * DAY_MS;
}

/** The recent open orders, from any shop, that already hold some of these goods. */
export function findDoubles<Order extends PastOrder>(
  goods: readonly { productId: string | null; name: string }[],
  orders: readonly Order[],
  now: Date,
): { order: Order; names: string[] }[] {
  return orders
    .filter(
      (order) =>
        isRecent(order, now) && !isOneOf(order.status, [...UNFULFILLED_STATUSES, ...SETTLED_STATUSES]),
    )
    .map((order) => ({
      order,
      names: order.items
        .filter(({ productId, productName }) =>
          goods.some(
            (wanted) =>
              (productId !== null && wanted.productId === productId) ||
              isSameGoods(wanted, { name: productName }),
          ),
        )
        .map(({ productName }) => productName),
    }))
    .filter(({ names }) => names.length > 0);
}
