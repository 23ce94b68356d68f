// What each of the school's own papers says.
import { rupiahInWords } from '@/pdf/words';
import type { ListedSpending, OwnPaper, PlanningTerms } from '@/shared/bridge/own-papers';
import { UNNAMED_SOURCE } from '@/shared/domain/books/arkas';
import { spentRowsOf, type SpentRow } from '@/shared/domain/books/reports';
import type { SpentItem } from '@/shared/domain/books/spent-items';
import { isCash, orderNumbersOf } from '@/shared/domain/books/vouchers';
import type { Day } from '@/shared/domain/dates';
import { formatRupiah, sum } from '@/shared/domain/money';
import {
  HEAD_AND_TREASURER,
  toWrite,
  type Letterhead,
  type PaperTable,
  type SchoolPaper,
} from '@/shared/domain/school-paper';
import type { Spending } from './spendings';

/** A receipt for more than this carries a duty stamp. */
const STAMPED_ABOVE = 5_000_000;
/** More codes than this would push the table off the first page, so the table alone has them. */
const MAX_CODES_LISTED = 4;

export const DEFAULT_TERMS: PlanningTerms = {
  time: 'Paling lambat 14 hari kalender sejak pemesanan',
  place: '',
  requirements: [
    'Perorangan atau badan usaha yang memiliki identitas penyedia',
    'Memiliki Nomor Pokok Wajib Pajak (NPWP)',
    'Mampu menyediakan barang/jasa sesuai jumlah, spesifikasi, dan waktu di atas',
  ].join('\n'),
};

export interface Described {
  spending: Spending;
  about: ListedSpending;
  letterhead: Letterhead;
  /** The names of activities and accounts, by their codes. */
  names: ReadonlyMap<string, string>;
}

type Column = PaperTable['columns'][number];
const NUMBER: Column = { title: 'No.', kind: 'number', width: 18 };
const AMOUNT: Column = { title: 'Jumlah', kind: 'money', width: 68 };
const LINE = toWrite(70);

const codesIn = (rows: readonly SpentRow[], field: 'activity' | 'account'): string[] => [
  ...new Set(rows.map((row) => row[field]).filter(Boolean)),
];

function bookingFacts(
  rows: readonly SpentRow[],
  { about, names }: Described,
): NonNullable<SchoolPaper['facts']> {
  const named = (codes: string[]): string =>
    codes
      .map((code) => (codes.length > MAX_CODES_LISTED ? code : `${code} ${names.get(code) ?? ''}`.trim()))
      .join('; ') || LINE;
  const source = rows[0]?.source ?? UNNAMED_SOURCE;
  return [
    ['Tahun anggaran', about.date?.slice(0, 4) ?? null],
    ['Sumber dana', source === UNNAMED_SOURCE ? LINE : source],
    ['Kegiatan', named(codesIn(rows, 'activity'))],
    ['Kode rekening', named(codesIn(rows, 'account'))],
  ];
}

export function paymentPaper(described: Described, items: readonly SpentItem[]): SchoolPaper {
  const { spending, about, letterhead } = described;
  const rows = spentRowsOf(spending);
  const total = about.total ?? 0;
  const isVoucher = !('order' in spending);
  // A voucher shows the cash book's own rows, each with its code where they differ.
  const codes = [
    { field: 'activity', title: 'Kegiatan', kind: 'text', width: 40 } as const,
    { field: 'account', title: 'Kode rekening', kind: 'text', width: 76 } as const,
  ].filter(({ field }) => isVoucher && codesIn(rows, field).length > 1);
  const lines = isVoucher
    ? rows.map((row) => [row.text, ...codes.map(({ field }) => row[field]), row.amount])
    : items.map((item) => [item.text, item.total]);
  return {
    title: 'Bukti Pembayaran',
    number: isVoucher ? spending.no : spending.voucherNo || toWrite(24),
    facts: [
      ...bookingFacts(rows, described),
      ['Dibayar oleh', `Bendahara ${letterhead.name}`],
      ['Dibayarkan kepada', about.payee || LINE],
      [
        'Uang sejumlah',
        `${formatRupiah(total)}${isVoucher ? `, ${isCash(spending) ? 'tunai' : 'nontunai'}` : ''}`,
      ],
      ['Terbilang', rupiahInWords(total)],
      ['Untuk pembayaran', lines.length > 1 ? `${about.text}, sesuai rincian berikut` : about.text],
      ['Pesanan atau nota', (isVoucher ? orderNumbersOf(spending) : spending.order.orderNo) || null],
    ],
    tables: [
      {
        columns: [NUMBER, { title: 'Uraian', kind: 'text' }, ...codes, AMOUNT],
        rows: lines.map((line, index) => [index + 1, ...line]),
      },
    ],
    total,
    date: about.isPaid ? about.date : null,
    signatures: [
      { intent: 'Setuju dibayar,', by: 'head' },
      { intent: 'Lunas dibayar,', by: 'treasurer' },
      {
        intent: 'Yang menerima,',
        by: { role: 'Penerima', name: about.payee },
        stamped: total > STAMPED_ABOVE,
      },
    ],
  };
}

/** It names no seller, since it comes before one is chosen. */
export function planningPaper(
  described: Described,
  items: readonly SpentItem[],
  { terms, date }: { terms: PlanningTerms; date: Day | null },
): SchoolPaper {
  const { spending, about, letterhead } = described;
  const requirements = terms.requirements.split('\n').filter((line) => line.trim() !== '');
  return {
    title: 'Dokumen Perencanaan',
    subtitle: `Pengadaan barang/jasa untuk ${about.reference}`,
    facts: [
      ['Satuan pendidikan', letterhead.name],
      ...bookingFacts(spentRowsOf(spending), described),
      ['Alokasi anggaran', formatRupiah(about.total)],
      ['Waktu serah terima', terms.time || LINE],
      [
        'Lokasi serah terima',
        terms.place || [letterhead.name, letterhead.address].filter(Boolean).join(', '),
      ],
    ],
    tables: [
      {
        columns: [
          NUMBER,
          { title: 'Barang/jasa dan spesifikasinya', kind: 'text' },
          { title: 'Volume', kind: 'number', width: 34 },
          { title: 'Satuan', kind: 'text', width: 50 },
          { ...AMOUNT, title: 'Harga satuan', width: 62 },
          AMOUNT,
        ],
        rows: items.map(({ text, quantity, unit, price, total }, index) => [
          index + 1,
          text,
          quantity,
          unit,
          price,
          total,
        ]),
      },
    ],
    total: about.total ?? undefined,
    closing: {
      heading: requirements.length > 0 ? 'Persyaratan penyedia' : undefined,
      lines: requirements.map((line, index) => `${index + 1}. ${line}`),
    },
    notes: [
      `Harga sudah termasuk pajak.${items.some(({ isPlanPrice }) => isPlanPrice) ? ' Harga satuan menurut RKAS.' : ''}`,
    ],
    date,
    signatures: [{ intent: 'Menetapkan,', by: 'head' }],
  };
}

export function instructionPaper(
  { number, date, from, transfers }: Extract<OwnPaper, { kind: 'instruction' }>,
  letterhead: Letterhead,
): SchoolPaper {
  return {
    title: 'Standing Instruction',
    number,
    addressee: [`Yth. Pimpinan ${from.bank}`, from.branch, 'di tempat'].filter(Boolean),
    opening:
      'Dengan hormat, kami mohon agar dana dari rekening sekolah di bawah ini dipindahbukukan kepada para penerima dalam daftar berikut.',
    facts: [
      ['Nomor rekening', from.account],
      ['Nama sekolah', letterhead.name],
    ],
    tables: [
      {
        columns: [
          NUMBER,
          { title: 'Penerima', kind: 'text', width: 90 },
          { title: 'Bank', kind: 'text', width: 62 },
          { title: 'Nomor rekening', kind: 'text', width: 98 },
          { title: 'Keperluan', kind: 'text' },
          AMOUNT,
        ],
        rows: transfers.map(({ name, bank, account, purpose, amount }, index) => [
          index + 1,
          name,
          bank,
          account,
          purpose,
          amount,
        ]),
      },
    ],
    total: sum(transfers.map(({ amount }) => amount)),
    closing: {
      lines: ['Demikian permohonan ini kami sampaikan. Atas kerja samanya kami ucapkan terima kasih.'],
    },
    date,
    signatures: HEAD_AND_TREASURER.map(({ by }) => ({ by })),
  };
}
