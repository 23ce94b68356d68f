// Brings the backend's orders and papers into a school's archive.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { orders } from '@/shared/api/orders';
import type { Order } from '@/shared/api/shapes/order';
import { gapOf, type Gap } from '@/shared/bridge/papers';
import { orderKey, type NamedOrder } from '@/shared/domain/books/spj';
import { isOneOf } from '@/shared/domain/orders/order-status';
import { causeOf, FailureError } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import { concernsEveryRoute } from '../backend/client';
import type { Task } from '../tasks/tasks';
import { offersOf, summaryOf } from './archive/offers';
import type { OrderRecord } from './archive/records';
import type { SchoolArchive } from './archive/school-archive';
import { fetchViewable } from './documents/fetch-viewable';
import { fetchComplaints } from './fetch-complaints';

export async function seeOrder(caller: Caller, school: SchoolArchive, orderId: string): Promise<Order> {
  const order = await caller.client.read(orders.details, { orderId });
  school.see(summaryOf(order, caller.serverId));
  return order;
}

function lacks(
  { papers }: OrderRecord,
  folder: string,
  { key, edition }: { key: string; edition: string },
): boolean {
  const paper = papers.findLast((kept) => kept.key === key);
  return paper?.edition !== edition || !existsSync(path.join(folder, paper.file));
}

/** A failure of the backend's. One of the disk's is thrown on, since every later write would meet it too. */
function backendFailure(error: unknown): FailureError {
  if (error instanceof FailureError && error.failure.kind !== 'file') return error;
  throw error;
}

export interface Wanted {
  orders: readonly NamedOrder[];
  /** Without it, every paper is fetched. */
  items?: readonly string[];
}

/** Fetches what the archive lacks, and names what it could not get under each order's key. One missing paper affects no other. */
export async function fetchPapers(
  caller: Caller,
  school: SchoolArchive,
  { orders: wanted, items }: Wanted,
  task: Task,
): Promise<Map<string, Gap[]>> {
  const gapsByOrder = new Map<string, Gap[]>();
  /** Once the backend is out of reach, it is not asked again for each paper. */
  let outage: FailureError | null = null;
  async function ask<Value>(call: () => Promise<Value>): Promise<Value> {
    task.signal.throwIfAborted();
    if (outage) throw outage;
    return call().catch((error: unknown) => {
      if (concernsEveryRoute(backendFailure(error).failure)) outage = backendFailure(error);
      throw error;
    });
  }

  for (const [index, named] of wanted.entries()) {
    const { orderNo } = named;
    task.report({ label: `Mengambil dokumen ${orderNo}`, done: index, total: wanted.length });
    const { record, folder } = await school.get(named);
    const gaps: Gap[] = [];
    gapsByOrder.set(orderKey(record.order), gaps);
    const isWanted = (offer: OrderRecord['order']['offered'][number]): boolean =>
      (items?.includes(offer.item) ?? true) && lacks(record, folder, offer);
    const fail = (title: string, reason: string): number => gaps.push({ orderNo, title, reason });
    const lacking = record.order.offered.filter(isWanted);
    if (record.order.serverId !== caller.serverId) {
      for (const { title } of lacking)
        fail(title, 'Pesanan ini dari server lain. Masuk ke server itu untuk mengambilnya.');
      continue;
    }
    // Kept now, so that a bundle has it without the account too.
    if (isOneOf(record.order.status, ['complained', 'complaint_closed']))
      await fetchComplaints(caller, school, [record.order], task);
    if (lacking.length === 0) {
      // Its status or payment date may have moved, and the record is what the archive shows offline.
      await school.refresh(record.order);
      continue;
    }
    const order = await ask(() => seeOrder(caller, school, record.order.orderId)).catch((error: unknown) => {
      for (const { title } of lacking) fail(title, causeOf(backendFailure(error)));
    });
    for (const { what, ...offer } of order ? offersOf(order).filter(isWanted) : []) {
      await ask(() => fetchViewable(caller, what)).then(
        (bytes) => school.keep(record.order, offer, bytes),
        (error: unknown) => gaps.push(gapOf(orderNo, offer.title, backendFailure(error).failure)),
      );
    }
  }
  return gapsByOrder;
}
