// What is waiting on the school. The deadlines are reminders, not law.
import { addDays, dayOf, type Day, type Instant } from '../dates';
import { daysBetween, deliveryDue } from './deadlines';
import { findDoubles, isRecent } from './double-orders';
import { buyerMay } from './order-actions';
import {
  isOneOf,
  SETTLED_STATUSES,
  UNFULFILLED_STATUSES,
  isKnownStatus,
  type OrderStatus,
} from './order-status';

const YEAR_END_WARNING_DAYS = 30;

export interface QueuedOrder {
  id: string;
  orderNo: string;
  status: string;
  orderedAt: Instant | null;
  statusUpdatedAt: Instant | null;
  timeLimit: number | null;
  payment: { expired: Instant | null } | null;
  items: readonly { productId: string | null; productName: string; negotiation?: { state: string } | null }[];
}

/** In order of weight, which decides between tasks due on the same day. */
const TASK_KINDS = [
  'paymentProblem',
  'double',
  'offer',
  'complaint',
  'overdue',
  'bast',
  'method',
  'unpaid',
  'negotiation',
  'silentCancellation',
  'yearEnd',
] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

export interface Task<Order> {
  kind: TaskKind;
  order: Order;
  deadline: Day;
  /** A likely double has the earlier order's number here. */
  twin?: string;
}

/** The step that a status waits for, and the days it should take. */
const WAITING: Partial<Record<OrderStatus, [TaskKind, number]>> = {
  proposed: ['offer', 2],
  delivered: ['bast', 3],
  complaint_closed: ['bast', 3],
  bast_created: ['bast', 3],
  received: ['method', 3],
  bast_generated: ['unpaid', 7],
  payment_problem: ['paymentProblem', 1],
};
const NOT_YET_HERE: OrderStatus[] = [
  'processed',
  'updating',
  'pickup',
  'delivery_cost',
  'delivery',
  'onroad',
];
/** A cancellation unanswered for this long may be backed by the school's letter. */
const SILENT_CANCELLATION_DAYS = 7;

export function isOpenOrder({ status }: { status: string }): boolean {
  return isKnownStatus(status) && !isOneOf(status, [...UNFULFILLED_STATUSES, ...SETTLED_STATUSES]);
}

/** The day on which goods that have not come were due, once it has passed. */
export function overdueSince(
  order: Pick<QueuedOrder, 'status' | 'orderedAt' | 'timeLimit'>,
  now: Date,
): Day | null {
  const due = deliveryDue(order);
  return isOneOf(order.status, NOT_YET_HERE) && due !== null && due < dayOf(now) ? due : null;
}

/** Only an order that can still be called off is worth flagging, and only the later of the two. */
function twinOf(order: QueuedOrder, open: readonly QueuedOrder[], now: Date): string | undefined {
  const stoppable = buyerMay('cancel', order.status) || buyerMay('requestCancellation', order.status);
  if (!stoppable || !isRecent(order, now)) return undefined;
  const earlier = open.filter(
    (other) => (other.orderedAt ?? '') < (order.orderedAt ?? '') && other.status !== 'canceling',
  );
  const goods = order.items.map(({ productId, productName }) => ({ productId, name: productName }));
  return findDoubles(goods, earlier, now).find(({ names }) => names.length >= goods.length)?.order.orderNo;
}

function tasksOf<Order extends QueuedOrder>(
  order: Order,
  open: readonly Order[],
  repliedAt: ReadonlyMap<string, Instant | null>,
  now: Date,
): Task<Order>[] {
  const today = dayOf(now);
  const since = dayOf(order.statusUpdatedAt ?? order.orderedAt ?? now);
  const tasks: Task<Order>[] = [];
  const add = (kind: TaskKind, deadline: Day, twin?: string): number =>
    tasks.push({ kind, order, deadline, twin });

  const [kind, days] = (isKnownStatus(order.status) && WAITING[order.status]) || [];
  if (kind && days) {
    const usual = addDays(since, days);
    const expiry = kind === 'unpaid' && order.payment?.expired ? dayOf(order.payment.expired) : usual;
    add(kind, expiry < usual ? expiry : usual);
  }
  if (order.status === 'nego' && !order.items.some((item) => item.negotiation?.state === 'waiting_seller'))
    add('negotiation', addDays(since, 3));
  if (order.status === 'complained' && repliedAt.has(order.id))
    add('complaint', addDays(dayOf(repliedAt.get(order.id) ?? now), 3));
  const due = overdueSince(order, now);
  if (due !== null) add('overdue', due);
  const letterDay = addDays(since, SILENT_CANCELLATION_DAYS);
  if (order.status === 'canceling' && letterDay <= today) add('silentCancellation', letterDay);
  const twin = twinOf(order, open, now);
  if (twin !== undefined) add('double', today, twin);

  const yearEnd = `${dayOf(order.orderedAt ?? now).slice(0, 4)}-12-31`;
  if (daysBetween(today, yearEnd) > YEAR_END_WARNING_DAYS) return tasks;
  // The books close then, whatever the usual time for a step.
  return tasks.length > 0
    ? tasks.map((task) => (task.deadline > yearEnd ? { ...task, deadline: yearEnd } : task))
    : [{ kind: 'yearEnd', order, deadline: yearEnd }];
}

function byUrgency(a: Task<unknown>, b: Task<unknown>): number {
  return a.deadline.localeCompare(b.deadline) || TASK_KINDS.indexOf(a.kind) - TASK_KINDS.indexOf(b.kind);
}

/** One task for each order that needs one, most urgent first. `repliedAt` has the complaints that wait on the school. */
export function workQueue<Order extends QueuedOrder>(
  orders: readonly Order[],
  repliedAt: ReadonlyMap<string, Instant | null>,
  now: Date,
): Task<Order>[] {
  const open = orders.filter(isOpenOrder);
  return open
    .flatMap((order) => tasksOf(order, open, repliedAt, now).sort(byUrgency).slice(0, 1))
    .sort(byUrgency);
}
