import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import readXlsxFile from 'read-excel-file/node';
import { pdfPages, png } from '../integration/server/support/files';
import { cashBookPdf, FEBRUARY, JANUARY, monthFrom, PLAN, planPdf } from '../support/arkas-files';
import { blibliInvoice } from '../support/invoice-files';
import { yearOfExample } from './pages/books';
import type { Desktop } from './pages/desktop';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

const pdf = async (name: string, buffer: Promise<Buffer>) => ({
  name,
  mimeType: 'application/pdf',
  buffer: await buffer,
});

const SCAN = { name: 'nota.png', mimeType: 'image/png', buffer: png() };
const rowOf = (desktop: Desktop, text: string) => desktop.main.getByRole('row').filter({ hasText: text });

async function withFebruary(desktop: Desktop) {
  await desktop.dismissWelcome();
  await desktop.button('Buka berkas ARKAS').click();
  await desktop.dialog
    .getByLabel('Berkas ARKAS', { exact: true })
    .setInputFiles([
      await pdf('b.pdf', planPdf('stage', PLAN)),
      await pdf('c.pdf', cashBookPdf(2, FEBRUARY)),
    ]);
  await desktop.confirm('Lihat buku kas');
  await expect(rowOf(desktop, 'BPU01')).toBeVisible();
}

test('with no account, a year’s downloads become the cash book and the budget, and a month is bound', async ({
  open,
  dataDir,
}) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await desktop.button('Buka berkas ARKAS').click();
  await desktop.dialog
    .getByLabel('Berkas ARKAS', { exact: true })
    .setInputFiles([
      await pdf('a.pdf', cashBookPdf(4, monthFrom('04', 6_225_000))),
      await pdf('b.pdf', planPdf('year', PLAN)),
      await pdf('c.pdf', cashBookPdf(2, FEBRUARY)),
      await pdf('d.pdf', cashBookPdf(3, monthFrom('03', 6_725_000), { spoil: (rows) => rows.pop() })),
      await pdf('e.pdf', cashBookPdf(1, JANUARY)),
    ]);
  const outcome = (name: string) => desktop.dialog.getByRole('article', { name });
  await expect(outcome('d.pdf')).toContainText('Ditolakd.pdfBaris Jumlah tidak ditemukan');
  await expect(outcome('c.pdf')).toContainText(
    '3 bukti belanja senilai Rp2.785.000, saldo akhir Rp6.725.000',
  );
  await desktop.shot('arkas-opened');
  await desktop.confirm('Lihat buku kas');

  await expect(desktop.main.getByRole('note')).toContainText('Buku kas Maret belum dibuka');
  await desktop.main.getByRole('combobox', { name: 'Bulan' }).click();
  await desktop.page.getByRole('option', { name: 'Februari' }).click();
  const february = desktop.section('Belanja Februari, BOSP Reguler');
  await expect(february).toContainText(
    'Rp2.785.0003 bukti. Saldo awal Rp9.510.000, saldo akhir Rp6.725.000.',
  );
  const row = (text: string) => rowOf(desktop, text);
  await expect(row('BNU02')).toContainText(/Buku CeritaBelanja SIPLah.*Rp1.110.000/);
  await desktop.button('BPU01').click();
  await expect(row('Gunting')).toContainText('Rp75.000');
  await expectAccessible(desktop.page);
  await desktop.shot('cash-book');

  await row('BNU01').getByRole('link').click();
  await expect(desktop.section('Kelengkapan')).toContainText('Daftar Penerimaan HonorBelum ada');
  await expect(desktop.section('Kelengkapan')).not.toContainText('Serah Terima');
  await expect(desktop.section('Kelengkapan')).toContainText('Bukti PembayaranDitanyakan');
  await desktop.link('Bukti berikutnya: BPU01').click();
  await expect(desktop.main).toContainText(/dan 1 lainnya: Rp675.000, 6 Februari 2026.*bukan data latihan/);
  await desktop.button('Lampirkan Nota atau Kuitansi').click();
  await desktop.dialog.getByLabel('Pilih file').setInputFiles(SCAN);
  await expect(desktop.dialog).toContainText('1 file dilampirkan');
  await desktop.confirm('Selesai');
  await expect(row('Nota atau Kuitansi')).toContainText('Adanota.png');
  await desktop.shot('voucher');
  await desktop.link('Buku kas').click();
  // Its papers are whole, but its scissors are not in the plan.
  await expect(row('BPU01')).toContainText('1 temuan');
  await desktop.button('Buat bundel SPJ').click();
  await expect(desktop.dialog).toContainText('Tersimpan di folder arsip', { timeout: 60_000 });
  await expect(desktop.dialog.getByRole('alert')).toContainText('BNU01, Daftar Penerimaan Honor: Belum ada.');
  const bundles = path.join(dataDir, 'Arsip SIPLah/SD NEGERI FIKTIF 1 (99990001)/Bundel SPJ');
  // A real school's papers carry no mark, although the server on screen is the practice one.
  expect(readdirSync(bundles)).toEqual(['SPJ Februari 2026.pdf']);
  const [cover, recap, contents] = pdfPages(readFileSync(path.join(bundles, 'SPJ Februari 2026.pdf')));
  expect(cover).toMatch(/Bukti belanja : ?3 Jumlah : Rp2.785.000/);
  expect(recap).toMatch(/BNU01.*Rp1.000.000.*BPU01.*Rp675.000.*BNU02.*Rp110.000 Rp1.110.000/);
  expect(contents).toMatch(/Nota atau Kuitansi: nota Ada \d/);
  await desktop.page.keyboard.press('Escape');

  await desktop.goTo('Anggaran');
  // February's Rp2.785.000 and April's Rp500.000 are booked.
  await expect(row('Jumlah')).toHaveText('JumlahRp9.510.000Rp3.285.000Rp0Rp6.225.000');
  await expect(row('Paling sedikit 10%')).toContainText('11,67%');
  await desktop.button('06.05.08. Bahan Habis Pakai').click();
  await expect(row('Gunting')).toContainText('Tidak ada di rencana iniRp0Rp75.000Rp0-Rp75.000');
  await expectAccessible(desktop.page);
  await desktop.shot('budget');
  await expect(row('Paling banyak 20%').last()).toContainText(
    '63,09%Rp6.000.000Paling banyak 20%Di atas batas',
  );
  await desktop.button('Atur batas').click();
  await desktop.dialog.getByLabel('Honor, paling banyak').fill('70');
  await desktop.confirm('Simpan');
  await expect(row('Paling banyak 70%')).not.toContainText('Di atas batas');
  await desktop.button('Lihat kegiatan berkomponen 12').click();
  await expect(row('Jumlah')).toHaveText('JumlahRp6.000.000Rp1.500.000Rp0Rp4.500.000');
  await desktop.goTo('Beranda');
  await expect(desktop.section('Anggaran SD NEGERI FIKTIF 1')).toContainText('Sisa Rp6.225.000');
});

test('a revised plan says what changed, and the open screen follows', async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await desktop.goTo('Anggaran');
  await desktop.button('Buka berkas ARKAS').click();
  const picker = desktop.dialog.getByLabel('Berkas ARKAS', { exact: true });
  await picker.setInputFiles(await pdf('rkas.pdf', planPdf('stage', PLAN)));
  await expect(desktop.dialog).toContainText('3 baris belanja, Rp9.510.000');
  await picker.setInputFiles(await pdf('revisi.pdf', planPdf('stage', PLAN.slice(0, 2))));
  await expect(desktop.dialog).toContainText('07.12.01. Guru Fiktif: dihapus, tadinya Rp6.000.000');
  await desktop.dialog.getByRole('button', { name: 'Tutup' }).click();
  await expect(desktop.main.getByRole('row').filter({ hasText: 'Jumlah' })).toContainText('Rp3.510.000');
});

test('a shop’s receipt is typed, outlasts a crash, finds its voucher, and is found again', async ({
  open,
  dataDir,
}) => {
  const first = await open();
  await withFebruary(first);
  await first.link('Catat belanja lain').click();
  await first.button('Simpan belanja').click();
  await expect(first.main.getByText('Wajib diisi')).toHaveCount(2);
  await first.main.getByLabel('Foto nota').setInputFiles(SCAN);
  await expect(first.button('Hapus nota.png')).toBeVisible();
  const fields = {
    Penyedia: 'Toko Fiktif & <Putra>',
    'Tanggal bayar': '5-2-2026',
    'Barang baris 1': 'Kertas HVS A4',
    'Banyaknya baris 1': '10',
    'Harga baris 1': '60.000',
  };
  for (const [label, text] of Object.entries(fields)) await first.main.getByLabel(label).first().fill(text);
  await first.button('Tambah baris').click();
  for (const [label, text] of Object.entries({
    Barang: 'Tali rafia',
    Banyaknya: '2,5',
    Satuan: 'kg',
    Harga: '30000',
  }))
    await first.main.getByLabel(`${label} baris 2`).first().fill(text);
  await expect(first.section('Rincian')).toContainText('TotalRp675.000');
  await first.shot('receipt-form');
  await first.goTo('Anggaran');
  await expect(rowOf(first, 'Jumlah')).toBeVisible();
  await first.kill();

  const desktop = await open();
  await desktop.goTo('Buku kas');
  await desktop.link('Catat belanja lain').click();
  await desktop.button('Simpan belanja').click();
  await expect(desktop.heading('SPJ Nota 05-02-2026')).toBeVisible();
  await expect(rowOf(desktop, 'Nota atau Kuitansi')).toContainText('Adanota.png');
  await expect(desktop.main.getByLabel('Nomor bukti')).toHaveValue('BPU01');
  await expectAccessible(desktop.page);
  await desktop.shot('recorded-purchase');
  await desktop.goTo('Buku kas');
  // The one finding is the voucher's scissors, which are not in the plan.
  await expect(rowOf(desktop, 'BPU01')).toContainText('Toko Fiktif & <Putra>1 temuanRp675.000');

  await desktop.page.keyboard.press('ControlOrMeta+k');
  await desktop.dialog.getByRole('combobox').fill('rafia');
  await expect(desktop.dialog.getByRole('option', { name: /Tali rafia/ })).toContainText(
    'BPU01 · 05-02-2026 · Rp75.000',
  );
  await desktop.dialog.getByRole('option', { name: /di belanja sekolah/ }).click();
  await expect(rowOf(desktop, 'Tali rafia')).toContainText('2,5 kgRp30.000Rp75.000');
  const search = desktop.main.getByRole('searchbox');
  await search.fill('guru');
  await search.press('Enter');
  await expect(desktop.main.getByRole('status')).toHaveText('Jumlah Rp1.000.000');
  await desktop.shot('find');
  await desktop.saveInto(dataDir);
  await desktop.button('Ekspor').click();
  await expect(desktop.toast('Belanja guru 2026.xlsx tersimpan')).toBeVisible();
  const [{ data }] = await readXlsxFile(path.join(dataDir, 'Belanja guru 2026.xlsx'));
  expect(data.slice(-3).map((row) => row.slice(1, 6))).toEqual([
    ['Guru Fiktif', 1, 'orang / bulan', 500_000, 500_000],
    ['Guru Fiktif', 1, 'orang / bulan', 500_000, 500_000],
    [null, null, null, null, 1_000_000],
  ]);
});

test('a receipt that is recorded from its voucher starts with the plan’s quantities', async ({ open }) => {
  const desktop = await open();
  await withFebruary(desktop);
  await rowOf(desktop, 'BPU01').getByRole('link').click();
  await desktop.link('Catat notanya untuk BPU01').click();
  await desktop.main.getByLabel('Penyedia').first().fill('Toko Fiktif');
  await desktop.button('Simpan belanja').click();
  await expect(rowOf(desktop, 'Kertas HVS').first()).toContainText('10 rimRp60.000Rp600.000');
  await expect(rowOf(desktop, 'Gunting').first()).toContainText('1Rp75.000Rp75.000');
});

test('an operator’s invoice fills a purchase in, beside its page, and is not recorded twice', async ({
  open,
}) => {
  const desktop = await open();
  await withFebruary(desktop);
  const drop = async (name: string, file: Promise<Buffer>) =>
    desktop.main.getByLabel('Foto nota').setInputFiles(await pdf(name, file));
  await desktop.link('Catat belanja lain').click();
  await drop('lain.pdf', planPdf('month', PLAN));
  await expect(desktop.main.getByRole('status')).toContainText('lain.pdf tetap dilampirkan');
  await drop('faktur.pdf', blibliInvoice());
  await expect(desktop.main.getByLabel('Nomor pesanan SIPLah')).toHaveValue('S10000000042');
  await expect(desktop.section('Rincian')).toContainText('PPN di dalam hargaRp89.893TotalRp1.150.000');
  await expect(desktop.main).toContainText('GRAND TOTAL');
  await desktop.shot('invoice-form');
  await desktop.button('Simpan belanja').click();
  await expect(desktop.heading('SPJ S10000000042')).toBeVisible();
  await expect(rowOf(desktop, 'faktur.pdf')).toContainText('FakturAda');

  await desktop.goTo('Buku kas');
  await desktop.link('Catat belanja lain').click();
  await drop('lagi.pdf', blibliInvoice());
  await desktop.button('Lampirkan ke pesanan itu').click();
  await expect(rowOf(desktop, 'faktur.pdf')).toContainText('lagi.pdf');
  await desktop.goTo('Anggaran');
  await expect(rowOf(desktop, 'Jumlah')).toHaveText('JumlahRp9.510.000Rp2.785.000Rp1.150.000Rp5.575.000');

  await desktop.goTo('Arsip dan SPJ');
  await desktop.link('S10000000042').click();
  await desktop.button('Hapus catatan').click();
  await desktop.confirm('Hapus');
  await expect(desktop.section('Dibayar: Tahun 2026')).toContainText('Rp2.785.000');
  await expect(desktop.main).not.toContainText('S10000000042');
});

test('in Mode Latihan, orders are linked to their vouchers, and one is found that is not booked', async ({
  openAs,
}) => {
  const desktop = await openAs('Bendahara');
  await desktop.goTo('Anggaran');
  await expect(desktop.main).toContainText('Untuk berlatih, pilih “Buka berkas latihan”');
  await desktop.button('Buka berkas ARKAS').click();
  await desktop.confirm('Buka berkas latihan');
  await expect(desktop.dialog.getByRole('article').first()).toContainText('Baru', { timeout: 60_000 });
  await desktop.confirm('Lihat buku kas');
  const unbooked = desktop.section('Dibayar, belum ada di buku kas');
  const inItsYear = async (goods: string) =>
    desktop.jumpTo(`/pencocokan?tahun=${await yearOfExample(desktop, goods, 'CTH-')}`);

  await inItsYear('cairan pembersih');
  await desktop.shot('matching');
  const split = unbooked.getByRole('row').filter({ hasText: 'Cairan Pembersih' });
  await expect(split).toContainText(/Rp1.143.492BNU\d+ \+ BNU\d+/);
  await split.getByRole('button', { name: /^Tautkan/ }).click();
  await expect(split).toBeHidden();
  await rowOf(desktop, 'Cairan Pembersih').getByRole('link', { name: /^CTH-/ }).click();
  await expect(desktop.main.getByLabel('Nomor bukti')).toHaveValue(/^BNU\d+, BNU\d+$/);

  await inItsYear('mikroskop');
  await unbooked
    .getByRole('row')
    .filter({ hasText: 'Mikroskop' })
    .getByRole('button', { name: /^Pilih bukti/ })
    .click();
  await desktop.dialog.getByRole('searchbox').fill('mikroskop');
  await desktop.dialog.getByRole('checkbox').check();
  await expect(desktop.dialog.getByRole('status')).toContainText('Kurang Rp45.000');
  await desktop.confirm('Simpan tautan');
  const differing = desktop.section('Jumlahnya berbeda');
  await expect(differing).toContainText('Rp9.061.000Rp9.016.000-Rp45.000');
  await expectAccessible(desktop.page);
  await desktop.shot('matching-linked');
  await differing.getByRole('button', { name: /^Lepas/ }).click();
  await expect(unbooked).toContainText('Mikroskop');

  await inItsYear('meja siswa kayu');
  await expect(unbooked.getByRole('row').filter({ hasText: 'Meja Siswa Kayu' })).toContainText(
    'Rp6.579.600Pilih bukti',
  );
  await desktop.goTo('Beranda');
  await expect(desktop.main).toContainText(/BOSP Reguler.*Sisa Rp/);
  await desktop.page.setViewportSize({ width: 1366, height: 640 });
  await expect(desktop.navLink('Pengaturan')).toBeInViewport({ ratio: 1 });
  await desktop.shot('home-with-budget');
});
