// What the checks are given, and what they answer with.
import type { Finding, KnownHolder } from './findings';
import { paidOn } from './periods';
import type { SourceBalance } from './plan-balance';
import type { SchoolRules } from './rules';
import { isPurchase, namedOrder, type OrderFile } from './spj';
import { vouchersIn, type BookedVoucher, type Records } from './vouchers';

export type Spending = BookedVoucher | OrderFile;

export interface Audited extends Records {
  balances: SourceBalance[];
  rules: SchoolRules;
  /** The holders of each photo that lies in more than one folder. */
  sharedPhotos: KnownHolder[][];
  /** Capital goods that have no entry in the asset register. */
  unregistered: { holder: KnownHolder; name: string }[];
}

export interface Checked extends Audited {
  vouchers: BookedVoucher[];
  vouchersOf: (file: OrderFile) => BookedVoucher[];
  /** The purchases that are booked in this year, or were paid in it. */
  purchases: OrderFile[];
  /** Each voucher, and each of those purchases that has none. */
  spendings: Spending[];
}

export interface Doubt extends Pick<Finding, 'question' | 'mend'> {
  /** It is listed in the month of the last. */
  of: Spending[];
}

export type Check = (records: Checked) => Doubt[];

export const isVoucher = (spending: Spending): spending is BookedVoucher => 'purchases' in spending;

export const holderOf = (spending: Spending): KnownHolder =>
  isVoucher(spending) ? { voucher: spending.ref } : namedOrder(spending.order);

export const nameOf = (spending: Spending): string =>
  isVoucher(spending) ? spending.no : spending.order.orderNo;

export function checkedIn(records: Audited): Checked {
  const vouchers = vouchersIn(records);
  const booking = new Map<OrderFile, BookedVoucher[]>();
  for (const voucher of vouchers)
    for (const file of voucher.purchases) booking.set(file, [...(booking.get(file) ?? []), voucher]);
  const loose = records.files.filter(
    (file) => isPurchase(file) && !file.isBooked && paidOn(file)?.startsWith(String(records.year)),
  );
  return {
    ...records,
    vouchers,
    vouchersOf: (file) => booking.get(file) ?? [],
    purchases: [...booking.keys(), ...loose],
    spendings: [...vouchers, ...loose],
  };
}
