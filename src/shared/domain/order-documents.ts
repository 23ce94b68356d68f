import { BILLED_STATUSES, isOneOf, ORDER_STATUSES, type OrderStatus } from './order-status';

export const DOCUMENT_KINDS = ['draftPo', 'po', 'bast'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

interface DocumentRule {
  title: string;
  /** The last segment of `/document/{orderNo}/…`, unless the server's settings name another. */
  wireName: string;
  visibleIn: readonly OrderStatus[];
}

const allBut = (...hidden: OrderStatus[]): OrderStatus[] =>
  ORDER_STATUSES.filter((status) => !hidden.includes(status));

export const DOCUMENTS: Record<DocumentKind, DocumentRule> = {
  draftPo: { title: 'Draf Surat Pesanan', wireName: 'draft-po', visibleIn: ['ready'] },
  po: { title: 'Surat Pesanan', wireName: 'po', visibleIn: allBut('nego', 'ready', 'canceled', 'rejected') },
  bast: { title: 'Berita Acara Serah Terima', wireName: 'bast', visibleIn: BILLED_STATUSES },
};

/** School and seller see the same documents. */
export function visibleDocuments(status: string): DocumentKind[] {
  return DOCUMENT_KINDS.filter((kind) => isOneOf(status, DOCUMENTS[kind].visibleIn));
}

export function documentNumber(
  order: { id: string; orderNo: string },
  series: 'INV' | 'BAST' | 'KWI',
): string {
  return `${order.id}/${series}/${order.orderNo}`;
}
