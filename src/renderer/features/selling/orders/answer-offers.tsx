import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Negotiation } from '@/shared/api/shapes/negotiation';
import type { Order } from '@/shared/api/shapes/order';
import { OffersDialog } from '../../buying/negotiation/offers-dialog';

/** A line's negotiation may leave out what its order and its line already say. */
function offersIn({ id, items, school }: Order): Negotiation[] {
  return items.flatMap(({ negotiation, productId, productName: name, unit, quantity, taxPrice }) =>
    negotiation?.state === 'waiting_seller'
      ? {
          ...negotiation,
          orderId: id,
          productId: negotiation.productId ?? productId,
          product: { id: productId ?? '', name, unit, slug: null, image: null },
          quantity: quantity ?? negotiation.quantity,
          taxed: negotiation.taxed ?? taxPrice !== 0,
          school: negotiation.school ?? school,
        }
      : [],
  );
}

export function AnswerOffers({ order }: { order: Order }): ReactNode {
  const [answering, setAnswering] = useState<Negotiation[] | null>(null);
  const offers = order.status === 'nego' ? offersIn(order) : [];
  return (
    <>
      {offers.length > 0 && (
        <Button onClick={() => setAnswering(offers)}>Jawab tawaran ({offers.length})</Button>
      )}
      {answering && <OffersDialog offers={answering} onClose={() => setAnswering(null)} />}
    </>
  );
}
