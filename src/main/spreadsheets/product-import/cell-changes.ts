// Which of a row's cells mean to change its product.
import { isDeepStrictEqual } from 'node:util';
import { groupKey, type ImportChoices, type Remark } from '@/shared/bridge/product-import';
import { cellText, type Cell } from '@/shared/sheets/cells';
import { cellOf } from '@/shared/sheets/table';
import { wasExported } from './baseline';
import { FIELD_KEYS, FIELDS, type Edit, type FieldKey, type Names } from './fields';
import { remarkAt, type Match } from './match';
import { comparable, readFlag } from './readers';
import { listingOf, type Listing } from './shop';
import { withoutTax } from './taxed-prices';

export interface CellChange {
  key: FieldKey;
  edit: Edit;
  /** The shop's own value has changed since the export too. */
  isConflict: boolean;
}

export interface CellChanges {
  changes: CellChange[];
  /** The cells that are as they were exported, while the product has moved on. */
  outdated: FieldKey[];
  problems: Remark[];
  /** The tax that was taken out of the row's prices. */
  includedTax: number;
}

/** They change with every sale or withdrawal, so an old file is soon wrong about them. */
export const VOLATILE: FieldKey[] = ['stock', 'status'];

/** An empty cell changes nothing. Nor does one that says what the export would, however odd that is. */
function differs(cell: Cell, key: FieldKey, product: Listing | undefined, names: Names): boolean {
  if (cellText(cell) === '') return false;
  return product === undefined || comparable(key, cell) !== comparable(key, FIELDS[key].show(product, names));
}

/** Saved as CSV, an untouched 39750 comes back as `39.750` or `39,750`, and 12.5 as `12,5`. */
function unformatted(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  return cellText(cell)
    .replace(/^Rp\.? ?|[.,]00$|[., ](?=\d{3}(?!\d))/g, '')
    .replace(',', '.');
}

/** The tree costs many requests, and a sheet of prices and stock can do without it. */
export function needsCategories(matches: readonly Match[]): boolean {
  const names = { showcases: [], categories: [] };
  return matches.some(({ row, product, baseline, problems }) => {
    const cell = cellOf(row, 'category');
    if (!product) return problems.length === 0;
    return (
      differs(cell, 'category', listingOf(product), names) &&
      !(baseline && wasExported(baseline, 'category', cell))
    );
  });
}

export function cellChanges(
  { row, product, baseline }: Match,
  before: Listing,
  names: Names,
  { pricesWithTax, keepStock, groups }: ImportChoices,
  taxPercent: number,
): CellChanges {
  const saysTaxed = readFlag(cellOf(row, 'taxed'));
  const isTaxed = (saysTaxed.ok ? saysTaxed.value : null) ?? before.taxed;
  const includedTax = pricesWithTax && isTaxed ? taxPercent : 0;
  const result: CellChanges = { changes: [], outdated: [], problems: [], includedTax };
  let soFar = before;
  for (const key of FIELD_KEYS) {
    const written = cellOf(row, key);
    const cell = withoutTax(key, written, includedTax);
    if (!differs(cell, key, product && before, names)) continue;
    if (product && !baseline && keepStock && VOLATILE.includes(key)) continue;
    const isAsExported = (value: Cell): boolean =>
      baseline !== undefined && wasExported(baseline, key, value);
    const hasMovedOn = baseline !== undefined && !isAsExported(FIELDS[key].show(before, names));
    // Before it is read, since the etalase or the category that it names may be gone by now.
    if (isAsExported(written) || (FIELDS[key].kind !== 'text' && isAsExported(unformatted(written)))) {
      if (hasMovedOn) result.outdated.push(key);
      continue;
    }
    const reading = FIELDS[key].read(cell, names);
    if (!reading.ok) {
      // A group of the shop's own places only new products, so one that was moved since stays where it is.
      const isGroup = key === 'category' && groups[groupKey(cellText(cell))]?.categoryId;
      if (!isGroup) result.problems.push(remarkAt(row, key, reading.message));
      continue;
    }
    if (!reading.value) continue;
    // A zone's price is a change or not by the row's own new price.
    const next = reading.value(soFar);
    if (product && isDeepStrictEqual(next, soFar)) continue;
    result.changes.push({ key, edit: reading.value, isConflict: hasMovedOn });
    soFar = next;
  }
  return result;
}
