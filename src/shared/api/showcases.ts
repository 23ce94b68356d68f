// A shop's etalase.
import { z } from 'zod';
import { MAX_SHOWCASE_NAME } from '../domain/selling/shop-rules';
import { integer, key, listOf } from './answers';
import { id, requiredText } from './inputs';
import { ifReference, read, write } from './operation';

const list = read({
  access: 'seller',
  routes: [
    { call: 'GET /seller/merchant-storages', ...ifReference },
    { call: 'GET /apiv1/merchantstorages', source: 'spec' },
  ],
  output: listOf(z.object({ id: key, name: key, productsCount: integer })),
});

const changes = { access: 'seller', stale: ['showcases', 'products', 'shops'] } as const;
const named = z.object({ name: requiredText(MAX_SHOWCASE_NAME) });
const byShowcase = z.object({ showcaseId: id });

export const showcases = {
  list,
  add: write({
    ...changes,
    routes: [
      { call: 'POST /seller/merchant-storages', ...ifReference },
      { call: 'POST /apiv1/merchantstorage/new', source: 'spec' },
    ],
    input: named,
    readBack: async ({ name }, readNow) => (await readNow(list, {})).some((row) => row.name === name),
  }),
  rename: write({
    ...changes,
    routes: [
      { call: 'PUT /seller/merchant-storages/{showcaseId}', ...ifReference },
      { call: 'POST /apiv1/merchantstorage/edit/{showcaseId}', source: 'spec' },
    ],
    input: byShowcase.extend(named.shape),
    repeatable: true,
  }),
  remove: write({
    ...changes,
    routes: [
      { call: 'DELETE /seller/merchant-storages/{showcaseId}', ...ifReference, send: () => ({}) },
      { call: 'DELETE /apiv1/merchantstorage/delete/{showcaseId}', source: 'spec', send: () => ({}) },
    ],
    input: byShowcase,
    repeatable: true,
  }),
};
