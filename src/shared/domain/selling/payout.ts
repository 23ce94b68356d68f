import type { Rupiah } from '../money';
import { chargedBill, type BillSource } from '../orders/bill';
import { MANUAL_TRANSFER } from '../orders/payment';
import { incomeTaxOn } from '../orders/tax';

export const MIN_WITHDRAWAL: Rupiah = 10_000;
/** What an operator charges the seller when the school pays into a virtual account. */
const VIRTUAL_ACCOUNT_FEE: Rupiah = 5000;

export interface Payout {
  /** The invoice before its fine. */
  invoice: Rupiah;
  fine: Rupiah;
  vat: Rupiah;
  incomeTax: Rupiah;
  received: Rupiah;
}

/** From the invoice to what reaches the shop. The operator withholds both taxes. */
export function payoutOf(bill: { goods: Rupiah; tax: Rupiah; shipping: Rupiah; fine: Rupiah }): Payout {
  const invoice = bill.goods + bill.tax + bill.shipping;
  const paid = invoice - bill.fine;
  // A fine can leave less than the taxes, and no more can be withheld than was paid.
  const vat = Math.min(bill.tax, paid);
  const incomeTax = Math.min(incomeTaxOn(bill.goods + bill.shipping), paid - vat);
  return { invoice, fine: bill.fine, vat, incomeTax, received: paid - vat - incomeTax };
}

interface PaidOrder extends BillSource {
  handlingFee: Rupiah | null;
  paymentMethod: number | null;
}

/**
 * An order's payout, less the operator's fee. Null when the backend does not give the whole bill. The fee is set only
 * when the money is forwarded, so until then `expectsFee` counts that of a virtual account.
 */
export function payoutFor(order: PaidOrder, expectsFee = false): (Payout & { fee: Rupiah }) | null {
  const { goods, tax, shipping, fine } = chargedBill(order);
  if (goods === null || tax === null || shipping === null) return null;
  const payout = payoutOf({ goods, tax, shipping, fine });
  const byAccount = order.paymentMethod !== null && order.paymentMethod !== MANUAL_TRANSFER;
  const fee = Math.min(
    order.handlingFee || (expectsFee && byAccount ? VIRTUAL_ACCOUNT_FEE : 0),
    payout.received,
  );
  return { ...payout, fee, received: payout.received - fee };
}
