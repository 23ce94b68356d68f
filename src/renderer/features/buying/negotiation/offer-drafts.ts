// A draft remembers the turn it was typed in, so that "Setuju" to one price is never carried over to another.
import { z } from 'zod';
import type { Negotiation } from '@/shared/api/shapes/negotiation';

export function turnOf(negotiation: Negotiation | null): string {
  if (!negotiation) return '';
  const { id, state, rounds, schoolPrice, sellerPrice } = negotiation;
  return [id, state, rounds.length, schoolPrice, sellerPrice].join(':');
}

export const offerDraft = z.object({ turn: z.string(), price: z.string(), message: z.string() });
export type OfferDraft = z.infer<typeof offerDraft>;

/** The key is the cart line's id. */
export const cartOffersDraft = z.record(
  z.string(),
  z.object({
    turn: z.string(),
    price: z.string(),
    note: z.string(),
    decision: z.enum(['accept', 'reject', 'counter']).nullable(),
  }),
);
export type CartOffersDraft = z.infer<typeof cartOffersDraft>;

/** A shop's answers to one order's offers, by the negotiation's id. */
export const answersDraft = z.object({
  answers: z.record(z.string(), z.object({ turn: z.string(), choice: z.string(), typed: z.string() })),
  message: z.string(),
});
export type AnswersDraft = z.infer<typeof answersDraft>;
