// The pages that the app adds to a bundle. They only describe the documents behind them.
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { letter, MUTED, notice, oneLine, PAPER_MARKS, smallPrint } from '@/pdf/page';
import {
  amountList,
  factList,
  figureColumn,
  gridTable,
  moneyColumn,
  NUMBER_COLUMN,
  type Column,
  type Fact,
} from '@/pdf/tables';
import { rupiahInWords } from '@/pdf/words';
import { WHOSE_VAT } from '@/shared/domain/books/periods';
import type { OrderSummary } from '@/shared/domain/books/spj';
import { formatDate, formatLongDate, type Instant } from '@/shared/domain/dates';
import { formatNumber, formatRupiah, sum, type Rupiah } from '@/shared/domain/money';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { isPaid } from '@/shared/domain/orders/spending';
import type { PaperMark } from '@/shared/domain/text';

export interface BundleCover {
  /** An order's number, or a period's name. */
  subject: string;
  schoolName: string;
  npsn: string | null;
  createdAt: Instant;
  mark: PaperMark | null;
  /** Why the list of orders may not be whole. */
  notes: string[];
  /** It holds more than SIPLah's orders: a cash book's vouchers, or purchases from elsewhere. */
  isByVoucher: boolean;
  /** What the recap lists beside the spending. Null in the bundle of one order or voucher, which has no recap. */
  apart: { unbooked: OrderSummary[]; unpaid: OrderSummary[] } | null;
}

/** A purchase, or a voucher in the same terms. A voucher that books no purchase has an empty `orderNo`. */
type Spending = Pick<
  OrderSummary,
  'orderNo' | 'orderedAt' | 'paymentDate' | 'funding' | 'merchantName' | 'goods' | 'tax' | 'total'
>;

export interface Listed {
  order: Spending;
  voucherNo: string;
  /** A piece that is not in the bundle has no page. */
  entries: { title: string; page: number | null; problem: string | null; leftOut?: string }[];
}

const totalOf = (orders: readonly Spending[]): Rupiah => sum(orders.map(({ total }) => total ?? 0));

function sheet({ createdAt, mark }: BundleCover, title: string, content: Content[]): TDocumentDefinitions {
  const definition = letter({ title, createdAt, content, mark });
  // The bundle numbers all of its pages itself.
  const footer = mark ? PAPER_MARKS[mark].footnote : '';
  return { ...definition, footer: { text: footer, fontSize: 7.5, color: MUTED, margin: [48, 16, 48, 0] } };
}

function orderFacts({ order, voucherNo }: Listed): Fact[] {
  return [
    ['Nomor bukti', voucherNo || '.'.repeat(40)],
    ['Nomor pesanan', order.orderNo || null],
    ['Tanggal pesanan', order.orderedAt && formatLongDate(order.orderedAt)],
    ['Tanggal bayar', order.paymentDate ? formatLongDate(order.paymentDate) : 'Belum dibayar'],
    ['Sumber dana', order.funding],
    ['Penyedia', order.merchantName],
    ['Uraian', order.goods],
    ['Jumlah', formatRupiah(order.total)],
    ['Terbilang', order.total === null ? null : rupiahInWords(order.total)],
  ];
}

const DESCRIPTION: Column<{ order: Spending }> = {
  title: 'Pesanan dan uraian',
  cell: ({ order }) => [order.orderNo, order.merchantName, order.goods].filter(Boolean).join(', '),
};

function recap(listed: readonly Listed[], { apart, isByVoucher }: BundleCover): Content[] {
  if (!apart) return [];
  const orders = listed.map(({ order }) => order);
  const bySource = Map.groupBy(orders, ({ funding }) => funding ?? 'Tanpa sumber dana');
  const unknown = orders.filter(({ total }) => total === null).length;
  const paidColumns: Column<Listed>[] = [
    NUMBER_COLUMN,
    { title: 'Dibayar', width: 46, cell: ({ order }) => formatDate(order.paymentDate) },
    { title: 'No. bukti', width: 52, cell: ({ voucherNo }) => voucherNo },
    DESCRIPTION,
    { title: 'Sumber dana', width: 54, cell: ({ order }) => order.funding ?? '' },
    figureColumn('PPN', 58, ({ order }) =>
      order.tax === null && isByVoucher ? '' : formatRupiah(order.tax),
    ),
    moneyColumn('Jumlah', ({ order }) => order.total, 66),
  ];
  // A cash book may name no source and no tax, and its long texts need the room.
  const isShown = (column: Column<Listed>): boolean =>
    !isByVoucher || column === DESCRIPTION || listed.some((row, index) => column.cell(row, index) !== '');
  const subtotals = isByVoucher && bySource.size === 1 ? [] : [...bySource];
  const listedApart = (
    caption: string,
    rows: readonly OrderSummary[],
    state: Column<{ order: OrderSummary }>,
  ): Content[] => {
    const columns = [
      NUMBER_COLUMN,
      DESCRIPTION,
      state,
      moneyColumn<{ order: OrderSummary }>('Jumlah', ({ order }) => order.total, 66),
    ];
    const orders = rows.map((order) => ({ order }));
    return rows.length > 0
      ? [gridTable(columns, orders, [`${caption}, tidak termasuk dalam bundel ini`])]
      : [];
  };
  return [
    {
      text: 'REKAPITULASI',
      fontSize: 15,
      bold: true,
      alignment: 'center',
      pageBreak: 'before',
      marginBottom: 10,
    },
    gridTable(paidColumns.filter(isShown), listed),
    {
      unbreakable: true,
      stack: [
        amountList(
          subtotals.map(([name, funded]) => [oneLine(name), totalOf(funded)]),
          ['Total dibayar', totalOf(orders)],
        ),
        smallPrint(
          `${isByVoucher ? 'Menurut Buku Kas Umum. Bulan tanpa buku kas menurut' : 'Menurut'} tanggal bayar dan tagihan akhir, termasuk PPN dan ongkos kirim, setelah denda.${isByVoucher ? ` ${WHOSE_VAT}` : ''}`,
        ),
        unknown > 0 ? notice(`Jumlah ${unknown} pesanan tidak diketahui, jadi belum masuk dalam total.`) : '',
      ],
    },
    ...listedApart('Belum dibukukan', apart.unbooked, {
      title: 'Dibayar',
      width: 110,
      cell: ({ order }) => formatDate(order.paymentDate),
    }),
    ...listedApart('Belum dibayar', apart.unpaid, {
      title: 'Status',
      width: 110,
      cell: ({ order }) =>
        isPaid(order) ? `Baru dibayar ${formatDate(order.paymentDate)}` : statusLabel(order.status),
    }),
  ];
}

export function coverPages(cover: BundleCover, listed: readonly Listed[]): TDocumentDefinitions {
  const total = totalOf(listed.map(({ order }) => order));
  const gaps = listed.flatMap(({ entries }) => entries.filter(({ problem }) => problem !== null)).length;
  const facts: Fact[] =
    cover.apart === null
      ? listed.flatMap(orderFacts)
      : [
          [cover.isByVoucher ? 'Bukti belanja' : 'Pesanan dibayar', formatNumber(listed.length)],
          ['Jumlah', formatRupiah(total)],
          ['Terbilang', rupiahInWords(total)],
        ];
  const centred = (text: string, fontSize: number, marginTop: number, bold = false): Content => ({
    text: oneLine(text),
    fontSize,
    marginTop,
    bold,
    alignment: 'center',
  });
  const content = [
    centred('SURAT PERTANGGUNGJAWABAN', 22, 130, true),
    centred(cover.isByVoucher ? 'Belanja sekolah' : 'Belanja melalui SIPLah', 13, 4),
    centred(cover.subject, 16, 28, true),
    centred(cover.schoolName, 16, 60, true),
    centred(cover.npsn === null ? '' : `NPSN ${cover.npsn}`, 11, 2),
    {
      fontSize: 11,
      margin: [50, 60, 0, 24],
      stack: [factList([...facts, ['Disusun', formatLongDate(cover.createdAt)]], 110, 400)],
    },
    ...[...cover.notes, ...(gaps > 0 ? [`${gaps} berkas belum lengkap. Lihat Daftar Isi.`] : [])].map(
      (note) => centred(note, 10, 4, true),
    ),
    ...recap(listed, cover),
  ] satisfies Content[];
  return { ...sheet(cover, 'SPJ', []), content };
}

export function remarksPage(
  cover: BundleCover,
  { title, facts }: { title: string; facts: Fact[] },
): TDocumentDefinitions {
  return sheet(cover, title, [
    { fontSize: 10, stack: [factList([['Sekolah', cover.schoolName], ...facts], 140)] },
  ]);
}

/** The heights are in points, and hold while no cell of the contents wraps. */
const CONTENTS = { page: 743.9, title: 47.2, gap: 10, row: 16.46 };

/** A guess that mostly saves laying the contents out twice. A wrong one costs only that. */
export function expectedContentsPages(listed: readonly Listed[]): number {
  const { page, title, gap, row } = CONTENTS;
  let [pages, used] = [1, title];
  for (const { entries } of listed) {
    used += gap + 0.5 + 2 * row;
    for (let line = 0; line < entries.length; line++) {
      used += row;
      // The caption and the header come again on the next page.
      if (used > page) [pages, used] = [pages + 1, 0.5 + 3 * row];
    }
  }
  return pages;
}

/** `pagesBefore` is the number of pages ahead of the first piece. */
export function contentsPages(
  cover: BundleCover,
  listed: readonly Listed[],
  pagesBefore: number,
): TDocumentDefinitions {
  const columns: Column<Listed['entries'][number]>[] = [
    NUMBER_COLUMN,
    { title: 'Berkas', cell: ({ title }) => title },
    {
      title: 'Keterangan',
      width: 200,
      cell: ({ page, problem, leftOut }) =>
        leftOut ?? (page === null ? `TIDAK ADA. ${problem ?? ''}` : (problem ?? 'Ada')),
    },
    figureColumn('Halaman', 40, ({ page }) => (page === null ? '' : String(pagesBefore + page))),
  ];
  const tables = listed.map(({ order, voucherNo, entries }) =>
    gridTable(columns, entries, [
      [voucherNo && `No. bukti ${voucherNo}`, order.orderNo, order.merchantName, formatRupiah(order.total)]
        .filter(Boolean)
        .join(' · '),
    ]),
  );
  return sheet(cover, 'Daftar Isi', tables);
}
