// An operator has a checkout of its own for carts whose prices were agreed by negotiation.
import { listCarts } from './checkout';
import { onReferenceRoutes, type Reader, type RouteSettings } from './operation';

interface CartsToOrder {
  carts: { id: string }[];
  /** Every cart holds an agreed price. It is found out just before sending. */
  agreed?: boolean | undefined;
}

export async function withAgreement<Input extends CartsToOrder>(
  input: Input,
  readNow: Reader,
  settings: RouteSettings,
): Promise<Input> {
  if (!onReferenceRoutes(input, settings)) return input;
  const { rows } = await readNow(listCarts, {});
  const agreed = input.carts.every(({ id }) =>
    rows
      .find((cart) => cart.id === id)
      ?.items.some((item) => item.selected && item.negotiation?.state === 'agreed'),
  );
  return { ...input, agreed };
}
