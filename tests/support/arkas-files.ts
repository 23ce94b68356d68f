// Fictional downloads in ARKAS's layout: bordered cells, centred headings, and text that wraps inside its cell.
import { reportPdf as drawn, type Cell, type Report } from '@/server/outside/arkas/report-pdf';
import { workbookOf } from './workbooks';

export const SCHOOL = { npsn: '99990001', name: 'SD NEGERI FIKTIF 1' };
const MONTHS = 'JANUARI FEBRUARI MARET APRIL MEI JUNI JULI AGUSTUS SEPTEMBER OKTOBER NOVEMBER DESEMBER'.split(
  ' ',
);

const dotted = (amount: number) => amount.toLocaleString('de-DE');
const total = (amounts: number[]) => amounts.reduce((all, amount) => all + amount, 0);

/** Four rows fill a page, so that even a short report has several. */
const reportPdf = async (report: Report) => Buffer.from(await drawn({ rowsPerPage: 4, ...report }));

export interface Entry {
  day: string;
  text: string;
  voucher?: string;
  activity?: string;
  account?: string;
  in?: number;
  out?: number;
}

const CASH_HEADINGS = [
  'TANGGAL',
  'KODE KEGIATAN',
  'KODE REKENING',
  'NO. BUKTI',
  'URAIAN',
  'PENERIMAAN',
  'PENGELUARAN',
  'SALDO',
];
const NUMBERS = ['1', '2', '3', '4', '5', '6', '7', '8'];

function cashRows(entries: Entry[]) {
  let balance = 0;
  const rows = entries.map((entry) => {
    balance += (entry.in ?? 0) - (entry.out ?? 0);
    const { day, activity = '', account = '', voucher = '', text } = entry;
    return [`${day}-2026`, activity, account, voucher, text, entry.in ?? 0, entry.out ?? 0, balance];
  });
  return { rows, balance };
}

interface CashOptions {
  title?: string;
  funding?: string;
  school?: typeof SCHOOL;
  /** Changes the printed cells, after every sum has been worked out. */
  spoil?: (rows: Cell[][]) => void;
  rowsPerPage?: number;
  head?: string;
}

export function cashBookPdf(
  month: number,
  entries: Entry[],
  {
    title = 'BUKU KAS UMUM',
    funding = 'BOSP Reguler',
    school = SCHOOL,
    spoil,
    rowsPerPage = 4,
    head = 'Kepala Fiktif, M.Pd.',
  }: CashOptions = {},
) {
  const { rows, balance } = cashRows(entries);
  const sums = [
    total(entries.map((entry) => entry.in ?? 0)),
    total(entries.map((entry) => entry.out ?? 0)),
    balance,
  ];
  const cells: Cell[][] = [
    ...rows.map((row) => row.map((cell) => (typeof cell === 'number' ? dotted(cell) : cell))),
    [{ text: 'Jumlah', across: 5 }, null, null, null, null, ...sums.map(dotted)],
  ];
  spoil?.(cells);
  return reportPdf({
    title: [[...title].join(' '), `BULAN : ${MONTHS[month - 1]} TAHUN : 2026`],
    labels: {
      NPSN: school.npsn,
      'Nama Sekolah': school.name,
      'Desa/Kecamatan': 'Jl. Fiktif 1, Kec. Contoh',
      'Kabupaten / Kota': 'Kab. Contoh',
      'Sumber Dana': funding,
    },
    widths: [60, 60, 66, 50, 220, 80, 80, 80],
    header: [CASH_HEADINGS, NUMBERS],
    laterHeader: [NUMBERS],
    rowsPerPage,
    rows: cells,
    after: [
      ['- Saldo Bank', `: Rp. ${dotted(balance)}`],
      ['- Saldo Kas Tunai', ': Rp. 0'],
      ['Menyetujui,', '', 'Kec. Contoh, 28 Februari 2026'],
      ['Kepala Sekolah', '', 'Bendahara,'],
      [head, '', 'Bendahara Fiktif'],
      ['NIP. 197001012000011001', '', 'NIP. -'],
    ],
  });
}

/** The year's sheet names no source, sets two headings a column early, and has footers between its rows. */
export function cashBookSheet(entries: Entry[]) {
  const { rows, balance } = cashRows(entries);
  const spread = (cells, columns) =>
    Array.from({ length: 12 }, (_, at) => cells[columns.indexOf(at)] ?? null);
  const heading = (cells) => spread(cells, [0, 1, 2, 3, 5, 8, 9, 11]);
  const body = rows.map((row) =>
    spread(
      row.map((cell) => (cell === '' ? null : cell)),
      [0, 1, 2, 4, 6, 8, 9, 11],
    ),
  );
  const footer = (page) => [
    `BKU-ALL Tahun 2026 - NPSN : ${SCHOOL.npsn}`,
    ...Array(8).fill(null),
    `Halaman ${page} dari 2`,
  ];
  return workbookOf({
    rows: [
      ['B U K U   K A S   U M U M   T A H U N A N'],
      ['TAHUN : 2026'],
      ['NPSN', null, `: ${SCHOOL.npsn}`],
      ['Nama Sekolah', null, `: ${SCHOOL.name}`],
      heading(CASH_HEADINGS),
      heading(NUMBERS),
      ...body.slice(0, 3),
      footer(1),
      heading(NUMBERS),
      ...body.slice(3),
      spread(['Jumlah', balance], [0, 11]),
      spread(['Menyetujui,\nKepala Sekolah', 'Contoh, 07 July 2026\nBendahara,'], [1, 8]),
      spread(['Kepala Fiktif', 'Bendahara Fiktif'], [1, 8]),
      spread(['NIP. 197001012000011001', 'NIP. 198001012005012002'], [1, 8]),
      footer(2),
    ],
  });
}

export type Line = [
  activity: string,
  account: string,
  text: string,
  quantity: number,
  unit: string,
  price: number,
];

const ACTIVITY_NAMES = {
  '02.02.01.': 'Perpustakaan',
  '06.05.08.': 'Bahan Habis Pakai',
  '07.12.01.': 'Honor Guru',
};

const tall = (text: string, down: number) => ({ text, down });

export function planPdf(
  by: 'month' | 'stage' | 'quarter' | 'year',
  lines: Line[],
  spoil?: (rows: Cell[][]) => void,
) {
  const amountOf = (line: Line) => line[3] * line[5];
  const parts = { month: 0, stage: 2, quarter: 4, year: 0 }[by];
  const isYear = by === 'year';
  const figures = (amount: number, isCapital = false) =>
    [
      amount,
      ...(isYear
        ? [isCapital ? 0 : amount, isCapital ? amount : 0, 0, 0]
        : Array.from({ length: parts }, (_, at) => (at === 0 ? amount : 0))),
    ].map(dotted);
  const blank = isYear ? [] : ['', '', ''];
  const rows: Cell[][] = [];
  for (const activity of new Set(lines.map((line) => line[0]))) {
    const own = lines.filter((line) => line[0] === activity);
    rows.push(['', activity, ACTIVITY_NAMES[activity], ...blank, ...figures(total(own.map(amountOf)))]);
    for (const line of own) {
      const [, account, text, quantity, unit, price] = line;
      const amounts = figures(amountOf(line), account.startsWith('5.2'));
      // The year's plan gives each account a subtotal that has its code too.
      if (isYear)
        rows.push(
          [account, activity, 'Belanja Fiktif', ...amounts],
          [account, activity, `001. ${text}`, ...amounts],
        );
      else
        rows.push([
          account,
          activity.replaceAll('.', '. ').trim(),
          text,
          String(quantity),
          unit,
          dotted(price),
          ...amounts,
        ]);
    }
  }
  const cells = rows.map((row, index): Cell[] => [`${index + 1}.`, ...row]);
  const span = isYear ? 4 : 7;
  cells.push([
    { text: 'Jumlah', across: span },
    ...Array(span - 1).fill(null),
    ...figures(total(lines.map(amountOf))),
  ]);
  spoil?.(cells);

  const first = ['No. Urut', 'Kode Rekening', 'Kode Program', 'Uraian'].map((text) =>
    tall(text, isYear ? 3 : 2),
  );
  const wide = (text: string, across: number) => [{ text, across }, ...Array(across - 1).fill(null)];
  const nulls = (count: number) => Array(count).fill(null);
  return reportPdf({
    title: [
      {
        month: 'RINCIAN KERTAS KERJA PERBULAN',
        stage: 'RINCIAN RENCANA KEGIATAN DAN ANGGARAN SEKOLAH (RKAS) PER TAHAP',
        quarter: 'RINCIAN RENCANA KEGIATAN DAN ANGGARAN SEKOLAH (RKAS) PER TRIWULAN',
        year: 'KERTAS KERJA RENCANA KEGIATAN DAN ANGGARAN SEKOLAH (RKAS)',
      }[by],
      'TAHUN ANGGARAN : 2026',
    ],
    labels: {
      NPSN: SCHOOL.npsn,
      'Nama Sekolah': SCHOOL.name,
      ...{
        month: { Bulan: 'Februari 2026' },
        stage: { Tahap: 'I dan II' },
        quarter: { Triwulan: 'I, II, III dan IV' },
        year: {},
      }[by],
      ...(!isYear && { 'Sumber Dana': 'BOSP Reguler' }),
    },
    widths: [30, 62, 52, 200, ...(isYear ? [] : [42, 35, 60]), ...Array(5).fill(70)],
    header: isYear
      ? [
          [...first, tall('Jumlah', 3), ...wide('Sumber Dana dan Alokasi Anggaran', 4)],
          [...nulls(5), ...wide('BOSP REGULER', 2), ...wide('AFIRMASI / KINERJA', 2)],
          [...nulls(5), 'Belanja Operasi', 'Belanja Modal', 'Belanja Operasi', 'Belanja Modal'],
        ]
      : [
          [
            ...first,
            ...wide('Rincian Perhitungan', 3),
            tall('Jumlah', 2),
            ...(parts ? wide(by === 'stage' ? 'Tahap' : 'Triwulan', parts) : []),
          ],
          [...nulls(4), 'Volume', 'Satuan', 'Tarif Harga', null, ...['1', '2', '3', '4'].slice(0, parts)],
        ],
    rows: cells,
    after: [['Kepala Sekolah', 'Bendahara Sekolah']],
  });
}

const PAPER = {
  activity: '06.05.08.',
  account: '5.1.02.01.01.0025',
  text: 'Kertas HVS-A4 70 gram, putih, isi lima ratus lembar tiap rim',
};
const HONOUR = { activity: '07.12.01.', account: '5.1.02.02.01.0013', text: 'Guru Fiktif' };
const BOOKS = { activity: '02.02.01.', account: '5.2.05.01.01.0001', text: 'Buku Cerita--' };

/** Rp2.400.000 + Rp1.110.000 + Rp6.000.000, which is Rp9.510.000. */
export const PLAN: Line[] = [
  [BOOKS.activity, BOOKS.account, BOOKS.text, 20, 'eksemplar', 55_500],
  [PAPER.activity, PAPER.account, PAPER.text, 40, 'rim', 60_000],
  [HONOUR.activity, HONOUR.account, HONOUR.text, 12, 'orang / bulan', 500_000],
];

const opening = (day: string, amount: number): Entry[] => [
  { day, text: 'Saldo Bank Bulan Lalu', in: amount },
  { day, text: 'Saldo Tunai Bulan Lalu' },
];

export const JANUARY: Entry[] = [
  ...opening('01-01', 0),
  { day: '20-01', voucher: 'BBU01', text: 'Terima Dana BOSP Tahap 1', in: 9_510_000 },
];

/** It spends Rp1.000.000 + Rp675.000 + Rp1.110.000, which is Rp2.785.000, and closes at Rp6.725.000. */
export const FEBRUARY: Entry[] = [
  ...opening('01-02', 9_510_000),
  { day: '03-02', text: 'Tarik Tunai', out: 675_000 },
  { day: '03-02', text: 'Pergeseran Uang di Bank', in: 675_000 },
  { day: '05-02', voucher: 'BNU01', ...HONOUR, out: 500_000 },
  { day: '05-02', voucher: 'BNU01', ...HONOUR, out: 500_000 },
  { day: '06-02', voucher: 'BPU01', ...PAPER, out: 600_000 },
  { day: '06-02', voucher: 'BPU01', ...PAPER, text: 'Gunting--', out: 75_000 },
  { day: '09-02', ...BOOKS, text: 'Terima PPN Buku (Transaksi SIPLah)', in: 110_000 },
  { day: '09-02', ...BOOKS, text: 'Setor PPN Buku (Transaksi SIPLah)', out: 110_000 },
  { day: '09-02', voucher: 'BNU02', ...BOOKS, out: 1_110_000 },
];

export const monthFrom = (month: string, balance: number): Entry[] => [
  ...opening(`01-${month}`, balance),
  { day: `05-${month}`, voucher: `BNU1${month}`, ...HONOUR, out: 500_000 },
];
