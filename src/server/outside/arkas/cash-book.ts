// One source's cash book, from New Year to today.
import { formatDate, type Day } from '@/shared/domain/dates';
import { formatNumber, sum, type Rupiah } from '@/shared/domain/money';
import { totalOf } from './plan';
import type { Cell, Report } from './report-pdf';
import { dayIn, MONTH_NUMBERS, type Voucher } from './spending';

interface Entry {
  date: Day;
  text: string;
  activity?: string;
  account?: string;
  no?: string;
  moneyIn?: Rupiah;
  moneyOut?: Rupiah;
}

const HEADINGS = [
  'TANGGAL',
  'KODE KEGIATAN',
  'KODE REKENING',
  'NO. BUKTI',
  'URAIAN',
  'PENERIMAAN',
  'PENGELUARAN',
  'SALDO',
];
const NUMBERS = HEADINGS.map((_, index) => String(index + 1));
/** Each month's withdrawal covers its cash vouchers. */
const WITHDRAWAL: Rupiah = 1_500_000;

/** ARKAS takes a SIPLah purchase's VAT as 11/111 of what is booked, whatever the invoice says. */
function entriesOf({ date, items }: Voucher, no: string): Entry[] {
  const taxed = items.filter(({ hasSiplahVat }) => hasSiplahVat);
  const vat = Math.round((totalOf(taxed) * 11) / 111);
  const pair = taxed.slice(0, 1).flatMap(({ activity, account, activityName }) => [
    { date, activity, account, text: `Terima ${activityName} (Transaksi SIPLah)`, moneyIn: vat },
    { date, activity, account, text: `Setor ${activityName} (Transaksi SIPLah)`, moneyOut: vat },
  ]);
  return [
    ...pair,
    ...items.map(({ activity, account, text, amount }) => ({
      date,
      activity,
      account,
      no,
      text,
      moneyOut: amount,
    })),
  ];
}

function spendingIn(vouchers: readonly Voucher[]): Entry[] {
  const counts = { BNU: 0, BPU: 0 };
  return vouchers
    .toSorted((a, b) => a.enteredAt.localeCompare(b.enteredAt))
    .flatMap((voucher) =>
      entriesOf(voucher, voucher.series + String(++counts[voucher.series]).padStart(2, '0')),
    );
}

interface Book {
  year: number;
  today: Day;
  /** The year's funds. */
  granted: Rupiah;
  vouchers: readonly Voucher[];
}

function entriesIn({ year, granted, vouchers }: Book): Entry[] {
  const [newYear, midYear] = [dayIn(year, 1, 1), dayIn(year, 7, 1)];
  // The marketplace lets a school spend its whole budget at once, and the balance must not fall below zero.
  const early = totalOf(vouchers.filter(({ date }) => date < midYear).flatMap(({ items }) => items));
  const first = Math.min(granted, Math.max(Math.round(granted / 2), early + 6 * WITHDRAWAL));
  const cashMonths = vouchers.some(({ series }) => series === 'BPU') ? MONTH_NUMBERS : [];
  return [
    { date: newYear, text: `Saldo Bank Bulan Desember ${year - 1}` },
    { date: newYear, text: `Saldo Tunai Bulan Desember ${year - 1}` },
    { date: newYear, no: 'BBU01', text: `Terima Dana Tahap 1 ${year}`, moneyIn: first },
    { date: midYear, no: 'BBU02', text: `Terima Dana Tahap 2 ${year}`, moneyIn: granted - first },
    ...cashMonths.flatMap((month) => [
      { date: dayIn(year, month, 1), text: 'Tarik Tunai', moneyOut: WITHDRAWAL },
      { date: dayIn(year, month, 1), text: 'Pergeseran Uang di Bank', moneyIn: WITHDRAWAL },
    ]),
    ...spendingIn(vouchers),
    // Every month ends with this row, so one without spending is not taken for a missing one.
    ...MONTH_NUMBERS.map((month) => ({ date: dayIn(year, month + 1, 0), text: 'Bunga Bank' })),
  ];
}

export function cashTable(book: Book): Omit<Report, 'title' | 'labels'> {
  const entries = entriesIn(book)
    .filter(({ date }) => date <= book.today)
    .sort((a, b) => a.date.localeCompare(b.date));
  let [received, spent] = [0, 0];
  const rows = entries.map(
    ({ date, activity, account = '', no = '', text, moneyIn = 0, moneyOut = 0 }): Cell[] => {
      received += moneyIn;
      spent += moneyOut;
      const amounts = [moneyIn, moneyOut, received - spent].map(formatNumber);
      return [formatDate(date), activity ? `${activity}.` : '', account, no, text, ...amounts];
    },
  );
  const paidOut = (holds: (entry: Entry) => unknown): Rupiah =>
    sum(entries.filter(holds).map(({ moneyOut = 0 }) => moneyOut));
  const inCash =
    paidOut(({ no, text }) => !no && text === 'Tarik Tunai') - paidOut(({ no }) => no?.startsWith('BPU'));
  const closing = received - spent;
  return {
    widths: [60, 60, 84, 56, 380, 85, 85, 85],
    header: [HEADINGS, NUMBERS],
    laterHeader: [NUMBERS],
    rows: [
      ...rows,
      [
        { text: 'Jumlah', across: 5 },
        null,
        null,
        null,
        null,
        ...[received, spent, closing].map(formatNumber),
      ],
    ],
    after: [
      ['Saldo Buku Kas Umum', `: Rp. ${formatNumber(closing)}`],
      ['- Saldo Bank', `: Rp. ${formatNumber(closing - inCash)}`],
      ['- Saldo Kas Tunai', `: Rp. ${formatNumber(inCash)}`],
    ],
  };
}
