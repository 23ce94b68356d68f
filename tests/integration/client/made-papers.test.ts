import { expect, test } from 'vitest';
import { openDocument } from '@/main/papers/opener';
import { papersForOrders } from '@/main/papers/order-papers';
import { poppler } from '../../support/poppler';
import { pdfPages } from '../server/support/files';
import { TASK, order, school } from './support/archived-school';

test('the cancellation letter is filled in from the order', async () => {
  const { core, caller } = await school([order(1, 'A1', { payment_date: null })]);
  const { bytes } = await openDocument(core.papers, caller, {
    cancellationLetter: { orderId: '1', reason: 'Salah sumber dana' },
  });
  expect(pdfPages(Buffer.from(bytes))).toEqual([
    expect.stringMatching(
      /12 November 2026.*A1, tanggal 2 November 2026.*Sudah diterima sebagian.*Belum dibayar.*012345678901000.*Kertas 10 9 Rp100.000 Rp900.000.*-Rp4.000 Total Rp1.010.000.*Salah sumber dana.*Meterai.*Kepala Uji.*NIP 197001012000011001/,
    ),
  ]);
});

test('the letter and the packing list hold every line of a 300-line order', async () => {
  const items = Array.from({ length: 300 }, (_, id) => ({
    id,
    product_name: `Butir${id} Café ${'panjang '.repeat(id % 20)}`,
    quantity: 1,
    price: 1000,
  }));
  const { app, core, caller } = await school([
    order(1, 'A1', { customer_order_items: items, details: null }),
  ]);
  const letter = await openDocument(core.papers, caller, {
    cancellationLetter: { orderId: '1', reason: 'Ganda' },
  });
  await app.signIn({ email: 'toko@uji.test', password: 'rahasia' });
  const made = await papersForOrders(
    core.papers,
    core.accounts.active,
    { orderIds: ['1'], kinds: ['packingList'] },
    TASK,
  );
  for (const { bytes } of [letter, await core.papers.documents.content(app.id, made.handle)]) {
    const pages = pdfPages(Buffer.from(bytes));
    expect(pages.join('').match(/Butir\d+ Café/g)).toHaveLength(300);
    expect(pages.filter((page) => page.includes('Butir') && !page.includes('Satuan'))).toEqual([]);
  }
});

test("a shop's ticked papers come as one PDF, order by order, with what is lacking named", async () => {
  const { app, core } = await school([
    order(1, 'A1', { courier_receipt: 'JNE-001' }),
    order(2, 'A2', { purchase_status: 'ready' }),
  ]);
  await app.signIn({ email: 'toko@uji.test', password: 'rahasia' });
  const made = await papersForOrders(
    core.papers,
    core.accounts.active,
    { orderIds: ['1', '2'], kinds: ['invoice', 'packingList', 'label'] },
    TASK,
  );
  const { bytes } = await core.papers.documents.content(app.id, made.handle);
  expect(pdfPages(Buffer.from(bytes))).toEqual(
    [
      /invoice A1/,
      /DAFTAR KEMASAN.*A1.*Kertas 10/,
      /Resi JNE-001 Kepada SD Négeri/,
      /DAFTAR KEMASAN.*A2/,
      /Pesanan A2 Kepada/,
    ].map((page) => expect.stringMatching(page)),
  );
  expect(made.gaps).toEqual([
    { orderNo: 'A2', title: 'Faktur', reason: 'Tidak ada pada status “Menunggu penjual”.' },
  ]);

  // One row of pixels across the label's bars, as runs of ink and paper.
  const row = poppler(
    'pdftoppm',
    '-f 3 -l 3 -r 400 -gray -x 120 -y 500 -W 1400 -H 1'.split(' '),
    bytes,
  ).subarray(-1400);
  const runs = [...row]
    .map((grey) => Number(grey < 128))
    .join('')
    .replace(/^0+|0+$/g, '')
    .match(/1+|0+/g);
  const widths = runs.map(({ length }) => Math.round(length / 10)).join('');
  // Code 128: start B, then "J", and the stop pattern after seven characters and a check.
  expect(widths).toMatch(/^211214112133\d{42}2331112$/);
});
