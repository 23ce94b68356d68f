import type { Rupiah } from '../money';

export const DEFAULT_TAX_PERCENT = 11;

export interface UnitPrice {
  /** It excludes tax. */
  price: Rupiah;
  tax: Rupiah;
}

/** VAT is due only when both the product and the school are taxed. */
export function applicableTaxPercent(percent: number, productTaxed: boolean, schoolTaxed: boolean): number {
  return productTaxed && schoolTaxed ? percent : 0;
}

/** Tax is per unit, rounded half up. */
export function addTax(price: Rupiah, percent: number): UnitPrice {
  return { price, tax: Math.floor((price * percent + 50) / 100) };
}

/** Splits a price that includes tax. In integers, since 111000 / 1.11 floors to 99999. */
export function splitTax(gross: Rupiah, percent: number): UnitPrice {
  const price = Math.floor((100 * gross) / (100 + percent));
  return { price, tax: gross - price };
}

/**
 * The highest price that stays within `gross` once tax is added. Tax is rounded, so at 11% about one amount in ten is
 * no price's total, and comes out Rp1 lower.
 */
export function priceWithin(gross: Rupiah, percent: number): Rupiah {
  const { price } = splitTax(gross, percent);
  return withTax(addTax(price + 1, percent)) <= gross ? price + 1 : price;
}

export function withTax(unit: UnitPrice): Rupiah {
  return unit.price + unit.tax;
}

/**
 * PPh 22: 0.5% of the invoice before VAT, shipping included, rounded half up. It comes off the seller's payout, not the
 * school's total.
 */
export function incomeTaxOn(beforeVat: Rupiah): Rupiah {
  return Math.floor((beforeVat * 5 + 500) / 1000);
}
