import { useQuery } from '@tanstack/react-query';
import { z } from 'zod';
import { failureOf } from '@/renderer/lib/bridge';
import { keep, readKept } from '@/renderer/lib/kept-values';
import { serverNow, useActiveId } from '@/renderer/lib/session';
import { readNow } from '@/renderer/lib/use-read';
import type { Order } from '@/shared/api/shapes/order';
import type { Day } from '@/shared/domain/dates';
import { arrivalOf, debtsIn, isOwed, type Debt } from '@/shared/domain/selling/receivables';

const KEY = 'kept.arrivals.v1';
export const arrivalsByOrder = z.record(z.string(), z.iso.date());

/** An order's history is read once. What cannot be read now is tried again on the next visit. */
async function learnArrivals(
  accountId: string,
  open: readonly Order[],
  signal: AbortSignal,
): Promise<Record<string, Day>> {
  const arrivals = (await readKept(accountId, KEY, arrivalsByOrder)) ?? {};
  const unknown = open.filter((order) => isOwed(order) && !(order.id in arrivals));
  for (const order of unknown) {
    const history = await readNow(accountId, 'sellerOrders.history', { orderId: order.id }).catch(
      (error: unknown) => (['not-offered', 'not-found'].includes(failureOf(error).kind) ? [] : null),
    );
    if (history === null) break;
    arrivals[order.id] = arrivalOf(order, history, serverNow());
    if (signal.aborted) break;
  }
  // A paid order leaves the record once it is finished, since its payment may yet be disputed.
  const kept = Object.fromEntries(open.flatMap(({ id }) => (arrivals[id] ? [[id, arrivals[id]]] : [])));
  if (unknown.length > 0) await keep(accountId, KEY, kept);
  return kept;
}

/** Until `isExact`, a debt may look younger than it is. */
export function useDebts(open: readonly Order[]): {
  debts: Debt<Order>[];
  isPending: boolean;
  isExact: boolean;
} {
  const accountId = useActiveId();
  const { data, isPending } = useQuery({
    queryKey: [accountId, 'arrivals', open.filter(isOwed).map(({ id }) => id)],
    queryFn: ({ signal }) => learnArrivals(accountId, open, signal),
    meta: { quiet: true },
  });
  return {
    debts: debtsIn(open, serverNow(), data),
    isPending,
    isExact: open.filter(isOwed).every(({ id }) => data?.[id] !== undefined),
  };
}
