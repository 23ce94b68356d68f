import type { Content, CustomTableLayout, TableCell } from 'pdfmake/interfaces';
import { formatRupiah, type Rupiah } from '@/shared/domain/money';
import { CONTENT_WIDTH, oneLine, RULE } from './page';

const PADDING = 4;
const LINE = 0.5;

const GRID: CustomTableLayout = {
  hLineWidth: () => LINE,
  vLineWidth: () => LINE,
  hLineColor: RULE,
  vLineColor: RULE,
  paddingLeft: () => PADDING,
  paddingRight: () => PADDING,
  paddingTop: () => 3,
  paddingBottom: () => 2,
};

const BARE: CustomTableLayout = {
  hLineWidth: () => 0,
  vLineWidth: () => 0,
  paddingLeft: () => 0,
  paddingRight: () => 0,
  paddingTop: () => 1,
  paddingBottom: () => 1,
};

export interface Column<Row> {
  title: string;
  /** The one column without a width takes what is left. */
  width?: number;
  alignment?: 'left' | 'center' | 'right';
  cell: (row: Row, index: number) => string;
}

export const NUMBER_COLUMN: Column<unknown> = {
  title: 'No.',
  width: 17,
  alignment: 'center',
  cell: (_, index) => String(index + 1),
};

export function figureColumn<Row>(title: string, width: number, cell: (row: Row) => string): Column<Row> {
  return { title, width, alignment: 'right', cell };
}

export function moneyColumn<Row>(
  title: string,
  amount: (row: Row) => Rupiah | null,
  width = 70,
): Column<Row> {
  return figureColumn(title, width, (row) => formatRupiah(amount(row)));
}

interface TableOptions {
  within?: number;
  /** Each begins with its label, which runs on over the empty cells beside it. */
  totals?: readonly string[][];
}

function totalRow(cells: readonly string[]): TableCell[] {
  const firstFigure = cells.findIndex((text, index) => index > 0 && text !== '');
  return cells.map((text, index) => ({
    text: oneLine(text),
    bold: true,
    alignment: 'right',
    ...(index === 0 && { colSpan: firstFigure === -1 ? cells.length : firstFigure }),
  }));
}

/** A ruled table whose rows are never split. Its header, with the caption's lines, repeats on every page. */
export function gridTable<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  caption: readonly string[] = [],
  { within = CONTENT_WIDTH, totals = [] }: TableOptions = {},
): Content {
  const taken = columns.reduce((total, { width = 0 }) => total + width + 2 * PADDING + LINE, LINE);
  const header = columns.map(({ title, alignment }): TableCell => ({
    text: title,
    alignment,
    bold: true,
    fillColor: '#eeeeee',
  }));
  const captionCell: TableCell = {
    colSpan: columns.length,
    stack: caption.map((line, index) => ({ text: oneLine(line), bold: index === 0 })),
  };
  const headers = [
    ...(caption.length > 0 ? [[captionCell, ...columns.slice(1).map(() => '')]] : []),
    ...(rows.length + totals.length > 0 ? [header] : []),
  ];
  const body = rows.map((row, index) =>
    columns.map(({ cell, alignment }): TableCell => ({ text: oneLine(cell(row, index)), alignment })),
  );
  return {
    layout: GRID,
    fontSize: 8.5,
    marginTop: caption.length > 0 ? 10 : 0,
    table: {
      headerRows: headers.length,
      keepWithHeaderRows: 1,
      dontBreakRows: true,
      widths: columns.map(({ width }) => width ?? within - taken),
      body: [...headers, ...body, ...totals.map(totalRow)],
    },
  };
}

/** A label and its value. One without a value is left out. */
export type Fact = readonly [label: string, value: string | null];

export function factList(facts: readonly Fact[], labelWidth = 100, width = CONTENT_WIDTH): Content {
  const colonWidth = 7;
  return {
    layout: BARE,
    table: {
      widths: [labelWidth, colonWidth, width - labelWidth - colonWidth],
      body: facts.flatMap(([label, value]) => (value === null ? [] : [[label, ':', oneLine(value)]])),
    },
  };
}

export type Amount = readonly [label: string, amount: Rupiah];

/** Amounts under a table's right edge, ending in their total. */
export function amountList(amounts: readonly Amount[], total: Amount): Content {
  const widths = [190, 90];
  const row = ([label, amount]: Amount, bold = false): TableCell[] => [
    { text: label, bold },
    { text: formatRupiah(amount), bold, alignment: 'right' },
  ];
  return {
    margin: [CONTENT_WIDTH - widths.reduce((sum, width) => sum + width + PADDING, 0), 4, 0, 4],
    layout: {
      ...BARE,
      paddingRight: () => PADDING,
      paddingTop: () => 2,
      hLineWidth: (line) => (line === amounts.length ? LINE : 0),
    },
    table: { widths, body: [...amounts.map((amount) => row(amount)), row(total, true)] },
  };
}
