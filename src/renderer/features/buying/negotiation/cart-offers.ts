// Turns what is typed in a cart's negotiation into the lines to send, or into what is wrong with it.
import type { Cart, CartItem } from '@/shared/api/shapes/cart';
import {
  cartOfferProblem,
  fixesQuantity,
  REJECTING_PRICE,
  type Offer,
} from '@/shared/domain/buying/negotiation';
import { parseRupiah, type Rupiah } from '@/shared/domain/money';
import { chosenItems, unitPriceOf } from '../cart-rules';

export type Decision = 'accept' | 'reject' | 'counter';

export interface TypedLine {
  price: string;
  note: string;
  decision: Decision | null;
}

export type CartMode = 'fresh' | 'proposed' | 'responded';

export function modeOf(cart: Cart): CartMode {
  const states = chosenItems(cart).map((item) => item.negotiation?.state ?? cart.openNegotiation);
  if (states.includes('responded')) return 'responded';
  return states.includes('waiting_seller') ? 'proposed' : 'fresh';
}

/** The lines that the school can act on in this mode. */
export function isEditable({ negotiation }: CartItem, mode: CartMode): boolean {
  return mode === 'responded'
    ? negotiation?.state === 'responded'
    : mode === 'fresh' && !fixesQuantity(negotiation?.state);
}

export function listedPriceOf(item: CartItem): Rupiah | null {
  return fixesQuantity(item.negotiation?.state)
    ? (item.negotiation?.listedPrice ?? item.showPrice)
    : (item.showPrice ?? unitPriceOf(item));
}

/** A counter-offer starts from the seller's last price. */
export function untouchedLine(item: CartItem): TypedLine {
  const price = item.negotiation?.state === 'responded' ? item.negotiation.sellerPrice : listedPriceOf(item);
  return { price: String(price ?? ''), note: '', decision: null };
}

export function readOffer(
  item: CartItem,
  { price, decision }: TypedLine,
  mode: CartMode,
): Offer | { problem: string } {
  const listed = listedPriceOf(item);
  const sellerPrice = item.negotiation?.sellerPrice ?? null;
  if (listed === null) return { problem: 'Harga barang ini tidak diketahui' };
  const offer = (amount: Rupiah): Offer => ({ name: item.name, listed, price: amount });

  if (mode === 'responded') {
    if (decision === null) return { problem: 'Pilih Setuju, Tolak, atau Nego' };
    if (decision === 'reject') return offer(REJECTING_PRICE);
    if (decision === 'accept') return offer(sellerPrice ?? listed);
  }
  const parsed = parseRupiah(price);
  if (!parsed.ok) return { problem: parsed.message };
  if (mode === 'fresh' && parsed.amount === listed) return offer(listed);
  const problem = cartOfferProblem(offer(parsed.amount));
  if (problem !== null) return { problem };
  // Sent as it is, the seller's own price would close the deal, and a higher one would cost the school money.
  if (mode === 'responded' && parsed.amount >= (sellerPrice ?? listed))
    return { problem: 'Tawar di bawah harga penjual, atau pilih Setuju' };
  return offer(parsed.amount);
}
