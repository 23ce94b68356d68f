import { sql, type SelectQueryBuilder } from 'kysely';
import { listedPrice } from '@/shared/domain/buying/pricing';
import { currentStatus } from '@/shared/domain/buying/product-rules';
import {
  addTax,
  applicableTaxPercent,
  DEFAULT_TAX_PERCENT,
  type UnitPrice,
} from '@/shared/domain/orders/tax';
import { fromJson, type Json } from '../db/json';
import type { Database, Row, Tables, Work } from '../db/tables';
import type { Flag } from '../db/values';
import { timestamp } from '../http/answers';
import { found, invalid } from '../http/errors';
import { flashSaleOf } from './flash-sales';

export type Product = Row<'products'> & {
  category_name: string;
  merchant_name: string;
  merchant_enabled: Flag;
  city_name: string;
  rating: number | null;
  review_count: number;
};
export type ProductQuery = SelectQueryBuilder<Tables, 'products' | 'categories' | 'merchants', Product>;

export const PRODUCT_RATING = sql<
  number | null
>`(SELECT round(avg(rating), 1) FROM reviews WHERE product_id = products.id)`;
export const SHOP_CITY = sql<string>`merchants.address ->> 'city'`;

/** With those that are not on sale, for their shop and for the carts and orders that hold them. */
export function selectAllProducts(db: Database): ProductQuery {
  return db
    .selectFrom('products')
    .innerJoin('categories', 'categories.id', 'products.category_id')
    .innerJoin('merchants', 'merchants.id', 'products.merchant_id')
    .selectAll('products')
    .select([
      'categories.name as category_name',
      'merchants.name as merchant_name',
      'merchants.enabled as merchant_enabled',
      SHOP_CITY.as('city_name'),
      PRODUCT_RATING.as('rating'),
      sql<number>`(SELECT count(*) FROM reviews WHERE product_id = products.id)`.as('review_count'),
    ]);
}

/** The catalogue. */
export function selectProducts(db: Database): ProductQuery {
  return selectAllProducts(db).where('products.status', '=', 'available').where('merchants.enabled', '=', 1);
}

/** In the query's order. Counting, sorting and paging by these reads each product once. */
export async function idsFoundBy(db: Database, query: ProductQuery): Promise<number[]> {
  const { ids } = await db
    .selectFrom(query.clearSelect().select('products.id').as('found'))
    .select(sql<Json<number[]>>`json_group_array(id)`.as('ids'))
    .executeTakeFirstOrThrow();
  return fromJson(ids);
}

/** In the order given. */
export async function productsWithIds(db: Database, ids: readonly number[]): Promise<Product[]> {
  const products = await selectAllProducts(db).where('products.id', 'in', ids).execute();
  return products.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export const closedShop = (name: string): string => `${name} sedang tutup dan tidak menerima pesanan baru.`;

/** Why a product is not in the catalogue. */
export function saleProblem(product: Product): string | null {
  if (!product.merchant_enabled) return closedShop(product.merchant_name);
  return product.status === 'available' ? null : `${product.name} sedang tidak dijual.`;
}

export function requireOnSale(lines: readonly { product: Product }[], field: string): void {
  const problem = lines.map(({ product }) => saleProblem(product)).find(Boolean);
  if (problem) throw invalid(field, problem);
}

export async function anyProductOf({ db }: Work, id: number): Promise<Product> {
  return found(await selectAllProducts(db).where('products.id', '=', id).executeTakeFirst(), 'Produk');
}

export async function productOf({ db }: Work, id: number): Promise<Product> {
  return found(await selectProducts(db).where('products.id', '=', id).executeTakeFirst(), 'Produk');
}

export function taxPercentFor(product: Row<'products'>, school: Row<'schools'>): number {
  return applicableTaxPercent(DEFAULT_TAX_PERCENT, product.taxed === 1, school.taxed === 1);
}

/** What this school pays now for each of this many, before any negotiation. */
export function unitPriceFor(
  { school, now }: { school: Row<'schools'>; now: Date },
  product: Row<'products'>,
  quantity: number,
): UnitPrice {
  const prices = {
    price: product.price,
    zonePrices: fromJson(product.zone_prices),
    wholesales: fromJson(product.wholesales),
    flashPrice: flashSaleOf(product, now)?.price ?? null,
  };
  return addTax(listedPrice(prices, school.zone, quantity), taxPercentFor(product, school));
}

/** Enough to name a product beside a question or a review. */
export const PRODUCT_MENTION = sql<Json<object>>`(SELECT json_object('id', id, 'name', name, 'slug', slug,
  'image', images ->> 0) FROM products WHERE id = product_id)`;

export function flashSaleWire(product: Row<'products'>, now: Date): object | null {
  const sale = flashSaleOf(product, now);
  return sale && { price: sale.price, ends_at: timestamp(sale.endsAt) };
}

export function productWire(product: Product, now: Date): object {
  const {
    zone_prices,
    images,
    wholesales,
    stock,
    sold,
    category_id,
    created_at,
    dimension,
    showcase_id,
    flash_price,
    flash_turn,
    ...sameOnWire
  } = product;
  const zones = fromJson(zone_prices);
  return {
    ...sameOnWire,
    status: currentStatus(product.status),
    image: fromJson(images)[0] ?? null,
    images: fromJson(images),
    price_zone_1: zones['1'] ?? 0,
    price_zone_2: zones['2'] ?? 0,
    price_zone_3: zones['3'] ?? 0,
    price_zone_4: zones['4'] ?? 0,
    price_zone_5: zones['5'] ?? 0,
    price_zone_5a: zones['5a'] ?? 0,
    price_zone_5b: zones['5b'] ?? 0,
    wholesales: fromJson(wholesales),
    flash_sale: flashSaleWire(product, now),
    dimension: fromJson(dimension),
    merchant_storage_id: showcase_id,
    qty_available: stock,
    qty_sell: sold,
    availability_status: 'available',
    product_category_id: category_id,
    created_at: timestamp(created_at),
  };
}

export function productsWire(products: readonly Product[], now: Date): object[] {
  return products.map((product) => productWire(product, now));
}
