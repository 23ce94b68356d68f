// Gives the carts that a list has filled the courier and the funding that its plan counted on.
import { readNow } from '@/renderer/lib/use-read';
import { sendWrite } from '@/renderer/ui/send-write';
import type { BuyerProfile } from '@/shared/api/profile';
import type { Cart } from '@/shared/api/shapes/cart';
import type { ShoppingList } from '@/shared/bridge/lists';
import { isSameSource } from '@/shared/domain/books/sources';

type Funding = Cart['fundingSource'];

/** Null unless exactly one of the school's sources is that of the list's plan. */
export function fundingFor({ period }: ShoppingList, { school }: BuyerProfile): Funding {
  const [only = null, another] = (school?.fundingSources ?? []).filter(
    ({ name, year }) => period && isSameSource(name, period.source) && [null, period.year].includes(year),
  );
  return another ? null : only;
}

/** It never changes what the user has chosen. A step that fails leaves its choice open, and the cart asks for it. */
export async function readyCarts(
  accountId: string,
  shopIds: readonly (string | null)[],
  fundingSource: Funding,
): Promise<void> {
  const read = async (): Promise<Cart[]> =>
    (await readNow(accountId, 'carts.list', {})).rows.filter(({ merchant }) => shopIds.includes(merchant.id));
  const lacksCourier = ({ needsShipping, shipping }: Cart): boolean => needsShipping && shipping === null;
  let carts = await read();
  if (carts.some((cart) => lacksCourier(cart) && cart.shippingList.length === 0)) {
    await sendWrite(accountId, 'carts.refreshShipping', {});
    carts = await read();
  }
  for (const cart of carts) {
    const [cheapest] = cart.shippingList;
    if (lacksCourier(cart) && cheapest && cheapest.cost !== null)
      await sendWrite(accountId, 'carts.pickShipping', { cartId: cart.id, service: cheapest.service });
    if (fundingSource && cart.fundingSource === null)
      await sendWrite(accountId, 'carts.pickFunding', { cartId: cart.id, fundingSource });
  }
}
