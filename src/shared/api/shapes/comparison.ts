import { z } from 'zod';
import { sumKnown } from '../../domain/money';
import { amount, flag, instant, integer, key, maybe, named, rows, text } from '../answers';
import { product } from './product';
import { shop } from './shop';

const compareItem = z.object({
  id: key,
  /** The line of the school's cart that this one stands in for. */
  cartItemId: text,
  product: maybe(product),
  quantity: integer,
  totalPrice: amount,
  taxPrice: amount,
});
export type CompareItem = z.output<typeof compareItem>;

export const compareGroup = z
  .object({
    id: key,
    merchant: maybe(shop),
    school: named,
    createdAt: instant,
    compareItems: rows(compareItem),
    courier: maybe(z.object({ name: text, etd: text })),
    shippingCost: amount,
    timeLimit: integer,
    totalPrice: amount,
    taxPrice: amount,
    /** The seller has stood behind these figures. Until then they are an estimate. */
    confirmed: flag,
  })
  .transform(({ compareItems, school, ...raw }) => ({
    ...raw,
    items: compareItems,
    schoolName: school?.name ?? null,
    confirmed: raw.confirmed ?? false,
    grandPrice: sumKnown([raw.totalPrice, raw.taxPrice, raw.shippingCost]),
  }));
export type CompareGroup = z.output<typeof compareGroup>;
