import { copyFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import readXlsxFile from 'read-excel-file/node';
import { PRACTICE_SHOPS } from '../../src/shared/practice';
import type { Desktop } from './pages/desktop';
import { expectAccessible } from './support/accessibility';
import { backstage } from './support/backstage';
import { expect, test } from './support/fixtures';

const rows = Array.from({ length: 500 }, (_, index) => [
  `UJI-${index + 1}`,
  `Kertas Uji Nomor ${index + 1}`,
  'Kertas',
  'Rp12.500',
  '40',
  '200',
  '',
  '',
]);
rows[0][7] = 'depan.png';
rows[9][2] = 'Mainan';
rows[199][3] = 'gratis';
rows[499][6] = '9.78602E+12';
const CSV = [
  'Daftar stok',
  'Kode Barang;Nama Barang;Kategori;Harga;Stok;Berat;ISBN;Foto',
  ...rows.map((row) => row.join(';')),
].join('\r\n');

/** Returns a function that presses a button, and reads the workbook that it saves. */
async function savingInto(desktop: Desktop, folder: string) {
  await desktop.saveInto(folder);
  return async (button: string, name: string) => {
    await desktop.button(button).click();
    const toast = desktop.toast(`LATIHAN ${name}`);
    const [file] = /LATIHAN.*\.xlsx/.exec(await toast.innerText())!;
    await toast.click();
    await expect(toast).toBeHidden();
    return (await readXlsxFile(path.join(folder, file)))[0].data;
  };
}

test('a shop imports 500 products with three bad rows, twice', async ({ open, dataDir }) => {
  const desktop = await open();
  const { main, page } = desktop;
  const status = main.getByRole('status');
  const folder = path.join(dataDir, 'berkas');
  mkdirSync(folder);
  copyFileSync('resources/icon.png', path.join(folder, 'DEPAN.png'));
  const save = await savingInto(desktop, folder);
  await desktop.app.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
  }, folder);

  async function pick() {
    await page
      .getByLabel('Pilih berkas produk')
      .setInputFiles({ name: 'stok.csv', mimeType: 'text/csv', buffer: Buffer.from(CSV) });
    await expect(desktop.button('Lanjutkan')).toBeEnabled();
    await desktop.shot('import-columns');
    await desktop.button('Lanjutkan').click();
  }

  await desktop.dismissWelcome();
  // The first shop has no example orders.
  await desktop.signInAsSeller(PRACTICE_SHOPS[2]);
  const shop = await backstage(desktop);
  const before = (await shop.read('products.list')).total;
  await desktop.goTo('Produk');

  await test.step('previews, imports and reports', async () => {
    await desktop.link('Impor').click();
    expect((await save('Unduh templat', 'Templat')).flat()).toContain('SKU');
    await pick();
    await desktop.button('Pilih folder foto').click();
    await expect(desktop.button('Impor 497 produk')).toBeVisible();
    await expect(main.getByRole('row')).toHaveText([
      /Baris/,
      /Kategori \(C12\)/,
      /\(D202\)/,
      /ISBN \(G502\)/,
    ]);
    await desktop.shot('import-wrong');
    await main.getByText('Baru (497)').click();
    await expect(main.getByRole('row').nth(1)).toContainText('1 foto baru');
    expect(await main.getByRole('row').count()).toBeLessThan(40);
    await expectAccessible(page);
    await desktop.shot('import-new');
    await desktop.button('Impor 497 produk').click();
    await expect(status).toContainText('497 produk tersimpan. 3 baris', { timeout: 90_000 });
    expect((await save('Simpan laporan', 'Laporan')).flat()).toContain('G502');
  });

  await test.step('imports again with no change', async () => {
    await desktop.button('Pilih berkas lain').click();
    await pick();
    await expect(status).toContainText('Tidak ada yang berubah');
    await desktop.link('Selesai').click();
    await expect(main).toContainText(`${before + 497} produk`);
    const sheet = await save('Ekspor', 'Produk');
    expect(sheet.filter((row) => typeof row[4] === 'number')).toHaveLength(before + 497);
    await desktop.shot('products');
  });
});

test('a shop exports its orders and its payouts', async ({ open, dataDir }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  const { main } = desktop;
  const save = await savingInto(desktop, dataDir);
  // The first shop has no example orders.
  await desktop.signInAsSeller(PRACTICE_SHOPS[2]);
  await desktop.goTo('Pesanan');
  await expect(desktop.heading('Pesanan')).toBeVisible();
  await main.getByText('Selesai', { exact: true }).first().click();
  await expect(main.getByRole('radio', { name: /^Selesai/ })).toBeChecked();
  expect((await save('Ekspor', 'Pesanan'))[1][0]).toMatch(/^Selesai\./);
  await desktop.goTo('Dompet');
  await expect(desktop.heading('Dompet')).toBeVisible();
  expect((await save('Ekspor', 'Riwayat Dompet')).flat()).toContain('Pembayaran pesanan');
});

test('a school exports its recap, with an account code typed in', async ({ openAs, dataDir }) => {
  const desktop = await openAs('Bendahara');
  const { page, main } = desktop;
  const save = await savingInto(desktop, dataDir);
  await desktop.goTo('Arsip dan SPJ');
  await expect(desktop.heading('Arsip dan SPJ')).toBeVisible();
  await main.getByRole('table').first().getByRole('link').first().click();
  await main.getByLabel('Kode rekening').fill('5.1.02.99');
  await page.keyboard.press('Enter');
  await desktop.shot('booking');
  await desktop.link('Arsip dan SPJ').click();
  expect((await save('Ekspor rekap', 'Rekap Belanja')).flat()).toContain('5.1.02.99');
  await desktop.shot('recap');
});
