// Every price here is per unit and includes tax.
import { formatRupiah, type Rupiah } from '../money';

export const MAX_NEGOTIATION_MESSAGE = 230;
const MIN_CART_OFFER = 100;
/** In a reply to a whole cart, this price turns the seller's offer down. */
export const REJECTING_PRICE = 0;

const NOTHING_OFFERED = 'Untuk melanjutkan minimal ada 1 produk yang dinego dibawah harga satuan.';

export type NegotiationState = 'waiting_seller' | 'responded' | 'agreed' | 'rejected' | 'canceled';

export const NEGOTIATION_LABELS: Record<NegotiationState, string> = {
  waiting_seller: 'Menunggu penjual',
  responded: 'Menunggu sekolah',
  agreed: 'Disepakati',
  rejected: 'Ditolak',
  canceled: 'Dibatalkan',
};

export function isOpen(state: NegotiationState | null | undefined): boolean {
  return state === 'waiting_seller' || state === 'responded';
}

/** A price is negotiated for a quantity, so the quantity stays put until the negotiation is dropped. */
export function fixesQuantity(state: NegotiationState | null | undefined): boolean {
  return isOpen(state) || state === 'agreed';
}

export interface Offer {
  name: string;
  listed: Rupiah;
  price: Rupiah;
}

function aboveListed({ name, listed, price }: Offer): string | null {
  return price > listed ? `Nominal nego ${name} harus dibawah harga produk` : null;
}

export function cartOfferProblem(offer: Offer): string | null {
  return offer.price < MIN_CART_OFFER ? `Minimal nego ${offer.name} harus diatas Rp100` : aboveListed(offer);
}

/** A line left at its listed price is simply not negotiated, but one line must be. */
export function firstProposalProblem(offers: readonly Offer[]): string | null {
  const lowered = offers.filter(({ price, listed }) => price !== listed);
  return lowered.length === 0 ? NOTHING_OFFERED : (lowered.map(cartOfferProblem).find(Boolean) ?? null);
}

export function singleOfferProblem(offer: Offer): string | null {
  return offer.price <= 0 ? 'Harga nego harus lebih dari Rp0' : aboveListed(offer);
}

/** At or below the school's own price there is nothing to counter: the seller just agrees. */
export function sellerCounterProblem(
  { listed, price }: Omit<Offer, 'name'>,
  schoolPrice: Rupiah,
): string | null {
  if (price > listed) return `Paling tinggi harga awal, ${formatRupiah(listed)}`;
  return price <= schoolPrice ? `Harus di atas tawaran sekolah, ${formatRupiah(schoolPrice)}` : null;
}
