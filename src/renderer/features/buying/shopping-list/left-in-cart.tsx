import type { ReactNode } from 'react';
import { useRead } from '@/renderer/lib/use-read';
import { Notice } from '@/renderer/ui/presets';
import { formatNumber } from '@/shared/domain/money';
import type { ShoppingList } from '@/shared/bridge/lists';
import type { ListPlan } from './use-plan';

const NAMED = 3;

/** What this list put in the carts and no longer wants. Filling only adds, so the user must take it out. */
export function LeftInCart({ list, plan }: { list: ShoppingList; plan: ListPlan }): ReactNode {
  const carts = useRead('carts.list', {}, { quiet: true }).data?.rows ?? [];
  const planned = new Set(plan.chosen.picks.map((pick) => pick?.product.id));
  const dropped = new Set(list.filledIds?.filter((id) => !planned.has(id)));
  const names = carts.flatMap(({ items }) =>
    items.filter(({ productId }) => productId !== null && dropped.has(productId)).map(({ name }) => name),
  );
  if (names.length === 0) return null;
  return (
    <Notice color="orange" role="note" aria-label="Masih di keranjang">
      Masih di keranjang, padahal tidak ada lagi dalam rencana ini: {names.slice(0, NAMED).join(', ')}
      {names.length > NAMED && `, dan ${formatNumber(names.length - NAMED)} barang lain`}. Hapus dari
      keranjang jika tidak jadi dibeli.
    </Notice>
  );
}
