import { z } from 'zod';
import { entity, listOf, pageOf } from './answers';
import { describeOrders, ordering, orderTerms, wereOrdered } from './checkout';
import { id, page, sentId, wireId } from './inputs';
import { onReferenceRoutes, read, write } from './operation';
import { etdInDays, sellerTerms } from './seller-orders';
import { compareGroup, comparison } from './shapes/comparison';

const byCart = z.object({ cartId: sentId });
const byGroup = byCart.extend({ groupId: sentId });
const byLine = byGroup.extend({ cartItemId: sentId });
const edit = { access: 'buyer', stale: ['comparisons'], repeatable: true } as const;

export const comparisons = {
  /** The cart's own shop is one of the groups. */
  groups: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/carts/compare', source: 'spec' }],
    input: byCart,
    output: z.union([listOf(compareGroup), entity(comparison)]),
  }),
  addShop: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/compare/add-group', source: 'spec' }],
    input: byCart.extend({ merchantId: sentId }),
  }),
  dropShop: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/compare/drop-group', source: 'spec' }],
    input: byGroup,
  }),
  /** Sets which of a shop's products stands in for a line of the cart. */
  addItem: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/compare/add-item', source: 'spec' }],
    input: byLine.extend({ productId: sentId }),
  }),
  dropItem: write({
    ...edit,
    routes: [{ call: 'POST /buyer/carts/compare/drop-item', source: 'assumed' }],
    input: byLine,
  }),
  checkout: write({
    ...ordering,
    routes: [
      {
        call: 'POST /buyer/carts/compare/checkout',
        source: 'spec',
        send: ({ id: cartId, groupId, merchantId, after, ...terms }) => ({
          json: { cartId: wireId(cartId), groupId: wireId(groupId), ...terms },
        }),
      },
    ],
    input: orderTerms.extend({ groupId: id }),
    describe: (terms) => describeOrders([terms]),
    readBack: (terms, readNow) => wereOrdered([terms], readNow),
  }),
  requests: read({
    access: 'seller',
    routes: [{ call: 'GET /seller/dashboard/compares', source: 'reference' }],
    input: z.object({ page }),
    output: pageOf(compareGroup),
  }),
  confirm: write({
    ...edit,
    access: 'seller',
    routes: [
      {
        call: 'POST /seller/{groupId}/confirm',
        source: 'reference',
        send({ timeLimit, shippingCost, etd }, { settings }) {
          const shippingEtd = onReferenceRoutes(null, settings) ? etdInDays(etd) : etd;
          return { json: { timeLimit, shippingCost, shippingEtd } };
        },
      },
    ],
    input: sellerTerms.extend({ groupId: id }),
  }),
};
