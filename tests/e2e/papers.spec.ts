import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { openInStatus } from './pages/orders';
import { expect, test } from './support/fixtures';
import { attachPrinters } from './support/printer';

/** As an office scanner saves it: one CCITT Group 4 picture, whose middle half is black. It is then stamped. */
async function faxScan() {
  const bits = `001 101010 000001101010 1${'111'.repeat(63)}`.replaceAll(' ', '');
  const data = Uint8Array.from(bits.match(/.{1,8}/g)!, (byte) => parseInt(byte.padEnd(8, '0'), 2));
  const pdf = await PDFDocument.create();
  const picture = {
    Type: 'XObject',
    Subtype: 'Image',
    Width: 64,
    Height: 64,
    BitsPerComponent: 1,
    ColorSpace: 'DeviceGray',
  };
  const scan = pdf.context.stream(data, {
    ...picture,
    Filter: 'CCITTFaxDecode',
    DecodeParms: { K: -1, Columns: 64, Rows: 64 },
  });
  const page = pdf.addPage([595, 842]);
  const name = page.node.newXObject('Scan', pdf.context.register(scan));
  page.node.addContentStream(pdf.context.register(pdf.context.stream(`595 0 0 842 0 0 cm ${name} Do`)));
  const Rect = [500, 742, 595, 842];
  const look = pdf.context.stream('0 0 595 842 re f', { Subtype: 'Form', BBox: Rect });
  for (const annotation of [
    { Subtype: 'Stamp', F: 4, AP: { N: pdf.context.register(look) } },
    { Subtype: 'Link', Dest: [page.ref, 'Fit'] },
  ])
    page.node.addAnnot(pdf.context.register(pdf.context.obj({ ...annotation, Rect })));
  return { name: 'scan.final.PDF', mimeType: 'application/pdf', buffer: Buffer.from(await pdf.save()) };
}

test("a treasurer completes an order's file, binds the month and prints it", async ({ open, dataDir }) => {
  const desktop = await open();
  const { page } = desktop;
  const item = (label: string) =>
    desktop
      .section('Kelengkapan')
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name: label, exact: true }) });
  const folder = path.join(dataDir, 'Arsip TU');
  await desktop.dismissWelcome();
  await desktop.signInAs('Bendahara');
  const lastJob = await attachPrinters(desktop);

  await test.step('chooses the folder', async () => {
    mkdirSync(folder);
    await desktop.app.evaluate(({ dialog, shell }, chosen) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
      shell.openPath = async (file) => {
        globalThis.openedOutside = file;
        return '';
      };
    }, folder);
    await desktop.goTo('Pengaturan');
    await desktop.button('Pilih folder').click();
    await expect(desktop.section('Arsip dan cetak')).toContainText(folder);
  });

  let paidOn = '';
  await test.step('adds a voucher number and a scan that the district asks for', async () => {
    await openInStatus(desktop, 'Pembayaran terverifikasi');
    await desktop.link('Berkas SPJ').click();
    await expect(item('Faktur')).toContainText('Belum diambil');
    await page.getByLabel('Nomor bukti').fill('BNU-12/2026');
    await desktop.button('Atur daftar periksa').click();
    await desktop.button('Tambah butir').click();
    await desktop.dialog.getByRole('textbox').last().fill('Surat Tugas');
    await desktop.shot('spj-checklist-editor');
    await desktop.confirm('Simpan');
    await expect(item('Surat Tugas')).toContainText('Belum ada');
    await desktop.button('Lampirkan Surat Tugas').click();
    await desktop.dialog.getByLabel('Pilih file').setInputFiles(await faxScan());
    await expect(desktop.dialog).toContainText('1 file dilampirkan');
    await desktop.confirm('Selesai');
    await desktop.button('Ambil dokumen').click();
    await expect(item('Faktur')).toContainText('AdaFaktur.pdf');
    await desktop.shot('spj-order');
    paidOn = /\d\d-\d\d-\d{4}/.exec(await desktop.section('Pembukuan').innerText())![0];

    await desktop.button('scan.final.pdf').click();
    const middle = (canvas: HTMLCanvasElement) =>
      [0.1, 0.5, 0.9].map((x) => canvas.getContext('2d')!.getImageData(canvas.width * x, 50, 1, 1).data[0]);
    await expect
      .poll(() => desktop.dialog.locator('.page[data-loaded] canvas').first().evaluate(middle))
      .toEqual([255, 0, 0]);
    await expect(desktop.dialog.locator('[inert] a')).toHaveCount(1);
    await desktop.confirm('Buka di aplikasi lain');
    await expect
      .poll(() => desktop.app.evaluate(() => globalThis.openedOutside))
      .toMatch(/LATIHAN scan\.final CTH-.*\.pdf$/);
    await desktop.confirm('Cetak');
    await expect(page.getByRole('combobox', { name: 'Printer' })).toBeVisible();
    for (const left of [1, 0]) {
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toHaveCount(left);
    }
  });

  let pages = 0;
  await test.step('binds that month, and is told what the other orders lack', async () => {
    const [, month, year] = paidOn.split('-');
    await desktop.visit(`/arsip?tahun=${year}&bulan=${month}`);
    // Its papers are whole, but the microscopes are not yet in the register of assets.
    await expect(desktop.main.getByRole('row').filter({ hasText: 'Mikroskop' })).toContainText('1 temuan');
    await desktop.shot('spj-month');
    await desktop.button('Buat bundel SPJ').click();
    await desktop.confirm('Batalkan');
    await expect(page.getByRole('dialog')).toBeHidden();
    await desktop.button('Buat bundel SPJ').click();
    await expect(desktop.dialog).toContainText('Tersimpan di folder arsip', { timeout: 90_000 });
    // Other examples are paid two days before and after this one, so its month always has one of them.
    await expect(desktop.dialog.getByRole('alert')).toContainText('Surat Tugas: Belum ada.');
    await page.getByLabel('Cari di dokumen').fill('BNU-12/2026');
    await expect(desktop.dialog.getByRole('status')).toHaveText(/^1 dari \d+$/);
    await desktop.shot('spj-bundle');

    const [school] = readdirSync(path.join(folder, 'Mode Latihan'));
    const bundles = path.join(folder, 'Mode Latihan', school, 'Bundel SPJ');
    expect(readdirSync(bundles)).toEqual([
      expect.stringMatching(new RegExp(`^LATIHAN SPJ \\w+ ${year}\\.pdf$`)),
    ]);
    // The BAST shows the photo already, so only the full bundle has a page of it.
    await desktop.confirm('Sertakan semua');
    await expect(desktop.dialog).toContainText('(2).pdf', { timeout: 90_000 });
    const full = readdirSync(bundles).find((name) => name.includes('(2)'));
    // Without the watermark, whose letters fall among different lines in each month.
    const text = execFileSync(
      'pdftotext',
      ['-layout', '-nodiag', '-eol', 'unix', path.join(bundles, full), '-'],
      {
        encoding: 'utf8',
      },
    );
    expect(text).toMatch(
      /SURAT PERTANGGUNGJAWABAN.*REKAPITULASI.*DAFTAR ISI.*DOKUMEN PERBANDINGAN.*KUITANSI/s,
    );
    pages = Number(/Surat Tugas: scan\.final +Ada +(\d+)/.exec(text)![1]);
  });

  await test.step('prints the photo and the scan on F4, with ink on each', async () => {
    await desktop.confirm('Cetak');
    await expect(page.getByRole('combobox', { name: 'Printer' })).toBeVisible();
    await desktop.confirm('Cetak');
    await expect(desktop.dialog).toContainText('Pilih printer');
    await desktop.choose(page.getByRole('combobox', { name: 'Printer' }), 'Printer TU');
    await desktop.dialog.getByLabel(/^F4/).check();
    await desktop.dialog.getByLabel('Halaman').fill(`${pages - 1}-${pages}`);
    await desktop.shot('print');
    await page.emulateMedia({ colorScheme: 'dark' });
    await desktop.confirm('Cetak');
    await expect(desktop.toast('dikirim ke printer')).toBeVisible({ timeout: 60_000 });
    const { options, ink } = await lastJob();
    expect(options).toMatchObject({
      deviceName: 'Printer TU',
      pageSize: { width: 215_000, height: 330_000 },
    });
    expect(ink.map((share) => share > 0.01 && share < 0.9)).toEqual([true, true]);
    // Half of an A4 page that fills the width of an F4 sheet, and the stamp.
    expect(ink[1]).toBeCloseTo(0.48, 1);
    await page.emulateMedia({ colorScheme: 'light' });
  });

  await test.step("two F4 pages take two sheets of a driver that keeps Letter, through the system's dialog", async () => {
    await desktop.toast('dikirim ke printer').click();
    await desktop.app.evaluate(() =>
      Object.assign(globalThis, { driverPaper: 'Letter', cancelsPrint: true }),
    );
    await desktop.confirm('Cetak');
    await desktop.dialog.getByLabel('Halaman').fill(`${pages - 1}-${pages}`);
    await desktop.dialog.getByLabel('Bolak-balik').check();
    await desktop.dialog.getByLabel('dialog cetak sistem').check();
    const send = desktop.dialog.getByRole('button', { name: 'Cetak', exact: true });
    await send.click();
    // Cancelled in the system's dialog, the choices are still there.
    await expect
      .poll(() => desktop.app.evaluate(() => globalThis.cancelsPrint), { timeout: 60_000 })
      .toBe(false);
    await expect(send).toBeEnabled();
    await expect(desktop.toast('dikirim ke printer')).toBeHidden();
    await send.click();
    await expect(desktop.toast('dikirim ke printer')).toBeVisible({ timeout: 60_000 });
    const { options, ink } = await lastJob();
    expect(options).toMatchObject({ silent: false, duplexMode: 'longEdge', pageSize: { height: 330_000 } });
    expect(ink.map((share) => share > 0.01)).toEqual([true, true]);
  });
});

test('a treasurer writes a cancellation letter', async ({ openAs }) => {
  const desktop = await openAs('Bendahara');
  const { page } = desktop;
  await openInStatus(desktop, 'Pembatalan diproses');
  await desktop.button('Ajukan penutupan').click();
  await desktop.dialog.getByRole('radio', { name: 'Pesanan ganda' }).check();
  await desktop.confirm('Buat surat');
  await expect(page.getByRole('document', { name: 'Surat Pembatalan' })).toContainText(
    /Matras Senam.*Pesanan ganda/,
  );
  await desktop.shot('cancellation-letter');
  await page.keyboard.press('Escape');
  await expect(desktop.dialog.getByRole('radio', { name: 'Pesanan ganda' })).toBeChecked();
  await desktop.confirm('Kembali');
});

test('a seller prints one job for two orders, on the remembered printer', async ({ openAs }) => {
  const desktop = await openAs('Bendahara');
  const { page } = desktop;
  const lastJob = await attachPrinters(desktop);

  await test.step('someone else on this PC has printed on F4', async () => {
    await openInStatus(desktop, 'Pembayaran terverifikasi');
    await desktop.link('Surat Pesanan').click();
    await desktop.button('Cetak').click();
    await desktop.choose(page.getByRole('combobox', { name: 'Printer' }), 'Printer TU');
    await desktop.dialog.getByLabel(/^F4/).check();
    await desktop.confirm('Cetak');
    await desktop.toast('dikirim ke printer').click({ timeout: 60_000 });
  });

  await desktop.signInAsSeller('UD Gelora Sarana Sekolah');
  await desktop.goTo('Pesanan');
  for (const status of ['Dalam perjalanan', 'BAST diisi'])
    await desktop.main.getByRole('row').filter({ hasText: status }).getByRole('checkbox').check();
  await desktop.button('Cetak…').click();
  await desktop.dialog.getByLabel('Surat Pesanan').uncheck();
  await desktop.shot('print-set');
  await desktop.confirm('Susun PDF');
  await expect(desktop.dialog).toContainText('4 halaman');
  await desktop.confirm('Cetak');
  await expect(page.getByRole('combobox', { name: 'Printer' })).toHaveValue('Printer TU');
  await desktop.dialog.getByLabel(/^A4/).check();
  await desktop.confirm('Cetak');
  await expect.poll(async () => (await lastJob()).options.pageSize, { timeout: 60_000 }).toBe('A4');
  expect((await lastJob()).ink.map((share) => share > 0.01)).toEqual([true, true, true, true]);
});
