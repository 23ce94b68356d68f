import type { OrderTerms } from '@/shared/api/checkout';
import type { Cart } from '@/shared/api/shapes/cart';
import type { CompareGroup } from '@/shared/api/shapes/comparison';
import { chosenItems, type Terms } from '../cart-rules';
import type { PurchaseAmounts } from './purchase-totals';

/** One order about to be made, exactly as the user confirms it. */
export interface Purchase {
  terms: OrderTerms;
  shopName: string;
  lines: { productId: string | null; name: string; quantity: number; isbn: string | null }[];
  courierName: string | null;
  fundingName: string | null;
  fundingYear: number | null;
  /** Null for the school's own address. */
  destination: string | null;
  amounts: PurchaseAmounts;
}

export function purchaseFromCart(cart: Cart, { note, timeLimit }: Terms): Purchase {
  return {
    terms: {
      id: cart.id,
      merchantId: cart.merchant.id,
      note,
      timeLimit: Number(timeLimit),
      grandPrice: cart.grandPrice ?? 0,
    },
    shopName: cart.merchant.name,
    lines: chosenItems(cart).map((item) => ({ ...item, isbn: item.product?.isbn ?? null })),
    courierName: cart.needsShipping ? (cart.shipping?.name ?? null) : null,
    fundingName: cart.fundingSource?.name ?? null,
    fundingYear: cart.fundingSource?.year ?? null,
    destination: cart.needsShipping ? (cart.customerAddress?.line ?? null) : null,
    amounts: cart,
  };
}

/** A seller's confirmed time stands in for the one the school asked for. */
export function purchaseFromGroup(cart: Cart, group: CompareGroup, typed: Terms): Purchase {
  const { terms, fundingName, fundingYear, destination } = purchaseFromCart(cart, typed);
  const timeLimit = (group.confirmed ? group.timeLimit : null) ?? terms.timeLimit;
  return {
    terms: { ...terms, merchantId: group.merchant?.id ?? null, timeLimit, grandPrice: group.grandPrice ?? 0 },
    shopName: group.merchant?.name ?? 'Toko',
    lines: group.items.map(({ product, quantity }) => ({
      productId: product?.id ?? null,
      name: product?.name ?? 'Barang',
      quantity: quantity ?? 0,
      isbn: product?.isbn ?? null,
    })),
    courierName: group.courier?.name ?? null,
    fundingName,
    fundingYear,
    destination,
    amounts: group,
  };
}
