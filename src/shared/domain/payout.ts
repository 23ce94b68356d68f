import type { Rupiah } from './money';
import { incomeTaxOn } from './tax';

export const MIN_WITHDRAWAL: Rupiah = 10_000;

export interface Payout {
  /** The invoice before its fine. */
  invoice: Rupiah;
  fine: Rupiah;
  vat: Rupiah;
  incomeTax: Rupiah;
  received: Rupiah;
}

/** From the invoice to what reaches the shop's wallet. The operator withholds both taxes. */
export function payoutOf(bill: { goods: Rupiah; tax: Rupiah; shipping: Rupiah; fine: Rupiah }): Payout {
  const invoice = bill.goods + bill.tax + bill.shipping;
  const paid = invoice - bill.fine;
  // A fine can leave less than the taxes, and no more can be withheld than was paid.
  const vat = Math.min(bill.tax, paid);
  const incomeTax = Math.min(incomeTaxOn(bill.goods), paid - vat);
  return { invoice, fine: bill.fine, vat, incomeTax, received: paid - vat - incomeTax };
}
