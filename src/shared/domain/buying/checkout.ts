import { formatNumber, formatRupiah, type Rupiah } from '../money';
import { BANDS } from './comparison';
import { isOnSale, NOT_ON_SALE } from './product-rules';

/** From this total on, a purchase needs a comparison of sellers instead of a plain checkout. */
export const CHECKOUT_CAP = BANDS[0];
/** The least that one order may come to, with tax and shipping. */
const LEAST_ORDER: Rupiah = 20_000;

export const CHECKOUT_MESSAGES = {
  nothingSelected: 'Keranjang belum dipilih',
  notMapped: 'Keranjang belum dimapping',
  mappingDiffers: 'Data keranjang tidak sama dengan data mapping',
  stillNegotiating: 'Negosiasi belum selesai. Tunggu jawabannya, atau batalkan negosiasi.',
  mustNegotiate: 'Belanja tanpa cukup pembanding wajib dinegosiasikan dahulu',
  noShipping: 'Pengiriman belum dipilih',
  unknownTotal: 'Total keranjang belum diketahui. Muat ulang keranjang.',
  overCap: `Belanja ${formatRupiah(CHECKOUT_CAP)} atau lebih harus melalui perbandingan penyedia`,
  underLeast: `Belanja di satu toko paling sedikit ${formatRupiah(LEAST_ORDER)}`,
  termsNotAgreed: 'Harap lengkapi informasi terlebih dahulu',
} as const;

export const isUnderLeast = (total: Rupiah | null): boolean => total !== null && total < LEAST_ORDER;

export interface QuantityLimits {
  minOrder: number;
  /** Null when the backend does not say. */
  stock: number | null;
  /** This is the product's status, not the line's. */
  status?: string;
}

export function quantityProblem(
  quantity: number,
  { minOrder, stock, status }: QuantityLimits,
): string | null {
  if (!isOnSale(status)) return NOT_ON_SALE;
  if (stock !== null && stock <= 0) return 'Stok habis';
  if (quantity < Math.max(1, minOrder)) return `Pembelian minimal ${formatNumber(Math.max(1, minOrder))}`;
  if (stock !== null && quantity > stock) return `Stok hanya tersisa ${formatNumber(stock)}`;
  return null;
}

interface CheckoutLine extends QuantityLimits {
  name: string;
  quantity: number;
  /** 0 when the line is not mapped to the RKAS, and null on a backend without mapping. */
  mappedQuantity: number | null;
  negotiating: boolean;
}

/** The selected lines of one merchant's cart. */
export interface CheckoutCart {
  lines: readonly CheckoutLine[];
  needsShipping: boolean;
  hasShipping: boolean;
  hasFunding: boolean;
  grandTotal: Rupiah | null;
}

export function mappingProblem({
  lines,
  hasFunding,
}: Pick<CheckoutCart, 'lines' | 'hasFunding'>): string | null {
  if (!hasFunding || lines.every((line) => line.mappedQuantity === 0)) return CHECKOUT_MESSAGES.notMapped;
  const differs = lines.some(
    ({ mappedQuantity, quantity }) => mappedQuantity !== null && mappedQuantity !== quantity,
  );
  return differs ? CHECKOUT_MESSAGES.mappingDiffers : null;
}

/**
 * The first thing that stands between this cart and an order. The cap binds the plain checkout alone, and
 * an order made to negotiate takes its open negotiations along.
 */
export function checkoutProblem(
  cart: CheckoutCart,
  way: 'plain' | 'negotiate' | 'compared' = 'plain',
): string | null {
  if (cart.lines.length === 0) return CHECKOUT_MESSAGES.nothingSelected;
  for (const line of cart.lines) {
    // A compared order buys another shop's products, which may still be on sale.
    const problem = quantityProblem(
      line.quantity,
      way === 'compared' ? { ...line, status: undefined } : line,
    );
    if (problem) return `${line.name}: ${problem}`;
  }
  if (way !== 'negotiate' && cart.lines.some((line) => line.negotiating))
    return CHECKOUT_MESSAGES.stillNegotiating;
  if (way === 'plain' && (cart.grandTotal ?? 0) >= CHECKOUT_CAP) return CHECKOUT_MESSAGES.overCap;
  if (cart.needsShipping && !cart.hasShipping) return CHECKOUT_MESSAGES.noShipping;
  // A comparison's total is not the cart's, so its least is for the backend to hold.
  if (way !== 'compared' && isUnderLeast(cart.grandTotal)) return CHECKOUT_MESSAGES.underLeast;
  return mappingProblem(cart) ?? (cart.grandTotal === null ? CHECKOUT_MESSAGES.unknownTotal : null);
}
