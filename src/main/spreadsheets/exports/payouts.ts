import { sellerOrders } from '@/shared/api/seller-orders';
import type { Order } from '@/shared/api/shapes/order';
import { wallet, type WalletEntry } from '@/shared/api/wallet';
import { dayOf, formatDate, type Day } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';
import { payoutFor } from '@/shared/domain/selling/payout';
import { isWithin, monthsName, withBalances, type Months } from '@/shared/domain/selling/sales';
import { orElse } from '@/shared/results';
import type { Caller } from '../../accounts/accounts';
import { readEach, readList } from '../../data/reads/read-many';
import type { Task } from '../../tasks/tasks';
import { column, tableOf, totalOf, type ColumnOf, type Workbook } from '../writing/workbook';

interface Line extends WalletEntry {
  balance: Rupiah | null;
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

const BALANCE = column<Line>('Saldo', 'money', (line) => line.balance);

/** The wallet's history, of some months or whole, oldest first, each payout explained from its order's invoice. */
export async function payouts(
  { client }: Caller,
  today: Day,
  task: Task,
  months?: Months,
): Promise<Workbook> {
  const list = await readList(
    'Membaca riwayat dompet',
    (page) => client.read(wallet.history, { page }),
    task,
  );
  // A row that could not be read would put every earlier balance out.
  const balance = list.isWhole ? await client.read(wallet.balance, {}).catch(orElse(null)) : null;
  const entries = withBalances(list.rows, balance)
    .filter(({ postedAt }) => !months || isWithin(postedAt && dayOf(postedAt), months))
    .reverse();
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
    fileName: `Riwayat Dompet ${months ? monthsName(months) : today}`,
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
          months ? `Riwayat dompet, ${monthsName(months)}` : 'Riwayat dompet',
          `Keadaan ${formatDate(today)}, dalam rupiah. Potongan dihitung dari faktur; tanyakan selisihnya kepada operator.`,
        ],
        ...tableOf([...columns, BALANCE], lines),
        totals: [[...totalOf('Jumlah', columns, lines), null]],
      },
    ],
  };
}
