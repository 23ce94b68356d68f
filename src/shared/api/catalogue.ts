import { z } from 'zod';
import { entity, key, listOf, pageOf, text } from './answers';
import { id, keyword, page } from './inputs';
import { read } from './operation';
import { product } from './shapes/product';

export const PRODUCT_SORTS = ['latest', 'cheapest', 'best_selling', 'most_expensive'] as const;
export type ProductSort = (typeof PRODUCT_SORTS)[number];

const category = z
  .object({ id: key, name: text, image: text, parentId: text })
  .transform((raw) => ({ ...raw, name: raw.name ?? 'Tanpa nama' }));

export const catalogue = {
  products: read({
    access: 'public',
    routes: [{ call: 'GET /public/products', source: 'spec' }],
    input: z.object({ q: keyword, page, sort: z.enum(PRODUCT_SORTS).optional(), cat: id.optional() }),
    output: pageOf(product),
  }),
  product: read({
    access: 'public',
    routes: [{ call: 'GET /public/products/{productId}', source: 'spec' }],
    input: z.object({ productId: id }),
    output: entity(product),
  }),
  categories: read({
    access: 'public',
    routes: [{ call: 'GET /public/product-categories', source: 'spec' }],
    input: z.object({ parent: id.optional() }),
    output: listOf(category),
  }),
};
