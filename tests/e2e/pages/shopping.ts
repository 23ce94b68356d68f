import { expect } from '@playwright/test';
import type { Desktop } from './desktop';

export const SHOP = 'Toko Pena Nusantara';
export const SCHOOL = 'SD Negeri 1 Latihan';
export const PAPER = 'Kertas HVS A4 70 gsm';
export const BOOK = 'Buku Cerita Rakyat Nusantara';
export const MARKER = 'Spidol Papan Tulis Hitam';

export async function openProduct(desktop: Desktop, name: string, { search = name, shop = SHOP } = {}) {
  const box = desktop.page.getByLabel('Cari barang', { exact: true });
  await box.fill(search);
  await box.press('Enter');
  await expect(desktop.main).toContainText(`Hasil pencarian “${search}”`);
  await desktop.main.getByRole('link').filter({ hasText: name }).filter({ hasText: shop }).click();
  await expect(desktop.heading(name)).toBeVisible();
}

export async function addToCart(desktop: Desktop, name: string, quantity: number, options = {}) {
  await openProduct(desktop, name, options);
  await desktop.page.getByRole('textbox', { name: 'Jumlah' }).fill(String(quantity));
  await desktop.button('Masukkan ke keranjang').click();
  await expect(desktop.link(/^Lihat keranjang/)).toBeVisible();
}

export async function pickShipping(desktop: Desktop, shop = SHOP, service = /^JNE Reguler/) {
  const select = desktop.section(shop).getByRole('combobox', { name: 'Pengiriman' });
  await desktop.choose(select, service);
  await expect(select).toHaveValue(service);
}

export async function pickFunding(desktop: Desktop, shop = SHOP) {
  const select = desktop.section(shop).getByRole('combobox', { name: 'Sumber dana' });
  await desktop.choose(select, /^BOS Reguler/);
  await expect(select).toHaveValue(/^BOS Reguler/);
}

/** Takes the activities that the dialog proposes. */
export async function acceptMapping(desktop: Desktop) {
  const dialog = desktop.page.getByRole('dialog', { name: 'Pemetaan belanja' });
  await expect(dialog.getByRole('table', { name: 'Sisa anggaran' })).toBeVisible();
  await dialog.getByRole('button', { name: 'Lanjutkan' }).click();
  await expect(dialog).toBeHidden();
}

export async function mapCart(desktop: Desktop, shop = SHOP) {
  await desktop.section(shop).getByRole('button', { name: 'Petakan ke RKAS' }).click();
  await acceptMapping(desktop);
}

/** Picks shipping and funding, and maps the cart. */
export async function readyCart(desktop: Desktop, shop = SHOP, service = /^JNE Reguler/) {
  await desktop.goTo('Keranjang');
  await pickShipping(desktop, shop, service);
  await pickFunding(desktop, shop);
  await mapCart(desktop, shop);
}

export async function agree(desktop: Desktop) {
  await desktop.dialog.getByRole('checkbox', { name: 'Saya menyetujui' }).check();
}

/** The number of the order whose page is open. */
export async function orderNumber(desktop: Desktop) {
  const heading = desktop.heading(/^Pesanan LTH-/);
  return (await heading.innerText()).replace('Pesanan ', '');
}

/** Orders ten reams of paper, and ends on the order's page. */
export async function orderPaper(desktop: Desktop) {
  await addToCart(desktop, PAPER, 10);
  await readyCart(desktop);
  await desktop.button('Buat pesanan').click();
  await agree(desktop);
  const again = desktop.dialog.getByLabel('Ini memang pesanan tambahan');
  if (await again.isVisible()) await again.check();
  await desktop.confirm('Lanjutkan');
  return orderNumber(desktop);
}
