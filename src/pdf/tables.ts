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

/** A ruled table whose header repeats on every page and whose rows are never split. */
export function gridTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Content {
  const taken = columns.reduce((total, { width = 0 }) => total + width + 2 * PADDING + LINE, LINE);
  const header = columns.map(({ title, alignment }): TableCell => ({
    text: title,
    alignment,
    bold: true,
    fillColor: '#eeeeee',
  }));
  const body = rows.map((row, index) =>
    columns.map(({ cell, alignment }): TableCell => ({ text: oneLine(cell(row, index)), alignment })),
  );
  return {
    layout: GRID,
    fontSize: 8.5,
    table: {
      headerRows: 1,
      keepWithHeaderRows: 1,
      dontBreakRows: true,
      widths: columns.map(({ width }) => width ?? CONTENT_WIDTH - taken),
      body: [header, ...body],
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
