import { failureOf } from '@/renderer/lib/bridge';
import { useBuyer } from '@/renderer/lib/use-buyer';
import { readNow } from '@/renderer/lib/use-read';
import { openDialog } from '@/renderer/ui/open-dialog';
import type { BuyerProfile } from '@/shared/api/profile';
import type { Cart } from '@/shared/api/shapes/cart';
import type { CompareGroup } from '@/shared/api/shapes/comparison';
import { IN_APP_MAPPING_NOTE } from '@/shared/domain/buying/budget';
import { mayBeOnSite } from '@/shared/results';
import { MappingForm } from './mapping-form';

const ROUTES_FRESH_MS = 5 * 60_000;

const isMarked = (buyer: BuyerProfile | null | undefined): boolean =>
  buyer?.school?.adminNote?.includes(IN_APP_MAPPING_NOTE) ?? false;

/** Other schools choose their funding and map on the operator's own page, which then makes the order. */
export function useMapsInApp(): boolean {
  return isMarked(useBuyer());
}

/** As `useMapsInApp`, and also sure that the backend has the routes for it. */
export async function mapsInApp(accountId: string, buyer: BuyerProfile): Promise<boolean> {
  if (!isMarked(buyer)) return false;
  return readNow(accountId, 'budgets.activities', {}, ROUTES_FRESH_MS).then(
    () => true,
    (error: unknown) => !mayBeOnSite(failureOf(error)),
  );
}

/** Maps carts to RKAS activities. Resolves with whether the user went through with it. */
export async function openMapping(carts: Cart[], group?: CompareGroup): Promise<boolean> {
  const isMapped = await openDialog<true>({ title: 'Pemetaan belanja', size: 'xl' }, (close) => (
    <MappingForm carts={carts} group={group} onClose={close} />
  ));
  return isMapped === true;
}
