// A report as rows of cells, which is all that its PDF and its spreadsheet have in common.
import { formatRupiah, type Rupiah } from '@/shared/domain/money';
import type { Sheet } from '@/shared/sheets/cells';
import { refusal } from '../../spreadsheets/reading/refusals';

export interface GridCell {
  /** Its left edge in a PDF, or its column in a sheet. */
  left: number;
  value: string | number;
}

export interface GridRow {
  cells: GridCell[];
  /** Where a user finds it, as in "halaman 3" or "baris 41". */
  place: string;
  /** It lies inside a PDF's table, so it cannot be a title or a footer. */
  isRuled: boolean;
}

/** The columns of a sheet are set this far apart, so that one tolerance serves both kinds of file. */
const COLUMN_WIDTH = 10;
const TOLERANCE = 3;

export function sheetGrid(sheets: readonly Sheet[]): GridRow[] {
  return sheets.flatMap(({ name, rows }) =>
    rows.flatMap((row, index) => {
      const cells = row.flatMap((value, column) =>
        value === null ? [] : { left: column * COLUMN_WIDTH, value },
      );
      const place = `baris ${index + 1}${sheets.length > 1 ? ` lembar ${name}` : ''}`;
      return cells.length === 0 ? [] : { cells, place, isRuled: false };
    }),
  );
}

export const plain = (value: string | number): string => String(value).replace(/\s+/g, ' ').trim();

/** Titles are letter-spaced and headings wrap anywhere, so they are compared without spaces or punctuation. */
export const squeezed = (value: string | number): string =>
  String(value)
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');

/** Tabs part the cells, so that a label's value ends with its cell. */
export const textOf = (rows: readonly GridRow[]): string =>
  rows.map(({ cells }) => cells.map(({ value }) => value).join('\t')).join('\n');

export interface Column<Key extends string = string> {
  key: Key;
  left: number;
}

/** Takes a row of headings into the columns. A heading replaces the one above it, which spanned several columns. */
export function withHeadings<Key extends string>(
  columns: readonly Column<Key>[],
  added: readonly Column<Key>[],
): Column<Key>[] {
  const kept = columns.filter(({ left }) =>
    added.every((column) => Math.abs(column.left - left) > TOLERANCE),
  );
  return [...kept, ...added].sort((a, b) => a.left - b.left);
}

/** A cell belongs to the last heading that starts at or before it: ARKAS's sheets set some headings a column early. */
export function cellsBy<Key extends string>(
  columns: readonly Column<Key>[],
  { cells }: GridRow,
): (key: Key) => GridCell['value'][] {
  const found = Map.groupBy(
    cells,
    (cell) => columns.findLast(({ left }) => left <= cell.left + TOLERANCE)?.key,
  );
  return (key) => found.get(key)?.map(({ value }) => value) ?? [];
}

/** Null for an empty cell. Cents are kept until the sums have been checked. */
export function numberIn(values: readonly GridCell['value'][], { place }: GridRow): number | null {
  const [only] = values;
  if (typeof only === 'number' && values.length === 1) return only;
  // An amount that is too wide for its column wraps.
  const text = values.join('').replace(/\s|^:?\s*Rp\.?/gi, '');
  if (text === '' || text === '-') return null;
  // A converter that is set to English groups by commas. A wrong reading of `1,500` would fail the sums.
  if (/^\d{1,3}(,\d{3})+$/.test(text) && values.length === 1) return Number(text.replaceAll(',', ''));
  const [, minus, whole, cents = '0'] =
    /^([-(]?)(\d{1,3}(?:\.\d{3})+|\d+)(?:[,.](\d{1,2}))?\)?$/.exec(text) ?? [];
  if (whole === undefined || values.length > 1) throw refusal(`Ada angka yang tidak terbaca di ${place}.`);
  return Number(`${minus ? '-' : ''}${whole.replaceAll('.', '')}.${cents}`);
}

/** A converter splits an activity's code over three cells, and turns `02.` into the number 2. */
export function activityIn(values: readonly GridCell['value'][]): string | null {
  const pairs = values
    .map((value) => String(value).replace(/\s/g, ''))
    .join('.')
    .match(/\d+/g);
  return pairs && pairs.map((pair) => `${pair.padStart(2, '0')}.`).join('');
}

export const codeIn = (values: readonly GridCell['value'][]): string | null =>
  values.join('').replace(/\s/g, '') || null;

/** Refuses the file when a figure that it states is not the one that its rows give. */
export function mustEqual(what: string, stated: number, computed: number): void {
  if (Math.abs(stated - computed) < 1) return;
  const [says, gives] = [stated, computed].map((amount): string => formatRupiah(wholeRupiah(amount)));
  throw refusal(
    `${what} tertulis ${says}, padahal seharusnya ${gives}. Berkas ini berubah atau tidak utuh. Unduh ulang dari ARKAS.`,
  );
}

export const wholeRupiah = (amount: number): Rupiah => Math.round(amount);

export function cutShort(): Error {
  return refusal('Baris Jumlah tidak ditemukan, jadi berkas ini tidak utuh. Unduh ulang dari ARKAS.');
}
