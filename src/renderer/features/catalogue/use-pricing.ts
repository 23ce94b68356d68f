import type { Product } from '@/shared/api/shapes/product';
import type { Rupiah } from '@/shared/domain/money';
import { listedPrice } from '@/shared/domain/pricing';
import { addTax, applicableTaxPercent, withTax } from '@/shared/domain/tax';
import { useServer } from '../../lib/session';
import { useBuyer } from '../../lib/use-buyer';

export interface Pricing {
  /** The unit price this school pays, tax included. Null until its zone and tax status are known. */
  unitPrice: (product: Product, quantity?: number) => Rupiah | null;
  taxLabel: (product: Product) => string;
}

/** A visitor sees the default price, with tax. */
export function usePricing(): Pricing {
  const buyer = useBuyer();
  const { taxPercent } = useServer();
  const percentFor = (product: Product): number =>
    applicableTaxPercent(taxPercent, product.taxed, buyer?.school?.taxed ?? true);
  return {
    unitPrice: (product, quantity = product.minOrder) =>
      buyer === undefined || product.prices === null
        ? null
        : withTax(
            addTax(listedPrice(product.prices, buyer?.school?.zone ?? null, quantity), percentFor(product)),
          ),
    taxLabel: (product) => (percentFor(product) > 0 ? '*Harga termasuk Pajak' : 'Bebas Pajak'),
  };
}
