// A shop's own products, on sale or not. What schools see of them is in catalogue/.
import { sql } from 'kysely';
import { z } from 'zod';
import { normaliseIsbn } from '@/shared/domain/buying/catalogue';
import { currentStatus, MAX_PRODUCT_PHOTOS, PRODUCT_STATUSES } from '@/shared/domain/buying/product-rules';
import { insertRow, updateRows } from '@/sqlite/rows';
import { keyword } from '../catalogue/listing';
import {
  productsWire,
  productWire,
  selectAllProducts,
  type Product,
  type ProductQuery,
} from '../catalogue/products';
import { legacyDone } from '../http/answers';
import { found } from '../http/errors';
import { paginate } from '../http/pagination';
import { sellerRoute, shopRoute, type Route, type SellerCall } from '../http/route';
import { fieldsOf, integer, oneOf, optional, validate } from '../http/validation';
import { slugOf } from '../seed/slug';
import { productColumns } from './form';

const PRODUCTS_PER_PAGE = 25;

const status = z.preprocess(
  (sent) => (typeof sent === 'string' ? currentStatus(sent) : sent),
  oneOf(PRODUCT_STATUSES),
);
const listQuery = z.object({ keyword, productStatus: optional(status), pageSize: optional(integer(1, 100)) });

function productsOf({ db, merchant }: SellerCall): ProductQuery {
  return selectAllProducts(db).where('merchant_id', '=', merchant.id);
}

export async function ownProduct(call: SellerCall): Promise<Product> {
  return found(await productsOf(call).where('products.id', '=', call.pathId).executeTakeFirst(), 'Produk');
}

/** Newest first. */
async function list(call: SellerCall): Promise<object> {
  const form = validate(listQuery, call.input);
  let query = productsOf(call).orderBy('products.id', 'desc');
  if (form.productStatus === 'unavailable')
    query = query.where('products.status', 'in', ['unavailable', 'inactive']);
  else if (form.productStatus !== null) query = query.where('products.status', '=', form.productStatus);
  // An ISBN is stored without its hyphens, and an SKU that looks like one with them.
  for (const word of form.keyword?.split(/\s+/) ?? []) {
    query = query.where(
      sql<boolean>`(instr(lower(concat_ws(' ', products.name, sku, isbn)), lower(${word})) OR isbn = ${normaliseIsbn(word)})`,
    );
  }
  const paging = { url: call.url, perPage: form.pageSize ?? PRODUCTS_PER_PAGE, pageName: 'currentPage' };
  return legacyDone('Daftar produk', await paginate(query, paging, (rows) => productsWire(rows, call.now)));
}

async function create(call: SellerCall): Promise<object> {
  const { db, merchant, now } = call;
  const columns = await productColumns(call);
  const last = await db.selectFrom('products').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const id = (last?.id ?? 0) + 1;
  // The id keeps namesakes apart. The slug outlives a change of name, so links go on working.
  const slug = slugOf(`${columns.name} ${merchant.name} ${id}`);
  await insertRow(db, 'products', {
    ...columns,
    id,
    slug,
    merchant_id: merchant.id,
    sold: 0,
    created_at: now.toISOString(),
  });
  return legacyDone('Produk ditambahkan', { id, slug });
}

async function edit(call: SellerCall): Promise<object> {
  const product = await ownProduct(call);
  const columns = await productColumns(call, product);
  // A flash sale is a cut from the old price.
  const endOfSale = columns.price !== product.price && { flash_price: null, flash_turn: null };
  await updateRows(call.db, 'products', { id: product.id }, { ...columns, ...endOfSale });
  return legacyDone('Produk disimpan');
}

export const productRoutes: Route[] = [
  sellerRoute('GET /apiv1/selleraccount/products', list),
  sellerRoute('GET /apiv1/selleraccount/:slug/product', async (call) => {
    const product = await productsOf(call)
      .where('products.slug', '=', call.params.slug ?? '')
      .executeTakeFirst();
    return legacyDone('Rincian produk', productWire(found(product, 'Produk'), call.now));
  }),
  { ...shopRoute('POST /apiv1/selleraccount/product/new', create), maxFiles: MAX_PRODUCT_PHOTOS },
  shopRoute('POST /apiv1/selleraccount/product/edit/:id', edit),
  shopRoute('POST /apiv1/selleraccount/product/:id/change', async (call) => {
    const { id } = await ownProduct(call);
    await updateRows(call.db, 'products', { id }, fieldsOf(call, { status }));
    return legacyDone('Status produk disimpan');
  }),
];
