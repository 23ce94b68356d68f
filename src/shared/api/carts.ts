import { z } from 'zod';
import { billOf } from '../domain/bill';
import { MAX_ORDER_NOTE, MAX_TIME_LIMIT_DAYS } from '../domain/order-limits';
import { ignored, key, maybe, pageOf, rows, text } from './answers';
import { id, none, optionalText, quantity, rupiah, wireId } from './inputs';
import { read, write } from './operation';
import { orders } from './orders';
import { cart } from './shapes/cart';

const list = read({
  access: 'buyer',
  routes: [{ call: 'GET /buyer/carts', source: 'spec' }],
  input: none,
  output: pageOf(cart),
});

/** Cart edits set a value rather than add to it, so repeating one is harmless. */
const edit = { access: 'buyer', output: ignored, stale: ['carts'], repeatable: true } as const;

const remove = z.object({ type: z.literal('remove') });
const select = z.object({ type: z.literal('select'), selected: z.boolean() });

const checkoutCart = z.object({
  id,
  merchantId: id.nullable(),
  note: optionalText(MAX_ORDER_NOTE),
  timeLimit: z.int().min(1).max(MAX_TIME_LIMIT_DAYS),
  /** The total the user confirmed. The practice server refuses the order if it has changed since. */
  grandPrice: rupiah,
});

export const carts = {
  list,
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
    stale: ['carts'],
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
  checkout: write({
    access: 'buyer',
    routes: [
      {
        call: 'POST /buyer/carts/checkout',
        source: 'spec',
        send: (input) => ({
          json: {
            carts: input.carts.map(({ merchantId, ...terms }) => ({ ...terms, id: wireId(terms.id) })),
          },
        }),
      },
    ],
    input: z.object({ carts: z.array(checkoutCart).min(1).max(100) }),
    output: maybe(z.object({ orders: rows(z.object({ id: key, orderNo: text })) })),
    stale: ['carts', 'orders', 'catalogue'],
    subject: () => 'checkout',
    // The goods have left each cart, and an order of that shop and total is among the newest.
    async readBack(input, readNow) {
      const [left, placed] = await Promise.all([readNow(list, {}), readNow(orders.list, {})]);
      return input.carts.every(
        (sent) =>
          !left.rows.some((kept) => kept.id === sent.id && kept.items.some((item) => item.selected)) &&
          placed.rows.some(
            (made) => made.merchant.id === sent.merchantId && billOf(made).total === sent.grandPrice,
          ),
      );
    },
  }),
};
