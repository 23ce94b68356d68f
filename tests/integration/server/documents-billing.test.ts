import { expect, test } from 'vitest';
import { documentText, expectPhrases } from './support/documents';
import { pdfOfSize } from './support/files';
import { DAY } from './support/market';
import { bastBody, dealAt, PAPER, STEPS, upload, type Deal } from './support/steps';

/** 9 × 48.000 + 3 × 8.550 = 457.650, with tax 9 × 5.280 + 3 × 941 = 50.343. */
const SHORT_BILL = [
  'Kertas HVS A4 70 gsm 10 9 rim Rp48.000 Rp432.000',
  'Jumlah harga sebelum PPN Rp457.650 PPN 12% Rp50.343 Ongkos kirim Rp195.500',
  'Denda keterlambatan -Rp2.500 Total Rp700.993',
  'Tujuh ratus ribu sembilan ratus sembilan puluh tiga rupiah',
];
/** 11/12 of 457.650 is 419.512,5, and 0,5% of it with the 195.500 of shipping 3.265,75. */
const SHORT_TAXES =
  'DPP nilai lain : Rp419.513 PPN : Rp50.343 Dasar PPh 22 : Rp653.150 PPh 22 (0,5%) : Rp3.266,';

async function count(deal: Deal, late_charge = 2500, counts = [9, 0, 3]): Promise<Deal> {
  await deal.school.write(`${deal.buyerPath}/create-bast`, bastBody(deal.order, { late_charge }, counts));
  return deal;
}

async function bill(deal: Deal, pm = 2): Promise<Deal> {
  await STEPS.received(deal);
  await deal.school.write(`${deal.buyerPath}/generate-bast`, { pm });
  return deal;
}

const shortDelivery = async (): Promise<Deal> => count(await dealAt('delivered'));

async function move({ school, order }: Deal, name: string): Promise<void> {
  await school.write(`/practice/orders/${order.id}/moves`, { name });
}

async function transfer(
  { school, order, buyerPath }: Deal,
  date: string,
  transferred: number,
): Promise<void> {
  const payment_file = await upload(school, order.id, 'payment');
  const banks = { bank_origin: 'Bank Contoh', bank_account: '0012', bank_destination: 7 };
  await school.write(`${buyerPath}/payment1`, { ...banks, date, transferred, payment_file });
}

test("the BAST's preview has its figures, but not its number, and says that it is not final", async () => {
  const text = await documentText(await shortDelivery(), 'bast-preview');
  expectPhrases(text, [
    'HASIL PEMERIKSAAN Nomor: LTH-20261109-0001 BUKAN DOKUMEN FINAL',
    ...SHORT_BILL,
    'Belum ada foto',
    'Guru Pemeriksa',
  ]);
  expect(text).not.toContain('/BAST/');
});

test('the proforma bills what was received, and names an account only while it can be paid', async () => {
  const deal = await bill(await shortDelivery());
  expectPhrases(await documentText(deal, 'proforma-invoice'), [
    'FAKTUR PROFORMA Nomor: 1/INV/LTH-20261109-0001',
    'BAST : 1/BAST/LTH-20261109-0001, tanggal 9 November 2026',
    ...SHORT_BILL,
    SHORT_TAXES,
    'Jumlah tagihan : Rp700.993 Metode pembayaran : Virtual Account Bank Latihan Nusantara',
    'Belum ada yang berlaku',
  ]);
  const { va } = (await deal.school.write(`${deal.buyerPath}/create-va2`)).data;
  expect(await documentText(deal, 'proforma-invoice')).toContain(
    `${va} Berlaku sampai : 12-11-2026 09:00:00 WIB`,
  );
  deal.market.pass(3 * DAY);
  expect(await documentText(deal, 'proforma-invoice')).not.toContain(va);
});

test('the invoice and the kuitansi say how and when the bill was paid', async () => {
  const deal = await bill(await shortDelivery());
  const { va } = (await deal.school.write(`${deal.buyerPath}/create-va2`)).data;
  deal.market.pass(DAY);
  await move(deal, 'reportPaid');
  deal.market.pass(DAY);
  const paid = `Tanggal pembayaran : 10 November 2026 Metode pembayaran : Virtual Account Bank Latihan Nusantara Nomor pembayaran : ${va}`;
  expectPhrases(await documentText(deal, 'invoice'), [
    'FAKTUR Nomor: 1/INV/LTH-20261109-0001 Tanggal : 10 November 2026',
    ...SHORT_BILL,
    SHORT_TAXES,
    `LUNAS, Rp700.993 ${paid}`,
  ]);
  expectPhrases(await documentText(deal, 'kuitansi'), [
    'KUITANSI Nomor: 1/KWI/LTH-20261109-0001 Telah diterima dari : SD Negeri 1 Latihan',
    'Rp700.993 Terbilang : Tujuh ratus ribu sembilan ratus sembilan puluh tiga rupiah',
    'Pengadaan Kertas HVS A4 70 gsm; Spidol Papan Tulis Hitam Dasar pembayaran',
    paid,
    'Kepala Sekolah Latihan Bendahara Latihan Penjual Latihan 1',
  ]);
  expect(await documentText(deal, 'proforma-invoice')).toContain('LUNAS');
});

test.each([
  [5_000_000, 'Lima juta rupiah', false],
  [5_000_001, 'Lima juta satu rupiah', true],
])('the stamp box of a kuitansi for %i', async (amount, words, stamped) => {
  // 100 × (46.000 + 5.060), and 220 kg at 8.500.
  const deal = await bill(
    await count(await dealAt('delivered', { [PAPER]: 100 }), 6_976_000 - amount, []),
    17,
  );
  await transfer(deal, '2026-11-09', amount);
  expectPhrases(await documentText(deal, 'proforma-invoice'), ['0000111122223333', 'Jangan membayar lagi']);
  await move(deal, 'verifyPayment');
  const text = await documentText(deal, 'kuitansi');
  expectPhrases(text, [words, 'Transfer Manual Rekening asal : Bank Contoh 0012']);
  expect(text.includes('Meterai Rp10.000')).toBe(stamped);
});

test('the cancellation letter of an unshipped order has the reason that the school gave', async () => {
  const deal = await dealAt('processed');
  await deal.school.write(`${deal.buyerPath}/canceling`, { reason: 'Pesanan <b>ganda</b>' });
  expectPhrases(await documentText(deal, 'close'), [
    'SURAT PEMBATALAN Nomor: LTH-20261109-0001',
    'Barang/jasa : Belum diterima sekolah Pembayaran : Belum dibayar',
    'Total Rp826.773',
    'Alasan pembatalan Pesanan <b>ganda</b>',
    'Meterai Rp10.000',
    'Penjual Latihan 1 Kepala Sekolah Latihan',
  ]);
});

test('the cancellation letter of a billed order leaves the reason open, and keeps its day once handed in', async () => {
  const deal = await bill(await shortDelivery());
  deal.market.pass(2 * DAY);
  await transfer(deal, '2026-11-10', 700_993);
  expectPhrases(await documentText(deal, 'close'), [
    'Tanggal : 11 November 2026',
    'Sudah diterima sebagian, sesuai BAST 1/BAST/LTH-20261109-0001',
    'Sudah dibayar tanggal 10 November 2026',
    ...SHORT_BILL,
    'Alasan pembatalan Dengan menandatangani',
  ]);

  const form = new FormData();
  form.set('reason', 'Salah sumber dana');
  form.set('closing_file', new File([new Uint8Array(pdfOfSize(100))], 'surat.pdf'));
  await deal.school.write(`${deal.buyerPath}/closing`, form);
  deal.market.pass(DAY);
  await move(deal, 'approveClosing');
  expectPhrases(await documentText(deal, 'close'), [
    'Tanggal : 11 November 2026',
    'Alasan pembatalan Salah sumber dana',
  ]);
});
