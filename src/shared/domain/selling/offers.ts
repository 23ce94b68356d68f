// What a shop's answers to a school's offers come to.
import { sum, type Rupiah } from '../money';
import { incomeTaxOn, splitTax } from '../orders/tax';

/** Its prices are for one, and include tax. */
export interface AnsweredLine {
  quantity: number;
  listed: Rupiah;
  price: Rupiah;
  taxPercent: number;
}

/** `net` is what reaches the shop after VAT and PPh 22, before shipping and any fee. */
export function offerTotals(lines: readonly AnsweredLine[]): {
  listed: Rupiah;
  total: Rupiah;
  discount: Rupiah;
  net: Rupiah;
} {
  const totalOf = (unit: (line: AnsweredLine) => Rupiah): Rupiah =>
    sum(lines.map((line) => unit(line) * line.quantity));
  const [listed, total] = [totalOf((line) => line.listed), totalOf((line) => line.price)];
  const beforeVat = totalOf(({ price, taxPercent }) => splitTax(price, taxPercent).price);
  return { listed, total, discount: listed - total, net: beforeVat - incomeTaxOn(beforeVat) };
}
