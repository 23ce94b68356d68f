import { z } from 'zod';
import { sumKnown } from '../../domain/money';
import { amount, flag, integer, key, maybe, rows, text } from '../answers';
import { address } from './address';
import { negotiation, negotiationOf } from './negotiation';
import { product } from './product';
import { fundingSource } from './school';
import { shop } from './shop';

const shippingOption = z
  .object({
    id: text,
    service: text,
    name: text,
    etd: text,
    // The courier aggregator nests the price as `cost[0].value`.
    cost: z.union([
      z.array(z.object({ value: amount })).transform((costs) => costs[0]?.value ?? null),
      amount,
    ]),
  })
  .transform((option) => ({
    /** What `pick-shipping` takes. */
    service: option.service ?? option.id ?? option.name ?? '',
    name: option.name ?? option.service ?? '',
    etd: option.etd,
    cost: option.cost,
  }))
  .refine((option) => option.service !== '');
export type ShippingOption = z.output<typeof shippingOption>;

const cartItem = z
  .object({
    id: key,
    productId: text,
    product: maybe(product),
    name: text,
    quantity: integer,
    /** Where a line comes without its product. */
    stock: integer,
    price: amount,
    totalPrice: amount,
    taxPrice: amount,
    selected: flag,
    /** The quantity that was mapped to the RKAS: 0 when none was, and null on a backend without mapping. */
    quantityMap: integer,
    activity: maybe(z.object({ id: key, name: text })),
    negotiation: maybe(negotiation),
    negotiationId: text,
  })
  .transform((item) => ({
    ...item,
    negotiation: negotiationOf(item),
    productId: item.productId ?? item.product?.id ?? null,
    name: item.product?.name ?? item.name ?? 'Produk tanpa nama',
    quantity: item.quantity ?? 0,
    selected: item.selected ?? true,
  }));
export type CartItem = z.output<typeof cartItem>;

export const cart = z
  .object({
    id: key,
    merchantId: text,
    merchant: maybe(shop),
    mapError: z.preprocess((value) => (value === true ? 'true' : value), text),
    info: maybe(z.object({ error: text })),
    cartItems: rows(cartItem),
    fundingSource: maybe(fundingSource),
    shipping: maybe(shippingOption),
    customerAddress: maybe(address),
    shippingList: rows(shippingOption),
    note: text,
    timeLimit: integer,
    totalPrice: amount,
    taxPrice: amount,
    shippingCost: amount,
    grandPrice: amount,
  })
  .transform(({ cartItems, merchant, merchantId, mapError, info, ...raw }) => {
    const chosen = cartItems.filter((item) => item.selected);
    const needsShipping = chosen.some((item) => !item.product?.isService);
    // The reference's carts carry no totals of their own, so there they are the sum of the backend's lines.
    const totalPrice = raw.totalPrice ?? sumKnown(chosen.map((item) => item.totalPrice));
    const taxPrice = raw.taxPrice ?? sumKnown(chosen.map((item) => item.taxPrice));
    const shippingCost = raw.shippingCost ?? (raw.shipping && needsShipping ? raw.shipping.cost : 0);
    return {
      ...raw,
      merchant: {
        id: merchant?.id ?? merchantId,
        name: merchant?.name ?? 'Toko tanpa nama',
        slug: merchant?.slug ?? null,
        type: merchant?.type ?? 'regular',
        image: merchant?.image ?? null,
        cityName: merchant?.cityName ?? null,
      },
      items: cartItems,
      mappingIsStale: mapError !== null && mapError !== '0',
      /** The backend's own objection to this cart. */
      error: info?.error ?? null,
      needsShipping,
      totalPrice,
      taxPrice,
      shippingCost,
      grandPrice: raw.grandPrice ?? sumKnown([totalPrice, taxPrice, shippingCost]),
    };
  });
export type Cart = z.output<typeof cart>;
