import { sellerOrders } from '@/shared/api/seller-orders';
import type { Order } from '@/shared/api/shapes/order';
import { wallet, type WalletEntry } from '@/shared/api/wallet';
import { formatDate, type Day } from '@/shared/domain/dates';
import { payoutFor } from '@/shared/domain/selling/payout';
import type { Caller } from '../../accounts/accounts';
import { readEach, readList } from '../../data/reads/read-many';
import type { Task } from '../../tasks/tasks';
import { column, tableOf, totalOf, type ColumnOf, type Workbook } from '../writing/workbook';

interface Line extends WalletEntry {
  order: Order | null;
  payout: ReturnType<typeof payoutFor>;
}

const isForOrder = (entry: WalletEntry): boolean => entry.orderId !== null && !entry.isWithdrawal;

function purposeOf(entry: WalletEntry): string {
  if (isForOrder(entry)) return 'Pembayaran pesanan';
  return entry.description ?? (entry.isWithdrawal ? 'Penarikan dana' : 'Dana masuk');
}

const COLUMNS: ColumnOf<Line>[] = [
  column('Waktu (WIB)', 'moment', (line) => line.postedAt),
  column('Keterangan', 'text', purposeOf),
  column('No. Pesanan', 'text', (line) => line.orderNo ?? line.order?.orderNo),
  column('Sekolah', 'text', (line) => line.order?.schoolName),
  column('NPWP Sekolah', 'text', (line) => line.order?.school?.npwp),
  column('Faktur Sebelum Denda', 'money', (line) => line.payout?.invoice),
  column('Potongan Denda', 'money', (line) => line.payout?.fine),
  column('Potongan PPN', 'money', (line) => line.payout?.vat),
  column('Potongan PPh 22', 'money', (line) => line.payout?.incomeTax),
  column('Selisih', 'money', ({ payout, amount }) =>
    payout && amount !== null ? amount - payout.received : null,
  ),
  column('Dana Masuk', 'money', (line) => (line.isWithdrawal ? null : line.amount)),
  column('Penarikan', 'money', (line) => (line.isWithdrawal ? line.amount : null)),
];
/** The column is added only for a backend that charges a fee. */
const FEE = column<Line>('Biaya Layanan', 'money', (line) => line.payout?.fee);

/** The wallet's whole history, oldest first, each payout explained from its order's invoice. */
export async function payouts({ client }: Caller, today: Day, task: Task): Promise<Workbook> {
  const list = await readList(
    'Membaca riwayat dompet',
    (page) => client.read(wallet.history, { page }),
    task,
  );
  const entries = list.rows.toReversed();
  const orders = await readEach(
    'Membaca rincian pesanan',
    entries,
    async ({ orderId, isWithdrawal }) =>
      orderId === null || isWithdrawal ? null : client.read(sellerOrders.details, { orderId }),
    task,
  );
  const lines = entries.map((entry, index): Line => {
    const order = orders[index] ?? null;
    return { ...entry, order, payout: order && payoutFor(order) };
  });
  const columns = lines.some(({ payout }) => payout?.fee) ? COLUMNS.toSpliced(-3, 0, FEE) : COLUMNS;
  const unexplained = lines.filter((line) => isForOrder(line) && !line.payout).length;
  const unknown = lines.filter(({ amount }) => amount === null).length;
  return {
    fileName: `Riwayat Dompet ${today}`,
    warnings: [
      ...(list.isWhole ? [] : ['Sebagian riwayat dari server tidak dapat dibaca, jadi tidak tercantum.']),
      ...(unexplained > 0 ? [`Rincian ${unexplained} pembayaran tidak dapat dibaca, jadi dikosongkan.`] : []),
      ...(unknown > 0
        ? [`${unknown} transaksi tidak diketahui jumlahnya, jadi tidak ikut dijumlahkan.`]
        : []),
    ],
    sheets: [
      {
        name: 'Dompet',
        titles: [
          'Riwayat dompet',
          `Keadaan ${formatDate(today)}, dalam rupiah. Potongan dihitung dari faktur; tanyakan selisihnya kepada operator.`,
        ],
        ...tableOf(columns, lines),
        totals: [totalOf('Jumlah', columns, lines)],
      },
    ],
  };
}
