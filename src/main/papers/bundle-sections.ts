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
import { DOCUMENTS } from '@/shared/domain/orders/order-documents';
import type { SchoolArchive } from './archive/school-archive';
import type { BundleSection } from './making/bundle-job';

/** `failed` has what could not be fetched, under each order's key. */
export async function sectionOf(
  school: SchoolArchive,
  spending: BookedVoucher | OrderFile,
  records: Records,
  failed: ReadonlyMap<string, Gap[]>,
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
  const pieces: BundleSection['pieces'] = [];
  for (const { label, papers, attachments, unfetched, state } of items.filter((item) => !isNotIssued(item))) {
    for (const paper of papers) {
      const caveat =
        failureOf(paper.title) && 'Versi terbarunya tidak dapat diambil, jadi salinan lama yang dipakai.';
      pieces.push({ title: paper.title, path: await pathOf(paper), caveat });
    }
    for (const paper of attachments)
      pieces.push({
        title: paper.title === label ? label : `${label}: ${paper.title}`,
        path: await pathOf(paper),
      });
    for (const title of unfetched)
      pieces.push({ title, missing: failureOf(title)?.reason ?? 'Belum diambil dari server.' });
    // A lost attachment is named by its own entry.
    if (state === 'missing' && !attachments.some(({ isLost }) => isLost))
      pieces.push({ title: label, missing: 'Belum ada.' });
  }
  for (const { order, remarks = {} } of purchases) {
    const given = Object.entries(REMARKS).flatMap(([name, label]): Fact[] => {
      const text = remarks[name as keyof Remarks];
      return text ? [[label, text]] : [];
    });
    const facts: Fact[] = [['Pesanan', order.orderNo], ['Penyedia', order.merchantName], ...given];
    if (given.length > 0) pieces.push({ title: 'Catatan Sekolah', facts });
  }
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
