import type { UseFormReturnType } from '@mantine/form';
import { z } from 'zod';
import { problemsIn } from '@/renderer/lib/field-errors';
import { REQUIRED } from '@/shared/api/inputs';
import { attachment } from '@/shared/api/operation';
import { productDetails, type ProductDetails } from '@/shared/api/products';
import { PRODUCT_KINDS } from '@/shared/domain/buying/product-rules';
import { parseRupiah } from '@/shared/domain/money';

const typed = z.string();

/** The form as it is typed. */
const productValues = z.object({
  kind: z.enum(PRODUCT_KINDS),
  name: typed,
  sku: typed,
  description: typed,
  categoryId: typed,
  categoryName: typed,
  showcaseId: typed,
  images: z.array(attachment),
  price: typed,
  zonePrices: z.record(z.enum(['1', '2', '3', '4', '5', '5a', '5b']), typed),
  wholesales: z.array(z.object({ quantity: typed, price: typed })),
  taxed: z.boolean(),
  stock: typed,
  minOrder: typed,
  unit: typed,
  weight: typed,
  dimension: z.object({ l: typed, w: typed, h: typed }),
  isbn: typed,
  brand: typed,
  warranty: typed,
  withShippingCost: z.boolean(),
  isUmkm: z.boolean(),
  isDomestic: z.boolean(),
  isSecondhand: z.boolean(),
});
export type ProductValues = z.infer<typeof productValues>;

/** `before` is the form as it opened, which tells what the user has changed. */
export const productDraft = z.object({ before: productValues, values: productValues });
export type ProductDraft = z.infer<typeof productDraft>;

export interface ProductFormProps {
  form: UseFormReturnType<ProductValues>;
}

/** The backend's names for fields that the form calls otherwise. */
export const RENAMED = {
  productCategoryId: 'categoryId',
  merchantStorageId: 'showcaseId',
  qtyAvailable: 'stock',
  catalogueId: 'isbn',
};

function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  convert: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [key, convert(value, key as Key)]);
  return Object.fromEntries(entries) as Record<Key, To>;
}

const show = (number: number | null): string => (number ? String(number).replace('.', ',') : '');

export function valuesOf({ untouched, ...product }: ProductDetails, categoryName: string): ProductValues {
  return {
    ...product,
    categoryName,
    showcaseId: product.showcaseId ?? '',
    price: show(product.price),
    zonePrices: mapValues(product.zonePrices, show),
    wholesales: product.wholesales.map(({ quantity, price }) => ({
      quantity: show(quantity),
      price: show(price),
    })),
    stock: product.name === '' ? '' : String(product.stock),
    minOrder: show(product.minOrder),
    weight: show(product.weight),
    dimension: mapValues(product.dimension ?? { l: 0, w: 0, h: 0 }, show),
  };
}

/** Reads the form. Where `problems` has a field, its value in `details` is only a placeholder. */
export function readValues({ categoryName, ...values }: ProductValues): {
  details: ProductDetails;
  problems: Record<string, string>;
} {
  const unreadable: Record<string, string> = {};
  const refuse = (path: string, message: string): number => {
    unreadable[path] = message;
    return 1;
  };
  const count = (text: string, path: string): number => (text === '' ? refuse(path, REQUIRED) : Number(text));
  const money = (text: string, path: string): number => {
    const parsed = parseRupiah(text);
    return parsed.ok ? parsed.amount : refuse(path, text.trim() === '' ? REQUIRED : parsed.message);
  };
  const side = (text: string, name: 'l' | 'w' | 'h'): number =>
    /^\s*(\d+([.,]\d{1,2})?)?\s*$/.test(text)
      ? Number(text.replace(',', '.'))
      : refuse(`dimension.${name}`, 'Hanya angka');

  const isService = values.kind === 'Jasa';
  const dimension = isService ? null : mapValues(values.dimension, side);
  const details: ProductDetails = {
    ...values,
    showcaseId: values.showcaseId || null,
    price: money(values.price, 'price'),
    zonePrices: mapValues(values.zonePrices, (text, zone) =>
      text.trim() === '' ? null : money(text, `zonePrices.${zone}`) || null,
    ),
    wholesales: values.wholesales.map((tier, index) => ({
      quantity: count(tier.quantity, `wholesales.${index}.quantity`),
      price: money(tier.price, `wholesales.${index}.price`),
    })),
    stock: count(values.stock, 'stock'),
    minOrder: count(values.minOrder, 'minOrder'),
    weight: isService ? 0 : count(values.weight, 'weight'),
    dimension: dimension && Object.values(dimension).some(Boolean) ? dimension : null,
    // A service's form hides these, so a tick from before it became one could not be taken off.
    isSecondhand: !isService && values.isSecondhand,
    withShippingCost: !isService && values.withShippingCost,
    untouched: {},
  };
  return { details, problems: { ...problemsIn(productDetails, details), ...unreadable } };
}

/** Only what the user changed, so that saving does not bring back stock that was sold while the form was open. */
export function changesIn({ before, values }: ProductDraft): Partial<ProductDetails> {
  const old: Record<string, unknown> = readValues(before).details;
  const changed = Object.entries(readValues(values).details).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(old[name]),
  );
  return Object.fromEntries(changed);
}
