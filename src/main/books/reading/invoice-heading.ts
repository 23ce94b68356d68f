// What an invoice says of itself above its table.
import type { Invoice } from '@/shared/domain/books/invoice';
import { parseTypedDay, SHORT_MONTHS, type Day } from '@/shared/domain/dates';
import { squeezed } from './grid';
import {
  columnBelow,
  fromLeft,
  levelWith,
  takeWhile,
  unwrapped,
  type Phrase,
  type TextLine,
} from './text-lines';

/** A letterhead may stand above the title. */
const TITLE_LINES = 15;
const TITLE = /^(PROFORMA|(PROFORMA)?(INVOICE|FAKTUR)(PROFORMA|BUKTI(PEMBAYARAN)?)?)$/;
const LETTER_SPACED = /(?<=^| )(?:\S ){5,}\S(?= |$)/g;

/** Null for a paper that is no invoice. A receipt names its invoice too, but as a label before a colon. */
export function invoiceTitle(lines: readonly TextLine[]): string | null {
  const texts = lines
    .slice(0, TITLE_LINES)
    .flatMap(({ text, phrases }) => [
      text,
      ...(text.match(LETTER_SPACED) ?? []),
      ...phrases.flatMap((phrase, at) => (phrases[at + 1]?.text.startsWith(':') ? [] : phrase.text)),
    ]);
  // A browser prints the web page's own title above the paper's.
  const titles = texts.map(squeezed).filter((text) => TITLE.test(text));
  return titles.find((title) => title.includes('PROFORMA')) ?? titles[0] ?? null;
}

interface Field {
  /** What follows the label on its own line. */
  beside: string;
  /** What stands under that, or under the label when nothing follows it, as far as the next label. */
  below: Phrase[];
}

/** The other party's label may follow a long value with no gap. */
const NEXT_LABEL =
  /\s*\b(Nama|Alamat|Kontak|NPWP|NPSN)( Perwakilan)? (Satdik|Penyedia)\b.*| (Untuk|Kepada:?)$/i;
const isLabel = ({ text }: Phrase): boolean =>
  /^[a-z. ]*:|^(NPWP|NPSN|Alamat|Tanggal)\b/i.test(text) || /^(Kepada|Untuk)$/i.test(text);

function fieldAt(lines: readonly TextLine[], label: RegExp): Field | null {
  for (const [index, { phrases }] of lines.entries()) {
    const phrase = phrases.find(({ text }) => label.test(text));
    if (!phrase) continue;
    const own = phrase.text.split(label).at(-1) ?? '';
    const level = fromLeft(levelWith(lines, index, phrase).flatMap((line) => line.phrases));
    const next = level.find(({ left }) => left > phrase.right);
    // In a row of labels with their values below, the neighbour is another label.
    const isBeside = /^[\s:]*$/.test(own) && next && (next.text.startsWith(':') || !isLabel(next));
    const value = isBeside ? next : phrase;
    return {
      beside: (isBeside ? next.text : own).replace(/^[\s:]+/, '').replace(NEXT_LABEL, ''),
      below: takeWhile(
        columnBelow(lines, isBeside ? lines.findIndex((line) => line.phrases.includes(next)) : index, value),
        (each) => !isLabel(each),
      ),
    };
  }
  return null;
}

function valueAt(lines: readonly TextLine[], label: RegExp): string {
  const field = fieldAt(lines, label);
  return field ? unwrapped([field.beside, ...field.below.map(({ text }) => text)]) : '';
}

/** Under `Dari:` the address follows the name with no label, so only a change of font shows that a name wraps. */
function sellerIn(lines: readonly TextLine[]): string | null {
  const labelled = valueAt(lines, /\bNama (?:Penyedia|Toko|Penjual)\b/i) || valueAt(lines, /^Nama(?= ?:|$)/);
  if (labelled) return labelled;
  const { beside = '', below = [] } = fieldAt(lines, /^Dari(?= ?:|$)/i) ?? {};
  const name = takeWhile(below, ({ font, size }) => font === below[0]?.font && size === below[0].size);
  return (
    beside ||
    unwrapped(name.slice(0, name.length < below.length ? undefined : 1).map(({ text }) => text)) ||
    null
  );
}

function numberIn(lines: readonly TextLine[]): string | null {
  for (const [index, { phrases }] of lines.entries()) {
    for (const phrase of phrases) {
      let number = /[^\s:.]*\bINV\/\S*/.exec(phrase.text)?.[0];
      if (number === undefined) continue;
      for (const { text } of columnBelow(lines, index, phrase)) {
        if (!/[-/_]$/.test(number) && !text.startsWith('/')) break;
        number += text.replace(/ .*/, '');
      }
      return number;
    }
  }
  return (
    /^\S*\d\S*/.exec(valueAt(lines, /\bInvoice No\b\.?|\b(?:No\.?|Nomor) Invoice\b|^NO ?:/i))?.[0] ?? null
  );
}

const ENGLISH_MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

function dayIn(text: string): Day | null {
  const inFigures = text.replace(/[a-z]{3,}\.?/i, (name) => {
    const isNamed = (month: string): boolean => name.toLowerCase().startsWith(month.toLowerCase());
    return String(Math.max(SHORT_MONTHS.findIndex(isNamed), ENGLISH_MONTHS.findIndex(isNamed)) + 1);
  });
  return parseTypedDay(/^(\d\d?[-/. ]\d\d?[-/. ]\d{4}|\d{4}-\d\d-\d\d)/.exec(inFigures)?.[0] ?? '');
}

function operatorIn(lines: readonly TextLine[]): string | null {
  const texts = lines.flatMap(({ phrases }) => phrases.map(({ text }) => text));
  const all = texts.join('\n');
  if (/^Dokumen LATIHAN\b/m.test(all)) return 'Mode Latihan';
  if (/SIPLah\W*Blibli|blibli\.com/i.test(all)) return 'Blibli';
  if (/Toko ?Ladang/i.test(all)) return 'Toko Ladang';
  return /(?:^|\()SIPLah ([A-Z][\w ]{2,30})(?:\)|$)/m.exec(all)?.[1] ?? null;
}

type InvoiceHeading = Pick<Invoice, 'operator' | 'isProforma' | 'invoiceNo' | 'seller' | 'npsn'> & {
  orderNo: string | null;
  date: Day | null;
};

/** `above` ends where the table starts, so that the name of a product is never taken for a label. */
export function invoiceHeading(above: readonly TextLine[], all: readonly TextLine[]): InvoiceHeading {
  const invoiceNo = numberIn(above);
  const orderNo =
    /^\d+\/INV\/([^/]+)/.exec(invoiceNo ?? '')?.[1] ??
    /\b(PO[\dA-F]{13}|S\d{11})\b/.exec(above.map(({ text }) => text).join('\n'))?.[0] ??
    /^[\w-]*\d[\w-]*/.exec(valueAt(above, /\b(?:Nomor|No\.?) (?:Order|Pesanan)\b/i))?.[0];
  return {
    operator: operatorIn(all),
    isProforma: /PROFORMA/.test(`${invoiceTitle(all)} ${invoiceNo}`),
    invoiceNo,
    orderNo: orderNo ?? null,
    date: dayIn(valueAt(above, /\bTanggal (?:Dokumen|Invoice)\b|^Tanggal(?= ?:|$)/i)),
    seller: sellerIn(above),
    npsn: /^[\dA-Z]\d{7}\b/.exec(valueAt(above, /\bNPSN(?: Satdik)?/i))?.[0] ?? null,
  };
}
