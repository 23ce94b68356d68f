import { sql, type SelectQueryBuilder } from 'kysely';
import { listedPrice } from '@/shared/domain/pricing';
import { addTax, applicableTaxPercent, DEFAULT_TAX_PERCENT, type UnitPrice } from '@/shared/domain/tax';
import { fromJson } from '../db/json';
import type { Database, Row, Tables } from '../db/tables';
import { timestamp } from '../http/answers';

export type Product = Row<'products'> & { category_name: string; merchant_name: string; city_name: string };
export type ProductQuery = SelectQueryBuilder<Tables, 'products' | 'categories' | 'merchants', Product>;

export function selectProducts(db: Database): ProductQuery {
  return db
    .selectFrom('products')
    .innerJoin('categories', 'categories.id', 'products.category_id')
    .innerJoin('merchants', 'merchants.id', 'products.merchant_id')
    .selectAll('products')
    .select([
      'categories.name as category_name',
      'merchants.name as merchant_name',
      sql<string>`merchants.address ->> 'city'`.as('city_name'),
    ]);
}

/** What this school pays for each of this many. */
export function unitPriceFor(product: Row<'products'>, school: Row<'schools'>, quantity: number): UnitPrice {
  const prices = {
    price: product.price,
    zonePrices: fromJson(product.zone_prices),
    wholesales: fromJson(product.wholesales),
    flashPrice: null,
  };
  const percent = applicableTaxPercent(DEFAULT_TAX_PERCENT, product.taxed === 1, school.taxed === 1);
  return addTax(listedPrice(prices, school.zone, quantity), percent);
}

export function productWire(product: Product): object {
  const { zone_prices, images, wholesales, stock, sold, category_id, created_at, ...sameOnWire } = product;
  const zones = fromJson(zone_prices);
  return {
    ...sameOnWire,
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
    qty_available: stock,
    qty_sell: sold,
    availability_status: 'available',
    product_category_id: category_id,
    created_at: timestamp(created_at),
  };
}
