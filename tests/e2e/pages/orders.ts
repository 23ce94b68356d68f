import { expect } from '@playwright/test';
import type { Desktop } from './desktop';

export async function openOrder(desktop: Desktop, orderNo: string) {
  await desktop.goTo('Pesanan');
  await expect(desktop.heading(/^Pesanan$/)).toBeVisible();
  await desktop.link(orderNo).click();
  await expect(desktop.heading(`Pesanan ${orderNo}`)).toBeVisible();
}

export async function expectStatus(desktop: Desktop, label: string) {
  await expect(desktop.main.getByRole('heading', { level: 1 }).locator('..')).toContainText(label);
}

export async function accept(desktop: Desktop) {
  await desktop.button('Terima pesanan').click();
  await desktop.confirm('Konfirmasi');
  await expectStatus(desktop, 'Diproses penjual');
}

export async function ship(desktop: Desktop, waybill = 'JNE0012345678') {
  await desktop.button('Kirim pesanan').click();
  await desktop.dialog.getByLabel('Nomor resi').fill(waybill);
  await desktop.confirm('Konfirmasi');
  await expectStatus(desktop, 'Dikirim');
}

export async function markArrived(desktop: Desktop) {
  await desktop.button('Tandai barang tiba').click();
  await desktop.confirm('Ya, sudah tiba');
  await expectStatus(desktop, 'Barang tiba');
}

/** A JPEG drawn on the spot, so that no picture from elsewhere enters the project. */
export async function photo(desktop: Desktop, name: string) {
  const dataUrl = await desktop.page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 800, height: 600 });
    const pen = canvas.getContext('2d')!;
    pen.fillStyle = '#d9e4ef';
    pen.fillRect(0, 0, 800, 600);
    pen.fillStyle = '#b98a55';
    for (const x of [110, 420]) pen.fillRect(x, 220, 270, 260);
    return canvas.toDataURL('image/jpeg');
  });
  return { name, mimeType: 'image/jpeg', buffer: Buffer.from(dataUrl.split(',')[1], 'base64') };
}
