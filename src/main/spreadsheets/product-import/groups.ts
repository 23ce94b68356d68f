// A stock sheet lists its goods under headings of the shop's own.
import { cellText } from '@/shared/sheets/cells';
import { isFigure } from '@/shared/sheets/layout';
import { cellOf, skip, type SkippedRow } from '@/shared/sheets/table';
import type { Row } from './match';
import { folded, plain } from './readers';

const NUMBERING = /^(([A-Z]|[IVX]+)[.)]?|\d{1,2}[.)])$/;
const LEADING_NUMBER = /^([A-Z]|[IVX]+|\d{1,2})[.)] /;
const CODE = /^\S*\d\S*$/;

/** A heading is one text alone in its row, perhaps after its number. A lone code is a product that changes nothing. */
function headingIn(row: Row): string | null {
  const filled = row.cells.filter((cell, at) => cellText(cell) !== '' && !row.inherited?.includes(at));
  const [text, other] = filled.length > 1 && NUMBERING.test(cellText(filled[0])) ? filled.slice(1) : filled;
  if (text === undefined || other !== undefined || isFigure(text)) return null;
  const isCode = (['sku', 'id'] as const).some((key) => CODE.test(cellText(cellOf(row, key))));
  if (isCode) return null;
  return plain(text).replace(LEADING_NUMBER, '').replace(/ ?:$/, '');
}

const isTotalOf = (heading: string, { cells }: Row): boolean =>
  cells.some((cell) => /^(?:total|jumlah|jml)\.? (.+)$/.exec(folded(cell))?.[1] === folded(heading));

/** Takes the headings out, and gives each row the one above it. */
export function underHeadings(given: readonly Row[]): { rows: Row[]; skipped: SkippedRow[] } {
  const rows: Row[] = [];
  const skipped: SkippedRow[] = [];
  let heading: string | undefined;
  for (const row of given) {
    const text = headingIn(row);
    if (text !== null) {
      heading = text;
      skipped.push(skip(row, 'judul kelompok atau catatan'));
    } else if (heading !== undefined && isTotalOf(heading, row)) skipped.push(skip(row, 'baris total'));
    else rows.push({ ...row, heading });
  }
  return { rows, skipped };
}

/** It is empty for the ungrouped rows of a sheet without categories, and null where a category was simply left out. */
export function groupOf(row: Row): string | null {
  const named = plain(cellOf(row, 'category')) || plain(cellOf(row, 'group')) || row.heading;
  return named ?? ('category' in row.positions ? null : '');
}
