// Banks, amounts, dates and statuses that must not be misread, on a scripted backend.
import { startScriptedServer, type ScriptedServer } from '../backends/scripted-server';
import type { Desktop } from './pages/desktop';
import { photo } from './pages/orders';
import { invoke } from './support/backstage';
import { expect, test } from './support/fixtures';

const DAY = 86_400_000;
const OK = { code: 200, message: 'Berhasil' };
const wibDay = (time: number) => new Date(time + 7 * 3_600_000).toISOString().slice(0, 10);
const typed = (time: number) => wibDay(time).split('-').reverse().join('-');

const SCHOOL = { id: 'A-1', name: 'SD Merpati', province: { id: '35' }, province_id: '35' };
const METHODS = [
  { id: 2, name: 'Akun Virtual Uji' },
  {
    id: 5,
    name: 'Kode Bayar Daerah',
    info: {
      in_city: [
        { id: '35', name: 'Bank Pesisir', other: '901' },
        { id: '35', name: 'Bank Gunung', other: '902' },
      ],
    },
  },
  {
    id: 1,
    name: 'Transfer',
    banks: [
      { id: 7, name: 'Bank Anggrek', account_no: '7770001', account_name: 'Operator' },
      { id: 8, name: 'Bank Bakung', account_no: '8880002', account_name: 'Operator' },
    ],
  },
];

const orderAt = (now: number, id: number, purchase_status: string, more = {}) => ({
  id,
  order_no: `UJ-${id}`,
  purchase_status,
  order_date: `${wibDay(now - 9 * DAY)} 08:00:00`,
  merchant: { id: 3, name: 'Kenari' },
  school: SCHOOL,
  total_price: 59_526_300,
  tax_price: 0,
  shipping_cost: 0,
  customer_order_items: [
    { id: 81, product_name: 'Laptop', quantity: 1, price: 59_526_300, total_price: 59_526_300, tax_price: 0 },
  ],
  ...more,
});
const bastOn = (time: number) => ({
  details: { signName: 'Rina', documentDate: wibDay(time), totalPrice: 59_526_300, taxPrice: 0 },
});

let backend: ScriptedServer;
test.afterEach(() => backend.close());

async function serve(orders: ReturnType<typeof orderAt>[], aheadMs = 0) {
  const line = { isDown: false, user: { id: 1, details: { nama: 'Rina', peran: 'Kepala Sekolah' } } };
  backend = await startScriptedServer(({ method, path, body }) => {
    if (line.isDown) return 'drop';
    const [, id, action] = /^\/buyer\/orders\/(\d+)\/(.+)$/.exec(path) ?? [];
    const order = orders.find((each) => String(each.id) === id);
    if (action === 'generate-bast')
      Object.assign(order!, {
        purchase_status: 'bast_generated',
        payment_method_id: JSON.parse(`${body}`).pm,
      });
    if (action?.startsWith('payment'))
      Object.assign(order!, { purchase_status: 'paid', payment_file: 'b.jpg' });
    const answers: Record<string, unknown> = {
      '/buyer/profile': { ...line.user, school: SCHOOL },
      '/buyer/orders': { data: orders, current_page: 1, last_page: 1 },
      '/buyer/upload-order': { ...OK, data: { resource: 'b.jpg' } },
      '/public/payment-methods': METHODS,
    };
    return {
      headers: { date: new Date(Date.now() + aheadMs).toUTCString() },
      json: action === 'details' ? order : (answers[path] ?? (method === 'GET' ? [] : OK)),
    };
  });
  return line;
}

const posted = (end: string) =>
  backend.requests.filter(({ path }) => path.endsWith(end)).map(({ body }) => JSON.parse(`${body}`));

async function signIn(desktop: Desktop, name: string) {
  const [{ id: serverId }] = (await invoke(desktop, 'app.state')).servers;
  await invoke(desktop, 'accounts.signIn', { serverId, method: { code: 'uji' } });
  await expect(desktop.accountButton).toHaveAccessibleName(new RegExp(name));
}

async function start(open: (options: { args: string[] }) => Promise<Desktop>) {
  const desktop = await open({ args: [`--backend=${backend.url}`] });
  await desktop.dismissWelcome();
  await signIn(desktop, 'Rina');
  return desktop;
}

test('a treasurer is asked for the bank that the server did not record', async ({ open }) => {
  const now = Date.now();
  const lapsed = { pm5: { va: '5550005', expired: wibDay(now - 2 * DAY) } };
  const line = await serve([
    orderAt(now, 1, 'received', bastOn(now)),
    orderAt(now, 2, 'bast_generated', { ...bastOn(now), payment_method_id: 5, payments: lapsed }),
    orderAt(now, 3, 'bast_generated', { ...bastOn(now), payment_method_id: 18 }),
  ]);
  const desktop = await start(open);
  const { page, main } = desktop;
  await desktop.visit('/pesanan/1/pembayaran');
  await page.getByRole('radio', { name: /Bank Bakung/ }).click();
  await desktop.button('Terbitkan BAST').click();
  await desktop.confirm('Ya, terbitkan');
  await expect(main).toContainText('8880002');
  await desktop.shot('bank-chosen');

  line.user = { id: 2, details: { nama: 'Tono', peran: 'Bendahara' } };
  await signIn(desktop, 'Tono');
  await desktop.visit('/pesanan/1/pembayaran');
  await expect(desktop.section('Bank mana yang dipilih?')).toBeVisible();
  await expect(main).not.toContainText(/7770001|8880002|Direkomendasikan/);
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await desktop.shot('bank-unknown');
  await page.getByRole('radio', { name: /Bank Anggrek/ }).click();
  await desktop.button('Pakai bank ini').click();
  await desktop.button('Ganti bank tujuan').click();
  await page.getByRole('radio', { name: /Bank Bakung/ }).click();
  await desktop.button('Pakai bank ini').click();
  await page.getByLabel('Pilih file').setInputFiles(await photo(desktop, 'bukti.jpg'));
  await page.getByLabel('Bank pengirim').fill('Bank Uji');
  await page.getByLabel('Rekening pengirim').fill('123');
  await desktop.button('Kirim bukti').click();
  await expect.poll(() => posted('/payment1')).toMatchObject([{ bank_destination: 8 }]);

  await test.step('and for the regional bank, before an account is renewed', async () => {
    await desktop.visit('/pesanan/2/pembayaran');
    await expect(desktop.section('Kode Bayar Daerah')).not.toContainText('Bank Pesisir');
    await desktop.button('Perbarui akun virtual').click();
    await page.getByRole('radio', { name: /Bank Gunung/ }).click();
    await desktop.button('Pakai bank ini').click();
    await expect.poll(() => posted('/create-va5')).toEqual([{ bank_code: '902' }]);
  });

  await test.step('but not where the method’s id names the bank', async () => {
    await desktop.visit('/pesanan/3/pembayaran');
    await expect(desktop.section('Transfer ke Bank Bakung')).toContainText('8880002');
  });
});

test('proof that differs from the bill or precedes the BAST is asked about', async ({ open }) => {
  const now = Date.now();
  const billed = bastOn(now - 2 * DAY);
  const line = await serve([
    orderAt(now, 1, 'bast_generated', { ...billed, payment_method_id: 17 }),
    orderAt(now, 2, 'bast_generated', { ...billed, payment_method_id: 2, payments: { pm2: { va: '22' } } }),
  ]);
  const desktop = await start(open);
  const { page, dialog } = desktop;
  await desktop.visit('/pesanan/1/pembayaran');
  await page.getByLabel('Pilih file').setInputFiles(await photo(desktop, 'bukti.jpg'));
  await page.getByLabel('Jumlah ditransfer').fill('59256300');
  await page.getByLabel('Bank pengirim').fill('Bank Uji');
  await page.getByLabel('Rekening pengirim').fill('123');
  await desktop.button('Kirim bukti').click();
  await expect(dialog).toContainText(/Rp59\.256\.300.*kurang Rp270\.000.*Rp59\.526\.300/);
  await desktop.confirm('Periksa lagi');
  await expect(page.getByLabel('Rekening pengirim')).toHaveValue('123');
  expect(posted('/payment1')).toEqual([]);
  await desktop.button('Kirim bukti').click();
  await desktop.confirm('Tetap kirim');
  await expect.poll(() => posted('/payment1')).toMatchObject([{ transferred: 59_256_300 }]);

  await test.step('for a virtual account too, and before it is queued', async () => {
    await desktop.visit('/pesanan/2/pembayaran');
    await page.getByLabel('Tanggal pembayaran').fill(typed(now - 3 * DAY));
    await page.getByLabel('Tanggal pembayaran').blur();
    await page.getByLabel('Pilih file').setInputFiles(await photo(desktop, 'bukti.jpg'));
    line.isDown = true;
    await desktop.button('Kirim bukti').click();
    await expect(dialog).toContainText(new RegExp(`${typed(now - 3 * DAY)}.*BAST.*${typed(now - 2 * DAY)}`));
    await desktop.confirm('Tetap kirim');
    await desktop.confirm('Kirim saat online');
    await expect(desktop.heading('Pesanan UJ-2')).toBeVisible();
  });
});

for (const [way, days] of [
  ['maju', -365],
  ['lambat', 365],
] as const) {
  test(`a PC whose clock is ${-days} days ahead goes by the backend’s`, async ({ open }) => {
    const now = Date.now() + days * DAY;
    const payments = { pm2: { va: '2220002', expired: wibDay(now + DAY) } };
    const line = await serve(
      [
        orderAt(now, 1, 'bast_generated', { ...bastOn(now), payment_method_id: 2, payments }),
        orderAt(now, 2, 'delivered'),
        orderAt(now, 3, 'ready', { order_date: `${wibDay(now - DAY)} 08:00:00` }),
      ],
      days * DAY,
    );
    let desktop = await start(open);
    const notice = () => desktop.page.getByRole('status', { name: 'Jam komputer' });
    // The warning of a double order.
    await expect(desktop.main).toContainText(/dari UJ-[12]/);
    await desktop.jumpTo('/pesanan/2/bast');
    await expect(desktop.main.getByLabel(/^Tanggal/)).toHaveValue(typed(now));
    await expect(notice()).toContainText(`terlalu ${way} 365 hari`);
    await desktop.shot(`clock-${way}`);
    await notice().getByRole('button', { name: 'Mengerti' }).click();
    await desktop.jumpTo('/pesanan/1/pembayaran');
    await expect(desktop.main).toContainText('2220002');
    await expect(notice()).toBeHidden();

    await desktop.quit();
    line.isDown = true;
    desktop = await open({ args: [`--backend=${backend.url}`] });
    await expect(desktop.accountButton).toBeVisible();
    await desktop.jumpTo('/pesanan/1/pembayaran');
    await expect(desktop.main).toContainText('2220002');
    await expect(desktop.page.getByLabel('Tanggal pembayaran')).toHaveValue(typed(now));
    await expect(desktop.page.getByRole('status', { name: 'Sambungan' })).toContainText(
      /baru saja|menit lalu/,
    );
  });
}

test('offline, an order’s page is as new as its list', async ({ open }) => {
  const order = orderAt(Date.now(), 1, 'ready', { note: 'Antar sebelum upacara' });
  const line = await serve([order]);
  const desktop = await start(open);
  const { activeId: accountId } = await invoke(desktop, 'app.state');
  await desktop.visit('/pesanan/1');
  await expect(desktop.main).toContainText('Menunggu penjual');
  await desktop.visit('/pengaturan');
  Object.assign(order, { purchase_status: 'processed', note: undefined });
  await invoke(desktop, 'api.read', { accountId, operation: 'orders.list', input: {} });
  line.isDown = true;
  await desktop.visit('/pesanan/1');
  await expect(desktop.main).toContainText('Antar sebelum upacara');
  await expect(desktop.main).not.toContainText('Menunggu penjual');
});
