// Shipping before there is a cart, from the calculator's prices for a light and a heavy parcel.
import type { Rupiah } from '../money';

export const LIGHT_KG = 1;
export const HEAVY_KG = 50;

/** One courier's service on one route. */
export interface Tariff {
  light: Rupiah;
  heavy: Rupiah;
}

/** The cheapest service, by the whole kilogram and never under its price for a light parcel. Null without a tariff. */
export function estimateShipping(tariffs: readonly Tariff[], grams: number): Rupiah | null {
  if (grams === 0) return 0;
  if (tariffs.length === 0) return null;
  const kilograms = Math.ceil(grams / 1000);
  return Math.min(
    ...tariffs.map(({ light, heavy }) => Math.max(light, Math.round((heavy * kilograms) / HEAVY_KG))),
  );
}

/** A shop without tariffs borrows the dearest estimate of the others, so that not knowing never makes it look cheap. */
export function shippingEstimator(
  byShop: ReadonlyMap<string, readonly Tariff[]>,
): (shopId: string, grams: number) => Rupiah | null {
  const known = [...byShop.values()].filter((tariffs) => tariffs.length > 0);
  return (shopId, grams) =>
    estimateShipping(byShop.get(shopId) ?? [], grams) ??
    (known.length === 0 ? null : Math.max(...known.map((tariffs) => estimateShipping(tariffs, grams) ?? 0)));
}
