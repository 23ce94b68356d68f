import { PAPER } from './pages/shopping';
import { expectAccessible } from './support/accessibility';
import { invoke } from './support/backstage';
import { expect, test } from './support/fixtures';
import { openShop } from './support/open-shop';
import { attachPrinters } from './support/printer';

const SLOW = { timeout: 60_000 };

test('40 accepted orders are picked, labelled and shipped in at most 20 clicks', async ({ open }) => {
  test.slow();
  const { desktop, school, other, shop, accept, rows } = await openShop(open);
  const { page } = desktop;
  const lastJob = await attachPrinters(desktop);
  const orders = [];
  // Each school orders 1 to 20 reams, which makes 2 × 210.
  await Promise.all(
    [school, other].map(async (buyer) => {
      for (let reams = 1; reams <= 20; reams++) orders.push(await buyer.order('1', reams));
    }),
  );
  for (const order of orders) await accept(order);
  const { sku } = (await shop.read('products.list', { q: PAPER })).rows.find(({ id }) => id === '1');
  await desktop.clickMenu('Tampilan', 'Muat Ulang');
  await expect(desktop.navLink('Pesanan')).toHaveText('Pesanan40');
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener('pointerdown', () => window.clicks++, true);
  });
  async function printOn(printer: string) {
    await desktop.confirm('Cetak');
    await desktop.choose(page.getByRole('combobox', { name: 'Printer' }), printer);
    await desktop.confirm('Cetak');
    await expect(page.getByRole('dialog')).toHaveCount(0, SLOW);
    return lastJob();
  }

  await desktop.goTo('Pesanan');
  await page.getByLabel('Pilih semua di halaman ini').check();
  await desktop.button('Pilih semua 40 yang cocok').click();
  await expect(desktop.section('Pilihan')).toContainText('40 dipilih');

  await test.step('one pick list sums them', async () => {
    await desktop.button('Gudang…').click();
    await desktop.dialog.getByLabel('Surat Jalan').uncheck();
    await desktop.confirm('Susun PDF');
    await expect(desktop.dialog.getByRole('document')).toContainText(
      new RegExp(`40 pesanan, 1 jenis barang.*${sku}.*420\\s*rim\\s*40`),
      SLOW,
    );
    await desktop.shot('pick-list');
    const { options, ink } = await printOn('Printer TU');
    expect(options).toMatchObject({ deviceName: 'Printer TU', pageSize: 'A4' });
    expect(ink).toHaveLength(2);
  });

  await test.step('the labels are a job of their own, with one for each parcel', async () => {
    await desktop.button('Label…').click();
    await desktop.dialog.getByRole('textbox').first().fill('6');
    await desktop.confirm('Susun label');
    await expect(desktop.dialog.getByRole('document')).toContainText(/Koli 1\/6.*LATIHAN/, SLOW);
    await desktop.shot('labels');
    const { options, ink } = await printOn('Printer Label');
    expect(options).toMatchObject({
      deviceName: 'Printer Label',
      pageSize: { width: 100_000, height: 150_000 },
    });
    expect(ink.map((share) => share > 0.05)).toEqual(Array(39 + 6).fill(true));
    await expect(rows.first()).toContainText('Dicetak: ambil, label');
    await desktop.shot('printed-orders');
  });

  await test.step('a pasted column of waybills ships them', async () => {
    const waybills = orders.map((_, index) => `JNE${7_000_100 + index}`);
    await desktop.button('Kirim (40)').click();
    await desktop.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), waybills.join('\r\n'));
    await desktop.dialog.getByRole('textbox').first().press('ControlOrMeta+V');
    await expect(desktop.dialog.getByRole('textbox').last()).toHaveValue(waybills[39]);
    await desktop.confirm('Kirim semua');
    await expect(desktop.dialog).toContainText('Selesai: 40 berhasil.', SLOW);
    await desktop.confirm('Selesai');
    await expect(page.getByRole('radiogroup', { name: 'Kelompok status' })).toContainText(
      'Diproses0Dikirim40',
    );
    const marks = await invoke(desktop, 'print.marks', { accountId: shop.accountId });
    expect(orders.map(({ id }) => Object.keys(marks[id]))).toEqual(Array(40).fill(['pickList', 'label']));
  });
  expect(await page.evaluate(() => window.clicks)).toBeLessThanOrEqual(20);
});

test('labels keep their own printer and counts, and only what was printed is marked', async ({ open }) => {
  const { desktop, school, accept, rows } = await openShop(open);
  const { page } = desktop;
  const lastJob = await attachPrinters(desktop);
  const orders = [await school.order('1', 1), await school.order('1', 30)];
  for (const order of orders) await accept(order);
  const printer = page.getByRole('combobox', { name: 'Printer' });
  const parcels = page.getByLabel(`Jumlah koli ${orders[1].orderNo}`);
  async function tickAll() {
    await desktop.visit('/pesanan');
    await expect(rows).toHaveCount(2);
    await page.getByLabel('Pilih semua di halaman ini').check();
  }
  await tickAll();

  await desktop.button('Label…').click();
  await desktop.dialog.getByLabel('A4, empat label selembar').check();
  await parcels.fill('0');
  await desktop.confirm('Susun label');
  await expect(desktop.dialog.getByRole('alert')).toHaveText(
    `Isi jumlah koli ${orders[1].orderNo}, dari 1 sampai 99.`,
  );
  await expectAccessible(page);
  await parcels.fill('4');
  await desktop.confirm('Susun label');
  await expect(desktop.dialog).toContainText('2 halaman');
  await desktop.confirm('Cetak');
  await desktop.choose(printer, 'Printer Label');
  await desktop.dialog.getByLabel('Halaman').fill('1');
  await desktop.shot('label-printer');
  await desktop.confirm('Cetak');
  await expect(desktop.toast('dikirim ke printer')).toBeVisible(SLOW);
  expect((await lastJob()).options).toMatchObject({ deviceName: 'Printer Label', pageSize: 'A4' });

  await tickAll();
  await expect(rows.first()).toContainText('Dicetak: label');
  await expect(rows.last()).not.toContainText('Dicetak');
  await desktop.button('Gudang…').click();
  await desktop.dialog.getByLabel('Daftar Ambil Barang').uncheck();
  await desktop.confirm('Susun PDF');
  await expect(desktop.dialog.getByRole('document')).toContainText('4 koli, 66 kg');
  await desktop.confirm('Cetak');
  await expect(printer).toHaveValue('');
  await desktop.confirm('Batal');
  await desktop.button('Tandai sudah dicetak').click();
  await expect(rows.last()).toContainText('Dicetak: surat jalan');

  await rows.first().getByRole('link').click();
  await expect(desktop.section('Dokumen')).toContainText('Dicetak: surat jalan, label');
  await desktop.shot('order-papers');
  await desktop.button('Label…').click();
  await expect(parcels).toHaveValue('4');
  await expect(desktop.dialog.getByLabel('A4, empat label selembar')).toBeChecked();
  await desktop.confirm('Susun label');
  await expect(desktop.dialog).toContainText('1 halaman');
  await desktop.confirm('Cetak');
  await expect(printer).toHaveValue('Printer Label');
});

test('an order that has left is picked and labelled again only when asked for', async ({ open }) => {
  const { desktop, school, accept, ship, rows } = await openShop(open);
  const orders = [await school.order('1', 2), await school.order('1', 7)];
  for (const order of orders) await accept(order);
  await ship(orders[0]);
  await desktop.visit('/pesanan');
  await expect(rows).toHaveCount(2);
  await desktop.page.getByLabel('Pilih semua di halaman ini').check();

  await desktop.button('Label…').click();
  await expect(desktop.dialog.locator('tbody tr')).toContainText([orders[1].orderNo]);
  await expect(desktop.dialog).toContainText('1 label');
  await desktop.dialog.getByLabel('Sertakan 1 pesanan lain').check();
  await expect(desktop.dialog).toContainText('2 label');
  await desktop.confirm('Batal');

  await desktop.button('Gudang…').click();
  await desktop.confirm('Susun PDF');
  await expect(desktop.dialog.getByRole('document')).toContainText(
    /1 pesanan, 1 jenis barang.*7\s*rim/,
    SLOW,
  );
});
