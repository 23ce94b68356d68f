import { ordersAreaOf } from '@/shared/api/operation';
import type { InputOf, ReadName } from '@/shared/api/registry';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import { visibleDocuments } from '@/shared/domain/orders/order-documents';
import { isOpenOrder } from '@/shared/domain/orders/work-queue';
import { FailureError, isOutage } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import type { Operations } from '../data/operations';
import type { OrderLists } from '../data/reads/order-lists';
import { openFromBackend, type PaperServices } from '../papers/opener';

/** A screen has often just checked the list. */
const RECENT_MS = 60_000;
const MAX_READY_ORDERS = 100;

/** Fetches what the screens of each open order need, so that they open offline. An order that has not moved is left alone. */
export async function keepReady(
  caller: Caller,
  {
    operations,
    orderLists,
    papers,
  }: { operations: Operations; orderLists: OrderLists; papers: PaperServices },
  signal: AbortSignal,
): Promise<void> {
  const isBuyer = caller.role === 'buyer';
  const area = ordersAreaOf(caller.role);
  /** What one backend lacks is no reason to leave the rest unready. */
  const unlessLacking = (error: unknown): void => {
    if (!(error instanceof FailureError) || isOutage(error.failure)) throw error;
  };
  const read = async <Name extends ReadName>(name: Name, input: InputOf<Name>): Promise<void> => {
    signal.throwIfAborted();
    await operations.read(caller.id, name, input).catch(unlessLacking);
  };

  const orders = await orderLists.current(caller, performance.now() - RECENT_MS);
  if (isBuyer) for (const name of ['profile.buyer', 'payments.methods'] as const) await read(name, {});
  for (const order of orders
    .map(({ data }) => data)
    .filter(isOpenOrder)
    .slice(0, MAX_READY_ORDERS)) {
    const { id: orderId, orderNo, compareId, status, statusUpdatedAt } = order;
    const history = await operations.lastKnown(caller.id, `${area}.history`, { orderId });
    const details = history && (await operations.lastAnswer(caller.id, `${area}.details`, { orderId }));
    const before = details?.data;
    const isReady = before?.status === status && before.statusUpdatedAt === statusUpdatedAt;
    if (status === 'complained')
      await read(isBuyer ? 'complaints.details' : 'complaints.sellerDetails', { orderId });
    if (isReady) continue;
    // Reading the SKUs saves them for the warehouse's papers.
    if (!isBuyer && (status === 'ready' || status === 'processed')) await papers.skus.of(caller.id);
    // A school's documents are the archive's to fetch.
    for (const kind of isBuyer
      ? []
      : visibleDocuments(status, compareId !== null).filter((each) => each !== 'closing')) {
      await openFromBackend(papers, caller, { orderId, orderNo, compareId, kind }).catch(unlessLacking);
    }
    const needsSigner = isBuyer && (buyerMay('markArrived', status) || buyerMay('saveBast', status));
    if (needsSigner) await read('orders.signer', { orderId });
    await read(`${area}.details`, { orderId });
    await read(`${area}.history`, { orderId });
  }
}
