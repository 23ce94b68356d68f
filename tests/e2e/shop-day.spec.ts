import { expectStatus, openOrder } from './pages/orders';
import { PAPER, SCHOOL, SHOP } from './pages/shopping';
import { expectAccessible } from './support/accessibility';
import { invoke } from './support/backstage';
import { expect, test } from './support/fixtures';
import { openShop } from './support/open-shop';

test('a shop finds, filters and sorts its orders, and is asked about doubtful waybills', async ({ open }) => {
  const { desktop, school, other, shop, accept, ship, rows } = await openShop(open);
  const { page } = desktop;
  const orders = [await other.order('1', 9)];
  for (const reams of [1, 2, 3]) orders.push(await school.order('1', reams));
  for (const order of orders) await accept(order);
  await ship(orders[0]);
  const numbers = (...at: number[]) => at.map((index) => new RegExp(orders[index].orderNo));
  await desktop.clickMenu('Tampilan', 'Muat Ulang');
  await expect(desktop.navLink('Pesanan')).toHaveText('Pesanan3');
  await desktop.goTo('Pesanan');
  await expect(page.getByRole('radiogroup', { name: 'Kelompok status' })).toContainText(
    'Semua4Baru0Diproses3Dikirim1',
  );

  await test.step('one box finds a school, a waybill, an NPSN, an invoice and an SKU', async () => {
    const { sku } = (await shop.read('products.list', { q: PAPER })).rows.find(({ id }) => id === '1');
    const search = page.getByLabel('Cari pesanan', { exact: true });
    for (const [q, found] of [
      [SCHOOL, numbers(3, 2, 1)],
      [`JNE9000${orders[0].id}`, numbers(0)],
      [sku, numbers(3, 2, 1, 0)],
      ['00000002', numbers(0)],
      [`${orders[2].id}/INV/${orders[2].orderNo}`, numbers(2)],
      ['', numbers(3, 2, 1, 0)],
    ]) {
      await search.fill(q);
      await search.press('Enter');
      await expect(rows).toHaveText(found);
    }
  });

  await test.step('an order ticked under another search does not hide selecting all', async () => {
    const search = page.getByLabel('Cari pesanan', { exact: true });
    await rows.last().getByRole('checkbox').check();
    await search.fill(orders[1].orderNo);
    await search.press('Enter');
    await expect(desktop.button('Pilih semua 1 yang cocok')).toBeVisible();
    await desktop.button('Kosongkan').click();
    await search.fill('');
    await search.press('Enter');
  });

  await test.step('the list is sorted and filtered', async () => {
    await desktop.choose(page.getByRole('combobox', { name: 'Urutan' }), 'Terbesar dahulu');
    await expect(rows).toHaveText(numbers(0, 3, 2, 1));
    await desktop.choose(page.getByRole('combobox', { name: 'Kurir' }), /^JNE/);
    await desktop.choose(page.getByRole('combobox', { name: 'Sekolah' }), SCHOOL);
    await expect(rows).toHaveText(numbers(3, 2, 1));
    // Ticked first, and still last among the waybills.
    await rows.last().getByRole('checkbox').check();
    await desktop.shot('shop-orders');
    await expectAccessible(page);
    await desktop.button('Pilih semua 3 yang cocok').click();
  });

  await test.step('a pasted column fills the rows, and nothing doubtful goes unasked', async () => {
    await desktop.button('Kirim (3)').click();
    const fields = desktop.dialog.getByRole('textbox');
    const cells = ['JNE0000001', orders[2].orderNo, `JNE9000${orders[0].id}`];
    await desktop.app.evaluate(
      ({ clipboard }, text) => clipboard.writeText(text),
      `${cells.join('\r\n')}\r\n`,
    );
    await expect(fields.first()).toBeFocused();
    await page.keyboard.press('ControlOrMeta+V');
    await expect(fields.last()).toHaveValue(cells[2]);
    await desktop.confirm('Kirim semua');
    const question = page.getByRole('dialog', { name: 'Resi ini sudah benar?' });
    await expect(question.getByRole('listitem')).toHaveText([
      /nomor pesanan, bukan resi/,
      new RegExp(`Sama dengan resi ${orders[0].orderNo}`),
    ]);
    await desktop.shot('waybills-asked');
    await desktop.button('Perbaiki').click();
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await desktop.shot('waybills-doubted');
    await fields.nth(1).fill('JNE0000002');
    await fields.nth(2).fill('JNE0000003');
    await desktop.confirm('Kirim semua');
    await expect(desktop.dialog).toContainText('Selesai: 3 berhasil.');
    expect(
      (await shop.read('sellerOrders.list')).rows.slice(0, 3).map(({ courier }) => courier.waybill),
    ).toEqual(['JNE0000001', 'JNE0000002', 'JNE0000003']);
  });
});

test('a shop answers an order’s offers at once, and reads the school’s note as it accepts', async ({
  open,
}) => {
  const { desktop, school, shop } = await openShop(open);
  const marker = (await school.read('catalogue.products', { q: 'spidol papan tulis hitam' })).rows.find(
    ({ merchantName }) => merchantName === SHOP,
  );
  await school.write('carts.add', { productId: marker.id, quantity: 2 });
  const order = await school.order('1', 4, { negotiate: true, note: 'Antar sebelum pukul 10' });
  const offers = { [PAPER]: 49_950, [marker.name]: 8000 };
  for (const { id, productName } of (await school.read('orders.details', { orderId: order.id })).items)
    await school.write('negotiations.propose', {
      orderId: order.id,
      customerOrderItemId: id,
      negoPrice: offers[productName],
      message: 'Mohon',
    });
  await desktop.clickMenu('Tampilan', 'Muat Ulang');
  const queue = desktop.section('Perlu tindakan');
  await expect(queue.getByRole('row').filter({ hasText: 'Nego' })).toHaveText([/2 tawaran/]);
  await queue.getByRole('row').filter({ hasText: 'Nego' }).getByRole('link').click();
  await desktop.button('Jawab tawaran (2)').click();
  await desktop.dialog.getByLabel(`Jawaban untuk ${marker.name}`).selectOption('Tawar balik');
  await desktop.dialog.getByLabel(`Harga untuk ${marker.name}`).fill('7.000');
  await desktop.confirm('Kirim 2 jawaban');
  await expect(desktop.dialog.getByLabel(`Harga untuk ${marker.name}`)).toHaveAttribute(
    'aria-invalid',
    'true',
  );
  await desktop.dialog.getByLabel(`Harga untuk ${marker.name}`).fill('8.880');
  await desktop.dialog.getByLabel('Pesan', { exact: true }).fill('Harga terbaik kami');
  // The inbox opens the same draft as the order's page, and a new page load shows that main kept it.
  await desktop.confirm('Batal');
  await desktop.visit('/negosiasi');
  await desktop.button(`Jawab 2 tawaran ${SCHOOL}`).click();
  await expect(desktop.dialog.getByLabel('Pesan', { exact: true })).toHaveValue('Harga terbaik kami');
  // 4 × 55.500 + 2 × 9.491 become 4 × 49.950 + 2 × 8.880, which is 196.000 before VAT.
  await expect(desktop.dialog.getByRole('note')).toContainText(
    'Dari Rp240.982 menjadi Rp217.560. Potongan 9,7%. Diterima toko Rp195.020.',
  );
  await desktop.shot('offers');
  await expectAccessible(desktop.page);
  await desktop.confirm('Kirim 2 jawaban');
  await expect(desktop.dialog).toContainText('Selesai: 2 berhasil.');
  await desktop.confirm('Selesai');
  const draft = { accountId: shop.accountId, key: `answers.v1:order-${order.id}` };
  expect(await invoke(desktop, 'drafts.get', draft)).toBeNull();

  const { items } = await school.read('orders.details', { orderId: order.id });
  const countered = items.find(({ productName }) => productName === marker.name).negotiation;
  expect(countered).toMatchObject({ state: 'responded', sellerPrice: 8880 });
  await school.write('negotiations.accept', { negotiationId: countered.id });
  await school.write('negotiations.sendOrderOn', { orderId: order.id });
  await desktop.visit(`/pesanan/${order.id}`);
  await desktop.button('Terima pesanan').click();
  await expect(desktop.dialog).toContainText('Catatan sekolahAntar sebelum pukul 10');
});

test('a debt keeps its age through a complaint, and a note brings it back to the queue', async ({ open }) => {
  const { desktop, school, other, accept, ship, rows } = await openShop(open);
  const orders = [await school.order('1', 10), await school.order('1', 1), await other.order('1', 1)];
  for (const order of orders) await accept(order).then(() => ship(order));
  await school.write('orders.markArrived', { orderId: orders[0].id });
  await school.write('practice.advanceClock', { days: 20 });
  await school.write('orders.markArrived', { orderId: orders[1].id });
  await school.write('complaints.open', { orderId: orders[0].id, message: 'Satu rim basah' });
  await desktop.clickMenu('Tampilan', 'Muat Ulang');
  // 10 × 53.280 + 187.000, and 55.500 + 25.500.
  await expect(desktop.section('Menurut umur tagihan')).toContainText(
    '0–7 hari (1)Rp81.0008–30 hari (1)Rp719.800',
  );
  await expect(desktop.main).not.toContainText('Di luar ini');

  await desktop.goTo('Piutang');
  await expect(desktop.section('Menurut sekolah').getByRole('row', { name: SCHOOL })).toHaveText(
    `${SCHOOL}2 pesananRp81.000Rp719.800Rp800.800`,
  );
  await expect(desktop.section('Lama dikirim, belum ditandai tiba')).toContainText(
    new RegExp(`${orders[2].orderNo}.*20 hari`),
  );
  await desktop.shot('receivables');
  await desktop.section('Lama dikirim, belum ditandai tiba').getByRole('link', { name: /^SMP/ }).click();
  await expect(desktop.section('Kontak')).toContainText('NPSN00000002');
  await desktop.goTo('Piutang');
  await desktop.link(SCHOOL).click();
  await expect(desktop.section('Kontak')).toContainText('NPSN00000001');
  await desktop.button('Salin pesan pengingat').click();
  await expect
    .poll(() => desktop.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(
      new RegExp(`1. ${orders[0].orderNo}, tiba [\\d-]+, Rp719.800 \\(komplain.*Jumlahnya Rp800.800`, 's'),
    );
  const today = /\d\d-\d\d-\d{4}/.exec(
    (await rows.filter({ hasText: orders[1].orderNo }).innerText()).replace(orders[1].orderNo, ''),
  )![0];
  await desktop.main.getByLabel('Catatan', { exact: true }).fill('Menunggu dana cair');
  await desktop.main.getByLabel('Ingatkan pada').fill(today);
  await desktop.goTo('Piutang');
  await desktop.section('Menurut sekolah').getByRole('link', { name: SCHOOL }).click();
  await desktop.button('Simpan catatan').click();
  await expect(desktop.main.getByLabel('Catatan', { exact: true })).toHaveValue('');
  await expect(desktop.navLink('Piutang')).toHaveText('Piutang1');
  await desktop.shot('debtor');
  await expectAccessible(desktop.page);

  await desktop.visit('/');
  await desktop
    .section('Perlu tindakan')
    .getByRole('row')
    .filter({ hasText: 'Menunggu dana cair' })
    .getByRole('link')
    .click();
  await desktop.button('Sudah ditindaklanjuti').click();
  await expect(desktop.navLink('Piutang')).toHaveText('Piutang');
  await openOrder(desktop, orders[0].orderNo);
  await expectStatus(desktop, 'Dikomplain');
});
