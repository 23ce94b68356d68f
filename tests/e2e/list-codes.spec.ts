// A sheet's own codes, from its lines to the mapping.
import { renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { addProducts } from '../backends/awkward-backend/builders';
import { BUYER_CODE } from '../backends/awkward-backend/data';
import type { Desktop } from './pages/desktop';
import { PAPER } from './pages/shopping';
import { checkOutToSite } from './pages/site';
import { expect } from './support/fixtures';
import { signInWith, test } from './support/with-backend';

const STATIONERY = '5.1.02.01.01.0024';

async function openSheet(desktop: Desktop, ...rows: string[]) {
  const cells = ['Kode Kegiatan;Kode Rekening;Uraian;Volume;Satuan', ...rows].join('\n');
  await desktop.goTo('Belanja dari daftar');
  await desktop.page
    .locator('input[type=file]')
    .setInputFiles({ name: 'rencana.csv', mimeType: 'text/csv', buffer: Buffer.from(cells) });
  await desktop.button('Lanjutkan').click();
}

async function fillCart(desktop: Desktop) {
  await desktop.button('Isi keranjang').click();
  await desktop.link('Lihat keranjang').click();
}

test('a line’s codes are corrected and proposed, and an honorarium is never sought', async ({
  openAs,
  dataDir,
}) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page, dialog } = desktop;
  const row = (text: string) => desktop.main.getByRole('row').filter({ hasText: text });
  await openSheet(
    desktop,
    `06.05.08.;${STATIONERY};${PAPER};2;rim`,
    '07.12.01.;5.1.02.02.01.0013;Guru Contoh;1;bulan',
    ';;Honor Pelatih Contoh;1;bulan',
    `06.05.08.;${STATIONERY};Isi staples no 10;1;kotak`,
    '09.09.09.;5.1.02.01.01.0026;Kertas HVS F4 70 gsm;1;rim',
  );
  await expect(desktop.section('Rencana belanja')).toContainText('2 dari 3 barang');
  await expect(row('Contoh')).toContainText(['Tidak dibeli', 'Tidak dibeli']);
  await page.getByLabel('Ubah baris 3').click();
  await expect(dialog).toContainText('Ketik nama barang');
  await dialog.getByRole('button', { name: 'Batal' }).click();

  await page.getByLabel('Ubah baris 5').click();
  await dialog.getByLabel('Kode rekening').fill('5.1.02.01.01.0025');
  await desktop.confirm('Simpan');
  await expect(row('Isi staples')).toContainText('06.05.08. · 5.1.02.01.01.0025');
  await page.getByLabel('Ubah baris 2').click();
  await dialog.getByLabel('Kode kegiatan').fill('ujian');
  await desktop.confirm('Simpan');
  await expect(dialog).toContainText('Tulis seperti 06.05.08.');
  await dialog.getByLabel('Kode kegiatan').fill('3.3.7');
  await desktop.shot('list-codes');
  await desktop.confirm('Simpan');
  await expect(row('2 rim').first()).toContainText(`03.03.07. · ${STATIONERY}`);

  await fillCart(desktop);
  await desktop.button('Petakan ke RKAS').click();
  await desktop.choose(dialog.getByRole('combobox', { name: 'Sumber dana' }), /^BOS Reguler/);
  await expect(dialog.getByRole('combobox', { name: PAPER })).toHaveValue(/olahraga/);
  // The backend has no such activity, so the account decides.
  await expect(dialog.getByRole('combobox', { name: 'Kertas HVS F4' })).toHaveValue(/^Pencetakan/);
  await dialog.getByRole('button', { name: 'Batal' }).click();

  const archive = path.join(dataDir, 'Arsip SIPLah');
  renameSync(archive, `${archive} lepas`);
  await desktop.button('Petakan ke RKAS').click();
  await expect(dialog).toContainText('kode kegiatan dari rencana tidak ikut');
});

test('the codes of every line that shares a product stand beside the operator’s page', async ({
  backend,
  open,
  dataDir,
}) => {
  const server = { backendUrl: backend.url, frontendOrigin: backend.siteUrl, production: false };
  writeFileSync(path.join(dataDir, 'settings.json'), JSON.stringify({ ...server, welcomeRead: true }));
  addProducts(backend.data, 1, () => ({ name: 'Gunting Besar' }));
  backend.data.cart.clear();
  const desktop = await open();
  await desktop.goTo('Pesanan');
  await signInWith(desktop, BUYER_CODE);
  await openSheet(
    desktop,
    `06.05.08.;${STATIONERY};Gunting besar;2;`,
    `03.03.07.;${STATIONERY};Gunting besar;3;`,
  );
  await fillCart(desktop);
  await checkOutToSite(desktop);
  await expect(desktop.dialog.getByRole('row', { name: /^Gunting/ })).toContainText([
    `Gunting Besar, bagian 1 (3)03.03.07. · ${STATIONERY}`,
    `Gunting Besar, bagian 2 (2)06.05.08. · ${STATIONERY}`,
  ]);
  await desktop.shot('operator-codes');
});
