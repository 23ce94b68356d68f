import { ORDER_ACTIONS } from './order-actions';
import { BILLED_STATUSES, isOneOf, ORDER_STATUSES, SETTLED_STATUSES, type OrderStatus } from './order-status';

export const DOCUMENT_KINDS = [
  'comparison',
  'negotiation',
  'draftPo',
  'po',
  'bastPreview',
  'bast',
  'proforma',
  'invoice',
  'receipt',
  'closing',
] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

interface DocumentRule {
  title: string;
  /** The last segment of `/document/{orderNo}/…`, unless the server's settings name another. */
  wireName: string;
  /** Further guesses, which "Uji koneksi" tries. Null where the specification gives the name. */
  otherNames: readonly string[] | null;
  visibleIn: readonly OrderStatus[];
}

const allBut = (...hidden: OrderStatus[]): OrderStatus[] =>
  ORDER_STATUSES.filter((status) => !hidden.includes(status));

export const DOCUMENTS: Record<DocumentKind, DocumentRule> = {
  comparison: {
    title: 'Dokumen Perbandingan',
    wireName: 'compare',
    otherNames: ['comparison', 'compares', 'perbandingan', 'pembanding'],
    visibleIn: ORDER_STATUSES,
  },
  negotiation: {
    title: 'Dokumen Negosiasi',
    wireName: 'negotiation',
    otherNames: ['nego', 'negotiations', 'negosiasi'],
    visibleIn: allBut('nego', 'canceled', 'rejected', 'canceling_approved', 'returned', 'closed'),
  },
  draftPo: {
    title: 'Draf Surat Pesanan',
    wireName: 'draft-po',
    otherNames: ['po-draft', 'draft-purchase-order', 'draft', 'draft-surat-pesanan'],
    visibleIn: ['ready'],
  },
  po: {
    title: 'Surat Pesanan',
    wireName: 'po',
    otherNames: ['purchase-order', 'surat-pesanan', 'sp', 'spk'],
    visibleIn: allBut('nego', 'ready', 'canceled', 'rejected'),
  },
  bastPreview: {
    title: 'Hasil Pemeriksaan',
    wireName: 'bast-preview',
    otherNames: ['preview-bast', 'draft-bast', 'bast-draft', 'hasil-pemeriksaan'],
    visibleIn: ['bast_created', 'received', ...BILLED_STATUSES],
  },
  bast: {
    title: 'Berita Acara Serah Terima',
    wireName: 'bast',
    otherNames: ['berita-acara', 'serah-terima', 'handover'],
    visibleIn: BILLED_STATUSES,
  },
  proforma: {
    title: 'Faktur Proforma',
    wireName: 'proforma-invoice',
    otherNames: null,
    visibleIn: BILLED_STATUSES,
  },
  invoice: {
    title: 'Faktur',
    wireName: 'invoice',
    otherNames: ['faktur', 'inv'],
    visibleIn: SETTLED_STATUSES,
  },
  receipt: {
    title: 'Kuitansi',
    wireName: 'kuitansi',
    otherNames: ['receipt', 'kwitansi', 'kwi'],
    visibleIn: SETTLED_STATUSES,
  },
  // Before the request it is the letter to print and sign.
  closing: {
    title: 'Surat Pembatalan',
    wireName: 'close',
    otherNames: null,
    visibleIn: [...ORDER_ACTIONS.buyer.requestClosing, 'closing', 'closed'],
  },
};

/** School and seller see the same documents. */
export function visibleDocuments(status: string, hasComparison = false): DocumentKind[] {
  return DOCUMENT_KINDS.filter(
    (kind) => isOneOf(status, DOCUMENTS[kind].visibleIn) && (kind !== 'comparison' || hasComparison),
  );
}

export function documentNumber(
  order: { id: string; orderNo: string },
  series: 'INV' | 'BAST' | 'KWI',
): string {
  return `${order.id}/${series}/${order.orderNo}`;
}
