import { PDFDocument } from '@cantoo/pdf-lib';
import { bytesOf, filledForm, layeredPage, withPrefix } from '../support/pdf-samples';
import { workbookOf } from '../support/workbooks';
import { openInStatus } from './pages/orders';
import { SHOP } from './pages/shopping';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { attachPrinters } from './support/printer';

const picked = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });

test('a list with hidden rows and a wrong total waits for the user', async ({ open }) => {
  const desktop = await open();
  const { page, main } = desktop;
  const rows = [
    ['Nama Barang', 'Volume', 'Harga', 'Jumlah'],
    ['Amplop Putih', 3, 20_000, 60_000],
    ['Lakban Bening', 2, 9000, 18_000],
    ['Pensil 2B', null, 30_000, 60_000],
    ['Total', null, null, 150_000],
  ];
  const vast = { name: 'Rekap', rows: [Array(2001).fill(1)] };
  await desktop.dismissWelcome();
  await desktop.signInAs('Kepala Sekolah');
  await desktop.goTo('Belanja dari daftar');
  await page
    .locator('input[type=file]')
    .setInputFiles(picked('atk.xlsx', workbookOf({}, vast, { rows, hidden: [2], merges: ['B3:B4'] })));
  await expect(main).toContainText('1 baris tersembunyi atau tersaring filter (baris 2)');
  await expect(main).toContainText('Lembar Rekap tidak dibaca');
  const checked = page.getByLabel('Sudah saya periksa');
  await checked.check();
  await expect(desktop.button('Lanjutkan')).toBeDisabled();
  await page.getByLabel('Hanya baris yang terlihat').check();
  await expect(main).toContainText('tertulis Rp150.000, tetapi semua barang yang terbaca berjumlah Rp78.000');
  await expect(desktop.button('Lanjutkan')).toBeDisabled();
  await expectAccessible(page);
  await desktop.shot('list-doubts');
  await checked.check();
  await desktop.button('Lanjutkan').click();
  await expect(main).toContainText('atk.xlsx · 2 barang');
});

test('a long sheet is read to its last row, again when a column is changed', async ({ open }) => {
  const desktop = await open();
  const { page, main } = desktop;
  const rows = Array.from({ length: 12_000 }, (_, n) => `UJI-${n};Kertas ${n};12500;13000`);
  await desktop.dismissWelcome();
  await desktop.signInAsSeller(SHOP);
  await desktop.jumpTo('/produk-saya/impor');
  const sheet = ['SKU;Nama Barang;Harga;Lain', ...rows].join('\n');
  await page.getByLabel('Pilih berkas produk').setInputFiles(picked('stok.csv', Buffer.from(sheet)));
  await expect(main).toContainText('stok.csv, 12.000 baris.');
  await page
    .getByLabel(/^Harga/)
    .first()
    .selectOption('3');
  await expect(page.getByRole('group', { name: 'Contoh isi' })).toContainText('13000');
  await expect(main).toContainText('stok.csv, 12.000 baris.');
  // The first step's 5,000 rows alone would have been taken.
  await desktop.button('Lanjutkan').click();
  await expect(desktop.toast('Sekali impor paling banyak 10.000 produk')).toBeVisible();
});

test('a document of hundreds of pages is turned by wheel, keys, buttons and search', async ({ open }) => {
  const desktop = await open();
  const { page, dialog } = desktop;
  const pdf = await PDFDocument.create();
  for (let number = 1; number <= 300; number++)
    pdf.addPage().drawText(`Lembar ${number} saja`, { x: 60, y: 700 });
  await desktop.dismissWelcome();
  await desktop.signInAs('Bendahara');
  await openInStatus(desktop, 'Pembayaran terverifikasi');
  await desktop.link('Berkas SPJ').click();
  await page.getByRole('button', { name: /^Lampirkan Slip/ }).click();
  await dialog.getByLabel('Pilih file').setInputFiles(picked('tebal.pdf', await bytesOf(pdf)));
  await expect(dialog).toContainText('1 file dilampirkan');
  await desktop.confirm('Selesai');
  await desktop.button('tebal.pdf').click();
  const view = dialog.getByRole('document');
  async function expectPage(number: number) {
    await expect(view.locator('.page')).toHaveText([`Lembar ${number} saja`]);
    await expect(page.getByLabel('Nomor halaman')).toHaveValue(String(number));
  }
  await expectPage(1);
  await desktop.shot('viewer-long');

  await view.dispatchEvent('wheel', { deltaY: 60 });
  await view.dispatchEvent('wheel', { deltaY: 60 });
  await expectPage(2);
  await view.press('PageDown');
  await expectPage(3);
  await view.press('End');
  await expectPage(300);
  await dialog.getByRole('button', { name: 'Mundur satu halaman' }).click();
  await expectPage(299);
  await page.getByLabel('Cari di dokumen').fill('Lembar 177 saja');
  await expectPage(177);

  // A page that is taller than the frame scrolls to its edge before it turns.
  await dialog.getByRole('button', { name: 'Selebar layar' }).click();
  await view.evaluate((frame) => frame.scrollTo(0, 100));
  await view.dispatchEvent('wheel', { deltaY: 120 });
  await view.evaluate((frame) => frame.scrollTo(0, frame.scrollHeight));
  await view.dispatchEvent('wheel', { deltaY: 120 });
  await expectPage(178);
});

test('an attached form prints its value, and a layer that is off stays off', async ({ open }) => {
  const desktop = await open();
  const { page } = desktop;
  await desktop.dismissWelcome();
  await desktop.signInAs('Bendahara');
  const lastJob = await attachPrinters(desktop);
  await openInStatus(desktop, 'Pembayaran terverifikasi');
  await desktop.link('Berkas SPJ').click();
  await page.getByRole('button', { name: /^Lampirkan Slip/ }).click();
  await desktop.dialog
    .getByLabel('Pilih file')
    .setInputFiles([
      picked('isian.pdf', withPrefix(await bytesOf(await filledForm('Rp415.900')))),
      picked('lapisan.pdf', await bytesOf(await layeredPage('LUNAS', 'DRAF'))),
    ]);
  await expect(desktop.dialog).toContainText('2 file dilampirkan');
  await desktop.confirm('Selesai');

  for (const name of ['isian.pdf', 'lapisan.pdf']) {
    await desktop.button(name).click();
    await expect(desktop.dialog.locator('.page[data-loaded]')).toBeVisible();
    await desktop.shot(`viewer-${name}`);
    await desktop.confirm('Cetak');
    await desktop.choose(page.getByRole('combobox', { name: 'Printer' }), 'Printer TU');
    await desktop.confirm('Cetak');
    await desktop.toast('dikirim ke printer').click({ timeout: 60_000 });
    await expect(desktop.toast('dikirim ke printer')).toBeHidden();
    // One large word, and not the black half page.
    const [ink] = (await lastJob()).ink;
    expect(ink).toBeGreaterThan(0.005);
    expect(ink).toBeLessThan(0.1);
    await desktop.confirm('Tutup');
  }
});
