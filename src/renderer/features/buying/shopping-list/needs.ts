// From a list's lines and what the catalogue answered, to the offers that the plan chooses between.
import { distinctRows } from '@/shared/api/pages';
import type { Product } from '@/shared/api/shapes/product';
import { quantityProblem } from '@/shared/domain/buying/checkout';
import { fullName, rankGoods, sureGoods, type Goods } from '@/shared/domain/buying/goods-match';
import { listedPrice, type Zone } from '@/shared/domain/buying/pricing';
import type { Offer, Parcel } from '@/shared/domain/buying/shopping-plan';
import { sum } from '@/shared/domain/money';
import { addTax, applicableTaxPercent, type UnitPrice } from '@/shared/domain/orders/tax';
import type { Line } from './list-draft';
import type { Lookup } from './use-lookups';

export interface Terms {
  zone: Zone | '5' | null;
  schoolTaxed: boolean;
  taxPercent: number;
}

export interface Match {
  line: Line;
  lookup: Lookup<Product[]> | undefined;
  /** The goods that count as this line. */
  accepted: Goods<Product>[];
  /** The nearest goods, when none count. */
  suggestion: Goods<Product> | null;
}

export interface ProductOffer extends Offer {
  product: Product;
  quantity: number;
  unit: UnitPrice;
}

/** Lines that mean the same goods are one need, since wholesale prices and stock go by their sum. */
export interface Need {
  matches: Match[];
  quantity: number;
  products: Product[];
  offers: ProductOffer[];
}

export function matchOf(line: Line, lookup: Match['lookup']): Match {
  const ranked = lookup && 'value' in lookup ? rankGoods(fullName(line), lookup.value) : [];
  const sure =
    ranked.find(({ products }) => products.some(({ id }) => id === line.bought?.productId)) ??
    sureGoods(line, ranked);
  const accepted = ranked.filter((goods) =>
    line.chosen.length > 0 ? line.chosen.some(({ key }) => key === goods.key) : goods === sure,
  );
  return { line, lookup, accepted, suggestion: accepted.length === 0 ? (ranked[0] ?? null) : null };
}

export function shopNameOf(parcel: Parcel<ProductOffer> | undefined): string {
  return parcel?.offers[0]?.product.merchantName ?? 'Toko tanpa nama';
}

export function obstacle(product: Product, quantity: number): string | null {
  if (product.prices === null || product.prices.price <= 0) return 'Harga belum dicantumkan';
  return product.merchantId === null ? 'Tokonya tidak diketahui' : quantityProblem(quantity, product);
}

function offerOf(product: Product, quantity: number, terms: Terms): ProductOffer | null {
  if (!product.prices || product.merchantId === null || obstacle(product, quantity)) return null;
  const percent = applicableTaxPercent(terms.taxPercent, product.taxed, terms.schoolTaxed);
  const unit = addTax(listedPrice(product.prices, terms.zone, quantity), percent);
  // Goods of unknown weight still make a parcel.
  const grams = product.isService || product.withShippingCost ? 0 : (product.weight || 1) * quantity;
  return {
    product,
    quantity,
    unit,
    shopId: product.merchantId,
    price: unit.price * quantity,
    tax: unit.tax * quantity,
    grams,
  };
}

export function needsOf(all: readonly Match[], terms: Terms): Need[] {
  const ready = all.filter(
    ({ line, accepted }) => !line.omitted && line.problems.length === 0 && accepted.length > 0,
  );
  const groups = Map.groupBy(ready, ({ accepted }) => JSON.stringify(accepted.map(({ key }) => key).sort()));
  return [...groups.values()].map((matches) => {
    const quantity = sum(matches.map(({ line }) => line.quantity ?? 0));
    const listed = matches.flatMap(({ accepted }) => accepted.flatMap((goods) => goods.products));
    const products = distinctRows(listed);
    return {
      matches,
      quantity,
      products,
      offers: products.flatMap((product) => offerOf(product, quantity, terms) ?? []),
    };
  });
}
