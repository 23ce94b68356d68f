// Lays out a school's own paper: letterhead, title, facts, tables, and room to sign.
import type { Content, DynamicContent, TDocumentDefinitions } from 'pdfmake/interfaces';
import { formatDate, type Instant } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { PAPER_SIZES, POINTS_PER_MM, type PaperName } from '@/shared/domain/paper';
import {
  placeAndDate,
  signatureLines,
  type Letterhead,
  type PaperCell,
  type PaperTable,
  type SchoolPaper,
  type Stationery,
} from '@/shared/domain/school-paper';
import type { PaperMark } from '@/shared/domain/text';
import { signatureBlock } from './blocks';
import { isWholeImage } from './image-check';
import { heading, letter, MARGIN, oneLine, smallPrint } from './page';
import { renderPdf } from './render';
import { factList, gridTable } from './tables';
import { rupiahInWords } from './words';

const LOGO = 58;
const LOGO_GAP = 8;
const CARRIED_ROWS = 2;
/** The ending cannot be split, and would be cut off if it outgrew a page. */
const MAX_NOTES = 8;

export interface PaperSetting extends Stationery {
  size: PaperName;
  createdAt: Instant;
  mark: PaperMark | null;
}

/** A logo that was damaged in the archive leaves its place empty, rather than stop every paper. */
function logo(base64: string): Content {
  if (!isWholeImage(Buffer.from(base64, 'base64'))) return '';
  return { image: `data:image;base64,${base64}`, fit: [LOGO, LOGO], alignment: 'center' };
}

function letterheadBlock(letterhead: Letterhead, width: number): Content[] {
  const { authority, name, address, contact, leftLogo, rightLogo } = letterhead;
  const line = (text: string, fontSize: number, bold = false): Content[] =>
    oneLine(text) === '' ? [] : [{ text: oneLine(text), fontSize, bold }];
  const stack = [
    ...authority.split('\n').flatMap((text) => line(text, 11)),
    ...line(name, 14, true),
    ...line(address, 8.5),
    ...line(contact, 8.5),
  ];
  const rule = (y: number, lineWidth: number) =>
    ({ type: 'line', x1: 0, y1: y, x2: width, y2: y, lineWidth }) as const;
  // Both sides keep their room, so that the name stays in the middle beside one logo.
  const columns = [
    { width: LOGO, stack: [logo(leftLogo)] },
    { width: width - 2 * (LOGO + LOGO_GAP), stack },
    { width: LOGO, stack: [logo(rightLogo)] },
  ];
  return [
    { alignment: 'center', columnGap: LOGO_GAP, columns },
    { canvas: [rule(4, 1.5), rule(6.5, 0.5)], marginBottom: 10 },
  ];
}

function cellText(cell: PaperCell | undefined, kind: PaperTable['columns'][number]['kind']): string {
  if (typeof cell === 'number') return kind === 'money' ? formatRupiah(cell) : cell.toLocaleString('id-ID');
  return cell && kind === 'day' ? formatDate(cell) : (cell ?? '');
}

function table({ caption, columns, rows, totals = [] }: PaperTable, within: number): Content {
  const laidOut = columns.map(({ title, kind, width }, index) => ({
    title,
    width,
    alignment: kind === 'money' || kind === 'number' ? ('right' as const) : ('left' as const),
    cell: (row: PaperCell[]) => cellText(row[index], kind),
  }));
  const totalTexts = totals.map((row) =>
    columns.map(({ kind }, index) => cellText(row[index], index === 0 ? 'text' : kind)),
  );
  return {
    marginTop: caption ? 0 : 6,
    stack: [gridTable(laidOut, rows, caption ? [caption] : [], { within, totals: totalTexts })],
  };
}

function ending({ total, totalLabel = 'Jumlah', closing, notes = [] }: SchoolPaper): Content[] {
  const amount: Content[] =
    total === undefined
      ? []
      : [
          {
            marginTop: 6,
            text: [
              { text: `${totalLabel} ${formatRupiah(total)}`, bold: true },
              { text: ` (${rupiahInWords(total).toLowerCase()})`, italics: true },
            ],
          },
        ];
  return [
    ...amount,
    ...(closing?.heading ? [heading(closing.heading)] : []),
    ...(closing?.lines ?? []).map((text): Content => ({ text: oneLine(text), marginTop: 4 })),
    ...notes.slice(0, MAX_NOTES).map((note) => smallPrint(oneLine(note))),
    ...(notes.length > MAX_NOTES
      ? [smallPrint(`Ada ${notes.length - MAX_NOTES} catatan lain di aplikasi.`)]
      : []),
  ];
}

/** `whole` is the paper as it falls. The others serve to keep its signatures from standing alone on a page. */
type Layout = 'whole' | 'without ending' | 'last rows carried over';

function tablesOf({ tables }: SchoolPaper, width: number, layout: Layout): Content[] {
  const last = tables.at(-1);
  if (layout !== 'last rows carried over' || !last) return tables.map((each) => table(each, width));
  const kept = { ...last, rows: last.rows.slice(0, -CARRIED_ROWS), totals: [] };
  return [
    ...[...tables.slice(0, -1), ...(kept.rows.length > 0 ? [kept] : [])].map((each) => table(each, width)),
    { pageBreak: 'before', stack: [table({ ...last, rows: last.rows.slice(-CARRIED_ROWS) }, width)] },
  ];
}

function definitionOf(paper: SchoolPaper, setting: PaperSetting, layout: Layout): TDocumentDefinitions {
  const { letterhead, signers, size, createdAt, mark } = setting;
  const { title, subtitle, addressee = [], opening, facts = [], date } = paper;
  const number = paper.number && oneLine(paper.number);
  const [short, long] = [PAPER_SIZES[size].width * POINTS_PER_MM, PAPER_SIZES[size].height * POINTS_PER_MM];
  const pageSize = paper.isLandscape ? { width: long, height: short } : { width: short, height: long };
  const width = pageSize.width - 2 * MARGIN;
  const signatures = paper.signatures.map((signature) => {
    const { intent, role, name, idLine } = signatureLines(signature, signers);
    // An empty line would close up, and the roles would no longer stand level.
    return { role: intent || ' ', organisation: role, name, details: [idLine], stamped: signature.stamped };
  });
  const under = [number && `Nomor: ${number}`, subtitle].filter((text) => !!text).join('\n');
  return {
    ...letter({
      title,
      number: number ?? (subtitle && `· ${oneLine(subtitle)}`),
      createdAt,
      content: [],
      mark,
    }),
    pageSize,
    pageOrientation: paper.isLandscape ? 'landscape' : 'portrait',
    defaultStyle: { fontSize: 9.5, lineHeight: 1.1 },
    content: [
      ...letterheadBlock(letterhead, width),
      { text: title.toUpperCase(), fontSize: 13, bold: true, alignment: 'center' },
      { text: under, fontSize: 10, alignment: 'center', margin: [0, 1, 0, 8] },
      { stack: addressee.map(oneLine), marginBottom: addressee.length > 0 ? 8 : 0 },
      ...(opening ? [{ text: oneLine(opening), marginBottom: 4 }] : []),
      ...(facts.some(([, value]) => value !== null) ? [factList(facts, 112, width)] : []),
      ...tablesOf(paper, width, layout),
      ...(layout === 'without ending'
        ? []
        : [signatureBlock(ending(paper), oneLine(placeAndDate(letterhead, date)), signatures, width)]),
    ],
  };
}

/** Signatures on a page without any row could be put behind another list, so the last rows then go with them. */
export async function renderSchoolPaper(paper: SchoolPaper, setting: PaperSetting): Promise<Uint8Array> {
  async function render(layout: Layout): Promise<{ bytes: Uint8Array; pages: number }> {
    const { footer, ...definition } = definitionOf(paper, setting, layout);
    let pages = 0;
    // Only the footer is told how many pages there are.
    const counting: DynamicContent = (page, count, size) => {
      pages = count;
      return typeof footer === 'function' ? footer(page, count, size) : footer;
    };
    const bytes = await renderPdf({ ...definition, footer: counting });
    return { bytes, pages };
  }
  const whole = await render('whole');
  if (whole.pages === 1 || (await render('without ending')).pages === whole.pages) return whole.bytes;
  return (await render('last rows carried over')).bytes;
}
