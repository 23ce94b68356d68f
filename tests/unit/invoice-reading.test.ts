import { degrees, PDFDocument } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { readArkas } from '@/main/books/reading/read-arkas';
import { readInvoice } from '@/main/books/reading/read-invoice';
import { png } from '../integration/server/support/files';
import { cashBookPdf, FEBRUARY } from '../support/arkas-files';
import { blibliInvoice, GOODS, tokoLadangInvoice, type InvoiceOptions } from '../support/invoice-files';

const LINES = [
  { text: GOODS[0][0], quantity: 10, price: 61_000, total: 610_000 },
  { text: GOODS[1][0], quantity: 3, price: 99_000, total: 297_000 },
  { text: GOODS[2][0], quantity: 6, price: 38_000, total: 228_000 },
];

const TOKO_LADANG = {
  kind: 'invoice',
  operator: 'Toko Ladang',
  isProforma: true,
  invoiceNo: '70000001/INV/PO0A1B2C3D4E5F6/PROFORMA',
  orderNo: 'PO0A1B2C3D4E5F6',
  date: '2026-02-03',
  seller: 'Koperasi Fiktif Penyedia Perlengkapan Sekolah dan Kantor Bersama',
  npsn: '99990001',
  total: 1_157_200,
  tax: 92_093,
  lines: [...LINES, { text: 'Ongkos kirim', quantity: 1, price: 22_200, total: 22_200 }],
  doubts: [],
};

const BLIBLI = {
  kind: 'invoice',
  operator: 'Blibli',
  isProforma: false,
  invoiceNo: 'INV/FIKT-0001/INVOICE_2605-00042',
  orderNo: 'S10000000042',
  date: '2026-05-03',
  seller: 'CV Fiktif Sarana Belajar dan Perlengkapan Kantor',
  npsn: '99990001',
  total: 1_150_000,
  tax: 89_893,
  lines: [...LINES, { text: 'Jasa Pengiriman', quantity: 1, price: 15_000, total: 15_000 }],
  doubts: [],
};

/** Each page becomes a form XObject, drawn smaller and under a slanted stamp. */
async function stamped(bytes: Buffer) {
  const pdf = await PDFDocument.create();
  for (const form of await pdf.embedPages((await PDFDocument.load(bytes)).getPages())) {
    const page = pdf.addPage();
    page.drawPage(form, { x: 30, y: 40, xScale: 0.8, yScale: 0.8 });
    page.drawText('LUNAS', { x: 100, y: 500, size: 60, rotate: degrees(30) });
  }
  return pdf.save();
}

async function pagesOf(...parts: [Buffer, number[]][]) {
  const pdf = await PDFDocument.create();
  for (const [bytes, indices] of parts)
    for (const page of await pdf.copyPages(await PDFDocument.load(bytes), indices)) pdf.addPage(page);
  return pdf.save();
}

describe.each([
  ['Toko Ladang', tokoLadangInvoice, TOKO_LADANG],
  ['Blibli', blibliInvoice, BLIBLI],
])('an invoice of %s', (_operator, make, expected) => {
  test.each<[string, InvoiceOptions]>([
    ['borders', {}],
    ['no borders', { borders: false }],
    ['centred figures', { centred: true, borders: false }],
    ['amounts that wrap', { moneyWidth: 42 }],
    ['centred amounts that wrap', { moneyWidth: 42, centred: true }],
  ])('with %s is read whole', async (_layout, options) => {
    expect(await readInvoice(await make(options))).toEqual(expected);
  });

  test('reads the same at whichever line a page ends', { timeout: 120_000 }, async () => {
    for (let drop = 400; drop < 620; drop += 10)
      expect(await readInvoice(await make({ drop })), `${drop}`).toEqual(expected);
  });

  test('reads the same from within a form, under a stamp', async () => {
    expect(await readInvoice(await stamped(await make()))).toEqual(expected);
  });

  test('keeps its printed total when the lines do not add up to it, and says so', async () => {
    const { total, doubts } = await readInvoice(await make({ total: 2_000_000 }));
    expect(total).toBe(2_000_000);
    expect(doubts).toEqual([
      expect.stringMatching(/rinciannya Rp1\.15\d\.\d00, padahal totalnya Rp2\.000\.000/),
    ]);
  });

  test('leaves out goods of which none arrived', async () => {
    const invoice = await make({ goods: [['Map Plastik', 11_100, 10_000, 5, 0], ...GOODS] });
    expect(await readInvoice(invoice)).toEqual(expected);
  });

  test('is sent on from the ARKAS import', async () => {
    await expect(readArkas(await make())).rejects.toThrow(/invoice.*“Catat belanja lain”/);
  });
});

test('the title tells a proforma from a paid invoice', async () => {
  expect((await readInvoice(await tokoLadangInvoice({ title: 'INVOICE' }))).isProforma).toBe(false);
  expect((await readInvoice(await blibliInvoice({ title: 'PROFORMA INVOICE' }))).isProforma).toBe(true);
});

test('what the school is told to pay wins over GRAND TOTAL, with a doubt', async () => {
  const invoice = await readInvoice(await tokoLadangInvoice({ total: 1_135_000, payable: 1_157_200 }));
  expect(invoice).toMatchObject({ total: 1_157_200, doubts: [expect.stringContaining('Rp1.135.000')] });
});

async function scan() {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawImage(await pdf.embedPng(png()));
  return pdf.save();
}

test.each([
  ['a scan', scan, 'tidak berisi teks'],
  ['a picture', png, 'bukan PDF'],
  ['a locked PDF', () => blibliInvoice({ password: 'rahasia' }), 'dikunci dengan kata sandi'],
  ['half a PDF', async () => (await blibliInvoice()).subarray(0, 1500), 'rusak'],
  ['a cash book', () => cashBookPdf(2, FEBRUARY), 'bukan invoice'],
  ['an order with the same table', () => blibliInvoice({ title: 'SURAT PESANAN' }), 'bukan invoice'],
  ['a shop’s own invoice', () => cashBookPdf(2, FEBRUARY, { title: 'INVOICE' }), 'Nomor pesanan SIPLah'],
  ['a first page alone', async () => pagesOf([await blibliInvoice({ drop: 500 }), [0]]), 'Total tagihan'],
  [
    'a PDF of two invoices',
    async () => pagesOf([await blibliInvoice(), [0]], [await tokoLadangInvoice(), [0]]),
    'lebih dari satu invoice',
  ],
  ['a huge file', () => new Uint8Array(30_000_001), 'lebih dari 30 MB'],
])('%s is refused with its cause', async (_what, make, cause) => {
  await expect(readInvoice(await make())).rejects.toThrow(cause);
});
