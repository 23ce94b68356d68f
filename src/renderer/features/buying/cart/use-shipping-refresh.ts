import { useEffect, useEffectEvent } from 'react';
import { useServer } from '@/renderer/lib/session';
import { useWrite } from '@/renderer/ui/use-write';
import type { Cart } from '@/shared/api/shapes/cart';
import { isOutOfReach } from '@/shared/bridge/state';

const RETRY_WAIT_MS = 2000;

/**
 * Fetches shipping costs for the chosen carts that lack them. A backend may still be asking the couriers when it
 * answers, so an empty list gets one more try. Returns the function that tries again, or null while it is busy.
 */
export function useShippingRefresh(carts: Cart[]): (() => void) | null {
  const refresh = useWrite('carts.refreshShipping');
  const isReachable = !isOutOfReach(useServer());
  const lacking = carts
    .filter((cart) => cart.needsShipping && cart.shippingList.length === 0)
    .map(({ id }) => id)
    .join();
  const run = useEffectEvent(() => refresh.run({}));

  useEffect(() => {
    if (lacking === '' || !isReachable) return;
    let retry: number | undefined;
    let stillLacking = true;
    void run().then(({ outcome }) => {
      if (stillLacking && outcome === 'done') retry = window.setTimeout(() => void run(), RETRY_WAIT_MS);
    });
    return () => {
      stillLacking = false;
      clearTimeout(retry);
    };
  }, [lacking, isReachable]);

  return refresh.pending ? null : () => void refresh.run({});
}
