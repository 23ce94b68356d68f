import type { Desktop } from './pages/desktop';
import { BOOK, openProduct, PAPER, SHOP } from './pages/shopping';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

const amountIn = (text: string) => Number(/Rp([\d.]+)/.exec(text)![1].replaceAll('.', ''));
const productCards = (desktop: Desktop) =>
  desktop.main.getByRole('list', { name: 'Daftar barang' }).getByRole('link');
const searchBox = (desktop: Desktop) => desktop.page.getByLabel('Cari barang', { exact: true });

async function openShopPage(desktop: Desktop) {
  await desktop.goTo('Toko');
  // Until the list is there, the home page's goods carry the shop's name too.
  await desktop.page.getByLabel('Cari toko').waitFor();
  await desktop.link(new RegExp(SHOP)).click();
}

test('the home page shows its promotions', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await desktop.button('Promosi 2').click();
  await expect(desktop.button('Promosi 2')).toHaveAttribute('aria-pressed', 'true');
  await expect(desktop.section('Diskon kilat').getByRole('link').first()).toContainText('Diskon kilat');
  await expect(desktop.section('Rekomendasi untuk Anda')).toBeHidden();
  await desktop.shot('storefront');
  await desktop.section('Kupon').getByRole('button').first().click();
  await expect(desktop.dialog).toContainText(/Berlaku sampai\d\d \w{3} \d{4}Kode\w+/);
  await desktop.shot('coupon');
  await desktop.confirm('Tutup');
});

test('a visitor narrows the catalogue by category, price and words', async ({ open }) => {
  const desktop = await open();
  const { page } = desktop;
  await desktop.dismissWelcome();
  const cards = productCards(desktop);
  const prices = async () => (await cards.allInnerTexts()).map(amountIn);
  const search = searchBox(desktop);

  await test.step('the category menu opens on hover, and filters live in the address', async () => {
    // The display's own pointer is shared with the other journeys, whose windows can end a hover as they come and go.
    await expect(async () => {
      const briefly = { timeout: 4000 };
      await page.mouse.move(0, 0);
      await desktop.button('Semua kategori').hover();
      await page.getByRole('menuitem', { name: 'Elektronik' }).hover(briefly);
      await expect(page.getByRole('menuitem', { name: 'Komputer', exact: true })).toBeVisible(briefly);
      await page.getByRole('menuitem', { name: 'Komputer', exact: true }).click(briefly);
    }).toPass({ timeout: 30_000 });
    await expect(cards.filter({ hasText: 'Laptop' }).first()).toBeVisible();
    await expect(cards.filter({ hasText: 'Kertas' })).toHaveCount(0);

    await desktop.choose(page.getByRole('combobox', { name: 'Urutan' }), 'Termahal');
    await page.getByLabel('Harga terendah').fill('Rp 6.000.000,-');
    await page.getByLabel('Harga tertinggi').fill('10.000.000');
    await desktop.button('Terapkan harga').click();
    await expect(page).toHaveURL(/sort=most_expensive&min=6000000&max=10000000/);
    await page.reload();
    await expect(cards.first()).toBeVisible();
    const shown = await prices();
    expect(shown.length).toBeGreaterThan(2);
    expect(shown).toEqual(shown.filter((price) => price >= 6e6 && price <= 1e7).sort((a, b) => b - a));
    await desktop.shot('catalogue');
  });

  await test.step('the menu works from the keyboard, lists page, and a search clears', async () => {
    await desktop.button('Semua kategori').press('Enter');
    await expect(page.getByRole('menuitem', { name: 'Alat Tulis Kantor' })).toBeFocused();
    await expect(page.getByRole('menuitem', { name: 'Kertas' })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('menuitem', { name: 'Kertas' })).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Enter');
    await expect(cards.filter({ hasText: 'Laptop' })).toHaveCount(0);
    const first = await cards.first().getAttribute('href');
    await desktop.button('Halaman 2').click();
    await expect(page).toHaveURL(/cat=\d+&page=2$/);
    await expect(cards.first()).not.toHaveAttribute('href', first!);

    await search.fill('laptop');
    await search.press('Enter');
    await expect(desktop.main).toContainText('Hasil pencarian “laptop”');
    await desktop.button('Hapus pencarian').click();
    await expect(page).toHaveURL(/\/katalog$/);
    await expect(search).toHaveValue('');
  });
});

test('going back returns to the same place in a long list', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await desktop.goTo('Katalog');
  const scrolled = () => desktop.page.evaluate(() => scrollY);
  await expect(productCards(desktop)).toHaveCount(24);
  const last = productCards(desktop).last();
  await last.scrollIntoViewIfNeeded();
  const place = await scrolled();
  expect(place).toBeGreaterThan(500);
  await last.click();
  await desktop.section('Atur jumlah').waitFor();
  await desktop.button('Halaman sebelumnya').click();
  await expect(last).toBeInViewport();
  expect(await scrolled()).toBe(place);
});

test('a book is found by a loose search, then looked up by its ISBN', async ({ open }) => {
  const desktop = await open();
  const { page } = desktop;
  await desktop.dismissWelcome();
  const search = searchBox(desktop);

  await test.step('suggestions forgive case, word order and partial words', async () => {
    await search.fill('RAKYAT cerit');
    await expect(page.getByRole('option', { name: `${BOOK} ${SHOP}` })).toBeVisible();
    const options = await page.getByRole('option').allTextContents();
    for (let step = options.findIndex((text) => text.includes(SHOP)); step >= 0; step--)
      await search.press('ArrowDown');
    await search.press('Enter');
    await expect(desktop.section('Ringkasan barang')).toContainText(/Rp35.000.*Bebas Pajak/);
  });

  await test.step('a book is looked up by its ISBN', async () => {
    await desktop.link('Cek kelayakan buku').click();
    const record = desktop.section('Data Pusat Perbukuan');
    await expect(record).toContainText(`Judul${BOOK}`);
    await expect(record).toContainText('terbit setelah 2015.');
    await desktop.shot('book');
    for (const [isbn, answer] of [
      ['978-602-00', 'ISBN terdiri dari 10 atau 13 angka'],
      ['978-602-0011-41-7', 'Tidak ada SK kelayakan'],
      ['0-000-00000-0', 'tidak terdaftar'],
    ]) {
      await page.getByRole('textbox', { name: 'ISBN' }).fill(isbn);
      await desktop.button('Cari buku').click();
      await expect(desktop.main).toContainText(answer);
    }
  });
});

test('a product opens under all three address forms, and is then recommended', async ({ open }) => {
  const desktop = await open();
  const { page } = desktop;
  await desktop.dismissWelcome();
  for (const reference of ['kertas.1', '1.1', 'kertas-hvs-a4-70-gsm-toko-pena-nusantara']) {
    await desktop.visit(`/produk/${reference}`);
    await expect(desktop.heading(PAPER)).toBeVisible();
    // 48.000 and 46.000, each with 11%.
    await expect(page.getByRole('table', { name: 'Harga grosir' })).toContainText(
      /10 rimRp53.280.*50 rimRp51.060/,
    );
  }
  await expect(desktop.section('Ulasan').getByRole('article').first()).toBeVisible();
  await expect(desktop.section('Barang lain dari toko ini').getByRole('link').first()).toContainText(SHOP);
  await desktop.shot('product');
  await desktop.button('Lihat ulasan').click();
  await expect.poll(async () => Math.round((await desktop.section('Ulasan').boundingBox())!.y)).toBe(100);
  await desktop.button('Gambar 2').click();
  await desktop.button('Perbesar gambar').click();
  await expect(desktop.dialog.getByRole('img', { name: PAPER })).toBeVisible();
  await desktop.visit('/produk/tidak-ada');
  await expect(desktop.main).toContainText('Produk tidak ditemukan!');
  await desktop.goTo('Beranda');
  await expect(desktop.section('Rekomendasi untuk Anda').getByRole('link').first()).toContainText(PAPER);
});

test('an untaxed school sees prices without tax', async ({ openAs }) => {
  const desktop = await openAs('Sekolah Swasta');
  await openProduct(desktop, PAPER);
  await expect(desktop.section('Ringkasan barang')).toContainText(/Rp50.000.*Bebas Pajak/);
});

test('a school asks about a product', async ({ openAs }) => {
  const desktop = await openAs('Sekolah Swasta');
  const { page } = desktop;
  await openProduct(desktop, PAPER);
  await page.getByLabel('Tanyakan sesuatu kepada penjual').fill('Ada yang <i>80 gsm</i>?');
  await desktop.button('Kirim pertanyaan').click();
  const thread = desktop
    .section('Tanya jawab')
    .getByRole('article')
    .filter({ hasText: 'Ada yang <i>80 gsm</i>?' });
  await thread.getByRole('button', { name: 'Balas' }).click();
  await thread.getByLabel('Tulis balasan').fill('Untuk 20 rim.');
  await desktop.button('Kirim balasan').click();
  await expect(thread.getByLabel('Tulis balasan')).toBeHidden();
  await expect(thread).toContainText('Untuk 20 rim.');
  await desktop.shot('questions');
});

test('a school follows an official store, and lets it go', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  await desktop.goTo('Toko');
  await page.getByLabel('Cari toko').fill('cendekia tekno');
  await page.getByLabel('Cari toko').press('Enter');
  await expect(desktop.main.getByRole('link')).toHaveCount(1);
  await desktop.link(/PT Tekno Cendekia Raya/).click();
  await expect(page).toHaveURL(/\/official-store\/.*\.4$/);
  await desktop.button('Ikuti').click();
  await expect(desktop.button('Berhenti mengikuti')).toBeVisible();
  await desktop.shot('official-store');
  await desktop.goTo('Toko');
  await desktop.main.getByText('Diikuti').click();
  await expect(desktop.main.getByRole('link')).toHaveCount(1);
  await desktop.link(/PT Tekno Cendekia Raya/).click();
  await desktop.button('Berhenti mengikuti').click();
  await expect(desktop.button('Ikuti')).toBeVisible();
  await page.goBack();
  await expect(desktop.main).toContainText('Belum ada toko yang diikuti');
  await desktop.link('Lihat semua toko').click();
  await expect(desktop.main.getByRole('link')).toHaveCount(8);
  await desktop.shot('shops');
});

test('a regular shop has etalase, reviews and notes', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const cards = productCards(desktop);
  await openShopPage(desktop);
  await expect(page).toHaveURL(/\/merchant\//);
  await desktop.choose(page.getByRole('combobox', { name: 'Etalase' }), 'Buku');
  await expect(cards.filter({ hasText: PAPER })).toHaveCount(0);
  await expect(cards.filter({ hasText: BOOK })).toHaveCount(1);
  await page.getByRole('tab', { name: 'Ulasan' }).click();
  await expect(desktop.main.getByRole('article').first()).toBeVisible();
  await page.getByRole('tab', { name: 'Catatan toko' }).click();
  await expect(desktop.section('Kurir')).toContainText('JNE, Pos Indonesia, Kurir Toko');
});

test('a shop’s package goes into the cart at its price', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  await openShopPage(desktop);
  await page.getByRole('tab', { name: 'Paket' }).click();
  await page.getByRole('button', { name: 'Paket ATK Ruang Kelas' }).click();
  await expect(desktop.dialog.getByRole('row')).toHaveCount(4);
  await desktop.shot('package');
  const total = /Rp[\d.]+$/.exec(await desktop.dialog.locator('dl').innerText())![0];
  await desktop.confirm('Masukkan paket ke keranjang');
  await expect(desktop.heading('Keranjang')).toBeVisible();
  await expect(desktop.section('Ringkasan belanja')).toContainText(`Total sementara${total}`);
  await desktop.button('Lihat isi keranjang').click();
  await expect(desktop.dialog).toContainText(`${SHOP}${PAPER}5 rimRp277.500`);
  await expect(desktop.dialog).toContainText(`Total termasuk pajak, sebelum ongkos kirim${total}`);
  await desktop.shot('cart-popup');
});
