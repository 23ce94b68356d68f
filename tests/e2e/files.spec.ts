import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import type { Locator, Page } from '@playwright/test';
import type { Desktop } from './pages/desktop';
import { expectStatus, openInStatus } from './pages/orders';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { fileIn } from './support/files';
import { electronPath } from './support/launch';

/** 96 × 64 with a red corner, noted as turned to the right. Encoded for this test, as Chromium writes no HEIC. */
const HEIC = readFileSync(path.join(import.meta.dirname, 'files/sideways.heic'));
/** Orientation 6, and a GPS block that names its map datum. */
const EXIF = Buffer.from(
  'ffe1004a457869660000' +
    '4d4d002a000000080002011200030000000100060000882500040000000100000026' +
    '00000000000100120002000000070000003800000000' +
    '5747532d383400000000',
  'hex',
);

/** A grainy picture with a red top left corner. */
async function draw(page: Page, width: number, height: number, type = 'image/jpeg') {
  const url = await page.evaluate(
    (size) => {
      const grain = new ImageData(251, 251);
      grain.data.forEach((_, at) => (grain.data[at] = at % 4 === 3 ? 255 : 190 + Math.random() * 60));
      const tile = new OffscreenCanvas(251, 251);
      tile.getContext('2d')!.putImageData(grain, 0, 0);
      const canvas = Object.assign(document.createElement('canvas'), {
        width: size.width,
        height: size.height,
      });
      const pen = canvas.getContext('2d')!;
      pen.fillStyle = pen.createPattern(tile, 'repeat')!;
      pen.fillRect(0, 0, size.width, size.height);
      pen.fillStyle = 'red';
      pen.fillRect(0, 0, size.width / 4, size.height / 4);
      pen.font = `${size.width / 40}px sans-serif`;
      pen.fillText('Slip setoran Rp826.773', size.width / 3, size.height / 2);
      return canvas.toDataURL(size.type, 0.97);
    },
    { width, height, type },
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

async function openProofForm(desktop: Desktop) {
  await openInStatus(desktop, 'Menunggu pembayaran');
  await desktop.link('Bayar').click();
  return {
    picker: desktop.page.getByLabel('Pilih file'),
    alert: desktop.main.getByRole('alert').filter({ hasText: /^\S+\.\w+:/ }),
    result: desktop.page.getByAltText('Hasil 1'),
  };
}

const redCorners = (picture: Locator) =>
  picture.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const pen = new OffscreenCanvas(8, 8).getContext('2d')!;
    pen.drawImage(image, 0, 0, 8, 8);
    const isRed = (x: number) => pen.getImageData(x, 0, 1, 1).data[1] < 80;
    return { left: isRed(0), right: isRed(7), portrait: image.naturalHeight > image.naturalWidth };
  });
const UPRIGHT = { left: false, right: true, portrait: true };

test('a pasted WebP and a HEIC are converted', async ({ openAs, dataDir }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const { picker, alert, result } = await openProofForm(desktop);
  const webp = await draw(page, 400, 300, 'image/webp');
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'unduhan.jpg'));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...webp],
  );
  await expect(alert).toContainText('Isinya adalah gambar WEBP');
  await desktop.button('Ubah ke JPG').click();
  await expect(result).toHaveJSProperty('naturalWidth', 400);

  await picker.setInputFiles(fileIn(dataDir, 'IMG_1.HEIC', HEIC));
  await desktop.button('Ubah ke JPG').click();
  expect(await redCorners(result)).toEqual(UPRIGHT);
});

test('photos are joined in the order of their names', async ({ openAs, dataDir }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const { picker } = await openProofForm(desktop);
  const webp = await draw(page, 400, 300, 'image/webp');
  await picker.setInputFiles([fileIn(dataDir, 'hal10.webp', webp), fileIn(dataDir, 'hal2.heic', HEIC)]);
  await desktop.button('Gabungkan jadi satu PDF').click();
  await expect(desktop.main).toContainText(/hal2\.pdf, \d+ kB, 2 halaman/);
  await desktop.shot('files-joined');
});

test('a locked PDF is refused', async ({ openAs, dataDir }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { picker, alert } = await openProofForm(desktop);
  const locked = await PDFDocument.create();
  locked.addPage();
  locked.encrypt({ userPassword: 'rahasia', ownerPassword: 'bank' });
  await picker.setInputFiles(fileIn(dataDir, 'mutasi.pdf', Buffer.from(await locked.save())));
  await expect(alert).toContainText('dikunci dengan kata sandi');
});

test('a large scan is shrunk', async ({ openAs, dataDir }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const { picker, result } = await openProofForm(desktop);
  const jpeg = await draw(page, 4000, 3000);
  const scan = await PDFDocument.create();
  const image = await scan.embedJpg(new Uint8Array(await draw(page, 2400, 1800)));
  scan.addPage([842, 595]).drawImage(image, { width: 842, height: 595 });
  await scan.attach(new Uint8Array(jpeg.subarray(0, 3_000_000)), 'mentah');
  await picker.setInputFiles(fileIn(dataDir, 'scan.final.PDF', Buffer.from(await scan.save())));
  await desktop.button('Perkecil PDF').click();
  expect(await redCorners(result)).toEqual({ left: true, right: false, portrait: false });
  await desktop.button('Pakai hasil ini').click();
  await desktop.button('Hapus file').click();
});

test('a phone photo arrives small, upright and without its place', async ({ openAs, dataDir }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const { picker, alert, result } = await openProofForm(desktop);
  const jpeg = await draw(page, 4000, 3000);
  const padding = Buffer.alloc(Math.max(0, 8_000_000 - jpeg.length));
  const phone = Buffer.concat([jpeg.subarray(0, 2), EXIF, jpeg.subarray(2), padding]);

  await test.step('an 8 MB sideways photo is shrunk and sent', async () => {
    await picker.setInputFiles(fileIn(dataDir, 'separuh.jpg', phone.subarray(0, 1_000_000)));
    await expect(alert).toContainText('rusak atau terpotong');
    await picker.setInputFiles(fileIn(dataDir, 'BUKTI.JPG', phone));
    await expect(alert).toHaveText('BUKTI.JPG: Ukuran File Tidak Boleh Lebih dari 3MB');
    await desktop.button('Perkecil').click();
    await expect(result).toBeVisible();
    await expectAccessible(page);
    await desktop.shot('files-shrunk');
    await desktop.button('Pakai hasil ini').click();
    await desktop.button('Kirim bukti').click();
    await expectStatus(desktop, 'Pembayaran diperiksa');
  });

  await test.step('the server has it small, upright and without its place', async () => {
    await desktop.link('Bukti Pembayaran').click();
    expect(await redCorners(page.getByRole('img', { name: 'Bukti Pembayaran' }))).toEqual(UPRIGHT);
    for (let step = 0; step < 4; step++) await desktop.button('Perbesar').click();
    const middle = await page
      .getByRole('document', { name: 'Bukti Pembayaran' })
      .evaluate((view) => (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth);
    expect(middle).toBeCloseTo(0.5, 1);
    const query = `process.stdout.write(new (require('node:sqlite').DatabaseSync)(process.argv[1], { readOnly: true })
      .prepare("SELECT bytes FROM uploads WHERE name = 'BUKTI.jpg'").get().bytes)`;
    const database = path.join(dataDir, 'practice/marketplace.sqlite');
    const received = execFileSync(electronPath, ['-e', query, database], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
      maxBuffer: phone.length,
    });
    expect(received.length).toBeLessThan(3_000_000);
    expect([received.includes('Exif\0'), received.includes('WGS-84')]).toEqual([false, false]);
  });
});
