// From a list's matched lines to the offers that the plan chooses between.
import { distinctRows } from '@/shared/api/pages';
import type { Product } from '@/shared/api/shapes/product';
import { quantityProblem } from '@/shared/domain/buying/checkout';
import { overrunOf } from '@/shared/domain/buying/goods-units';
import type { Offer, Parcel } from '@/shared/domain/buying/shopping-plan';
import { sum } from '@/shared/domain/money';
import { withTax, type UnitPrice } from '@/shared/domain/orders/tax';
import { budgetOf, isWanted, unitPriceOf, type Match, type Terms } from './line-match';

export interface ProductOffer extends Offer {
  product: Product;
  quantity: number;
  unit: UnitPrice;
}

/** Lines that mean the same goods are one need, since wholesale prices and stock go by their sum. */
export interface Need {
  matches: Match[];
  /** In the unit that the goods are sold by. */
  quantity: number;
  products: Product[];
  offers: ProductOffer[];
}

export function shopNameOf(parcel: Parcel<ProductOffer> | undefined): string {
  return parcel?.offers[0]?.product.merchantName ?? 'Toko tanpa nama';
}

export function obstacle(product: Product, quantity: number): string | null {
  if (product.prices === null || product.prices.price <= 0) return 'Harga belum dicantumkan';
  return product.merchantId === null ? 'Tokonya tidak diketahui' : quantityProblem(quantity, product);
}

function offerOf(product: Product, quantity: number, terms: Terms): ProductOffer | null {
  const unit = unitPriceOf(product, quantity, terms);
  if (!unit || product.merchantId === null || obstacle(product, quantity)) return null;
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

/** A dearer shop must not bring in a wild overrun that the cheapest one avoids. */
function isTooDear({ line, amount }: Match, { unit }: ProductOffer): boolean {
  return (
    !line.overrunAllowed && overrunOf(withTax(unit) * (amount?.quantity ?? 0), budgetOf(line)) === 'wild'
  );
}

export function needsOf(all: readonly Match[], terms: Terms): Need[] {
  const ready = all.filter(
    ({ line, amount, wildCost }) =>
      isWanted(line) && line.problems.length === 0 && amount && wildCost === null,
  );
  const groups = Map.groupBy(ready, ({ accepted }) => JSON.stringify(accepted.map(({ key }) => key).sort()));
  return [...groups.values()].map((matches) => {
    const quantity = sum(matches.map(({ amount }) => amount?.quantity ?? 0));
    const listed = matches.flatMap(({ accepted }) => accepted.flatMap((goods) => goods.products));
    const products = distinctRows(listed);
    return {
      matches,
      quantity,
      products,
      offers: products
        .flatMap((product) => offerOf(product, quantity, terms) ?? [])
        .filter((offer) => !matches.some((match) => isTooDear(match, offer))),
    };
  });
}
