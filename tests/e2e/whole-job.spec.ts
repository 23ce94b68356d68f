import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { accept, expectStatus, markArrived, openOrder, photo, ship } from './pages/orders';
import {
  addToCart,
  agree,
  BOOK,
  mapCart,
  MARKER,
  orderNumber,
  PAPER,
  pickFunding,
  pickShipping,
  SCHOOL,
  SHOP,
} from './pages/shopping';
import { expect, test } from './support/fixtures';

// Worked out by hand:
//   paper   10 × 48.000 (wholesale), tax 5.280 each   480.000 + 52.800
//   book     2 × 35.000, exempt                         70.000
//   marker   3 × 8.550, tax 940,5 rounded to 941        25.650 +  2.823
//   22.675 g is 23 started kilograms × 8.500           195.500
const ORDERED = 'Rp826.773';
// One marker is missing: 826.773 − 8.550 − 941.
const BILLED = 'Rp817.282';

test.use({ firstRun: true });

test('a school buys, receives and pays', async ({ open, dataDir }) => {
  let desktop = await open({ animated: true });
  let orderNo = '';

  await test.step('the head teacher reads the notice and signs in with one click', async () => {
    await expect(desktop.dialog).toContainText('semua sumber dana');
    await desktop.dismissWelcome();
    await desktop.shot('home-visitor');
    await desktop.button('Kepala Sekolah').click();
    await expect(desktop.accountButton).toContainText(SCHOOL);
    await expect(desktop.page.getByRole('banner')).toContainText('Mode Latihan');
  });

  await test.step('searches for paper and fills a cart', async () => {
    await addToCart(desktop, PAPER, 10, { search: 'kertas' });
    await desktop.shot('product');
    await addToCart(desktop, BOOK, 2);
    await addToCart(desktop, MARKER, 3);
    await desktop.goTo('Keranjang');
    await desktop.button('Buat pesanan').click();
    await expect(desktop.toast('Pengiriman belum dipilih')).toBeVisible();
    await pickShipping(desktop);
    await desktop.button('Buat pesanan').click();
    await desktop.confirm('Batal');
    await expect(desktop.toast('Keranjang belum dimapping')).toBeVisible();
    await pickFunding(desktop);
    await mapCart(desktop);
    await desktop.page.getByLabel('Catatan untuk penjual').fill('Antar <b>pagi</b> & titip ke TU');
    await expect(desktop.section('Ringkasan belanja')).toContainText(`Total${ORDERED}`);
    await desktop.shot('cart');
  });

  await test.step('agrees to the terms, and a double click makes one order', async () => {
    await desktop.button('Buat pesanan').click();
    await desktop.confirm('Lanjutkan');
    await expect(desktop.toast('Harap lengkapi informasi terlebih dahulu')).toBeVisible();
    await expect(desktop.dialog).toContainText(`Total${ORDERED}`);
    await desktop.shot('checkout');
    await agree(desktop);
    await desktop.button('Lanjutkan').dblclick();
    orderNo = await orderNumber(desktop);
    await expectStatus(desktop, 'Menunggu penjual');
    await expect(desktop.section('Barang dan tagihan')).toContainText(
      `PPNRp55.623Ongkos kirimRp195.500Total${ORDERED}`,
    );
    await desktop.shot('order-new');
    await desktop.goTo('Pesanan');
    await expect(desktop.link(/^LTH-/)).toHaveCount(1);
  });

  await test.step('the seller accepts and ships', async () => {
    await desktop.signInAsSeller(SHOP);
    await desktop.shot('home-seller');
    await openOrder(desktop, orderNo);
    await expect(desktop.section('Rincian')).toContainText('Antar <b>pagi</b> & titip ke TU');
    await accept(desktop);
    await ship(desktop);
  });

  await test.step('the school marks it arrived and counts the goods into a BAST', async () => {
    await desktop.switchTo(SCHOOL);
    await openOrder(desktop, orderNo);
    await expect(desktop.section('Rincian')).toContainText('JNE0012345678');
    await markArrived(desktop);
    await desktop.link('Isi BAST').click();
    await desktop.button('Simpan BAST').click();
    await expect(desktop.main.getByText('Belum dihitung', { exact: true })).toHaveCount(3);
    await desktop.page.getByLabel(`${PAPER} lengkap`).check();
    await desktop.page.getByLabel(`${BOOK} lengkap`).check();
    await desktop.page.getByLabel(`${MARKER} diterima`).fill('2');
    await desktop.page.getByLabel('Tambah foto').setInputFiles(await photo(desktop, 'Foto Barang.JPG'));
    await expect(desktop.page.getByAltText('Foto barang 1')).toHaveJSProperty('naturalWidth', 800);
    await expect(desktop.section('Tagihan sesuai hitungan')).toContainText(`Total${BILLED}`);
    await desktop.shot('bast-form');
    await desktop.button('Simpan BAST').click();
    await desktop.confirm('Bayar yang diterima saja');
    await expect(desktop.section('Tagihan')).toContainText(`Total${BILLED}`);
    await expect(desktop.page.getByAltText('Foto barang 1')).toHaveJSProperty('naturalWidth', 800);
    await desktop.shot('bast-review');
    await desktop.button('Konfirmasi penerimaan').click();
    await desktop.confirm('Ya, barang diterima');
  });

  await test.step('picks a virtual account', async () => {
    await desktop.page
      .getByRole('radio', { name: /Bank Latihan Nusantara/ })
      .first()
      .click();
    await desktop.shot('payment-methods');
    await desktop.button('Terbitkan BAST').click();
    await desktop.confirm('Ya, terbitkan');
    const account = desktop.page.getByRole('button', { name: /^Salin nomor akun virtual/ });
    await account.click();
    await expect(desktop.toast('Akun Virtual Berhasil disalin')).toBeVisible();
    expect(await desktop.app.evaluate(({ clipboard }) => clipboard.readText())).toBe(
      await account.innerText(),
    );
    await expect(desktop.main).toContainText(`Jumlah yang dibayar${BILLED}`);
    await desktop.shot('payment');
  });

  await test.step('reads the BAST in the app and saves it', async () => {
    await desktop.link('Berita Acara Serah Terima').click();
    const viewer = desktop.page.getByRole('document', { name: 'Berita Acara Serah Terima' });
    await expect(viewer).toContainText(orderNo);
    await expect(viewer).toContainText(MARKER);
    await expect
      .poll(() =>
        viewer
          .locator('canvas')
          .first()
          .evaluate((canvas: HTMLCanvasElement) => {
            const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
            return data.filter((value, index) => index % 4 === 0 && value < 100 && data[index + 3] > 0)
              .length;
          }),
      )
      .toBeGreaterThan(1000);
    await desktop.shot('document');

    await desktop.saveInto(dataDir);
    await desktop.button('Simpan PDF').click();
    await expect(desktop.toast('Dokumen tersimpan')).toBeVisible();
    const saved = path.join(dataDir, `LATIHAN Berita Acara Serah Terima ${orderNo}.pdf`);
    const text = execFileSync('pdftotext', ['-layout', saved, '-'], { encoding: 'utf8' });
    expect(text).toMatch(new RegExp(`\\d+/BAST/${orderNo}`));
    expect(text).toContain(BILLED);
  });

  await test.step('sends proof of payment', async () => {
    await desktop.link(`Pesanan ${orderNo}`).click();
    await desktop.link('Bayar').click();
    await expect(desktop.button('Kirim bukti')).toBeDisabled();
    await desktop.page.getByLabel('Pilih file').setInputFiles(await photo(desktop, 'bukti.jpg'));
    await desktop.button('Kirim bukti').click();
    await expect(desktop.heading(`Pesanan ${orderNo}`)).toBeVisible();
    await expectStatus(desktop, 'Pembayaran diperiksa');
  });

  await test.step('quits and reopens: still signed in, nothing lost', async () => {
    await desktop.quit();
    desktop = await open();
    await expect(desktop.accountButton).toContainText(SCHOOL);
    await expect(desktop.section('Belanja per bulan')).toBeVisible();
    await desktop.shot('home');
    await openOrder(desktop, orderNo);
    await expectStatus(desktop, 'Pembayaran diperiksa');
    await expect(desktop.section('Barang dan tagihan')).toContainText(`Total${BILLED}`);
    await desktop.shot('order');
    await desktop.link('Surat Pesanan').click();
    await expect(desktop.page.getByRole('document', { name: 'Surat Pesanan' })).toContainText(ORDERED);
    await desktop.switchTo(SHOP);
    await desktop.goTo('Pesanan');
    await expect(desktop.main.getByRole('table')).toContainText('Pembayaran diperiksa');
  });
});
