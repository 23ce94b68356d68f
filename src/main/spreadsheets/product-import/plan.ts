// What importing a sheet would do to a shop. Pure: nothing here reads or sends.
import { isDeepStrictEqual } from 'node:util';
import { REQUIRED } from '@/shared/api/inputs';
import { productDetails } from '@/shared/api/products';
import type { OwnProduct } from '@/shared/api/shapes/product';
import { NO_CHOICES, type ImportChoices, type ImportRow, type Remark } from '@/shared/bridge/product-import';
import { MAX_PRODUCT_PHOTOS } from '@/shared/domain/buying/product-rules';
import { formatNumber, formatRupiah } from '@/shared/domain/money';
import { truncate } from '@/shared/domain/text';
import { cellText } from '@/shared/sheets/cells';
import { labelOf } from '@/shared/sheets/product-columns';
import { cellOf } from '@/shared/sheets/table';
import type { CategoryPath } from './categories';
import type { Ceilings } from './ceilings';
import { cellChanges, VOLATILE, type CellChange, type CellChanges } from './cell-changes';
import { keyForPath, valueText, type Edit, type FieldKey, type Names } from './fields';
import { groupOf } from './groups';
import { remarkAt, type Match, type Row } from './match';
import { categoryOfGroup, defaultsFor, NEW_LISTING } from './new-product';
import { photoNames, type Photos } from './photos';
import { questionId, questionsOn } from './questions';
import { listingOf, type Listing, type Shop } from './shop';
import { taxNote } from './taxed-prices';

const NEEDED_WHEN_NEW: FieldKey[] = ['name', 'price', 'stock'];
const SETTLE = 'Atau tentukan di "Atur impor".';

export interface PlanOptions {
  categories: readonly CategoryPath[];
  /** Null until a folder is chosen. */
  photos: Photos | null;
  replacePhotos: boolean;
  choices?: ImportChoices;
  taxPercent?: number;
  ceilings?: Ceilings;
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
  /** The sheet's own group, where no cell names a category for the row. */
  group?: string;
  /** The ISBN of a book whose price changes, which must be held against its ceiling. */
  repricedBook?: string;
  isWeightless?: boolean;
  /** It lacks a category or a weight. */
  isUnsettled?: boolean;
  isOutdated?: boolean;
  /** It replaces the stock or the status without knowing what they were. */
  overwrites?: boolean;
}

interface Context extends Required<PlanOptions> {
  names: Names;
  categoryOf: (group: string) => CategoryPath | undefined;
}

export function edited(product: Listing, edits: readonly Edit[]): Listing {
  return edits.reduce((soFar, edit) => edit(soFar), product);
}

function changeIn(key: FieldKey, before: Listing, after: Listing, names: Names): string {
  const [from, to] = [before, after].map((product) => valueText(key, product, names));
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

const hasProblem = (problems: readonly Remark[], key: FieldKey): boolean =>
  problems.some(({ column }) => column === labelOf(key));

const note = (message: string): Remark => ({ cell: '', column: '', message });

/** What a new product still lacks, once its defaults are in. */
function newProblems(row: Row, { changes, problems }: CellChanges, after: Listing): Remark[] {
  const lacking = NEEDED_WHEN_NEW.filter((key) => !changes.some((change) => change.key === key));
  const required = (key: FieldKey, hint = ''): Remark[] =>
    hasProblem(problems, key) ? [] : [remarkAt(row, key, `${REQUIRED} untuk produk baru. ${hint}`.trim())];
  return [
    ...(after.categoryId === '' ? required('category', groupOf(row) === null ? '' : SETTLE) : []),
    ...lacking.flatMap((key) => required(key)),
    ...(after.weight === 0 && after.kind !== 'Jasa' && !hasProblem(problems, 'weightKg')
      ? required('weightKg' in row.positions ? 'weightKg' : 'weight', SETTLE)
      : []),
  ];
}

function summaryOf({ price, stock, categoryName, weight }: Listing): Remark {
  const grams = weight > 0 ? `, ${formatNumber(weight)} g` : '';
  return note(`${formatRupiah(price)}, stok ${formatNumber(stock)}, ${categoryName}${grams}`);
}

/** A school pays its zone's price, so a new price alone does not reach every school. */
function leavesZones(before: Listing, after: Listing): boolean {
  const hasZones = Object.values(before.zonePrices).some(Boolean);
  return hasZones && after.price !== before.price && isDeepStrictEqual(after.zonePrices, before.zonePrices);
}

function viewOf(row: Row, product: Listing, verdict: ImportRow['verdict'], remarks: Remark[]): ImportRow {
  return {
    number: row.number,
    sku: product.sku || cellText(cellOf(row, 'sku')),
    name: product.name || cellText(cellOf(row, 'name')),
    verdict,
    remarks,
  };
}

function stepFor(match: Match, context: Context): Step {
  const { row, product, baseline } = match;
  const { names, choices, taxPercent } = context;
  const before = product ? listingOf(product) : NEW_LISTING;
  // A backend renames what it stores, so a photo that is there cannot be told from the one the row names.
  const keepsPhotos = before.images.length > 0 && !context.replacePhotos;
  // Without knowing its product, a row's cells cannot be judged.
  if (match.problems.length > 0)
    return {
      row,
      product,
      keepsPhotos,
      edits: [],
      photos: [],
      view: viewOf(row, before, 'wrong', match.problems),
    };

  const cells = cellChanges(match, before, names, choices, taxPercent);
  const gives = (...keys: FieldKey[]): boolean => cells.changes.some(({ key }) => keys.includes(key));
  const needsGroup = product ? hasProblem(cells.problems, 'category') : !gives('category');
  const group = (needsGroup ? groupOf(row) : null) ?? undefined;
  const defaults = product
    ? []
    : [defaultsFor(row, group === undefined ? group : context.categoryOf(group), choices)];
  const editsOf = (changes: CellChange[]): Edit[] => [...changes.map(({ edit }) => edit), ...defaults];

  const asWritten = edited(before, editsOf(cells.changes));
  const repricedBook = asWritten.kind === 'Buku' && gives('price', 'taxed') ? asWritten.isbn : undefined;
  const ceiling = context.ceilings.get(repricedBook ?? '') ?? null;
  const asked = questionsOn(row, cells.changes, { before, after: asWritten }, names, { taxPercent, ceiling });
  const questions = asked.filter(({ id }) => !choices.answers[id]);
  const declined = asked.filter(({ id }) => choices.answers[id] === 'shop');
  const taken = cells.changes.filter(({ key }) => !declined.some(({ id }) => id === questionId(row, key)));
  const edits = editsOf(taken);
  const after = edited(before, edits);

  const problems = [...cells.problems, ...(product ? [] : newProblems(row, cells, asWritten))];
  // A new product has no value of its own to fall back on.
  if (!product) problems.push(...declined.map(({ cell, column, message }) => ({ cell, column, message })));
  const photos = keepsPhotos ? [] : photosOf(row, context, problems);
  const isAsked = questions.length > 0 && problems.length === 0;
  const isSent = photos.length > 0 || !isDeepStrictEqual({ ...after, status: before.status }, before);
  if (isSent && !isAsked) {
    for (const problem of ruleProblems(row, before, after))
      if (!problems.some(({ column }) => column === problem.column)) problems.push(problem);
  }

  const shownPrice =
    taken.some(({ key }) => key === 'price') && taxNote(cellOf(row, 'price'), cells.includedTax);
  const remarks = [
    ...(product
      ? taken.map(({ key }) => remarkAt(row, key, changeIn(key, before, after, names)))
      : [summaryOf(after)]),
    ...(shownPrice ? [note(shownPrice)] : []),
    ...(leavesZones(before, after) ? [note('Harga zonanya tidak ikut berubah.')] : []),
    ...(photos.length > 0 ? [remarkAt(row, 'photos', `${photos.length} foto baru`)] : []),
    ...cells.outdated.map((key) =>
      note(`${labelOf(key)} tetap ${valueText(key, before, names)}, karena berubah di toko sesudah ekspor.`),
    ),
  ];
  const verdict = !product ? 'new' : taken.length + photos.length > 0 ? 'changed' : 'unchanged';
  const view =
    problems.length > 0
      ? viewOf(row, after, 'wrong', problems)
      : isAsked
        ? { ...viewOf(row, after, 'asked', questions), questions }
        : viewOf(row, after, verdict, remarks);
  const isWeightless = !product && after.kind !== 'Jasa' && !gives('weight', 'weightKg');
  return {
    row,
    view,
    product,
    edits,
    photos,
    keepsPhotos,
    group,
    repricedBook,
    isWeightless,
    isUnsettled:
      (group !== undefined && hasProblem(problems, 'category')) || (isWeightless && after.weight === 0),
    isOutdated: cells.outdated.length > 0,
    overwrites: product !== undefined && !baseline && problems.length === 0 && gives(...VOLATILE),
  };
}

export function planner(shop: Shop, options: PlanOptions): (match: Match) => Step {
  const { categories, choices = NO_CHOICES, taxPercent = 0, ceilings = new Map() } = options;
  const names = { showcases: shop.showcases, categories };
  const known = new Map<string, CategoryPath | undefined>();
  const categoryOf = (group: string): CategoryPath | undefined => {
    if (!known.has(group)) known.set(group, categoryOfGroup(group, names, choices));
    return known.get(group);
  };
  const context = { ...options, choices, taxPercent, ceilings, names, categoryOf };
  return (match) => stepFor(match, context);
}
