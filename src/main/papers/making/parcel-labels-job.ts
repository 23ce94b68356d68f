// Shipping labels. Every part has a fixed place, so that no text can push a label off its sticker.
import JsBarcode from 'jsbarcode';
import type { CanvasElement, Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { oneLine } from '@/pdf/page';
import { renderPdf } from '@/pdf/render';
import type { Instant } from '@/shared/domain/dates';
import { LABEL_LAYOUTS, POINTS_PER_MM, SHEET_SIZES, type LabelLayout } from '@/shared/domain/paper';
import { weightOf, type Consignment } from '@/shared/domain/selling/shop-papers';
import { markedName, truncate, type PaperMark } from '@/shared/domain/text';
import type { Placed } from '../documents/documents';

/** In points. The frame fits a sticker and a quarter of A4, and clears the edge that an office printer leaves blank. */
const FRAME = { width: 264, height: 390 };
const PADDING = 8;
const INNER = FRAME.width - 2 * PADDING;
/** How far down the frame each rule lies. */
const RULES = { barcode: 42, recipient: 124, sender: 306, order: 366 };
const PARCEL_WIDTH = 104;
const BAR_HEIGHT = 50;
/** Scanners need this many blank modules on each side. */
const QUIET_ZONE = 10;
/** A label printer's dot is 0.35 points, and a thinner bar than this blurs into its neighbour. */
const MIN_BAR = 0.6;
const LINE_HEIGHT = 1.18;
const MIN_FONT_SIZE = 7;

interface LabelSetting {
  title: string;
  layout: LabelLayout;
  createdAt: Instant;
  mark: PaperMark | null;
}

/** Code 128. A number that it cannot hold is left to the text under it. */
function bars(text: string, y: number): CanvasElement[] {
  if (!/^[ -~]+$/.test(text)) return [];
  const result: { encodings?: { data: string }[] } = {};
  JsBarcode(result, text, { format: 'CODE128' });
  const modules = (result.encodings ?? []).map(({ data }) => data).join('');
  const unit = Math.min(1.8, FRAME.width / (modules.length + 2 * QUIET_ZONE + 2));
  if (unit < MIN_BAR) return [];
  const left = (FRAME.width - unit * modules.length) / 2;
  return [...modules.matchAll(/1+/g)].map((bar) => ({
    type: 'rect',
    x: left + bar.index * unit,
    y,
    w: bar[0].length * unit,
    h: BAR_HEIGHT,
    color: 'black',
  }));
}

interface Box {
  top: number;
  height: number;
  size: number;
  left?: number;
  width?: number;
  bold?: boolean;
  alignment?: 'center' | 'right';
}

/** Long text is set smaller, and is cut only when the smallest type would not hold it. */
function fitted(typed: string, { height, size, width = INNER }: Box): { text: string; fontSize: number } {
  const text = oneLine(typed);
  const letterWidth = 0.52 + (0.18 * (text.match(/\p{Lu}/gu)?.length ?? 0)) / Math.max(text.length, 1);
  function room(fontSize: number): number {
    const lines = Math.floor(height / (fontSize * LINE_HEIGHT));
    // A word that does not fit goes down whole, and leaves the end of its line empty.
    return Math.floor(width / (fontSize * letterWidth)) * lines - 5 * (lines - 1);
  }
  let fontSize = size;
  while (fontSize > MIN_FONT_SIZE && room(fontSize) < text.length) fontSize--;
  return { text: truncate(text, room(fontSize)), fontSize };
}

function label(order: Consignment, parcel: number, mark: PaperMark | null, x: number, y: number): Content[] {
  const { sender, courier, orderNo } = order;
  function write(text: string, box: Box): Content {
    const { top, height, left = PADDING, width = INNER, bold, alignment } = box;
    return {
      absolutePosition: { x: x + left, y: y + top },
      columns: [{ width, stack: [{ ...fitted(text, box), bold, alignment, maxHeight: height } as Content] }],
    };
  }
  const joined = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');
  const code = oneLine(courier.waybill ?? orderNo);
  const [weight, parcels] = [weightOf(order), order.parcels ?? 1];
  const courierWidth = INNER - PARCEL_WIDTH;
  return [
    {
      absolutePosition: { x, y },
      canvas: [
        { type: 'rect', x: 0, y: 0, w: FRAME.width, h: FRAME.height, lineWidth: 1, lineColor: 'black' },
        ...Object.values(RULES).map((at): CanvasElement => ({
          type: 'line',
          x1: 0,
          y1: at,
          x2: FRAME.width,
          y2: at,
          lineWidth: 1,
        })),
        ...bars(code, RULES.barcode + PADDING),
      ],
    },
    write(courier.name ?? 'Tanpa kurir', { top: 6, height: 18, size: 14, width: courierWidth, bold: true }),
    write(weight === null ? '' : `Berat ${parcels > 1 ? 'semua koli ' : ''}${weight}`, {
      top: 25,
      height: 12,
      size: 9,
      width: courierWidth,
    }),
    // Where the parcels were never counted, the packer writes the numbers in.
    write(order.parcels === null ? 'Koli ...../.....' : `Koli ${parcel}/${parcels}`, {
      top: 9,
      height: 26,
      size: 20,
      left: PADDING + courierWidth,
      width: PARCEL_WIDTH,
      bold: true,
      alignment: 'right',
    }),
    write(`${courier.waybill === null ? 'Pesanan' : 'Resi'} ${code}`, {
      top: RULES.barcode + 62,
      height: 18,
      size: 11,
      alignment: 'center',
    }),
    write('Kepada', { top: RULES.recipient + 5, height: 11, size: 8 }),
    write(order.schoolName, { top: RULES.recipient + 17, height: 44, size: 18, bold: true }),
    write(order.contact, { top: RULES.recipient + 63, height: 29, size: 12, bold: true }),
    write(order.address, { top: RULES.recipient + 94, height: 86, size: 12 }),
    write('Dari', { top: RULES.sender + 4, height: 11, size: 8 }),
    write(joined(truncate(sender.name ?? '', 80), sender.phone), {
      top: RULES.sender + 15,
      height: 18,
      size: 10,
      bold: true,
    }),
    write(sender.address ?? '', { top: RULES.sender + 33, height: 26, size: 8 }),
    write(`Pesanan SIPLah ${orderNo}`, { top: RULES.order + 6, height: 17, size: 10 }),
    // A label is cut from its sheet, so each carries the mark itself.
    write(mark ?? '', { top: RULES.recipient + 2, height: 16, size: 13, bold: true, alignment: 'right' }),
  ];
}

const parcelsOf = ({ parcels }: Consignment): number => parcels ?? 1;

export function labelPages(
  orders: readonly Consignment[],
  { title, layout, createdAt, mark }: LabelSetting,
): TDocumentDefinitions {
  const { paper, across } = LABEL_LAYOUTS[layout];
  const [width, height] = [
    SHEET_SIZES[paper].width * POINTS_PER_MM,
    SHEET_SIZES[paper].height * POINTS_PER_MM,
  ];
  const labels = orders.flatMap((order) =>
    Array.from({ length: parcelsOf(order) }, (_, index) => ({ order, parcel: index + 1 })),
  );
  const pages = Map.groupBy(labels, (_, index) => Math.floor(index / across ** 2));
  return {
    pageSize: { width, height },
    pageMargins: 0,
    language: 'id-ID',
    info: { title: markedName(title, mark), creator: 'Siplah Desktop', creationDate: new Date(createdAt) },
    content: [...pages].flatMap(([page, onPage]): Content[] => [
      { text: ' ', pageBreak: page > 0 ? 'before' : undefined },
      ...onPage.flatMap(({ order, parcel }, place) =>
        label(
          order,
          parcel,
          mark,
          (((place % across) + 0.5) * width) / across - FRAME.width / 2,
          ((Math.floor(place / across) + 0.5) * height) / across - FRAME.height / 2,
        ),
      ),
    ]),
  };
}

export async function makeParcelLabels({
  orders,
  ...setting
}: LabelSetting & { orders: { orderId: string; consignment: Consignment }[] }): Promise<{
  bytes: Uint8Array;
  pages: number;
  contents: Placed[];
}> {
  const pageOf = (nth: number): number => Math.ceil(nth / LABEL_LAYOUTS[setting.layout].across ** 2);
  let labels = 0;
  const contents = orders.map(({ orderId, consignment }): Placed => {
    const first = pageOf(labels + 1);
    labels += parcelsOf(consignment);
    return { orderId, kind: 'label', first, last: pageOf(labels) };
  });
  const bytes = await renderPdf(
    labelPages(
      orders.map(({ consignment }) => consignment),
      setting,
    ),
  );
  return { bytes, pages: pageOf(labels), contents };
}
