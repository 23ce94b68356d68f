// Lists what a bundle binds for each voucher or purchase, in the order of its checklist.
import path from 'node:path';
import type { Fact } from '@/pdf/tables';
import type { Gap } from '@/shared/bridge/papers';
import {
  orderKey,
  REMARKS,
  type Remarks,
  type CheckedItem,
  type HeldPaper,
  type NamedOrder,
  type OrderFile,
} from '@/shared/domain/books/spj';
import {
  checkPurchase,
  checkVoucher,
  describe,
  orderNumbersOf,
  sellersOf,
  taxOf,
  type BookedVoucher,
  type Records,
} from '@/shared/domain/books/vouchers';
import { UNNAMED_SOURCE } from '@/shared/domain/books/arkas';
import { holderOf, type Spending } from '@/shared/domain/books/checked';
import { findingsAbout, type Finding } from '@/shared/domain/books/findings';
import { formatDate, formatDateTime } from '@/shared/domain/dates';
import { DOCUMENTS } from '@/shared/domain/orders/order-documents';
import type { SchoolArchive } from './archive/school-archive';
import type { BundleSection } from './making/bundle-job';
import type { Piece } from './making/bundle-pieces';

/** Each preview, and the final paper that says the same. */
const FINAL_PAPERS: Partial<Record<string, Piece['replacedBy']>> = {
  draftPo: { item: 'po', says: 'Di arsip. Digantikan Surat Pesanan.' },
  bastPreview: { item: 'bast', says: 'Di arsip. Digantikan BAST.' },
  proforma: { item: 'invoice', says: 'Di arsip. Digantikan Faktur.' },
};
const NOT_NEGOTIATED = 'Di arsip. Tidak ada negosiasi harga.';
/** A table's row cannot run on to the next page, so a long message takes several. */
const MESSAGE_PARTS = /[^]{1,1500}/gu;

const ownerOf = (order: Required<NamedOrder>): Piece['owner'] => ({
  key: orderKey(order),
  orderNo: order.orderNo,
});

/** What no backend gives as a document, and the bundle therefore writes out. */
function writtenPieces({ order, remarks = {}, complaint = [] }: OrderFile): Piece[] {
  const given = Object.entries(REMARKS).flatMap(([name, label]): Fact[] => {
    const text = remarks[name as keyof Remarks];
    return text ? [[label, text]] : [];
  });
  const said = complaint.flatMap(({ by, at, text }) =>
    (text.match(MESSAGE_PARTS) ?? []).map((part, index): Fact => [
      index > 0 ? '' : at ? `${by}, ${formatDateTime(at)}` : by,
      part,
    ]),
  );
  const about: Fact[] = [
    ['Pesanan', order.orderNo],
    ['Penyedia', order.merchantName],
  ];
  return Object.entries({ 'Riwayat Komplain': said, 'Catatan Sekolah': given }).flatMap(([title, facts]) =>
    facts.length > 0 ? { title, owner: ownerOf(order), facts: [...about, ...facts] } : [],
  );
}

export function explanationsOf(spending: Spending, explained: readonly Finding[]): Piece[] {
  const facts = findingsAbout(explained, holderOf(spending)).flatMap(({ question, explanation }): Fact[] => [
    ['Pertanyaan', question],
    [`Penjelasan, ${formatDate(explanation?.at ?? null)}`, explanation?.text ?? null],
  ]);
  return facts.length > 0 ? [{ title: 'Penjelasan Sekolah', facts }] : [];
}

/** `failed` has what could not be fetched, under each order's key. With `isFull`, nothing is left out as needless. */
export async function sectionOf(
  school: SchoolArchive,
  spending: BookedVoucher | OrderFile,
  records: Records,
  failed: ReadonlyMap<string, Gap[]>,
  isFull = false,
): Promise<BundleSection> {
  const isVoucher = 'purchases' in spending;
  // The records are read again, since papers have been fetched since they were listed.
  const filed = [];
  for (const { order } of isVoucher ? spending.purchases : [spending]) filed.push(await school.get(order));
  const purchases = filed.map(({ record }) => record);
  const folders = new Map(filed.map(({ record, folder }) => [orderKey(record.order), folder]));
  const failures = purchases.flatMap(({ order }) => failed.get(orderKey(order)) ?? []);
  const failureOf = (title: string): Gap | undefined => failures.find((gap) => gap.title === title);
  // An operator need not issue every optional document, and then it would be a gap in every bundle.
  const isNotIssued = ({ id, use, unfetched }: CheckedItem): boolean =>
    use === 'optional' && id in DOCUMENTS && unfetched.some((title) => failureOf(title)?.mayBeOnSite);
  async function pathOf({ holder, file }: HeldPaper): Promise<string> {
    if ('voucher' in holder) return path.join((await school.vouchers.get(holder.voucher)).folder, file);
    return path.join(folders.get(orderKey(holder)) ?? '', file);
  }

  const purchase = purchases[0] ?? (spending as OrderFile);
  const items = isVoucher
    ? checkVoucher({ ...spending, purchases }, records.checklists)
    : checkPurchase(purchase, records).items;
  const pieces: Piece[] = [];
  async function pieceOf(paper: HeldPaper, item: string): Promise<Piece & { path: string }> {
    const owner = 'voucher' in paper.holder ? undefined : ownerOf(paper.holder);
    return {
      title: paper.title,
      path: await pathOf(paper),
      item,
      owner,
      mayRepeat: !isFull && item === 'photos',
    };
  }
  const isUnnegotiated = ({ owner }: Piece): boolean =>
    purchases.some(({ order }) => orderKey(order) === owner?.key && order.isNegotiated === false);
  for (const { id, use, label, papers, attachments, unfetched, state } of items.filter(
    (item) => !isNotIssued(item),
  )) {
    for (const paper of papers) {
      const piece = await pieceOf(paper, id);
      const caveat =
        failureOf(paper.title) && 'Versi terbarunya tidak dapat diambil, jadi salinan lama yang dipakai.';
      // A district that requires a preview gets it.
      const replacedBy = isFull || use === 'required' ? undefined : FINAL_PAPERS[id];
      const isEmpty = !isFull && id === 'negotiation' && isUnnegotiated(piece);
      pieces.push(
        isEmpty ? { title: piece.title, leftOut: NOT_NEGOTIATED } : { ...piece, caveat, replacedBy },
      );
    }
    for (const paper of attachments)
      pieces.push({
        ...(await pieceOf(paper, id)),
        title: paper.title === label ? label : `${label}: ${paper.title}`,
      });
    for (const title of unfetched)
      pieces.push({ title, missing: failureOf(title)?.reason ?? 'Belum diambil dari server.' });
    // A lost attachment is named by its own entry.
    if (state === 'missing' && !attachments.some(({ isLost }) => isLost))
      pieces.push({ title: label, missing: 'Belum ada.' });
  }
  pieces.push(...purchases.flatMap(writtenPieces));
  if (!isVoucher) return { order: purchase.order, voucherNo: purchase.voucherNo, pieces };
  const order = {
    orderNo: orderNumbersOf(spending),
    orderedAt: null,
    paymentDate: spending.date,
    funding: spending.ref.source === UNNAMED_SOURCE ? null : spending.ref.source,
    merchantName: sellersOf(spending) || null,
    goods: describe(spending),
    tax: taxOf(spending),
    total: spending.total,
  };
  return { order, voucherNo: spending.no, pieces };
}
