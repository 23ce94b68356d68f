import { yearOfExample } from './pages/books';
import { PAPER, SCHOOL, SHOP } from './pages/shopping';
import { backstage, invoke } from './support/backstage';
import { expect } from './support/fixtures';
import { Tour } from './support/tour';
import { test } from './support/with-backend';

test('no screen has a serious axe violation in either theme, a raw code, or too great a width', async ({
  backend,
  open,
}) => {
  backend.setMaintenance(true);
  const desktop = await open({ args: [`--backend=${backend.url}`] });
  const { page } = desktop;
  const tour = new Tour(desktop);
  const signIn = async (role: string, method: object) => {
    tour.role = role;
    await invoke(desktop, 'accounts.signIn', { serverId: 'practice', method });
    return backstage(desktop);
  };

  await test.step('a visitor', async () => {
    await expect(desktop.dialog).toContainText('semua sumber dana');
    await tour.check('welcome', '[role=dialog]');
    await desktop.confirm('OK');
    await tour.screen('/maintenance', 'Server sedang dalam pemeliharaan');
    await desktop.button('Buka Mode Latihan').click();
    await expect(desktop.heading('Beranda')).toBeVisible();
    await tour.pass('/', 'Kupon');
    await tour.check('home', 'html');
    // From here on the narrowest that is promised, where overflow shows first.
    await page.setViewportSize({ width: 900, height: 768 });
    await tour.screen('/masuk', 'Masuk sebagai penjual');
    await tour.screen('/daftar', 'Akun penjual');
    await tour.screen('/lupa-sandi', 'Minta tautan');
    await tour.screen('/server/baru', 'Simpan server');
    await tour.screen('/toko', SHOP);
    await tour.screen('/merchant/toko.8', 'Percetakan Bina Grafika');
    await tour.pass('/official-store/toko.5', 'Pustaka Tunas Aksara');
    await tour.screen('/buku-kas', 'Belum ada berkas ARKAS', ['Buka berkas ARKAS']);
    await tour.screen('/anggaran', 'Belum ada berkas ARKAS');
    await tour.screen('/panduan', 'Untuk sekolah');
    await tour.screen('/tidak-ada', 'Halaman tidak ditemukan');
    await tour.pass('/404', 'Halaman tidak ditemukan');
  });

  const school = await signIn('school', { code: 'kepsek' });
  const inStatus = async (status: string, actor = school, area = 'orders') =>
    (await actor.read(`${area}.list`, { status })).rows[0];
  const orderIn = async (status: string) => `/pesanan/${(await inStatus(status)).id}`;
  const firstFound = async (q: string, merchantId: string) =>
    (await school.read('catalogue.searchInShop', { q, merchantId })).rows[0];

  await test.step('a school shops', async () => {
    const book = await firstFound('cerita rakyat', '1');
    await school.write('carts.add', { productId: (await firstFound('laptop guru', '4')).id, quantity: 6 });
    await school.write('catalogue.ask', { productId: '1', message: 'Bisa dikirim besok?' });
    const [cart] = (await school.read('carts.list')).rows;
    await school.write('comparisons.addShop', { cartId: cart.id, merchantId: '7' });
    await expect(desktop.accountButton).toHaveAccessibleName(new RegExp(SCHOOL));

    await tour.screen('/katalog?q=kertas+hvs', PAPER);
    await tour.screen('/produk/kertas.1', 'Bisa dikirim besok?', ['Perbesar gambar']);
    await tour.screen(`/buku?isbn=${book.isbn}`, 'SK kelayakan');
    await tour.screen('/cart', 'Ringkasan belanja', ['Nego harga']);
    await tour.screen(`/cart/${cart.id}/perbandingan`, 'Total sampai di sekolah', ['Cari toko lain']);
    await tour.screen('/daftar-belanja', 'Buka daftar');
    await tour.screen('/negosiasi', 'Meja Guru');
  });

  await test.step('a school follows its orders', async () => {
    const settled = await inStatus('payment_forwarded');
    await tour.pass('/', 'Menurut sumber dana');
    await desktop.accountButton.click();
    await expect(page.getByRole('menu')).toBeVisible();
    await tour.check('home and the account menu', 'html');
    await page.keyboard.press('Escape');
    await tour.screen('/pesanan', 'CTH-');
    await tour.screen(await orderIn('nego'), 'Teruskan ke penjual', ['Batalkan', 'Ubah jumlah', 'Nego']);
    await tour.screen(`${await orderIn('delivered')}/bast`, 'Hitung barang');
    await tour.screen(`${await orderIn('bast_created')}/bast`, 'Hasil pemeriksaan');
    await tour.screen(`${await orderIn('received')}/pembayaran`, 'Terbitkan BAST');
    await tour.screen(`${await orderIn('bast_generated')}/pembayaran`, 'Jumlah yang dibayar');
    await tour.screen(`${await orderIn('complained')}/komplain`, 'Akhiri komplain');
    await tour.screen(`/pesanan/${settled.id}/ulasan`, 'Kirim ulasan');
    await tour.screen(`/pesanan/${settled.id}/dokumen/invoice`, /Rp\d/, ['Cetak']);
    await tour.screen(`/arsip/${settled.orderNo}?id=${settled.id}`, 'Kelengkapan', [/^Lampirkan/]);
    await tour.screen('/arsip', 'CTH-', ['Atur daftar periksa']);
    await invoke(desktop, 'books.importPractice', {
      accountId: school.accountId,
      taskId: crypto.randomUUID(),
    });
    const unbooked = await yearOfExample(desktop, 'meja siswa kayu', 'Belum dibukukan');
    const year = await yearOfExample(desktop, 'tinta stempel dan bantalannya', 'BNU');
    await tour.screen(`/anggaran?tahun=${year}`, 'Dibukukan', ['Atur batas']);
    await tour.screen(`/pencocokan?tahun=${unbooked}`, 'Sudah cocok', [/^Pilih bukti/]);
    await tour.screen(`/buku-kas?tahun=${year}`, 'Saldo awal');
    await tour.screen(`/pencocokan?tahun=${year}`, 'Sudah cocok', [/^Pilih belanja/]);
    const voucher = await desktop.link(/^BNU/).first().getAttribute('href');
    await tour.screen(voucher, 'Rincian di buku kas', [/^Lampirkan/]);
    await tour.screen(`/periksa?tahun=${year}&bulan=tahun`, 'Temuan terbuka', [/^Jelaskan/]);
    await tour.screen(`/surat?tahun=${year}`, 'Buat bukti pembayaran', [
      'Kop dan penanda tangan',
      'Daftar penerima',
    ]);
    await tour.screen('/belanja-lain', 'Simpan belanja');
    await tour.screen('/cari-belanja', 'Harga satuan');
    await tour.screen('/aset?tab=laporan', 'Keadaan per tanggal');
    await tour.screen('/aset', 'Nomor register', ['Tambah aset', 'Batas kapitalisasi']);
    const asset = await desktop.section('Daftar aset').getByRole('link').first().getAttribute('href');
    await tour.screen(asset, 'Harga satuan', ['Ubah unit', 'Hapuskan']);
    await tour.screen('/aktivitas', 'CTH-');
    await tour.pass('/aktivitas/pdf', 'CTH-');
    await tour.screen('/notifikasi', 'CTH-');
    await tour.screen('/antrean', 'Antrean kirim');
    await tour.screen('/profil', 'Buku alamat', ['Tambah Alamat', 'Ganti kata sandi']);
    await tour.screen('/pengaturan', 'Tentang aplikasi', ['Atur ulang data latihan']);
  });

  await test.step('a shop', async () => {
    const shop = await signIn('seller', { email: 'penjual7@latihan.test', password: 'latihan123' });
    const [product] = (await shop.read('products.list')).rows;
    await school.write('catalogue.ask', { productId: product.id, message: 'Ada warna lain?' });
    await tour.screen('/', 'Belum dibayar sekolah');
    await tour.screen('/pesanan', 'CTH-');
    const { id } = await inStatus('ready', shop, 'sellerOrders');
    await tour.screen(`/pesanan/${id}`, 'Bola Sepak', ['Tolak pesanan', 'Terima pesanan']);
    await tour.screen('/perbandingan', 'Konfirmasi harga', ['Konfirmasi harga']);
    await tour.screen('/pertanyaan', 'Ada warna lain?');
    await tour.screen('/ulasan', 'Ulasan fiktif');
    await tour.screen('/produk-saya', product.name);
    await tour.screen(`/produk-saya/${product.slug}.${product.id}`, 'Stok dan pengiriman');
    await tour.pass('/produk-saya/baru', 'Stok dan pengiriman');
    await tour.screen('/produk-saya/impor', 'Impor produk');
    await tour.screen('/etalase', 'Tambah etalase', ['Tambah etalase']);
    await tour.screen('/piutang', 'Menurut sekolah');
    await tour.screen(
      await desktop
        .link(/Latihan$/)
        .first()
        .getAttribute('href'),
      'Catatan penagihan',
    );
    await tour.screen('/penjualan', 'Kredit PPh 22');
    await tour.screen('/dompet', 'CTH-', ['Tarik dana']);
    await tour.screen('/profil-toko', 'Simpan profil', ['Tambah catatan', 'Tutup toko']);
    await signIn('seller', { email: 'penjual4@latihan.test', password: 'latihan123' });
    await expect(desktop.accountButton).toHaveAccessibleName(/Tekno/);
    await tour.screen('/komplain', 'CTH-');
    await signIn('seller', { email: 'baru@contoh.test', password: 'sandi-uji-1', store: 'Toko Baru' });
    await expect(desktop.navLink('Daftarkan toko')).toBeVisible();
    await tour.screen('/daftar-toko', 'Jenis penjual');
  });

  // That one draws nothing.
  expect(tour.unvisited()).toEqual(['/blank']);
});
