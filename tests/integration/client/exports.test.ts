import { expect, onTestFinished, test, vi } from 'vitest';
import { bookLines } from '@/shared/domain/books/cash-book';
import { inPeriod } from '@/shared/domain/books/periods';
import { sum } from '@/shared/domain/money';
import { openExampleMarket } from '../server/support/market';
import { openApp } from './support/app';
import { scriptedSchool, sent, serveScript, type Script } from './support/backends';
import { exported } from './support/workbooks';

const YEAR = { year: '2026', month: null, funding: null };

const order = (id: number, more = {}) => ({
  id,
  order_no: `00${id}`,
  order_date: '2026-11-01 00:30:00',
  purchase_status: 'ready',
  total_price: 1000,
  tax_price: 110,
  shipping_cost: 0,
  school: { id: 's', name: 'SD Uji', npwp: '0012345678901234' },
  customer_order_items: [{ id: 1, product_name: '=1+1', quantity: 1, total_price: 1000, tax_price: 110 }],
  ...more,
});

async function openShop(script: Script) {
  const server = await serveScript({
    'POST /login_check': { status: 204 },
    'GET /apiv1/selleraccount/profile': { json: { id: 7, name: 'Toko Uji' } },
    ...script,
  });
  const app = await openApp(server.url);
  await app.signIn({ email: 'toko@uji.test', password: 'rahasia' });
  server.requests.length = 0;
  return { app, server };
}

test('the recap agrees with the archive, takes its codes from the mapping, and prefers what was typed', async () => {
  const app = await openApp((await openExampleMarket()).url);
  await app.signIn({ code: 'kepsek' });
  const caller = app.core.accounts.get(app.id);
  const { paid, unpaid } = inPeriod((await app.core.spj.list(caller)).files, YEAR);
  const { orderNo, paymentDate } = paid[0].order;
  const school = await app.core.papers.archive.of(caller);
  await school.change(orderNo, () => ({ voucherNo: '007', activity: 'Rapat', accountCode: '5.1.02' }));

  const { fileName, warnings, sheets } = await exported(app, { kind: 'purchaseRecap', period: YEAR });
  expect([fileName, warnings]).toEqual(['LATIHAN Rekap Belanja Tahun 2026.xlsx', []]);
  for (const [index, files] of [paid, unpaid].entries()) {
    const { top, rows, total } = sheets[index];
    expect(top).toContain('LATIHAN');
    expect(total.Jumlah).toBe(sum(files.map(({ order }) => order.total)));
    expect(total.PPN).toBe(sum(files.map(({ order }) => order.tax)));
    expect(sum(rows.map((row) => row.Jumlah))).toBe(total.Jumlah);
    for (const row of rows) expect(row['Kode Rekening']).toMatch(/^5\./);
  }
  expect(sheets[0].rows.find((row) => row['No. Pesanan'] === orderNo)).toMatchObject({
    'Tanggal Bayar': new Date(paymentDate),
    'No. Bukti': '007',
    Kegiatan: 'Rapat',
    'Kode Rekening': '5.1.02',
    'NPWP Toko': expect.any(String),
  });
});

test('an order with several activities adds up, with its shipping and a fine larger than the first', () => {
  const item = (name: string, totalPrice: number, taxPrice: number) => ({
    ...{ productName: 'Barang', quantity: 9, unit: 'rim', totalPrice: 9999, taxPrice: 999 },
    activity: { name, code: null, accountCode: null },
    bast: { quantity: 1, totalPrice, taxPrice },
  });
  const items = [item('A', 100, 11), item('B', 1000, 0), item('A', 100, 11)];
  const bast = { totalPrice: 1200, taxPrice: 22, lateCharge: 300 };
  const billed = { totalPrice: 1, taxPrice: 1, shippingCost: 50, bast, items };
  expect(bookLines(billed, {})).toMatchObject([
    { activity: 'A', goods: 200, tax: 22, shipping: 9, fine: 231, total: 0 },
    { activity: 'B', description: 'Barang (1 rim)', shipping: 41, fine: 69, total: 972 },
  ]);
  expect(bookLines(billed, { activity: 'C' })).toMatchObject([{ activity: 'C', total: 972 }]);
  const corrected = { ...billed, items: items.with(2, { ...items[2], productName: 'Tinta' }) };
  expect(bookLines(corrected, { lineCodes: { Tinta: { activity: 'B', accountCode: '5.1' } } })).toMatchObject(
    [
      { activity: 'A', goods: 100 },
      { activity: 'B', goods: 1000, accountCode: '' },
      { activity: 'B', goods: 100, accountCode: '5.1' },
    ],
  );
  expect(bookLines({ ...billed, items: items.slice(0, 2) }, {})).toMatchObject([
    { activity: 'A; B', total: 972 },
  ]);
});

test('the recap leaves out cancelled orders, and names one whose details it could not read', async () => {
  const paid = order(1, { purchase_status: 'paid', payment_date: '2026-11-02' });
  const { app } = await scriptedSchool({
    'GET /buyer/orders': { json: [paid, order(2, { purchase_status: 'canceled' })] },
  });
  const { warnings, sheets } = await exported(app, { kind: 'purchaseRecap', period: YEAR });
  expect(warnings).toEqual([expect.stringMatching(/^1 pesanan tidak terbaca.*001/)]);
  expect(sheets[0].top).toContain(warnings[0]);
  expect(sheets[0].top).not.toContain('LATIHAN');
  expect(sheets[0].rows).toMatchObject([{ 'Harga Barang': null, PPN: 110, Jumlah: 1110 }]);
  expect(sheets[1].rows).toEqual([]);
});

test.each(['Pacific/Honolulu', 'Asia/Jayapura'])(
  'orders cover every page, with typed cells, in %s',
  async (zone) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(() => void vi.unstubAllEnvs());
    const pages = [
      [order(1, { payment_date: '2026-12-31' }), {}],
      [
        order(2, { shipping_cost: null }),
        order(3, { purchase_status: 'canceled' }),
        order(4, { order_date: '2026-10-31' }),
      ],
    ];
    const { app } = await openShop({
      'GET /apiv1/customerorders/merchant': ({ query }) => {
        const page = Number(query.get('currentPage'));
        return { json: { data: pages[page - 1], current_page: page, last_page: 2 } };
      },
    });
    const { warnings, sheets } = await exported(app, {
      kind: 'shopOrders',
      filters: { q: '=1+1', period: '2026-11' },
    });
    expect(warnings).toEqual([
      expect.stringContaining('tidak dapat dibaca'),
      expect.stringContaining('1 pesanan'),
    ]);
    expect(sheets[0].rows).toMatchObject([
      { 'No. Pesanan': '001', 'NPWP Sekolah': '0012345678901234', Barang: '=1+1', Jumlah: 1110 },
      { 'Ongkos Kirim': null, Jumlah: null, 'Tanggal Bayar': null },
      { 'No. Pesanan': '003' },
    ]);
    expect(sheets[0].rows[0]['Tanggal Bayar']).toEqual(new Date('2026-12-31'));
    expect(+sheets[0].rows[0]['Waktu Pesan (WIB)']).toBeCloseTo(Date.parse('2026-11-01T00:30Z'), -1);
    expect(sheets[0].total.Jumlah).toBe(1110);
  },
);

test('cancelling stops an export at its next page', async () => {
  const list = 'GET /apiv1/customerorders/merchant';
  const { app, server } = await openShop({ [list]: { json: { data: [], current_page: 1, last_page: 9 } } });
  const controller = new AbortController();
  const task = { signal: controller.signal, report: ({ done }) => done === 1 && controller.abort() };
  await expect(exported(app, { kind: 'shopOrders', filters: {} }, task)).rejects.toThrow(/abort/);
  expect(sent(server, list)).toHaveLength(1);
});

test('payouts come with their breakdown, and one that cannot be explained is left empty', async () => {
  const { app } = await openShop({
    'POST /apiv1/wallet/history': {
      json: [
        { id: 3, wallet_type: 'withdraw', amount: 500 },
        { id: 2, amount: 700, customer_order_id: 2 },
        { id: 1, amount: 990, customer_order_id: 1 },
      ],
    },
    'GET /seller/orders/1': { json: order(1) },
  });
  const { warnings, sheets } = await exported(app, { kind: 'payouts' });
  expect(warnings).toEqual([expect.stringContaining('Rincian 1 pembayaran')]);
  expect(sheets[0].rows).toMatchObject([
    {
      'Faktur Sebelum Denda': 1110,
      'Potongan PPN': 110,
      'Potongan PPh 22': 5,
      Selisih: -5,
      'Dana Masuk': 990,
    },
    { 'Potongan PPN': null, 'Dana Masuk': 700 },
    { 'Dana Masuk': null, Penarikan: 500 },
  ]);
  expect(sheets[0].total).toMatchObject({ 'Dana Masuk': 1690, Penarikan: 500 });
});
