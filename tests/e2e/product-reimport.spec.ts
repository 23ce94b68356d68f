import path from 'node:path';
import readXlsxFile from 'read-excel-file/node';
import writeXlsxFile from 'write-excel-file/node';
import { detailsOf } from '../../src/shared/api/product-details';
import { expect, test } from './support/fixtures';
import { openShop } from './support/open-shop';

const PENS = 'Pena dan Spidol';
const [PAPER, MARKER, WITHDRAWN] = ['1', '3', '7'];

test('an export from before the latest sales changes only the 26 prices that were raised', async ({
  open,
  dataDir,
}) => {
  const { desktop, school, shop } = await openShop(open);
  const { page, main, dialog } = desktop;
  const products = async () => (await shop.read('products.list', { pageSize: 100 })).rows;
  const product = async (productId: string) => (await products()).find(({ id }) => id === productId);
  const change = async (productId: string, changes: object) =>
    shop.write('products.update', { ...detailsOf(await product(productId)), ...changes, productId });
  const state = async () =>
    (await products()).map(({ id, categoryName, prices: { price }, stock, status }) => ({
      id,
      categoryName,
      price,
      stock,
      status,
    }));

  // The shop starts with ten in this category.
  const pen = { ...detailsOf(await product(MARKER)), images: [], price: 39_750 };
  for (let number = 1; number <= 16; number++)
    await shop.write('products.create', { ...pen, sku: `PEN-${number}`, name: `Pena Kaligrafi ${number}` });
  await change(PAPER, { stock: 900 });
  await desktop.saveInto(dataDir);
  await desktop.goTo('Produk');
  await expect(main).toContainText('72 produk');
  await desktop.button('Ekspor').click();
  const toast = desktop.toast('LATIHAN Produk');
  const file = path.join(dataDir, /LATIHAN.*\.xlsx/.exec(await toast.innerText())![0]);

  await school.order(PAPER, 119);
  await school.order(MARKER, 20);
  await shop.write('products.setStatus', { productId: WITHDRAWN, status: 'unavailable' });
  const before = await state();
  expect(before.find(({ id }) => id === PAPER).stock).toBe(781);

  await test.step('asks about the one cell that both sides changed, and keeps the sales', async () => {
    const [{ data }] = await readXlsxFile(file);
    const header = data.find((row) => row.includes('SKU'));
    const [id, category, price, stock] = ['ID Produk', 'Kategori', 'Harga Sebelum PPN', 'Stok'].map((title) =>
      header.indexOf(title),
    );
    for (const row of data) {
      if (row[category] === PENS) row[price] = Number(row[price]) + 500;
      if (row[id] === MARKER) row[stock] = 350;
    }
    await writeXlsxFile(data).toFile(file);
    await desktop.link('Impor').click();
    await page.getByLabel('Pilih berkas produk').setInputFiles(file);
    await desktop.button('Lanjutkan').click();
    await expect(main.getByRole('row')).toHaveText([/Produk/, /Di toko: 280.*Di berkas: 350/]);
    await desktop.shot('reimport-conflict');
    await desktop.button('Sisanya ikut toko').click();
    await desktop.button('Lihat pratinjau').click();
    await expect(main).toContainText('2 produk berubah di toko sesudah ekspor');
    await expect(desktop.button('Impor 26 produk')).toBeVisible();
    await desktop.shot('reimport-preview');
    await desktop.button('Impor 26 produk').click();
    await expect(main.getByRole('status')).toContainText('26 produk tersimpan.', { timeout: 30_000 });
    expect(await state()).toEqual(
      before.map((one) => ({ ...one, price: one.price + (one.categoryName === PENS ? 500 : 0) })),
    );
  });

  await test.step("a long batch's result fits a low window", async () => {
    await desktop.link('Selesai').click();
    await desktop.choose(page.getByRole('combobox', { name: 'Kategori' }), `${PENS} (26)`);
    await expect(main).toContainText('26 produk');
    await page.getByLabel('Pilih semua di halaman ini').check();
    await desktop.button('Pilih semua 26').click();
    await expect(desktop.section('Pilihan')).toContainText('26 dipilih');
    await page.setViewportSize({ width: 1366, height: 680 });
    await desktop.button('Ubah harga').click();
    await dialog.getByLabel('Dalam').selectOption('Rupiah');
    await dialog.getByLabel('Sebesar').fill('250');
    await expect(dialog.getByRole('row').filter({ hasText: 'Kaligrafi 16' })).toContainText('Rp40.500');
    await change(MARKER, { price: 9100 });
    await desktop.button('Simpan 26 harga').click();
    await expect(dialog.getByRole('status')).toContainText('25 berhasil, 1 gagal', { timeout: 30_000 });
    for (const part of [
      dialog.getByRole('status'),
      dialog.getByRole('row').first(),
      desktop.button('Selesai'),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
});
