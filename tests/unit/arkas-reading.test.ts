import { PDFDocument } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { readArkas } from '@/main/books/reading/read-arkas';
import { titleOf, vouchersOf } from '@/shared/domain/books/arkas';
import { taxOf } from '@/shared/domain/books/vouchers';
import { png } from '../integration/server/support/files';
import { cashBookPdf, cashBookSheet, FEBRUARY, JANUARY, PLAN, planPdf } from '../support/arkas-files';
import { workbookOf } from '../support/workbooks';

const SPENDING = [
  ['BNU01', '2026-02-05', 1_000_000, 2, null],
  ['BPU01', '2026-02-06', 675_000, 2, null],
  ['BNU02', '2026-02-09', 1_110_000, 1, 110_000],
];
const spendingIn = (book) =>
  vouchersOf(book).map(({ no, date, total, rows, siplahVat }) => [no, date, total, rows.length, siplahVat]);

describe('a cash book', () => {
  test('gives its vouchers, without balances, withdrawals or tax pairs, and keeps a repeated row', async () => {
    const book = await readArkas(await cashBookPdf(2, FEBRUARY));
    expect(book).toMatchObject({
      npsn: '99990001',
      schoolName: 'SD NEGERI FIKTIF 1',
      year: 2026,
      month: 2,
      closing: 6_725_000,
      inBank: 6_725_000,
    });
    expect(spendingIn(book)).toEqual(SPENDING);
    // Its code wraps inside a number, and its text between words.
    expect(vouchersOf(book)[1].rows[0]).toEqual({
      activity: '06.05.08.',
      account: '5.1.02.01.01.0025',
      text: 'Kertas HVS-A4 70 gram, putih, isi lima ratus lembar tiap rim',
      amount: 600_000,
    });
  });

  test('gives a voucher the VAT that the school collected on it, and no other tax', async () => {
    const taxed = async (tax: string) => {
      const entries = FEBRUARY.map((entry) => ({
        ...entry,
        text: entry.text.replace('PPN Buku (Transaksi SIPLah)', tax),
      }));
      const voucher = vouchersOf(await readArkas(cashBookSheet(entries))).at(-1);
      return [voucher.siplahVat, taxOf({ ...voucher, purchases: [] })];
    };
    expect(await taxed('PPN Buku')).toEqual([null, 110_000]);
    expect(await taxed('PPh 23 Buku')).toEqual([null, null]);
  });

  test('reads the same from the year’s sheet', async () => {
    const book = await readArkas(cashBookSheet([...JANUARY, ...FEBRUARY.slice(2)]));
    expect(book).toMatchObject({ month: null, funding: null, closing: 6_725_000 });
    expect(spendingIn(book)).toEqual(SPENDING);
  });

  test.each([
    ['BUKU KAS PEMBANTU TUNAI', 'cash'],
    ['BUKU KAS PEMBANTU BANK', 'bank'],
  ])('titled %s is a sub-book', async (title, book) => {
    expect(await readArkas(await cashBookPdf(2, FEBRUARY, { title }))).toMatchObject({ book });
  });

  test('has a tax book, with a column for each tax', async () => {
    const book = await readArkas(
      workbookOf({
        rows: [
          ['BUKU PEMBANTU PAJAK'],
          ['BULAN : FEBRUARI TAHUN : 2026'],
          ['NPSN', ': 99990001'],
          ['Nama Sekolah', ': SD NEGERI FIKTIF 1'],
          ['TANGGAL', 'NO. KODE', 'URAIAN', 'PENERIMAAN / DEBIT', null, 'PENGELU-ARAN/KREDIT', 'SALDO'],
          [null, null, null, 'PPN', 'PPh 21'],
          ['09-02-2026', '02.02.01.', 'Terima PPN', 110_000, 0, 0, 110_000],
          ['09-02-2026', '07.12.01.', 'Terima PPh 21', 0, 25_000, 0, 135_000],
          ['10-02-2026', '02.02.01.', 'Setor PPN', 0, 0, 110_000, 25_000],
          ['Jumlah', null, null, 110_000, 25_000, 110_000, 25_000],
        ],
      }),
    );
    expect(book).toMatchObject({ book: 'tax', moneyIn: 135_000, moneyOut: 110_000, closing: 25_000 });
  });
});

describe('a plan', () => {
  const linesOf = ({ lines }) =>
    lines.map((line) => [line.activity, line.account, line.text, line.quantity, line.unit, line.price]);

  test.each([
    ['month', 'Kertas Kerja Februari 2026 BOSP Reguler'],
    ['stage', 'RKAS Tahap I dan II 2026 BOSP Reguler'],
    ['quarter', 'RKAS Triwulan I, II, III dan IV 2026 BOSP Reguler'],
  ] as const)('by %s gives its lines and no subtotal', async (by, title) => {
    const plan = await readArkas(await planPdf(by, PLAN));
    expect(linesOf(plan)).toEqual(PLAN);
    expect(plan).toMatchObject({ total: 9_510_000, names: { '06.05.08.': 'Bahan Habis Pakai' } });
    expect(titleOf(plan)).toBe(title);
  });

  test('with amounts grouped by commas reads the same', async () => {
    const plan = await planPdf('month', PLAN, (rows) => rows[3].splice(6, 2, '60,000', '2,400,000'));
    expect(linesOf(await readArkas(plan))).toEqual(PLAN);
  });

  test('for the year does not count an account’s subtotal, and knows each line’s source', async () => {
    const plan = await readArkas(await planPdf('year', PLAN));
    expect(linesOf(plan)).toEqual(PLAN.map((line) => [...line.slice(0, 3), null, null, null]));
    expect(plan.lines.map(({ shares }) => shares)).toEqual(
      [1_110_000, 2_400_000, 6_000_000].map((amount) => ({ 'BOSP REGULER': amount })),
    );
  });
});

async function withPages(bytes: Buffer, indices: number[]) {
  const [from, to] = [await PDFDocument.load(bytes), await PDFDocument.create()];
  for (const page of await to.copyPages(from, indices)) to.addPage(page);
  return to.save();
}

async function withoutText() {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawImage(await pdf.embedPng(png()));
  return pdf.save();
}

const february = (spoil?) => cashBookPdf(2, FEBRUARY, { spoil });

test.each([
  [
    'a changed amount',
    () => february((rows) => (rows[6][6] = '60.000')),
    'Saldo di halaman 2 tertulis Rp7.910.000, padahal seharusnya Rp8.450.000',
  ],
  [
    'a changed sum',
    () => february((rows) => (rows.at(-1)[6] = '1')),
    'Jumlah pengeluaran tertulis Rp1, padahal seharusnya Rp3.570.000',
  ],
  ['no sums', () => february((rows) => rows.pop()), 'Baris Jumlah tidak ditemukan'],
  [
    'a date that is none',
    () => february((rows) => (rows[6][0] = '31-02-2026')),
    'tanggal yang tidak terbaca di halaman 2',
  ],
  [
    'a word for an amount',
    () => february((rows) => (rows[6][6] = 'enam')),
    'angka yang tidak terbaca di halaman 2',
  ],
  [
    'a lost line',
    () => planPdf('month', PLAN, (rows) => rows.splice(3, 1)),
    'Jumlah belanja tertulis Rp9.510.000, padahal seharusnya Rp7.110.000',
  ],
  [
    'a changed volume',
    () => planPdf('stage', PLAN, (rows) => (rows[3][4] = '4')),
    'nomor urut 4 (halaman 1) tertulis Rp2.400.000, padahal seharusnya Rp240.000',
  ],
  ['a lost page', async () => withPages(await february(), [0, 2, 3]), 'Halaman 2 dari 4 tidak ada'],
  ['no first page', async () => withPages(await february(), [1, 2, 3]), 'Halaman 1 dari 4 tidak ada'],
  [
    'two reports',
    async () => withPages(await february(), [0, 1, 2, 3, 0, 1, 2, 3]),
    'lebih dari satu laporan',
  ],
  ['half its bytes', async () => (await february()).subarray(0, 1500), 'rusak atau belum selesai diunduh'],
  ['no text', withoutText, 'tidak berisi teks'],
  [
    'another title',
    () => cashBookPdf(2, FEBRUARY, { title: 'DAFTAR HADIR' }),
    'bukan RKAS, kertas kerja, atau buku kas',
  ],
  ['a picture', png, 'Berkas ini gambar'],
  ['too many bytes', () => new Uint8Array(30_000_001), 'lebih dari 30 MB'],
])('a file with %s is refused with its cause', async (_fault, make, cause) => {
  await expect(readArkas(await make())).rejects.toThrow(cause);
});
