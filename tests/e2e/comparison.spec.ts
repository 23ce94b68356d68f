import type { Desktop } from './pages/desktop';
import { expectStatus, openOrder } from './pages/orders';
import { acceptMapping, addToCart, agree, orderNumber, readyCart, SCHOOL } from './pages/shopping';
import { expect, test } from './support/fixtures';

const LAPTOP = 'Laptop Guru 14 inci 16 GB/512 GB';
// Each with 11% on top, 25 of them cost:
const TEKNO = 'PT Tekno Cendekia Raya'; // 9.400.000 → 260.850.000
const SINAR = 'CV Sinar Ilmu Mandiri'; // 9.120.000 → 253.080.000
const GELORA = 'UD Gelora Sarana Sekolah'; // 8.840.000 → 245.310.000

async function startWith(desktop: Desktop, laptops: number) {
  await desktop.dismissWelcome();
  await desktop.signInAs('Kepala Sekolah');
  await addToCart(desktop, LAPTOP, laptops, { search: 'laptop guru', shop: TEKNO });
}

test('a Rp250.000.000 purchase goes through a comparison of three shops', async ({ open }) => {
  const desktop = await open();
  const table = desktop.page.getByRole('table', { name: 'Perbandingan penyedia' });
  const cells = (label: string) =>
    table
      .getByRole('row')
      .filter({ has: desktop.page.getByRole('rowheader', { name: label }) })
      .getByRole('cell');
  await startWith(desktop, 25);

  await test.step('the cart offers cheaper shops, and checkout leads to the comparison', async () => {
    await desktop.goTo('Keranjang');
    await expect(desktop.section(TEKNO)).toContainText(
      `${GELORA} menjual barang yang sama Rp15.540.000 lebih murah`,
    );
    await desktop.shot('cart-large');
    await desktop.button('Buat pesanan').click();
    await expect(desktop.heading('Perbandingan penyedia')).toBeVisible();
    await expect(desktop.main).toContainText(
      'perlu 3 penyedia yang lengkap, termasuk yang dipilih. Sekarang ada 1.',
    );
  });

  await test.step('two shops are not enough', async () => {
    await desktop.button(`Tambahkan ${GELORA}`).click();
    await expect(cells(LAPTOP)).toContainText(['Rp260.850.000', 'Rp245.310.000']);
    await desktop.shot('comparison-two');
    await desktop.button(`Pesan dari toko ini: ${GELORA}`).click();
    await expect(desktop.toast('perlu 3 penyedia yang lengkap, baru ada 2')).toBeVisible();
  });

  await test.step('shops and items are added and dropped', async () => {
    await desktop.button('Tambahkan Grosir ATK Lentera').click();
    await desktop.button('Hapus Grosir ATK Lentera').click();
    await expect(cells(LAPTOP)).toHaveCount(2);
    await desktop.button('Cari toko lain').click();
    const search = desktop.dialog.getByLabel('Nama toko');
    await search.fill('tidak ada');
    await search.press('Enter');
    await expect(desktop.dialog).toContainText('Toko Pembanding tidak ditemukan!');
    await search.fill('sinar');
    await search.press('Enter');
    await desktop.confirm(`Pilih ${SINAR}`);

    await desktop.button(`Lepas ${LAPTOP} di ${SINAR}`).click();
    await expect(cells('Total sampai di sekolah').nth(2)).toHaveText('Belum lengkap');
    await expect(desktop.main).toContainText('Sekarang ada 2.');
    await desktop.button(`Pilih barang untuk ${LAPTOP} di ${SINAR}`).click();
    await expect(desktop.button(`Pilih ${LAPTOP}`)).toBeVisible();
    await desktop.shot('comparison-search');
    await desktop.confirm(`Pilih ${LAPTOP}`);
    await expect(cells(LAPTOP).nth(2)).toContainText('Rp253.080.000');
    await expect(desktop.main).toContainText(`Belum mengonfirmasi: ${TEKNO}, ${GELORA}, ${SINAR}.`);
  });

  await test.step('a seller confirms, and its figures replace the estimate', async () => {
    await desktop.signInAsSeller(GELORA);
    await desktop.goTo('Perbandingan');
    await desktop.button('Konfirmasi harga').click();
    await desktop.dialog.getByLabel('Ongkos kirim').fill('4.690.000');
    await desktop.confirm('Konfirmasi');
    await expect(desktop.section(SCHOOL)).toContainText('Total Rp250.000.000');
    await desktop.shot('comparison-requests');

    await desktop.switchTo(SCHOOL);
    await desktop.goTo('Keranjang');
    await desktop.link('Bandingkan').click();
    await expect(cells('Total sampai di sekolah').nth(1)).toContainText('TermurahRp250.000.000Hemat');
    await expect(table.getByText('Termurah')).toHaveCount(1);
    await expect(desktop.main).toContainText(`Belum mengonfirmasi: ${TEKNO}, ${SINAR}.`);
    await desktop.shot('comparison');
  });

  await test.step('the cheapest gets the order', async () => {
    await desktop.button(`Pesan dari toko ini: ${SINAR}`).click();
    await expect(desktop.dialog).toContainText('lebih mahal daripada penyedia termurah');
    await desktop.confirm('Batal');
    await desktop.button(`Pesan dari toko ini: ${GELORA}`).click();
    // The budget is charged with the chosen shop's total, not the cart's.
    await desktop.choose(desktop.dialog.getByRole('combobox', { name: 'Sumber dana' }), /^BOS Reguler/);
    await expect(desktop.dialog).toContainText('Rp400.000.000Rp250.000.000Rp150.000.000');
    await acceptMapping(desktop);
    const totals = 'Harga barangRp221.000.000PPNRp24.310.000Ongkos kirimRp4.690.000TotalRp250.000.000';
    await expect(desktop.dialog).toContainText(totals);
    await agree(desktop);
    await desktop.confirm('Lanjutkan');
    await orderNumber(desktop);
    await expect(desktop.main).toContainText(GELORA);
    await expect(desktop.section('Barang dan tagihan')).toContainText(totals);
    await desktop.goTo('Keranjang');
    await expect(desktop.main).toContainText('Keranjang masih kosong');
  });
});

test('the reason for a dearer shop goes into the SPJ', async ({ open }) => {
  const desktop = await open();
  await startWith(desktop, 6);
  await desktop.goTo('Keranjang');
  await desktop.link('Bandingkan').click();
  await desktop.button(`Tambahkan ${GELORA}`).click();
  await desktop.button(`Tambahkan ${SINAR}`).click();
  await desktop.button(`Pesan dari toko ini: ${SINAR}`).click();
  await desktop.confirm('Tetap pilih toko ini');
  await expect(desktop.dialog).toContainText('Isian tidak boleh dikosongi');
  await desktop.dialog.getByLabel('Alasan memilih penyedia').fill('Ada pusat servis di kota ini');
  await desktop.confirm('Tetap pilih toko ini');
  await desktop.choose(desktop.dialog.getByRole('combobox', { name: 'Sumber dana' }), /^BOS Reguler/);
  await acceptMapping(desktop);
  await agree(desktop);
  const again = desktop.dialog.getByLabel('Ini memang pesanan tambahan');
  if (await again.isVisible()) await again.check();
  await desktop.confirm('Lanjutkan');
  await desktop.jumpTo(`/arsip/${await orderNumber(desktop)}`);
  await expect(desktop.main.getByLabel('Alasan memilih penyedia')).toHaveValue(
    'Ada pusat servis di kota ini',
  );
  await desktop.button('Buat bundel SPJ').click();
  const bundle = desktop.dialog.getByRole('document');
  await expect(bundle).toContainText('Catatan Sekolah', { timeout: 60_000 });
  // The viewer draws only the pages near the view, and the school's notes come last.
  await bundle.evaluate((pages) => pages.scrollTo(0, pages.scrollHeight));
  await expect(bundle).toContainText('Ada pusat servis di kota ini');
});

test('with too few sellers the school records why, and must negotiate', async ({ open }) => {
  const desktop = await open();
  await startWith(desktop, 6);
  await desktop.goTo('Keranjang');
  await desktop.link('Bandingkan').click();
  await desktop.button('Penyedia tidak cukup? Lanjut dengan nego').click();
  await expect(desktop.toast('Pengiriman belum dipilih')).toBeVisible();
  await expect(desktop.heading('Keranjang')).toBeVisible();
  await readyCart(desktop, TEKNO);
  await desktop.link('Bandingkan').click();
  await desktop.button('Penyedia tidak cukup? Lanjut dengan nego').click();
  await agree(desktop);
  await desktop.confirm('Lanjutkan');
  await expect(desktop.dialog).toContainText('Wajib diisi');
  await desktop.dialog
    .getByLabel('Alasan tidak ada cukup')
    .fill('Hanya toko ini yang melayani garansi di sini');
  await desktop.confirm('Lanjutkan');
  const orderNo = await orderNumber(desktop);
  await expectStatus(desktop, 'Dalam negosiasi');
  await desktop.button('Teruskan ke penjual').click();
  await expect(desktop.toast('wajib dinegosiasikan')).toBeVisible();

  await desktop.button('Nego').click();
  await desktop.dialog.getByLabel('Harga per satuan').fill('9.500.000');
  await desktop.confirm('Kirim Nego');
  await expect(desktop.dialog).toContainText('Wajib diisi');
  await desktop.dialog.getByLabel('Pesan').fill('Untuk enam unit');
  await desktop.shot('negotiation-single');
  await desktop.confirm('Kirim Nego');
  await desktop.button('Latihan: jadi penjualnya').click();
  await desktop.button('Nego').click();
  await desktop.dialog.getByLabel('Harga per satuan').fill('9.990.000');
  await desktop.confirm('Kirim Nego');
  await expect(desktop.main).toContainText('Menunggu sekolah');

  await desktop.switchTo(SCHOOL);
  await openOrder(desktop, orderNo);
  await desktop.shot('order-negotiating');
  await desktop.button('Setuju Rp9.990.000').click();
  // 9.990.000 is 9.000.000 before tax.
  await expect(desktop.section('Barang dan tagihan')).toContainText('Harga barangRp54.000.000PPNRp5.940.000');
  await desktop.button('Teruskan ke penjual').click();
  await desktop.confirm('Teruskan');
  await expectStatus(desktop, 'Menunggu penjual');
  await expect(desktop.section('Rincian')).toContainText('Hanya toko ini yang melayani garansi di sini');
});
