import { once } from 'node:events';
import { openInStatus, photo } from './pages/orders';
import { expect, test } from './support/fixtures';
import { launchAgain } from './support/launch';

// Written out from the specification's table of actions, in the order of the buttons.
const STEPS: Record<string, string[]> = {
  nego: ['Batalkan', 'Ubah jumlah', 'Teruskan ke penjual'],
  ready: ['Batalkan', 'Ubah jumlah'],
  proposed: ['Tolak tawaran', 'Setujui tawaran'],
  processed: ['Ajukan pembatalan', 'Ubah jumlah'],
  canceling: ['Ajukan penutupan'],
  delivery: ['Tolak penyelesaian', 'Tandai barang tiba'],
  onroad: ['Tolak penyelesaian', 'Tandai barang tiba'],
  delivered: ['Tolak penyelesaian', 'Ajukan komplain', 'Isi BAST'],
  complained: ['Buka komplain'],
  complaint_closed: ['Tolak penyelesaian', 'Barang sudah dikembalikan', 'Lihat komplain', 'Isi BAST'],
  bast_created: ['Ajukan komplain', 'Periksa BAST'],
  received: ['Ajukan komplain', 'Lihat isian BAST', 'Pilih cara bayar'],
  bast_generated: ['Ajukan penutupan', 'Bayar'],
  paid: ['Ajukan penutupan', 'Lihat pembayaran'],
  payment_problem: ['Ajukan penutupan', 'Bayar'],
  payment_verified: ['faktur pajak'],
  payment_forwarded: ['faktur pajak', 'Beri ulasan'],
  order_rated: ['faktur pajak', 'Ubah ulasan'],
  ...Object.fromEntries(
    'canceled rejected updating canceling_approved delivery_cost pickup returning returned closing closed'
      .split(' ')
      .map((status) => [status, []]),
  ),
};

test('the dashboard lists what waits, most urgent first, above the spending', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const queue = desktop.section('Perlu tindakan');
  await expect(desktop.section('Belanja per bulan').getByRole('img', { name: /Rp\d/ })).toHaveCount(12);
  await expect(desktop.section('Menurut sumber dana')).toContainText(/Dibayar \d{4}Rp/);
  await desktop.shot('dashboard');
  await queue.getByRole('button', { name: /^Tampilkan semua/ }).click();
  for (const task of [
    'Tawaran penjual',
    'Barang belum tiba',
    'BAST belum selesai',
    'belum dibayar',
    'Pembayaran bermasalah',
    'membalas komplain',
    'pesanan ganda',
  ]) {
    await expect(queue).toContainText(task);
  }
  const rows = await queue.getByRole('row').allInnerTexts();
  const deadlines = rows.map((row) => /(\d\d)-(\d\d)-(\d{4})/.exec(row)!.slice(1).reverse().join(''));
  expect(deadlines).toEqual(deadlines.toSorted());
  await expect(queue.getByRole('link')).toHaveCount(rows.length);
});

test('a treasurer is not asked to choose how to pay', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const queue = desktop.section('Perlu tindakan');
  await queue.getByRole('button', { name: /^Tampilkan semua/ }).click();
  await expect(queue).toContainText('Pilih cara bayar');
  await desktop.signInAs('Bendahara');
  await queue.getByRole('button', { name: /^Tampilkan semua/ }).click();
  await expect(queue).toContainText('belum dibayar');
  await expect(queue).not.toContainText('Pilih cara bayar');
});

test('the order list filters by shop, period and source, and sums what is not cancelled', async ({
  openAs,
}) => {
  const desktop = await openAs('Kepala Sekolah');
  await desktop.goTo('Pesanan');
  const rows = desktop.main.locator('tbody tr');
  const choose = (name: string, option: RegExp) =>
    desktop.choose(desktop.main.getByRole('combobox', { name }), option);
  await choose('Toko', /^Grosir ATK Lentera/);
  await expect(rows.filter({ hasNotText: 'Grosir ATK Lentera' })).toHaveCount(0);
  await choose('Sumber dana', /^BOS Reguler/);
  const year = /\d\d-\d\d-(\d{4})/.exec(await rows.first().innerText())![1];
  await choose('Periode', new RegExp(`^Tahun ${year}`));
  await expect(async () => {
    const standing = await rows
      .filter({ hasNotText: /Dibatalkan|Ditolak penjual|Pembatalan disetujui|Dikembalikan|Ditutup/ })
      .allInnerTexts();
    const amounts = standing.map((row) => Number(/Rp([\d.]+)/.exec(row)![1].replaceAll('.', '')));
    const total = amounts.reduce((all, amount) => all + amount).toLocaleString('id');
    expect(await desktop.main.getByRole('status').innerText()).toContain(`Rp${total}`);
  }).toPass();
  await desktop.shot('orders-filtered');
});

test('the order list pages, and filters by group', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  await desktop.goTo('Pesanan');
  await desktop.button('Halaman 2').click();
  await expect(page).toHaveURL(/page=2/);
  await desktop.main.getByText('Batal', { exact: true }).click();
  await expect(
    desktop.main
      .locator('tbody tr')
      .filter({ hasNotText: /Dibatalkan|Ditolak penjual|Pembatalan disetujui|Dikembalikan|Ditutup/ }),
  ).toHaveCount(0);
  await expect(desktop.main).toContainText('Ditutup oleh admin');
  await desktop.shot('orders');
});

test('each status offers exactly its actions', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  expect(Object.keys(STEPS)).toHaveLength(28);
  // Away from the list, whose old rows stay on screen while another filter loads.
  await desktop.goTo('Pengaturan');
  await expect(desktop.heading('Pengaturan')).toBeVisible();
  const actions = desktop
    .section('Langkah berikutnya')
    .locator('.mantine-Button-root')
    .filter({ hasNotText: 'Latihan:' });
  for (const [status, labels] of Object.entries(STEPS)) {
    await page.evaluate((route) => {
      history.pushState(null, '', route);
      dispatchEvent(new PopStateEvent('popstate'));
    }, `/pesanan?status=${status}`);
    await desktop.link(/^CTH-/).first().click();
    await expect(desktop.section('Langkah berikutnya')).toBeVisible();
    await expect(actions, status).toHaveCount(labels.length);
    await expect(actions, status).toContainText(labels);
  }
});

test('proof of payment is dated by UTC+7 in any zone', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  await openInStatus(desktop, 'Menunggu pembayaran');
  const devtools = await page.context().newCDPSession(page);
  // 06:30 WIB on 1 January, in a year before the account expires.
  await page.clock.setFixedTime('2024-12-31T23:30:00Z');
  for (const timezoneId of ['UTC', 'Asia/Jayapura']) {
    await devtools.send('Emulation.setTimezoneOverride', { timezoneId });
    await desktop.link('Bayar').click();
    await expect(page.getByLabel('Tanggal pembayaran')).toHaveValue('01-01-2025');
    await page.goBack();
  }
});

test('proof of payment may be 3,000,000 bytes, and no more', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  await openInStatus(desktop, 'Menunggu pembayaran');
  await desktop.link('Bayar').click();
  const { buffer, ...file } = await photo(desktop, 'bukti.jpg');
  const padded = (size: number) => ({ ...file, buffer: Buffer.concat([buffer], size) });
  await page.getByLabel('Pilih file').setInputFiles(padded(3_000_001));
  await expect(desktop.main).toContainText('Ukuran File Tidak Boleh Lebih dari 3MB');
  await page.getByLabel('Pilih file').setInputFiles(padded(3_000_000));
  await desktop.button('Kirim bukti').click();
  await expect(desktop.toast('Bukti pembayaran terkirim')).toBeVisible();
});

test('a notification preference is kept by the server', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  await desktop.goTo('Pengaturan');
  const preference = desktop.section('Notifikasi').getByRole('switch').nth(1);
  await preference.click();
  await expect(preference).not.toBeChecked();
  await page.reload();
  await expect(preference).not.toBeChecked();
  await desktop.shot('settings-notifications');
});

test('closing the window leaves the app in the tray, unless that is switched off', async ({
  openAs,
  dataDir,
}) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  await page.close();
  const reopening = desktop.app.waitForEvent('window');
  await launchAgain(dataDir, []);
  const reopened = await reopening;
  await reopened.getByRole('link', { name: 'Pengaturan' }).click();
  const tray = reopened.getByLabel('Tetap beri tahu dari baki sistem');
  await tray.click();
  await expect(tray).not.toBeChecked();
  const closed = once(desktop.app, 'close');
  await reopened.close();
  await closed;
});
