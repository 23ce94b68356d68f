// The one xlsx writer. It writes no formulas, so text such as `=1+1` stays text.
import writeXlsxFile, { type CellObject, type Row } from 'write-excel-file/node';
import { wibTimestamp } from '@/shared/domain/dates';
import { formatNumber, sum } from '@/shared/domain/money';
import { toWrite } from '@/shared/domain/school-paper';
import type { PaperMark } from '@/shared/domain/text';
import type { Column, Sheet, Value } from './workbook';

export interface WorkbookInput {
  sheets: Sheet[];
  warnings: string[];
  mark: PaperMark | null;
}

const MARK_LINES: Record<PaperMark, string> = {
  LATIHAN: 'LATIHAN: data dari Mode Latihan, bukan transaksi sungguhan',
  UJI: 'UJI: data dari server uji, bukan transaksi sungguhan',
};
const FORMATS = {
  text: '@',
  number: undefined,
  money: '#,##0',
  day: 'dd-mm-yyyy',
  moment: 'dd-mm-yyyy hh:mm',
};
const MAX_WIDTH = 46;
/** Excel calls a file with a longer cell damaged. */
const MAX_CELL_LENGTH = 32_767;

const ALERT = { fontWeight: 'bold', textColor: '#B02A1E' } as const;
const HEADER = { fontWeight: 'bold', backgroundColor: '#E7EDF5', bottomBorderStyle: 'thin' } as const;
const TOTAL = { fontWeight: 'bold', topBorderStyle: 'thin' } as const;

/** A sheet reads `_x0041_` as the letter A, unless its first underscore is itself escaped. */
const escaped = (text: string): string =>
  text.slice(0, MAX_CELL_LENGTH).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

function cellOf(value: Value, { kind }: Column): CellObject {
  const format = FORMATS[kind];
  if (value === null) return { type: kind === 'text' ? String : Number, format };
  if (typeof value === 'number') return { type: Number, value, format: kind === 'text' ? undefined : format };
  // A sheet's dates have no zone, and the library writes a Date's UTC fields.
  if (kind === 'day') return { type: Date, format, align: 'left', value: new Date(`${value}T00:00:00Z`) };
  if (kind === 'moment')
    return {
      type: Date,
      format,
      align: 'left',
      value: new Date(`${wibTimestamp(value).replace(' ', 'T')}Z`),
    };
  // Older Excels show a long value as #### under the text format.
  return { type: String, value: escaped(value), format: value.length > 255 ? undefined : '@' };
}

function widthOf({ title, kind, width }: Column, values: Value[]): number {
  const lengthOf = (value: Value): number => {
    if (kind === 'day' || kind === 'moment') return FORMATS[kind].length;
    return (typeof value === 'number' ? formatNumber(value) : (value ?? '')).length;
  };
  const longest = values.reduce<number>((most, value) => Math.max(most, lengthOf(value)), title.length);
  return width ?? Math.min(MAX_WIDTH, longest + 3);
}

function topOf({ titles, columns }: Sheet, alerts: string[]): Row[] {
  const lines: CellObject[] = [
    ...titles.map((value, index) => ({
      value: escaped(value),
      ...(index === 0 && { fontWeight: 'bold' as const, fontSize: 13 }),
    })),
    ...alerts.map((value) => ({ value, ...ALERT })),
  ];
  const header = columns.map(({ title, kind }): CellObject => {
    return { ...HEADER, value: title, align: kind === 'money' || kind === 'number' ? 'right' : 'left' };
  });
  return [...lines.map((line) => [line]), ...(lines.length > 0 ? [[]] : []), header];
}

function bodyOf({ columns, rows, totals = [], spareRows = 0, compact }: Sheet): Row[] {
  const spare = Array.from({ length: spareRows }, (): Value[] => []);
  return [
    ...[...rows, ...spare].map((row) =>
      columns.map((column, index): CellObject => {
        const wrap = column.kind === 'text' && !compact;
        return { ...cellOf(row[index] ?? null, column), alignVertical: 'top', wrap };
      }),
    ),
    ...totals.map((row) =>
      columns.map((column, index): CellObject => {
        const value = row[index] ?? null;
        return { ...(typeof value === 'string' ? { value } : cellOf(value, column)), ...TOTAL };
      }),
    ),
  ];
}

const ROWS_TO_SIGN_IN = 3;

/** Each signature takes an equal share of the columns, and the date stands over the last. */
function signingOf({ columns, signing }: Sheet, widths: number[]): Row[] {
  if (!signing) return [];
  const { notes, placeAndDate, signatures } = signing;
  const starts: number[] = [];
  for (const index of signatures.keys()) {
    const share = (sum(widths) * index) / signatures.length;
    const nearest = widths.findIndex((width, at) => sum(widths.slice(0, at)) + width / 2 >= share);
    const latest = columns.length - signatures.length + index;
    starts.push(Math.max((starts.at(-1) ?? -1) + 1, Math.min(nearest === -1 ? latest : nearest, latest)));
  }
  const across = (texts: string[], style: Pick<CellObject, 'fontWeight'> = {}): Row =>
    starts.flatMap((start, index) => {
      const columnSpan = Math.max(1, (starts[index + 1] ?? columns.length) - start);
      const cell = { type: String, value: escaped(texts[index] ?? ''), align: 'center' as const, ...style };
      return [columnSpan > 1 ? { ...cell, columnSpan } : cell, ...Array<null>(columnSpan - 1).fill(null)];
    });
  return [
    [],
    ...notes.map((note) => [{ type: String, value: escaped(note) }]),
    [],
    across(signatures.map((_, index) => (index === signatures.length - 1 ? placeAndDate : ''))),
    across(signatures.map(({ intent }) => intent)),
    across(signatures.map(({ role }) => role)),
    ...Array.from({ length: ROWS_TO_SIGN_IN }, (): Row => []),
    across(
      signatures.map(({ name }) => name || `(${toWrite(40)})`),
      { fontWeight: 'bold' },
    ),
    across(signatures.map(({ idLine }) => idLine)),
  ];
}

export function writeWorkbook({ sheets, warnings, mark }: WorkbookInput): Promise<Uint8Array> {
  const laidOut = sheets.map((sheet, position) => {
    const top = topOf(sheet, [...(mark ? [MARK_LINES[mark]] : []), ...(position === 0 ? warnings : [])]);
    // A total's label runs on into the empty cells beside it, so only its amounts count.
    const amounts = (sheet.totals ?? []).map((row) =>
      row.map((value) => (typeof value === 'number' ? value : null)),
    );
    const measured = [...sheet.rows, ...amounts];
    const widths = sheet.columns.map((column, index) =>
      widthOf(
        column,
        measured.map((row) => row[index] ?? null),
      ),
    );
    return {
      sheet: sheet.name,
      data: [...top, ...bodyOf(sheet), ...signingOf(sheet, widths)],
      columns: widths.map((width) => ({ width })),
      // A letterhead that stayed in view would take half of the screen.
      stickyRowsCount: sheet.signing ? undefined : top.length,
      stickyColumnsCount: sheet.frozenColumns,
      orientation: 'landscape' as const,
    };
  });
  return writeXlsxFile(laidOut, { fontFamily: 'Calibri', fontSize: 11 }).toBuffer();
}
