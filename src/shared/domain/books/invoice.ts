// What is read from an operator's invoice, for the user to confirm as a purchase.
import type { Day } from '../dates';
import type { Rupiah } from '../money';

export interface InvoiceLine {
  text: string;
  /** What was received and billed. */
  quantity: number;
  /** For each one, with VAT, as printed. */
  price: Rupiah;
  /** With VAT. */
  total: Rupiah;
}

export interface Invoice {
  kind: 'invoice';
  operator: string | null;
  isProforma: boolean;
  invoiceNo: string | null;
  orderNo: string;
  date: Day;
  seller: string | null;
  npsn: string | null;
  /** What the school pays. PPh 22 comes off the seller's payout, and never changes it. */
  total: Rupiah;
  /** The VAT inside the total. */
  tax: Rupiah | null;
  /** Shipping is a line too, unless it is free. Goods of which none were billed are left out. */
  lines: InvoiceLine[];
  /** Sentences on what the user should check, such as lines that do not add up to the total. */
  doubts: string[];
}
