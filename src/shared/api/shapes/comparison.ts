import { z } from 'zod';
import { sumKnown } from '../../domain/money';
import { amount, flag, instant, integer, key, maybe, named, rows, text } from '../answers';
import { product } from './product';
import { shop } from './shop';

const compareItem = z
  .object({
    id: key,
    /** The line of the school's cart that this one stands in for. */
    cartItemId: text,
    product: maybe(product),
    productId: text,
    productName: text,
    productImage: text,
    quantity: integer,
    totalPrice: amount,
    taxPrice: amount,
  })
  // The reference's items only name their product.
  .transform(({ productId, productName, productImage, ...item }) => ({
    ...item,
    product:
      item.product ??
      product.safeParse({ id: productId, name: productName, image: productImage }).data ??
      null,
  }));
export type CompareItem = z.output<typeof compareItem>;

export const compareGroup = z
  .object({
    id: key,
    merchant: maybe(shop),
    school: named,
    createdAt: instant,
    /** Where the reference has those two. */
    compare: maybe(z.object({ school: named, createdAt: instant })),
    compareItems: rows(compareItem),
    courier: maybe(z.object({ name: text, etd: text })),
    shippingCost: amount,
    timeLimit: integer,
    totalPrice: amount,
    taxPrice: amount,
    /** The seller has stood behind these figures. Until then they are an estimate. */
    confirmed: flag,
  })
  .transform(({ compareItems, school, compare, ...raw }) => ({
    ...raw,
    items: compareItems,
    schoolName: (school ?? compare?.school)?.name ?? null,
    createdAt: raw.createdAt ?? compare?.createdAt ?? null,
    confirmed: raw.confirmed ?? false,
    grandPrice: sumKnown([raw.totalPrice, raw.taxPrice, raw.shippingCost]),
  }));
export type CompareGroup = z.output<typeof compareGroup>;
