import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { BUYER_CODE, findRow } from '../backends/awkward-backend/data';
import { startScriptedServer } from '../backends/scripted-server';
import type { Desktop } from './pages/desktop';
import { checkOutToSite } from './pages/site';
import { expect } from './support/fixtures';
import { signInWith, test } from './support/with-backend';

/** Signs in, and picks a courier for the backend's cart. */
async function openCart(desktop: Desktop) {
  const cart = desktop.section('Toko <b>Uji</b> & Rekan');
  await desktop.goTo('Keranjang');
  await signInWith(desktop, BUYER_CODE);
  // Zone 2: 52.000 + 11%.
  await expect(cart).toContainText('Rp57.720');
  await desktop.choose(cart.getByRole('combobox', { name: 'Pengiriman' }), /Kurir Uji · Rp20.000/);
  await expect(desktop.section('Ringkasan belanja')).toContainText('TotalRp135.440');
  return cart;
}

test('a flash sale shows although the backend tells of it only when asked', async ({ backend, open }) => {
  const desktop = await open({ args: [`--backend=${backend.url}`] });
  await desktop.dismissWelcome();
  const goods = desktop.section('Paling banyak dibeli');
  await expect(goods.getByRole('link', { name: 'Spidol Tanpa Harga' })).toContainText('—');
  await goods.getByRole('link', { name: 'Buku Uji Kelas 7' }).click();
  await expect(desktop.section('Ringkasan barang')).toContainText('Rp27.000Rp30.000Bebas Pajak');
});

test('a description lets only a safe link out, once the user has seen it', async ({ backend, open }) => {
  findRow(backend.data.products, 12)!.description =
    `<h2>Isi</h2><ul><li onclick="alert(1)">Bab <b>satu</b></li></ul>
    <script>alert(1)</script><img src="x" onerror="alert(1)"><style>main { display: none }</style>
    <p style="color: red"><a href="javascript:alert(1)">Jebakan</a> <a href="https://penerbit.test/buku">Contoh</a></p>`;
  const desktop = await open({ args: [`--backend=${backend.url}`] });
  await desktop.dismissWelcome();
  await desktop.section('Paling banyak dibeli').getByRole('link', { name: 'Buku Uji Kelas 7' }).click();
  const description = desktop.section('Deskripsi');
  await expect(description.getByRole('listitem')).toHaveText('Bab satu');
  expect(await description.locator('[data-markup]').innerHTML()).not.toMatch(/alert|style|<img/);
  await desktop.app.evaluate(({ shell }) => {
    globalThis.openedLinks = [];
    shell.openExternal = async (url) => void globalThis.openedLinks.push(url);
  });
  const refused = await desktop.page.evaluate(() =>
    window.siplah.invoke('app.openLink', { url: 'http://penerbit.test' }),
  );
  expect(refused).toMatchObject({ ok: false });
  await description.getByRole('link').click();
  await expect(desktop.dialog).toContainText('menuju penerbit.test');
  await desktop.shot('description-link');
  await desktop.confirm('Buka');
  await expect
    .poll(() => desktop.app.evaluate(() => globalThis.openedLinks))
    .toEqual(['https://penerbit.test/buku']);
  // Chromium reports the styles when the sanitiser parses them, although they never reach the page.
  expect(desktop.policyViolations.splice(0).filter((text) => !text.includes('inline style'))).toEqual([]);
});

test('a cart whose price has changed goes to the mapping page at the new price', async ({
  backend,
  open,
  dataDir,
}) => {
  const mappingSite = await startScriptedServer(() => ({ body: '<h1>Pemetaan uji</h1>' }));
  // Cookies go by host and not by port, so a page elsewhere needs another host name.
  const mappingUrl = `${mappingSite.url.replace('127.0.0.1', 'localhost')}/peta?mitra=uji`;
  const settings = { version: 1, backendUrl: backend.url, mappingUrl };
  writeFileSync(path.join(dataDir, 'settings.json'), JSON.stringify(settings));
  const desktop = await open();
  await desktop.dismissWelcome();
  const cart = await openCart(desktop);

  await test.step('says so when the price and the stock have changed', async () => {
    Object.assign(findRow(backend.data.products, 11)!, { price_zone_2: '60000.00', qty_available: '7' });
    await desktop.goTo('Keranjang');
    await expect(cart).toContainText(
      'Harga naik dari Rp57.720 menjadi Rp66.600. Stok turun dari 40 menjadi 7.',
    );
    await desktop.shot('cart-changed');
    await desktop.button('Mengerti').click();
    await expect(cart).not.toContainText('Harga naik');
  });

  await test.step("goes on at the settings' mapping page, in a window with none of the app's cookies", async () => {
    const page = await checkOutToSite(desktop);
    await expect(page.getByRole('heading', { name: 'Pemetaan uji' })).toBeVisible();
    expect(await page.evaluate(() => ['siplah' in window, 'require' in window])).toEqual([false, false]);
    expect(mappingSite.requests[0].query.get('mitra')).toBe('uji');
    expect(mappingSite.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
    await page.close();
    await desktop.confirm('Kembali ke keranjang');
    // 2 × 66.600 + 20.000
    await expect(desktop.section('Ringkasan belanja')).toContainText('TotalRp153.200');
  });
  await mappingSite.close();
});

test('checkout refuses a school without a valid NPWP or a head teacher', async ({ backend, open }) => {
  const desktop = await open({ args: [`--backend=${backend.url}`] });
  await desktop.dismissWelcome();
  await openCart(desktop);
  const { details } = backend.data.buyer.school;
  const { npwp, nama_kepsek } = details;
  details.npwp = '12.345.678.9-012.00';
  await desktop.button('Buat pesanan').click();
  await expect(desktop.toast('Data NPWP Tidak Valid')).toBeVisible();
  Object.assign(details, { npwp, nama_kepsek: ' ' });
  await desktop.button('Buat pesanan').click();
  await expect(desktop.toast('Nama Kepala Sekolah Masih Kosong')).toBeVisible();
  details.nama_kepsek = nama_kepsek;
});

test('checkout refuses what sold out while it lay in the cart', async ({ backend, open }) => {
  const desktop = await open({ args: [`--backend=${backend.url}`] });
  await desktop.dismissWelcome();
  await openCart(desktop);
  findRow(backend.data.products, 11)!.qty_available = '0';
  await desktop.button('Buat pesanan').click();
  await expect(desktop.toast('Stok habis')).toBeVisible();
});

test('a large cart can still be ordered where there are no comparisons', async ({ backend, open }) => {
  const desktop = await open({ args: [`--backend=${backend.url}`] });
  await desktop.dismissWelcome();
  await openCart(desktop);
  Object.assign(findRow(backend.data.products, 11)!, { price_zone_2: '30000000', qty_available: '7' });
  await desktop.button('Buat pesanan').click();
  await desktop.button('Penyedia tidak cukup? Lanjut dengan nego').click();
  await expect(desktop.dialog.getByLabel('Alasan tidak ada cukup')).toBeVisible();
});
