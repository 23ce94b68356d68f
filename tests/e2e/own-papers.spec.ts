import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pdfPages, png } from '../integration/server/support/files';
import { cashBookPdf, FEBRUARY, PLAN, planPdf } from '../support/arkas-files';
import { poppler } from '../support/poppler';
import type { Desktop } from './pages/desktop';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

const pdf = (name: string, buffer: Buffer) => ({ name, mimeType: 'application/pdf', buffer });
const tab = (desktop: Desktop, name: string) => desktop.main.getByRole('tab', { name }).click();

/** Saves the paper that the viewer shows, and closes it. */
async function saved(desktop: Desktop, folder: string, fileName: string) {
  await desktop.confirm('Simpan PDF');
  await expect(desktop.toast(fileName)).toBeVisible();
  await desktop.page.keyboard.press('Escape');
  await expect(desktop.page.getByRole('dialog')).toHaveCount(0);
  return readFileSync(path.join(folder, fileName));
}

test('with no account, a month’s papers and reports get the school’s letterhead', async ({
  open,
  dataDir,
}) => {
  const desktop = await open();
  const { dialog, main } = desktop;
  await desktop.dismissWelcome();
  await desktop.saveInto(dataDir);
  await desktop.button('Buka berkas ARKAS').click();
  await dialog
    .getByLabel('Berkas ARKAS', { exact: true })
    .setInputFiles([
      pdf('a.pdf', await planPdf('stage', PLAN)),
      pdf('b.pdf', await cashBookPdf(2, FEBRUARY)),
    ]);
  await desktop.confirm('Lihat buku kas');
  await desktop.shot('own-papers-cash-book');
  await desktop.link('Surat dan laporan').click();
  await expect(main).toContainText('Kepala Sekolah: Kepala Fiktif, M.Pd.');

  await desktop.button('Kop dan penanda tangan').click();
  await dialog.getByLabel('Pemerintah, dinas').fill('a\nb\nc\nd');
  await dialog.getByLabel('Nama bendahara').fill('Bendahara Baru');
  await dialog.getByLabel('Logo kanan').setInputFiles(pdf('logo.png', Buffer.from('bukan gambar')));
  await expect(dialog).toContainText('Pilih gambar PNG atau JPG');
  await dialog
    .getByLabel('Logo kiri')
    .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: png() });
  await expect(dialog.getByRole('img', { name: 'Logo kiri' })).toBeVisible();
  await desktop.confirm('Simpan');
  await expect(dialog).toContainText('Paling banyak 3 baris.');
  await dialog.getByLabel('Pemerintah, dinas').fill('YAYASAN FIKTIF');
  await desktop.shot('own-papers-letterhead');
  await desktop.confirm('Simpan');
  await expect(main).toContainText('Bendahara: Bendahara Baru');

  await main.getByText('F4', { exact: true }).click();
  await main.getByLabel('Pilih BNU02').uncheck();
  await expectAccessible(desktop.page);
  await desktop.shot('own-papers-payments');
  await main.getByLabel('Penerima BPU01').fill('Toko Dekat');
  await desktop.button('Buat bukti pembayaran').click();
  await expect(dialog).toContainText('2 halaman', { timeout: 60_000 });
  // The viewer opens on a whole page.
  await expect(dialog.locator('.page canvas').first()).toBeInViewport({ ratio: 0.99 });
  await desktop.shot('own-papers-viewer');
  const printout = await saved(desktop, dataDir, 'Bukti Pembayaran Februari 2026.pdf');
  expect(pdfPages(printout)[1]).toMatch(/YAYASAN FIKTIF.*BPU01.*Toko Dekat.*Rp675.000.*Bendahara Baru/);
  expect(poppler('pdfimages', ['-list'], printout).toString()).toContain('jpeg');
  expect(poppler('pdftotext', ['-bbox'], printout).toString()).toContain('height="935.4');

  await tab(desktop, 'Laporan');
  await desktop.shot('own-papers-reports');
  const report = main.getByRole('row').filter({ hasText: 'per Kegiatan' });
  await report.getByRole('button', { name: 'Simpan Excel' }).click();
  await expect(desktop.toast('Realisasi Belanja per Kegiatan Februari 2026.xlsx tersimpan')).toBeVisible();
  await report.getByRole('button', { name: 'Buat PDF' }).click();
  await expect(dialog).toContainText('Rp2.785.000', { timeout: 60_000 });
  await desktop.page.keyboard.press('Escape');

  await desktop.goTo('Buku kas');
  await desktop.link(/^Kertas HVS/).click();
  await desktop.button('Lampirkan Bukti Pembayaran').click();
  await dialog.getByLabel('Pilih file').setInputFiles(pdf('bukti.pdf', printout));
  await expect(desktop.toast(/belum ditandatangani/)).toBeVisible();
  await desktop.confirm('Selesai');
  await desktop.link('Buat surat').click();
  await expect(main.getByLabel('Penerima BPU01')).toHaveValue('Toko Dekat');
  await tab(desktop, 'Dokumen perencanaan');
  await desktop.shot('own-papers-planning');
  await desktop.button('Buat dokumen perencanaan').click();
  await expect(dialog).toContainText('Dokumen Perencanaan BPU01.pdf', { timeout: 60_000 });
});

test('a treasurer tells the bank to pay the bill that is due, and a wage', async ({ open, dataDir }) => {
  let desktop = await open();
  let { main } = desktop;
  const openForm = async () => {
    await desktop.goTo('Arsip dan SPJ');
    await desktop.link('Surat dan laporan').click();
    await tab(desktop, 'Standing Instruction');
  };
  await desktop.dismissWelcome();
  await desktop.signInAs('Bendahara');
  await openForm();
  await expect(main.getByLabel('Rekening penerima 1')).toHaveValue(/^\d{8,}$/);
  const account = await main.getByLabel('Rekening penerima 1').inputValue();
  const number = await main.getByLabel('Nomor surat').inputValue();

  await desktop.button('Tambah transfer').click();
  const added = (label: string) => main.getByLabel(new RegExp(`^${label} \\d`)).last();
  await added('Keperluan').fill('Upah tukang');
  await added('Nama penerima').fill('Tukang Fiktif');
  await added('Bank penerima').fill('Bank Fiktif');
  await added('Rekening penerima').fill('12ab');
  await added('Jumlah').fill('300000');
  await main.getByLabel('Bank sekolah').fill('Bank Daerah');
  await main.getByLabel('Rekening sekolah').fill('001-122 3344');
  await desktop.button('Buat Standing Instruction').click();
  await expect(main).toContainText('Isi 5 sampai 30 angka.');
  await tab(desktop, 'Laporan');
  await tab(desktop, 'Standing Instruction');
  await expectAccessible(desktop.page);
  await desktop.shot('own-papers-instruction');
  await desktop.quit();

  desktop = await open();
  main = desktop.main;
  await desktop.saveInto(dataDir);
  await openForm();
  await expect(added('Rekening penerima')).toHaveValue('12ab');
  await added('Rekening penerima').fill('0055667788');
  await desktop.choose(main.getByRole('combobox', { name: 'Bulan' }), 'Januari');
  await expect(added('Rekening penerima')).toHaveValue('0055667788');
  await desktop.button('Buat Standing Instruction').click();
  await expect(desktop.dialog).toContainText('Salinannya tersimpan', { timeout: 60_000 });
  const [text] = pdfPages(
    await saved(desktop, dataDir, `LATIHAN Standing Instruction ${number.replaceAll('/', '-')}.pdf`),
  );
  expect(text).toMatch(
    new RegExp(`0011223344.*${account}.*Tukang Fiktif.*0055667788.*Rp300.000.*Dokumen LATIHAN`),
  );

  await openForm();
  await expect(main).toContainText(`Sudah masuk surat ${number}`);
  await expect(main.getByRole('status')).toHaveText('0 transfer, Rp0');
  await desktop.button('Tambah transfer').click();
  await added('Nama penerima').fill('Tukang Fiktif');
  await expect(added('Rekening penerima')).toHaveValue('0055667788');
  await desktop.button('Buang perubahan').click();
  await desktop.confirm('Buang');
  await openForm();
  await expect(main.getByRole('status')).toHaveText('0 transfer, Rp0');
});
