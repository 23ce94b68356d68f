import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import type { Instant } from '@/shared/domain/dates';

const A4_WIDTH = 595;
export const MARGIN = 48;
/** Columns get fixed widths out of this: a flexible one would be pushed off the page by one long word. */
export const CONTENT_WIDTH = A4_WIDTH - 2 * MARGIN;

export const MUTED = '#555555';
export const RULE = '#999999';

export interface Letter {
  title: string;
  /** A listing has none. */
  number?: string;
  createdAt: Date | Instant;
  content: Content[];
  mark: keyof typeof PAPER_MARKS | null;
}

/** An A4 document with its title and number on top, and the number and "page x of y" under every page. */
export function letter({ title, number, createdAt, content, mark }: Letter): TDocumentDefinitions {
  const { watermark, footnote } = mark ? PAPER_MARKS[mark] : {};
  const name = number ? `${title} ${number}` : title;
  return {
    pageSize: 'A4',
    pageMargins: [MARGIN, 42, MARGIN, 56],
    language: 'id-ID',
    info: { title: name, creator: 'Siplah Desktop', creationDate: new Date(createdAt) },
    defaultStyle: { fontSize: 9, lineHeight: 1.1 },
    ...(watermark && { watermark: { text: watermark, color: '#888888', opacity: 0.12, bold: true } }),
    footer: (page, pages) => ({
      margin: [MARGIN, 16, MARGIN, 0],
      fontSize: 7.5,
      color: MUTED,
      columns: [
        { stack: [name, footnote ?? ''] },
        { text: `Halaman ${page} dari ${pages}`, alignment: 'right', width: 90 },
      ],
    }),
    content: [
      { text: title.toUpperCase(), fontSize: 15, bold: true, alignment: 'center' },
      { text: number ? `Nomor: ${number}` : '', fontSize: 10, alignment: 'center', margin: [0, 2, 0, 6] },
      { canvas: [{ type: 'line', x1: 0, y1: 0, x2: CONTENT_WIDTH, y2: 0, lineWidth: 1 }], marginBottom: 8 },
      ...content,
    ],
  };
}

export function heading(text: string): Content {
  return { text, bold: true, fontSize: 10, margin: [0, 8, 0, 3] };
}

export function paragraph(text: string): Content {
  return { text, margin: [0, 3, 0, 5] };
}

/** What a reader must not miss, such as that the document is not final. */
export function notice(text: string): Content {
  return { text, bold: true, margin: [0, 3, 0, 5] };
}

export function smallPrint(text: string): Content {
  return { text, fontSize: 7.5, color: MUTED, marginTop: 3 };
}

/** Typed text on one line, so that a run of line breaks cannot grow a block beyond its page. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export const PAPER_MARKS = {
  LATIHAN: {
    watermark: 'LATIHAN',
    footnote: 'Dokumen LATIHAN dengan data fiktif. Tidak berlaku sebagai bukti transaksi.',
  },
  UJI: {
    watermark: 'UJI',
    footnote: 'Dokumen dari server UJI. Tidak berlaku sebagai bukti transaksi.',
  },
};
