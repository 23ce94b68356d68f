import JsBarcode from 'jsbarcode';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { partyColumns } from '@/pdf/blocks';
import { CONTENT_WIDTH, heading, letter, MUTED, oneLine, smallPrint } from '@/pdf/page';
import { factList, figureColumn, gridTable, NUMBER_COLUMN } from '@/pdf/tables';
import type { Order } from '@/shared/api/shapes/order';
import { formatLongDate, type Instant } from '@/shared/domain/dates';
import { formatNumber, MISSING } from '@/shared/domain/money';
import { SHIPPING_PAPERS, type ShippingPaper } from '@/shared/domain/paper';
import { truncate, type PaperMark } from '@/shared/domain/text';

const LABEL_PADDING = 14;
const LABEL_WIDTH = CONTENT_WIDTH - 2 * LABEL_PADDING - 2;
const BAR_HEIGHT = 64;
/** Scanners need this many blank modules on each side. */
const QUIET_ZONE = 10;

/** Code 128. A number that it cannot hold is left to the text under it. */
function barcode(text: string): Content {
  if (!/^[ -~]{1,60}$/.test(text)) return '';
  const result: { encodings?: { data: string }[] } = {};
  JsBarcode(result, text, { format: 'CODE128' });
  const modules = (result.encodings ?? []).map(({ data }) => data).join('');
  const unit = Math.min(1.8, LABEL_WIDTH / (modules.length + 2 * QUIET_ZONE));
  const left = (LABEL_WIDTH - unit * modules.length) / 2;
  return {
    canvas: [...modules.matchAll(/1+/g)].map((bar) => ({
      type: 'rect',
      x: left + bar.index * unit,
      y: 0,
      w: bar[0].length * unit,
      h: BAR_HEIGHT,
      color: 'black',
    })),
  };
}

const weightOf = ({ totalWeight }: Order): string | null =>
  totalWeight ? `${(totalWeight / 1000).toLocaleString('id-ID')} kg` : null;

function label(order: Order): Content[] {
  const { merchant, courier, orderNo } = order;
  const code = courier.waybill ?? orderNo;
  const line = (text: string | null, fontSize: number, bold = false): Content => ({
    text: truncate(oneLine(text ?? ''), 300),
    fontSize,
    bold,
  });
  const caption = (text: string): Content => ({ text, color: MUTED });
  const rows: Content[][] = [
    [line([courier.name ?? 'Tanpa kurir', weightOf(order)].filter(Boolean).join(' · '), 16, true)],
    [
      barcode(code),
      {
        text: `${courier.waybill === null ? 'Pesanan' : 'Resi'} ${oneLine(code)}`,
        fontSize: 13,
        alignment: 'center',
        marginTop: 6,
      },
    ],
    [caption('Kepada'), line(order.schoolName, 18, true), line(order.address, 13)],
    [
      caption('Dari'),
      line([merchant.name, merchant.phone].filter(Boolean).join(' · '), 12, true),
      line(merchant.address, 10),
    ],
    [line(`Pesanan SIPLah ${orderNo} · ${order.items.length} jenis barang`, 10)],
  ];
  const padding = (): number => LABEL_PADDING;
  return [
    {
      layout: { paddingLeft: padding, paddingRight: padding, paddingTop: () => 9, paddingBottom: () => 9 },
      table: { widths: [LABEL_WIDTH], body: rows.map((stack) => [{ stack }]) },
    },
  ];
}

function packingList(order: Order): Content[] {
  return [
    factList([
      ['Tanggal pesanan', order.orderedAt && formatLongDate(order.orderedAt)],
      ['Kurir', order.courier.name ?? 'Tanpa kurir'],
      ['Nomor resi', order.courier.waybill],
      ['Berat', weightOf(order)],
      ['Catatan sekolah', order.note],
    ]),
    partyColumns([
      {
        role: 'Pengirim',
        facts: [
          ['Nama', order.merchant.name ?? MISSING],
          ['Alamat', order.merchant.address],
        ],
      },
      {
        role: 'Penerima',
        facts: [
          ['Nama', order.schoolName ?? MISSING],
          ['Alamat', order.address],
        ],
      },
    ]),
    heading('Isi kiriman'),
    gridTable(
      [
        NUMBER_COLUMN,
        { title: 'Barang', cell: ({ productName }) => productName },
        figureColumn<Order['items'][number]>('Jumlah', 44, ({ quantity }) =>
          quantity === null ? MISSING : formatNumber(quantity),
        ),
        { title: 'Satuan', width: 54, cell: ({ unit }) => unit ?? '' },
        { title: 'Dikemas', width: 44, cell: () => '' },
        { title: 'Diterima', width: 44, cell: () => '' },
      ],
      order.items,
    ),
    smallPrint('Dibuat oleh penjual untuk memeriksa isi paket. Bukan pengganti BAST.'),
  ];
}

export function shippingPage(
  kind: ShippingPaper,
  order: Order,
  { createdAt, mark }: { createdAt: Instant; mark: PaperMark | null },
): TDocumentDefinitions {
  const content = kind === 'label' ? label(order) : packingList(order);
  const definition = letter({
    title: SHIPPING_PAPERS[kind],
    number: order.orderNo,
    createdAt,
    content,
    mark,
  });
  // A label is cut out, so it needs no title.
  return kind === 'label' ? { ...definition, content } : definition;
}
