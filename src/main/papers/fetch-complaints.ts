// An order does not show that it once had a complaint, so the archive asks, and keeps the messages for its bundles.
import { isDeepStrictEqual } from 'node:util';
import { complaints, type Complaint } from '@/shared/api/complaints';
import type { OrderSummary } from '@/shared/domain/books/spj';
import { FailureError, orElse } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import { concernsEveryRoute } from '../backend/client';
import { allPages } from '../data/reads/all-pages';
import { readEach } from '../data/reads/read-many';
import type { Task } from '../tasks/tasks';
import type { SchoolArchive } from './archive/school-archive';

/** One list spares a request for each order. Not every backend has it. */
async function complainedAmong(caller: Caller, orders: OrderSummary[]): Promise<OrderSummary[]> {
  if (orders.length < 2) return orders;
  const list = await allPages((page) => caller.client.read(complaints.list, { page })).catch(
    (error: unknown) => {
      if (error instanceof FailureError && !concernsEveryRoute(error.failure)) return null;
      throw error;
    },
  );
  if (!list?.isWhole || list.rows.some(({ orderId }) => orderId === null)) return orders;
  const ids = new Set(list.rows.map(({ orderId }) => orderId));
  return orders.filter(({ orderId }) => ids.has(orderId));
}

/** Without the backend, what was kept earlier stands. */
export async function fetchComplaints(
  caller: Caller,
  school: SchoolArchive,
  orders: readonly OrderSummary[],
  task: Task,
): Promise<void> {
  const read = async (order: OrderSummary): Promise<{ order: OrderSummary; thread: Complaint | null }> => ({
    order,
    thread: await caller.client.read(complaints.details, { orderId: order.orderId }),
  });
  const answers = await complainedAmong(
    caller,
    orders.filter(({ serverId }) => serverId === caller.serverId),
  )
    .then((asked) => readEach('Membaca komplain', asked, read, task))
    .catch((error: unknown) => {
      task.signal.throwIfAborted();
      return orElse([])(error);
    });
  for (const answer of answers) {
    if (!answer?.thread) continue;
    const complaint = answer.thread.messages.map(({ by, createdAt, message }) => ({
      by,
      at: createdAt,
      text: message ?? '',
    }));
    if (!isDeepStrictEqual((await school.get(answer.order)).record.complaint, complaint))
      await school.change(answer.order, () => ({ complaint }));
  }
}
