// Purchases that the school records itself.
import path from 'node:path';
import { summaryOfReceipt, type Receipt } from '@/shared/domain/books/receipt';
import { linkTo, NO_LINK } from '@/shared/domain/books/records';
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
  const earlier = await school.present(order).catch(orElse(null));
  // A link that was made unasked rests on these, so it is made again only if it is still certain.
  const isOutdated =
    earlier?.isLinkedUnasked === true &&
    (['total', 'paymentDate', 'funding'] as const).some((fact) => earlier.order[fact] !== order[fact]);
  await school.record(order, { receipt, ...(isOutdated && NO_LINK), ...(voucher && linkTo([voucher])) });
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
