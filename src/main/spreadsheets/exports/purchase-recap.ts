// A school's spending in a period: by its cash book where it has one, and otherwise by its purchases.
import { orders } from '@/shared/api/orders';
import type { Order } from '@/shared/api/shapes/order';
import type { ArchiveView } from '@/shared/bridge/papers';
import { withoutDashes } from '@/shared/domain/books/arkas';
import { bookLines, type BookLine } from '@/shared/domain/books/cash-book';
import { linkGroups } from '@/shared/domain/books/matching';
import { notesOn, periodName, spendingIn, WHOSE_VAT, type Period } from '@/shared/domain/books/periods';
import { itemLister, type SpentItem } from '@/shared/domain/books/spent-items';
import { orderKey, type OrderFile, type OrderSummary } from '@/shared/domain/books/spj';
import {
  isCash,
  orderNumbersOf,
  sellersOf,
  taxOf,
  vouchersIn,
  type BookedVoucher,
} from '@/shared/domain/books/vouchers';
import { dayOf } from '@/shared/domain/dates';
import { formatRupiah, sum, type Rupiah } from '@/shared/domain/money';
import { chargedBill, chargeOf } from '@/shared/domain/orders/bill';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { isPaid } from '@/shared/domain/orders/spending';
import { MANUAL_TRANSFER } from '@/shared/domain/orders/payment';
import { FailureError } from '@/shared/results';
import type { Caller } from '../../accounts/accounts';
import { readEach } from '../../data/reads/read-many';
import type { Papers } from '../../papers/papers';
import { isOwn } from '../../papers/spj-files';
import type { Task } from '../../tasks/tasks';
import { column, tableOf, totalOf, type ColumnOf, type Sheet, type Workbook } from '../writing/workbook';

interface Payment {
  method: string;
  transferred: Rupiah | null;
  invoiceNo: string;
}

interface Line extends BookLine, Payment {
  order: Pick<OrderSummary, 'orderNo' | 'orderedAt' | 'paymentDate' | 'status' | 'funding' | 'merchantName'>;
  voucherNo: string;
  npwp: string | null;
}

const SHARED: ColumnOf<Line>[] = [
  column('Kode Kegiatan', 'text', (line) => line.activityCode),
  column('Kegiatan', 'text', (line) => line.activity, 30),
  column('Kode Rekening', 'text', (line) => line.accountCode),
  column('No. Bukti', 'text', (line) => line.voucherNo),
  column('Uraian', 'text', (line) => line.description),
  column('Toko', 'text', (line) => line.order.merchantName),
  column('NPWP Toko', 'text', (line) => line.npwp),
  column('Harga Barang', 'money', (line) => line.goods),
  column('PPN', 'money', (line) => line.tax),
  column('Ongkos Kirim', 'money', (line) => line.shipping),
  column('Potongan Denda', 'money', (line) => line.fine),
  column('Jumlah', 'money', (line) => line.total),
  column('Sumber Dana', 'text', (line) => line.order.funding),
  column('No. Pesanan', 'text', (line) => line.order.orderNo),
];
const PAID: ColumnOf<Line>[] = [
  column('Tanggal Bayar', 'day', (line) => line.order.paymentDate),
  ...SHARED,
  column('Cara Bayar', 'text', (line) => line.method),
  column('Jumlah Ditransfer', 'money', (line) => line.transferred),
  column('No. Faktur', 'text', (line) => line.invoiceNo),
];
const UNPAID: ColumnOf<Line>[] = [
  column('Tanggal Pesan', 'day', ({ order }) => order.orderedAt && dayOf(order.orderedAt)),
  ...SHARED,
  column('Status', 'text', ({ order }) => statusLabel(order.status)),
  column('Dibayar Kemudian', 'day', ({ order }) => (isPaid(order) ? order.paymentDate : null)),
];

const ITEMS: ColumnOf<SpentItem>[] = [
  column('Tanggal Bayar', 'day', (item) => item.date),
  column('No. Bukti', 'text', (item) => item.voucherNo),
  column('No. Pesanan', 'text', (item) => item.orderNo),
  column('Barang atau Jasa', 'text', (item) => item.text, 50),
  column('Volume', 'number', (item) => item.quantity),
  column('Satuan', 'text', (item) => item.unit),
  column('Harga Satuan', 'money', (item) => item.price),
  column('Jumlah', 'money', (item) => item.total),
  column('Keterangan', 'text', (item) => (item.isPlanPrice ? 'Harga satuan menurut RKAS' : null)),
];

function itemSheet(items: SpentItem[], subject: string): Sheet {
  // A sum of unit prices would mean nothing.
  const summed = ITEMS.map((each) => (each.title === 'Jumlah' ? each : { ...each, value: () => null }));
  return {
    name: 'Harga satuan',
    titles: ['Rincian barang dan harga satuan', `${subject}. Dalam rupiah, termasuk pajak.`],
    ...tableOf(ITEMS, items),
    totals: [totalOf('Jumlah seluruhnya', summed, items)],
  };
}

function methodOf({ order: { paymentMethod = null } }: OrderFile): string {
  if (paymentMethod === null) return '';
  return paymentMethod === MANUAL_TRANSFER ? 'Transfer manual' : 'Akun virtual';
}

/** A transfer stands on one line only, so that its column can be added up. */
function paymentOf(files: readonly OrderFile[], shownHere: readonly OrderFile[]): Payment {
  const joined = (texts: string[]): string => [...new Set(texts.filter(Boolean))].join(', ');
  const transfers = shownHere.flatMap(({ order }) => order.transferred ?? []);
  return {
    method: joined(files.map(methodOf)),
    transferred: transfers.length === 0 ? null : sum(transfers),
    invoiceNo: joined(files.map(({ order, receipt }) => receipt?.receiptNo ?? order.invoiceNo ?? '')),
  };
}

/** Without the order itself, the archive's summary still gives its tax and total. */
function linesOf(file: OrderFile, details: Order | undefined): Line[] {
  const { order, voucherNo, activity = '', accountCode = '' } = file;
  const summary: BookLine = {
    activityCode: '',
    activity,
    accountCode,
    description: file.receipt?.lines.map(({ text }) => text).join('; ') ?? order.goods,
    goods: null,
    tax: order.tax,
    shipping: null,
    fine: null,
    total: order.total,
  };
  return (details ? bookLines(details, file) : [summary]).map((line, index) => ({
    ...line,
    ...paymentOf([file], index === 0 ? [file] : []),
    order,
    voucherNo,
    npwp: details?.merchant.npwp ?? null,
  }));
}

/** The cash book's own rows, so that the recap equals it. The voucher's tax stands on its first row. */
function rowsOf(
  voucher: BookedVoucher,
  names: Record<string, string>,
  all: readonly BookedVoucher[],
): Line[] {
  const { purchases } = voucher;
  const firstBookedHere = purchases.filter(
    (file) => all.find((each) => each.purchases.includes(file)) === voucher,
  );
  const payment = paymentOf(purchases, firstBookedHere);
  const order = {
    orderNo: orderNumbersOf(voucher),
    orderedAt: null,
    paymentDate: voucher.date,
    status: '',
    funding: voucher.ref.source,
    merchantName: sellersOf(voucher),
  };
  return voucher.rows.map(({ activity, account, text, amount }, index) => ({
    order,
    voucherNo: voucher.no,
    npwp: null,
    method: payment.method || (isCash(voucher) ? 'Tunai' : 'Nontunai'),
    transferred: index === 0 ? payment.transferred : null,
    invoiceNo: payment.invoiceNo,
    activityCode: activity ?? '',
    activity: names[activity ?? ''] ?? '',
    accountCode: account ?? '',
    description: withoutDashes(text),
    goods: null,
    tax: index === 0 ? taxOf(voucher) : null,
    shipping: null,
    fine: null,
    total: amount,
  }));
}

function differencesIn(view: ArchiveView, vouchers: readonly BookedVoucher[]): string[] {
  return linkGroups(vouchersIn(view)).flatMap((group) =>
    group.difference && group.vouchers.some((voucher) => vouchers.includes(voucher))
      ? `${group.vouchers.map(({ no }) => no).join(', ')} berselisih ${formatRupiah(Math.abs(group.difference))} dengan belanjanya, dan buku kas yang dipakai.`
      : [],
  );
}

async function detailsOf(caller: Caller, files: OrderFile[], task: Task): Promise<Map<string, Order>> {
  const fromHere = files.filter(({ order }) => order.serverId === caller.serverId);
  const found = new Map<string, Order>();
  const read = async ({ order }: OrderFile): Promise<void> =>
    void found.set(orderKey(order), await caller.client.read(orders.details, { orderId: order.orderId }));
  await readEach('Membaca rincian pesanan', fromHere, read, task).catch((error: unknown) => {
    // The books can be closed without a connection, from what the archive has.
    if (!(error instanceof FailureError)) throw error;
  });
  return found;
}

function warningsOn(notes: string[], files: OrderFile[], details: Map<string, Order>): string[] {
  const about = (text: string, applies: (file: OrderFile, order: Order | undefined) => boolean): string[] => {
    const numbers = files.filter((file) => applies(file, details.get(orderKey(file.order))));
    const named = numbers.slice(0, 5).map(({ order }) => order.orderNo);
    const rest = numbers.length > named.length ? ', dan lainnya' : '';
    return numbers.length === 0 ? [] : [`${numbers.length} pesanan ${text}: ${named.join(', ')}${rest}.`];
  };
  return [
    ...notes,
    ...about('tidak terbaca rinciannya, jadi hanya PPN dan jumlahnya yang tercantum', (_, order) => !order),
    ...about(
      'tidak diketahui jumlahnya, jadi tidak ikut dijumlahkan',
      (file, order) => (order ? chargedBill(order) : file.order).total === null,
    ),
    ...about(
      'berbeda jumlahnya antara daftar dan rincian, dan rinciannya yang dipakai',
      (file, order) => order !== undefined && chargedBill(order).total !== file.order.total,
    ),
    ...about(
      'dendanya tidak dipotong server, jadi dicatat sebesar tagihannya tanpa denda',
      (_, order) => order !== undefined && chargeOf(order).ignoresFine,
    ),
    ...about('ditagih berbeda dari rinciannya, dan tagihan server yang dipakai', (_, order) => {
      const charge = order && chargeOf(order);
      return charge !== undefined && charge.disagrees && !charge.ignoresFine;
    }),
  ];
}

export async function purchaseRecap(
  { spj, papers }: Pick<Papers, 'spj' | 'papers'>,
  caller: Caller,
  { period, ...scope }: { period: Period; school?: string },
  task: Task,
): Promise<Workbook> {
  task.report({ label: 'Membaca daftar pesanan', done: 0, total: 1 });
  const view = await spj.list(caller, { ...scope, year: Number(period.year) });
  const spending = spendingIn(view, period);
  const ordered = [...spending.paid, ...spending.unbooked, ...spending.unpaid].filter(
    ({ receipt }) => !receipt,
  );
  const details = await detailsOf(caller, isOwn(caller, scope) ? ordered : [], task);
  const linesIn = (listed: OrderFile[]): Line[] =>
    listed.flatMap((file) => linesOf(file, details.get(orderKey(file.order))));
  const archive = await papers.archive.chosen(caller, scope.school);
  const { names, doubts, plans } = await archive.reports.ofYear(view.year);
  const monthOf = ({ order }: Line): string => order.paymentDate?.slice(0, 7) ?? '';
  const paid = [
    ...spending.vouchers.flatMap((voucher) => rowsOf(voucher, names, spending.vouchers)),
    ...linesIn(spending.paid),
  ].sort((a, b) => monthOf(a).localeCompare(monthOf(b)));

  const itemsOf = itemLister(plans);
  const items = [
    ...spending.vouchers.flatMap((voucher) =>
      itemsOf(voucher).map((item) => ({ ...item, date: voucher.date, voucherNo: voucher.no })),
    ),
    ...spending.paid.flatMap(itemsOf),
  ].sort((a, b) => a.date.slice(0, 7).localeCompare(b.date.slice(0, 7)));

  const { name, npsn } = await archive.school();
  const school = npsn === null ? name : `${name}, NPSN ${npsn}`;
  const bySource = [...Map.groupBy(paid, ({ order }) => order.funding ?? 'tanpa sumber dana')];
  const subtotals = bySource.map(([source, lines]) => totalOf(`Jumlah ${source}`, PAID, lines));
  const apart = (state: string, columns: ColumnOf<Line>[], lines: Line[]): Sheet => ({
    name: `Belum ${state}`,
    titles: [`Pesanan yang belum ${state}`, `${school}. Tidak termasuk dalam rekap.`],
    ...tableOf(columns, lines),
    totals: [totalOf(`Jumlah belum ${state}`, columns, lines)],
  });
  const hasBook = spending.months.length > 0;
  const basis = hasBook ? 'Buku Kas Umum, atau tanggal bayar pada bulan tanpa buku kas' : 'tanggal bayar';
  const isSiplahOnly = !hasBook && spending.paid.every(({ receipt }) => !receipt);
  return {
    fileName: `Rekap Belanja ${periodName(period)}`,
    mark: view.mark,
    warnings: [
      ...warningsOn(notesOn(view, doubts, period), ordered, details),
      ...differencesIn(view, spending.vouchers),
    ],
    sheets: [
      {
        name: 'Dibayar',
        titles: [
          `Rekap belanja${isSiplahOnly ? ' SIPLah' : ''}: ${periodName(period)}`,
          `${school}. Menurut ${basis}, dalam rupiah.${hasBook ? ` ${WHOSE_VAT}` : ''}`,
        ],
        ...tableOf(PAID, paid),
        totals: [...(subtotals.length > 1 ? subtotals : []), totalOf('Jumlah seluruhnya', PAID, paid)],
      },
      apart('dibayar', UNPAID, linesIn(spending.unpaid)),
      ...(spending.unbooked.length > 0 ? [apart('dibukukan', PAID, linesIn(spending.unbooked))] : []),
      itemSheet(items, `${school}, ${periodName(period)}`),
    ],
  };
}
