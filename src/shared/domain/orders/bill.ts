import { sumKnown, type Rupiah } from '../money';

export interface BillSource {
  totalPrice: Rupiah | null;
  taxPrice: Rupiah | null;
  shippingCost: Rupiah | null;
  /** The BAST's figures, which replace the ordered ones. */
  bast: { totalPrice: Rupiah | null; taxPrice: Rupiah | null; lateCharge: Rupiah } | null;
  /** The backend's own fine. Above 0, it replaces the BAST's. */
  finecost?: Rupiah | null;
  /** What the backend bills, whatever the method. */
  bill?: Rupiah | null;
  /** The chosen method's own amount. */
  payment?: { amount?: Rupiah | null } | null;
}

export interface Bill {
  goods: Rupiah | null;
  tax: Rupiah | null;
  shipping: Rupiah | null;
  fine: Rupiah;
  /** Goods + tax + shipping − fine; null when any of them is unknown. */
  total: Rupiah | null;
}

/** A backend writes 0 for an amount that it has not worked out. */
const aboveZero = (amount: Rupiah | null | undefined): Rupiah | null =>
  amount && amount > 0 ? amount : null;

/** What the order's own figures come to. For what is paid, see `chargedBill`. */
export function billOf({ totalPrice, taxPrice, shippingCost, bast, finecost }: BillSource): Bill {
  const goods = bast ? bast.totalPrice : totalPrice;
  const tax = bast ? bast.taxPrice : taxPrice;
  const beforeFine = sumKnown([goods, tax, shippingCost]);
  const fine = Math.min(aboveZero(finecost) ?? bast?.lateCharge ?? 0, beforeFine ?? Infinity);
  return { goods, tax, shipping: shippingCost, fine, total: sumKnown([beforeFine, -fine]) };
}

/** The backend's amount wins over the bill, and the user is warned when they differ. */
export function amountToPay(
  bill: Bill,
  requested: Rupiah | null,
): { amount: Rupiah | null; disagrees: boolean } {
  return {
    amount: requested ?? bill.total,
    disagrees: requested !== null && bill.total !== null && requested !== bill.total,
  };
}

export interface Charge {
  amount: Rupiah | null;
  disagrees: boolean;
  /** The whole difference is the fine, which the backend has not taken off. */
  ignoresFine: boolean;
}

/** What the school pays: the chosen method's amount, else the backend's bill, else the order's own total. */
export function chargeOf(order: BillSource): Charge {
  const bill = billOf(order);
  const { amount, disagrees } = amountToPay(bill, aboveZero(order.payment?.amount) ?? aboveZero(order.bill));
  return { amount, disagrees, ignoresFine: disagrees && amount === sumKnown([bill.total, bill.fine]) };
}

/** The bill for lists and books: its total is what is paid, and a fine that was not taken off is left out. */
export function chargedBill(order: BillSource): Bill {
  const { amount, ignoresFine } = chargeOf(order);
  return { ...billOf(order), ...(ignoresFine && { fine: 0 }), total: amount };
}
