// Purchases that the school records itself.
import path from 'node:path';
import { summaryOfReceipt, type Receipt } from '@/shared/domain/books/receipt';
import { linkTo } from '@/shared/domain/books/records';
import {
  isPurchase,
  namedOrder,
  type NamedOrder,
  type OrderFile,
  type VoucherRef,
} from '@/shared/domain/books/spj';
import { failureError, orElse } from '@/shared/results';
import type { SchoolArchive } from '../papers/archive/school-archive';

/** Operators make their PDFs anew, so an invoice is known by its order's number and not by its bytes. */
export async function purchaseNumbered(
  school: SchoolArchive,
  orderNo: string,
): Promise<OrderFile | undefined> {
  if (orderNo === '') return undefined;
  const numberOf = ({ receipt, order }: OrderFile): string => (receipt ?? order).orderNo.toUpperCase();
  return (await school.all()).records.find(
    (file) => isPurchase(file) && numberOf(file) === orderNo.toUpperCase(),
  );
}

interface Recording {
  id: string;
  receipt: Receipt;
  scans: { item: string; name: string; bytes: Uint8Array }[];
  /** The voucher that it was recorded from. */
  voucher?: VoucherRef;
}

export async function savePurchase(
  school: SchoolArchive,
  { id, receipt, scans, voucher }: Recording,
): Promise<Required<NamedOrder>> {
  const order = summaryOfReceipt(id, receipt);
  const known = await purchaseNumbered(school, receipt.orderNo);
  if (known && known.order.orderId !== id)
    throw failureError(
      'invalid',
      `Pesanan ${receipt.orderNo} sudah ada di arsip. Lampirkan fakturnya di sana, agar tidak terhitung dua kali.`,
    );
  await school.record(order, { receipt, ...(voucher && linkTo([voucher])) });
  for (const { item, name, bytes } of scans) {
    // A save that failed half way is sent again whole.
    const { attachments } = await school.present(order);
    const copies = await Promise.all(
      attachments.map(({ file }) => school.read(order, file).catch(orElse(null))),
    );
    if (!copies.some((copy) => copy?.equals(bytes)))
      await school.attach(order, item, path.parse(name).name, bytes);
  }
  return namedOrder(order);
}
