// What is waiting on a shop. Only shipping has an agreed deadline: the others are reminders.
import { addDays, dayOf, type Day, type Instant } from '../dates';
import { deliveryDue } from '../orders/deadlines';
import { SELLER_ANSWER_DAYS } from '../orders/order-limits';
import { isKnownStatus, type OrderStatus } from '../orders/order-status';

/** The days that each should take. Its order decides between tasks due on the same day. */
const DAYS_FOR = {
  // The practice marketplace cancels at some hour of the fifth day, so the fourth is the last safe one.
  confirm: SELLER_ANSWER_DAYS - 1,
  ship: 0,
  complaint: 3,
  cancellation: 7,
  change: 2,
  return: 3,
  followUp: 0,
  negotiation: 2,
  comparison: 2,
  question: 2,
};
export type ShopTaskKind = keyof typeof DAYS_FOR;
const KINDS = Object.keys(DAYS_FOR);

export interface ShopTask {
  kind: ShopTaskKind;
  deadline: Day;
}

const BY_STATUS: Partial<Record<OrderStatus, ShopTaskKind>> = {
  ready: 'confirm',
  processed: 'ship',
  canceling: 'cancellation',
  updating: 'change',
  returning: 'return',
};

export function taskSince(kind: ShopTaskKind, since: Instant | null, now: Date): ShopTask {
  return { kind, deadline: addDays(dayOf(since ?? now), DAYS_FOR[kind]) };
}

export function orderTask(
  order: {
    status: string;
    orderedAt: Instant | null;
    statusUpdatedAt: Instant | null;
    timeLimit: number | null;
  },
  now: Date,
): ShopTask | null {
  const kind = isKnownStatus(order.status) ? BY_STATUS[order.status] : undefined;
  if (kind === undefined) return null;
  if (kind === 'ship') return { kind, deadline: deliveryDue(order) ?? dayOf(now) };
  return taskSince(kind, order.statusUpdatedAt ?? order.orderedAt, now);
}

export function byShopUrgency(a: ShopTask, b: ShopTask): number {
  return a.deadline.localeCompare(b.deadline) || KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind);
}

/** Each kind's most urgent task leads, so that a pile of one kind hides no other. */
export function inQueueOrder<Task extends ShopTask>(tasks: readonly Task[]): Task[] {
  const sorted = tasks.toSorted(byShopUrgency);
  const leading = new Set(
    [...Map.groupBy(sorted, ({ kind }) => kind).values()].flatMap((own) => own.slice(0, 1)),
  );
  return [...leading, ...sorted.filter((task) => !leading.has(task))];
}
