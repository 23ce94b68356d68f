// A sheet of asset labels, to be cut along their frames.
import type { Content, TableCell } from 'pdfmake/interfaces';
import { oneLine, RULE } from '@/pdf/page';
import { renderPdf } from '@/pdf/render';
import type { Instant } from '@/shared/domain/dates';
import { PAPER_SIZES, POINTS_PER_MM, type PaperName } from '@/shared/domain/paper';
import { toWrite } from '@/shared/domain/school-paper';
import { markedName, truncate, type PaperMark } from '@/shared/domain/text';

const LABEL = { width: 265, height: 108 };
const ACROSS = 2;
const MARGIN = 28;
/** A scanner needs a clear band around the code, as wide as four of its squares. */
const QR = { size: 75, clear: 12 };
const TEXT_WIDTH = LABEL.width - QR.size - 2 * QR.clear - 8;

interface Label {
  name: string;
  code: string;
  registerNo: string;
  year: string;
  origin: string;
  room: string;
  qr: string;
}

interface LabelSheet {
  schoolName: string;
  labels: Label[];
  size: PaperName;
  mark: PaperMark | null;
  createdAt: Instant;
}

/** Each line is cut to its room, so that no text can push a label out of its row. */
function clipped(text: string, fontSize: number, lines = 1, bold = false): Content {
  const shown = truncate(oneLine(text), Math.floor((lines * TEXT_WIDTH) / (fontSize * 0.58)));
  return { text: shown, fontSize, bold, maxHeight: lines * fontSize * 1.18 } as Content;
}

/** A label is cut from its sheet, so each carries the mark itself. */
function labelCell(
  { name, code, registerNo, year, origin, room, qr }: Label,
  { schoolName, mark }: LabelSheet,
): TableCell {
  const stack = [
    clipped(schoolName, 7.5, 2, true),
    { marginTop: 2, stack: [clipped(name, 8.5, 2)] },
    { marginTop: 2, stack: [clipped(markedName(`No. ${registerNo}`, mark), 12, 1, true)] },
    clipped(`Kode: ${code || toWrite(28)}`, 7.5),
    clipped([year, origin].filter(Boolean).join(', '), 7.5),
    clipped(`Ruang: ${room || toWrite(27)}`, 7.5),
  ];
  return {
    columns: [
      {
        width: QR.size + 2 * QR.clear,
        margin: [QR.clear, 16, 0, 0],
        stack: [{ qr, fit: QR.size, eccLevel: 'M' }],
      },
      { width: TEXT_WIDTH, marginTop: 14, stack },
    ],
  };
}

export async function makeAssetLabels(sheet: LabelSheet): Promise<{ bytes: Uint8Array; pages: number }> {
  const { labels, size, mark, createdAt } = sheet;
  const [width, height] = [PAPER_SIZES[size].width * POINTS_PER_MM, PAPER_SIZES[size].height * POINTS_PER_MM];
  const rows = Array.from({ length: Math.ceil(labels.length / ACROSS) }, (_, row) =>
    Array.from({ length: ACROSS }, (__, column): TableCell => {
      const label = labels[row * ACROSS + column];
      return label ? labelCell(label, sheet) : { text: '', border: [false, false, false, false] };
    }),
  );
  const down = Math.floor((height - 2 * MARGIN) / (LABEL.height + 1));
  const pages = Math.ceil(rows.length / down);
  const [none, thin] = [(): number => 0, (): number => 0.5];
  const bytes = await renderPdf({
    pageSize: { width, height },
    pageMargins: [(width - ACROSS * LABEL.width) / 2, MARGIN],
    language: 'id-ID',
    info: {
      title: markedName('Label Aset', mark),
      creator: 'Siplah Desktop',
      creationDate: new Date(createdAt),
    },
    content: Array.from({ length: pages }, (_, page): Content => ({
      pageBreak: page > 0 ? 'before' : undefined,
      layout: {
        hLineWidth: thin,
        vLineWidth: thin,
        hLineColor: RULE,
        vLineColor: RULE,
        paddingLeft: none,
        paddingRight: none,
        paddingTop: none,
        paddingBottom: none,
      },
      table: {
        widths: Array<number>(ACROSS).fill(LABEL.width),
        heights: LABEL.height,
        body: rows.slice(page * down, (page + 1) * down),
      },
    })),
  });
  return { bytes, pages };
}
