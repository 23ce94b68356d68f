import { QueryClient } from '@tanstack/react-query';
import type { StaleArea } from '@/shared/bridge/events';

// Main alone decides about the network. By default this library would hold a checkout while the PC is offline
// and send it on reconnecting.
const leaveToMain = { networkMode: 'always', retry: false } as const;

export const queryClient = new QueryClient({
  defaultOptions: { queries: { ...leaveToMain, staleTime: 15_000 }, mutations: leaveToMain },
});

let refreshing: Promise<unknown> = Promise.resolve();

let postponements = 0;

/** Until the returned function is called, stale reads wait: a batch of fifty writes needs one refresh, not fifty. */
export function postponeRefresh(): () => void {
  postponements++;
  return () => {
    if (--postponements === 0)
      void queryClient.refetchQueries({ type: 'active', predicate: ({ state }) => state.isInvalidated });
  };
}

export function markStale(accountId: string, areas: readonly StaleArea[], fetchNow = true): Promise<unknown> {
  const refetchType = fetchNow && postponements === 0 ? 'active' : 'none';
  refreshing = Promise.all(
    areas.map((area) => queryClient.invalidateQueries({ queryKey: [accountId, area], refetchType })),
  );
  return refreshing;
}

/** Resolves once the screen has fetched again what the latest write made stale. */
export async function refreshed(): Promise<void> {
  await refreshing;
}

/** Resolves once no write is under way, such as the one that leaving a field has just started. */
export function writesSettled(): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (queryClient.isMutating() > 0) return;
      stop();
      resolve();
    };
    const stop = queryClient.getMutationCache().subscribe(check);
    check();
  });
}
