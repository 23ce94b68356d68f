import type { Viewable } from '@/shared/api/files';
import { goodsSummary, uploadsOf, type Order } from '@/shared/api/shapes/order';
import type { OrderSummary } from '@/shared/domain/books/spj';
import { sumKnown } from '@/shared/domain/money';
import { billOf, chargedBill } from '@/shared/domain/orders/bill';
import { buyerMay } from '@/shared/domain/orders/order-actions';
import {
  documentNumber,
  DOCUMENTS,
  visibleDocuments,
  type DocumentKind,
} from '@/shared/domain/orders/order-documents';
import { isOneOf, SETTLED_STATUSES } from '@/shared/domain/orders/order-status';

export type Offer = OrderSummary['offered'][number] & { what: Viewable };

/** The facts whose change makes a document worth fetching again. */
function editionOf(order: Order, kind: DocumentKind): string {
  const terms = [order.totalPrice, order.taxPrice, order.shippingCost, order.timeLimit];
  const isOfOrdering = ['comparison', 'negotiation', 'draftPo', 'po'].includes(kind);
  const { bast, paymentMethod, paymentDate } = order;
  const handover = [
    billOf(order).total,
    bast?.documentDate,
    bast?.signName,
    bast?.images.length,
    paymentMethod,
    paymentDate,
  ];
  return (isOfOrdering ? terms : handover).join('|');
}

export const keyOf = (what: Viewable): string | null =>
  'kind' in what ? what.kind : 'resource' in what ? `file ${what.resource}` : null;

/** Every paper that the backend should have for an order as it stands. */
export function offersOf(order: Order): Offer[] {
  const { id: orderId, orderNo, compareId, status } = order;
  const documents = visibleDocuments(status, compareId !== null)
    // Until it is handed in, the cancellation letter is a blank form.
    .filter((kind) => kind !== 'closing' || !buyerMay('requestClosing', status))
    .map((kind) => ({
      item: kind,
      title: DOCUMENTS[kind].title,
      edition: editionOf(order, kind),
      what: { orderId, orderNo, compareId, kind },
    }));
  const photos = (order.bast?.images ?? []).map((resource, index) => ({
    kind: 'photos',
    title: `Foto Barang ${index + 1}`,
    resource,
  }));
  const files = [...uploadsOf(order), ...photos].map(({ kind, title, resource }) => ({
    item: kind,
    title,
    edition: '',
    what: { resource, title },
  }));
  return [...documents, ...files].map((offer) => ({ ...offer, key: keyOf(offer.what) ?? '' }));
}

function isNegotiated({ items, singleSourceReason }: Order): boolean | null {
  // The negotiation's paper also holds the reason for buying without a comparison.
  if (singleSourceReason !== null || items.some((item) => item.negotiation ?? item.negotiationId))
    return true;
  return items.length > 0 && items.every(({ negotiationId }) => negotiationId === null) ? false : null;
}

export function summaryOf(order: Order, serverId: string): OrderSummary {
  const { id: orderId, orderNo, status, orderedAt, paymentDate, funding } = order;
  const { tax, total } = chargedBill(order);
  return {
    serverId,
    orderId,
    orderNo,
    status,
    orderedAt,
    paymentDate,
    funding,
    tax,
    total,
    merchantName: order.merchant.name,
    goods: goodsSummary(order),
    paymentMethod: order.paymentMethod,
    // A backend writes 0 for an amount that nobody gave.
    transferred: order.payment?.transferred || null,
    invoiceNo: isOneOf(status, SETTLED_STATUSES) ? documentNumber(order, 'INV') : null,
    bastDate: order.bast?.documentDate ?? null,
    isNegotiated: isNegotiated(order),
    isCompared: order.compareId !== null,
    dearerBy: order.dearerBy,
    offered: offersOf(order).map(({ what, ...offer }) => offer),
    lines: order.items.map((item) => {
      const billed = (order.bast && item.bast) ?? item;
      return {
        text: item.productName,
        quantity: billed.quantity,
        unit: item.unit,
        total: sumKnown([billed.totalPrice, billed.taxPrice ?? 0]),
        activity: item.activity?.code ?? null,
        account: item.activity?.accountCode ?? null,
        productId: item.productId,
      };
    }),
  };
}
