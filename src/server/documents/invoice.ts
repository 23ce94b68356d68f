import type { Content } from 'pdfmake/interfaces';
import { partyColumns, signatureBlock } from '@/pdf/blocks';
import { heading, notice } from '@/pdf/page';
import { factList, type Fact } from '@/pdf/tables';
import { formatLongDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { isOneOf, SETTLED_STATUSES } from '@/shared/domain/orders/order-status';
import { incomeTaxOn } from '@/shared/domain/orders/tax';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import { amountDue, totalsOf, type Order } from '../orders/order';
import { bastFact, bastOf, orderFacts, partyDetails, receivedBill, signatureOf, taxBases } from './parts';
import { howPaid, howToPay, paymentDate } from './payment';

/** The figures that a treasurer copies into the tax book. */
function taxSummary(order: Order): Content[] {
  const { goods, tax } = totalsOf(order.lines, 'received');
  const beforeVat = goods + order.shipping_cost;
  const withheld = incomeTaxOn(beforeVat);
  return [
    heading('Pajak'),
    factList([
      ['DPP nilai lain', formatRupiah(taxBases(order, 'received').otherValue)],
      ['PPN', formatRupiah(tax)],
      ['Dasar PPh 22', formatRupiah(beforeVat)],
      [
        'PPh 22 (0,5%)',
        `${formatRupiah(withheld)}, dipotong dari dana untuk penyedia dan tidak mengubah total tagihan`,
      ],
    ]),
  ];
}

/** The bill, with the payment above the seller's signature. */
function bill(order: Order, date: string, payment: readonly Fact[]): Content[] {
  const { school, merchant } = fromJson(order.parties);
  return [
    factList([['Tanggal', date], ...orderFacts(order), bastFact(order)]),
    partyColumns([partyDetails('Penyedia', merchant), partyDetails('Ditagihkan kepada', school)]),
    heading('Rincian tagihan'),
    ...receivedBill(order),
    signatureBlock(
      [...taxSummary(order), heading('Pembayaran'), factList(payment)],
      `${merchant.address.city}, ${date}`,
      [signatureOf('Penyedia', merchant)],
    ),
  ];
}

async function settlement(work: Work, order: Order): Promise<Fact[]> {
  return [['Status', `LUNAS, ${formatRupiah(amountDue(order))}`], ...(await howPaid(work, order))];
}

/** Once the order is paid it stops asking for money, so that a reprint is not paid again. */
export async function proformaContent(order: Order, work: Work): Promise<Content[]> {
  const proof: Fact = [
    'Bukti pembayaran',
    order.status === 'paid' ? 'Sudah dikirim dan sedang diperiksa. Jangan membayar lagi.' : null,
  ];
  const payment: Fact[] = isOneOf(order.status, SETTLED_STATUSES)
    ? await settlement(work, order)
    : [['Jumlah tagihan', formatRupiah(amountDue(order))], ...(await howToPay(work, order)), proof];
  return [
    notice(
      'Faktur proforma adalah tagihan, bukan bukti pembayaran. Faktur dan kuitansi terbit setelah lunas.',
    ),
    ...bill(order, formatLongDate(bastOf(order).documentDate), payment),
  ];
}

export async function invoiceContent(order: Order, work: Work): Promise<Content[]> {
  return bill(order, paymentDate(order), await settlement(work, order));
}
