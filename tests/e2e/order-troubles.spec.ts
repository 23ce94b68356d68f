import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import {
  accept,
  expectStatus,
  giveReason,
  markArrived,
  openInStatus,
  photo,
  play,
  playSchool,
  playSeller,
  sellerAnswers,
} from './pages/orders';
import { openProduct, orderPaper, PAPER, SHOP } from './pages/shopping';
import { expect, test } from './support/fixtures';

test('one trainee takes a late, short delivery through a fine and a payment problem to its review', async ({
  open,
}) => {
  const desktop = await open();
  const { page } = desktop;
  await desktop.dismissWelcome();
  await desktop.signInAs('Kepala Sekolah');
  const orderNo = await orderPaper(desktop);

  await test.step('the automatic seller ships, the courier scans, and three weeks pass', async () => {
    await page.getByLabel('Penjual menjawab otomatis').click();
    await expectStatus(desktop, 'Dikirim');
    await play(desktop, 'Pindai paket', 'Dalam perjalanan');
    await expect(desktop.section('Pelacakan')).toContainText(/perjalanan/i);
    for (let week = 0; week < 3; week++) await desktop.button('Majukan 7 hari').click();
    await expect(desktop.section('Langkah berikutnya')).toContainText('Terlambat 7 hari');
    await markArrived(desktop);
  });

  await test.step('the school counts 8 of 10, and takes the suggested fine', async () => {
    await desktop.link('Isi BAST').click();
    await page.getByLabel(`${PAPER} diterima`).fill('80');
    await expect(desktop.section('Denda keterlambatan')).toContainText('Hitung semua barang');
    await page.getByLabel(`${PAPER} diterima`).fill('10');
    await page.getByLabel(`${PAPER} rusak`).fill('2');
    await expect(page.getByLabel(`${PAPER} diterima`)).toHaveValue('8');
    await page.getByLabel('Keterangan kerusakan').fill('Basah');
    await desktop.shot('bast-damaged');
    // Due after 14 days and handed over after 21, on 8 × 48.000.
    await expect(desktop.section('Denda keterlambatan')).toContainText('1‰ × 7 hari × Rp384.000 = Rp2.688');
    await desktop.button('Pakai saran denda').click();
    await page.getByLabel('Tambah foto').setInputFiles(await photo(desktop, 'barang.jpg'));
    await expect(page.getByAltText('Foto barang 1')).toBeVisible();
    await desktop.button('Simpan BAST').click();
    await expect(desktop.dialog).toContainText(`Kurang 2 rim ${PAPER}`);
    await desktop.shot('shortfall');
    await desktop.confirm('Bayar yang diterima saja');
    // 384.000 + 8 × 5.280 + 187.000 − 2.688
    await expect(desktop.section('Tagihan')).toContainText('Denda keterlambatan-Rp2.688TotalRp610.552');
    await desktop.button('Ubah isian').click();
    await page.getByLabel(`${PAPER} diterima`).fill('5');
    await desktop.button('Batalkan perubahan').click();
    await desktop.link('Pratinjau BAST').click();
    await expect(page.getByRole('document', { name: 'Hasil Pemeriksaan' })).toContainText('Rp610.552');
    await page.goBack();
    await desktop.button('Konfirmasi penerimaan').click();
    await desktop.confirm('Ya, barang diterima');
    await page.getByRole('radio').first().click();
    await desktop.button('Terbitkan BAST').click();
    await desktop.confirm('Ya, terbitkan');
  });

  const sendProof = async (name: string) => {
    await page.getByLabel('Pilih file').setInputFiles(await photo(desktop, name));
    await desktop.button('Kirim bukti').click();
    await expect(desktop.heading(`Pesanan ${orderNo}`)).toBeVisible();
    await expectStatus(desktop, 'Pembayaran diperiksa');
  };

  await test.step('the operator finds a problem, and the school puts it right from its dashboard', async () => {
    await desktop.button('Lihat cara membayar').click();
    await expect(desktop.dialog).toContainText('Di teller');
    await desktop.confirm('Tutup');
    await sendProof('buram.jpg');
    await play(desktop, 'Temukan masalah', 'Pembayaran bermasalah');
    await desktop.shot('payment-problem');
    await desktop.goTo('Beranda');
    await page.getByRole('button', { name: /^Tampilkan semua/ }).click();
    await desktop
      .section('Perlu tindakan')
      .getByRole('row', { name: orderNo })
      .getByRole('link', { name: 'Perbaiki' })
      .click();
    await sendProof('jelas.jpg');
    await play(desktop, 'Verifikasi pembayaran', 'Pembayaran terverifikasi');
    await expect(desktop.section('Rincian')).toContainText(
      new RegExp(`/BAST/${orderNo}.*/INV/${orderNo}.*/KWI/${orderNo}`),
    );
    await desktop.link('Bukti Pembayaran').click();
    await expect(page.getByRole('img', { name: 'Bukti Pembayaran' })).toHaveJSProperty('naturalWidth', 800);
    await page.goBack();
  });

  await test.step('a tax invoice is uploaded and removed', async () => {
    await desktop.button('Unggah faktur pajak').click();
    await page.getByLabel('Pilih file').setInputFiles(await photo(desktop, 'faktur.jpg'));
    await expect(desktop.dialog).toContainText('faktur.jpg');
    await desktop.confirm('Unggah');
    await expect(desktop.link('Faktur Pajak')).toBeVisible();
    await desktop.button('Hapus faktur pajak').click();
    await desktop.confirm('Hapus');
    await expect(desktop.link('Faktur Pajak')).toBeHidden();
  });

  await test.step('the school reviews the shop and the goods', async () => {
    await play(desktop, 'Teruskan dana', 'Dana diteruskan ke penjual');
    await desktop.shot('order-settled');
    await desktop.link('Beri ulasan').click();
    const [shop, goods] = [SHOP, PAPER].map((name) => desktop.main.getByRole('group', { name }));
    await desktop.button('Kirim ulasan').click();
    await expect(shop).toContainText('Pilih 1 sampai 5 bintang');
    await shop.getByRole('radio', { name: '4 bintang' }).press('Space');
    await shop.getByLabel('Ulasan').fill('Terlambat, tetapi rapi');
    await goods.getByRole('radio', { name: '5 bintang' }).press('Space');
    await desktop.button('Kirim ulasan').click();
    await desktop.confirm('Kirim');
    await expect(desktop.main).toContainText('Ulasan sebelumnya akan diperbarui.');
    await desktop.page.reload();
    await expect(goods.getByLabel('Ulasan')).toHaveValue('Terlambat, tetapi rapi');
    await expect(goods.getByRole('radio', { name: '5 bintang' })).toBeChecked();
    await expectStatus(desktop, 'Selesai dan diulas');
    await desktop.shot('reviews');
  });

  await test.step('the SPJ has the damage, and the product what was paid for it', async () => {
    await desktop.jumpTo(`/arsip/${orderNo}`);
    await expect(desktop.main.getByLabel('Barang rusak saat diterima')).toHaveValue(`2 rim ${PAPER} (Basah)`);
    await openProduct(desktop, PAPER);
    await expect(desktop.main).toContainText('Terakhir dibeli sekolah Rp53.280/rim termasuk pajak');
    await desktop.shot('last-paid');
  });

  await test.step('it is all in the activity log, and in its PDF', async () => {
    await desktop.goTo('Aktivitas');
    await expect(
      desktop.main.getByRole('row').filter({ hasText: orderNo }).filter({ hasText: 'Pembayaran bermasalah' }),
    ).toHaveCount(1);
    await desktop.shot('activity');
    await desktop.link('Buka sebagai PDF').click();
    await expect(page.getByRole('document', { name: 'Log Aktivitas' })).toContainText(orderNo);
  });
});

test('quantities change within the band, and need consent once accepted', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  await orderPaper(desktop);
  const change = async (quantity: string) => {
    await desktop.dialog.getByLabel(`Jumlah ${PAPER}`).fill(quantity);
  };
  await desktop.button('Ubah jumlah').click();
  await change('1000');
  await expect(desktop.dialog).toContainText('Total pesanan harus tetap di bawah Rp50.000.000');
  await desktop.shot('quantities');
  await change('2');
  await expect(desktop.dialog.getByRole('note')).toContainText('Ongkos kirim tetap Rp187.000');
  await change('12');
  await expect(desktop.dialog.getByRole('note')).toBeHidden();
  await desktop.confirm('Simpan perubahan');
  await expect(desktop.section('Barang dan tagihan')).toContainText('12 rim');

  await desktop.button('Latihan: jadi penjualnya').click();
  await desktop.button('Terima pesanan').click();
  await desktop.confirm('Konfirmasi');
  await expectStatus(desktop, 'Diproses penjual');
  await desktop.button('Latihan: kembali jadi sekolah').click();
  await desktop.button('Ubah jumlah').click();
  await change('11');
  await desktop.confirm('Ajukan perubahan');
  await expect(desktop.section('Barang dan tagihan')).toContainText('12 rimdiminta 11 rim');
  await expect(desktop.section('Langkah berikutnya')).toContainText('menjadi Rp773.080');
  await sellerAnswers(desktop, 'Setujui', 'perubahan');
  // 11 × 53.280 + 187.000
  await expect(desktop.section('Barang dan tagihan')).toContainText('TotalRp773.080');
});

test('an accepted order is cancelled once the seller agrees', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  await orderPaper(desktop);
  await playSeller(desktop);
  await accept(desktop);
  await playSchool(desktop);
  await desktop.button('Ajukan pembatalan').click();
  await giveReason(desktop, 'Pengiriman terlalu lama', 'Batalkan Pesanan');
  await expectStatus(desktop, 'Pembatalan diproses');
  await sellerAnswers(desktop, 'Setujui', 'pembatalan');
  await expectStatus(desktop, 'Pembatalan disetujui');
});

test('a short count leads to a complaint, which ends in a return', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  await openInStatus(desktop, 'Barang tiba');
  await desktop.link('Isi BAST').click();
  await page.getByLabel('Tambah foto').setInputFiles(await photo(desktop, 'barang.jpg'));
  await expect(page.getByAltText('Foto barang 1')).toBeVisible();
  for (const count of await page.getByRole('textbox', { name: /diterima$/ }).all()) await count.fill('1');
  await desktop.button('Simpan BAST').click();
  await desktop.confirm('Ajukan komplain');
  await expect(page.getByLabel('Tulis Pesan Anda')).toHaveValue(/^Barang yang diterima kurang: /);
  await desktop.button('Kirim komplain').click();
  await expectStatus(desktop, 'Menunggu Penjual');

  await desktop.button('Latihan: jadi penjualnya').click();
  await expect(desktop.button('Semua kategori')).toBeHidden();
  await page.getByLabel('Tulis Pesan Anda').fill('Maaf, stok <habis>. Silakan dikembalikan.');
  await desktop.button('Kirim').click();
  await desktop.button('Latihan: kembali jadi sekolah').click();
  await expect(desktop.button('Semua kategori')).toBeVisible();
  await expectStatus(desktop, 'Menunggu Pembeli');
  await expect(desktop.section('Riwayat')).toContainText(
    /\d\d-\d\d-\d{4} \d\d:\d\d:\d\dPenjualMaaf, stok <habis>/,
  );
  await expect(page.getByLabel('Tulis Pesan Anda')).toHaveValue('');
  await desktop.shot('complaint');
  await desktop.button('Akhiri komplain').click();
  await desktop.confirm('Akhiri');
  await expectStatus(desktop, 'Komplain selesai');

  // The draft still has the count from before the complaint.
  await desktop.link('Isi BAST').click();
  await desktop.button('Simpan BAST').click();
  await desktop.confirm('Hitung ulang');
  await desktop.shot('bast-after-complaint');
  await page.goBack();

  await desktop.button('Tolak penyelesaian').click();
  await giveReason(desktop, 'Barang tidak sesuai pesanan', 'Ajukan pengembalian');
  await sellerAnswers(desktop, 'Tolak', 'pengembalian');
  await expectStatus(desktop, 'Komplain selesai');
  await desktop.button('Barang sudah dikembalikan').click();
  await giveReason(desktop, 'Kesepakatan kedua pihak', 'Ya, sudah dikembalikan');
  await expectStatus(desktop, 'Dikembalikan');
  await desktop.link('Riwayat komplain').click();
  await expect(desktop.main).toContainText('Komplain ini sudah selesai.');
});

test('a closing request needs a reason and a signed PDF', async ({ openAs, dataDir }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  await openInStatus(desktop, 'Menunggu pembayaran');
  await desktop.button('Ajukan penutupan').click();
  await desktop.confirm('Ajukan Penyelesaian');
  await expect(desktop.dialog).toContainText(/Alasan pengajuan wajib di isi.*File wajib di isi/);
  await page.getByLabel('Pilih file').setInputFiles(await photo(desktop, 'surat.pdf'));
  await expect(desktop.dialog).toContainText('File harus berupa PDF');
  await desktop.shot('closing');

  await desktop.saveInto(dataDir);
  await desktop.confirm('Unduh templat');
  await expect(desktop.toast('Dokumen tersimpan')).toBeVisible();
  const letter = path.join(
    dataDir,
    readdirSync(dataDir).find((name) => name.includes('Surat Pembatalan'))!,
  );
  expect(execFileSync('pdftotext', [letter, '-'], { encoding: 'utf8' })).toContain('CTH-');
  await page.getByLabel('Pilih file').setInputFiles(letter);
  await expect(desktop.button('Hapus file')).toBeVisible();
  await giveReason(desktop, 'Salah sumber dana', 'Ajukan Penyelesaian');
  await expectStatus(desktop, 'Pengajuan penutupan');
  await play(desktop, 'Setujui penutupan', 'Ditutup oleh admin');
  await desktop.link('Surat Pembatalan Bertanda Tangan').click();
  await expect(page.getByRole('document')).toContainText('CTH-');
});
