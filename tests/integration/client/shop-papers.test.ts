import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { keepReady } from '@/main/background/keep-ready';
import { labelsForOrders, papersForOrders } from '@/main/papers/order-papers';
import { makeStatement } from '@/main/papers/statement';
import { pdfPages } from '../server/support/files';
import { NOW, openApp } from './support/app';
import { order, pdfSaying, TASK } from './support/archived-school';
import { serve } from './support/backends';

const MERCHANT = {
  id: 7,
  name: 'Toko Éka & <Putra>',
  phone: '0274555123',
  address: 'Jl. Pasar 9',
  city: { name: 'Kota Uji' },
};
const PRODUCTS = [
  { id: 1, name: 'Kertas', sku: 'ATK-10' },
  { id: 2, name: 'Spidol', sku: 'ATK-9' },
];
const line = (id, product_name, quantity, unit) => ({ id, product_id: id, product_name, quantity, unit });
const paper = (reams) => line(1, 'Kertas', reams, 'rim');

const accepted = (id, school, district, items, more = {}) =>
  order(id, `A${id}`, {
    purchase_status: 'processed',
    details: null,
    merchant: MERCHANT,
    school: { id: school, name: school },
    courier_detail: { code: 'shop', name: 'Kurir Toko' },
    customer_address: {
      name: 'Bu Sri',
      phone: '0812000111',
      address: 'Jl. Melati 1',
      district: { name: district },
    },
    customer_order_items: items,
    ...more,
  });

const ORDERS = [
  accepted(1, 'SD Satu', 'Wates', [paper(10), line(2, 'Spidol', 3, 'kotak')], { note: 'Sebelum pukul 10' }),
  accepted(2, 'SD Dua', 'Galur', [paper(1200), line(3, 'Bola', 2, 'buah')]),
  accepted(3, 'SD Satu', 'Wates', [paper(5)]),
  accepted(4, 'SD Dua', 'Galur', [paper(77)], { purchase_status: 'canceled' }),
  accepted(5, 'SD Dua', 'Galur', [line(4, 'Servis', 1, 'paket')], { needs_shipping: false }),
];

async function shop(orders = ORDERS) {
  const line = { isUp: true };
  const server = await serve(async ({ path }) => {
    const byId = orders.find(({ id }) => path === `/seller/orders/${id}`);
    if (!line.isUp) return 'drop';
    if (path === '/apiv1/selleraccount/profile') return { json: { id: 7, name: 'Toko' } };
    if (path === '/apiv1/customerorders/merchant') return { json: orders };
    if (/product/.test(path)) return { json: PRODUCTS };
    if (path.startsWith('/document/')) return { body: await pdfSaying(path) };
    return byId ? { json: byId } : path.startsWith('/apiv1') ? { status: 404, json: {} } : { json: 0 };
  });
  const app = await openApp(server.url);
  await app.signIn({ email: 'toko@uji.test', password: 'rahasia' });
  const { core } = app;
  const caller = core.accounts.active;
  async function make(maker, input) {
    const made = await maker(core.papers, caller, input, TASK);
    const { bytes } = await core.papers.documents.content(caller.id, made.handle);
    return { ...made, bytes, text: pdfPages(Buffer.from(bytes)) };
  }
  return { core, caller, line, make };
}

const matching = (...pages) => pages.map((page) => expect.stringMatching(page));
const debt = (orderNo, amount) => ({
  orderNo,
  nextStep: 'menunggu pembayaran',
  since: '2026-10-03',
  days: 40,
  amount,
});
const STATEMENT = { orderId: '1', paper: 'A4', school: { name: 'SD Satu', address: 'Jl. Melati 1' } };

test('the pick list sums by product, and the route sheet by stop', async () => {
  const { make } = await shop();
  const { text, gaps } = await make(papersForOrders, {
    orderIds: ['1', '2', '3', '3', '4', '5'],
    kinds: ['pickList', 'routeSheet', 'deliveryNote'],
    parcels: { 1: 6, 3: 2 },
  });
  expect(text[0]).toMatch(
    /Toko Éka & <Putra>.*3 pesanan, 3 jenis.*1 ATK-9 Spidol 3 kotak 1 2 ATK-10 Kertas 1.215 rim 3 3 . Bola 2 buah 1.*A1 SD Satu Kurir Toko Sebelum pukul 10/,
  );
  expect(text.slice(1, -3).join(' ')).toMatch(
    /2 tujuan, 3 pesanan.*1 SD Dua.*Galur Bu Sri, 0812000111 A2 2 SD Satu.*A1, A3 8.*tujuan 2: SD Satu.*ATK-10 Kertas 15 rim.*Pengemudi/,
  );
  expect(text.slice(-3)).toEqual(
    matching(
      /SURAT JALAN Nomor: SJ\/A1.*Bu Sri, 0812000111.*6 koli.*ATK-10 Kertas 10 rim.*Kota Uji, 12 November 2026.*Diterima oleh/,
      /SJ\/A2.*\.{12} koli/,
      /SJ\/A3.*2 koli/,
    ),
  );
  expect(text.join('')).not.toContain('Rp');
  expect(gaps.filter(({ title }) => title === 'Surat Jalan')).toMatchObject([
    { orderNo: 'A4', reason: 'Statusnya “Dibatalkan”.' },
    { orderNo: 'A5', reason: 'Pesanan jasa tidak dikirim.' },
  ]);
});

test('labels count the parcels, and an order is marked once all of its labels are printed', async () => {
  const { core, caller, make } = await shop();
  const ticked = { orderIds: ['1', '2', '3'], parcels: { 1: 3, 2: 2, 3: 1 } };
  const stickers = await make(labelsForOrders, { ...ticked, layout: 'sticker' });
  expect(stickers.text).toEqual(
    matching(
      /Koli 1\/3.*SD Satu Bu Sri, 0812000111 Jl. Melati 1, Wates.*0274555123/,
      /2\/3/,
      /3\/3/,
      /1\/2.*SD Dua/,
      /2\/2/,
      /1\/1/,
    ),
  );
  const { width, height } = (await PDFDocument.load(stickers.bytes)).getPage(0).getSize();
  expect([width, height].map((points) => Math.round((points * 25.4) / 72))).toEqual([100, 150]);

  const sheets = await make(labelsForOrders, { ...ticked, layout: 'sheet' });
  expect(sheets.text.map((page) => page.match(/Koli/g).length)).toEqual([4, 2]);
  const { contents } = core.papers.documents.printing(caller.id, sheets.handle);
  await core.printed.mark(caller.id, contents, [2, 2], NOW);
  expect(await core.printed.of(caller.id)).toEqual({ 3: { label: NOW } });

  const orderIds = ['1', '2', '3', '4', '5', '6'];
  const parcels = Object.fromEntries(orderIds.map((id) => [id, 99]));
  await expect(make(labelsForOrders, { orderIds, parcels, layout: 'sheet' })).rejects.toThrow(
    'Paling banyak 500 label',
  );
});

test('offline, the papers come from saved orders, and say so', async () => {
  const { core, caller, line, make } = await shop();
  await keepReady(caller, core, TASK.signal);
  line.isUp = false;
  core.skus.forget(caller.id);
  const set = await make(papersForOrders, { orderIds: ['1', '4'], kinds: ['pickList', 'po'] });
  expect(set).toMatchObject({ savedAt: NOW, text: matching(/ATK-10 Kertas 10 rim/, /document\/A1\/po/) });
  expect((await make(labelsForOrders, { orderIds: ['2'], layout: 'sticker' })).text).toEqual(
    matching(/SD Dua/),
  );
  const { text } = await make(makeStatement, {
    ...STATEMENT,
    debts: [debt('A1', 1_000_001), debt('A2', 250_500), debt('A3', null)],
  });
  expect(text).toEqual(
    matching(
      /Toko Éka.*Telp. 0274555123.*A1 Menunggu pembayaran 03-10-2026 40 Rp1.000.001.*Rp1.250.501 \(satu juta dua ratus lima puluh ribu lima ratus satu rupiah\) Nilai 1 pesanan belum diketahui/,
    ),
  );
});

test('long names and 60 lines lose nothing, and push no label off its sticker', async () => {
  const name =
    'SEKOLAH MENENGAH KEJURUAN MUHAMMADIYAH WIRASWASTA MANDIRI TERPADU 2 WONOMULYO POLEWALI MANDAR';
  const items = Array.from({ length: 60 }, (_, id) =>
    line(id + 1, `Butir${id} ${'Buku teks pendamping '.repeat(id % 7)}`, 1000 + id, 'eksemplar'),
  );
  const long = accepted(1, name, 'Wates', items, {
    order_no: 'PO-2026-11-0000012345',
    total_weight: 1_234_500,
    courier_receipt: 'JNE0123456789012345',
    courier_detail: { code: 'jne', name: 'JNE Trucking Reguler Antarpulau' },
    merchant: {
      ...MERCHANT,
      name: `CV ${'Sumber Makmur '.repeat(6)}`,
      address: 'Kompleks Pergudangan Blok C '.repeat(6),
    },
    customer_address: {
      name: 'Dra. Hj. Raden Roro Siti Nurhaliza Kusumawardhani, M.Pd.',
      phone: '0812000111',
      address: `${'Jl. Poros Majene Km 12 belakang masjid\n'.repeat(9)} Ujung`,
    },
  });
  const { make } = await shop([long]);
  const ticked = { orderIds: ['1'], parcels: { 1: 12 } };
  const set = await make(papersForOrders, {
    ...ticked,
    kinds: ['pickList', 'routeSheet', 'deliveryNote', 'packingList'],
  });
  expect(set.text.join(' ').match(/Butir\d+/g)).toHaveLength(4 * 60);
  const labels = await make(labelsForOrders, { ...ticked, layout: 'sticker' });
  expect(labels.text).toEqual(
    matching(...Array(12).fill(/\/12.*MANDAR.*0812000111.*Ujung.*0274555123.*12345/)),
  );
  const debts = items.map(({ id }) => debt(`PO-2026-11-00000${id}`, 125_000_000));
  const statement = await make(makeStatement, { ...STATEMENT, school: { name, address: null }, debts });
  expect(statement.text.at(-1)).toMatch(
    /Rp7.500.000.000 \(tujuh miliar lima ratus juta rupiah\).*Hormat kami/,
  );
});
