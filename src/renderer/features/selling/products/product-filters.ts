// No backend filters a shop's products by category or stock, or sorts them, so the app does.
import type { OwnProduct } from '@/shared/api/shapes/product';

export interface ProductFilters {
  category?: string;
  /** The highest stock that is shown, as the address has it. */
  stock?: string;
  sort?: string;
}

const byName = new Intl.Collator('id', { numeric: true, sensitivity: 'base' }).compare;

type Order = (a: OwnProduct, b: OwnProduct) => number;

/** A figure that the backend did not give comes last, in either direction. */
function byFigure(figure: (product: OwnProduct) => number | null | undefined, sign: 1 | -1): Order {
  const rank = (product: OwnProduct): number => sign * (figure(product) ?? sign * Number.MAX_SAFE_INTEGER);
  return (a, b) => rank(a) - rank(b);
}

export const SORTS: { value: string; label: string; order: Order }[] = [
  { value: '', label: 'Urutan bawaan', order: () => 0 },
  { value: 'nama', label: 'Nama A–Z', order: (a, b) => byName(a.name, b.name) },
  { value: 'termurah', label: 'Harga terendah', order: byFigure(({ prices }) => prices?.price, 1) },
  { value: 'termahal', label: 'Harga tertinggi', order: byFigure(({ prices }) => prices?.price, -1) },
  { value: 'stok', label: 'Stok paling sedikit', order: byFigure(({ stock }) => stock, 1) },
  { value: 'terlaris', label: 'Terlaris', order: byFigure(({ sold }) => sold, -1) },
];

export function filtered(
  products: readonly OwnProduct[],
  { category, stock, sort }: ProductFilters,
): OwnProduct[] {
  return products
    .filter(({ categoryId }) => category === undefined || categoryId === category)
    .filter((product) => stock === undefined || (product.stock !== null && product.stock <= Number(stock)))
    .sort(SORTS.find(({ value }) => value === sort)?.order ?? (() => 0));
}

/** Only those that the shop sells in, each with its count. */
export function categoriesOf(products: readonly OwnProduct[]): { value: string; label: string }[] {
  return [...Map.groupBy(products, ({ categoryId }) => categoryId)]
    .flatMap(([value, rows]) =>
      value === null
        ? []
        : { value, label: `${rows[0]?.categoryName ?? `Kategori ${value}`} (${rows.length})` },
    )
    .sort((a, b) => byName(a.label, b.label));
}
