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

const listedGroup = z
  .object({
    id: key,
    merchant: maybe(shop),
    isUsed: flag,
    school: named,
    createdAt: instant,
    /** Where the reference has those two. */
    compare: maybe(z.object({ school: named, createdAt: instant, isUsed: flag })),
    compareItems: rows(compareItem),
    courier: maybe(z.object({ name: text, etd: text })),
    courierName: text,
    shippingCost: amount,
    timeLimit: integer,
    totalPrice: amount,
    taxPrice: amount,
    /** The seller has stood behind these figures. Until then they are an estimate. */
    confirmed: flag,
    status: flag,
  })
  .transform(({ compareItems, school, compare, courierName, ...raw }) => ({
    ...raw,
    items: compareItems,
    schoolName: (school ?? compare?.school)?.name ?? null,
    createdAt: raw.createdAt ?? compare?.createdAt ?? null,
    courier: raw.courier ?? (courierName === null ? null : { name: courierName, etd: null }),
    /** The comparison has already become an order. */
    isUsed: raw.isUsed ?? compare?.isUsed ?? false,
    grandPrice: sumKnown([raw.totalPrice, raw.taxPrice, raw.shippingCost]),
  }));

type ListedGroup = z.output<typeof listedGroup>;

function settled(
  { status, ...group }: ListedGroup,
  statusMeans: 'confirmed' | 'selected',
): Omit<ListedGroup, 'status'> & { confirmed: boolean; isSelected: boolean } {
  return {
    ...group,
    confirmed: group.confirmed ?? (statusMeans === 'confirmed' && status === true),
    isSelected: statusMeans === 'selected' && status === true,
  };
}

/** In the reference, a group's `status` says that its seller has answered. */
export const compareGroup = listedGroup.transform((group) => settled(group, 'confirmed'));

/** The reference's `{groups, allResponded}`, or the specification's `compareGroups`, where `status` marks the choice. */
export const comparison = z
  .object({ groups: rows(listedGroup), compareGroups: rows(listedGroup), allResponded: flag, isUsed: flag })
  .transform(({ groups, compareGroups, allResponded, isUsed }) => {
    const statusMeans = groups.length === 0 && allResponded === null ? 'selected' : 'confirmed';
    return [...groups, ...compareGroups].map((group) =>
      settled(
        { ...group, confirmed: allResponded || group.confirmed, isUsed: isUsed ?? group.isUsed },
        statusMeans,
      ),
    );
  });
export type CompareGroup = z.output<typeof compareGroup>;
