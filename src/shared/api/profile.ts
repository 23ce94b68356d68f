import { z } from 'zod';
import { entity, integer, key, listOf, maybe, text } from './answers';
import { id } from './inputs';
import { toWireKey } from './keys';
import { ifReference, read } from './operation';
import { school } from './shapes/school';

const person = { name: text, email: text, phone: text, image: text };

/** `details` is the user's record in Dapodik, and may be all that says what they are. */
const schoolUser = z
  .object({
    id: key,
    ...person,
    position: text,
    details: maybe(z.object({ nama: text, peran: text, noHp: text })),
  })
  .transform(({ details, ...user }) => ({
    ...user,
    name: user.name ?? details?.nama ?? null,
    phone: user.phone ?? details?.noHp ?? null,
    position: user.position ?? details?.peran ?? null,
  }));

const buyer = z.intersection(schoolUser, z.object({ school: maybe(school) }));
export type BuyerProfile = z.output<typeof buyer>;

/** Stands in for the shop's id while a seller has none. A bare user id could be another shop's. */
export const shoplessId = (userId: string): string => `user-${userId}`;
export const isShopless = (merchantId: string): boolean => merchantId.startsWith('user-');

/** Either the shop with its `user`, or the user with their `merchant`. */
const seller = z
  .object({
    id: key,
    ...person,
    user: maybe(z.object(person)),
    merchant: z.union([z.undefined(), maybe(z.object({ id: key, name: text }))]).optional(),
  })
  .transform(({ id, user, merchant, ...own }) => ({
    merchantId: merchant === null ? shoplessId(id) : (merchant?.id ?? id),
    shopName: merchant?.name ?? own.name ?? 'Toko',
    user: user ?? own,
  }));

export const profile = {
  buyer: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/profile', source: 'spec' }],
    output: entity(buyer),
  }),
  seller: read({
    access: 'seller',
    routes: [
      { call: 'GET /seller/merchants/{merchantId}', ...ifReference },
      { call: 'GET /apiv1/selleraccount/profile', source: 'spec', send: () => ({}) },
    ],
    input: z.object({ merchantId: id.optional() }),
    output: entity(seller),
  }),
  schoolUsers: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/users', source: 'spec' }],
    output: listOf(schoolUser),
  }),
  /** How many of the school's orders are in each status. */
  orderCounts: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/orders/dashboard', source: 'spec' }],
    output: z.union([
      listOf(z.object({ purchaseStatus: key, total: integer })),
      z
        .record(z.string(), integer)
        .transform((counts) =>
          Object.entries(counts).map(([name, total]) => ({ purchaseStatus: toWireKey(name), total })),
        ),
    ]),
  }),
  shopUsers: read({
    access: 'seller',
    routes: [{ call: 'GET /seller/merchants', source: 'reference' }],
    output: listOf(z.object({ id: key, name: text, merchantId: text })),
  }),
};
