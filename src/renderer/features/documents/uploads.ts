import type { Order } from '@/shared/api/shapes/order';
import type { UploadKind } from '../../lib/paths';

/** The files that the school has sent with an order. Each stays visible once it exists. */
export function uploadsOf(order: Order): { kind: UploadKind; title: string; resource: string }[] {
  const all: { kind: UploadKind; title: string; resource: string | null }[] = [
    { kind: 'proof', title: 'Bukti Pembayaran', resource: order.paymentFile },
    { kind: 'closingLetter', title: 'Surat Pembatalan Bertanda Tangan', resource: order.closingFile },
    { kind: 'taxInvoice', title: 'Faktur Pajak', resource: order.taxInvoiceFile },
  ];
  return all.flatMap(({ resource, ...upload }) => (resource === null ? [] : { ...upload, resource }));
}
