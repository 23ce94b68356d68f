import { sql, type SelectQueryBuilder } from 'kysely';
import type { Rupiah } from '@/shared/domain/money';
import { updateRows } from '@/sqlite/rows';
import { fromJson } from '../db/json';
import { idsOf, type Database, type Row, type Tables, type Work } from '../db/tables';
import { found } from '../http/errors';
import type { UserCall } from '../http/route';

export type Negotiation = Row<'negotiations'> &
  Pick<Row<'products'>, 'name' | 'slug' | 'images' | 'unit'> & {
    merchant_name: string;
    school_name: string;
    cart_id: number | null;
    order_id: number | null;
  };
type NegotiationQuery = SelectQueryBuilder<
  Tables,
  'negotiations' | 'products' | 'merchants' | 'schools',
  Negotiation
>;
/** Whether the lines meant are a cart's or an order's. */
type LineKey = 'cart_item_id' | 'order_item_id';
type Lines = readonly { id: number }[];

export const OPEN_STATES = ['waiting_seller', 'responded'] as const;

function selectNegotiations(db: Database): NegotiationQuery {
  return db
    .selectFrom('negotiations')
    .innerJoin('products', 'products.id', 'negotiations.product_id')
    .innerJoin('merchants', 'merchants.id', 'negotiations.merchant_id')
    .innerJoin('schools', 'schools.id', 'negotiations.school_id')
    .selectAll('negotiations')
    .select([
      'products.name',
      'products.slug',
      'products.images',
      'products.unit',
      'merchants.name as merchant_name',
      'schools.name as school_name',
      sql<number | null>`(SELECT cart_id FROM cart_items WHERE id = cart_item_id)`.as('cart_id'),
      sql<number | null>`(SELECT order_id FROM order_items WHERE id = order_item_id)`.as('order_id'),
    ]);
}

/** Every route reaches negotiations through this, so nobody sees another school's or shop's. */
export function negotiationsOf({ db, user }: UserCall): NegotiationQuery {
  return user.school_id === null
    ? selectNegotiations(db).where('negotiations.merchant_id', '=', user.merchant_id)
    : selectNegotiations(db).where('negotiations.school_id', '=', user.school_id);
}

export async function ownNegotiation(call: UserCall, id: number): Promise<Negotiation> {
  return found(await negotiationsOf(call).where('negotiations.id', '=', id).executeTakeFirst(), 'Negosiasi');
}

/** Oldest first, the ended ones too. */
export function negotiationsOn({ db }: Work, key: LineKey, lines: Lines): Promise<Negotiation[]> {
  return selectNegotiations(db).where(key, 'in', idsOf(lines)).orderBy('negotiations.id').execute();
}

/** By the line's id. */
export async function latestNegotiations(
  work: Work,
  key: LineKey,
  lines: Lines,
): Promise<Map<number | null, Negotiation>> {
  return new Map((await negotiationsOn(work, key, lines)).map((each) => [each[key], each]));
}

export async function cancelOpenNegotiations({ db, now }: Work, key: LineKey, lines: Lines): Promise<void> {
  const open = { [key]: idsOf(lines), state: OPEN_STATES };
  await updateRows(db, 'negotiations', open, { state: 'canceled', updated_at: now.toISOString() });
}

/** Each side's latest price, and the latest of all. A side that has named none stands at the listed price. */
export function pricesOf({
  rounds,
  listed_price,
}: Negotiation): Record<'school' | 'seller' | 'latest', Rupiah> {
  const last = (prices: (Rupiah | null)[]): Rupiah =>
    prices.findLast((price) => price !== null) ?? listed_price;
  const all = fromJson(rounds);
  return {
    school: last(all.map((round) => round.schoolPrice)),
    seller: last(all.map((round) => round.sellerPrice)),
    latest: last(all.flatMap((round) => [round.schoolPrice, round.sellerPrice])),
  };
}

/** A refusal is an answer too, and the school can only refuse what the seller has answered. */
export function wasAnswered({ state, rounds }: Negotiation): boolean {
  return state === 'rejected' || fromJson(rounds).some((round) => round.sellerPrice !== null);
}
