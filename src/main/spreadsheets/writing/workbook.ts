// What an export holds, as plain data for the job that writes it.
import { sum } from '@/shared/domain/money';
import type { SignatureLines } from '@/shared/domain/school-paper';
import type { PaperMark } from '@/shared/domain/text';

/** Null is an empty cell, which is how a missing amount is written. */
export type Value = string | number | null;

export interface Column {
  title: string;
  /** A `day` is given as a `Day`, and a `moment` as an `Instant`. */
  kind: 'text' | 'number' | 'money' | 'day' | 'moment';
  /** It counts characters. Without it, the column fits its content. */
  width?: number;
}

export interface Sheet {
  name: string;
  /** Lines above the header. */
  titles: string[];
  columns: Column[];
  rows: Value[][];
  totals?: Value[][];
  /** Empty rows that carry the columns' formats, so that an ISBN typed there stays text. */
  spareRows?: number;
  /** Keeps rows one line high, for long lists with long descriptions. */
  compact?: boolean;
  frozenColumns?: number;
  /** What stands under the table of a sheet that is handed in. */
  signing?: { notes: string[]; placeAndDate: string; signatures: SignatureLines[] };
}

export interface Workbook {
  /** It has no extension yet. */
  fileName: string;
  sheets: Sheet[];
  /** What keeps it from being whole. They are written in the file and told to the user. */
  warnings: string[];
  /** A school's records go by their folder. Anything else goes by the account's server. */
  mark?: PaperMark | null;
}

export interface ColumnOf<Row> extends Column {
  value: (row: Row) => Value | undefined;
}

export function column<Row>(
  title: string,
  kind: Column['kind'],
  value: ColumnOf<Row>['value'],
  width?: number,
): ColumnOf<Row> {
  return { title, kind, value, width };
}

export function tableOf<Row>(
  columns: readonly ColumnOf<Row>[],
  rows: readonly Row[],
): Pick<Sheet, 'columns' | 'rows'> {
  return {
    columns: columns.map(({ value, ...plain }) => plain),
    rows: rows.map((row) => columns.map(({ value }) => value(row) ?? null)),
  };
}

/** Adds up what is known in each money column, as a spreadsheet's own SUM would. */
export function totalOf<Row>(
  label: string,
  columns: readonly ColumnOf<Row>[],
  rows: readonly Row[],
): Value[] {
  return columns.map(({ kind, value }, index) => {
    if (kind !== 'money') return index === 0 ? label : null;
    const known = rows.map(value).filter((amount) => typeof amount === 'number');
    return known.length === 0 ? null : sum(known);
  });
}
