import { readFileSync } from 'node:fs';
import { isbnFor } from '../../src/server/seed/chance';
import { detailsOf } from '../../src/shared/api/product-details';
import { PAPER, SHOP } from './pages/shopping';
import { expectAccessible } from './support/accessibility';
import { backstage } from './support/backstage';
import { expect, test, type Open } from './support/fixtures';

async function openProducts(open: Open) {
  const desktop = await open();
  const { page } = desktop;
  await desktop.dismissWelcome();
  await desktop.signInAsSeller(SHOP);
  const shop = await backstage(desktop);
  await desktop.goTo('Produk');
  return {
    desktop,
    shop,
    field: (name: string) => page.getByRole('textbox', { name, exact: true }),
    pick: (name: string, option: string | RegExp) =>
      desktop.choose(page.getByRole('combobox', { name, exact: true }), option),
    find: async (q: string) => (await shop.read('products.list', { q })).rows[0],
  };
}

test('a shop reprices a category, and is asked about doubtful prices', async ({ open }) => {
  const { desktop, shop, field, pick, find } = await openProducts(open);
  const { page, dialog, main } = desktop;

  await test.step('a slip in the table is not saved', async () => {
    await pick('Kategori', /^Kertas/);
    await pick('Urutan', 'Harga tertinggi');
    await field(`Harga ${PAPER}`).fill('500.000');
    await field(`Harga ${PAPER}`).press('Enter');
    await expect(dialog).toContainText('Harga naik 900%, dari Rp50.000 menjadi Rp500.000.');
    await desktop.confirm('Batal');
    await expect(field(`Harga ${PAPER}`)).toHaveValue('50.000');
  });

  await test.step('a rise is previewed, and spares a price that changed meanwhile', async () => {
    await page.getByLabel('Pilih semua di halaman ini').check();
    await desktop.shot('products-filtered');
    // Enough of them to overflow a low window.
    await pick('Kategori', /^Pena/);
    await expect(desktop.link(PAPER)).toBeHidden();
    await page.getByLabel('Pilih semua di halaman ini').check();
    await desktop.button('Ubah harga').click();
    await field('Sebesar').fill('750');
    await expect(dialog).toContainText('Harga naik 750%');
    await dialog.getByRole('button', { name: /^Simpan/ }).click();
    await expect(dialog).toContainText('Periksa dahulu, lalu centang.');
    await page.setViewportSize({ width: 1366, height: 680 });
    await expect(desktop.button('Batal')).toBeInViewport({ ratio: 1 });
    await desktop.shot('reprice-doubted');
    await field('Sebesar').fill('7,5');
    // 50.000, 48.000 and 46.000 with 7,5%, and the first with 11% more.
    await expect(dialog.getByRole('row').filter({ hasText: PAPER })).toContainText(
      /51\.600.*49\.450.*Rp50\.000Rp53\.750Rp59\.663/,
    );
    await desktop.shot('reprice');
    await expectAccessible(page);
    const other = await find('HVS F4');
    await shop.write('products.update', {
      ...detailsOf(other),
      price: other.prices.price + 1,
      productId: other.id,
    });
    await page.setViewportSize({ width: 1366, height: 680 });
    await dialog.getByRole('button', { name: /^Simpan/ }).click();
    await expect(dialog.getByRole('status')).toContainText('1 gagal');
    await expect(dialog.getByRole('row').first()).toContainText('sudah berubah sejak pratinjau');
    for (const part of [dialog.getByRole('status'), desktop.button('Selesai')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await desktop.confirm('Selesai');
    expect((await find(PAPER)).prices).toMatchObject({
      price: 53_750,
      wholesales: [{ price: 51_600 }, { price: 49_450 }],
    });
  });

  await test.step('books at their ceiling are left out of a rise', async () => {
    const [book, service] = [await find('Dongeng Satwa Rimba'), await find('Jasa Cetak Piagam')];
    await desktop.visit('/produk-saya');
    for (const { name } of [book, service]) await page.getByLabel(`Pilih ${name}`).check();
    await desktop.button('Ubah harga').click();
    await field('Sebesar').fill('10');
    await dialog.getByLabel('Lewati yang ditandai merah').check();
    await desktop.confirm('Simpan 1 harga');
    await expect(desktop.toast('1 produk diubah')).toBeVisible();
    expect((await find(book.name)).prices.price).toBe(book.prices.price);
    expect((await find(service.name)).prices.price).toBe((service.prices.price * 11) / 10);
  });

  await test.step('a book starts within its ceiling', async () => {
    await desktop.link('Tambah produk').click();
    await expect(main.getByRole('table')).toBeHidden();
    await main.getByText('Buku', { exact: true }).click();
    await field('ISBN').fill(isbnFor('Buku Dongeng Satwa Rimba'));
    await desktop.button('Cari buku').click();
    await expect(main).toContainText('Sekolah melihat Rp32.000.');
    await pick('Kategori', /^Buku/);
    await pick('Subkategori', 'Buku Bacaan');
    await field('Stok').fill('5');
    await field('Berat (gram)').fill('200');
    await field('Harga satuan sebelum pajak').fill('32.000');
    await desktop.button('Simpan produk').click();
    await expect(dialog).toContainText('Rp35.520, di atas harga eceran tertinggi Rp32.000');
    await desktop.confirm('Ya, simpan');
    await expect(desktop.toast('Produk ditambahkan')).toBeVisible();
  });
});

test('a shop imports its own stock sheet, and need not explain it twice', async ({ open }) => {
  const { desktop, field, pick, find } = await openProducts(open);
  const { page, main } = desktop;
  const sheet = readFileSync('tests/fixtures/stock-sheet.csv', 'utf8');
  async function give(text: string) {
    await page
      .getByLabel('Pilih berkas produk')
      .setInputFiles({ name: 'stok.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    await desktop.button('Lanjutkan').click();
  }

  await desktop.link('Impor').click();
  await give(sheet);
  await field('Berat bawaan (gram)').fill('150');
  await field('Berat KERTAS').fill('2500');
  for (const [category, groups] of Object.entries({
    'Pena dan Spidol': ['PULPEN & PENSIL', 'SPIDOL & TINTA'],
    'Arsip dan Buku Tulis': ['BUKU TULIS', 'MAP & ORDNER'],
    'Perlengkapan Meja': ['ALAT KANTOR', 'LEM & LAKBAN'],
  }))
    for (const group of groups) await pick(`Kategori ${group}`, category);
  await desktop.button('Terapkan').click();
  await expect(desktop.dialog).toContainText('Pilih salah satu');
  await page.getByLabel('Sudah termasuk PPN 11%').check();
  await expectAccessible(page);
  await desktop.confirm('Terapkan');
  await expect(main.getByRole('row').nth(1)).toContainText('Sekolah melihat Rp52.000.');
  await desktop.shot('stock-sheet');
  await desktop.button('Impor 104 produk').click();
  await expect(main.getByRole('status')).toContainText('104 produk tersimpan.', { timeout: 60_000 });
  // 46.847 and its 5.153 of tax make 52.000.
  expect(await find('KRT-001')).toMatchObject({
    prices: { price: 46_847 },
    weight: 2500,
    categoryName: 'Kertas',
  });

  await page.reload();
  await give(
    sheet.replace(';52.000', ';52').replace('Sidu;rim;76;', 'Sidu;rim;3;').replace('KBR-001', 'KBR-099'),
  );
  await expect(main).toContainText('Stok atau status 1 produk akan ditimpa');
  await main.getByLabel('Di toko: Rp46.847').check();
  await desktop.shot('import-questions');
  await expectAccessible(page);
  await desktop.button('Lihat pratinjau').click();
  await expect(desktop.button('Impor 2 produk')).toBeVisible();
  await main.getByText('Tetap (102)').click();
  await expect(desktop.button('Impor 2 produk')).toBeInViewport({ ratio: 1 });
  await desktop.shot('import-overwrites');
  await desktop.button('Impor 2 produk').click();
  await desktop.link('Selesai').click();
  await pick('Sisa stok', 'Stok habis');
  await expect(main.getByRole('row').filter({ hasText: /(PEN|MAP|BKT|ALK|LEM|KBR)-0/ })).toHaveCount(4);
  await pick('Sisa stok', 'Semua stok');
  await page.getByLabel('Pilih semua di halaman ini').check();
  const all = page.getByRole('button', { name: /^Pilih semua \d+/ });
  const total = /\d+/.exec(await all.innerText())![0];
  await all.click();
  await expect(desktop.section('Pilihan')).toContainText(`${total} dipilih`);
});
