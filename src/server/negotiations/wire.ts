import { fromJson } from '../db/json';
import { legacyDone, timestamp } from '../http/answers';
import { paginate } from '../http/pagination';
import type { UserCall } from '../http/route';
import { negotiationsOf, OPEN_STATES, pricesOf, wasAnswered, type Negotiation } from './negotiation';

const NEGOTIATIONS_PER_PAGE = 20;

const STATUS_NEGO: Record<Negotiation['state'], string> = {
  waiting_seller: 'active',
  responded: 'active',
  agreed: 'accepted',
  rejected: 'rejected',
  canceled: 'canceled',
};

export function historiesWire({ rounds }: Negotiation): object[] {
  return fromJson(rounds).map((round) => ({
    customer_price: round.schoolPrice,
    customer_message: round.schoolMessage,
    merchant_price: round.sellerPrice,
    merchant_message: round.sellerMessage,
    created_at: timestamp(round.at),
  }));
}

function negotiationWire(negotiation: Negotiation): object {
  const { id, state, name, slug, unit, images } = negotiation;
  const prices = pricesOf(negotiation);
  return {
    id,
    initial_price: negotiation.listed_price,
    nego_price: prices.latest,
    last_price: prices.seller,
    nego_qty: negotiation.quantity,
    status_nego: STATUS_NEGO[state],
    status_response: state !== 'waiting_seller' && wasAnswered(negotiation) ? 'responded' : 'waiting_seller',
    taxed: Number(negotiation.tax_percent > 0),
    cart_id: negotiation.cart_id,
    customer_order_id: negotiation.order_id,
    product: { id: negotiation.product_id, name, slug, image: fromJson(images)[0] ?? null, unit },
    merchant: { name: negotiation.merchant_name },
    school: { id: negotiation.school_id, name: negotiation.school_name },
    histories: historiesWire(negotiation),
    updated_at: timestamp(negotiation.updated_at),
  };
}

/** The fields that a cart's or an order's line gets. */
export function lineNegotiationWire(negotiation: Negotiation | null): object {
  return {
    negotiation_id: negotiation?.id ?? null,
    negotiation: negotiation && negotiationWire(negotiation),
  };
}

/** The caller's negotiations: the open ones first, then by their last move. */
export async function listNegotiations(call: UserCall): Promise<object> {
  const query = negotiationsOf(call)
    .orderBy((eb) => eb('state', 'in', OPEN_STATES), 'desc')
    .orderBy('updated_at', 'desc')
    .orderBy('negotiations.id', 'desc');
  const paging = { url: call.url, perPage: NEGOTIATIONS_PER_PAGE };
  return legacyDone('Daftar negosiasi', await paginate(query, paging, (rows) => rows.map(negotiationWire)));
}
