// From what a seller sends to a product's columns.
import { z } from 'zod';
import {
  hasValidDecree,
  ISBN_PROBLEM,
  LAST_EXPIRED_DECREE_YEAR,
  normaliseIsbn,
} from '@/shared/domain/buying/catalogue';
import { PRICED_ZONES } from '@/shared/domain/buying/pricing';
import * as rules from '@/shared/domain/buying/product-rules';
import { MAX_RUPIAH } from '@/shared/domain/money';
import { MAX_QUANTITY } from '@/shared/domain/orders/order-limits';
import { toJson } from '../db/json';
import type { Row } from '../db/tables';
import { invalid } from '../http/errors';
import type { SellerCall } from '../http/route';
import { boolean, contentOf, id, integer, optional, rupiah, text, validate } from '../http/validation';
import { claimPictures } from '../my-shop/files';
import { lookUpBook } from '../outside/book-centre';
import { showcasesOf } from './showcases';

type Columns = Omit<
  Row<'products'>,
  'id' | 'merchant_id' | 'slug' | 'status' | 'sold' | 'flash_price' | 'flash_turn' | 'created_at'
>;

const price = integer(1, MAX_RUPIAH);
const quantity = integer(1, MAX_QUANTITY);
const flag = boolean.transform(Number);
const side = z.number().min(0).max(rules.MAX_SIDE_CM);

const zoneForm = z.object(
  Object.fromEntries(PRICED_ZONES.map((zone) => [`price_zone_${zone}`, optional(rupiah)])),
);
const productForm = z.object({
  kind: z.enum(rules.PRODUCT_KINDS),
  name: text(rules.MAX_PRODUCT_NAME),
  sku: optional(text(rules.MAX_SKU)),
  description: text(rules.MAX_DESCRIPTION),
  product_category_id: id,
  merchant_storage_id: optional(id),
  images: z.array(text(500)).max(rules.MAX_PRODUCT_PHOTOS, `Paling banyak ${rules.MAX_PRODUCT_PHOTOS} foto`),
  price,
  wholesales: z.array(z.object({ quantity, price })).max(rules.MAX_WHOLESALES),
  taxed: flag,
  qty_available: integer(0, rules.MAX_STOCK),
  min_order: quantity,
  unit: optional(text(rules.MAX_UNIT)),
  weight: integer(0, rules.MAX_WEIGHT_GRAMS),
  dimension: optional(z.object({ l: side, w: side, h: side })),
  isbn: optional(text(40)),
  brand: optional(text(rules.MAX_PRODUCT_DETAIL)),
  warranty: optional(text(rules.MAX_PRODUCT_DETAIL)),
  with_shipping_cost: flag,
  is_umkm: flag,
  is_domestic: flag,
  is_secondhand: flag,
});
type ProductForm = z.output<typeof productForm>;

/** A book that is listed already is not judged again, so that its stock and price can always be edited. */
function qualifyingIsbn(typed: string | null, listed: string | null | undefined): string {
  const isbn = normaliseIsbn(typed ?? '');
  if (isbn === null) throw invalid('isbn', ISBN_PROBLEM);
  if (isbn === listed) return isbn;
  const book = lookUpBook(isbn);
  if (!book) throw invalid('isbn', 'ISBN ini tidak terdaftar di Pusat Perbukuan.');
  if (!hasValidDecree({ decreeDate: book.decree_date })) {
    throw invalid('isbn', `SK kelayakan buku harus terbit setelah tahun ${LAST_EXPIRED_DECREE_YEAR}.`);
  }
  return isbn;
}

async function requireSound(call: SellerCall, form: ProductForm, ownId: number): Promise<void> {
  const { db, merchant } = call;
  const tier = rules.wholesaleProblem(form.price, form.wholesales);
  if (tier) throw invalid(`wholesales.${tier.index}.${tier.field}`, tier.message);
  if (form.kind !== 'Jasa' && form.weight === 0)
    throw invalid('weight', 'Isi beratnya, untuk menghitung ongkos kirim');

  const category = db.selectFrom('categories').select('id').where('id', '=', form.product_category_id);
  if (!(await category.executeTakeFirst())) throw invalid('product_category_id', 'Kategori tidak ditemukan.');
  const showcase = showcasesOf(call).where('id', '=', form.merchant_storage_id);
  if (form.merchant_storage_id !== null && !(await showcase.executeTakeFirst())) {
    throw invalid('merchant_storage_id', 'Etalase tidak ditemukan.');
  }
  const twin = await db
    .selectFrom('products')
    .select('name')
    .where('merchant_id', '=', merchant.id)
    .where('id', '<>', ownId)
    .where('sku', '=', form.sku)
    .executeTakeFirst();
  if (twin) throw invalid('sku', `SKU ini sudah dipakai untuk ${twin.name}.`);
}

export async function productColumns(call: SellerCall, listed?: Row<'products'>): Promise<Columns> {
  const content = contentOf(call.input);
  const form = validate(productForm, content);
  const zones = validate(zoneForm, content);
  await requireSound(call, form, listed?.id ?? 0);
  const { product_category_id, merchant_storage_id, qty_available, ...same } = form;
  return {
    ...same,
    category_id: product_category_id,
    showcase_id: merchant_storage_id,
    stock: qty_available,
    brand: form.brand ?? 'UMUM',
    unit: form.unit ?? (form.kind === 'Jasa' ? 'paket' : 'buah'),
    isbn: form.kind === 'Buku' ? qualifyingIsbn(form.isbn, listed?.isbn) : null,
    zone_prices: toJson(
      Object.fromEntries(PRICED_ZONES.map((zone) => [zone, zones[`price_zone_${zone}`] ?? 0])),
    ),
    wholesales: toJson(form.wholesales),
    dimension: form.dimension && toJson(form.dimension),
    images: toJson(await claimPictures(call, 'images', form.images)),
  };
}
