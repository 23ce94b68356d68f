// Turns an invoice's rows, whose figures are before VAT, into lines at the prices that the school pays.
import type { InvoiceLine } from '@/shared/domain/books/invoice';
import { sum } from '@/shared/domain/money';
import { addTax, DEFAULT_TAX_PERCENT, splitTax } from '@/shared/domain/orders/tax';
import type { InvoiceRow } from './invoice-table';
import type { InvoiceTotals } from './invoice-totals';

const UNTAXED_MARK = / ?\*$/;
const SHIPPING = /^(Jasa Pengiriman|Biaya (Pengiriman|Kirim)|Ongkos Kirim|Ongkir)\b/i;

interface BilledRow extends InvoiceRow {
  quantity: number;
  vat: number;
}

/** Cents of a price that was printed rounded add up over its count. */
const gives = ({ price, total }: InvoiceRow, count: number): boolean =>
  Math.abs(price * count - total) <= (price > 0 ? count / 2 : 0);

/** Shipping has dashes for its counts, and a proforma may bill what has not been counted yet. */
function quantityOf(row: InvoiceRow): number {
  const counts = [row.received, row.ordered].filter((count) => count !== null);
  return counts.find((count) => gives(row, count)) ?? counts[0] ?? 1;
}

/**
 * The practice marketplace prints only the VAT's sum. A price that was agreed with its VAT included may carry a rupiah
 * more than the rate gives, which shows as a remainder of that sum. Round prices are the likeliest to be such.
 */
function withVatShared(rows: readonly InvoiceRow[], stated: number): BilledRow[] {
  const billed = rows.map((row) => ({
    ...row,
    text: row.text.replace(UNTAXED_MARK, ''),
    quantity: quantityOf(row),
    vat: stated === 0 || UNTAXED_MARK.test(row.text) ? 0 : addTax(row.price, DEFAULT_TAX_PERCENT).tax,
  }));
  let left = stated - sum(billed.map(({ vat, quantity }) => vat * quantity));
  const oddness = ({ price, vat }: BilledRow): number => Math.sign((price + vat + 1) % 50);
  for (const row of billed.toSorted((a, b) => oddness(a) - oddness(b) || b.quantity - a.quantity)) {
    const mayCarry =
      row.vat > 0 && splitTax(row.price + row.vat + 1, DEFAULT_TAX_PERCENT).price === row.price;
    if (!mayCarry || row.quantity > left) continue;
    row.vat += 1;
    left -= row.quantity;
  }
  return billed;
}

export function invoiceLines(
  rows: readonly InvoiceRow[],
  { vat: statedVat, shipping }: InvoiceTotals,
): { lines: InvoiceLine[]; doubts: string[] } {
  const billed = rows.some(({ vat }) => vat === null)
    ? withVatShared(rows, statedVat ?? 0)
    : rows.map((row) => ({ ...row, quantity: quantityOf(row), vat: row.vat ?? 0 }));
  const doubts = billed.flatMap((row, index) => [
    ...(row.text === '' ? [`Nama barang nomor ${index + 1} tidak terbaca.`] : []),
    ...(gives(row, row.quantity)
      ? []
      : [`Harga kali jumlah barang nomor ${index + 1} tidak sama dengan totalnya.`]),
  ]);
  const lines = billed.map(({ text, quantity, price, vat, total }) => ({
    text,
    quantity,
    price: Math.round(price + vat),
    total: Math.round(total + vat * quantity),
  }));
  const cost = Math.round(shipping);
  if (!lines.some(({ text, total }) => SHIPPING.test(text) && Math.abs(total - cost) <= 1))
    lines.push({ text: 'Ongkos kirim', quantity: 1, price: cost, total: cost });
  return {
    lines: lines.filter(({ text, quantity, total }) => total > 0 || (quantity > 0 && !SHIPPING.test(text))),
    doubts,
  };
}
