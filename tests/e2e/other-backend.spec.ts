import { BUYER_CODE, EMAIL_TOKEN, findRow, SELLER } from '../backends/awkward-backend/data';
import type { AwkwardBackend } from '../backends/awkward-backend/start';
import type { Desktop } from './pages/desktop';
import { expectStatus, markArrived, openOrder } from './pages/orders';
import { invoke } from './support/backstage';
import { expect, type Open } from './support/fixtures';
import { launchAgain } from './support/launch';
import { signInWith, test } from './support/with-backend';

const SCHOOL = 'SMP Uji Coba 1';

// Some public reads, such as the banners, are POSTs too.
const posts = ({ requests }: AwkwardBackend, ending = '') =>
  requests.filter(
    ({ method, path }) => method === 'POST' && !path.startsWith('/public/') && path.endsWith(ending),
  );

/** Ends on the list of orders. */
async function openAsSchool(open: Open, backend: AwkwardBackend) {
  const desktop = await open({ args: [`--backend=${backend.url}`] });
  await desktop.dismissWelcome();
  await desktop.goTo('Pesanan');
  await signInWith(desktop, BUYER_CODE);
  await desktop.link('UJI-0001').waitFor();
  return desktop;
}

/** On the reference's routes. */
async function openAsSeller(open: Open, backend: AwkwardBackend) {
  const desktop = await openAsSchool(open, backend);
  const [{ id: serverId, settings }] = (await invoke(desktop, 'app.state')).servers;
  await invoke(desktop, 'servers.save', { settings: { ...settings, sellerRoutes: 'reference' } });
  await desktop.goTo('Beranda');
  await invoke(desktop, 'accounts.signIn', { serverId, method: SELLER });
  await expect(desktop.accountButton).toContainText('Toko <b>Uji</b>');
  return desktop;
}

async function visit(desktop: Desktop, screen: string, shows: string) {
  await desktop.goTo(screen);
  await expect(desktop.main).toContainText(shows);
  await expect(desktop.main).not.toContainText(/Error|tidak dapat dimuat/);
  await desktop.shot(`seller-backend-${screen}`);
}

/** Leaves a BAST half filled in, and returns the field that was typed in. */
async function startBast(desktop: Desktop, backend: AwkwardBackend) {
  const receiver = desktop.page.getByLabel('Nama penerima');
  findRow(backend.data.orders, 101)!.purchase_status = 'delivered';
  await openOrder(desktop, 'UJI-0001');
  await desktop.link('Isi BAST').click();
  await receiver.fill('Penerima Uji');
  return receiver;
}

test('a backend that shares nothing with the app is signed in to, and not taken for practice', async ({
  backend,
  open,
}) => {
  const desktop = await open({ args: [`--backend=${backend.url}`] });
  await desktop.dismissWelcome();
  await desktop.goTo('Pesanan');
  await signInWith(desktop, 'salah');
  await expect(desktop.section('Sekolah')).toContainText('Data masuk tidak cocok.');
  await desktop.shot('sign-in-backend');
  await signInWith(desktop, BUYER_CODE);
  await expect(desktop.accountButton).toContainText(SCHOOL);
  await expect(desktop.page.getByRole('banner')).toContainText(new URL(backend.url).host);
  await expect(desktop.page.getByRole('banner')).not.toContainText('Mode Latihan');
});

test('awkward orders are listed', async ({ backend, open }) => {
  const desktop = await openAsSchool(open, backend);
  const row = (orderNo: string) => desktop.main.getByRole('row').filter({ hasText: orderNo });
  // 150.000 + 16.500 + 20.000
  await expect(row('UJI-0001')).toContainText('Rp186.500');
  await expect(row('UJI-0001')).toContainText('Toko <b>Uji</b> & Rekan');
  await expect(row('UJI-0002')).toContainText('on_hold_audit');
  await expect(row('UJI-0002')).not.toContainText('Rp');
  await expect(desktop.main).toContainText('1 pesanan dari server tidak dapat dibaca');
  await desktop.shot('orders');
  await expect(row('UJI-0004')).toContainText('Rp55.500');
  await expect(desktop.button('Halaman 2')).toBeHidden();
});

test('an unknown status offers nothing, and no amount is invented', async ({ backend, open }) => {
  const desktop = await openAsSchool(open, backend);
  await openOrder(desktop, 'UJI-0002');
  await expectStatus(desktop, 'on_hold_audit');
  await expect(desktop.section('Langkah berikutnya').locator('a, button')).toHaveCount(0);
  await expect(desktop.main).not.toContainText('Rp0');
  await desktop.shot('order-unknown');
});

test('an amount to pay that is not the bill raises a warning', async ({ backend, open }) => {
  const desktop = await openAsSchool(open, backend);
  await openOrder(desktop, 'UJI-0003');
  // 90.000 + 9.900 + 10.000 − 900
  await expect(desktop.section('Barang dan tagihan')).toContainText('TotalRp109.000');
  await expect(desktop.main).toContainText('Server menagih Rp111.500');
  await desktop.link('Bayar').click();
  await expect(desktop.main).toContainText('Jumlah yang dibayarRp111.500');
  await expect(desktop.section('Virtual Account Uji')).toContainText(
    'Server menagih Rp111.500, berbeda dari total tagihan Rp109.000',
  );
  await desktop.shot('payment-disagrees');
});

test('a write whose answer is lost is never sent again unasked', async ({ backend, open }) => {
  const desktop = await openAsSchool(open, backend);

  await test.step('a lost answer is read back, not sent again', async () => {
    await openOrder(desktop, 'UJI-0001');
    backend.failNext('/buyer/orders/101/arrived', 'drop-after');
    await markArrived(desktop);
    expect(posts(backend, '/arrived')).toHaveLength(1);
  });

  await test.step('an unknown outcome is sent again only when the user says so', async () => {
    findRow(backend.data.orders, 101)!.purchase_status = 'delivery';
    await desktop.clickMenu('Tampilan', 'Muat Ulang');
    const tryArrived = async () => {
      await desktop.button('Tandai barang tiba').click();
      await desktop.confirm('Ya, sudah tiba');
    };
    backend.failNext('/buyer/orders/101/arrived', 'drop-before');
    await tryArrived();
    await expect(desktop.toast('Belum pasti terkirim')).toBeVisible();
    await tryArrived();
    await expect(desktop.dialog).toContainText('Kirim ulang?');
    await desktop.shot('resend');
    await desktop.confirm('Jangan dulu');
    await tryArrived();
    await expect(desktop.dialog).toContainText('Kirim ulang?');
    expect(posts(backend, '/arrived')).toHaveLength(2);
    await desktop.confirm('Tetap kirim ulang');
    await expectStatus(desktop, 'Barang tiba');
    expect(posts(backend, '/arrived')).toHaveLength(3);
    await expect(desktop.toast('Belum pasti terkirim')).toBeHidden();
  });
});

test('503 leads to /maintenance, and /ping leads back to the form as it was', async ({ backend, open }) => {
  const desktop = await openAsSchool(open, backend);
  const receiver = await startBast(desktop, backend);
  backend.setMaintenance(true);
  await desktop.clickMenu('Tampilan', 'Muat Ulang');
  await expect(desktop.main).toContainText('Server sedang dalam pemeliharaan');
  expect(desktop.route).toBe('/maintenance');
  await expect(desktop.button('Periksa sekarang')).toBeEnabled();
  await desktop.shot('maintenance');
  const before = backend.requests.length;
  backend.setMaintenance(false);
  await expect(receiver).toHaveValue('Penerima Uji', { timeout: 20_000 });
  expect(backend.requests.slice(before).map(({ path }) => path)).toContain('/ping');
  await expect(desktop.accountButton).toContainText(SCHOOL);
});

test('401 signs out without a word, and the form is kept', async ({ backend, open }) => {
  const desktop = await openAsSchool(open, backend);
  const receiver = await startBast(desktop, backend);
  backend.expireSessions();
  await desktop.clickMenu('Tampilan', 'Muat Ulang');
  await expect(desktop.heading('Masuk')).toBeVisible();
  await expect(desktop.accountButton).toBeHidden();
  expect(await desktop.toast(/Error|Unauthenticated|Gagal/).count()).toBe(0);
  await signInWith(desktop, BUYER_CODE);
  await expect(receiver).toHaveValue('Penerima Uji');
});

test('the school’s other screens show the backend’s data', async ({ backend, open }) => {
  const desktop = await openAsSchool(open, backend);
  for (const [screen, shows] of [
    ['Beranda', 'UJI-0003'],
    ['Katalog', 'Kertas HVS Uji A4'],
  ]) {
    await desktop.goTo(screen);
    await expect(desktop.main).toContainText(shows);
  }
  await desktop.accountButton.click();
  await desktop.page.getByRole('menuitem', { name: /^Profil/ }).click();
  await expect(desktop.section('Sekolah')).toContainText(SCHOOL);
  await expect(desktop.section('Pengguna sekolah')).toContainText('Bendahara Uji');
  await expect(desktop.section('Buku alamat')).toContainText('tidak tersedia di server ini');
  await desktop.shot('profile-backend');
});

test('the seller’s screens show the backend’s data', async ({ backend, open }) => {
  const desktop = await openAsSeller(open, backend);
  await visit(desktop, 'Beranda', 'UJI-0004');
  await visit(desktop, 'Pesanan', 'UJI-0001');
  await desktop.link('UJI-0001').click();
  await expect(desktop.section('Barang dan tagihan')).toContainText('Rp186.500');
  await visit(desktop, 'Produk', 'Kertas HVS Uji A4');
  await desktop.link('Kertas HVS Uji A4').click();
  await expect(desktop.main.getByLabel('Nama produk')).toHaveValue('Kertas HVS Uji A4');
  await visit(desktop, 'Etalase', 'Kertas');
  await visit(desktop, 'Negosiasi', 'Rp55.000');
  await expect(desktop.navLink('Dompet')).toBeHidden();
});

test('a seller confirms its price in a comparison', async ({ backend, open }) => {
  const desktop = await openAsSeller(open, backend);
  await visit(desktop, 'Perbandingan', 'Perlu konfirmasi');
  await desktop.button('Konfirmasi harga').click();
  await desktop.dialog.getByLabel('Lama pengiriman').fill('3');
  await desktop.confirm('Konfirmasi');
  await expect(desktop.toast('Konfirmasi terkirim')).toBeVisible();
});

test('a seller pastes the shop’s coordinates', async ({ backend, open }) => {
  const desktop = await openAsSeller(open, backend);
  await visit(desktop, 'Profil toko', 'Buka');
  const latitude = desktop.main.getByLabel('Lintang');
  await latitude.clear();
  await desktop.button('Simpan profil').click();
  await expect(desktop.section('Alamat')).toContainText('Wajib diisi');
  // Not through the system's clipboard, which the journeys share.
  await latitude.evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', '-6.9, 107.6');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await desktop.button('Simpan profil').click();
  await expect(desktop.toast('Profil toko disimpan')).toBeVisible();
  expect(backend.data.shopDetails).toMatchObject({ latitude: '-6.9', longitude: '107.6' });
});

test('a sign-in link signs no one in until the user agrees', async ({ backend, open, dataDir }) => {
  const desktop = await open({ args: [`--backend=${backend.url}`, `siplah://login?code=${BUYER_CODE}`] });
  const question = desktop.page.getByRole('dialog', { name: 'Masuk lewat tautan?' });
  await desktop.page.getByRole('button', { name: 'OK', disabled: false }).click();

  await test.step('a link at launch names the server, and Batal sends nothing', async () => {
    await expect(question).toContainText(new URL(backend.url).host);
    await desktop.shot('link');
    await desktop.confirm('Batal');
    await expect(question).toBeHidden();
    await expect(desktop.accountButton).toBeHidden();
  });

  await test.step('an e-mail link reaches the running app', async () => {
    await launchAgain(dataDir, [`siplah://login?token=${EMAIL_TOKEN}`]);
    await expect(question).toContainText(new URL(backend.url).host);
    expect(posts(backend)).toEqual([]);
    await desktop.confirm('Masuk');
    await expect(desktop.accountButton).toContainText(SCHOOL);
    expect(posts(backend).map(({ path }) => path)).toEqual(['/buyer/login-email']);
    await desktop.signOut();
  });

  await test.step('a wrong code is refused, and the right one signs in', async () => {
    await launchAgain(dataDir, ['siplah://login?code=salah']);
    await desktop.confirm('Masuk');
    await expect(desktop.toast('Data masuk tidak cocok.')).toBeVisible();
    await expect(desktop.accountButton).toBeHidden();
    await launchAgain(dataDir, [`siplah://login?code=${BUYER_CODE}`]);
    await desktop.confirm('Masuk');
    await expect(desktop.accountButton).toContainText(SCHOOL);
  });
});

test.describe(() => {
  test.use({ expectedLog: /Alamat server "bukan alamat"/ });

  test('a --backend that is no address stops the start, and says why', async ({ open }) => {
    const desktop = await open({ args: ['--backend=bukan alamat'] });
    await expect(desktop.page.getByRole('alert')).toContainText(
      'Alamat server "bukan alamat" pada argumen aplikasi tidak dapat dipakai. Tulis alamat lengkap',
    );
    await desktop.shot('bad-backend');
  });
});
