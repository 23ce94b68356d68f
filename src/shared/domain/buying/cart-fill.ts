// Filling the carts from a list. It tops them up to the list's quantity, so doing it twice changes nothing.
import { formatNumber } from '../money';

export interface InCart {
  id: string;
  productId: string | null;
  quantity: number;
  selected: boolean;
  shopName: string;
}

export interface Purchase {
  productId: string;
  quantity: number;
  /** Other products that would fill the same lines, and that the plan does not buy. */
  alternatives: readonly string[];
}

export type FillStep =
  | { action: 'add' }
  | { action: 'raise'; cartItemId: string; note: string }
  | { action: 'keep' | 'leave'; note: string };

export function fillStep(
  { productId, quantity, alternatives }: Purchase,
  carts: readonly InCart[],
): FillStep {
  const same = carts.find((item) => item.productId === productId);
  if (same) {
    const held = `Keranjang sudah berisi ${formatNumber(same.quantity)}`;
    const unticked = same.selected ? '' : ' Barang ini belum dicentang di sana.';
    return same.quantity < quantity
      ? {
          action: 'raise',
          cartItemId: same.id,
          note: `${held}, dijadikan ${formatNumber(quantity)}.${unticked}`,
        }
      : { action: 'keep', note: `${held}, tidak ditambah.${unticked}` };
  }
  // As after filling the carts by one plan and then choosing the other.
  const rival = carts.find((item) => item.productId !== null && alternatives.includes(item.productId));
  if (!rival) return { action: 'add' };
  return {
    action: 'leave',
    note: `Sudah ada ${formatNumber(rival.quantity)} di keranjang ${rival.shopName}. Hapus dari sana untuk memindahkannya.`,
  };
}
