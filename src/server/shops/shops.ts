import { sql, type SelectQueryBuilder } from 'kysely';
import { merchantWire } from '../auth/wire';
import { SHOP_CITY } from '../catalogue/products';
import { wordsOf } from '../catalogue/search';
import { fromJson } from '../db/json';
import type { Database, Row, Tables, Work } from '../db/tables';
import { found } from '../http/errors';

type Shop = Row<'merchants'> & { rating: number | null; review_count: number };
type ShopQuery = SelectQueryBuilder<Tables, 'merchants', Shop>;

function selectShops(db: Database): ShopQuery {
  const reviews = sql`reviews WHERE merchant_id = merchants.id AND product_id IS NULL`;
  return db
    .selectFrom('merchants')
    .where('status', '=', 'verified')
    .selectAll('merchants')
    .select([
      sql<number | null>`(SELECT round(avg(rating), 1) FROM ${reviews})`.as('rating'),
      sql<number>`(SELECT count(*) FROM ${reviews})`.as('review_count'),
    ]);
}

/** For lists and searches. A closed shop keeps its own page. */
export function openShops(db: Database): ShopQuery {
  return selectShops(db).where('enabled', '=', 1);
}

export async function shopOf({ db }: Work, id: number): Promise<Shop> {
  return found(await selectShops(db).where('id', '=', id).executeTakeFirst(), 'Toko');
}

/** Keeps the shops whose name or city holds every word. */
export function shopsMatching(query: ShopQuery, typed: string): ShopQuery {
  const words = wordsOf(typed);
  if (words.length === 0) return query.where(sql.lit(false));
  const text = sql`lower(concat_ws(' ', merchants.name, ${SHOP_CITY}))`;
  return query.where((eb) => eb.and(words.map((word) => sql<boolean>`instr(${text}, ${word}) > 0`)));
}

/** The cities that have shops. A city goes by the id of its first shop. */
export async function locationsOf({ db }: Work): Promise<{ id: string; name: string }[]> {
  return db
    .selectFrom('merchants')
    .select([sql<string>`CAST(min(id) AS TEXT)`.as('id'), SHOP_CITY.as('name')])
    .where('status', '=', 'verified')
    .groupBy(SHOP_CITY)
    .orderBy(SHOP_CITY)
    .execute();
}

export function shopWire(shop: Shop): object {
  return {
    ...merchantWire(shop),
    banners: fromJson(shop.banners),
    rating: shop.rating,
    review_count: shop.review_count,
  };
}
