// What an order's accountability file (SPJ) should hold, and what it does.
import { dayOf, type Day, type Instant } from '../dates';
import type { Rupiah } from '../money';
import { DOCUMENTS, type DocumentKind } from '../orders/order-documents';
import { isOneOf, UNFULFILLED_STATUSES } from '../orders/order-status';
import type { Booking } from './cash-book';
import type { Receipt } from './receipt';

export const MAX_VOUCHER_NO = 200;
export const MAX_ITEM_LABEL = 80;
export const MAX_CHECKLIST_ITEMS = 40;

export const ITEM_USES = ['required', 'optional', 'off'] as const;

export interface ChecklistItem {
  /** A kind of paper that the backend has, or any other id for one of the school's own. */
  id: string;
  label: string;
  use: (typeof ITEM_USES)[number];
}

const fromBackend = (id: DocumentKind, use: ChecklistItem['use']): ChecklistItem => ({
  id,
  label: DOCUMENTS[id].title,
  use,
});

/** In the order of the bundle. Districts differ, so each school edits its own copy. */
export const DEFAULT_CHECKLIST: readonly ChecklistItem[] = [
  { id: 'plan', label: 'Dokumen Perencanaan', use: 'optional' },
  fromBackend('comparison', 'required'),
  fromBackend('negotiation', 'required'),
  fromBackend('po', 'required'),
  fromBackend('bastPreview', 'optional'),
  fromBackend('bast', 'required'),
  fromBackend('proforma', 'off'),
  fromBackend('invoice', 'required'),
  fromBackend('receipt', 'required'),
  { id: 'taxInvoice', label: 'Faktur Pajak', use: 'optional' },
  { id: 'proof', label: 'Bukti Pembayaran', use: 'optional' },
  { id: 'slip', label: 'Slip Teller', use: 'optional' },
  { id: 'photos', label: 'Foto Barang', use: 'required' },
];

/** Makes the changes from `before` to `edited` in `current`, which another PC may have changed meanwhile. */
export function mergeChecklist(
  before: readonly ChecklistItem[],
  edited: readonly ChecklistItem[],
  current: readonly ChecklistItem[],
): ChecklistItem[] {
  const itemIn = (list: readonly ChecklistItem[], id: string): ChecklistItem | undefined =>
    list.find((item) => item.id === id);
  const stayed = before.filter(({ id }) => itemIn(edited, id));
  const isReordered = stayed.some(({ id }, index) => edited[index]?.id !== id);
  const ids = new Set((isReordered ? [...edited, ...current] : [...current, ...edited]).map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const [was, mine, theirs] = [itemIn(before, id), itemIn(edited, id), itemIn(current, id)];
    if (!was) return mine ?? theirs ?? [];
    if (!mine) return [];
    if (!theirs) return mine.label === was.label && mine.use === was.use ? [] : mine;
    return {
      id,
      label: mine.label === was.label ? theirs.label : mine.label,
      use: mine.use === was.use ? theirs.use : mine.use,
    };
  });
}

/** Attachments that belong to no item, or to one that has left the list. */
export const OTHER_ITEM: ChecklistItem = { id: 'other', label: 'Lampiran Lain', use: 'optional' };

/** Only its server and its id tell an order from every other: two operators may use one number. */
export interface OrderIdentity {
  serverId: string;
  orderId: string;
}

export const orderKey = ({ serverId, orderId }: OrderIdentity): string => `${serverId}:${orderId}`;

/** An order as a link names it. Without an id it is found by its number, on that server first. */
export interface NamedOrder extends Partial<OrderIdentity> {
  orderNo: string;
}

export function namedOrder({ serverId, orderId, orderNo }: OrderSummary): Required<NamedOrder> {
  return { serverId, orderId, orderNo };
}

export interface PurchaseLine {
  text: string;
  quantity: number | null;
  unit: string | null;
  /** An order's includes its tax. */
  total: Rupiah | null;
  activity: string | null;
  account: string | null;
  productId?: string | null;
}

export interface OrderSummary extends OrderIdentity {
  orderNo: string;
  status: string;
  orderedAt: Instant | null;
  paymentDate: Day | null;
  funding: string | null;
  merchantName: string | null;
  goods: string;
  tax: Rupiah | null;
  total: Rupiah | null;
  isCompared: boolean;
  /** What the backend should have in this status. A paper is fetched again when its `edition` changes. */
  offered: { key: string; item: string; title: string; edition: string }[];
  /** An order that an earlier release filed has none until it is read again. */
  lines?: PurchaseLine[];
  /** The backend's number for the method. These four are absent from recorded purchases and earlier releases' orders. */
  paymentMethod?: number | null;
  /** What the school said it transferred, which only a manual transfer asks for. */
  transferred?: Rupiah | null;
  /** There is none until the payment is confirmed. */
  invoiceNo?: string | null;
  bastDate?: Day | null;
  /** How much more it was than the cheapest complete offer of its comparison, where the backend gives those. */
  dearerBy?: Rupiah | null;
  /** It is false only where the backend says of every line that it has no negotiation. */
  isNegotiated?: boolean | null;
}

export interface Paper {
  item: string;
  title: string;
  /** Its name in the order's folder. */
  file: string;
  savedAt: Instant;
  /** Set on an attachment that someone has deleted from that folder. */
  isLost?: boolean;
}

/** A number may come again in another month or source. The month is written `2026-02`. */
export interface VoucherRef {
  month: string;
  no: string;
  source: string;
}

/** Whose folder a paper lies in. */
export type Holder = NamedOrder | { voucher: VoucherRef };

/** What the school explains of a purchase. No backend has a place for these, so its bundle gets a page of them. */
export const REMARKS = { choice: 'Alasan memilih penyedia', damage: 'Barang rusak saat diterima' };
export type Remarks = Partial<Record<keyof typeof REMARKS, string>>;
export const MAX_REMARK = 1000;

/** A purchase: an order on any server, or one that the school recorded. */
export interface OrderFile extends Booking {
  order: OrderSummary;
  voucherNo: string;
  /** The vouchers that it was linked to. An empty list means that the user undid the link. */
  vouchers?: VoucherRef[];
  isLinkedUnasked?: boolean;
  receipt?: Receipt;
  remarks?: Remarks;
  /** What was read from an invoice that the school attached. */
  invoiceTotal?: Rupiah;
  /** The messages of its complaint, as the backend last gave them. */
  complaint?: { by: string; at: Instant | null; text: string }[];
  /** From the backend, oldest first. Of those with one key, the last is the current one. */
  papers: (Paper & { key: string; edition: string })[];
  attachments: Paper[];
  /** These two are worked out on each reading, and never stored. A repeat is an invoice of an order that is known. */
  isBooked?: boolean;
  isRepeat?: boolean;
}

export const isPurchase = ({ order, isRepeat }: OrderFile): boolean =>
  !isRepeat && !isOneOf(order.status, UNFULFILLED_STATUSES);

export const dayOfPurchase = ({ paymentDate, orderedAt }: OrderSummary): Day | null =>
  paymentDate ?? (orderedAt && dayOf(orderedAt));

export type HeldPaper = Paper & { holder: Required<NamedOrder> | { voucher: VoucherRef } };

export interface CheckedItem extends ChecklistItem {
  papers: HeldPaper[];
  attachments: HeldPaper[];
  /** The titles of what the backend offers and the archive lacks. */
  unfetched: string[];
  state: 'present' | 'unfetched' | 'missing' | 'notNeeded';
}

/** `shared` are the papers of the purchases' voucher, which count for each of them. */
export function checkPapers(
  files: readonly OrderFile[],
  checklist: readonly ChecklistItem[],
  shared: readonly HeldPaper[] = [],
): CheckedItem[] {
  const items = checklist.filter(({ use }) => use !== 'off');
  const itemOf = ({ item }: Paper): string => (items.some(({ id }) => id === item) ? item : OTHER_ITEM.id);

  return [...items, OTHER_ITEM].map((item) => {
    const common = shared.filter((attachment) => itemOf(attachment) === item.id);
    const each = files.map(({ order, papers, attachments }) => {
      const held = (paper: Paper): HeldPaper => ({ ...paper, holder: namedOrder(order) });
      const current = new Map(papers.map((paper) => [paper.key, paper]));
      const offered = order.offered.filter((offer) => offer.item === item.id);
      const own = attachments.filter((attachment) => itemOf(attachment) === item.id).map(held);
      // The school's own copy stands in for a document that the backend would not give.
      const isReplaced = own.length + common.length > 0 && item.id !== 'photos';
      const lacking = isReplaced ? [] : offered.filter(({ key }) => !current.has(key));
      const kept = offered.flatMap(({ key }) => current.get(key) ?? []).map(held);
      return { kept, own, lacking, isCompared: order.isCompared };
    });
    const papers = each.flatMap(({ kept }) => kept);
    const attachments = [...common, ...each.flatMap(({ own }) => own)];
    const unfetched = each.flatMap(({ lacking }) => lacking.map(({ title }) => title));
    const isMissing =
      item.use === 'required' &&
      common.length === 0 &&
      (each.length === 0
        ? item.id !== 'comparison'
        : each.some(
            ({ kept, own, lacking, isCompared }) =>
              kept.length + own.length + lacking.length === 0 && (item.id !== 'comparison' || isCompared),
          ));
    const state =
      isMissing || attachments.some(({ isLost }) => isLost)
        ? 'missing'
        : unfetched.length > 0
          ? 'unfetched'
          : papers.length + attachments.length > 0
            ? 'present'
            : 'notNeeded';
    return { ...item, papers, attachments, unfetched, state };
  });
}
