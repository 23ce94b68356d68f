import { z } from 'zod';
import { ISBN_PROBLEM, MAX_QUESTION, normaliseIsbn } from '../domain/buying/catalogue';
import {
  amount,
  date,
  entity,
  flag,
  instant,
  integer,
  key,
  listOf,
  maybe,
  named,
  pageOf,
  rows,
  text,
} from './answers';
import { id, keyword, page, posted, quantity, requiredText, rupiah, wireId } from './inputs';
import { read, sendOnly, write, type Comparison, type Reader } from './operation';
import { profile } from './profile';
import { findRow, NEVER_SEEN, newRow } from './read-backs';
import { product } from './shapes/product';
import { review, shop } from './shapes/shop';

export const PRODUCT_SORTS = ['latest', 'cheapest', 'best_selling', 'most_expensive'] as const;
export type ProductSort = (typeof PRODUCT_SORTS)[number];

const category = z
  .object({ id: key, name: text, image: text, parentId: text })
  .transform((raw) => ({ ...raw, name: raw.name ?? 'Tanpa nama' }));
export type Category = z.output<typeof category>;

const coupon = z.object({ id: key, name: text, image: text, description: text, validTo: date, code: text });
export type Coupon = z.output<typeof coupon>;

/** A banner leads to a category or a shop in the app. Its other links are not followed. */
const banner = z.object({ id: key, image: key, title: text, productCategoryId: text, merchantId: text });
export type Banner = z.output<typeof banner>;

const message = { id: key, message: text, createdAt: instant, school: named };
export const discussion = z.object({
  ...message,
  merchantDiscussReplies: rows(z.object({ ...message, merchant: named })),
});
export type Discussion = z.output<typeof discussion>;

const productPackage = z.object({
  id: key,
  name: text,
  image: text,
  description: text,
  items: rows(z.object({ product, quantity: integer.pipe(quantity) })),
});
export type ProductPackage = z.output<typeof productPackage>;

const book = z.object({
  isbn: key,
  title: text,
  author: text,
  publisher: text,
  decreeNo: text,
  decreeDate: date,
  price: amount,
});

const byProduct = z.object({ productId: id });
const posting = { access: 'buyer', stale: ['catalogue'], ...posted } as const;

const discussions = read({
  access: 'public',
  routes: [{ call: 'GET /public/products/discussions/{productId}', source: 'spec' }],
  input: byProduct.extend({ page }),
  output: pageOf(discussion),
});

export const threadReply = z.object({
  discussionId: id,
  message: requiredText(MAX_QUESTION),
  /** Where the thread can be read back. It is not sent. */
  productId: id.optional(),
});
export const sendReply = sendOnly('message');

type Reply = Discussion['merchantDiscussReplies'][number];

/** Another school may well ask the same thing in the same words. */
async function saidByThisSchool(
  said: string,
  posts: Omit<Reply, 'merchant'>[],
  readNow: Reader,
): Promise<boolean> {
  const alike = posts.filter((post) => post.message === said);
  const name = alike.length > 0 ? (await readNow(profile.buyer, {})).school?.name : null;
  return name != null && alike.some((post) => post.school?.name === name);
}

export function newReply(
  { discussionId, productId }: z.output<typeof threadReply>,
  readFirst: Reader,
  isOurs: (added: Reply[], readNow: Reader) => boolean | Promise<boolean>,
): Promise<Comparison> {
  if (productId === undefined) return Promise.resolve(NEVER_SEEN);
  const replies = async (readNow: Reader): Promise<Reply[] | null> =>
    (await findRow(discussionId, (at) => readNow(discussions, { productId, page: at })))
      ?.merchantDiscussReplies ?? null;
  return newRow(readFirst, replies, isOurs);
}

export const catalogue = {
  home: read({
    access: 'public',
    routes: [{ call: 'GET /public/home', source: 'spec' }],
    // The reference shows it wrapped in a list of one.
    output: z.preprocess(
      (answer): unknown => (Array.isArray(answer) ? (answer[0] ?? {}) : answer),
      z.object({
        categories: rows(category),
        merchants: rows(shop),
        products: rows(product),
        flashSales: rows(product),
        promos: rows(coupon),
      }),
    ),
  }),
  banners: read({
    seldomChanges: true,
    access: 'public',
    routes: [{ call: 'POST /public/banners/active', source: 'spec' }],
    output: listOf(banner),
  }),
  categories: read({
    seldomChanges: true,
    access: 'public',
    routes: [{ call: 'GET /public/product-categories', source: 'spec' }],
    input: z.object({ parent: id.optional() }),
    output: listOf(category),
  }),
  /** The cities that have shops, for the `city` filter. */
  locations: read({
    seldomChanges: true,
    access: 'public',
    routes: [{ call: 'GET /public/locations', source: 'spec' }],
    output: listOf(z.object({ id: key, name: key })),
  }),
  suggestions: read({
    neverSaved: true,
    access: 'public',
    routes: [{ call: 'GET /public/search/suggestion', source: 'reference' }],
    input: z.object({ q: keyword }),
    output: z.object({ products: rows(product), merchants: rows(shop) }),
  }),
  products: read({
    access: 'public',
    routes: [{ call: 'GET /public/products', source: 'spec' }],
    input: z.object({
      q: keyword,
      page,
      sort: z.enum(PRODUCT_SORTS).optional(),
      cat: id.optional(),
      min: rupiah.optional(),
      max: rupiah.optional(),
      city: id.optional(),
      /** The lowest rating. */
      rat: z.int().min(1).max(5).optional(),
      /** Second-hand, or new. */
      sc: z.boolean().optional(),
      domestic: z.boolean().optional(),
      umkm: z.boolean().optional(),
    }),
    output: pageOf(product),
  }),
  searchInShop: read({
    access: 'public',
    routes: [{ call: 'GET /public/products/search', source: 'spec' }],
    input: z.object({ q: keyword, page, merchantId: id, categoryId: id.optional() }),
    output: pageOf(product),
  }),
  product: read({
    access: 'public',
    routes: [
      { call: 'GET /public/products/{productId}', source: 'spec', when: (input) => 'productId' in input },
      { call: 'GET /public/product/slug/{slug}', source: 'spec' },
    ],
    input: z.union([byProduct, z.object({ slug: z.string().min(1).max(500) })]),
    output: entity(product),
  }),
  flashSale: read({
    access: 'public',
    routes: [{ call: 'GET /public/flashsale/product/{productId}', source: 'spec' }],
    input: byProduct,
    output: maybe(z.object({ price: amount, endsAt: instant })),
  }),
  fromSameShop: read({
    access: 'public',
    routes: [{ call: 'GET /public/merchantproducts/{productId}/others', source: 'spec' }],
    input: byProduct,
    output: listOf(product),
  }),
  availability: read({
    neverSaved: true,
    access: 'public',
    routes: [
      {
        call: 'POST /public/products/check-available',
        source: 'spec',
        send: ({ ids }) => ({ json: ids.map(wireId) }),
      },
    ],
    input: z.object({ ids: z.array(id).max(1000) }),
    output: listOf(z.object({ id: key, available: flag, qtyAvailable: integer })),
  }),
  reviews: read({
    access: 'public',
    routes: [{ call: 'GET /public/products/reviews/{productId}', source: 'spec' }],
    input: byProduct.extend({ page }),
    output: pageOf(review),
  }),
  discussions,
  ask: write({
    ...posting,
    routes: [{ call: 'POST /buyer/products/{productId}/discussion', source: 'spec' }],
    input: byProduct.extend({ message: requiredText(MAX_QUESTION) }),
    subject: ({ productId }) => productId,
    snapshotBefore: (question, readFirst) =>
      newRow(
        readFirst,
        async (readNow) => (await readNow(discussions, { productId: question.productId })).rows,
        (added, readNow) => saidByThisSchool(question.message, added, readNow),
      ),
  }),
  reply: write({
    ...posting,
    routes: [
      { call: 'POST /buyer/products/{discussionId}/discussion-reply', source: 'spec', send: sendReply },
    ],
    input: threadReply,
    subject: ({ discussionId }) => discussionId,
    snapshotBefore: (reply, readFirst) =>
      newReply(reply, readFirst, (added, readNow) => saidByThisSchool(reply.message, added, readNow)),
  }),
  packages: read({
    access: 'public',
    routes: [{ call: 'GET /public/products/merchant/{merchantId}/packages', source: 'spec' }],
    input: z.object({ merchantId: id }),
    output: listOf(productPackage),
  }),
  package: read({
    access: 'public',
    routes: [{ call: 'GET /public/products/packages/{packageId}', source: 'spec' }],
    input: z.object({ packageId: id }),
    output: entity(productPackage),
  }),
  /** Null when the book centre does not know the ISBN. `force` skips the backend's own copy. */
  book: read({
    access: 'public',
    routes: [{ call: 'POST /public/pusbuk/get', source: 'spec', send: (form) => ({ form }) }],
    input: z.object({
      isbn: z.string().transform(normaliseIsbn).pipe(z.string(ISBN_PROBLEM)),
      force: z.boolean().optional(),
    }),
    output: maybe(entity(book)),
  }),
};
