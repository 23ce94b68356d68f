// Draws a report as ARKAS does: bordered cells, centred headings, and text that wraps inside its cell.
import {
  beginText,
  endText,
  lineTo,
  moveText,
  moveTo,
  PDFDocument,
  PDFName,
  setFontAndSize,
  setLineWidth,
  showText,
  StandardFonts,
  stroke,
  type PDFFont,
  type PDFOperator,
} from '@cantoo/pdf-lib';
import { sum } from '@/shared/domain/money';

const [WIDTH, HEIGHT, SIZE, LEADING] = [935, 612, 9, 11];
const [LEFT, TOP, BOTTOM, LINE_STEP, PADDING] = [20, 30, 575, 14, 1.5];
const FONT = 'F';

/** A cell is its text, or its text with the columns and header rows that it spans. Null lies under such a span. */
export type Cell = string | { text: string; across?: number; down?: number } | null;

export interface Report {
  title: string[];
  labels: Record<string, string>;
  widths: number[];
  header: Cell[][];
  laterHeader?: Cell[][];
  rows: Cell[][];
  /** The lines of the last page, which holds no table. */
  after?: string[][];
  footer?: string;
  /** By default a page takes as many as fit. */
  rowsPerPage?: number;
}

/** A page's operators are written directly, which is many times quicker than pdf-lib's own drawing. */
class Sheet {
  readonly operators: PDFOperator[] = [setLineWidth(0.75)];
  top = TOP;
  rows = 0;

  private readonly font: PDFFont;

  // The benchmarks load this file on plain Node, which has no parameter properties.
  constructor(font: PDFFont) {
    this.font = font;
  }

  write(text: string, x: number, top: number): void {
    const shown = showText(this.font.encodeText(text));
    this.operators.push(beginText(), setFontAndSize(FONT, SIZE), moveText(x, HEIGHT - top), shown, endText());
  }

  border(left: number, width: number, height: number): void {
    const [right, top, bottom] = [left + width, HEIGHT - this.top, HEIGHT - this.top - height];
    const sides = [lineTo(right, top), lineTo(right, bottom), lineTo(left, bottom), lineTo(left, top)];
    this.operators.push(moveTo(left, top), ...sides, stroke());
  }
}

export async function reportPdf(report: Report): Promise<Uint8Array> {
  const { widths, header, laterHeader = header, after = [], footer, rowsPerPage = Infinity } = report;
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const letters = new Map(
    font
      .getCharacterSet()
      .map((code) => String.fromCodePoint(code))
      .map((letter) => [letter, font.widthOfTextAtSize(letter, SIZE)]),
  );
  // A trainee may type any letter into a product's name, and this font has only Western ones.
  const drawable = (text: string): string =>
    text.replace(/\s+/g, ' ').replace(/[^ -~]/gu, (letter) => (letters.has(letter) ? letter : '?'));
  const widthOf = (text: string): number => sum(text.split('').map((letter) => letters.get(letter) ?? 0));

  function wrapped(text: string, room: number): string[] {
    if (widthOf(text) <= room) return [text];
    let fits = 1;
    while (widthOf(text.slice(0, fits + 1)) <= room) fits++;
    const space = text.lastIndexOf(' ', fits);
    return space > 0
      ? [text.slice(0, space), ...wrapped(text.slice(space + 1), room)]
      : [text.slice(0, fits), ...wrapped(text.slice(fits), room)];
  }

  function laidOut(
    cells: readonly Cell[],
    isHeader: boolean,
  ): { height: number; draw: (sheet: Sheet) => void } {
    const boxes = cells.flatMap((cell, column) => {
      if (cell === null) return [];
      const { text, across = 1, down = 1 } = typeof cell === 'string' ? { text: cell } : cell;
      const width = sum(widths.slice(column, column + across));
      return {
        lines: wrapped(drawable(text), width - 2 * PADDING),
        left: LEFT + sum(widths.slice(0, column)),
        width,
        down,
      };
    });
    const height = 4 + LEADING * (isHeader ? 2 : Math.max(...boxes.map(({ lines }) => lines.length)));
    function draw(sheet: Sheet): void {
      for (const { lines, left, width, down } of boxes) {
        sheet.border(left, width, height * down);
        const first = sheet.top + (height * down - LEADING * lines.length) / 2 + SIZE;
        for (const [index, line] of lines.entries()) {
          const spare = width - 2 * PADDING - widthOf(line);
          const isAmount = lines.length === 1 && /^[\d.]+$/.test(line);
          sheet.write(
            line,
            left + PADDING + (isHeader ? spare / 2 : isAmount ? spare : 0),
            first + LEADING * index,
          );
        }
      }
      sheet.top += height;
    }
    return { height, draw };
  }

  let sheet = new Sheet(font);
  const sheets = [sheet];
  for (const line of report.title) sheet.write(line, 350, (sheet.top += LINE_STEP));
  for (const [label, value] of Object.entries(report.labels)) {
    sheet.write(label, LEFT, (sheet.top += LINE_STEP));
    sheet.write(`: ${drawable(value)}`, 120, sheet.top);
  }
  sheet.top += 20;
  for (const cells of header) laidOut(cells, true).draw(sheet);
  for (const { height, draw } of report.rows.map((cells) => laidOut(cells, false))) {
    if (sheet.rows === rowsPerPage || sheet.top + height > BOTTOM) {
      sheets.push((sheet = new Sheet(font)));
      for (const cells of laterHeader) laidOut(cells, true).draw(sheet);
    }
    draw(sheet);
    sheet.rows++;
  }
  sheets.push((sheet = new Sheet(font)));
  for (const parts of after) {
    sheet.top += LINE_STEP;
    for (const [index, part] of parts.entries()) sheet.write(part, LEFT + 150 * index, sheet.top);
  }

  for (const [index, each] of sheets.entries()) {
    if (footer) each.write(footer, LEFT, BOTTOM + 20);
    each.write(`Halaman ${index + 1} dari ${sheets.length}`, 820, BOTTOM + 20);
    const page = pdf.addPage([WIDTH, HEIGHT]);
    page.node.setFontDictionary(PDFName.of(FONT), font.ref);
    page.pushOperators(...each.operators);
  }
  return pdf.save();
}
