// The screens on answers in the operator's own shapes, from a scripted backend.
import { startScriptedServer, type ScriptedServer } from '../backends/scripted-server';
import { invoke } from './support/backstage';
import { expect, test, type Open } from './support/fixtures';

const OK = { code: 200, message: 'Berhasil' };
const SHOP = {
  id: 3,
  name: 'Kenari',
  status: 'unverified',
  enabled: true,
  address: 'Jl. Kenari 4',
  phone: '081200001111',
  npwp: '001112223334000',
};
const MARKER = {
  id: 4,
  merchant_id: 3,
  name: 'Spidol',
  price: 20_000,
  discount: 10,
  taxed: false,
  status: 'unavailable',
};
const ORDER = {
  merchant: SHOP,
  school: { id: 'A-1', name: 'SD Merpati' },
  total_price: 400_000,
  tax_price: 44_000,
  shipping_cost: 30_000,
  time_limit: 7,
  courier_detail: { name: 'SiCepat', cost: '30000' },
  customer_order_items: [
    { id: 81, product_name: 'Atlas', quantity: 4, price: 100_000, total_price: 400_000 },
  ],
};

let backend: ScriptedServer;
test.afterEach(() => backend.close());

async function openAsSchool(open: Open) {
  const fresh = { ...ORDER, id: 7, order_no: 'OP-7', purchase_status: 'ready' };
  const packed = { ...ORDER, id: 9, order_no: 'OP-9', purchase_status: 'processed' };
  const billed = {
    ...ORDER,
    id: 8,
    order_no: 'OP-8',
    purchase_status: 'bast_generated',
    details: { signName: 'Rina', totalPrice: 400_000, taxPrice: 44_000, lateCharge: 4000 },
    bill: 474_000,
    payment_method_id: 1,
  };
  const cart = { id: 6, merchant: SHOP, selected: false, shipping_list: [{ id: 'toko', cost: 0 }] };
  const line = {
    id: 61,
    product_id: 5,
    name: 'Penggaris',
    quantity: 1,
    total_price: 5000,
    tax_price: 0,
    selected: true,
  };
  let follows: object[] = [];
  const answers: Record<string, () => unknown> = {
    'GET /public/csrf-cookie': () => OK,
    'POST /buyer/login': () => OK,
    'GET /buyer/profile': () => ({
      id: 1,
      details: { nama: 'Rina', peran: 'Kepala Sekolah' },
      school: ORDER.school,
    }),
    'GET /buyer/orders': () => ({ data: [billed, fresh], current_page: 1, last_page: 1 }),
    'GET /buyer/orders/7/details': () => fresh,
    'GET /buyer/orders/8/details': () => billed,
    'GET /buyer/carts': () => [{ ...cart, cart_items: [line] }],
    'POST /buyer/carts/update-item': () => OK,
    'POST /buyer/carts/update-cart': () => ((cart.selected = true), OK),
    'GET /public/payment-methods': () => [
      { id: 1, name: 'Transfer' },
      { id: 2, name: 'Akun Virtual Uji', auto_verify: true },
    ],
    'GET /public/products/4': () => MARKER,
    'GET /public/products/packages/2': () => ({ id: 2, items: [{ product: MARKER, quantity: 1 }] }),
    'GET /public/products/merchant/3/packages': () => [{ id: 2, name: 'Paket Kelas' }],
    'GET /public/merchants/3': () => SHOP,
    'GET /buyer/favourite/merchant': () => follows,
    'POST /buyer/favourite/merchant': () => ((follows = [{ id: 40, merchant_id: 3 }]), OK),
    'POST /seller/login': () => OK,
    'GET /seller/merchants': () => [{ id: 5, merchant_id: 3 }],
    'GET /seller/merchants/3': () => SHOP,
    'POST /seller/orders/9/send': () => ((packed.purchase_status = 'delivery'), OK),
    'GET /seller/orders': () => ({ data: [packed, billed, fresh], current_page: 1, last_page: 1 }),
    'GET /seller/orders/7': () => fresh,
    'GET /seller/orders/8': () => ({ ...billed, payment_method_id: 2 }),
    'POST /seller/orders/7/process': () => ((fresh.purchase_status = 'processed'), OK),
    'POST /seller/orders/7/send': () => ((fresh.purchase_status = 'delivery'), OK),
  };
  backend = await startScriptedServer(({ method, path }) => ({
    json: answers[`${method} ${path}`]?.() ?? [],
  }));
  const desktop = await open({ args: [`--backend=${backend.url}`] });
  await desktop.dismissWelcome();
  const [{ id: serverId, settings }] = (await invoke(desktop, 'app.state')).servers;
  await invoke(desktop, 'servers.save', { settings: { ...settings, sellerRoutes: 'reference' } });
  await invoke(desktop, 'accounts.signIn', { serverId, method: { code: 'uji' } });
  await expect(desktop.accountButton).toContainText('SD Merpati');
  return { desktop, serverId, packed };
}

async function openAsSeller(open: Open) {
  const { desktop, serverId, packed } = await openAsSchool(open);
  await invoke(desktop, 'accounts.signIn', {
    serverId,
    method: { email: 'toko@kenari.test', password: 'sandi-uji' },
  });
  await expect(desktop.accountButton).toContainText('Kenari');
  return { desktop, packed };
}

test('a school can follow a shop whose goods are not on sale, but not buy them', async ({ open }) => {
  const { desktop } = await openAsSchool(open);
  await desktop.visit('/produk/spidol.4');
  await expect(desktop.section('Ringkasan barang')).toContainText(/Rp18.000.*Rp20.000.*Diskon 10%/);
  await expect(desktop.section('Atur jumlah')).toContainText('Sedang tidak dijual');
  await expect(desktop.button('Masukkan ke keranjang')).toBeDisabled();
  await desktop.shot('operator-product');
  await desktop.main.getByRole('link', { name: 'Kenari' }).first().click();
  await desktop.button('Ikuti').click();
  await expect(desktop.button('Berhenti mengikuti')).toBeVisible();
  await desktop.page.getByRole('tab', { name: 'Paket' }).click();
  await desktop.main.getByRole('button', { name: 'Paket Kelas' }).click();
  await expect(desktop.dialog.getByRole('button', { name: 'Masukkan paket' })).toBeDisabled();
  await desktop.visit('/toko?diikuti=1');
  await expect(desktop.main).toContainText(/Kenari.*Menunggu verifikasi/);
});

test('a school selects a cart by ticking its line', async ({ open }) => {
  const { desktop } = await openAsSchool(open);
  await desktop.goTo('Keranjang');
  await expect(desktop.section('Kenari')).toContainText('NPWP 001112223334000');
  await desktop.main.getByLabel('Pilih Penggaris').click();
  await expect(desktop.main.getByLabel('Pilih Penggaris')).toBeChecked();
  await desktop.shot('operator-cart');
});

test('a school is asked for the backend’s bill, and sent to no bank without a number', async ({ open }) => {
  const { desktop } = await openAsSchool(open);
  await desktop.visit('/pesanan/8');
  await expect(desktop.main).toContainText('Denda Rp4.000 tidak dipotong');
  await expect(desktop.section('Penjual')).toContainText('081200001111');
  await desktop.shot('operator-order');
  await desktop.link('Bayar').click();
  await expect(desktop.main).toContainText(/Jumlah yang dibayarRp474.000.*jangan mentransfer/);
  await desktop.shot('operator-payment');
  await desktop.button('Ganti cara bayar').click();
  await expect(desktop.main.getByRole('radio')).toHaveText([/Akun Virtual UjiDiverifikasi dalam 1 jam/]);
});

test('a seller accepts with an estimate, and ships with no waybill', async ({ open }) => {
  const { desktop } = await openAsSeller(open);
  await desktop.goTo('Beranda');
  await expect(desktop.main).toContainText(/Toko menunggu verifikasi.*Pesanan baru belum dijawab/);
  await expect(desktop.navLink('Dompet')).toBeHidden();
  await desktop.visit('/pesanan/7');
  await desktop.button('Terima pesanan').click();
  await desktop.dialog.getByLabel('Perkiraan lama kirim').fill('besok');
  await desktop.confirm('Konfirmasi');
  await expect(desktop.dialog).toContainText('Tulis jumlah hari');
  await desktop.dialog.getByLabel('Perkiraan lama kirim').fill('2-3');
  await desktop.confirm('Konfirmasi');
  await desktop.button('Kirim pesanan').click();
  await expect(desktop.button('Minta dijemput')).toBeHidden();
  await desktop.confirm('Konfirmasi');
  await expect(desktop.section('Langkah berikutnya')).toContainText('Sudah dikirim');
  const sent = backend.requests.filter(
    ({ method, path }) => method === 'POST' && path.includes('/orders/7/'),
  );
  expect(sent.map(({ body }) => JSON.parse(String(body)))).toEqual([
    { time_limit: 7, shipping_cost: 30_000, shipping_etd: 3 },
    {},
  ]);
});

test('a seller ships a batch with no waybill', async ({ open }) => {
  const { desktop, packed } = await openAsSeller(open);
  await desktop.goTo('Pesanan');
  await desktop.page.getByLabel('Pilih OP-9').check();
  await desktop.button('Kirim (1)').click();
  await expect(desktop.dialog).toContainText('1 pesanan akan dikirim tanpa resi');
  await expect(desktop.dialog).not.toContainText('menjemput');
  await desktop.confirm('Kirim semua');
  await expect(desktop.dialog).toContainText('Selesai: 1 berhasil.');
  expect(packed.purchase_status).toBe('delivery');
});

test('a seller sees what will reach the bank', async ({ open }) => {
  const { desktop } = await openAsSeller(open);
  await desktop.visit('/pesanan/8');
  // 474.000 less 44.000 of VAT, 0,5% of 430.000, and 5.000 for the virtual account.
  await expect(desktop.section('Dana untuk toko')).toContainText('Perkiraan diterimaRp422.850');
  await desktop.shot('operator-payout');
});
