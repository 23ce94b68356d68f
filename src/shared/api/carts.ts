import { z } from 'zod';
import { ignored } from './answers';
import { listCarts, ordering, orderTerms, sendCarts, wereOrdered } from './checkout';
import { id, none, quantity, wireId } from './inputs';
import { write } from './operation';

/** Cart edits set a value rather than add to it, so repeating one is harmless. */
const edit = {
  access: 'buyer',
  output: ignored,
  stale: ['carts', 'comparisons', 'negotiations'],
  repeatable: true,
} as const;

const remove = z.object({ type: z.literal('remove') });
const select = z.object({ type: z.literal('select'), selected: z.boolean() });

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
    input: z.object({ productId: id, quantity }),
    output: ignored,
    stale: ['carts', 'comparisons', 'negotiations'],
  }),
  updateItem: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/update-item', source: 'spec' }],
    input: z
      .object({ cartItemId: id.transform(wireId) })
      .and(z.union([remove, select, z.object({ type: z.literal('quantity'), quantity })])),
  }),
  updateCart: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/update-cart', source: 'spec' }],
    input: z.object({ cartId: id.transform(wireId) }).and(z.union([remove, select])),
  }),
  refreshShipping: write({
    ...edit,
    routes: [{ call: 'GET /buyer/carts/refresh-shipping', source: 'spec' }],
    input: none,
  }),
  pickShipping: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/pick-shipping', source: 'spec' }],
    input: z.object({ cartId: id.transform(wireId), service: id }),
  }),
  pickFunding: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/update-funding', source: 'spec' }],
    input: z.object({
      cartId: id.transform(wireId),
      fundingSource: z.object({ code: id, name: z.string(), year: z.int().nullable() }),
    }),
  }),
  addPackage: write({
    access: 'buyer',
    routes: [{ call: 'POST /buyer/carts/add-package', source: 'spec' }],
    input: z.object({ packageId: id.transform(wireId) }),
    output: ignored,
    stale: ['carts', 'comparisons'],
  }),
  checkout: write({
    ...ordering,
    routes: [{ call: 'POST /buyer/carts/checkout', source: 'spec', send: sendCarts }],
    input: z.object({ carts: z.array(orderTerms).min(1).max(100) }),
    readBack: (input, readNow) => wereOrdered(input.carts, readNow),
  }),
};
