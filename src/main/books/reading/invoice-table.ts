// Cuts an invoice's table into rows. Not every invoice draws borders, so a row is found by its figures.
import { isDeepStrictEqual } from 'node:util';
import { squeezed } from './grid';
import { amountIn } from './invoice-totals';
import { fromLeft, levelWith, takeWhile, unwrapped, type Phrase, type TextLine } from './text-lines';

interface Figures {
  /** For each one, before VAT. */
  price: number;
  /** For each one. It is null in a table with no column for it. */
  vat: number | null;
  /** A count is null where a dash stands. */
  ordered: number | null;
  received: number | null;
  /** Before VAT. */
  total: number;
}

export interface InvoiceRow extends Figures {
  text: string;
}

interface Anchor {
  figures: Figures;
  line: TextLine;
  /** Its leftmost figure. */
  first: Phrase;
}

/** A row's last words, each as money, a count or another word. The second form has a unit, and no column for VAT. */
const [WITH_VAT, WITH_UNIT] = [/mmccm$/, /cc(w[wc]*)mm$/];
const kindOf = ({ text }: Phrase): string =>
  amountIn(text) === null ? (/^(\d[\d.,]*|[-–—])$/.test(text) ? 'c' : 'w') : 'm';

function countIn(word: Phrase | undefined): number | null {
  const count = Number(word?.text.replace(/[.,](?=\d{3}\b)/g, '').replace(',', '.'));
  return Number.isNaN(count) ? null : count;
}

function anchorAt(lines: readonly TextLine[], line: TextLine, index: number): Anchor[] {
  const last = line.words.at(-1);
  if (!last || kindOf(last) !== 'm') return [];
  const level = fromLeft(levelWith(lines, index, last).flatMap(({ words }) => words));
  if (level.at(-1) !== last) return [];
  const kinds = level.map(kindOf).join('');
  const hasVat = WITH_VAT.test(kinds);
  // A name may end in counts too, so the unit is taken as short as it can be.
  const start = hasVat ? kinds.length - 5 : WITH_UNIT.test(kinds) ? kinds.lastIndexOf('ccw') : kinds.length;
  const own = level.slice(start);
  const [first] = own;
  if (!first) return [];
  const amountAt = (at: number): number => amountIn(own.at(at)?.text ?? '') ?? 0;
  const figures = hasVat
    ? { price: amountAt(0), vat: amountAt(1), ordered: countIn(own[2]), received: countIn(own[3]) }
    : { price: amountAt(-2), vat: null, ordered: countIn(own[0]), received: countIn(own[1]) };
  return [{ figures: { ...figures, total: amountAt(-1) }, line, first }];
}

const isHeader = ({ text }: TextLine): boolean =>
  /^(NO)?(NAMA)?(BARANGJASA|(BARANG|PRODUK)(HARGA|KUANTITAS))|^NO(NAMA)?(BARANG|PRODUK)/.test(
    squeezed(text),
  ) && !text.includes('>');
/** Headings wrap, and so take several lines. */
const HEADINGS = /^(NO|NAMA|BARANG|JASA|HARGA|SEBELUM|PPN|PER|ITEM|KUANTITAS|PESAN|TERIMA|TOTAL)+$/;
const FOOTER = /\bHalaman \d+( dari \d+)?$|^https?:\/\//i;
const TOTALS = /^\W*(DPP |(Grand |Sub ?)?Total( Rp|$)|(Total|Jumlah)( harga)? sebelum)/i;
const ROW_NUMBER = /^\d+\.?$/;
/** What operators print under a name: its gross price, its category, and whether it is taxed. */
const PRICE_OR_TAX =
  /^([\d.,]+ ?[x×] ?|= ?)?Rp\.? ?(\d|$)|^=$|^\d{1,3}([.,]\d{3})+$|^\(?((Barang|Jasa) )?(Tidak )?Kena PPN/i;
const CATEGORY = /^(Barang|Jasa)\S* ?[>›»]| [>›»] .* [>›»]/;
const isDetail = ({ text }: TextLine): boolean => PRICE_OR_TAX.test(text) || CATEGORY.test(text);

/** The lines of the column of names, without the rows' numbers and without what each page repeats. */
function nameLines(body: readonly TextLine[], anchors: readonly [Anchor, ...Anchor[]]): TextLine[] {
  const right = Math.min(...anchors.map(({ first }) => first.left));
  const headers = body.filter(isHeader);
  const lines = body.filter(
    (line) =>
      !FOOTER.test(line.text) &&
      !HEADINGS.test(squeezed(line.text)) &&
      !headers.some(({ page, y }) => page === line.page && y >= line.y),
  );
  const [{ line: top, first }] = anchors;
  const [number] = fromLeft(
    lines.filter(({ page, y }) => page === top.page && y <= top.y + first.size).flatMap(({ words }) => words),
  );
  const left = number && ROW_NUMBER.test(number.text) ? number.right : 0;
  return lines.flatMap((line) => {
    // Only a page's own header or footer has words in the numbers' column.
    if (line.words.some((word) => word.left < left && !ROW_NUMBER.test(word.text))) return [];
    const words = line.words.filter((word) => word.left >= left && word.left < right);
    const text = words.map((word) => word.text).join(' ');
    return words[0] ? { ...line, y: words[0].y, words, text } : [];
  });
}

const isAfter = (line: TextLine, other: TextLine, slack = 0): boolean =>
  line.page === other.page ? line.y > other.y + slack : line.page > other.page;

/**
 * Figures stand level with the top or the middle of their name, so the name starts somewhere after the figures before.
 * It is at the widest gap, where the cells' padding lies. What ends a row makes its gap count for more.
 */
function startOf(
  names: readonly TextLine[],
  { line: own, first }: Anchor,
  before: Anchor | undefined,
): number {
  const slack = first.size / 2;
  const scores = names.map((line, index) => {
    if (isDetail(line) || isAfter(line, own, slack) || (before && !isAfter(line, before.line, slack)))
      return 0;
    const above = names[index - 1];
    if (!above) return Infinity;
    // A page's end hides the gap, so it counts for a little more than a wrap.
    const gap = above.page === line.page ? (line.y - above.y) / first.size : 1.5;
    const ending = PRICE_OR_TAX.test(above.text) ? 0.5 : CATEGORY.test(above.text) ? 0.1 : 0;
    return gap + ending + (isAfter(own, line, slack) ? 0 : 0.05);
  });
  const best = Math.max(0, ...scores);
  return best === 0 ? -1 : scores.indexOf(best);
}

export interface InvoiceTable {
  above: TextLine[];
  rows: InvoiceRow[];
  below: TextLine[];
}

/** Without a table that it can read, all the lines are both above and below. */
export function invoiceTable(lines: TextLine[]): InvoiceTable {
  const header = lines.findIndex(isHeader);
  const [first, ...others] = lines.flatMap((line, index) => anchorAt(lines, line, index));
  if (!first || header === -1) return { above: lines, rows: [], below: lines };
  const anchors: [Anchor, ...Anchor[]] = [first, ...others];
  const isFigures = new Set(anchors.map(({ line }) => line));
  const top = lines.indexOf(first.line);
  const last = lines.indexOf((others.at(-1) ?? first).line);
  const end = lines.findIndex(
    (line, index) => index > last && line.phrases.some(({ text }) => TOTALS.test(text)),
  );

  const names = nameLines(lines.slice(header, end === -1 ? undefined : end), anchors);
  const starts = anchors.map((anchor, index) => startOf(names, anchor, anchors[index - 1]));
  const rows = anchors.flatMap(({ figures, line: { page } }, index) => {
    const [start = -1, before] = [starts[index], anchors[index - 1]];
    // Where a page's end cuts through a line, wkhtmltopdf draws it on both pages.
    if (start === -1 && before?.line.page !== page && isDeepStrictEqual(before?.figures, figures)) return [];
    const own =
      start === -1
        ? []
        : names.slice(
            start,
            starts.find((next) => next > start),
          );
    return { ...figures, text: unwrapped(takeWhile(own, (line) => !isDetail(line)).map(({ text }) => text)) };
  });
  return {
    above: lines.slice(0, header),
    rows,
    below: lines.slice(top + 1).filter((line) => !isFigures.has(line)),
  };
}
