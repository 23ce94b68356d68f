// A stock sheet lists its goods under headings of the shop's own.
import { cellText } from '@/shared/sheets/cells';
import { isFigure } from '@/shared/sheets/layout';
import type { ProductKey } from '@/shared/sheets/product-columns';
import { cellOf, isTotalLabel, skip, type SkippedRow } from '@/shared/sheets/table';
import { mapInSlices } from '../../tasks/in-slices';
import type { Row } from './match';
import { folded, plain } from './readers';

const NUMBERING = /^(([A-Z]|[IVX]+)[.)]?|\d{1,2}[.)])$/;
const LEADING_NUMBER = /^([A-Z]|[IVX]+|\d{1,2})[.)] /;
const CODE = /^\S*\d\S*$/;

const LABELS: ProductKey[] = ['sku', 'name', 'category', 'group'];

/**
 * A heading or a note is one text, perhaps after its number, with nothing that describes a product. Columns that are
 * not imported may hold anything.
 */
function loneText(row: Row): { text: string; at: number } | null {
  const cells = row.cells.map((cell, at) => (row.inherited?.includes(at) ? '' : cellText(cell)));
  const at = cells.findIndex((text) => /\p{L}/u.test(text) && !isFigure(text) && !NUMBERING.test(text));
  const text = cells[at];
  if (text === undefined || cells.slice(0, at).some((cell) => /^\d+$/.test(cell))) return null;
  const describes = Object.values(row.positions).some((position) => {
    const cell = cells[position] ?? '';
    return position !== at && cell !== '' && !(position < at && NUMBERING.test(cell));
  });
  // A lone code is a product that changes nothing.
  const isCode = (at === row.positions.sku || at === row.positions.id) && CODE.test(text);
  if (describes || isCode) return null;
  return {
    text: plain(text).replace(LEADING_NUMBER, '').replace(/ ?:$/, ''),
    at,
  };
}

function isTotal(row: Row, heading = ''): boolean {
  if (cellText(cellOf(row, 'id')) !== '' || CODE.test(cellText(cellOf(row, 'sku')))) return false;
  const [label, ...others] = [cellOf(row, 'sku'), cellOf(row, 'name')].filter(
    (cell) => cellText(cell) !== '',
  );
  if (others.length > 0) return false;
  const text = folded(label ?? row.cells[0] ?? null);
  return isTotalLabel(text) || /^(?:total|jumlah|jml)\.? (.+)$/.exec(text)?.[1] === folded(heading);
}

/** Takes the headings out, and gives each row the one above it. */
export async function underHeadings(given: readonly Row[]): Promise<{ rows: Row[]; skipped: SkippedRow[] }> {
  const rows: Row[] = [];
  const skipped: SkippedRow[] = [];
  let heading: { text: string; at: number } | undefined;
  await mapInSlices(given, (row) => {
    const lone = loneText(row);
    if (isTotal(row, heading?.text)) skipped.push(skip(row, 'baris total'));
    else if (lone) {
      // A text further right than the headings and the names is a remark that ran on.
      const last = Math.max(heading?.at ?? Infinity, ...LABELS.map((key) => row.positions[key] ?? 0));
      if (lone.at <= last) heading = lone;
      skipped.push(skip(row, 'judul kelompok atau catatan'));
    } else rows.push({ ...row, heading: heading?.text });
  });
  return { rows, skipped };
}

/** It is empty for the ungrouped rows of a sheet without categories, and null where a category was simply left out. */
export function groupOf(row: Row): string | null {
  const named = plain(cellOf(row, 'category')) || plain(cellOf(row, 'group')) || row.heading;
  return named ?? ('category' in row.positions ? null : '');
}
