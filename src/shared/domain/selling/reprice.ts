// One change of price, applied alike to all of a product's prices.
import { PRICED_ZONES, type Wholesale } from '../buying/pricing';
import { MAX_RUPIAH, type Rupiah } from '../money';

export interface PriceChange {
  unit: 'percent' | 'rupiah';
  /** It is negative for a cut. A percentage has at most two decimals. */
  by: number;
  /** New prices are rounded to the nearest multiple of this. */
  step: Rupiah;
}

export interface OwnPrices {
  price: Rupiah;
  /** A zone that is null follows the price. */
  zonePrices: Record<(typeof PRICED_ZONES)[number], Rupiah | null>;
  wholesales: Wholesale[];
}

function changed(price: Rupiah, { unit, by, step }: PriceChange): Rupiah {
  // In hundredths of a percent, so that a half is exactly a half.
  const exact = unit === 'rupiah' ? price + by : (price * (10_000 + Math.round(by * 100))) / 10_000;
  const rounded = Math.round(exact / step) * step;
  // Rounding must not undo the change, reverse it or make the goods free.
  return rounded > 0 && Math.sign(rounded - price) === Math.sign(by) ? rounded : Math.round(exact);
}

/** Null when one of the prices would not be a price any more. */
export function repriced(before: OwnPrices, change: PriceChange): OwnPrices | null {
  const unrounded = { ...change, step: 1 };
  const price = changed(before.price, change);

  const zonePrices = { ...before.zonePrices };
  for (const zone of PRICED_ZONES) {
    const own = before.zonePrices[zone];
    if (own === null) continue;
    // A dearer zone stays dearer, and a cheaper one cheaper.
    const side = Math.sign(own - before.price);
    const candidates = [changed(own, change), changed(own, unrounded)];
    zonePrices[zone] = candidates.find((next) => Math.sign(next - price) === side) ?? price + side;
  }

  const wholesales: Wholesale[] = [];
  for (const tier of before.wholesales) {
    const above = wholesales.at(-1)?.price ?? price;
    const candidates = [changed(tier.price, change), changed(tier.price, unrounded)];
    wholesales.push({ ...tier, price: candidates.find((next) => next < above) ?? above - 1 });
  }

  const all = [price, ...Object.values(zonePrices), ...wholesales.map((tier) => tier.price)];
  return all.every((one) => one === null || (one > 0 && one <= MAX_RUPIAH))
    ? { price, zonePrices, wholesales }
    : null;
}
