// What has become of the goods that a school's shopping lists have put in its carts.
import { DAY_MS, type Instant } from '../dates';
import { spread, sum, type Rupiah } from '../money';
import { BILLED_STATUSES, isOneOf } from '../orders/order-status';
import { isPurchase, type OrderFile, type OrderSummary, type PurchaseLine } from './spj';

/** Where a line stands in the school's plan, as far as that is known. */
interface PlannedCodes {
  activity?: string;
  account?: string;
  /** The plan's own words for it. */
  text?: string;
}

/** A line's part of a product in a cart. */
export interface CartCodes extends PlannedCodes {
  quantity: number;
}

/** Some months of one source's plan. `school` is set when the plan is not that of the list's own school. */
export interface PlanPeriod {
  year: number;
  source: string;
  from: number;
  to: number;
  school?: string;
}

export interface FillPick {
  row: number;
  productId: string;
  name: string;
  quantity: number;
  /** How many of the line's units one of the product's holds. */
  holds: number;
}

/** It is recorded before anything is sent, so that an order is known as the list's whatever happens next. */
interface ListFill {
  at: Instant;
  serverId: string;
  /** The orders that were recent then, and so cannot have come from it. */
  before: string[];
  picks: FillPick[];
}

export interface FilledList {
  id: string;
  lines: readonly { row: number; codes?: PlannedCodes; firstCodes?: PlannedCodes }[];
  fills: readonly ListFill[];
  period?: PlanPeriod;
}

/** An order's line, or a part of it, that was bought for a list's line. */
export interface Bought {
  list: FilledList;
  row: number;
  codes: PlannedCodes;
  /** Set when the user has corrected the codes. */
  firstCodes?: PlannedCodes;
  order: OrderSummary;
  /** The cash book has the order. */
  isBooked: boolean;
  line: PurchaseLine;
  /** In the unit of the list's line. */
  units: number;
  /** With its part of the shipping. */
  amount: Rupiah;
}

/** How much of a list's line needs no buying any more, in the line's unit. */
export interface Taken {
  /** It includes what has been received. */
  ordered: number;
  received: number;
  /** By the books, or by another list of the same months. */
  elsewhere: number;
  orderNos: string[];
}

export function leftToBuy({ quantity, taken }: { quantity: number | null; taken?: Taken }): number | null {
  if (quantity === null || !taken) return quantity;
  // A twelfth of a dozen does not add up exactly.
  return Math.max(0, Math.round((quantity - taken.ordered - taken.elsewhere) * 100) / 100);
}

/** A backend's clock and its time zone are not certain, so an order may seem up to a day older than it is. */
export const mayFollow = (at: Instant, { orderedAt }: OrderSummary): boolean =>
  orderedAt !== null && Date.parse(orderedAt) >= Date.parse(at) - DAY_MS;

/** A comparison may give the order to another shop, whose product has another id and the same name. */
const isPicked = ({ productId, name }: FillPick, line: PurchaseLine): boolean =>
  productId === line.productId || name.toLowerCase() === line.text.toLowerCase();

/** An order's line goes to the last filling before it that picked its goods. A pick counts for one order. */
export function boughtFor(lists: readonly FilledList[], files: readonly OrderFile[]): Bought[] {
  const fills = lists
    .flatMap((list) => list.fills.map((fill) => ({ list, fill, open: fill.picks })))
    .reverse()
    .sort((a, b) => b.fill.at.localeCompare(a.fill.at));
  const orders = files
    .filter(isPurchase)
    .sort((a, b) => (a.order.orderedAt ?? '').localeCompare(b.order.orderedAt ?? ''));
  return orders.flatMap(({ order, isBooked = false }) => {
    const earlier = fills.filter(
      ({ fill }) =>
        fill.serverId === order.serverId && mayFollow(fill.at, order) && !fill.before.includes(order.orderId),
    );
    const lines = earlier.length > 0 ? (order.lines ?? []) : [];
    const amounts = spread(
      order.total ?? 0,
      lines.map(({ total }) => total ?? 0),
    );
    return lines.flatMap((line, index) => {
      const last = earlier.find(({ open }) => open.some((pick) => isPicked(pick, line)));
      if (!last) return [];
      const { list } = last;
      const picks = last.open.filter((pick) => isPicked(pick, line));
      for (const each of earlier)
        if (each.list === list) each.open = each.open.filter((pick) => !isPicked(pick, line));
      // Lines that share a product are served in turn, and the last takes any surplus.
      let rest = line.quantity ?? 0;
      const counts = picks.map(({ quantity }, at) => {
        const count = at === picks.length - 1 ? rest : Math.min(rest, quantity);
        rest -= count;
        return count;
      });
      const parts = spread(amounts[index] ?? 0, counts);
      return picks.map(({ row, holds }, at) => {
        const { codes = {}, firstCodes } = list.lines.find((each) => each.row === row) ?? {};
        const units = (counts[at] ?? 0) * holds;
        return { list, row, codes, firstCodes, order, isBooked, line, units, amount: parts[at] ?? 0 };
      });
    });
  });
}

export function takenBy(bought: readonly Bought[], elsewhere: number): Taken {
  const unitsOf = (some: readonly Bought[]): number => sum(some.map(({ units }) => units));
  return {
    ordered: unitsOf(bought),
    received: unitsOf(bought.filter(({ order }) => isOneOf(order.status, ['received', ...BILLED_STATUSES]))),
    elsewhere,
    orderNos: [...new Set(bought.map(({ order }) => order.orderNo))],
  };
}
