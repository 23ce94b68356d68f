import type { Rupiah } from '../money';

export const ZONES = ['1', '2', '3', '4', '5a', '5b'] as const;
export type Zone = (typeof ZONES)[number];
/** The zones that a product can have a price for. */
export const PRICED_ZONES = ['1', '2', '3', '4', '5', '5a', '5b'] as const;

export interface Wholesale {
  quantity: number;
  price: Rupiah;
}

/** A product's prices, all before tax. */
export interface PriceList {
  price: Rupiah;
  /** `5` is the price for both 5a and 5b where a product does not tell them apart. */
  zonePrices: Partial<Record<Zone | '5', Rupiah | null>>;
  wholesales: readonly Wholesale[];
  /** Null unless a flash sale is running. */
  flashPrice: Rupiah | null;
  /** It is taken off the zone's price. */
  discountPercent?: number;
}

type ZonedPrice = Pick<PriceList, 'price' | 'zonePrices'>;

const isPrice = (price: Rupiah | null | undefined): price is Rupiah => price != null && price > 0;

/** A zone price that is missing or 0 means the default price. */
export function zonePrice({ price, zonePrices }: ZonedPrice, zone: Zone | '5' | null): Rupiah {
  if (zone === null) return price;
  return [zonePrices[zone], zone.startsWith('5') ? zonePrices['5'] : null].find(isPrice) ?? price;
}

/**
 * What a shop has set for a zone: null when that is only what the zone would cost anyway. Every zone is sent with a
 * price, and one that merely repeats the default must follow the default when that changes.
 */
export function ownZonePrice(prices: ZonedPrice, zone: Zone | '5'): Rupiah | null {
  const own = zonePrice(prices, zone);
  const without = { ...prices, zonePrices: { ...prices.zonePrices, [zone]: null } };
  return own === zonePrice(without, zone) ? null : own;
}

/** The price of the largest tier that the quantity reaches. */
function wholesalePrice(wholesales: readonly Wholesale[], quantity: number): Rupiah | null {
  const reached = wholesales.filter((tier) => tier.quantity <= quantity && isPrice(tier.price));
  return reached.sort((a, b) => b.quantity - a.quantity)[0]?.price ?? null;
}

/** The unit price before tax and negotiation: the lowest of flash sale, wholesale, and zone less any discount. */
export function listedPrice(prices: PriceList, zone: Zone | '5' | null, quantity: number): Rupiah {
  const offers = [prices.flashPrice, wholesalePrice(prices.wholesales, quantity)].filter(isPrice);
  const discounted = Math.round((zonePrice(prices, zone) * (100 - (prices.discountPercent ?? 0))) / 100);
  return Math.min(discounted, ...offers);
}
