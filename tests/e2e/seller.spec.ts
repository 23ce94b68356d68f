import { valuesOf } from '@/renderer/features/selling/my-shop/shop-values';
import type { Desktop } from './pages/desktop';
import { accept, expectStatus, openOrder, photo, ship } from './pages/orders';
import { addToCart, agree, orderNumber, PAPER, readyCart, SCHOOL, SHOP } from './pages/shopping';
import { expectAccessible } from './support/accessibility';
import { backstage } from './support/backstage';
import { expect, test, type Open } from './support/fixtures';

const NEW_SHOP = 'Toko Uji Sejahtera';
const GLOBE = 'Bola Dunia Uji 30 cm';

test('a new shop registers, lists a product, sells it after a negotiation, ships it and withdraws the money', async ({
  open,
}) => {
  let desktop = await open();
  const field = (label: string) => desktop.main.getByRole('textbox', { name: label, exact: true });
  const pick = (label: string, option: string | RegExp) =>
    desktop.choose(desktop.main.getByRole('combobox', { name: label, exact: true }), option);
  const fill = async (values: Record<string, string>) => {
    for (const [label, value] of Object.entries(values)) await field(label).fill(value);
  };
  const next = async (step: string) => {
    await desktop.button('Lanjutkan').click();
    await expect(desktop.section(step)).toBeVisible();
  };
  await desktop.dismissWelcome();
  const picture = await photo(desktop, 'foto.jpg');

  await test.step('registers, with a restart halfway', async () => {
    await desktop.visit('/masuk');
    await desktop.link('Belum punya toko? Buka toko baru').click();
    await fill({ 'Nama toko': NEW_SHOP, 'E-mail': 'penjual1@latihan.test' });
    await desktop.page.getByLabel('Kata sandi', { exact: true }).fill('sandi-uji-1');
    await desktop.page.getByLabel('Ulangi kata sandi').fill('sandi-uji-1');
    await desktop.button('Buat akun').click();
    await expect(field('E-mail')).toHaveAttribute('aria-invalid', 'true');
    await fill({ 'E-mail': 'uji@contoh.test' });
    await desktop.button('Buat akun').click();

    await expect(desktop.heading('Daftarkan toko')).toBeVisible();
    await fill({ 'Nama toko': SHOP, 'Nomor ponsel': '+62 812-3456-7890' });
    await expect(desktop.main).toContainText('Nama ini sudah dipakai toko lain');
    await fill({ 'Nama toko': NEW_SHOP });
    await pick('Jenis penjual', 'Koperasi');
    await pick('Skala usaha', 'Mikro');
    await next('Alamat');
    await pick('Provinsi', 'Jawa Barat');
    await pick('Kota atau kabupaten', 'Kota Bandung');
    await pick('Kecamatan', 'Sukasari');
    await pick('Kelurahan atau desa', 'Sukarasa');
    await fill({ 'Alamat lengkap': 'Jl. Rekaan 5', 'Kode pos': '40152' });
    await next('Dokumen');
    await fill({ NPWP: '01.234.567.8-901', 'NIK pada KTP': '3273 0101 0190 0001' });
    await desktop.page.getByLabel('Pilih foto NPWP').setInputFiles(picture);
    await expect(desktop.main.getByRole('img', { name: 'Foto NPWP 1' })).toBeVisible();
    await desktop.button('Lanjutkan').click();
    await expect(desktop.main).toContainText(
      /NPWP terdiri dari 15 atau 16 angka.*Lampirkan fotonya.*wajib mengisi NIB/,
    );
    await desktop.shot('registration');
    await expectAccessible(desktop.page);

    await desktop.quit();
    desktop = await open();
    await expect(field('NIK pada KTP')).toHaveValue('3273 0101 0190 0001');
    await fill({ NPWP: '01.234.567.8-901.000' });
    await desktop.page.getByLabel('Pilih foto KTP').setInputFiles(picture);
    await expect(desktop.main.getByRole('img', { name: 'Foto KTP 1' })).toBeVisible();
    await fill({ 'Nomor Induk Berusaha (NIB)': '1234 5678 90123' });
    await desktop.page.getByLabel('Pilih foto NIB').setInputFiles(picture);
    await expect(desktop.main.getByRole('img', { name: 'Foto NIB 1' })).toBeVisible();
    await next('Rekening');
    await pick('Bank', 'Bank Latihan Syariah');
    await fill({
      'Nomor rekening': '001-234-5678',
      'Nama pemilik rekening': NEW_SHOP,
      'Nama penanda tangan': 'Pemilik Uji',
      'Jabatan penanda tangan': 'Pemilik',
    });
    await next('Kurir');
    await desktop.main.getByLabel('JNE').check();
    await desktop.main.getByLabel('Pos Indonesia').check();
    await next('Tampilan');
    await desktop.page.getByLabel('Pilih logo').setInputFiles(picture);
    await expect(desktop.main.getByRole('img', { name: 'Logo 1' })).toBeVisible();
    await desktop.button('Daftarkan toko').click();
  });

  await test.step('lists a product', async () => {
    await desktop.link('Tambah produk').click();
    await fill({
      'Nama produk': GLOBE,
      Deskripsi: 'Peta politik.',
      'Harga satuan sebelum pajak': '200.000',
      Stok: '50',
      Satuan: 'buah',
      'Berat (gram)': '1000',
    });
    await pick('Kategori', 'Alat Tulis Kantor');
    await pick('Subkategori', 'Kertas');
    await desktop.page.getByLabel('Pilih foto produk').setInputFiles(picture);
    await desktop.button('Tambah harga grosir').click();
    await fill({ 'Jumlah grosir 1': '20', 'Harga grosir 1': '210.000' });
    await desktop.button('Simpan produk').click();
    await expect(desktop.main).toContainText(
      /Sekolah melihat Rp222.000.*Harga grosir harus di bawah harga satuan/,
    );
    await desktop.shot('product-form');
    await fill({ 'Harga grosir 1': '190.000' });
    await desktop.button('Simpan produk').click();
    await expect(field(`Stok ${GLOBE}`)).toHaveValue('50');
  });

  let orderNo = '';
  await test.step('sells it after a negotiation', async () => {
    await desktop.signInAs('Kepala Sekolah');
    await addToCart(desktop, GLOBE, 10, { shop: NEW_SHOP });
    await readyCart(desktop, NEW_SHOP);
    await desktop.link('Nego harga').click();
    await desktop.dialog.getByLabel('Harga nego per satuan').fill('199.800');
    await desktop.confirm('Kirim Nego');
    await expect(desktop.page.getByRole('dialog')).toBeHidden();
    await desktop.switchTo(NEW_SHOP);
    await desktop.goTo('Beranda');
    await desktop.section('Perlu tindakan').getByRole('link', { name: 'Jawab' }).click();
    await desktop.button('Setuju').click();
    await desktop.confirm('Setujui');
    await desktop.button('Latihan: kembali jadi sekolah').click();
    await desktop.goTo('Keranjang');
    await desktop.button('Buat pesanan').click();
    await agree(desktop);
    await desktop.confirm('Lanjutkan');
    orderNo = await orderNumber(desktop);
  });
  const school = await backstage(desktop);
  const orderId = desktop.route.split('/').at(-1)!;

  await test.step('accepts with the calculator, and ships', async () => {
    await desktop.button('Latihan: jadi penjualnya').click();
    await desktop.button('Terima pesanan').click();
    await desktop.dialog.getByLabel('Pakai kalkulator ongkos kirim').check();
    const courier = desktop.dialog.getByRole('combobox', { name: 'Kurir' });
    await desktop.choose(courier, 'Pos Indonesia');
    await desktop.confirm('Konfirmasi');
    await expect(desktop.dialog).toContainText('Hitung, lalu pilih layanannya');
    await desktop.choose(courier, 'JNE');
    await expect(desktop.dialog.getByRole('textbox', { name: 'Ongkos kirim' })).toHaveValue('125.000');
    await desktop.confirm('Hitung');
    // 10 kg, one stage apart: 8.000 + 4.000 + JNE's 500 a kilogram. Cargo is 2.500 + 1.000 + 500.
    await desktop.dialog.getByRole('radio', { name: 'Kargo · Rp40.000' }).check();
    await expect(desktop.dialog).toContainText('harus disetujui sekolah dahulu');
    await desktop.shot('accept-calculator');
    await desktop.dialog.getByRole('radio', { name: 'Reguler · Rp125.000' }).check();
    await expect(desktop.dialog.getByRole('textbox', { name: 'Ongkos kirim' })).not.toBeEditable();
    await desktop.confirm('Konfirmasi');
    await expectStatus(desktop, 'Diproses penjual');
    await ship(desktop);
    await expect(desktop.section('Pelacakan')).toContainText('Bandung');
  });

  await test.step('is paid, and withdraws', async () => {
    await school.receiveAndPay(orderId, picture.buffer, 5000);
    await desktop.goTo('Dompet');
    await desktop.button('Rincian').click();
    // 199.800 is 180.000 + 19.800. Ten of them and 125.000 of shipping; PPh 22 is 0,5% of 1.925.000.
    await expect(desktop.main.getByRole('row').filter({ hasText: orderNo })).toContainText(
      'Rp2.123.000PPN, disetor operator-Rp198.000PPh 22 (0,5% dari barang dan ongkir)-Rp9.625Denda keterlambatan-Rp5.000DiterimaRp1.910.375',
    );
    await desktop.button('Tarik dana').click();
    await expect(desktop.dialog).toContainText('Ke Bank Latihan Syariah 0012345678');
    await desktop.dialog.getByLabel('Jumlah').fill('1.910.376');
    await desktop.confirm('Tarik dana');
    await expect(desktop.dialog).toContainText('Saldo hanya Rp1.910.375');
    await desktop.dialog.getByLabel('Jumlah').fill('1.900.000');
    await desktop.confirm('Tarik dana');
    await expect(desktop.section('Saldo')).toContainText('Rp10.375');
    await expect(desktop.main).toContainText('-Rp1.900.000');
    await desktop.shot('wallet');
  });
});

/** The shop is on screen, and a school acts behind it. */
async function openShop(open: Open) {
  const desktop = await open();
  const row = (text: string) => desktop.page.getByRole('row').filter({ hasText: text });
  const field = (label: string) => desktop.page.getByRole('textbox', { name: label, exact: true });
  await desktop.dismissWelcome();
  await desktop.signInAs('Kepala Sekolah');
  const school = await backstage(desktop);
  await desktop.signInAsSeller(SHOP);
  return { desktop, school, row, field };
}

/** Ten reams, which the shop has shipped and the school has marked as arrived. */
async function deliverPaper(desktop: Desktop, school: Awaited<ReturnType<typeof backstage>>) {
  const order = await school.order('1', 10);
  await openOrder(desktop, order.orderNo);
  await accept(desktop);
  await ship(desktop);
  await school.write('orders.markArrived', { orderId: order.id });
  return order;
}

test('a shop handles ten orders in one batch, of which one fails', async ({ open }) => {
  const { desktop, school, row, field } = await openShop(open);
  const orders = [];
  for (let reams = 1; reams <= 10; reams++) orders.push(await school.order('1', reams));

  await test.step('accepts ten, after the school has cancelled one', async () => {
    await desktop.clickMenu('Tampilan', 'Muat Ulang');
    await desktop.shot('seller-dashboard');
    await desktop.link('Pesanan baru 10').click();
    await desktop.page.getByLabel('Pilih semua di halaman ini').check();
    await desktop.shot('seller-orders');
    await desktop.button('Terima (10)').click();
    await school.write('orders.cancel', { orderId: orders[6].id, reason: 'Pesanan ganda' });
    await desktop.page.setViewportSize({ width: 1366, height: 640 });
    await desktop.confirm('Terima semua');
    await expect(desktop.dialog).toContainText('Selesai: 9 berhasil, 1 gagal.');
    await expect(desktop.button('Selesai')).toBeInViewport({ ratio: 1 });
    await expect(desktop.dialog.getByRole('row').filter({ hasText: 'Gagal' })).toContainText(
      new RegExp(`${orders[6].orderNo}.*Dibatalkan`, 'i'),
    );
    await desktop.shot('batch-accept');
    await desktop.confirm('Selesai');
    await desktop.button('Kosongkan').click();
  });

  await test.step('ships them, by waybill and by pickup', async () => {
    await desktop.choose(desktop.page.getByRole('combobox', { name: 'Status' }), 'Diproses penjual');
    await expect(row('Diproses penjual')).toHaveCount(9);
    await desktop.page.getByLabel('Pilih semua di halaman ini').check();
    await desktop.button('Kirim (9)').click();
    await field(`Nomor resi ${orders[9].orderNo}`).focus();
    await desktop.page.keyboard.type('JNE01\nJNE02\n');
    // The waybills outlast the dialog, and even the page.
    await desktop.page.reload();
    await desktop.page.getByLabel('Pilih semua di halaman ini').check();
    await desktop.button('Kirim (9)').click();
    await expect(field(`Nomor resi ${orders[9].orderNo}`)).toHaveValue('JNE01');
    await expect(desktop.dialog).toContainText('7 pesanan akan dikirim tanpa resi');
    await desktop.shot('batch-ship');
    await desktop.dialog.getByLabel('Minta kurir menjemput').check();
    await expect(desktop.dialog).not.toContainText('tanpa resi');
    await desktop.confirm('Kirim semua');
    await expect(desktop.dialog).toContainText('Selesai: 9 berhasil.');
    await desktop.confirm('Selesai');
    await openOrder(desktop, orders[8].orderNo);
    await expect(desktop.section('Rincian')).toContainText('Nomor resiJNE02');
    const statuses = (await school.read('orders.list')).rows.slice(0, 10).map(({ status }) => status);
    expect(statuses).toEqual(['delivery', 'delivery', 'pickup', 'canceled', ...Array(6).fill('pickup')]);
  });
});

test('a shop edits a product in the table, then in its form', async ({ open }) => {
  const { desktop, school, row, field } = await openShop(open);

  await test.step('edits products in the table, and sorts them into an etalase', async () => {
    await desktop.goTo('Etalase');
    await desktop.button('Tambah etalase').click();
    await field('Nama etalase').fill('Promo');
    await desktop.confirm('Simpan');
    await desktop.button('Ubah Promo').click();
    await field('Nama etalase').fill('Promo Ujian');
    await desktop.confirm('Simpan');
    await expect(row('Promo Ujian')).toContainText('0 produk');
    await desktop.goTo('Produk');
    await desktop.page.getByLabel('Cari produk').fill('kertas hvs');
    await desktop.page.getByLabel('Cari produk').press('Enter');
    await expect(desktop.main).toContainText('4 produk');
    await field(`Harga ${PAPER}`).fill('47.000');
    await field(`Harga ${PAPER}`).press('Enter');
    await expect(row(PAPER)).toContainText('Harga grosir harus di bawah harga satuan');
    await field(`Harga ${PAPER}`).fill('51.500');
    await field(`Stok ${PAPER}`).fill('75');
    await field(`Stok ${PAPER}`).press('Enter');
    await expect(desktop.toast(`Stok ${PAPER} disimpan`)).toBeVisible();
    await desktop.page.getByLabel('Pilih semua di halaman ini').check();
    await desktop.shot('seller-products');
    await desktop.button('Pindahkan ke etalase').click();
    await desktop.page.getByRole('menuitem', { name: 'Promo Ujian' }).click();
    await expect(row('Promo Ujian')).toHaveCount(4);
    await desktop.page.getByLabel(`Pilih ${PAPER}`).check();
    await desktop.button('Arsipkan').click();
    await desktop.choose(desktop.page.getByRole('combobox', { name: 'Status' }), 'Diarsipkan');
    await expect(row('Promo Ujian')).toHaveText([/Diarsipkan/]);
    await desktop.shot('seller-products-archived');
    await desktop.page.getByLabel(`Jual ${PAPER}`).press('Space');
    await expect(desktop.main).toContainText('Tidak ada produk yang cocok');
    await desktop.choose(desktop.page.getByRole('combobox', { name: 'Status' }), 'Semua status');
  });

  await test.step('an edit keeps the stock that was sold meanwhile', async () => {
    await desktop.link(PAPER).click();
    await field('Zona 2').fill('53.000');
    await school.order('1', 5);
    await desktop.button('Simpan produk').click();
    await expect(desktop.heading(/^Produk$/)).toBeVisible();
    expect(await school.read('catalogue.product', { productId: '1' })).toMatchObject({
      stock: 70,
      prices: { price: 51_500, zonePrices: { 2: 53_000 }, wholesales: [{ quantity: 10 }, { quantity: 50 }] },
    });
  });
});

test('a shop adds a book from the book centre, and takes it off sale', async ({ open }) => {
  const { desktop, field } = await openShop(open);
  await desktop.goTo('Produk');
  await desktop.link('Tambah produk').click();
  await desktop.page.getByRole('radiogroup', { name: 'Jenis produk' }).getByText('Buku').click();
  await field('ISBN').fill('978-602-0088-94-5');
  await field('ISBN').press('Enter');
  await expect(desktop.main).toContainText('SK kelayakan');
  const title = `${await field('Nama produk').inputValue()} ${'W'.repeat(100)}`;
  await desktop.choose(desktop.page.getByRole('combobox', { name: 'Kategori' }), /^Buku/);
  await desktop.choose(desktop.page.getByRole('combobox', { name: 'Subkategori' }), /Bacaan/);
  await field('Nama produk').fill(title);
  await field('Stok').fill('9');
  await field('Berat (gram)').fill('300');
  await desktop.button('Simpan produk').click();
  await desktop.page.getByLabel(`Jual ${title}`).first().press('Space');
  await desktop.choose(desktop.page.getByRole('combobox', { name: 'Status' }), 'Tidak dijual');
  await expect(desktop.main.locator('tbody tr')).toHaveText([new RegExp(title)]);
  await expect(field(`Stok ${title}`)).toBeInViewport();
});

test('a shop answers a question', async ({ open }) => {
  const { desktop, school, field } = await openShop(open);
  await school.write('catalogue.ask', { productId: '1', message: 'Bisa dikirim besok?' });
  await desktop.goTo('Pertanyaan');
  const question = desktop.main.getByRole('article').filter({ hasText: 'Bisa dikirim besok?' });
  await question.getByRole('button', { name: 'Balas' }).click();
  await field('Tulis balasan').fill('Bisa, Bu.');
  await desktop.shot('seller-questions');
  await desktop.button('Kirim balasan').click();
  await expect
    .poll(async () => JSON.stringify(await school.read('catalogue.discussions', { productId: '1' })))
    .toContain('Bisa, Bu.');
});

test('a shop reads its reviews', async ({ open }) => {
  const { desktop } = await openShop(open);
  await desktop.goTo('Ulasan');
  await expect(desktop.main.getByRole('article').first()).toContainText(' · ');
});

test('a complaint reaches the shop’s inbox', async ({ open }) => {
  const { desktop, school, row } = await openShop(open);
  const order = await deliverPaper(desktop, school);
  await school.write('complaints.open', { orderId: order.id, message: 'Dua rim basah.' });
  await desktop.goTo('Komplain');
  await expect(row(order.orderNo)).toContainText(`${SCHOOL}Sekolah: Dua rim basah.`);
});

test('a shop’s page shows its edited profile, even once it is closed', async ({ open }) => {
  const { desktop, field } = await openShop(open);
  await desktop.goTo('Profil toko');
  await desktop.button('Tambah catatan').click();
  await field('Judul').fill('Libur');
  await field('Isi').fill('Tutup tanggal merah.');
  await desktop.confirm('Simpan');
  await field('Instagram').fill('pena.latihan');
  await desktop.page.getByLabel('Pilih spanduk').setInputFiles(await photo(desktop, 'banner.jpg'));
  await expect(desktop.main.getByRole('img', { name: /^Spanduk/ }).last()).toHaveAttribute('src', /handle/);
  await desktop.shot('shop-profile');
  await desktop.button('Simpan profil').click();
  await expect(desktop.toast('Profil toko disimpan')).toBeVisible();
  // An untouched form follows the backend, as it must after an outage.
  const shop = await backstage(desktop);
  const details = await shop.read('myShop.details', { merchantId: '1' });
  const elsewhere = {
    merchantId: '1',
    type: details.type,
    removedBanners: [],
    slogan: 'Dari komputer lain',
  };
  await shop.write('myShop.edit', { ...valuesOf(details), ...elsewhere });
  await expect(field('Slogan')).toHaveValue('Dari komputer lain');
  await desktop.button('Tutup toko').click();
  await desktop.confirm('Tutup toko');
  await desktop.link('Lihat halaman toko').click();
  await expect(desktop.main).toContainText('Instagram: pena.latihan');
  await expect(desktop.main.getByRole('img', { name: `Spanduk ${SHOP}` })).toBeVisible();
  await desktop.goTo('Beranda');
  await expect(desktop.main).toContainText('Toko sedang tutup');
});

test('a shop sees what it is owed, by age', async ({ open }) => {
  const { desktop, school } = await openShop(open);
  await deliverPaper(desktop, school);
  await desktop.goTo('Beranda');
  await desktop.clickMenu('Tampilan', 'Muat Ulang');
  // Ten reams at the wholesale 48.000 with tax, and 22 kg by JNE.
  await expect(desktop.section('Menurut umur tagihan')).toContainText('0–7 hari (1)Rp719.800');
  await desktop.shot('seller-dashboard-owed');
});
