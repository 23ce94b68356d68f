// A school's purchases in a period, to check against its cash book.
import { orders } from '@/shared/api/orders';
import type { Order } from '@/shared/api/shapes/order';
import type { ArchiveView } from '@/shared/bridge/papers';
import { bookLines, type BookLine } from '@/shared/domain/books/cash-book';
import { inPeriod, orderKey, periodName, type OrderFile, type Period } from '@/shared/domain/books/spj';
import { dayOf } from '@/shared/domain/dates';
import { chargedBill, chargeOf } from '@/shared/domain/orders/bill';
import { statusLabel } from '@/shared/domain/orders/order-status';
import { FailureError } from '@/shared/results';
import type { Caller } from '../../accounts/accounts';
import type { Papers } from '../../papers/papers';
import { readEach } from '../../data/reads/read-many';
import type { Task } from '../../tasks/tasks';
import { column, tableOf, totalOf, type ColumnOf, type Workbook } from '../writing/workbook';

type Line = BookLine & Pick<OrderFile, 'order' | 'voucherNo'> & { npwp: string | null };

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
const PAID: ColumnOf<Line>[] = [column('Tanggal Bayar', 'day', (line) => line.order.paymentDate), ...SHARED];
const UNPAID: ColumnOf<Line>[] = [
  column('Tanggal Pesan', 'day', ({ order }) => order.orderedAt && dayOf(order.orderedAt)),
  ...SHARED,
  column('Status', 'text', ({ order }) => statusLabel(order.status)),
];

/** Without the order itself, the archive's summary still gives its tax and total. */
function linesOf(file: OrderFile, details: Order | undefined): Line[] {
  const { order, voucherNo, activity = '', accountCode = '' } = file;
  const summary: BookLine = {
    activityCode: '',
    activity,
    accountCode,
    description: order.goods,
    goods: null,
    tax: order.tax,
    shipping: null,
    fine: null,
    total: order.total,
  };
  return (details ? bookLines(details, file) : [summary]).map((line) => ({
    ...{ ...line, order, voucherNo },
    npwp: details?.merchant.npwp ?? null,
  }));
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

function warningsOn({ notes }: ArchiveView, files: OrderFile[], details: Map<string, Order>): string[] {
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
  period: Period,
  task: Task,
): Promise<Workbook> {
  task.report({ label: 'Membaca daftar pesanan', done: 0, total: 1 });
  const view = await spj.list(caller);
  const files = inPeriod(view.files, period);
  const all = [...files.paid, ...files.unpaid];
  const details = await detailsOf(caller, all, task);
  const linesIn = (listed: OrderFile[]): Line[] =>
    listed.flatMap((file) => linesOf(file, details.get(orderKey(file.order))));
  const [paid, unpaid] = [linesIn(files.paid), linesIn(files.unpaid)];

  const { name, npsn } = await (await papers.archive.of(caller)).school();
  const school = npsn === null ? name : `${name}, NPSN ${npsn}`;
  const bySource = [...Map.groupBy(paid, ({ order }) => order.funding ?? 'tanpa sumber dana')];
  const subtotals = bySource.map(([source, lines]) => totalOf(`Jumlah ${source}`, PAID, lines));
  return {
    fileName: `Rekap Belanja ${periodName(period)}`,
    warnings: warningsOn(view, all, details),
    sheets: [
      {
        name: 'Dibayar',
        titles: [
          `Rekap belanja SIPLah: ${periodName(period)}`,
          `${school}. Menurut tanggal bayar, dalam rupiah.`,
        ],
        ...tableOf(PAID, paid),
        totals: [...(subtotals.length > 1 ? subtotals : []), totalOf('Jumlah seluruhnya', PAID, paid)],
      },
      {
        name: 'Belum dibayar',
        titles: ['Pesanan yang belum dibayar', `${school}. Tidak termasuk dalam rekap.`],
        ...tableOf(UNPAID, unpaid),
        totals: [totalOf('Jumlah belum dibayar', UNPAID, unpaid)],
      },
    ],
  };
}
