import type { Rupiah } from '../money';

/** From each of these totals, with tax and shipping, a purchase needs one more seller in its comparison. */
export const BANDS = [50_000_000, 200_000_000] as const;
export const MAX_COMPARED_SHOPS = 6;
export const MAX_SINGLE_SOURCE_REASON = 500;

/** The count includes the chosen seller. */
export function sellersRequired(total: Rupiah): number {
  return 1 + BANDS.filter((floor) => total >= floor).length;
}

export interface ComparedTotal {
  /** Null when the shop lacks some of the goods, or enough of them. Such a shop does not count. */
  total: Rupiah | null;
}

export function cheapestTotal(groups: readonly ComparedTotal[]): Rupiah | null {
  const totals = groups.flatMap(({ total }) => total ?? []);
  return totals.length === 0 ? null : Math.min(...totals);
}

export function comparisonProblem(chosen: ComparedTotal, groups: readonly ComparedTotal[]): string | null {
  if (chosen.total === null) return 'Toko ini belum dapat memenuhi semua barang';
  const required = sellersRequired(chosen.total);
  const present = groups.filter(({ total }) => total !== null).length;
  return present < required
    ? `Belanja sebesar ini perlu ${required} penyedia yang lengkap, baru ada ${present}`
    : null;
}

interface Goods {
  name: string;
  isbn?: string | null;
  catalogueId?: string | null;
}

function wordsOf(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/\p{L}+|\p{N}+/gu) ?? [];
  return words.sort().join(' ');
}

/** The same entry in the book catalogue or the same ISBN, or else the same words in any case and order. */
export function isSameGoods(a: Goods, b: Goods): boolean {
  if (a.catalogueId && a.catalogueId === b.catalogueId) return true;
  if (a.isbn && b.isbn) return a.isbn.replace(/\W/g, '') === b.isbn.replace(/\W/g, '');
  return wordsOf(a.name) === wordsOf(b.name);
}
