import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { openInStatus, photo } from '../e2e/pages/orders';
import { addToCart, BOOK, PAPER, readyCart } from '../e2e/pages/shopping';
import { backstage, invoke } from '../e2e/support/backstage';
import { expect, test } from '../e2e/support/fixtures';
import { root } from '../e2e/support/launch';

const IMAGES = path.join(root, 'docs/images');
// Small enough for its text to stay readable at the guide's width.
const GUIDE_WINDOW = { width: 1280, height: 720 };
const WEBP_QUALITY = 80;

test('retakes the pictures of the guide and the README', async ({ open }) => {
  const desktop = await open();
  const { page } = desktop;
  const capture = async () => {
    await page.mouse.move(0, 0);
    await desktop.settled();
    await expect(desktop.toast('')).toHaveCount(0);
    return page.screenshot({ animations: 'disabled' });
  };
  const take = async (name: string) => {
    const picture = await loadImage(await capture());
    const canvas = createCanvas(picture.width, picture.height);
    canvas.getContext('2d').drawImage(picture, 0, 0);
    writeFileSync(path.join(IMAGES, `panduan/${name}.webp`), await canvas.encode('webp', WEBP_QUALITY));
  };
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(GUIDE_WINDOW);
  await desktop.dismissWelcome();
  await expect(desktop.section('Kupon')).toBeVisible();
  await take('latihan');

  await desktop.signInAs('Kepala Sekolah');
  const { accountId } = await backstage(desktop);
  await invoke(desktop, 'books.importPractice', { accountId, taskId: crypto.randomUUID() });
  await desktop.goTo('Anggaran');
  await desktop.button('Belanjakan').click();
  await expect(desktop.section('Rencana belanja')).toContainText('dari 25 barang');
  await take('daftar');

  await desktop.goTo('Buku kas');
  await expect(desktop.main).toContainText('temuan');
  await take('buku-kas');
  await desktop.goTo('Periksa');
  await expect(desktop.section('Temuan terbuka')).toContainText('Jelaskan');
  await take('periksa');

  await desktop.goTo('Beranda');
  await page.setViewportSize({ width: 1366, height: 768 });
  await expect(desktop.section('Menurut sumber dana')).toContainText('BOS Reguler');
  writeFileSync(path.join(IMAGES, 'home.png'), await capture());
  await page.setViewportSize(GUIDE_WINDOW);

  await page.keyboard.press('ControlOrMeta+K');
  await desktop.dialog.getByRole('combobox').fill('bola sepak');
  await expect(desktop.dialog.getByRole('option', { name: /CTH-/ }).first()).toBeVisible();
  await expect(desktop.dialog.getByRole('option', { name: /^Bola Sepak/ }).first()).toBeVisible();
  await take('lompat');
  await page.keyboard.press('Escape');

  await desktop.jumpTo('/katalog?q=buku');
  await expect(desktop.main).toContainText('Rp');
  await take('katalog');

  await addToCart(desktop, PAPER, 10);
  await addToCart(desktop, BOOK, 2);
  await readyCart(desktop);
  await page.evaluate(() => scrollTo(0, 0));
  await take('keranjang');

  const laptops = 'PT Tekno Cendekia Raya';
  await addToCart(desktop, 'Laptop Guru 14 inci 16 GB/512 GB', 25, { search: 'laptop guru', shop: laptops });
  await desktop.goTo('Keranjang');
  await desktop.section(laptops).getByRole('link', { name: 'Bandingkan' }).click();
  for (const shop of ['UD Gelora Sarana Sekolah', 'CV Sinar Ilmu Mandiri']) {
    await desktop.button(`Tambahkan ${shop}`).click();
    await expect(desktop.button(`Pesan dari toko ini: ${shop}`)).toBeVisible();
  }
  await page.evaluate(() => scrollTo(0, 0));
  await take('perbandingan');

  await openInStatus(desktop, 'Barang tiba');
  await desktop.link('Isi BAST').click();
  await page.getByLabel('Tambah foto').setInputFiles(await photo(desktop, 'barang.jpg'));
  await expect(page.getByAltText('Foto barang 1')).toBeVisible();
  for (const box of await page.getByLabel(/ lengkap$/).all()) await box.check();
  await take('bast');

  await openInStatus(desktop, 'Menunggu pembayaran');
  await desktop.link('Bayar').click();
  await expect(desktop.main).toContainText('Jumlah yang dibayar');
  await take('bayar');

  await desktop.signInAsSeller('UD Gelora Sarana Sekolah');
  await desktop.goTo('Beranda');
  await expect(desktop.section('Perlu tindakan')).toContainText('Perbandingan menunggu');
  await take('toko');
  await desktop.goTo('Produk');
  await expect(desktop.main).toContainText('Harga satuan');
  await take('produk');
  await desktop.goTo('Piutang');
  await expect(desktop.section('Menurut sekolah')).toContainText('Rp');
  await take('piutang');
});
