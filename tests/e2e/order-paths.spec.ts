import {
  accept,
  expectStatus,
  markArrived,
  openOrder,
  photo,
  play,
  playSchool,
  playSeller,
  ship,
} from './pages/orders';
import { orderPaper, PAPER } from './pages/shopping';
import { fileIn } from './support/files';
import { expect, test } from './support/fixtures';

// Ten reams at 48.000 with 5.280 tax each, and 22 kg × 8.500 shipping.
const ORDERED = 'Rp719.800';
const EMPTY_FIELD = 'Isian tidak boleh dikosongi';
const TREASURER_REFUSAL = 'Bendahara Tidak mempunyai Akses untuk melakukan tidakan ini';

test('the school cancels an order, with a reason', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const nextStep = desktop.section('Langkah berikutnya');
  await orderPaper(desktop);
  await desktop.button('Batalkan').click();
  await desktop.confirm('Batalkan Pesanan');
  await expect(desktop.dialog).toContainText('Alasan pengajuan wajib di isi');
  await desktop.dialog.getByLabel('Alasan lain').check();
  await desktop.dialog.getByLabel('Tulis alasan').fill('Stok gudang masih ada');
  await desktop.shot('cancel');
  await desktop.confirm('Batalkan Pesanan');
  await expectStatus(desktop, 'Dibatalkan');
  await expect(nextStep).toContainText('Alasan: Stok gudang masih ada');
  await expect(nextStep.getByRole('button')).toHaveCount(0);
});

test('the seller rejects an order, with a reason of at most 140 characters', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const nextStep = desktop.section('Langkah berikutnya');
  await orderPaper(desktop);
  await playSeller(desktop);
  await desktop.button('Tolak pesanan').click();
  const reason = desktop.dialog.getByLabel('Alasan penolakan');
  await reason.fill('   ');
  await desktop.confirm('Konfirmasi');
  await expect(desktop.dialog).toContainText(EMPTY_FIELD);
  await reason.fill('x'.repeat(141));
  await expect(desktop.dialog).toContainText('140/140');
  await reason.fill('Stok habis');
  await desktop.confirm('Konfirmasi');
  await expectStatus(desktop, 'Ditolak penjual');
  await playSchool(desktop);
  await expect(nextStep).toContainText('Alasan: Stok habis');
});

test('another shipping cost is an offer, which the school accepts', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const nextStep = desktop.section('Langkah berikutnya');
  await orderPaper(desktop);
  await playSeller(desktop);
  await desktop.button('Terima pesanan').click();
  await desktop.dialog.getByRole('textbox', { name: 'Ongkos kirim' }).fill('');
  await desktop.confirm('Konfirmasi');
  await expect(desktop.dialog).toContainText(EMPTY_FIELD);
  await desktop.dialog.getByRole('textbox', { name: 'Ongkos kirim' }).fill('200000');
  await desktop.shot('accept');
  await desktop.confirm('Konfirmasi');
  await expectStatus(desktop, 'Menunggu pengiriman');
  await playSchool(desktop);
  await expect(nextStep).toContainText(`ongkos kirim Rp187.000, total ${ORDERED}`);
  await expect(nextStep).toContainText('ongkos kirim Rp200.000, total Rp732.800');
  await desktop.shot('offer');
  await desktop.button('Setujui tawaran').click();
  await desktop.confirm('Setujui');
  await expectStatus(desktop, 'Diproses penjual');
  await expect(desktop.section('Barang dan tagihan')).toContainText('TotalRp732.800');
});

test('the seller books a pickup, and the courier collects', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  await orderPaper(desktop);
  await playSeller(desktop);
  await accept(desktop);
  await desktop.button('Minta dijemput').click();
  await desktop.confirm('Minta jemput');
  await play(desktop, 'Jemput paket', 'Dikirim');
  await playSchool(desktop);
  await expect(desktop.section('Rincian')).toContainText('Nomor resi');
});

test('a longer time is an offer too, and declining it cancels', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const nextStep = desktop.section('Langkah berikutnya');
  await orderPaper(desktop);
  await playSeller(desktop);
  await desktop.button('Terima pesanan').click();
  await desktop.dialog.getByLabel('Waktu pengerjaan').fill('60');
  await desktop.confirm('Konfirmasi');
  await expectStatus(desktop, 'Menunggu pengiriman');
  await playSchool(desktop);
  await expect(nextStep).toContainText('Tawaran: 60 hari');
  await desktop.button('Tolak tawaran').click();
  await desktop.confirm('Tolak dan batalkan');
  await expectStatus(desktop, 'Dibatalkan');
});

test('a handover survives a power cut, and is paid by manual transfer', async ({ open, dataDir }) => {
  let desktop = await open();
  const refusal = (name: string) => desktop.main.getByRole('alert').filter({ hasText: name });
  await desktop.dismissWelcome();
  await desktop.signInAs('Kepala Sekolah');
  const orderNo = await orderPaper(desktop);
  const picture = await photo(desktop, 'barang.jpg');
  await playSeller(desktop);
  await accept(desktop);
  await ship(desktop);
  await playSchool(desktop);
  await markArrived(desktop);
  await desktop.link('Isi BAST').click();
  // Nine reams: 9 × 53.280 + 187.000 − 5.000.
  const BILLED = 'Rp661.520';

  await test.step('each bad photo is refused by name, and the good one is kept', async () => {
    await desktop.page
      .getByLabel('Tambah foto')
      .setInputFiles([
        fileIn(dataDir, 'catatan.jpg', Buffer.from('bukan gambar')),
        fileIn(dataDir, 'kosong.jpg', Buffer.alloc(0)),
        fileIn(dataDir, 'terpotong.jpg', picture.buffer.subarray(0, 100)),
        fileIn(dataDir, 'besar.jpg', Buffer.concat([picture.buffer], 10_240_001)),
        fileIn(dataDir, picture.name, picture.buffer),
      ]);
    await expect(refusal('catatan.jpg')).toContainText('Format yang diperbolehkan hanya png, jpg, jpeg');
    await expect(refusal('kosong.jpg')).toContainText('File ini kosong');
    await expect(refusal('terpotong.jpg')).toContainText('Gambar ini rusak');
    await expect(refusal('besar.jpg')).toContainText('Ukuran file melebihi ketentuan 10mb!');
    await expect(desktop.page.getByAltText(/^Foto barang/)).toHaveCount(1);
  });

  await test.step('neither the count nor the fine can exceed the order', async () => {
    const count = desktop.page.getByLabel(`${PAPER} diterima`);
    const fine = desktop.page.getByLabel('Denda', { exact: true });
    await count.fill('11');
    await fine.fill('9000000');
    await desktop.button('Simpan BAST').click();
    await expect(desktop.main.getByText('Paling banyak 10')).toBeInViewport();
    await expect(desktop.section('Tagihan sesuai hitungan')).not.toContainText('Rp');
    await expect(desktop.main).toContainText('Denda tidak boleh melebihi tagihan');
    await desktop.shot('bast-errors');
    await count.fill('9');
    await fine.fill('5000');
    await desktop.page.getByLabel('Keterangan denda').fill('Terlambat dua hari');
    await expect(desktop.section('Tagihan sesuai hitungan')).toContainText(`Total${BILLED}`);
  });

  await test.step('the draft and its photo outlive the process', async () => {
    const form = desktop.route;
    // Loading the page again shows that main has the last keystroke.
    await desktop.visit(form);
    await expect(desktop.page.getByLabel('Keterangan denda')).toHaveValue('Terlambat dua hari');
    await desktop.kill();
    desktop = await open();
    await openOrder(desktop, orderNo);
    await desktop.link('Isi BAST').click();
    await expect(desktop.page.getByLabel(`${PAPER} diterima`)).toHaveValue('9');
    await expect(desktop.page.getByAltText('Foto barang 1')).toHaveJSProperty('naturalWidth', 800);
    await desktop.button('Simpan BAST').click();
    await desktop.confirm('Bayar yang diterima saja');
    await expect(desktop.section('Tagihan')).toContainText(`Total${BILLED}`);
    await expect(desktop.main).toContainText('Terlambat dua hari');
    await desktop.shot('bast-saved');
    await desktop.button('Konfirmasi penerimaan').click();
    await desktop.confirm('Ya, barang diterima');
    await expect(desktop.section('Pilih cara bayar')).toBeVisible();
  });

  const payment = desktop.route;
  const pick = async (method: RegExp, button: string) => {
    await desktop.page.getByRole('radio', { name: method }).click();
    await desktop.button(button).click();
  };

  await test.step('the treasurer can neither choose nor change the method', async () => {
    await desktop.signInAs('Bendahara');
    await desktop.visit(payment);
    await expect(desktop.main).toContainText(TREASURER_REFUSAL);
    await expect(desktop.page.getByRole('radio')).toHaveCount(0);
    await desktop.signInAs('Kepala Sekolah');
    await desktop.visit(payment);
    await pick(/Virtual Account Bank Latihan Nusantara/, 'Terbitkan BAST');
    await desktop.confirm('Ya, terbitkan');
    await expect(desktop.main).toContainText('Nomor akun virtual');
    await desktop.signInAs('Bendahara');
    await desktop.visit(payment);
    await desktop.button('Ganti cara bayar').click();
    await expect(desktop.toast(TREASURER_REFUSAL)).toBeVisible();
    await expect(desktop.page.getByRole('radio')).toHaveCount(0);
  });

  await test.step('the treasurer checks an expired account, and renews it', async () => {
    const bankReport = desktop.button('Bank: Laporkan sudah dibayar');
    await desktop.button('Majukan 7 hari').click();
    await expect(desktop.main).toContainText('Akun virtual sudah kedaluwarsa');
    await expect(bankReport).toBeHidden();
    await desktop.shot('account-expired');
    await desktop.button('Cek status pembayaran').click();
    await expect(desktop.toast('Bank belum melaporkan pembayaran')).toBeVisible();
    await desktop.button('Perbarui akun virtual').click();
    await expect(desktop.main).toContainText('Berlaku sampai');
    await expect(bankReport).toBeVisible();
  });

  await test.step('the head changes to another bank, to a regional code, then to manual transfer', async () => {
    await desktop.signInAs('Kepala Sekolah');
    await desktop.visit(payment);
    await desktop.button('Ganti cara bayar').click();
    await pick(/Bank Latihan Syariah/, 'Pakai cara ini');
    await expect(desktop.section('Virtual Account Bank Latihan Syariah')).toContainText(BILLED);
    await desktop.button('Ganti cara bayar').click();
    await pick(/^Kode Bayar/, 'Pakai cara ini');
    await expect(desktop.section('Kode Bayar Bank Latihan Jawa Tengah')).toContainText('Berlaku sampai');
    await desktop.button('Ganti cara bayar').click();
    await pick(/^Transfer Manual/, 'Pakai cara ini');
    await expect(desktop.main).toContainText('0000111122223333');
    // The head goes to the bank, and comes back later with the slip.
    await desktop.visit(payment);
    await expect(desktop.main).toContainText('0000111122223333');
  });

  await test.step('sends the proof, after two bad files', async () => {
    const proof = desktop.page.getByLabel('Pilih file');
    await proof.setInputFiles(fileIn(dataDir, 'bukti.docx', Buffer.from('PK')));
    await expect(refusal('bukti.docx')).toContainText(
      'Hanya bisa upload File PDF dan Gambar (jpg, jpeg, png)',
    );
    await proof.setInputFiles(fileIn(dataDir, 'besar.jpg', Buffer.concat([picture.buffer], 3_200_000)));
    await expect(refusal('besar.jpg')).toContainText('Ukuran File Tidak Boleh Lebih dari 3MB');
    await proof.setInputFiles(picture);
    await desktop.button('Kirim bukti').click();
    await expect(desktop.main.getByText('Wajib diisi')).toHaveCount(2);
    await desktop.shot('manual-transfer');
    await desktop.page.getByLabel('Bank pengirim').fill('Bank Latihan Daerah');
    await desktop.page.getByLabel('Rekening pengirim').fill('123-456-789');
    await desktop.button('Kirim bukti').click();
    await expect(desktop.heading(`Pesanan ${orderNo}`)).toBeVisible();
    await expectStatus(desktop, 'Pembayaran diperiksa');
    await expect(desktop.section('Riwayat').getByText('BAST diterbitkan')).toHaveCount(1);
  });
});
