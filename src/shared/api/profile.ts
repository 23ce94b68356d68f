import { z } from 'zod';
import { entity, key, listOf, maybe, text } from './answers';
import { id, none } from './inputs';
import { onReferenceRoutes, read } from './operation';
import { school } from './shapes/school';

const buyer = z.object({
  id: key,
  name: text,
  email: text,
  phone: text,
  image: text,
  position: text,
  school: maybe(school),
});
export type BuyerProfile = z.output<typeof buyer>;

/** Stands in for the shop's id while a seller has none. A bare user id could be another shop's. */
export const shoplessId = (userId: string): string => `user-${userId}`;
export const isShopless = (merchantId: string): boolean => merchantId.startsWith('user-');

/** Either the shop with its `user`, or the user with their `merchant`. */
const seller = z
  .object({
    id: key,
    name: text,
    user: maybe(z.object({ name: text })),
    merchant: z.union([z.undefined(), maybe(z.object({ id: key, name: text }))]).optional(),
  })
  .transform(({ id, name, user, merchant }) => ({
    merchantId: merchant === null ? shoplessId(id) : (merchant?.id ?? id),
    shopName: merchant?.name ?? name ?? 'Toko',
    userName: user?.name ?? name,
  }));

export const profile = {
  buyer: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/profile', source: 'spec' }],
    input: none,
    output: entity(buyer),
  }),
  seller: read({
    access: 'seller',
    routes: [
      { call: 'GET /seller/merchants/{merchantId}', source: 'reference', when: onReferenceRoutes },
      { call: 'GET /apiv1/selleraccount/profile', source: 'spec', send: () => ({}) },
    ],
    input: z.object({ merchantId: id.optional() }),
    output: entity(seller),
  }),
  shopUsers: read({
    access: 'seller',
    routes: [{ call: 'GET /seller/merchants', source: 'reference' }],
    input: none,
    output: listOf(z.object({ id: key, name: text, merchantId: text })),
  }),
};
