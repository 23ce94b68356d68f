// What a shop prints for its ticked orders: a set of papers, or their labels.
import type { Order } from '@/shared/api/shapes/order';
import { gapOf, type Gap, type MadeDocument, type PrintedKind } from '@/shared/bridge/papers';
import { formatDate, type Instant } from '@/shared/domain/dates';
import { sum } from '@/shared/domain/money';
import { DOCUMENTS, visibleDocuments, type DocumentKind } from '@/shared/domain/orders/order-documents';
import { isOneOf, statusLabel, UNFULFILLED_STATUSES } from '@/shared/domain/orders/order-status';
import {
  isShopPaper,
  MAX_LABELS,
  SHOP_PAPERS,
  TOO_MANY_LABELS,
  WAREHOUSE_PAPERS,
  type LabelLayout,
  type ShopPaper,
} from '@/shared/domain/paper';
import type { Consignment } from '@/shared/domain/selling/shop-papers';
import { failureError, FailureError, isOutage } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import { concernsEveryRoute } from '../backend/client';
import type { Task } from '../tasks/tasks';
import { consignmentOf, readOrder, senderOf } from './consignments';
import { fetchViewable } from './documents/fetch-viewable';
import type { PrintSet } from './making/print-set-job';
import { hold, markOf, savedCopy, type PaperServices } from './opener';

interface Ticked {
  orderIds: string[];
  /** By order. */
  parcels?: Record<string, number>;
}

const NOT_SAVED = 'Tidak terhubung, dan salinannya belum tersimpan.';

/** Gathers the pieces of one PDF, and names each that it has to leave out. */
class Gathering {
  private readonly gaps: Gap[] = [];
  private readonly savedTimes: Instant[] = [];

  constructor(
    private readonly services: PaperServices,
    private readonly caller: Caller,
    private readonly task: Task,
  ) {}

  async *orders(
    { orderIds, parcels = {} }: Ticked,
    needsSkus: boolean,
  ): AsyncGenerator<{ order: Order; consignment: Consignment }> {
    const { services, caller, task } = this;
    const skus = needsSkus ? await services.skus.of(caller.id) : new Map<string, string>();
    // An order that is named twice must not be picked twice.
    for (const [done, orderId] of [...new Set(orderIds)].entries()) {
      task.signal.throwIfAborted();
      task.report({ label: 'Mengambil dokumen', done, total: orderIds.length });
      const found = await readOrder(services, caller, orderId).catch(this.gapAt(orderId, 'Pesanan'));
      if (!found) continue;
      const { data: order, isSaved, fetchedAt } = found;
      if (isSaved) this.savedTimes.push(fetchedAt);
      const sender = await senderOf(services, caller, order);
      yield { order, consignment: consignmentOf(order, sender, skus, parcels[orderId] ?? null) };
    }
  }

  admits({ orderNo, needsShipping, status }: Order, kind: ShopPaper): boolean {
    const isCalledOff = kind in WAREHOUSE_PAPERS && isOneOf(status, UNFULFILLED_STATUSES);
    if (needsShipping && !isCalledOff) return true;
    const reason = needsShipping ? `Statusnya “${statusLabel(status)}”.` : 'Pesanan jasa tidak dikirim.';
    this.gaps.push({ orderNo, title: SHOP_PAPERS[kind], reason });
    return false;
  }

  /** In an outage, the copy that was saved while the order was open stands in. */
  async document(order: Order, kind: DocumentKind): Promise<Uint8Array | null> {
    const { services, caller } = this;
    const { id: orderId, orderNo, compareId, status } = order;
    const lacking = (reason: string): null => {
      this.gaps.push({ orderNo, title: DOCUMENTS[kind].title, reason });
      return null;
    };
    if (!visibleDocuments(status, compareId !== null).includes(kind))
      return lacking(`Tidak ada pada status “${statusLabel(status)}”.`);
    const what = { orderId, orderNo, compareId, kind };
    if (!services.operations.isOutOfReach(caller.id)) {
      try {
        return await fetchViewable(caller, what);
      } catch (error) {
        const isDown =
          error instanceof FailureError && isOutage(error.failure) && concernsEveryRoute(error.failure);
        if (!isDown) return this.gapAt(orderNo, DOCUMENTS[kind].title)(error);
      }
    }
    const copy = await savedCopy(services, caller, what).catch(() => null);
    if (!copy) return lacking(NOT_SAVED);
    this.savedTimes.push(copy.archivedAt);
    return copy.bytes;
  }

  result(held: Omit<MadeDocument, 'gaps'>, gaps: readonly Gap[] = []): MadeDocument {
    const [savedAt] = this.savedTimes.toSorted();
    return {
      ...held,
      handle: held.pages > 0 ? held.handle : null,
      gaps: [...this.gaps, ...gaps],
      ...(savedAt && { savedAt }),
    };
  }

  private gapAt(orderNo: string, title: string): (error: unknown) => null {
    return (error) => {
      if (!(error instanceof FailureError) || concernsEveryRoute(error.failure)) throw error;
      this.gaps.push(gapOf(orderNo, title, error.failure));
      return null;
    };
  }
}

/** One PDF with the ticked papers of a shop's orders. Each that is not in it is named. */
export async function papersForOrders(
  services: PaperServices,
  caller: Caller,
  { kinds, paper: size = 'A4', ...ticked }: Ticked & { kinds: PrintedKind[]; paper?: PrintSet['size'] },
  task: Task,
): Promise<MadeDocument> {
  const gathering = new Gathering(services, caller, task);
  const orders: PrintSet['orders'] = [];
  const needsSkus = kinds.some((kind) => isShopPaper(kind) && kind !== 'label');
  for await (const { order, consignment } of gathering.orders(ticked, needsSkus)) {
    const pieces: PrintSet['orders'][number]['pieces'] = [];
    for (const kind of kinds) {
      task.signal.throwIfAborted();
      if (isShopPaper(kind)) {
        if (gathering.admits(order, kind)) pieces.push({ kind });
        continue;
      }
      const bytes = await gathering.document(order, kind);
      if (bytes) pieces.push({ kind, bytes });
    }
    orders.push({ orderId: order.id, consignment, pieces });
  }

  const createdAt = services.now(caller).toISOString();
  const title = `Dokumen ${ticked.orderIds.length} pesanan ${formatDate(createdAt)}`;
  const { bytes, pages, gaps, contents } = await services.runJob(
    'printSet',
    { title, size, createdAt, mark: markOf(services, caller), orders },
    task,
  );
  return gathering.result({ ...hold(services, caller, { title, bytes }, { contents }), pages }, gaps);
}

/** A label for each parcel, in a PDF of their own, since they go to another printer or on other paper. */
export async function labelsForOrders(
  services: PaperServices,
  caller: Caller,
  { layout, ...ticked }: Ticked & { layout: LabelLayout },
  task: Task,
): Promise<MadeDocument> {
  if (sum(ticked.orderIds.map((id) => ticked.parcels?.[id] ?? 1)) > MAX_LABELS)
    throw failureError('invalid', TOO_MANY_LABELS);
  const gathering = new Gathering(services, caller, task);
  const orders = [];
  for await (const { order, consignment } of gathering.orders(ticked, false))
    if (gathering.admits(order, 'label')) orders.push({ orderId: order.id, consignment });

  const createdAt = services.now(caller).toISOString();
  const title = `Label ${orders.length} pesanan ${formatDate(createdAt)}`;
  if (orders.length === 0) return gathering.result({ handle: null, fileName: title, pages: 0 });
  const { bytes, pages, contents } = await services.runJob(
    'parcelLabels',
    { title, layout, createdAt, mark: markOf(services, caller), orders },
    task,
  );
  return gathering.result({
    ...hold(services, caller, { title, bytes }, { contents, labels: layout }),
    pages,
  });
}
