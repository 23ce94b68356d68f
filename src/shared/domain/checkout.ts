import { formatRupiah, type Rupiah } from './money';

/** From this total on, a purchase needs a comparison of sellers instead of a plain checkout. */
export const CHECKOUT_CAP = 50_000_000;

export const CHECKOUT_MESSAGES = {
  nothingSelected: 'Keranjang belum dipilih',
  notMapped: 'Keranjang belum dimapping',
  noShipping: 'Pengiriman belum dipilih',
  unknownTotal: 'Total keranjang belum diketahui. Muat ulang keranjang.',
  overCap: `Belanja ${formatRupiah(CHECKOUT_CAP)} atau lebih harus melalui perbandingan penyedia`,
  termsNotAgreed: 'Harap lengkapi informasi terlebih dahulu',
} as const;

export interface QuantityLimits {
  minOrder: number;
  /** Null when the backend does not say. */
  stock: number | null;
}

export function quantityProblem(quantity: number, { minOrder, stock }: QuantityLimits): string | null {
  if (stock !== null && stock <= 0) return 'Stok habis';
  if (quantity < Math.max(1, minOrder)) return `Pembelian minimal ${Math.max(1, minOrder)}`;
  if (stock !== null && quantity > stock) return `Stok hanya tersisa ${stock}`;
  return null;
}

/** The selected lines of one merchant's cart. */
export interface CheckoutCart {
  lines: readonly (QuantityLimits & { name: string; quantity: number })[];
  needsShipping: boolean;
  hasShipping: boolean;
  hasFunding: boolean;
  grandTotal: Rupiah | null;
}

/** The first thing that stands between this cart and an order. */
export function checkoutProblem(cart: CheckoutCart): string | null {
  if (cart.lines.length === 0) return CHECKOUT_MESSAGES.nothingSelected;
  for (const line of cart.lines) {
    const problem = quantityProblem(line.quantity, line);
    if (problem) return `${line.name}: ${problem}`;
  }
  if (cart.grandTotal !== null && cart.grandTotal >= CHECKOUT_CAP) return CHECKOUT_MESSAGES.overCap;
  if (cart.needsShipping && !cart.hasShipping) return CHECKOUT_MESSAGES.noShipping;
  if (!cart.hasFunding) return CHECKOUT_MESSAGES.notMapped;
  return cart.grandTotal === null ? CHECKOUT_MESSAGES.unknownTotal : null;
}
