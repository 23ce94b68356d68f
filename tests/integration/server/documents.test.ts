import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { poppler } from '../../support/poppler';
import type { Wire } from './support/client';
import { pdfPages, png } from './support/files';
import { bastBody, dealAt, placeOrder, STEPS, upload, type Deal } from './support/steps';

async function pdfOf({ school, order }: Deal, name: string): Promise<Buffer> {
  return (await school.get(`/document/${order.order_no}/${name}?user=buyer`)).bytes;
}

const NAMES =
  'compare negotiation draft-po po bast-preview bast proforma-invoice invoice kuitansi close lain';

test('each document is there only in its statuses, and only for the two parties', async () => {
  const deal = await dealAt('ready');
  const served = async (reader = deal.shop): Promise<string> => {
    const names = NAMES.split(' ');
    const answers = await Promise.all(
      names.map((name) => reader.get(`/document/${deal.order.order_no}/${name}`)),
    );
    expect(answers.filter(({ status }) => status !== 200 && status !== 404)).toEqual([]);
    return names.filter((_, index) => answers[index]?.status === 200).join(' ');
  };
  const expected: Partial<Record<string, string>> = {
    processed: 'negotiation po',
    bast_created: 'negotiation po bast-preview',
    bast_generated: 'negotiation po bast-preview bast proforma-invoice close',
  };
  expect(await served()).toBe('negotiation draft-po');
  for (const [status, step] of Object.entries(STEPS)) {
    await step(deal);
    if (expected[status]) expect(await served(), status).toBe(expected[status]);
  }
  await deal.school.write(`${deal.buyerPath}/create-va2`);
  await deal.school.write(`/practice/orders/${deal.order.id}/moves`, { name: 'reportPaid' });
  expect(await served()).toBe('negotiation po bast-preview bast proforma-invoice invoice kuitansi');
  expect(await served(await deal.market.buyer('zona2'))).toBe('');
  expect(await served(await deal.market.seller(2))).toBe('');
});

test('the PO holds both parties, the lines, the tax and the total in words', async () => {
  const pdf = await pdfOf(await dealAt('processed'), 'po');
  const pages = pdfPages(pdf);
  expect(pages).toHaveLength(1);
  for (const expected of [
    'SURAT PESANAN Nomor: LTH-20261109-0001',
    '9 November 2026',
    'BOS Reguler 2026',
    '14 hari kalender',
    '00.000.001.0-000.000',
    '00.000.101.0-000.000',
    'Jl. Pendidikan No. 1',
    'Jl. Niaga No. 1',
    'Kertas HVS A4 70 gsm 10 rim Rp48.000 Rp480.000',
    'Buku Cerita Rakyat Nusantara * 2 eksemplar Rp35.000 Rp70.000',
    'PPN 12% Rp55.623 Ongkos kirim Rp195.500 Total Rp826.773',
    'Delapan ratus dua puluh enam ribu tujuh ratus tujuh puluh tiga rupiah',
    // 11/12 of the taxed 505.650 is 463.512,5.
    'DPP nilai lain: Rp463.513',
    'dibulatkan per satuan',
    'Dokumen LATIHAN',
    'Halaman 1 dari 1',
  ]) {
    expect(pages[0]).toContain(expected);
  }
});

test('the BAST shows the counts, the fine, the signer and the photos, and names a damaged one', async () => {
  const deal = await dealAt('delivered');
  const { school, order, buyerPath } = deal;
  const signer = {
    sign_name: '<b>Guru</b> {x}',
    sign_id: '000000000000000042',
    late_charge: 2500,
    late_charge_note: 'Telat\n\n3 hari',
  };
  await school.write(`${buyerPath}/create-bast`, bastBody(order, signer, [9, 0, 3]));
  const photos = {
    'utuh.png': png(),
    'terpotong.png': png().subarray(0, 45),
    'acak.png': png(Buffer.from('not deflated')),
    'filter.png': png(deflateSync(Buffer.alloc(51, 9))),
    'kosong.jpg': Buffer.from('ffd8ffe000', 'hex'),
  };
  const images = await Promise.all(
    Object.entries(photos).map(([name, bytes]) => upload(school, order.id, 'bast', bytes, name)),
  );
  await school.write(`${buyerPath}/receive`, { images });
  await STEPS.bast_generated(deal);

  const pdf = await pdfOf(deal, 'bast');
  const text = pdfPages(pdf).join(' ');
  for (const expected of [
    'Nomor: 1/BAST/LTH-20261109-0001',
    'Kertas HVS A4 70 gsm 10 9 rim Rp48.000 Rp432.000',
    '2 0 eksemplar Rp35.000 Rp0',
    // 457.650 + 50.343 + 195.500 − 2.500
    'Denda keterlambatan -Rp2.500 Total Rp700.993',
    'Telat 3 hari',
    '<b>Guru</b> {x}',
    'NIP 000000000000000042',
    ...Object.keys(photos),
  ]) {
    expect(text).toContain(expected);
  }
  expect(text.match(/Foto ini tidak dapat ditampilkan/g)).toHaveLength(4);
  expect(
    poppler('pdfimages', ['-list'], pdf)
      .toString()
      .match(/ image +4 +3 /g),
  ).toHaveLength(1);
});

test('a long order repeats the table header, and keeps the signatures with the terms', async () => {
  const deal = await dealAt('ready');
  const goods = deal.market.sql(
    'SELECT id FROM products WHERE merchant_id = 1 AND min_order = 1 ORDER BY id',
  );
  // Around the lengths at which the signatures, the totals and then the table pass the end of a page.
  for (const length of [14, 18, 24, 28, 45]) {
    const order = await placeOrder(
      deal.school,
      Object.fromEntries(goods.slice(0, length).map((good: Wire) => [good.id, 1])),
    );
    const pages = pdfPages(await pdfOf({ ...deal, order }, 'draft-po'));
    expect(pages.at(-1)).toMatch(/Syarat dan ketentuan.*Penyedia Pemesan.*NIP 0+1 /);
    pages.forEach((page, index) => {
      expect(page).toContain(`Halaman ${index + 1} dari ${pages.length}`);
      if (/Rp[\d.]+ Rp[\d.]+/.test(page)) expect(page).toContain('No. Barang/jasa Jumlah Satuan');
    });
  }
});
