// The channels for what needs all of an account's orders.
import { z } from 'zod';
import type { Page } from '../api/answers';
import type { Order } from '../api/shapes/order';
import { ORDER_STATUSES } from '../domain/orders/order-status';
import type { Payments } from '../domain/orders/spending';
import type { Fetched } from '../results';
import { channel, ofAccount } from './pieces';

const request = ofAccount.extend({
  /** `copy` asks the backend nothing. `recent` is content with a check made in the last few seconds. */
  freshness: z.enum(['copy', 'recent', 'now']),
});
export type Freshness = z.infer<typeof request>['freshness'];

/** Each answers null when a copy was asked for, and none is fit to show. */
export const orderListChannels = {
  'orders.overview': channel(request).answers<Fetched<OrdersOverview> | null>(),
  'orders.group': channel(
    request.extend({
      statuses: z.array(z.enum(ORDER_STATUSES)),
      q: z.string(),
      page: z.int().min(1),
    }),
  ).answers<Fetched<OrderGroup> | null>(),
};

export interface Coverage {
  unreadable: number;
  /** Set while older orders are still to be read. Asking again reads more of them. */
  partial: { read: number; total: number | null } | null;
}

export interface OrdersOverview extends Coverage {
  open: Order[];
  paid: Payments[];
  isEmpty: boolean;
}

export type OrderGroup = Page<Order> & Coverage;
