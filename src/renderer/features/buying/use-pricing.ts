import type { Product } from '@/shared/api/shapes/product';
import { listedPrice } from '@/shared/domain/buying/pricing';
import type { Rupiah } from '@/shared/domain/money';
import { addTax, applicableTaxPercent, withTax } from '@/shared/domain/orders/tax';
import { useServer } from '../../lib/session';
import { useBuyer } from '../../lib/use-buyer';

export interface Pricing {
  /** False until the school's zone and tax status are known. Until then every price is null. */
  ready: boolean;
  /** The unit price this school pays, tax included. */
  unitPrice: (product: Product, quantity?: number) => Rupiah | null;
  /** Null unless a flash sale or a discount lowers the price. */
  saleOf: (product: Product) => { before: Rupiah; label: string; isFlash: boolean } | null;
  taxLabel: (product: Product) => string;
}

export function taxLabelOf(taxed: boolean): string {
  return taxed ? '*Harga termasuk Pajak' : 'Bebas Pajak';
}

/** A visitor sees the default price, with tax. */
export function usePricing(): Pricing {
  const buyer = useBuyer();
  const { taxPercent } = useServer();
  const percentFor = (product: Product): number =>
    applicableTaxPercent(taxPercent, product.taxed, buyer?.school?.taxed ?? true);
  const unitPrice: Pricing['unitPrice'] = (product, quantity = product.minOrder) =>
    buyer === undefined || product.prices === null
      ? null
      : withTax(
          addTax(listedPrice(product.prices, buyer?.school?.zone ?? null, quantity), percentFor(product)),
        );
  return {
    ready: buyer !== undefined,
    unitPrice,
    saleOf(product) {
      const { prices } = product;
      if (!prices) return null;
      const now = unitPrice(product);
      const before = unitPrice({ ...product, prices: { ...prices, flashPrice: null, discountPercent: 0 } });
      if (before === null || before === now) return null;
      const isFlash = now !== unitPrice({ ...product, prices: { ...prices, flashPrice: null } });
      const label = isFlash
        ? 'Diskon kilat'
        : `Diskon ${(prices.discountPercent ?? 0).toLocaleString('id-ID')}%`;
      return { before, label, isFlash };
    },
    taxLabel: (product) => taxLabelOf(percentFor(product) > 0),
  };
}
