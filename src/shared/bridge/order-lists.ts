// The channels for what needs all of an account's orders.
import { z } from 'zod';
import type { Page } from '../api/answers';
import type { Order } from '../api/shapes/order';
import type { Rupiah } from '../domain/money';
import type { Payments } from '../domain/orders/spending';
import type { Sale } from '../domain/selling/sales';
import type { Fetched } from '../results';
import { channel, ofAccount } from './pieces';

const request = ofAccount.extend({
  /** `copy` asks the backend nothing. `recent` is content with a check made in the last few seconds. */
  freshness: z.enum(['copy', 'recent', 'now']),
});
export type Freshness = z.infer<typeof request>['freshness'];

/** The most that can be ticked at once by selecting all that match. */
export const MAX_SELECTED = 500;
export const ORDER_SORTS = ['newest', 'oldest', 'largest', 'school'] as const;
export type OrderSort = (typeof ORDER_SORTS)[number];

export const orderFilter = z.object({
  /** A year or a month of ordering, as `2026` or `2026-11`. */
  period: z
    .string()
    .regex(/^\d{4}(-\d\d)?$/)
    .optional(),
  shop: z.string().optional(),
  funding: z.string().optional(),
  school: z.string().optional(),
  courier: z.string().optional(),
});
export type OrderFilter = z.infer<typeof orderFilter>;

const month = z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/);
export const months = z.object({ from: month, to: month });

/** Each answers null when a copy was asked for, and none is fit to show. */
export const orderListChannels = {
  'orders.overview': channel(request).answers<Fetched<OrdersOverview> | null>(),
  'orders.group': channel(
    request.extend({
      ...orderFilter.shape,
      statuses: z.array(z.string()).optional(),
      q: z.string(),
      ids: z.array(z.string()).max(MAX_SELECTED).optional(),
      sort: z.enum(ORDER_SORTS).optional(),
      page: z.int().min(1),
      pageSize: z.int().min(1).max(MAX_SELECTED).optional(),
    }),
  ).answers<Fetched<OrderGroup> | null>(),
  'orders.sales': channel(request.extend(months.shape)).answers<Fetched<ShopSales> | null>(),
  'orders.choices': channel(request).answers<Fetched<OrderChoices> | null>(),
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

/** `sum` is of every page, less the orders that ended without a sale. `counts` are of every status. */
export type OrderGroup = Page<Order> & Coverage & { sum: Rupiah; counts: [status: string, count: number][] };

/** What the orders can be filtered by. A period is a month. */
export type OrderChoices = Record<keyof OrderFilter, string[]> & Coverage;

export type ShopSales = Coverage & { sales: Sale[] };
