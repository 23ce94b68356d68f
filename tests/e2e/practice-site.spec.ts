import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { startScriptedServer } from '../backends/scripted-server';
import { addToCart, orderNumber, PAPER, pickShipping } from './pages/shopping';
import { checkOutToSite, siteOpenedBy } from './pages/site';
import { expect, test } from './support/fixtures';

test("a practice school signs in and orders on the simulated operator's site", async ({ open }) => {
  const desktop = await open();
  await desktop.dismissWelcome();
  await desktop.goTo('Pesanan');
  await expect(desktop.heading('Masuk')).toBeVisible();
  await desktop.shot('sign-in-with-presets');
  const signIn = await siteOpenedBy(desktop, () => desktop.button('Masuk lewat situs operator').click());
  await signIn.getByRole('link', { name: 'Masuk dengan Dapodik' }).click();
  await signIn.getByRole('button', { name: 'SMP Negeri 8 Latihan' }).click();
  await expect(desktop.accountButton).toContainText('SMP Negeri 8 Latihan');

  await addToCart(desktop, PAPER, 10);
  await desktop.goTo('Keranjang');
  await pickShipping(desktop);
  await expect(desktop.button('Petakan ke RKAS')).toBeHidden();
  await desktop.page.getByLabel('Catatan untuk penjual').fill('Antar ke ruang TU');
  const site = await checkOutToSite(desktop);
  await expect(site.getByLabel(`10 × ${PAPER}`)).toHaveValue('06.05.08');
  if (process.env.SIPLAH_SHOTS)
    await site.screenshot({ path: path.join(process.env.SIPLAH_SHOTS, 'practice-site.png') });
  await site.getByRole('button', { name: 'Konfirmasi & Buat Pesanan' }).click();
  const [orderNo] = /LTH-[\d-]+/.exec(await site.getByRole('status').innerText())!;
  await site.close();
  await expect(desktop.dialog).toContainText(orderNo);
  await desktop.confirm('Lihat pesanan');
  expect(await orderNumber(desktop)).toBe(orderNo);
  await expect(desktop.main).toContainText('Antar ke ruang TU');
});

test('one click adds a known operator, and asks nothing of it', async ({ open, dataDir }) => {
  // Whatever the app might send would end here.
  const deadEnd = await startScriptedServer(() => ({ status: 502 }));
  const policy = path.join(dataDir, 'policy.json');
  writeFileSync(policy, JSON.stringify({ proxy: deadEnd.url }));
  const desktop = await open({ env: { SIPLAH_POLICY_FILE: policy } });
  await desktop.dismissWelcome();
  await desktop.goTo('Pengaturan');
  await expect(desktop.section('Server')).toContainText('Belum dicoba langsung');
  await desktop.button('Pakai Toko Ladang').click();
  const added = desktop.main.getByRole('article', { name: 'Toko Ladang' });
  await added.getByRole('link', { name: 'Ubah' }).click();
  const sellers = desktop.main.getByLabel('Alamat situs mitra untuk penjual');
  await expect(desktop.main.getByLabel('Alamat server')).toHaveValue(/^https:\/\/api-siplah\./);
  await expect(sellers).toBeHidden();
  await desktop.shot('preset-folded');
  await desktop.button('Pengaturan teknis').click();
  await expect(sellers).toHaveValue(/^https:\/\/seller-siplah\./);
  await desktop.shot('preset-unfolded');
  await expect(desktop.page.getByRole('banner')).toContainText('Mode Latihan');
  await deadEnd.close();
});
