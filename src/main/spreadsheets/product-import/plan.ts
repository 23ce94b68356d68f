// What importing a sheet would do to a shop. Pure: nothing here reads or sends.
import { isDeepStrictEqual } from 'node:util';
import { REQUIRED } from '@/shared/api/inputs';
import { BLANK_PRODUCT } from '@/shared/api/product-details';
import { productDetails } from '@/shared/api/products';
import type { OwnProduct } from '@/shared/api/shapes/product';
import type { ImportRow, Remark } from '@/shared/bridge/product-import';
import { MAX_PRODUCT_PHOTOS } from '@/shared/domain/buying/product-rules';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { truncate } from '@/shared/domain/text';
import { cellText } from '@/shared/sheets/cells';
import { cellOf } from '@/shared/sheets/table';
import { unitOf } from '@/shared/sheets/values';
import type { CategoryPath } from './categories';
import { FIELD_KEYS, FIELDS, keyForPath, type Edit, type FieldKey, type Names } from './fields';
import { remarkAt, type Match, type Row } from './match';
import { photoNames, type Photos } from './photos';
import { folded, plain } from './readers';
import { listingOf, type Listing, type Shop } from './shop';

export const NEW_LISTING: Listing = { ...BLANK_PRODUCT, status: 'available', categoryName: '' };
const NEEDED_WHEN_NEW: FieldKey[] = ['name', 'category', 'price', 'stock'];

export interface PlanOptions {
  categories: readonly CategoryPath[];
  /** Null until a folder is chosen. */
  photos: Photos | null;
  replacePhotos: boolean;
}

export interface Step {
  row: Row;
  view: ImportRow;
  product?: OwnProduct;
  /** Only what the row changes, to be laid over the product as the backend has it when its turn comes. */
  edits: Edit[];
  /** Files that become its photos. */
  photos: string[];
  keepsPhotos: boolean;
}

export function edited(product: Listing, edits: readonly Edit[]): Listing {
  return edits.reduce((soFar, edit) => edit(soFar), product);
}

/** An empty cell changes nothing. Nor does one that says what the export would, however odd that is. */
function differs(row: Row, key: FieldKey, product: Listing | undefined, names: Names): boolean {
  const cell = cellOf(row, key);
  if (cellText(cell) === '') return false;
  const tidy = key === 'sku' || key === 'category' ? folded : plain;
  return product === undefined || tidy(cell) !== tidy(FIELDS[key].show(product, names));
}

/** The tree costs many requests, and a sheet of prices and stock can do without it. */
export function needsCategories(matches: readonly Match[]): boolean {
  const names = { showcases: [], categories: [] };
  return matches.some(({ row, product }) => differs(row, 'category', product && listingOf(product), names));
}

function changeIn(key: FieldKey, before: Listing, after: Listing, names: Names): string {
  const [from, to] = [before, after].map((product) => {
    const value = FIELDS[key].show(product, names);
    if (typeof value !== 'number') return truncate(plain(value), 40) || '(kosong)';
    return FIELDS[key].kind === 'money' ? formatRupiah(value) : value.toLocaleString('id-ID');
  });
  return from === to ? 'diubah' : `${from} → ${to}`;
}

function photosOf(row: Row, { photos }: PlanOptions, problems: Remark[]): string[] {
  const named = photoNames(cellOf(row, 'photos'));
  const refuse = (message: string): never[] => (problems.push(remarkAt(row, 'photos', message)), []);
  if (named.length > MAX_PRODUCT_PHOTOS) return refuse(`Paling banyak ${MAX_PRODUCT_PHOTOS} foto.`);
  if (named.length > 0 && photos === null) return refuse('Pilih dulu folder fotonya.');
  return named.flatMap((name) => {
    const photo = photos?.get(name) ?? { problem: 'tidak ada di folder foto.' };
    return 'file' in photo ? photo.file : refuse(`"${truncate(name, 60)}" ${photo.problem}`);
  });
}

/** A stock list seldom gives these details of a new product. */
function defaultsFor(row: Row): Edit {
  const saysKind = cellText(cellOf(row, 'kind')) !== '';
  const stockUnit = cellText(cellOf(row, 'unit')) === '' ? unitOf(cellOf(row, 'stock')) : null;
  return (product) => ({
    ...product,
    unit: stockUnit ?? product.unit,
    description: product.description || product.name,
    kind: !saysKind && product.isbn !== '' ? 'Buku' : product.kind,
  });
}

/** The product form's own rules, by column. */
function ruleProblems(row: Row, before: Listing, after: Listing): Remark[] {
  const issues = productDetails.safeParse(after).error?.issues ?? [];
  const problems = issues
    // A new product's description follows its name, whose absence is reported already.
    .filter(({ path }) => path[0] !== 'description' || after.name !== '')
    .map(({ path, message }) => remarkAt(row, keyForPath(path.join('.'), row.positions) ?? 'name', message));
  if (after.kind !== 'Buku' && after.isbn !== '' && after.isbn !== before.isbn)
    problems.push(remarkAt(row, 'isbn', 'Hanya produk berjenis Buku yang punya ISBN.'));
  return problems;
}

function stepFor({ row, product, problems: unmatched }: Match, names: Names, options: PlanOptions): Step {
  const problems = [...unmatched];
  const before = product ? listingOf(product) : NEW_LISTING;
  const edits: Edit[] = [];
  const changes: Remark[] = [];
  // Without knowing its product, a row's cells cannot be judged.
  for (const key of unmatched.length > 0 ? [] : FIELD_KEYS) {
    const reading = differs(row, key, product && before, names)
      ? FIELDS[key].read(cellOf(row, key), names)
      : null;
    if (reading?.ok === false) problems.push(remarkAt(row, key, reading.message));
    else if (!reading?.value) {
      if (!product && NEEDED_WHEN_NEW.includes(key))
        problems.push(remarkAt(row, key, `${REQUIRED} untuk produk baru.`));
    } else if (!product) edits.push(reading.value);
    else {
      // A zone's price is a change or not by the row's own new price.
      const soFar = edited(before, edits);
      if (isDeepStrictEqual(reading.value(soFar), soFar)) continue;
      edits.push(reading.value);
      changes.push(remarkAt(row, key, changeIn(key, before, reading.value(soFar), names)));
    }
  }
  if (!product) edits.push(defaultsFor(row));

  // A backend renames what it stores, so a photo that is there cannot be told from the one the row names.
  const keepsPhotos = before.images.length > 0 && !options.replacePhotos;
  const photos = keepsPhotos || unmatched.length > 0 ? [] : photosOf(row, options, problems);
  if (photos.length > 0) changes.push(remarkAt(row, 'photos', `${photos.length} foto baru`));

  const after = edited(before, edits);
  const isSent = photos.length > 0 || !isDeepStrictEqual({ ...after, status: before.status }, before);
  if (unmatched.length === 0 && isSent) {
    for (const problem of ruleProblems(row, before, after))
      if (!problems.some(({ column }) => column === problem.column)) problems.push(problem);
  }
  const verdict =
    problems.length > 0 ? 'wrong' : !product ? 'new' : changes.length > 0 ? 'changed' : 'unchanged';
  const summary = {
    cell: '',
    column: '',
    message: `${formatRupiah(after.price)}, stok ${formatNumber(after.stock)}, ${after.categoryName}`,
  };
  const view: ImportRow = {
    number: row.number,
    sku: after.sku || cellText(cellOf(row, 'sku')),
    name: after.name || cellText(cellOf(row, 'name')),
    verdict,
    remarks: verdict === 'wrong' ? problems : verdict === 'new' ? [summary, ...changes] : changes,
  };
  return { row, view, product, edits, photos, keepsPhotos };
}

export function planner(shop: Shop, options: PlanOptions): (match: Match) => Step {
  const names = { showcases: shop.showcases, categories: options.categories };
  return (match) => stepFor(match, names, options);
}
