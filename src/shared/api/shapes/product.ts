import { z } from 'zod';
import { currentStatus } from '../../domain/buying/product-rules';
import { amount, decimal, fieldsIn, flag, instant, integer, key, maybe, rows, text } from '../answers';

export const wholesale = z
  .object({ quantity: integer, price: amount })
  .transform(({ quantity, price }) => ({ quantity: quantity ?? 0, price: price ?? 0 }))
  .refine((tier) => tier.quantity > 0 && tier.price > 0);

const isPercentage = (value: number | null): value is number => value !== null && value > 0 && value < 100;

/** `Non Buku` is also the default kind, so a service may be told only by `isGoods`. */
function kindOf({ kind, isGoods }: { kind: string | null; isGoods: boolean | null }): string {
  return isGoods === false && kind !== 'Buku' ? 'Jasa' : (kind ?? 'Non Buku');
}

/** The fields of a product that are passed on as they are read. */
const asSent = {
  id: key,
  slug: text,
  sku: text,
  description: text,
  unit: text,
  weight: integer,
  dimension: maybe(z.object({ l: decimal, w: decimal, h: decimal })),
  rating: decimal,
  reviewCount: integer,
  catalogueId: text,
  isbn: text,
  warranty: text,
  categoryName: text,
  merchantId: text,
  merchantName: text,
  /** Its encoding is unknown, so no price is derived from it. */
  merchantPremium: text,
  cityName: text,
};

export const product = z
  .object({
    ...asSent,
    name: text,
    image: text,
    images: rows(z.string().min(1)),
    price: amount,
    priceZone1: amount,
    priceZone2: amount,
    priceZone3: amount,
    priceZone4: amount,
    priceZone5: amount,
    priceZone5A: amount,
    priceZone5B: amount,
    wholesales: rows(wholesale),
    discount: decimal,
    flashSale: maybe(z.object({ price: amount, endsAt: instant })),
    taxed: flag,
    qtyAvailable: integer,
    qtySell: integer,
    minOrder: integer,
    status: text,
    availabilityStatus: text,
    withShippingCost: flag,
    kind: text,
    isGoods: flag,
    brand: text,
    isUmkm: flag,
    isDomestic: flag,
    isSecondhand: flag,
    productCategoryId: text,
  })
  .transform((raw) => ({
    ...fieldsIn(raw, asSent),
    name: raw.name ?? 'Produk tanpa nama',
    images: [...new Set([...(raw.image ? [raw.image] : []), ...raw.images])],
    prices:
      raw.price === null
        ? null
        : {
            price: raw.price,
            zonePrices: {
              '1': raw.priceZone1,
              '2': raw.priceZone2,
              '3': raw.priceZone3,
              '4': raw.priceZone4,
              '5': raw.priceZone5,
              '5a': raw.priceZone5A,
              '5b': raw.priceZone5B,
            },
            wholesales: raw.wholesales.sort((a, b) => a.quantity - b.quantity),
            flashPrice: raw.flashSale?.price ?? null,
            ...(isPercentage(raw.discount) && { discountPercent: raw.discount }),
          },
    flashSaleEndsAt: raw.flashSale?.endsAt ?? null,
    taxed: raw.taxed ?? true,
    stock: raw.qtyAvailable,
    sold: raw.qtySell,
    minOrder: Math.max(1, raw.minOrder ?? 1),
    status: currentStatus(raw.status ?? raw.availabilityStatus ?? 'available'),
    /** The price covers delivery. */
    withShippingCost: raw.withShippingCost ?? false,
    kind: kindOf(raw),
    isService: kindOf(raw) === 'Jasa',
    brand: raw.brand ?? 'UMUM',
    isUmkm: raw.isUmkm ?? false,
    isDomestic: raw.isDomestic ?? false,
    isSecondhand: raw.isSecondhand ?? false,
    categoryId: raw.productCategoryId,
  }));
export type Product = z.output<typeof product>;

const uneditedFields = z.object({
  discount: decimal,
  availabilityStatus: text,
  guaranty: text,
  isKemdikbud: flag,
  catalogueId: text,
  classificationCatalogue: text,
});

/** A product as its shop sees it. */
export const ownProduct = z.intersection(
  product,
  uneditedFields.extend({ merchantStorageId: text }).transform(({ merchantStorageId, ...rest }) => ({
    showcaseId: merchantStorageId,
    untouched: Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== null)),
  })),
);
export type OwnProduct = z.output<typeof ownProduct>;
