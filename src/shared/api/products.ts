// A shop's own products. The public ones are in catalogue.ts.
import { z } from 'zod';
import { ISBN_PROBLEM, normaliseIsbn } from '../domain/buying/catalogue';
import { PRICED_ZONES, zonePrice } from '../domain/buying/pricing';
import {
  currentStatus,
  MAX_DESCRIPTION,
  MAX_PRODUCT_DETAIL,
  MAX_PRODUCT_NAME,
  MAX_PRODUCT_PHOTOS,
  MAX_SIDE_CM,
  MAX_SKU,
  MAX_STOCK,
  MAX_UNIT,
  MAX_WEIGHT_GRAMS,
  MAX_WHOLESALES,
  PRODUCT_KINDS,
  wholesaleProblem,
} from '../domain/buying/product-rules';
import { formatNumber } from '../domain/money';
import { FailureError } from '../results';
import { entity, key, maybe, pageOf, text } from './answers';
import {
  chosen,
  id,
  keyword,
  optionalText,
  page,
  quantity,
  REQUIRED,
  requiredText,
  rupiah,
  wireId,
} from './inputs';
import { toWire } from './keys';
import {
  attachment,
  ifReference,
  isHeld,
  onReferenceRoutes,
  read,
  write,
  type Attachment,
  type Payload,
  type Reader,
  type RouteSettings,
  type SendContext,
} from './operation';
import { ownProduct } from './shapes/product';

const PAGE_SIZE = 25;

const upTo = (max: number): z.ZodInt =>
  z
    .int(REQUIRED)
    .min(0, 'Tidak boleh negatif')
    .max(max, `Paling besar ${formatNumber(max)}`);
const price = rupiah.min(1, 'Harga harus lebih dari Rp0');
/** Null means the default price. */
const zone = rupiah.nullable();
const side = z
  .number(REQUIRED)
  .min(0)
  .max(MAX_SIDE_CM, `Paling besar ${formatNumber(MAX_SIDE_CM)}`);

export const productDetails = z
  .object({
    kind: z.enum(PRODUCT_KINDS),
    name: requiredText(MAX_PRODUCT_NAME),
    sku: optionalText(MAX_SKU),
    description: requiredText(MAX_DESCRIPTION),
    categoryId: chosen,
    showcaseId: id.nullable(),
    images: z.array(attachment).max(MAX_PRODUCT_PHOTOS, `Paling banyak ${MAX_PRODUCT_PHOTOS} foto`),
    /** Every price is before tax. */
    price,
    zonePrices: z.object({ '1': zone, '2': zone, '3': zone, '4': zone, '5': zone, '5a': zone, '5b': zone }),
    wholesales: z
      .array(z.object({ quantity, price }))
      .max(MAX_WHOLESALES, `Paling banyak ${MAX_WHOLESALES} harga grosir`),
    taxed: z.boolean(),
    stock: upTo(MAX_STOCK),
    minOrder: quantity,
    unit: optionalText(MAX_UNIT),
    weight: upTo(MAX_WEIGHT_GRAMS),
    dimension: z.object({ l: side, w: side, h: side }).nullable(),
    isbn: optionalText(40),
    brand: optionalText(MAX_PRODUCT_DETAIL),
    warranty: optionalText(MAX_PRODUCT_DETAIL),
    withShippingCost: z.boolean(),
    isUmkm: z.boolean(),
    isDomestic: z.boolean(),
    isSecondhand: z.boolean(),
    /** The backend's fields that no screen edits, which an edit must send back as they were. */
    untouched: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
  })
  .superRefine((product, context) => {
    const refuse = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    const tier = wholesaleProblem(product.price, product.wholesales);
    if (tier) refuse(['wholesales', tier.index, tier.field], tier.message);
    if (product.kind === 'Buku' && normaliseIsbn(product.isbn) === null) refuse(['isbn'], ISBN_PROBLEM);
    if (product.kind !== 'Jasa' && product.weight === 0)
      refuse(['weight'], 'Isi beratnya, untuk menghitung ongkos kirim');
  });
export type ProductDetails = z.output<typeof productDetails>;

function contentOf(product: ProductDetails, nameOf: (file: Attachment) => string): object {
  const { categoryId, showcaseId, zonePrices, stock, untouched, ...same } = productDetails.parse(product);
  const images = product.images.map(nameOf);
  return {
    discount: 0,
    availabilityStatus: 'Tersedia',
    isKemdikbud: false,
    ...untouched,
    ...same,
    productCategoryId: wireId(categoryId),
    merchantStorageId: showcaseId && wireId(showcaseId),
    image: images[0] ?? null,
    images,
    // An operator charges the zone's price as it stands, so a 0 would give the goods away.
    ...Object.fromEntries(
      PRICED_ZONES.map((name) => [
        `priceZone${name.toUpperCase()}`,
        zonePrice({ price: same.price, zonePrices }, name),
      ]),
    ),
    qtyAvailable: stock,
    isbn: product.kind === 'Buku' ? normaliseIsbn(product.isbn) : null,
  };
}

/** The reference requires a dimension, and has one price for zones 5a and 5b. */
function referenceBody(product: ProductDetails, { stored }: SendContext): Payload {
  const own = product.zonePrices;
  const zonePrices = { ...own, '5': own['5'] ?? Math.max(own['5a'] ?? 0, own['5b'] ?? 0) };
  return {
    json: {
      ...contentOf({ ...product, zonePrices }, stored),
      dimension: product.dimension ?? { l: 0, w: 0, h: 0 },
    },
  };
}

const list = read({
  access: 'seller',
  routes: [
    { call: 'GET /seller/products', ...ifReference },
    {
      call: 'GET /apiv1/selleraccount/products',
      source: 'spec',
      send: ({ q, status, page: currentPage, pageSize }) => ({
        query: { pageSize, currentPage, productStatus: status, keyword: q },
      }),
    },
  ],
  input: z.object({
    q: keyword,
    status: id.transform(currentStatus).optional(),
    page,
    pageSize: z.int().min(1).max(100).default(PAGE_SIZE),
  }),
  output: pageOf(ownProduct),
});

const books = read({
  access: 'seller',
  routes: [{ call: 'GET /seller/products/book/search', source: 'reference' }],
  input: z.object({ q: z.string().max(MAX_PRODUCT_NAME) }),
  output: pageOf(z.object({ id: key, isbn: text })),
});

/** The reference lists a book only under its entry in the operator's catalogue. */
async function withCatalogueId<Product extends ProductDetails>(
  product: Product,
  readNow: Reader,
  settings: RouteSettings,
): Promise<Product> {
  if (product.kind !== 'Buku' || !onReferenceRoutes(product, settings)) return product;
  const isbn = normaliseIsbn(product.isbn);
  const known = product.untouched.catalogueId;
  // The reference does not say what its search looks through.
  for (const q of new Set([isbn ?? product.isbn, product.isbn, product.name])) {
    const entries = (await readNow(books, { q })).rows.filter(
      (row) => normaliseIsbn(row.isbn ?? '') === isbn,
    );
    const entry = entries.find((row) => row.id === known) ?? entries[0];
    if (entry) return { ...product, untouched: { ...product.untouched, catalogueId: entry.id } };
  }
  // A book that has left the catalogue can still have its stock changed.
  if (known) return product;
  const message = 'ISBN ini tidak ada di katalog buku server ini';
  throw new FailureError({ kind: 'invalid', message, fields: { isbn: message } });
}

const changes = { access: 'seller', stale: ['products', 'catalogue', 'shops'] } as const;
const byProduct = z.object({ productId: id });

export const products = {
  list,
  books,
  details: read({
    access: 'seller',
    routes: [
      { call: 'GET /seller/products/{productId}', ...ifReference, send: () => ({}) },
      { call: 'GET /apiv1/selleraccount/{slug}/product', source: 'spec', send: () => ({}) },
    ],
    input: byProduct.extend({ slug: z.string().min(1).max(500) }),
    output: entity(ownProduct),
  }),
  create: write({
    ...changes,
    routes: [
      { call: 'POST /seller/products', ...ifReference, send: referenceBody },
      {
        call: 'POST /apiv1/selleraccount/product/new',
        source: 'spec',
        // In the content, a photo that is sent along goes by its field's name.
        send(product, { stored }) {
          const held = product.images.filter(isHeld);
          const nameOf = (file: Attachment): string =>
            isHeld(file) ? `image${held.indexOf(file)}` : stored(file);
          const files = Object.fromEntries(held.map((file) => [nameOf(file), file]));
          return { multipart: { content: JSON.stringify(toWire(contentOf(product, nameOf))), ...files } };
        },
      },
    ],
    input: productDetails,
    output: maybe(entity(z.object({ id: key }))),
    complete: withCatalogueId,
    subject: ({ sku, name }) => (sku || name).toLowerCase(),
    // A photo that is picked again is held under a new handle.
    entered: ({ images, ...product }) => [product, images.length],
    describe: ({ name }) => `produk “${name}”`,
    attachments: (product, settings) => ({
      type: 'product',
      files: onReferenceRoutes(product, settings) ? product.images : [],
    }),
    // Without an SKU, an older product of the same name would pass for this one.
    readBack: async ({ name, sku, price: amount }, readNow) =>
      sku !== '' &&
      (await readNow(list, { q: name })).rows.some(
        (row) => row.sku === sku && row.name === name && row.prices?.price === amount,
      ),
  }),
  update: write({
    ...changes,
    routes: [
      { call: 'PUT /seller/products/{productId}', ...ifReference, send: referenceBody },
      {
        call: 'POST /apiv1/selleraccount/product/edit/{productId}',
        source: 'spec',
        send: (product, { stored }) => ({ json: contentOf(product, stored) }),
      },
    ],
    input: productDetails.safeExtend(byProduct.shape),
    complete: withCatalogueId,
    attachments: ({ images }) => ({ type: 'product', files: images }),
    repeatable: true,
  }),
  setStatus: write({
    ...changes,
    routes: [
      { call: 'PUT /seller/products/{productId}/status', ...ifReference },
      { call: 'POST /apiv1/selleraccount/product/{productId}/change', source: 'spec' },
    ],
    /** One of `PRODUCT_STATUSES`. */
    input: byProduct.extend({ status: id.transform(currentStatus) }),
    repeatable: true,
  }),
};
