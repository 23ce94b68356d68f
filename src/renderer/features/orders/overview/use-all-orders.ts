import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { invoke } from '@/renderer/lib/bridge';
import { queryClient } from '@/renderer/lib/query-client';
import { useActiveId } from '@/renderer/lib/session';
import { useOrdersArea } from '@/renderer/lib/use-order';
import { showMeanwhile } from '@/renderer/lib/use-read';
import { ordersAreaOf } from '@/shared/api/operation';
import type {
  Coverage,
  Freshness,
  OrderChoices,
  OrderFilter,
  OrderGroup,
  OrderSort,
  OrdersOverview,
  ShopSales,
} from '@/shared/bridge/order-lists';
import type { AccountView } from '@/shared/bridge/state';
import type { Months } from '@/shared/domain/selling/sales';
import type { Fetched } from '@/shared/results';

const READ_ON_MS = 300;

/** Opens on main's copy of the list, and keeps asking while main still has older orders to read. */
function fromOrderList<View extends Coverage>(
  queryKey: unknown[],
  atFirst: Freshness,
  ask: (freshness: Freshness) => Promise<Fetched<View> | null>,
): UseQueryOptions<Fetched<View>, Error, View> {
  return {
    queryKey,
    async queryFn() {
      const isFirst = queryClient.getQueryData(queryKey) === undefined;
      // In turn, or main would work on both at once and the copy would come late.
      await showMeanwhile(queryKey, () => ask('copy'));
      const fetched = await ask(isFirst ? atFirst : 'now');
      if (!fetched) throw new Error('A read gave no answer.');
      return fetched;
    },
    select: (fetched) => fetched.data,
    refetchInterval: ({ state: { data, error } }) =>
      data?.data.partial && !data.isSaved && error === null ? READ_ON_MS : false,
  };
}

function overviewQuery(
  accountId: string,
  area: string,
): UseQueryOptions<Fetched<OrdersOverview>, Error, OrdersOverview> {
  return fromOrderList([accountId, area, 'overview'], 'now', (freshness) =>
    invoke('orders.overview', { accountId, freshness }),
  );
}

/** The account's open orders, and the sums of its paid ones. */
export function useOrdersOverview(enabled = true): UseQueryResult<OrdersOverview> {
  return useQuery({ ...overviewQuery(useActiveId(), useOrdersArea()), enabled });
}

/** Lets main work on the dashboard's figures while the window is still drawing its shell. */
export function prefetchOverview({ id, role }: AccountView): void {
  // The dashboard shows a failure.
  queryClient.query(overviewQuery(id, ordersAreaOf(role))).catch(() => undefined);
}

export function showOverviewMeanwhile({ id, role }: AccountView, saved: Fetched<OrdersOverview>): void {
  queryClient.setQueryData(overviewQuery(id, ordersAreaOf(role)).queryKey, saved, { updatedAt: 0 });
}

export type OrderSearch = OrderFilter & { statuses?: string[]; q: string; sort?: OrderSort };

/** One page of the orders that the backend cannot pick by itself. It waits while there is no `search`. */
export function useOrderGroup(
  search: (OrderSearch & { page: number; pageSize?: number; ids?: string[] }) | null,
): UseQueryResult<OrderGroup> {
  const accountId = useActiveId();
  return useQuery({
    ...fromOrderList([accountId, useOrdersArea(), 'group', search], 'recent', (freshness) =>
      invoke('orders.group', { accountId, freshness, q: '', page: 1, ...search }),
    ),
    enabled: search !== null,
  });
}

export function useOrderChoices(enabled: boolean): UseQueryResult<OrderChoices> {
  const accountId = useActiveId();
  return useQuery({
    ...fromOrderList([accountId, useOrdersArea(), 'choices'], 'recent', (freshness) =>
      invoke('orders.choices', { accountId, freshness }),
    ),
    enabled,
  });
}

export function useSales(months: Months): UseQueryResult<ShopSales> {
  const accountId = useActiveId();
  return useQuery(
    fromOrderList([accountId, 'sellerOrders', 'sales', months], 'recent', (freshness) =>
      invoke('orders.sales', { accountId, freshness, ...months }),
    ),
  );
}
