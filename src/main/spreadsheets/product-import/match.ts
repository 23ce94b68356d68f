// Which product each row means.
import type { OwnProduct } from '@/shared/api/shapes/product';
import type { Remark } from '@/shared/bridge/product-import';
import { labelOf, type ProductKey } from '@/shared/sheets/product-columns';
import { cellOf, OVERFLOWS, problemAt, type TableRow } from '@/shared/sheets/table';
import { readIdentifier } from '@/shared/sheets/values';
import { mapInSlices } from '../../tasks/in-slices';
import { readBaseline, type Baseline } from './baseline';
import { folded, isDash, plain } from './readers';
import type { Shop } from './shop';

export type Row = TableRow<ProductKey> & { /** The group heading above it. */ heading?: string };

export interface Match {
  row: Row;
  /** Without one and without problems, the row is new. */
  product?: OwnProduct;
  /** The product as it was exported, if the file says. */
  baseline?: Baseline;
  /** It is folded for comparing, and empty when the row gives none. */
  sku: string;
  problems: Remark[];
}

const SHOP_NOT_WHOLE =
  'Sebagian produk toko tidak terbaca dari server, jadi produk ini mungkin sudah ada. Coba lagi nanti.';

export function remarkAt(row: Row, key: ProductKey, message: string): Remark {
  return { ...problemAt(row, key, message), column: labelOf(key) };
}

function identifier(row: Row, key: 'id' | 'sku'): string {
  const cell = cellOf(row, key);
  const reading = readIdentifier(cell);
  return isDash(cell) ? '' : plain(reading.ok ? reading.value : cell);
}

export function matcher({ products, isWhole }: Shop): (row: Row) => Match {
  const byId = new Map(products.map((product) => [product.id, product]));
  const bySku = Map.groupBy(products, ({ sku }) => folded(sku));
  const padded = new Map(products.map(({ sku }) => [sku?.replace(/^0+(?=\d+$)/, ''), sku]));

  return (row) => {
    const [id, typed] = [identifier(row, 'id'), identifier(row, 'sku')];
    const sku = typed.toLowerCase();
    const owners = sku === '' ? [] : (bySku.get(sku) ?? []);
    const matched = (product?: OwnProduct): Match => ({ row, product, sku, problems: [] });
    const wrong = (key: ProductKey, message: string): Match => ({
      row,
      sku,
      problems: [remarkAt(row, key, message)],
    });
    if (row.overflows)
      return { row, sku, problems: [{ cell: `Baris ${row.number}`, column: '', message: OVERFLOWS }] };
    const unpadded = owners.length === 0 ? padded.get(sku) : undefined;
    if (unpadded)
      return wrong(
        'sku',
        `Toko punya SKU ${unpadded}. Excel mungkin membuang nol di depannya; jadikan kolomnya Teks.`,
      );

    if (id !== '') {
      const product = byId.get(id);
      if (!product)
        return wrong(
          'id',
          isWhole ? `ID ${id} tidak ada di toko ini. Kosongkan untuk produk baru.` : SHOP_NOT_WHOLE,
        );
      const owner = owners.includes(product) ? undefined : owners[0];
      return owner ? wrong('sku', `SKU ini sudah dipakai untuk ${owner.name}.`) : matched(product);
    }
    if (sku === '')
      return wrong('sku', 'Wajib diisi bila ID kosong, agar impor ulang tidak menggandakan produk.');
    if (owners.length > 1) return wrong('sku', `Ada ${owners.length} produk dengan SKU ini. Isi ID Produk.`);
    return owners.length === 0 && !isWhole ? wrong('sku', SHOP_NOT_WHOLE) : matched(owners[0]);
  };
}

/** Rows that mean the same product, or claim the same SKU, are all wrong: neither is known to be the right one. */
export function markTwins(matches: Match[]): Match[] {
  const sound = matches.filter(({ problems }) => problems.length === 0);
  const claims = Map.groupBy(sound, ({ product, sku }) => (sku === folded(product?.sku ?? null) ? '' : sku));
  const targets = Map.groupBy(sound, ({ product }) => product?.id ?? '');
  for (const [shared, twins] of [...claims, ...targets]) {
    if (shared === '' || twins.length < 2) continue;
    for (const match of twins.filter(({ problems }) => problems.length === 0)) {
      const other = twins.find((twin) => twin !== match) ?? match;
      const key = match.sku !== '' && match.sku === other.sku ? 'sku' : 'id';
      const { cell } = problemAt(other.row, key, '');
      match.problems.push(
        remarkAt(
          match.row,
          key,
          `${key === 'sku' ? 'SKU' : 'Produk'} yang sama juga ada di ${cell}. Sisakan satu.`,
        ),
      );
    }
  }
  return matches;
}

/** A baseline names its product, so it is found even when a sort has left its column behind. */
function withBaselines(matches: Match[]): Match[] {
  const own = matches.map(({ row }) => readBaseline(cellOf(row, 'baseline')));
  const byProduct = new Map(own.map((baseline) => [baseline?.productId, baseline]));
  return matches.map((match, index) => {
    const id = match.product?.id;
    if (id === undefined) return match;
    return { ...match, baseline: own[index]?.productId === id ? own[index] : byProduct.get(id) };
  });
}

export async function matchRows(rows: readonly Row[], shop: Shop): Promise<Match[]> {
  return withBaselines(markTwins(await mapInSlices(rows, matcher(shop))));
}
