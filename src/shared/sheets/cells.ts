/** A date arrives as `2026-01-31`, a formula as its saved result, and an error as its text, such as `#N/A`. */
export type Cell = string | number | null;

/** The first and last row and column of a merged cell, from 0. */
export type Merge = [top: number, left: number, bottom: number, right: number];

/** `rows[6][2]` is C7. A row ends at its last filled cell. */
export interface Sheet {
  name: string;
  rows: Cell[][];
  hidden?: boolean;
  /** By a filter or by hand. They count from 0. */
  hiddenRows?: number[];
  merges?: Merge[];
  /** The limit that the sheet is past. It then has no rows. */
  unread?: string;
  /** Of text split by commas: how many fields each row has, empty ones included. */
  fields?: number[];
}

export const SHEET_LIMITS = {
  bytes: 30_000_000,
  unpackedBytes: 150_000_000,
  rows: 100_000,
  columns: 2_000,
  /** Rows × columns, over all sheets. */
  cells: 5_000_000,
};

export const TOO_LARGE = `Berkas ini lebih dari ${SHEET_LIMITS.bytes / 1e6} MB. Hapus gambar atau lembar yang tidak perlu, atau bagi berkasnya.`;

/** Stands for a formula that was saved without its result. */
export const UNCALCULATED = '#RUMUS!';

/** Says of each sheet that was too large why it was left out. */
export function unreadNotes(sheets: readonly Sheet[]): string[] {
  return sheets.flatMap(({ name, unread }) =>
    unread === undefined ? [] : `Lembar ${name} tidak dibaca. ${unread}`,
  );
}

export function columnLetter(column: number): string {
  return (
    (column >= 26 ? columnLetter(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
  );
}

/** Both count from 0. */
export function cellAddress(row: number, column: number): string {
  return `${columnLetter(column)}${row + 1}`;
}

/** The cell as it reads, without the invisible characters that copying from the web brings along. */
export function cellText(cell: Cell | undefined): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  return cell
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .replace(/[\u200b\u200e\u200f\ufeff]/g, '')
    .trim();
}

/** Empties blank cells, and drops those at the end of each row and the blank rows at the end. */
export function tidyRows(rows: Cell[][]): Cell[][] {
  const tidy = rows.map((row) => {
    const cells = row.map((cell) => (typeof cell === 'string' && cellText(cell) === '' ? null : cell));
    return cells.slice(0, cells.findLastIndex((cell) => cell !== null) + 1);
  });
  return tidy.slice(0, tidy.findLastIndex((row) => row.length > 0) + 1);
}
