// The main job on the backend that answers only as the operator's reference and help pages do.
import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { addPaidOrders, addProducts } from '../backends/awkward-backend/builders';
import { BUYER_CODE, SELLER } from '../backends/awkward-backend/data';
import type { AwkwardBackend } from '../backends/awkward-backend/start';
import { accept, expectStatus, markArrived, openOrder, photo } from './pages/orders';
import { pickShipping } from './pages/shopping';
import { checkOutToSite, download, siteOpenedBy } from './pages/site';
import { expect } from './support/fixtures';
import { signInWith, test } from './support/with-backend';

const [SCHOOL, SHOP, GOODS, ORDER] = [
  'SMP Uji Coba 1',
  'Toko <b>Uji</b> & Rekan',
  'Barang Uji 058',
  'UJI-0105',
];
/** 4 × 25.000, 11% of that, and 15.000 for the shop's own courier. */
const TOTAL = 'Rp126.000';

/** What an operator's preset holds, with the test's own addresses. */
function settle(dataDir: string, backend: AwkwardBackend) {
  const settings = {
    ...{ version: 1, backendUrl: backend.url, sellerRoutes: 'reference', staticBaseUrl: backend.staticUrl },
    ...{ frontendOrigin: backend.siteUrl, sellerOrigin: backend.sellerSiteUrl, welcomeRead: true },
  };
  writeFileSync(path.join(dataDir, 'settings.json'), JSON.stringify(settings));
}

test('a school signs in on the site, orders there, and binds the papers', async ({
  backend,
  open,
  dataDir,
}) => {
  settle(dataDir, backend);
  addProducts(backend.data, 70);
  backend.data.cart.clear();
  let desktop = await open();

  await test.step("signs in through the operator's site", async () => {
    await desktop.goTo('Pesanan');
    await desktop.shot('operator-sign-in');
    const site = await siteOpenedBy(desktop, () => desktop.button('Masuk lewat situs operator').click());
    await site.getByRole('link', { name: 'Masuk dengan Dapodik' }).click();
    expect(await site.evaluate(() => ['siplah' in window, 'require' in window])).toEqual([false, false]);
    await Promise.all([site.waitForEvent('close'), site.getByRole('button', { name: 'Masuk' }).click()]);
    await expect(desktop.accountButton).toContainText(SCHOOL);
  });

  await test.step('finds a product on page 3', async () => {
    await desktop.goTo('Katalog');
    await desktop.button('Halaman 2').click();
    await desktop.button('Halaman 3').click();
    await expect(desktop.link(new RegExp(GOODS))).toBeVisible();
    await expect(desktop.button('Halaman 4')).toBeHidden();
    await desktop.link(new RegExp(GOODS)).click();
    await desktop.page.getByRole('textbox', { name: 'Jumlah' }).fill('4');
    await desktop.button('Masukkan ke keranjang').click();
    await desktop.link(/^Lihat keranjang/).click();
    await pickShipping(desktop, SHOP, /^Kurir Toko/);
    await desktop.page.getByLabel('Catatan untuk penjual').fill('Antar pagi & telepon dulu');
    await desktop.page.getByLabel('Batas waktu (hari)').fill('9');
    await desktop.shot('operator-cart');
  });

  await test.step('closes the site without ordering, and is told so', async () => {
    const site = await checkOutToSite(desktop);
    await expect(site.getByRole('heading', { name: 'Keranjang' })).toBeVisible();
    await expect(desktop.dialog.getByRole('row', { name: /^Catatan/ })).toContainText(
      'Antar pagi & telepon dulu',
    );
    await expect(desktop.dialog.getByRole('row', { name: /^Batas waktu/ })).toContainText('9');
    await desktop.shot('operator-site-open');
    await desktop.confirm('Tutup situs');
    await expect(desktop.dialog).toContainText('Tidak ada pesanan yang dibuat');
    await desktop.confirm('Kembali ke keranjang');
    await expect(desktop.page.getByLabel('Catatan untuk penjual')).toHaveValue('Antar pagi & telepon dulu');
  });

  await test.step('orders on the mapping page, and the app names the order', async () => {
    const site = await checkOutToSite(desktop);
    await site.getByLabel('Batas waktu').fill('9');
    await site.getByRole('button', { name: 'Lanjutkan' }).click();
    await site.getByLabel('Sumber dana').selectOption('BOS Reguler');
    await site.getByRole('button', { name: 'Konfirmasi & Buat Pesanan' }).click();
    await expect(site.getByRole('status')).toContainText(ORDER);
    await site.close();
    await expect(desktop.dialog).toContainText(`${ORDER}, ${SHOP}: ${TOTAL}`);
    await desktop.confirm('Lihat pesanan');
    await expect(desktop.heading(`Pesanan ${ORDER}`)).toBeVisible();
    await expect(desktop.toast('Keranjang belum')).toBeHidden();
    await expect(desktop.main).not.toContainText('otomatis');
    expect(backend.data.orders.filter(({ id }) => Number(id) > 104)).toHaveLength(1);
  });

  await test.step('the seller signs in on its site, and ships by its own courier with no waybill', async () => {
    await desktop.accountButton.click();
    await desktop.page.getByRole('menuitem', { name: 'Masuk dengan akun lain' }).click();
    const site = await siteOpenedBy(desktop, () => desktop.button('Masuk lewat situs penjual').click());
    await site.getByLabel('Email').fill(SELLER.email);
    await site.getByLabel('Kata sandi').fill(SELLER.password);
    await site.getByRole('button', { name: 'Masuk' }).click();
    await expect(desktop.accountButton).toContainText('Toko <b>Uji</b>');
    await expect(desktop.navLink('Dompet')).toBeHidden();
    await openOrder(desktop, ORDER);
    await accept(desktop);
    await desktop.button('Kirim pesanan').click();
    await desktop.confirm('Konfirmasi');
    await expectStatus(desktop, 'Dikirim');
    expect(backend.data.orders[0].courier_receipt || null).toBeNull();
  });

  await test.step('after a restart the school makes the BAST and pays', async () => {
    await desktop.switchTo(SCHOOL);
    await desktop.quit();
    desktop = await open();
    await openOrder(desktop, ORDER);
    await markArrived(desktop);
    await desktop.link('Isi BAST').click();
    await desktop.page.getByLabel(`${GOODS} lengkap`).check();
    await desktop.page.getByLabel('Tambah foto').setInputFiles(await photo(desktop, 'barang.jpg'));
    await expect(desktop.page.getByAltText('Foto barang 1')).toBeVisible();
    await desktop.page.getByLabel('Nama penerima').fill('Penerima Uji');
    await desktop.page.getByLabel('Jabatan').fill('Pengurus Barang');
    await desktop.button('Simpan BAST').click();
    await desktop.button('Konfirmasi penerimaan').click();
    await desktop.confirm('Ya, barang diterima');
    await desktop.page.getByRole('radio', { name: /Virtual Account Uji/ }).click();
    await desktop.button('Terbitkan BAST').click();
    await desktop.confirm('Ya, terbitkan');
    await expect(desktop.page.getByRole('button', { name: /^Salin nomor akun virtual/ })).toBeVisible();
    await expect(desktop.main).toContainText(`Jumlah yang dibayar${TOTAL}`);
    await desktop.shot('operator-payment');
    backend.payVirtualAccount(ORDER);
    await desktop.page.getByRole('button', { name: /^Cek/ }).click();
    await expectStatus(desktop, 'Pembayaran terverifikasi');
  });

  await test.step('Uji koneksi finds the names of two documents', async () => {
    await desktop.goTo('Pengaturan');
    await desktop.main.getByRole('article').first().getByRole('button', { name: 'Uji koneksi' }).click();
    await expect(desktop.dialog.getByRole('note')).toContainText('Kuitansi ada dengan nama “receipt”');
    await desktop.confirm('Pakai pengaturan ini');
    await openOrder(desktop, ORDER);
    await desktop.link('Surat Pesanan').click();
    await expect(desktop.page.getByRole('document', { name: 'Surat Pesanan' })).toContainText(ORDER);
  });

  await test.step('a third is downloaded on the site, which is still signed in, and archived', async () => {
    await desktop.link(`Pesanan ${ORDER}`).click();
    await desktop.link('Dokumen Negosiasi').click();
    await expect(desktop.main).toContainText('alamat yang diperkirakan aplikasi');
    await expect(desktop.main).not.toContainText('belum diunggah');
    await desktop.shot('operator-document-missing');
    const site = await siteOpenedBy(desktop, () => desktop.button('Lanjutkan di situs operator').click());
    await site.getByRole('link', { name: 'Pesanan saya' }).click();
    await download(site, ORDER, 'Dokumen Negosiasi');
    const offer = desktop.dialog.getByRole('region', { name: /\.pdf$/ });
    await expect(offer.getByRole('combobox', { name: 'Pesanan' })).toHaveValue(ORDER);
    await expect(offer.getByRole('combobox', { name: 'Jenis dokumen' })).toHaveValue('Dokumen Negosiasi');
    await desktop.shot('operator-download');
    await offer.getByRole('button', { name: 'Simpan ke arsip' }).click();
    await expect(offer).toContainText('Diarsipkan sebagai Dokumen Negosiasi');

    // This one opens in a tab of its own, where the site would show it.
    await download(site, ORDER, 'Surat Pesanan');
    await expect(offer.last().getByRole('combobox', { name: 'Jenis dokumen' })).toHaveValue('Surat Pesanan');
    await site.close();
    await desktop.confirm('Tutup tanpa menyimpan');
    await expect(desktop.page.getByRole('document', { name: 'Dokumen Negosiasi' })).toContainText(ORDER);
    await expect
      .poll(() => desktop.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length))
      .toBe(1);
  });

  await test.step("binds the order's papers", async () => {
    await desktop.link(`Pesanan ${ORDER}`).click();
    await desktop.link('Berkas SPJ').click();
    await desktop.page.getByRole('button', { name: /^Buat bundel/ }).click();
    await expect(desktop.dialog.getByRole('document')).toContainText(ORDER);
    await desktop.shot('operator-bundle');
    await expect(desktop.dialog).not.toContainText('belum lengkap');
    const archive = path.join(dataDir, 'Arsip SIPLah');
    const bundle = readdirSync(archive, { recursive: true, encoding: 'utf8' }).find((name) =>
      /SPJ UJI.*pdf$/.test(name),
    );
    const pages = execFileSync('pdftotext', [path.join(archive, bundle!), '-'], { encoding: 'utf8' }).split(
      '\f',
    );
    const titles = ['Dokumen Negosiasi', 'Surat Pesanan', 'Berita Acara Serah Terima', 'Faktur', 'Kuitansi'];
    expect(titles.filter((title) => !pages.some((page) => page.startsWith(title)))).toEqual([]);
    await desktop.page.keyboard.press('Escape');
  });

  await test.step("no cookie left its domain, and signing out ends the site's sign-in", async () => {
    const cookiesAt = (requests) =>
      requests.flatMap(({ headers }) => headers.cookie?.split('; ') ?? []).map((pair) => pair.split('=')[0]);
    const ministrys = new Set(cookiesAt(backend.requestsTo.identity));
    expect(ministrys.size).toBe(1);
    expect(cookiesAt(backend.requests).filter((name) => ministrys.has(name))).toEqual([]);
    expect(cookiesAt(backend.requestsTo.static)).toEqual([]);
    const [partition] = readdirSync(path.join(dataDir, 'Partitions'));
    const kept = () =>
      desktop.app.evaluate(
        async ({ session }, name) => (await session.fromPartition(`persist:${name}`).cookies.get({})).length,
        partition,
      );
    expect(await kept()).toBeGreaterThan(0);
    await desktop.signOut();
    await expect.poll(kept).toBe(0);
  });
});

test('a checkout that gives an address leads straight there', async ({ backend, open, dataDir }) => {
  settle(dataDir, backend);
  backend.data.checkoutGivesAddress = true;
  backend.data.orders.length = 0;
  addPaidOrders(backend.data, 40);
  const desktop = await open();
  await desktop.goTo('Keranjang');
  await signInWith(desktop, BUYER_CODE);
  await pickShipping(desktop, SHOP, /^Kurir Toko/);
  await desktop.page.getByLabel('Catatan untuk penjual').fill('Lewat gerbang timur');

  // The app's own sign-in is good on the site.
  const site = await checkOutToSite(desktop);
  await expect(site.getByText('Catatan: Lewat gerbang timur')).toBeVisible();
  await site.getByLabel('Sumber dana').selectOption('BOS Reguler');
  await site.getByRole('button', { name: 'Konfirmasi & Buat Pesanan' }).click();
  await expect(site.getByRole('status')).toContainText('UJI-0041');

  // The cart is empty, but the list does not show the order yet.
  const { orders } = backend.data;
  backend.data.orders = orders.slice(1);
  await site.close();
  await expect(desktop.dialog).toContainText('Jangan memesan lagi');
  backend.data.orders = orders;
  await desktop.confirm('Periksa lagi');
  await expect(desktop.dialog).toContainText('UJI-0041');
  await desktop.confirm('Lihat pesanan');
});

test('a year is summed from every page of orders', async ({ backend, open, dataDir }) => {
  settle(dataDir, backend);
  backend.data.orders.length = 0;
  addPaidOrders(backend.data, 40);
  const desktop = await open();
  await desktop.goTo('Pesanan');
  await signInWith(desktop, BUYER_CODE);
  await desktop.heading('Pesanan').waitFor();
  await desktop.goTo('Beranda');
  // 40 × 126.000
  await expect(desktop.section('Menurut sumber dana')).toContainText('Rp5.040.000');
  await expect(desktop.main).not.toContainText('belum lengkap');
});

test('a step that the backend has no route for leads to the site', async ({ backend, open, dataDir }) => {
  settle(dataDir, backend);
  const desktop = await open();
  await desktop.goTo('Pesanan');
  await signInWith(desktop, BUYER_CODE);
  await openOrder(desktop, 'UJI-0004');
  await desktop.button('Ubah jumlah').click();
  await desktop.dialog.getByRole('textbox').first().fill('2');
  await desktop.confirm('Simpan perubahan');
  const toast = desktop.toast('Fitur ini tidak tersedia di server ini');
  await expect(toast).toBeVisible();
  await desktop.shot('operator-no-route');
  const site = await siteOpenedBy(desktop, () =>
    toast.getByRole('button', { name: 'Lanjutkan di situs operator' }).click(),
  );
  await expect(site.getByText('Kepala Sekolah Uji')).toBeVisible();
  await expect(desktop.page.getByRole('dialog', { name: 'Situs operator' })).toContainText(
    'Nomor pesananUJI-0004',
  );
  backend.data.orders.at(-1)!.purchase_status = 'canceled';
  await site.close();
  await expectStatus(desktop, 'Dibatalkan');
});
