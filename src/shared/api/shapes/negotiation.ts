import { z } from 'zod';
import type { NegotiationState } from '../../domain/buying/negotiation';
import { amount, flag, instant, integer, key, maybe, rows, text } from '../answers';

/** One round: the school's price, and the seller's answer once there is one. */
export const negotiationRound = z
  .object({
    customerPrice: amount,
    customerMessage: text,
    merchantPrice: amount,
    merchantMessage: text,
    createdAt: instant,
    // The specification's entry has one side's price, and that side's note.
    buyerPrice: amount,
    sellerPrice: amount,
    note: text,
  })
  .transform(({ buyerPrice, sellerPrice, note, ...round }) => {
    const customerPrice = round.customerPrice ?? buyerPrice;
    const merchantPrice = round.merchantPrice ?? sellerPrice;
    const isSellers = !customerPrice && merchantPrice !== null;
    return {
      customerPrice,
      customerMessage: round.customerMessage ?? (isSellers ? null : note),
      merchantPrice,
      merchantMessage: round.merchantMessage ?? (isSellers ? note : null),
      createdAt: round.createdAt,
    };
  });

/** Only `active` is documented, so an ending is read from any word that could name it. */
function stateOf(status: string | null, response: string | null): NegotiationState {
  if (status === 'active') return response === 'responded' ? 'responded' : 'waiting_seller';
  // Refusals first: `done` with `rejected`, or `no_deal`, must never show as an agreed price.
  const ending = `${status ?? ''} ${response ?? ''}`;
  if (/reject|declin|disagree|disapprove|^not?[ _-]/i.test(ending)) return 'rejected';
  if (/cancel/i.test(ending)) return 'canceled';
  return /accept|deal|agree|approve|done|success/i.test(status ?? '') ? 'agreed' : 'canceled';
}

/** Its prices are per unit and include tax. */
export const negotiation = z
  .object({
    id: text,
    initialPrice: amount,
    negoPrice: amount,
    lastPrice: amount,
    negoQty: integer,
    statusNego: text,
    statusResponse: text,
    updatedAt: instant,
    cartId: text,
    customerOrderId: text,
    productId: text,
    product: maybe(z.object({ id: key, name: text, slug: text, image: text, unit: text })),
    taxed: flag,
    merchant: maybe(z.object({ name: text })),
    school: maybe(z.object({ id: text, name: text })),
    histories: rows(negotiationRound),
    negotiationHistory: rows(negotiationRound),
  })
  .transform((raw) => {
    const rounds = raw.histories.length > 0 ? raw.histories : raw.negotiationHistory;
    const state = stateOf(raw.statusNego, raw.statusResponse);
    const lastOf = (side: 'customerPrice' | 'merchantPrice'): number | null =>
      rounds.findLast((round) => round[side])?.[side] ?? null;
    return {
      id: raw.id ?? '',
      state,
      /** `state` also takes any word that it does not know for a cancellation. */
      isSurelyCanceled: state === 'canceled' && /cancel/i.test(raw.statusNego ?? ''),
      listedPrice: raw.initialPrice,
      schoolPrice: lastOf('customerPrice') ?? raw.negoPrice,
      /** The seller's latest price, which is the listed one until they counter. */
      sellerPrice:
        raw.lastPrice ??
        lastOf('merchantPrice') ??
        (state === 'responded' ? raw.negoPrice : raw.initialPrice),
      agreedPrice: state === 'agreed' ? raw.negoPrice : null,
      quantity: raw.negoQty,
      updatedAt: raw.updatedAt,
      cartId: raw.cartId,
      orderId: raw.customerOrderId,
      productId: raw.product?.id ?? raw.productId,
      product: raw.product,
      /** Null when the backend does not say. */
      taxed: raw.taxed,
      merchantName: raw.merchant?.name ?? null,
      school: raw.school,
      rounds,
    };
  });
export type Negotiation = z.output<typeof negotiation>;

export const listedNegotiation = negotiation.refine(({ id }) => id !== '');

/** A line's negotiation, whose id may sit on the line instead. */
export function negotiationOf(line: {
  negotiation: Negotiation | null;
  negotiationId?: string | null;
}): Negotiation | null {
  const id = line.negotiation?.id || line.negotiationId;
  return line.negotiation && id ? { ...line.negotiation, id } : null;
}

/** The offers that wait on a shop, with those of one order or cart together. */
export function waitingOffers(all: readonly Negotiation[]): Negotiation[][] {
  const waiting = all.filter(({ state }) => state === 'waiting_seller');
  return [...Map.groupBy(waiting, offerGroupOf).values()];
}

export function offerGroupOf({ orderId, cartId, id }: Negotiation): string {
  return orderId ? `order-${orderId}` : cartId ? `cart-${cartId}` : id;
}
