// The prices that a shop is asked about before schools see them.
import { PRICED_ZONES, type PriceList } from '../buying/pricing';
import { formatNumber, formatRupiah, type Rupiah } from '../money';
import { addTax, withTax } from '../orders/tax';

/** A digit too many or too few moves a price tenfold, and an honest change seldom doubles or halves it. */
const WILD_FACTOR = 2;
/** A first price below this has probably lost its thousands. */
const LOWEST_LIKELY = 100;

/** A price of 0 means that the product has none yet. */
export type Prices = Pick<PriceList, 'price' | 'zonePrices' | 'wholesales'> & { taxed: boolean };

export interface PriceDoubt {
  field: 'price' | 'taxed' | 'wholesales' | `zone${(typeof PRICED_ZONES)[number]}`;
  message: string;
}

export interface PriceLimits {
  taxPercent: number;
  /** A book's highest retail price, which includes tax. */
  ceiling: Rupiah | null;
}

export function priceForSchools(
  { price, taxed }: Pick<Prices, 'price' | 'taxed'>,
  taxPercent: number,
): Rupiah {
  return withTax(addTax(price, taxed ? taxPercent : 0));
}

function wildChange(
  label: string,
  old: Rupiah | null | undefined,
  price: Rupiah,
  base: Rupiah,
): string | null {
  const from = old || base;
  if (price === old || (price * WILD_FACTOR > from && price < from * WILD_FACTOR)) return null;
  if (!old) return `${label} ${formatRupiah(price)} jauh dari harga satuan ${formatRupiah(base)}.`;
  const percent = formatNumber(Math.floor((100 * Math.abs(price - old)) / old));
  return `${label} ${price < old ? 'turun' : 'naik'} ${percent}%, dari ${formatRupiah(old)} menjadi ${formatRupiah(price)}.`;
}

function aboveCeiling(before: Prices, after: Prices, { ceiling, taxPercent }: PriceLimits): string | null {
  const shown = priceForSchools(after, taxPercent);
  if (!ceiling || shown <= ceiling || shown <= priceForSchools(before, taxPercent)) return null;
  return `Sekolah akan melihat ${formatRupiah(shown)}, di atas harga eceran tertinggi ${formatRupiah(ceiling)}.`;
}

/** Only what changes is doubted, so a price that was agreed to once is not asked about again. */
export function priceDoubts(before: Prices, after: Prices, limits: PriceLimits): PriceDoubt[] {
  const doubts: PriceDoubt[] = [];
  const doubt = (field: PriceDoubt['field'], message: string | null): void => {
    if (message !== null) doubts.push({ field, message });
  };
  const { price } = after;
  if (before.price > 0) doubt('price', wildChange('Harga', before.price, price, price));
  else if (price > 0 && price < LOWEST_LIKELY) doubt('price', `Harganya hanya ${formatRupiah(price)}.`);
  doubt(price === before.price ? 'taxed' : 'price', aboveCeiling(before, after, limits));
  for (const zone of PRICED_ZONES) {
    const own = after.zonePrices[zone];
    if (own) doubt(`zone${zone}`, wildChange(`Harga zona ${zone}`, before.zonePrices[zone], own, price));
  }
  for (const tier of after.wholesales) {
    const old = before.wholesales.find(({ quantity }) => quantity === tier.quantity)?.price;
    doubt(
      'wholesales',
      wildChange(`Harga grosir mulai ${formatNumber(tier.quantity)}`, old, tier.price, price),
    );
  }
  return doubts;
}
