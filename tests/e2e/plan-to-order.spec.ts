import { expectAccessible } from './support/accessibility';
import { backstage, invoke } from './support/backstage';
import { expect, test } from './support/fixtures';
import { agree } from './pages/shopping';

const rupiahIn = (text: string) => Number(text.replaceAll(/\D/g, ''));

test('a month’s plan becomes orders within fifteen clicks, and is not bought twice', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const school = await backstage(desktop);
  await invoke(desktop, 'books.importPractice', { accountId: school.accountId, taskId: crypto.randomUUID() });
  const earlier = (await school.read('orders.list')).rows.map(({ id }) => id);
  const plan = desktop.section('Rencana belanja');
  const row = (text: string) => desktop.main.getByRole('row').filter({ hasText: text });
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener('pointerdown', () => window.clicks++, true);
  });

  await desktop.goTo('Anggaran');
  await expect(desktop.section('Belanja dari rencana')).toContainText('25 barang belum dibelanjakan');
  await desktop.shot('plan-budget');
  await desktop.button('Belanjakan').click();
  await expect(plan).toContainText('dari 25 barang');
  await expect(desktop.main).not.toContainText(/Honor|Listrik|Perjalanan/);
  await expect(row('Map kertas')).toContainText('2 pak = 100 lembar');
  await expect(row('Isi staples')).toContainText('Tidak ditemukan');
  await desktop.shot('plan-list');
  if (await desktop.button('Terima semua saran').isVisible())
    await desktop.button('Terima semua saran').click();
  await plan.getByRole('radio', { name: 'Paling banyak dua toko' }).check();
  await expect(plan).toContainText('1 barang belum ikut');
  const planned = rupiahIn(/Perkiraan total\s*(Rp[\d.]+)/.exec(await plan.innerText())![1]);
  const [, budget, spare] = /Anggarannya (\S+), sisa (\S+)/.exec(await plan.innerText())!.map(rupiahIn);
  expect(budget - spare).toBe(planned);
  await desktop.button('Isi keranjang').click();
  await expect(plan).toContainText('24 masuk keranjang');
  await desktop.link('Lihat keranjang').click();
  await desktop.shot('plan-carts');
  await desktop.button('Buat pesanan').click();
  await expect(desktop.dialog.getByLabel('Kegiatan untuk Tinta Printer Hitam 70 ml').first()).toHaveValue(
    /alat tulis/,
  );
  await expect(desktop.button('Lanjutkan')).toBeInViewport();
  await desktop.confirm('Lanjutkan');
  await agree(desktop);
  // The example orders have some of the same goods.
  const again = desktop.dialog.getByLabel('Ini memang pesanan tambahan');
  if (await again.isVisible()) await again.check();
  await desktop.confirm('Lanjutkan');
  await expect(desktop.heading(/^Pesanan/)).toBeVisible();
  expect(await page.evaluate(() => window.clicks)).toBeLessThanOrEqual(15);

  const orders = (await school.read('orders.list')).rows.filter(({ id }) => !earlier.includes(id));
  const billed = orders.reduce((all, each) => all + each.totalPrice + each.taxPrice + each.shippingCost, 0);
  expect(orders.length).toBeLessThanOrEqual(2);
  expect(orders.flatMap(({ items }) => items)).toHaveLength(24);
  expect(billed).toBeLessThanOrEqual(planned * 1.01);

  await test.step('Anggaran shows each as ordered, on the plan’s own line', async () => {
    await desktop.goTo('Anggaran');
    await expect(desktop.section('Belanja dari rencana')).toContainText('1 barang belum dibelanjakan');
    for (const activity of ['06.05.08.', '06.05.09.', '03.03.07.'])
      await desktop.main.getByRole('button', { name: activity }).click();
    const { lines } = await invoke(desktop, 'lists.get', { accountId: school.accountId });
    const cells = await desktop.main
      .getByRole('row')
      .evaluateAll((rows) => rows.map((each) => [...each.children].map((cell) => cell.textContent)));
    const ordered = lines.map(({ name, codes }) =>
      rupiahIn(cells.find(([first]) => first === `${name.replace(/-+$/, '')} ${codes.account}`)[3]),
    );
    expect(ordered.filter((amount) => amount === 0)).toHaveLength(1);
    expect(ordered.reduce((all, amount) => all + amount)).toBe(billed);
    await row('Tinta printer-hitam').scrollIntoViewIfNeeded();
    await desktop.shot('plan-ordered');
  });

  await test.step('the treasurer opens the same list, which offers only the rest', async () => {
    const order = orders.find(({ items }) =>
      items.some(({ productName }) => productName === 'Kertas HVS A4 70 gsm'),
    );
    const items = order.items.map(({ id, quantity, productName }) => ({
      id,
      qty: productName === 'Kertas HVS A4 70 gsm' ? 6 : quantity,
    }));
    await school.write('orderChanges.changeQuantities', { orderId: order.id, items });
    await desktop.signInAs('Bendahara');
    await desktop.goTo('Anggaran');
    await desktop.button('Belanjakan').click();
    await expect(plan).toContainText('1 dari 2 barang');
    await expect(row('Kertas HVS-A4')).toContainText('Sudah dipesan 6. Sisa 4 rim.');
    await expect(row('Tong sampah')).toContainText('Sisa 0 buah.Sudah dipesanPesanan LTH-');
    await expectAccessible(page);
    await desktop.shot('plan-rest');
    await desktop.button('Isi keranjang').click();
    await expect(plan).toContainText('1 masuk keranjang');
    const carts = await (await backstage(desktop)).read('carts.list');
    expect(carts.rows.flatMap((cart) => cart.items)).toMatchObject([
      { name: 'Kertas HVS A4 70 gsm', quantity: 4 },
    ]);
  });
});
