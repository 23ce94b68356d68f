// The reports that a school hands in. Each is made from the same rows, so that each equals the cash book.
import type { Day } from '../dates';
import { formatRupiah, spread, sum, type Rupiah } from '../money';
import { HEAD_AND_TREASURER, type PaperTable, type SchoolPaper } from '../school-paper';
import { activityCodeIn, UNNAMED_SOURCE, withoutDashes } from './arkas';
import { typedCodes } from './cash-book';
import { periodName, type Period, type PeriodSpending } from './periods';
import { firstAndRest } from './receipt';
import { isHonorarium } from './spending-kinds';
import type { OrderFile } from './spj';
import type { TaxEntry } from './taxes';
import type { BookedVoucher } from './vouchers';

export const REPORTS = {
  activity: { title: 'Realisasi Belanja per Kegiatan', about: 'Belanja operasi dan modal tiap kegiatan.' },
  account: { title: 'Realisasi Belanja per Rekening', about: 'Belanja tiap kode rekening.' },
  capital: {
    title: 'Belanja Modal dan Barang/Jasa',
    about: 'Bagian tiap jenis belanja, dan rincian belanja modal.',
  },
  tax: {
    title: 'Rekapitulasi Pajak',
    about: 'Pajak yang dipungut dan disetor, oleh sekolah atau mitra SIPLah.',
  },
};
export type ReportKind = keyof typeof REPORTS;
export const REPORT_KINDS = Object.keys(REPORTS) as ReportKind[];

/** A code that is not known is empty. */
export interface SpentRow {
  date: Day | null;
  reference: string;
  source: string;
  activity: string;
  account: string;
  text: string;
  amount: Rupiah;
}

/** A purchase's shipping, fine or discount is spread over its lines, as in the budget. */
export function spentRowsOf(spending: BookedVoucher | OrderFile): SpentRow[] {
  if (!('order' in spending))
    return spending.rows.map(({ activity, account, text, amount }) => ({
      date: spending.date,
      reference: spending.no,
      source: spending.ref.source,
      activity: activity ?? '',
      account: account ?? '',
      text: withoutDashes(text),
      amount,
    }));
  const { order, voucherNo } = spending;
  const lines = order.lines?.length
    ? order.lines
    : [{ text: order.goods, total: null, activity: null, account: null }];
  const amounts = spread(
    order.total ?? 0,
    lines.map(({ total }) => total ?? 0),
  );
  return lines.map((line, index) => {
    const typed = typedCodes(spending, line.text);
    const activity = typed.activity || (line.activity ?? '');
    return {
      date: order.paymentDate,
      reference: voucherNo || order.orderNo,
      source: order.funding ?? UNNAMED_SOURCE,
      activity: activityCodeIn(activity) ?? activity,
      account: typed.accountCode || (line.account ?? ''),
      text: line.text,
      amount: amounts[index] ?? 0,
    };
  });
}

/** The first that an account begins with is its group. */
const ACCOUNT_GROUPS: [code: string, name: string][] = [
  ['5.1.01', 'Belanja pegawai'],
  ['5.1.02.01', 'Belanja barang'],
  ['5.1.02.02', 'Belanja jasa'],
  ['5.1.02.03', 'Belanja pemeliharaan'],
  ['5.1.02.04', 'Belanja perjalanan dinas'],
  ['5.1', 'Belanja operasi lainnya'],
  ['5.2.02', 'Belanja modal peralatan dan mesin'],
  ['5.2.05', 'Belanja modal aset tetap lainnya, termasuk buku'],
  ['5.2', 'Belanja modal lainnya'],
];
const NO_ACCOUNT = 'Tanpa kode rekening';

const isUnder = (account: string, code: string): boolean => `${account}.`.startsWith(`${code}.`);
const groupOf = (account: string): [string, string] =>
  ACCOUNT_GROUPS.find(([code]) => isUnder(account, code)) ?? ['', NO_ACCOUNT];
const isCapital = ({ account }: SpentRow): boolean => isUnder(account, '5.2');
const isOperating = ({ account }: SpentRow): boolean => isUnder(account, '5.1');
const isUncoded = (row: SpentRow): boolean => !isCapital(row) && !isOperating(row);
const totalOf = (rows: readonly SpentRow[]): Rupiah => sum(rows.map(({ amount }) => amount));

/** In the order of the codes, with what has none at the end. */
function grouped(rows: readonly SpentRow[], codeOf: (row: SpentRow) => string): [string, SpentRow[]][] {
  return [...Map.groupBy(rows, codeOf)].sort(
    ([a], [b]) => Number(a === '') - Number(b === '') || a.localeCompare(b),
  );
}

type Names = ReadonlyMap<string, string>;
type Column = PaperTable['columns'][number];
const NUMBER: Column = { title: 'No.', kind: 'number', width: 18 };
const DATE: Column = { title: 'Tanggal', kind: 'day', width: 46 };
const money = (title: string): Column => ({ title, kind: 'money', width: 68 });

/** Only a plan has the names, so without one a code is described by what was bought under it. */
function boughtUnder(rows: readonly SpentRow[]): string {
  // An honorarium's row holds a person's name and number.
  const texts = rows.map(({ activity, text }) => (isHonorarium(activity) ? 'Honorarium' : text));
  return firstAndRest([...new Set(texts)]);
}

function byActivity(rows: readonly SpentRow[], names: Names): PaperTable[] {
  const parts = [
    { title: 'Belanja operasi', holds: isOperating },
    { title: 'Belanja modal', holds: isCapital },
    ...(rows.some(isUncoded) ? [{ title: 'Tanpa rekening', holds: isUncoded }] : []),
  ];
  const figures = (own: readonly SpentRow[]): Rupiah[] => [
    ...parts.map(({ holds }) => totalOf(own.filter(holds))),
    totalOf(own),
  ];
  return [
    {
      columns: [
        NUMBER,
        { title: 'Kode', kind: 'text', width: 40 },
        { title: 'Kegiatan', kind: 'text' },
        ...parts.map(({ title }) => money(title)),
        money('Jumlah'),
      ],
      rows: grouped(rows, ({ activity }) => activity).map(([activity, own], index) => {
        // What a school typed for a purchase may be an activity's name and no code.
        const named = activityCodeIn(activity)
          ? [activity, names.get(activity) ?? boughtUnder(own)]
          : [null, activity || 'Tanpa kegiatan'];
        return [index + 1, ...named, ...figures(own)];
      }),
      totals: [['Jumlah', null, null, ...figures(rows)]],
    },
  ];
}

function byAccount(rows: readonly SpentRow[], names: Names): PaperTable[] {
  const nameOf = (account: string, own: readonly SpentRow[]): string =>
    account === '' ? NO_ACCOUNT : (names.get(account) ?? boughtUnder(own));
  return [
    {
      columns: [
        NUMBER,
        { title: 'Kode rekening', kind: 'text', width: 76 },
        { title: 'Uraian', kind: 'text' },
        money('Jumlah'),
      ],
      rows: grouped(rows, ({ account }) => account).map(([account, own], index) => [
        index + 1,
        account || null,
        nameOf(account, own),
        totalOf(own),
      ]),
      totals: [['Jumlah', null, null, totalOf(rows)]],
    },
  ];
}

function capitalAgainstGoods(rows: readonly SpentRow[]): PaperTable[] {
  const total = totalOf(rows);
  const figures = (own: readonly SpentRow[]): (number | string | null)[] => [
    totalOf(own),
    total === 0 ? null : Math.round((totalOf(own) * 1000) / total) / 10,
  ];
  const capital = rows.filter(isCapital);
  const shares: PaperTable = {
    caption: 'Menurut jenis belanja',
    columns: [
      { title: 'Kode', kind: 'text', width: 50 },
      { title: 'Jenis belanja', kind: 'text' },
      money('Jumlah'),
      { title: 'Bagian (%)', kind: 'number', width: 48 },
    ],
    rows: grouped(rows, ({ account }) => groupOf(account)[0]).map(([code, own]) => [
      code || null,
      groupOf(code)[1],
      ...figures(own),
    ]),
    totals: [
      ['Belanja operasi (barang dan jasa)', null, ...figures(rows.filter(isOperating))],
      ['Belanja modal', null, ...figures(capital)],
      ['Jumlah', null, ...figures(rows)],
    ],
  };
  const details: PaperTable = {
    caption: 'Rincian belanja modal',
    columns: [
      DATE,
      { title: 'No. bukti', kind: 'text', width: 62 },
      { title: 'Kode rekening', kind: 'text', width: 76 },
      { title: 'Uraian', kind: 'text' },
      money('Jumlah'),
    ],
    rows: capital.map(({ date, reference, account, text, amount }) => [
      date,
      reference,
      account,
      text,
      amount,
    ]),
    totals: [['Jumlah belanja modal', null, null, null, totalOf(capital)]],
  };
  return capital.length > 0 ? [shares, details] : [shares];
}

/** A shop's own VAT is part of its price, and is neither collected nor paid in by the school. */
function operatorsVat({ order, receipt, voucherNo }: OrderFile): TaxEntry[] {
  const { tax, paymentDate: date, orderNo, goods } = order;
  if (!tax || date === null || receipt?.orderNo === '') return [];
  const text = `${goods} (${orderNo})`;
  return [{ date, voucherNo, kind: 'PPN', text, isByOperator: true, collected: tax, paidIn: tax }];
}

function taxTables({ months, paid }: PeriodSpending): PaperTable[] {
  const entries = [...months.flatMap(({ taxes }) => taxes), ...paid.flatMap(operatorsVat)].sort((a, b) =>
    a.date.localeCompare(b.date),
  );
  const collector = ({ isByOperator }: TaxEntry): string => (isByOperator ? 'Mitra SIPLah' : 'Sekolah');
  const figures = (own: readonly TaxEntry[]): [Rupiah, Rupiah] => [
    sum(own.map(({ collected }) => collected)),
    sum(own.map(({ paidIn }) => paidIn)),
  ];
  const withRest = (own: readonly TaxEntry[]): Rupiah[] => {
    const [collected, paidIn] = figures(own);
    return [collected, paidIn, collected - paidIn];
  };
  const kinds = [...Map.groupBy(entries, (entry) => `${entry.kind}\n${collector(entry)}`)];
  const summary: PaperTable = {
    caption: 'Menurut jenis pajak',
    columns: [
      { title: 'Jenis pajak', kind: 'text' },
      { title: 'Pemungut', kind: 'text', width: 80 },
      ...['Dipungut', 'Disetor', 'Selisih'].map(money),
    ],
    rows: kinds
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([key, own]) => [...key.split('\n'), ...withRest(own)]),
    totals: [['Jumlah', null, ...withRest(entries)]],
  };
  const details: PaperTable = {
    caption: 'Rincian pajak',
    columns: [
      DATE,
      { title: 'No. bukti', kind: 'text', width: 40 },
      { title: 'Uraian', kind: 'text' },
      { title: 'Jenis', kind: 'text', width: 30 },
      { title: 'Pemungut', kind: 'text', width: 52 },
      ...['Dipungut', 'Disetor'].map((title) => ({ ...money(title), width: 60 })),
    ],
    rows: entries.map((entry) => [
      entry.date,
      entry.voucherNo || null,
      entry.text,
      entry.kind,
      collector(entry),
      ...figures([entry]),
    ]),
    totals: [['Jumlah', null, null, null, null, ...figures(entries)]],
  };
  return entries.length > 0 ? [summary, details] : [summary];
}

function basisOf({ months, paid }: PeriodSpending): string {
  if (paid.length === 0) return 'Buku Kas Umum';
  return months.length === 0
    ? 'Tanggal bayar dan tagihan akhir, karena buku kas belum dibuka'
    : 'Buku Kas Umum; pada bulan tanpa buku kas, tanggal bayar dan tagihan akhir';
}

function caveatsOn({ paid, unbooked }: PeriodSpending): string[] {
  const unknown = paid.filter(({ order }) => order.total === null).length;
  const outside = formatRupiah(sum(unbooked.map(({ order }) => order.total ?? 0)));
  return [
    unknown > 0 && `Jumlah ${unknown} pesanan tidak diketahui, jadi belum masuk dalam laporan ini.`,
    unbooked.length > 0 &&
      `${unbooked.length} belanja senilai ${outside} sudah dibayar tetapi belum ada di buku kas, jadi tidak termasuk.`,
  ].filter((note) => note !== false);
}

export interface ReportSource {
  period: Period;
  spending: PeriodSpending;
  /** The names of activities and accounts, by their codes. */
  names: Record<string, string>;
  /** What keeps the period from being whole. */
  notes: readonly string[];
  date: Day;
}

export function reportOf(kind: ReportKind, { period, spending, date, ...source }: ReportSource): SchoolPaper {
  const rows = [...spending.vouchers, ...spending.paid].flatMap(spentRowsOf);
  const names = new Map(Object.entries(source.names));
  const tables = {
    activity: () => byActivity(rows, names),
    account: () => byAccount(rows, names),
    capital: () => capitalAgainstGoods(rows),
    tax: () => taxTables(spending),
  }[kind]();
  const sources = grouped(rows, (row) => row.source);
  const funding = sources.map(([name, own]) =>
    sources.length > 1 && kind !== 'tax' ? `${name} (${formatRupiah(totalOf(own))})` : name,
  );
  return {
    title: REPORTS[kind].title,
    subtitle: periodName(period),
    facts: [
      ['Sumber dana', funding.filter((name) => name !== UNNAMED_SOURCE).join('; ') || null],
      ['Dasar', basisOf(spending)],
    ],
    tables,
    ...(kind === 'tax'
      ? { closing: { lines: [`Demikian rekapitulasi pajak ${periodName(period)} ini dibuat.`] } }
      : { total: totalOf(rows), totalLabel: 'Jumlah seluruh belanja' }),
    notes: [...source.notes, ...caveatsOn(spending)],
    date,
    signatures: HEAD_AND_TREASURER,
  };
}
