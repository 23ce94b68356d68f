// A purchase that the school records itself, from a shop's receipt or another operator's invoice.
import { formatDate, type Day } from '../dates';
import { sum, type Rupiah } from '../money';
import type { OrderIdentity, OrderSummary } from './spj';

/** It stands where an order has its server, so that the archive files, lists and binds both alike. */
export const RECORDED = 'catatan';
export const isRecorded = ({ serverId }: Partial<OrderIdentity>): boolean => serverId === RECORDED;

export const RECEIPT_LIMITS = { lines: 500, text: 300, name: 120, quantity: 1_000_000 };

export interface ReceiptLine {
  text: string;
  quantity: number;
  unit: string;
  price: Rupiah;
}

export interface Receipt {
  date: Day;
  seller: string;
  receiptNo: string;
  /** It is empty unless the purchase went through a SIPLah operator. */
  orderNo: string;
  funding: string | null;
  isPaid: boolean;
  lines: ReceiptLine[];
  tax: Rupiah | null;
  isTaxIncluded: boolean;
  discount: Rupiah;
}

export const lineTotal = ({ quantity, price }: Pick<ReceiptLine, 'quantity' | 'price'>): Rupiah =>
  Math.round(quantity * price);

export function receiptTotal(receipt: Pick<Receipt, 'lines' | 'tax' | 'isTaxIncluded' | 'discount'>): Rupiah {
  const { lines, tax, isTaxIncluded, discount } = receipt;
  return sum(lines.map(lineTotal)) + (isTaxIncluded ? 0 : (tax ?? 0)) - discount;
}

export function firstAndRest(texts: readonly string[]): string {
  return texts.length > 1 ? `${texts[0]} dan ${texts.length - 1} lainnya` : (texts[0] ?? '');
}

/** VAT that comes on top is spread over the lines, since an order's lines include theirs. */
function totalsWithTax({ lines, tax, isTaxIncluded }: Receipt): Rupiah[] {
  const listed = sum(lines.map(lineTotal));
  const rate = isTaxIncluded || listed === 0 ? 0 : (tax ?? 0) / listed;
  let before = 0;
  return lines.map(lineTotal).map((total) => {
    const share = Math.round((before + total) * rate) - Math.round(before * rate);
    before += total;
    return total + share;
  });
}

export function summaryOfReceipt(id: string, receipt: Receipt): OrderSummary {
  const { date, seller, receiptNo, orderNo, funding, isPaid, lines, tax } = receipt;
  const totals = totalsWithTax(receipt);
  return {
    serverId: RECORDED,
    orderId: id,
    orderNo: orderNo || receiptNo || `Nota ${formatDate(date)}`,
    status: isPaid ? 'payment_verified' : 'bast_generated',
    orderedAt: `${date}T00:00:00.000Z`,
    paymentDate: isPaid ? date : null,
    funding,
    merchantName: seller,
    goods: firstAndRest(lines.map(({ text }) => text)),
    tax,
    total: receiptTotal(receipt),
    isCompared: false,
    offered: [],
    lines: lines.map((line, index) => ({
      text: line.text,
      quantity: line.quantity,
      unit: line.unit || null,
      total: totals[index] ?? null,
      activity: null,
      account: null,
    })),
  };
}

/** Reads `12`, `1.000` or `2,5`. A shop may sell by the kilo or the metre. */
export function parseQuantity(typed: string): number | null {
  const text = typed.trim();
  const plain = /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/.test(text) ? text.replaceAll('.', '') : text;
  const quantity = /^\d+([.,]\d{1,3})?$/.test(plain) ? Number(plain.replace(',', '.')) : 0;
  return quantity > 0 && quantity <= RECEIPT_LIMITS.quantity ? quantity : null;
}

/** `2,5 kg`, or nothing when the quantity is unknown. */
export function formatAmountOf({
  quantity,
  unit,
}: {
  quantity: number | null;
  unit?: string | null;
}): string {
  return quantity === null ? '' : `${quantity.toLocaleString('id-ID')} ${unit ?? ''}`.trim();
}
