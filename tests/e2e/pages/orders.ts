import { expect } from '@playwright/test';
import type { Desktop } from './desktop';
import { SCHOOL, SHOP } from './shopping';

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

/** Opens the newest order in a status, by way of the list's filter. */
export async function openInStatus(desktop: Desktop, label: string) {
  await desktop.goTo('Pesanan');
  await desktop.page.getByRole('combobox', { name: 'Status' }).click();
  await desktop.page.getByRole('option', { name: label, exact: true }).click();
  const rows = desktop.main.locator('tbody tr');
  await expect(rows.filter({ hasNot: desktop.page.getByText(label, { exact: true }) })).toHaveCount(0);
  await rows.first().getByRole('link').click();
  await expectStatus(desktop, label);
}

/** Plays the bank, the courier or the operator. */
export async function play(desktop: Desktop, move: string, status: string) {
  await desktop.section('Panel latihan').getByRole('button', { name: move }).click();
  await expectStatus(desktop, status);
}

export async function giveReason(desktop: Desktop, reason: string, button: string) {
  await desktop.dialog.getByRole('radio', { name: reason }).check();
  await desktop.confirm(button);
}

/** Plays the seller for one answer, and returns to the school. */
export async function sellerAnswers(desktop: Desktop, verb: 'Setujui' | 'Tolak', noun: string) {
  await desktop.button('Latihan: jadi penjualnya').click();
  await desktop.button(`${verb} ${noun}`).click();
  await desktop.confirm(verb);
  await desktop.button('Latihan: kembali jadi sekolah').click();
  await expect(desktop.button('Semua kategori')).toBeVisible();
}

export async function playSeller(desktop: Desktop) {
  await desktop.button('Latihan: jadi penjualnya').click();
  await expect(desktop.accountButton).toContainText(SHOP);
}

export async function playSchool(desktop: Desktop) {
  await desktop.button('Latihan: kembali jadi sekolah').click();
  await expect(desktop.accountButton).toContainText(SCHOOL);
}
