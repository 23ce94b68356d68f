// What an order's accountability file (SPJ) should hold, and what it does.
import { dayOf, MONTHS, type Day, type Instant } from '../dates';
import type { Rupiah } from '../money';
import { DOCUMENTS, type DocumentKind } from '../orders/order-documents';
import { isOneOf, UNFULFILLED_STATUSES } from '../orders/order-status';
import { isPaid } from '../orders/spending';
import type { Booking } from './cash-book';

export const MAX_VOUCHER_NO = 40;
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

export interface OrderFile extends Booking {
  order: OrderSummary;
  voucherNo: string;
  /** From the backend, oldest first. Of those with one key, the last is the current one. */
  papers: (Paper & { key: string; edition: string })[];
  attachments: Paper[];
}

export interface CheckedItem extends ChecklistItem {
  papers: Paper[];
  attachments: Paper[];
  /** The titles of what the backend offers and the archive lacks. */
  unfetched: string[];
  state: 'present' | 'unfetched' | 'missing' | 'notNeeded';
}

export function checkOrder(
  { order, papers, attachments }: OrderFile,
  checklist: readonly ChecklistItem[],
): CheckedItem[] {
  const items = checklist.filter(({ use }) => use !== 'off');
  const itemOf = ({ item }: Paper): string => (items.some(({ id }) => id === item) ? item : OTHER_ITEM.id);
  const current = new Map(papers.map((paper) => [paper.key, paper]));

  return [...items, OTHER_ITEM].map((item) => {
    const offered = order.offered.filter((offer) => offer.item === item.id);
    const kept = offered.flatMap(({ key }) => current.get(key) ?? []);
    const own = attachments.filter((attachment) => itemOf(attachment) === item.id);
    // The school's own copy stands in for a document that the backend would not give.
    const isReplaced = own.length > 0 && item.id !== 'photos';
    const unfetched = isReplaced
      ? []
      : offered.filter(({ key }) => !current.has(key)).map(({ title }) => title);
    const isNeeded = item.use === 'required' && (item.id !== 'comparison' || order.isCompared);
    const state = own.some(({ isLost }) => isLost)
      ? 'missing'
      : unfetched.length > 0
        ? 'unfetched'
        : kept.length + own.length > 0
          ? 'present'
          : isNeeded
            ? 'missing'
            : 'notNeeded';
    return { ...item, papers: kept, attachments: own, unfetched, state };
  });
}

export interface Period {
  year: string;
  /** `01` to `12`, or null for the whole year. */
  month: string | null;
  funding: string | null;
}

const byText = new Intl.Collator('id', { numeric: true }).compare;

/** By payment date, in cash-book order. Unpaid orders of the period or before come apart, and cancelled ones not at all. */
export function inPeriod<File extends Pick<OrderFile, 'order' | 'voucherNo'>>(
  files: readonly File[],
  { year, month, funding }: Period,
): { paid: File[]; unpaid: File[] } {
  const prefix = month === null ? year : `${year}-${month}`;
  const funded = files.filter(
    ({ order }) =>
      !isOneOf(order.status, UNFULFILLED_STATUSES) && (funding === null || order.funding === funding),
  );
  const paidOn = ({ order }: File): Day | null => (isPaid(order) ? order.paymentDate : null);
  const sortKey = (file: File): string => `${paidOn(file) ?? ''} ${file.voucherNo} ${file.order.orderNo}`;
  const sorted = funded.toSorted((a, b) => byText(sortKey(a), sortKey(b)));
  const orderedBy = ({ order }: File): boolean =>
    order.orderedAt === null || dayOf(order.orderedAt).slice(0, prefix.length) <= prefix;
  return {
    paid: sorted.filter((file) => paidOn(file)?.startsWith(prefix)),
    unpaid: sorted.filter((file) => paidOn(file) === null && orderedBy(file)),
  };
}

export function periodName({ year, month, funding }: Period): string {
  const when = month === null ? `Tahun ${year}` : `${MONTHS[Number(month) - 1] ?? ''} ${year}`;
  return funding === null ? when : `${funding}, ${when}`;
}
