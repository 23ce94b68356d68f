import type { Rupiah } from '../money';
import type { Wholesale } from './pricing';

export const PRODUCT_KINDS = ['Non Buku', 'Buku', 'Jasa'] as const;
export type ProductKind = (typeof PRODUCT_KINDS)[number];

export const PRODUCT_STATUSES = {
  available: 'Dijual',
  unavailable: 'Tidak dijual',
  archived: 'Diarsipkan',
} as const;
export type ProductStatus = keyof typeof PRODUCT_STATUSES;

/** Stored products and earlier clients say `inactive` for `unavailable`. */
export function currentStatus(status: string): string {
  return status === 'inactive' ? 'unavailable' : status;
}

export const NOT_ON_SALE = 'Sedang tidak dijual';

/** A status that this app does not know is left for the backend to judge. */
export function isOnSale(status: string | undefined): boolean {
  return status !== 'unavailable' && status !== 'archived';
}

export const MAX_PRODUCT_NAME = 200;
export const MAX_SKU = 60;
export const MAX_DESCRIPTION = 10_000;
export const MAX_PRODUCT_PHOTOS = 5;
export const MAX_WHOLESALES = 5;
export const MAX_UNIT = 20;
/** It limits a brand's name or a warranty's text. */
export const MAX_PRODUCT_DETAIL = 100;
export const MAX_STOCK = 10_000_000;
export const MAX_WEIGHT_GRAMS = 10_000_000;
export const MAX_SIDE_CM = 10_000;

/** The first tier that does not ask for more goods at a lower price than the one before it. */
export function wholesaleProblem(
  price: Rupiah,
  wholesales: readonly Wholesale[],
): { index: number; field: keyof Wholesale; message: string } | null {
  for (const [index, tier] of wholesales.entries()) {
    const before = wholesales[index - 1] ?? { quantity: 1, price };
    if (tier.quantity <= before.quantity)
      return { index, field: 'quantity', message: `Jumlah grosir harus lebih dari ${before.quantity}` };
    if (tier.price >= before.price) {
      const other = index === 0 ? 'harga satuan' : 'harga grosir sebelumnya';
      return { index, field: 'price', message: `Harga grosir harus di bawah ${other}` };
    }
  }
  return null;
}
