import { z } from 'zod';
import { formatNumber } from '../domain/money';
import { withAgreement } from './agreed-carts';
import { catalogue } from './catalogue';
import { describeOrders, listCarts, ordering, orderTerms, sendCarts, wereOrdered } from './checkout';
import { id, quantity, sentId, wireId } from './inputs';
import { write, type Comparison, type Reader } from './operation';
import { NEVER_SEEN } from './read-backs';

/** Cart edits set a value rather than add to it, so repeating one is harmless. */
const edit = {
  access: 'buyer',
  stale: ['carts', 'comparisons', 'negotiations'],
  repeatable: true,
} as const;

const remove = z.object({ type: z.literal('remove') });
const select = z.object({ type: z.literal('select'), selected: z.boolean() });

/** By product. */
type Quantities = ReadonlyMap<string | null, number>;

function totalsOf(lines: readonly { productId: string | null; quantity: number }[]): Quantities {
  const totals = new Map<string | null, number>();
  for (const line of lines) totals.set(line.productId, (totals.get(line.productId) ?? 0) + line.quantity);
  return totals;
}

/** Null when some of the carts cannot be seen. */
async function inCarts(readNow: Reader): Promise<Quantities | null> {
  const { rows, unreadable, hasMore } = await readNow(listCarts, {});
  return unreadable > 0 || hasMore ? null : totalsOf(rows.flatMap((cart) => cart.items));
}

/** Exactly, since any other rise may be a colleague's. */
function rose(before: Quantities | null, added: Quantities): Comparison {
  if (before === null || added.size === 0) return NEVER_SEEN;
  return async (readNow) => {
    const now = await inCarts(readNow);
    return [...added].every(([product, more]) => now?.get(product) === (before.get(product) ?? 0) + more);
  };
}

export const carts = {
  list: listCarts,
  add: write({
    access: 'buyer',
    routes: [
      {
        call: 'POST /buyer/carts/add',
        source: 'spec',
        send: (input) => ({ json: { productId: wireId(input.productId), quantity: input.quantity } }),
      },
    ],
    input: z.object({
      productId: id,
      quantity,
      /** The caller has just seen that no cart holds it, which spares a long list a read for each line. */
      isAbsent: z.boolean().optional(),
    }),
    subject: (line) => line.productId,
    entered: (line) => line.quantity,
    describe: (line) => `tambahan ${formatNumber(line.quantity)} barang ini ke keranjang`,
    snapshotBefore: async (line, readNow) =>
      rose(line.isAbsent ? new Map() : await inCarts(readNow), totalsOf([line])),
    stale: ['carts', 'comparisons', 'negotiations'],
  }),
  updateItem: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/update-item', source: 'spec' }],
    input: z
      .object({ cartItemId: sentId })
      .and(z.union([remove, select, z.object({ type: z.literal('quantity'), quantity })])),
  }),
  updateCart: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/update-cart', source: 'spec' }],
    input: z.object({ cartId: sentId }).and(z.union([remove, select])),
  }),
  refreshShipping: write({
    ...edit,
    routes: [{ call: 'GET /buyer/carts/refresh-shipping', source: 'spec' }],
  }),
  pickShipping: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/pick-shipping', source: 'spec' }],
    input: z.object({ cartId: sentId, service: id }),
  }),
  pickFunding: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/update-funding', source: 'spec' }],
    input: z.object({
      cartId: sentId,
      fundingSource: z.object({ code: id, name: z.string(), year: z.int().nullable() }),
    }),
  }),
  addPackage: write({
    access: 'buyer',
    routes: [{ call: 'POST /buyer/carts/add-package', source: 'spec' }],
    input: z.object({ packageId: sentId }),
    stale: ['carts', 'comparisons'],
    async snapshotBefore({ packageId }, readNow) {
      const { items } = await readNow(catalogue.package, { packageId: String(packageId) });
      const lines = items.map((item) => ({ productId: item.product.id, quantity: item.quantity }));
      return rose(await inCarts(readNow), totalsOf(lines));
    },
  }),
  checkout: write({
    ...ordering,
    routes: [
      {
        call: 'POST /buyer/negotiations/checkout',
        source: 'spec',
        when: ({ agreed }) => agreed === true,
        send: sendCarts,
      },
      { call: 'POST /buyer/carts/checkout', source: 'spec', send: sendCarts },
    ],
    input: z.object({ carts: z.array(orderTerms).min(1).max(100), agreed: z.boolean().optional() }),
    complete: withAgreement,
    describe: (input) => describeOrders(input.carts),
    readBack: (input, readNow) => wereOrdered(input.carts, readNow),
  }),
};
