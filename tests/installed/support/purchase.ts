import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';
import type { Desktop } from '../../e2e/pages/desktop';
import { accept, expectStatus, markArrived, openOrder, photo, ship } from '../../e2e/pages/orders';
import { orderPaper, PAPER, SCHOOL } from '../../e2e/pages/shopping';

const HEIC = path.join(import.meta.dirname, '../../e2e/files/sideways.heic');
// Ten reams at 48.000, tax of 5.280 on each, and 22 started kilograms at 8.500.
const TOTAL = 'Rp719.800';
const PAID = 'Pembayaran diperiksa';

async function receive(desktop: Desktop) {
  await markArrived(desktop);
  await desktop.link('Isi BAST').click();
  await desktop.page.getByLabel(`${PAPER} lengkap`).check();
  await desktop.page.getByLabel('Tambah foto').setInputFiles(await photo(desktop, 'barang.jpg'));
  await expect(desktop.page.getByAltText('Foto barang 1')).toHaveJSProperty('naturalWidth', 800);
  await desktop.button('Simpan BAST').click();
  await desktop.button('Konfirmasi penerimaan').click();
  await desktop.confirm('Ya, barang diterima');
}

async function pay(desktop: Desktop) {
  await desktop.page
    .getByRole('radio', { name: /Bank Latihan Nusantara/ })
    .first()
    .click();
  await desktop.button('Terbitkan BAST').click();
  await desktop.confirm('Ya, terbitkan');
  await expect(desktop.main).toContainText(`Jumlah yang dibayar${TOTAL}`);
  // A HEIC, since its decoder is the one file that a package keeps outside its archive.
  await desktop.page
    .getByLabel('Pilih file')
    .setInputFiles({ name: 'bukti.heic', mimeType: 'image/heic', buffer: readFileSync(HEIC) });
  await desktop.button('Ubah ke JPG').click();
  await desktop.button('Pakai hasil ini').click();
  await desktop.button('Kirim bukti').click();
  await expectStatus(desktop, PAID);
}

async function showPdf(desktop: Desktop, orderNo: string) {
  await desktop.link('Surat Pesanan').click();
  const viewer = desktop.page.getByRole('document', { name: 'Surat Pesanan' });
  for (const text of [orderNo, PAPER, TOTAL]) await expect(viewer).toContainText(text);
  const darkPixels = (canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, index) => index % 4 === 0 && red < 100 && data[index + 3] > 0).length;
  };
  await expect.poll(() => viewer.locator('canvas').first().evaluate(darkPixels)).toBeGreaterThan(1000);
}

/** From a first start to a paid order in Mode Latihan and its PDF on screen. Gives the order's number. */
export async function buyAndShowPdf(desktop: Desktop) {
  await desktop.dismissWelcome();
  await desktop.signInAs('Kepala Sekolah');
  const orderNo = await orderPaper(desktop);
  await desktop.button('Latihan: jadi penjualnya').click();
  await accept(desktop);
  await ship(desktop);
  await desktop.button('Latihan: kembali jadi sekolah').click();
  await expect(desktop.accountButton).toContainText(SCHOOL);
  await receive(desktop);
  await pay(desktop);
  await showPdf(desktop, orderNo);
  return orderNo;
}

export const findOrder = (orderNo: string) => async (desktop: Desktop) => {
  await expect(desktop.accountButton).toContainText(SCHOOL);
  await openOrder(desktop, orderNo);
  await expectStatus(desktop, PAID);
};
