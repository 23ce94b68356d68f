import { png } from '../integration/server/support/files';
import { cashBookPdf, FEBRUARY } from '../support/arkas-files';
import { yearOfExample } from './pages/books';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

test('a trainee registers the purchase that is left, labels it, writes a unit off and prints the card', async ({
  openAs,
}) => {
  const desktop = await openAs('Bendahara');
  const { page, dialog, main } = desktop;
  await desktop.button('Buka berkas ARKAS').click();
  await desktop.confirm('Buka berkas latihan');
  await expect(dialog.getByRole('article').first()).toContainText('Baru', { timeout: 60_000 });
  await page.keyboard.press('Escape');
  const year = await yearOfExample(desktop, 'meja siswa kayu', 'Belum dibukukan');
  await desktop.goTo('Aset');
  await desktop.jumpTo(`/aset?tahun=${year}`);
  await expect(desktop.section('Belanja modal yang belum dicatat (1)')).toContainText('Meja Siswa Kayu');
  await desktop.shot('assets');

  await desktop.button('Catat').click();
  await dialog.getByLabel('Jumlah').fill('2');
  await dialog.getByLabel('Nilai seluruhnya').fill('1.500.000');
  await expect(dialog).toContainText('Harga satuan Rp750.000');
  await dialog.getByLabel('Ruang').fill('Kelas 6');
  await dialog.getByLabel('Nomor seri').fill('A1\nA2\nA3');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'meja.png', mimeType: 'image/png', buffer: png() });
  await expect(dialog.getByRole('button', { name: 'Hapus file' })).toBeVisible();
  await desktop.confirm('Simpan');
  await expect(dialog).toContainText('Ada 3 nomor seri untuk 2 unit.');
  await dialog.getByLabel('Nomor seri').fill('A1\nA2');
  await desktop.confirm('Simpan');
  await expect(main).toContainText('Tidak ada belanja berekening 5.2');

  await main.getByRole('row').filter({ hasText: 'Kelas 6' }).getByRole('link').click();
  await expect(main.getByRole('img', { name: 'Foto Meja Siswa Kayu' })).toBeVisible();
  await desktop.button('Cetak label').click();
  await expect(dialog).toContainText(/LATIHAN No\. \d{6}/);
  await desktop.shot('asset-labels');
  await page.keyboard.press('Escape');
  await desktop.button('Ubah aset').click();
  await dialog.getByLabel('Merek dan tipe').fill('Jati Fiktif');
  await desktop.confirm('Simpan');
  await expect(desktop.section('Rincian')).toContainText('Jati Fiktif');
  const second = main.getByRole('row').filter({ hasText: 'A2' });
  await second.getByRole('checkbox').check();
  await desktop.button('Hapuskan').click();
  await dialog.getByLabel('Alasan dan nomor surat').fill('Patah');
  await desktop.confirm('Hapuskan');
  await expect(second).toContainText('Dihapuskan');
  await expectAccessible(page);
  await desktop.shot('asset');

  await desktop.goTo('Aset');
  await main.getByRole('tab', { name: 'KIB dan laporan' }).click();
  await desktop.choose(main.getByRole('combobox', { name: 'Laporan' }), 'Kartu inventaris ruangan');
  await desktop.choose(main.getByRole('combobox', { name: 'Ruang' }), 'Kelas 6');
  await desktop.shot('asset-papers');
  await desktop.button('Buat PDF').click();
  await expect(dialog).toContainText(/Jati Fiktif.*A1.*Jumlah\s*1\s*Rp750\.000/);
});

test('a visitor declines one row of a cash book, and is asked the quantities of the others at once', async ({
  open,
}) => {
  const desktop = await open();
  const { dialog, main } = desktop;
  const rows = ['Atlas', 'Sampul'].map((text) => ({ ...FEBRUARY.at(-1), text, out: 600_000 }));
  await desktop.dismissWelcome();
  await desktop.button('Buka berkas ARKAS').click();
  await dialog.getByLabel('Berkas ARKAS', { exact: true }).setInputFiles({
    name: 'bku.pdf',
    mimeType: 'application/pdf',
    buffer: await cashBookPdf(2, [...FEBRUARY, ...rows]),
  });
  await desktop.confirm('Lihat buku kas');
  await desktop.goTo('Aset');
  await main
    .getByRole('row')
    .filter({ hasText: 'Sampul' })
    .getByRole('button', { name: 'Bukan aset' })
    .click();
  await dialog.getByLabel('Alasan').fill('Habis pakai');
  await desktop.confirm('Simpan');
  await expect(desktop.section('Dinyatakan bukan aset, 2026')).toContainText('SampulHabis pakai');

  await main.getByLabel('Pilih semua usulan di halaman ini').check();
  await desktop.section('Pilihan').getByRole('button', { name: 'Catat' }).click();
  await dialog.getByLabel('Jumlah Buku Cerita').fill('20');
  await desktop.confirm('Simpan');
  await expect(dialog).toContainText('Isi 1 sampai 2.000.');
  await dialog.getByLabel('Jumlah Atlas').fill('4');
  await desktop.confirm('Simpan');
  await expect(desktop.section('Daftar aset')).toContainText(
    /000021–000024AtlasKIB E09-02-2026.*Rp150\.000.*000001–000020Buku CeritaKIB E · Ekstrakomptabel.*Rp55\.500/,
  );
});
