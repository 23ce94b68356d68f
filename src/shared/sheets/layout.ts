// Finds a table's header, and which of its columns is which.
import { cellText, columnLetter, type Cell, type Sheet } from './cells';

export interface Column<Key extends string> {
  key: Key;
  label: string;
  /** Other headings that mean this column, the surest first. Case, spacing and punctuation do not matter. */
  synonyms: readonly string[];
  required?: boolean;
  /** A heading that matches, but whose remark says it holds something else. */
  suspect?: { heading: RegExp; because: string };
}

export type Positions<Key extends string> = Partial<Record<Key, number>>;

/** Rows and columns count from 0. */
export interface Layout<Key extends string> {
  /** The header is the rows from `headerRow` up to `firstRow`. They are equal when there is none. */
  headerRow: number;
  firstRow: number;
  positions: Positions<Key>;
  /** Why the user must assign the columns. Empty when they were recognised. */
  doubts: string[];
}

const SEARCHED_ROWS = 200;
const LONGEST_HEADING = 80;
/** Ranks a heading that matches only without its brackets after every exact one. */
const LOOSE = 1000;

const squash = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export function isFigure(cell: Cell): boolean {
  return typeof cell === 'number' || (cell !== null && /^\s*(rp\.?\s*)?\d[\d.,\s-]*$/i.test(cell));
}

/** Rows of headings as one, with the lowest heading of each column. */
function stacked(rows: readonly (readonly Cell[])[]): Cell[] {
  const length = Math.max(0, ...rows.map((row) => row.length));
  return Array.from(
    { length },
    (_, position) => rows.findLast((row) => (row[position] ?? null) !== null)?.[position] ?? null,
  );
}

/** For each position, the ways to read its heading, the fullest first. */
function headingsOf(top: readonly Cell[], below: readonly Cell[] = []): string[][] {
  let spanning = '';
  return Array.from({ length: Math.max(top.length, below.length) }, (_, position) => {
    const [upper, lower] = [cellText(top[position]), cellText(below[position])];
    // A merged heading is saved in its first cell only.
    if (upper !== '' || lower === '') spanning = upper;
    return (lower === '' ? [upper] : [`${spanning} ${lower}`, lower, upper]).filter(
      (text) => text !== '' && text.length <= LONGEST_HEADING,
    );
  });
}

interface Match<Key extends string> extends Pick<Layout<Key>, 'positions' | 'doubts'> {
  complete: boolean;
  score: number;
}

type Matcher<Key extends string> = (top: readonly Cell[], below?: readonly Cell[]) => Match<Key>;

export function headerMatcher<Key extends string>(columns: readonly Column<Key>[]): Matcher<Key> {
  const known = new Map<string, { column: Column<Key>; rank: number }[]>();
  for (const column of columns) {
    const names = column.synonyms.map(squash);
    // A label that is listed among the synonyms takes its rank from there.
    if (!names.includes(squash(column.label))) names.unshift(squash(column.label));
    names.forEach((name, rank) => known.set(name, [...(known.get(name) ?? []), { column, rank }]));
  }
  const meaningsOf = (text: string): { column: Column<Key>; rank: number }[] | undefined =>
    known.get(squash(text)) ??
    known
      .get(squash(text.replace(/\(.*?\)|\[.*?\]|\b(rp|idr)\.?$/gi, '')))
      ?.map(({ column, rank }) => ({ column, rank: rank + LOOSE }));

  return (top, below) => {
    const texts = headingsOf(top, below);
    const candidates = texts
      .flatMap((ways, position) =>
        (ways.map(meaningsOf).find(Boolean) ?? []).map((it) => ({ ...it, position })),
      )
      .sort((a, b) => (a.rank % LOOSE) - (b.rank % LOOSE) || a.rank - b.rank);
    const taken: typeof candidates = [];
    for (const next of candidates) {
      if (!taken.some((it) => it.column === next.column || it.position === next.position)) taken.push(next);
    }
    const spare = candidates.filter(({ position }) => !taken.some((it) => it.position === position));
    const twins = taken.flatMap(({ column, rank, position }) => {
      const twin = spare.find((it) => it.column === column && it.rank === rank);
      if (!twin) return [];
      return `Kolom ${columnLetter(position)} dan ${columnLetter(twin.position)} sama-sama dapat berarti ${column.label}.`;
    });
    const suspects = taken.flatMap(({ column: { suspect }, position }) =>
      suspect?.heading.test(texts[position]?.[0] ?? '')
        ? `Kolom ${columnLetter(position)} ${suspect.because}`
        : [],
    );
    const missing = columns.filter((column) => column.required && !taken.some((it) => it.column === column));
    return {
      positions: Object.fromEntries(taken.map((it) => [it.column.key, it.position])) as Positions<Key>,
      doubts: [...missing.map(({ label }) => `Kolom ${label} tidak ditemukan.`), ...twins, ...suspects],
      complete: missing.length === 0 && taken.length >= Math.min(2, columns.length),
      score: taken.reduce((score, { rank }) => score + LOOSE - (rank % LOOSE), 0),
    };
  };
}

/**
 * A figure makes a row data, unless it is a number such as the `1` and `2` under `Tahap`: beside other headings, or
 * under one that spans several.
 */
function holdsHeadings(top: readonly Cell[], below: readonly Cell[], match: Matcher<string>): boolean {
  if (!below.some(isFigure)) return true;
  const known = Object.values(match(top).positions);
  const hasHeadings = Object.keys(match(below).positions).length >= 2;
  const isSpanned = (position: number): boolean =>
    (top[position] ?? null) === null && isFigure(below[position] ?? null);
  const isHeading = (cell: Cell, position: number): boolean =>
    /^\d{1,4}$/.test(cellText(cell)) &&
    !known.includes(position) &&
    (hasHeadings || isSpanned(position) || isSpanned(position + 1));
  return below.every((cell, position) => !isFigure(cell) || isHeading(cell, position));
}

/** The header that starts at this row. It takes in up to two more rows, where they name its columns better. */
export function headerAt<Key extends string>(
  rows: Sheet['rows'],
  headerRow: number,
  match: Matcher<Key>,
): Match<Key> & Layout<Key> {
  const [top = [], ...next] = rows.slice(headerRow, headerRow + 3);
  let best = { ...match(top), headerRow, firstRow: headerRow + 1 };
  for (const [index, row] of next.entries()) {
    if (!holdsHeadings(top, row, match)) break;
    const [second = [], third] = next.slice(0, index + 1);
    const whole = match(top, stacked([second, third ?? []]));
    // A title above a header is not part of it.
    const withoutTop = Math.max(match(second, third).score, match(row).score);
    if (whole.score > Math.max(best.score, withoutTop))
      best = { ...whole, headerRow, firstRow: headerRow + index + 2 };
  }
  return best;
}

/** The first header that has every required column; or else the nearest thing to one. */
export function findLayout<Key extends string>(
  { rows }: Sheet,
  columns: readonly Column<Key>[],
): Layout<Key> {
  const match = headerMatcher(columns);
  const start = Math.max(
    0,
    rows.findIndex((row) => row.length > 0),
  );
  // Where no heading is known, a table that opens with words alone still has a header.
  const opening = rows.findIndex((row) => row.filter((cell) => cell !== null).length > 1);
  const hasHeader = rows[opening]?.every((cell) => !/\d/.test(cellText(cell)));
  let best = {
    ...match([]),
    headerRow: hasHeader ? opening : start,
    firstRow: hasHeader ? opening + 1 : start,
  };
  for (let headerRow = start; headerRow < Math.min(rows.length, start + SEARCHED_ROWS); headerRow++) {
    const here = headerAt(rows, headerRow, match);
    // A closing "Total" is a known heading too.
    const headsRows = !rows[headerRow]?.some(isFigure) && here.firstRow < rows.length;
    if (here.complete || (headsRows && here.score > best.score)) best = here;
    if (here.complete) break;
  }
  const { headerRow, firstRow, positions, doubts } = best;
  return { headerRow, firstRow, positions, doubts };
}

/** The heading of each column, for the user to choose from. */
export function headings({ rows }: Sheet, { headerRow, firstRow }: Layout<string>): string[] {
  const [top = [], ...below] = rows.slice(headerRow, firstRow);
  return headingsOf(top, stacked(below)).map(([fullest = '']) => fullest.trim());
}

export interface SheetChoice<Key extends string> {
  index: number;
  layout: Layout<Key>;
  /** Other visible sheets that hold such a table too, so that the user must choose. */
  rivals: string[];
}

/** The first sheet that holds such a table, a visible one if possible. */
export function chooseSheet<Key extends string>(
  sheets: readonly Sheet[],
  columns: readonly Column<Key>[],
): SheetChoice<Key> {
  const [first, ...rest] = sheets
    .map((sheet, index) => {
      const layout = findLayout(sheet, columns);
      const filled = sheet.rows.length > layout.firstRow;
      const fits =
        filled &&
        Object.keys(layout.positions).length >= Math.min(2, columns.length) &&
        columns.every(({ key, required }) => !required || key in layout.positions);
      const merit = fits ? LOOSE : Object.keys(layout.positions).length + Number(filled);
      return { sheet, index, layout, fits, merit: merit - (sheet.hidden ? 0.5 : 0) - (sheet.unread ? 1 : 0) };
    })
    .sort((a, b) => b.merit - a.merit);
  if (!first) throw new Error('A workbook has at least one sheet.');
  const rivals = rest.filter(({ fits, sheet }) => fits && !sheet.hidden).map(({ sheet }) => sheet.name);
  return { index: first.index, layout: first.layout, rivals };
}
