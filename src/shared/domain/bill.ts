import { sumKnown, type Rupiah } from './money';

export interface BillSource {
  totalPrice: Rupiah | null;
  taxPrice: Rupiah | null;
  shippingCost: Rupiah | null;
  /** The BAST's figures, which replace the ordered ones. */
  bast: { totalPrice: Rupiah | null; taxPrice: Rupiah | null; lateCharge: Rupiah } | null;
}

export interface Bill {
  goods: Rupiah | null;
  tax: Rupiah | null;
  shipping: Rupiah | null;
  fine: Rupiah;
  /** Goods + tax + shipping − fine; null when any of them is unknown. */
  total: Rupiah | null;
}

export function billOf({ totalPrice, taxPrice, shippingCost, bast }: BillSource): Bill {
  const goods = bast ? bast.totalPrice : totalPrice;
  const tax = bast ? bast.taxPrice : taxPrice;
  const fine = bast?.lateCharge ?? 0;
  return { goods, tax, shipping: shippingCost, fine, total: sumKnown([goods, tax, shippingCost, -fine]) };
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
