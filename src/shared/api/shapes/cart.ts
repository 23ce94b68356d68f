import { z } from 'zod';
import { MAX_RUPIAH, sumKnown } from '../../domain/money';
import { amount, flag, integer, isRecord, key, maybe, rows, text } from '../answers';
import { address } from './address';
import { negotiation, negotiationOf } from './negotiation';
import { product, wholesale } from './product';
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

/** A cart's `type`, where it says that a negotiation is open. */
const OPEN_TYPES: Record<string, 'waiting_seller' | 'responded' | undefined> = {
  2: 'waiting_seller',
  3: 'responded',
};

const known = (fields: unknown): Record<string, unknown> =>
  Object.fromEntries(Object.entries(isRecord(fields) ? fields : {}).filter(([, value]) => value != null));

/**
 * The specification's line has its product's fields on itself, and leaves a negotiation's state to the cart's `type`.
 * This puts both where the reference has them. The line's `price` is what it costs, and so is not the product's.
 */
function nested(line: unknown, cartType: unknown): unknown {
  if (!isRecord(line)) return line;
  const { name, slug, image, status, weight, dimension, withShippingCost, isbn, catalogueId } = line;
  const flat = {
    id: line.productId,
    name,
    slug,
    image,
    status,
    weight,
    dimension,
    withShippingCost,
    isbn,
    catalogueId,
    qtyAvailable: line.stock,
    taxed: line.productTaxed,
    productCategoryId: line.productCategoryId,
    categoryName: line.categoryName,
  };
  const statusResponse = OPEN_TYPES[text.parse(cartType) ?? ''];
  return {
    ...line,
    product: { ...flat, ...known(line.product) },
    negotiation: isRecord(line.negotiation) && {
      negoPrice: line.negoPrice,
      ...(statusResponse && line.negotiation.statusNego == null && { statusNego: 'active', statusResponse }),
      ...known(line.negotiation),
    },
  };
}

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
    /** Per unit, with tax. */
    showPrice: amount,
    wholesales: rows(wholesale),
    productTaxed: flag,
    schoolTaxed: flag,
    note: text,
    totalPrice: amount,
    taxPrice: amount,
    selected: flag,
    /** The quantity that was mapped to the RKAS: 0 when none was, and null on a backend without mapping. */
    quantityMap: integer,
    activity: maybe(z.object({ id: key, name: text })),
    negotiation: maybe(negotiation),
    negotiationId: text,
  })
  .transform(({ productTaxed, schoolTaxed, ...item }) => ({
    ...item,
    wholesales: item.product?.prices?.wholesales ?? item.wholesales,
    taxPrice: item.taxPrice ?? (productTaxed === false || schoolTaxed === false ? 0 : null),
    negotiation: negotiationOf(item),
    productId: item.productId ?? item.product?.id ?? null,
    name: item.product?.name ?? item.name ?? 'Produk tanpa nama',
    quantity: item.quantity ?? 0,
    selected: item.selected ?? true,
  }));
export type CartItem = z.output<typeof cartItem>;

const nestedCart = z
  .object({
    id: key,
    merchantId: text,
    merchant: maybe(shop),
    selected: flag,
    type: text,
    mapError: z.preprocess((value) => (value === true ? 'true' : value), text),
    info: maybe(z.object({ error: text })),
    cartItems: rows(cartItem),
    fundingSource: z.preprocess(
      (source) => (typeof source === 'string' ? { code: source } : source),
      maybe(fundingSource),
    ),
    shipping: maybe(shippingOption),
    customerAddress: maybe(address),
    /** The cheapest comes first, and one without a price last. */
    shippingList: rows(shippingOption).transform((options) =>
      options.sort((a, b) => (a.cost ?? MAX_RUPIAH) - (b.cost ?? MAX_RUPIAH)),
    ),
    note: text,
    timeLimit: integer,
    totalPrice: amount,
    taxPrice: amount,
    shippingCost: amount,
    grandPrice: amount,
  })
  .transform(({ cartItems, merchant, merchantId, mapError, info, selected, type, ...raw }) => {
    // The backend orders nothing from a cart that is not selected, whatever its lines say.
    const items = selected === false ? cartItems.map((item) => ({ ...item, selected: false })) : cartItems;
    const chosen = items.filter((item) => item.selected);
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
        contact: merchant?.contact ?? null,
        isUnverified: merchant?.isUnverified ?? false,
      },
      selected: selected ?? true,
      /** Where the lines carry no negotiation, the cart's type is all that tells of an open one. */
      openNegotiation: items.some((item) => item.negotiation) ? null : (OPEN_TYPES[type ?? ''] ?? null),
      items,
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

export const cart = z.preprocess((answer) => {
  if (!isRecord(answer)) return answer;
  const lines = rows(z.unknown()).parse(answer.cartItems);
  return { ...answer, cartItems: lines.map((line) => nested(line, answer.type)) };
}, nestedCart);
export type Cart = z.output<typeof cart>;
