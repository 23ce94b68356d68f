import { sql, type RawBuilder } from 'kysely';
import { normaliseIsbn } from '@/shared/domain/buying/catalogue';
import { DEFAULT_TAX_PERCENT } from '@/shared/domain/orders/tax';
import type { Row } from '../db/tables';
import { flashTurn } from './flash-sales';
import type { ProductQuery } from './products';

export const SORTS = ['latest', 'cheapest', 'best_selling', 'most_expensive'] as const;
type Sort = (typeof SORTS)[number];

/** The index holds trigrams, so it cannot find anything shorter. */
const SHORTEST_INDEXED = 3;

/** Letters and digits alone, so nothing typed can be read as search syntax. */
export function wordsOf(typed: string): string[] {
  const plain = typed.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return [...new Set(plain.match(/[\p{L}\p{N}]+/gu))];
}

const placeInName = (word: string): RawBuilder<number> => sql`instr(lower(products.name), ${word})`;

/** A word holds no wildcard and no quote. */
function holdingAll(words: readonly string[]): RawBuilder<boolean> {
  const long = words.filter((word) => Array.from(word).length >= SHORTEST_INDEXED);
  const short = words.filter((word) => !long.includes(word));
  const inName = short.map((word) => sql`products.name LIKE ${`%${word}%`}`);
  // Apart from the rest of the query, so that it reads the index of names and not every product.
  if (long.length === 0)
    return sql`products.id IN (SELECT id FROM products WHERE ${sql.join(inName, sql` AND `)})`;
  const phrases = long.map((word) => `"${word}"`).join(' ');
  const indexed = sql`products.id IN (SELECT rowid FROM product_search WHERE product_search MATCH ${phrases})`;
  return sql`${sql.join([indexed, ...inName], sql` AND `)}`;
}

/** Keeps the products that hold every word. Those that have the words early in their name come first. */
export function matching(query: ProductQuery, typed: string): ProductQuery {
  const words = wordsOf(normaliseIsbn(typed) ?? typed);
  if (words.length === 0) return query.where(sql.lit(false));
  const places = words.map((word) => sql`coalesce(nullif(${placeInName(word)}, 0), 1000)`);
  return query
    .where(holdingAll(words))
    .orderBy(sql.join(places, sql` + `))
    .orderBy('products.id');
}

/** Whose screen the prices are for. A visitor sees the default price with tax. */
export interface Viewer {
  school: Row<'schools'> | undefined;
  now: Date;
}

/** The price of one unit on the viewer's screen: their zone's or a flash sale's, with their tax. */
export function shownPrice({ school, now }: Viewer): RawBuilder<number> {
  const inZone = (zone: string): RawBuilder<number> => sql`nullif(zone_prices ->> ${`$."${zone}"`}, 0)`;
  // Reading the zones' JSON is most of the cost of sorting by price, so it is done once, and only for a school.
  const zoned = school
    ? sql`coalesce(${inZone(school.zone)}, ${inZone(school.zone.charAt(0))}, products.price)`
    : sql`products.price`;
  const price = sql`iif(flash_turn = ${flashTurn(now)}, min(flash_price, ${zoned}), ${zoned})`;
  // A literal, because a bound number is a float and the division has to be a whole one.
  const percent = sql.lit(school?.taxed === 0 ? 0 : DEFAULT_TAX_PERCENT);
  return sql`((${price} * (100 + products.taxed * ${percent}) + 50) / 100)`;
}

export function sorted(query: ProductQuery, sort: Sort, viewer: Viewer): ProductQuery {
  const order = {
    latest: sql`products.created_at DESC`,
    best_selling: sql`products.sold DESC`,
    cheapest: shownPrice(viewer),
    most_expensive: sql`${shownPrice(viewer)} DESC`,
  }[sort];
  return query.clearOrderBy().orderBy(order).orderBy('products.id');
}
