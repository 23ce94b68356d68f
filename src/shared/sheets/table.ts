// The rows under a header, without those that only dress the table.
import { formatNumber } from '../domain/money';
import { truncate } from '../domain/text';
import { cellAddress, cellText, type Cell, type Sheet } from './cells';
import { headerAt, headerMatcher, isFigure, type Column, type Layout, type Positions } from './layout';
import { Merges, type FilledRow } from './merges';
import type { CellReader } from './values';

export interface TableRow<Key extends string> extends FilledRow {
  /** As Excel numbers it, from 1. */
  number: number;
  positions: Positions<Key>;
  /** It has more commas than its header, so its cells may be under the wrong headings. */
  overflows?: boolean;
}

export const OVERFLOWS =
  'Komanya lebih banyak daripada di judul kolom, jadi isinya mungkin bergeser. Apit nama atau angka yang berkoma dengan tanda petik (").';

/** A row that was left out, to be shown to the user. Blank rows are not listed. */
export interface SkippedRow {
  number: number;
  text: string;
  reason: string;
}

export interface Table<Key extends string> {
  rows: TableRow<Key>[];
  skipped: SkippedRow[];
  /** The skipped rows that state a total, to check the others against. */
  totals: TableRow<Key>[];
  /** The numbers of the table's rows that the sheet hides, whether or not they were read. */
  hidden: number[];
}

export type HiddenRows = 'read' | 'skip';

export interface CellProblem {
  /** Such as `C7`. */
  cell: string;
  message: string;
}

const NAMED_HIDDEN_ROWS = 8;
const ROWS_PER_STEP = 5000;
/** The whole label, so that "Total Care 250 ml" and "Jumlah dan Kurang" stay goods. */
const SUBTOTAL =
  /^(sub[ -]?(total|jumlah)\b.*|(grand total|total|jumlah|jml)( (total|keseluruhan|seluruhnya|semua|harga|belanja|anggaran|biaya|barang|item|stok|pesanan|pembelian|kebutuhan|akhir|dipindahkan|pindahan|halaman|ini|rp|[ivx]+|[a-z]|\d{1,2}))*)$/;
const PAGE_NUMBER = /\b(halaman|hal|page)\W*\d+\s*(dari|of|\/)\s*\d+$|^(halaman|page)\W*\d+$/i;
const SPACED_OUT = /t o t a l|j u m l a h/;

export function skip(row: Pick<TableRow<string>, 'number' | 'cells'>, reason: string): SkippedRow {
  return {
    number: row.number,
    text: truncate(row.cells.map(cellText).filter(Boolean).join(' · '), 100),
    reason,
  };
}

export function isTotalLabel(cell: Cell | undefined): boolean {
  const label = cellText(cell)
    .toLowerCase()
    .replace(/[\s:.()=]+/g, ' ')
    .replace(SPACED_OUT, (word) => word.replaceAll(' ', ''));
  return SUBTOTAL.test(label.trim());
}

function isSubtotal(cells: readonly Cell[]): boolean {
  // Nearly every row is told by its first words, which matters in a sheet of 50,000.
  const first = cells.find((cell) => typeof cell === 'string' && /^(?!rp)[a-z]/i.test(cell));
  if (first && !/^(sub|grand|t\W*o|j\W*[um])/i.test(String(first))) return false;
  const words = cells.filter(
    (cell) => !isFigure(cell) && /\p{L}/u.test(cellText(cell).replace(/^(rp|#).*/i, '')),
  );
  return words.length > 0 && words.every(isTotalLabel);
}

/** The `00` of an unquoted `Rp 3.000,00` in the last column moves nothing. */
function spillsOver(cells: readonly Cell[], width: number): boolean {
  return cells.length > width && !/^(00|-+)$/.test(cells.slice(width).map(cellText).join());
}

/** The `1 2 3 4 5=3x4` that official forms put under their headings. */
function isColumnNumbers({ cells, positions }: TableRow<string>): boolean {
  const texts = Object.values(positions)
    .map((position) => cellText(cells[position ?? -1]))
    .filter(Boolean);
  const numberOf = (text: string): number => Number(/^[(-]?(\d+)\)?\s*([=(].*)?$/.exec(text)?.[1]);
  // Columns get moved and deleted, and their numbers with them.
  const numbers = new Set(texts.map(numberOf).filter((number) => number >= 1 && number <= cells.length + 3));
  return texts.length >= 2 && numbers.size === texts.length;
}

const signature = (cells: readonly Cell[]): string => cells.map(cellText).join('\t').toLowerCase();

export function readTable<Key extends string>(
  ...given: Parameters<typeof readTableInSteps<Key>>
): Table<Key> {
  const steps = readTableInSteps(...given);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** Every step gives the same table, with more of its rows. */
export function* readTableInSteps<Key extends string>(
  sheet: Sheet,
  layout: Layout<Key>,
  columns: readonly Column<Key>[],
  hiddenRows: HiddenRows = 'read',
): Generator<Table<Key>, Table<Key>> {
  const match = headerMatcher(columns);
  const header = sheet.rows.slice(layout.headerRow, layout.firstRow).map(signature);
  const titles = new Set<string>();
  const hidden = new Set(sheet.hiddenRows);
  const merges = new Merges(sheet);
  const table: Table<Key> = { rows: [], skipped: [], totals: [], hidden: [] };
  const locateInFirst = merges.locator(layout);
  let locate = locateInFirst;
  let headerEnd = layout.firstRow;
  let underHeader = true;
  const headerFields = sheet.fields?.slice(layout.headerRow, layout.firstRow) ?? [];
  let width = headerFields.length > 0 ? Math.max(...headerFields) : Infinity;

  /** Each page may repeat the header, and a second table may order its columns differently. */
  function isHeader(index: number, cells: readonly Cell[], wordsOnly: boolean): boolean {
    if (index < headerEnd) return true;
    const repeats = (row: string, offset: number): boolean =>
      row === signature(sheet.rows[index + offset] ?? []);
    if (wordsOnly && header.length > 0 && header.every(repeats)) {
      [locate, headerEnd] = [locateInFirst, index + header.length];
      return true;
    }
    if (wordsOnly && Object.keys(match(cells).positions).length >= Math.min(2, columns.length)) {
      const other = headerAt(sheet.rows, index, match);
      if (other.complete && (other.firstRow > index + 1 || !header.includes(signature(cells)))) {
        [locate, headerEnd] = [merges.locator(other), other.firstRow];
        if (sheet.fields) width = Math.max(...sheet.fields.slice(index, headerEnd));
        return true;
      }
    }
    return (wordsOnly || header.length > 1) && header.includes(signature(cells));
  }

  // Titles need no mention, but what looks like data does.
  sheet.rows.slice(0, layout.headerRow).forEach((cells, index) => {
    if (cells.some(isFigure)) table.skipped.push(skip({ number: index + 1, cells }, 'di atas judul kolom'));
    else titles.add(signature(cells));
  });
  const isPageFurniture = (cells: readonly Cell[]): boolean =>
    titles.has(signature(cells)) || cells.some((cell) => PAGE_NUMBER.test(cellText(cell)));

  for (let index = layout.firstRow; index < sheet.rows.length; index++) {
    if ((index + 1) % ROWS_PER_STEP === 0) yield table;
    const cells = sheet.rows[index] ?? [];
    // Also a row that only makes merged cells taller, which would otherwise double the one above.
    if (cells.length === 0) continue;
    const row = { number: index + 1, cells, positions: locate(cells) };
    const wordsOnly = !cells.some(isFigure);
    if (isHeader(index, cells, wordsOnly)) {
      table.skipped.push(skip(row, 'judul kolom'));
      underHeader = true;
      continue;
    }
    if (underHeader && isColumnNumbers(row)) table.skipped.push(skip(row, 'nomor kolom'));
    else if (wordsOnly && isPageFurniture(cells)) table.skipped.push(skip(row, 'kepala atau kaki halaman'));
    else if (isSubtotal(cells)) {
      table.skipped.push(skip(row, 'baris total'));
      table.totals.push(row);
    } else {
      const filled = merges.fill(index);
      const whole = filled.inherited ? { ...row, ...filled, positions: locate(filled.cells) } : row;
      if (hidden.has(index)) table.hidden.push(row.number);
      if (hidden.has(index) && hiddenRows === 'skip') table.skipped.push(skip(whole, 'tersembunyi'));
      else table.rows.push(spillsOver(cells, width) ? { ...whole, overflows: true } : whole);
    }
    underHeader = false;
  }
  return table;
}

/** Tells the user of rows that the sheet does not show. */
export function hiddenRowsNotice({ hidden }: Table<string>): string {
  const listed =
    hidden.slice(0, NAMED_HIDDEN_ROWS).join(', ') + (hidden.length > NAMED_HIDDEN_ROWS ? ', …' : '');
  return `${formatNumber(hidden.length)} baris tersembunyi atau tersaring filter (baris ${listed}).`;
}

/** Null also when the sheet has no such column. */
export function cellOf<Key extends string>({ cells, positions }: TableRow<Key>, key: Key): Cell {
  return cells[positions[key] ?? -1] ?? null;
}

export function problemAt<Key extends string>(row: TableRow<Key>, key: Key, message: string): CellProblem {
  const position = row.positions[key];
  return {
    cell: position === undefined ? `Baris ${row.number}` : cellAddress(row.number - 1, position),
    message,
  };
}

/** The cell's value. One that cannot be read is added to `problems`, and gives null like an empty one. */
export function readCell<Key extends string, Value>(
  row: TableRow<Key>,
  key: Key,
  read: CellReader<Value>,
  problems: CellProblem[],
): Value | null {
  const reading = read(cellOf(row, key));
  if (reading.ok) return reading.value;
  problems.push(problemAt(row, key, reading.message));
  return null;
}
