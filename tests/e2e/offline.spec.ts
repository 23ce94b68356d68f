import { openInStatus, photo } from './pages/orders';
import { expectAccessible } from './support/accessibility';
import { backstage, invoke } from './support/backstage';
import { expect, test } from './support/fixtures';

test('a BAST filled in offline outlives two power cuts, and is sent once when the line is back', async ({
  open,
  relay,
}) => {
  const reopen = () => open({ args: [`--backend=${relay.url}`] });
  let desktop = await reopen();
  const banner = () => desktop.page.getByRole('status', { name: 'Sambungan' });
  await desktop.dismissWelcome();
  await desktop.signInAs('Kepala Sekolah');
  await openInStatus(desktop, 'Dikirim');
  const orderNo = (await desktop.heading(/^Pesanan /).innerText()).split(' ')[1];
  const orderId = desktop.route.split('/').at(-1);
  await expect(desktop.section('Riwayat')).toContainText('Pesanan dibuat');

  await test.step('the arrival waits, and the BAST is offered behind it', async () => {
    relay.state = 'down';
    await desktop.clickMenu('Tampilan', 'Muat Ulang');
    await expect(banner()).toContainText('Tidak terhubung. Data di layar ini disimpan');
    await desktop.button('Tandai barang tiba').click();
    await desktop.confirm('Ya, sudah tiba');
    await desktop.confirm('Kirim saat online');
    await expect(desktop.main.getByRole('note', { name: 'Belum terkirim' })).toContainText(
      'Tanda barang tiba',
    );
    await desktop.shot('offline-order');
    await desktop.link('Isi BAST').click();
    await expect(desktop.page.getByLabel('Jabatan')).toBeVisible();
    for (const box of await desktop.page.getByLabel(/ lengkap$/).all()) await box.check();
    await desktop.page.getByLabel('Tambah foto').setInputFiles(await photo(desktop, 'Kardus.jpg'));
    await desktop.page.getByLabel('Jabatan').fill('Pengurus Barang');
    await desktop.page.getByLabel('Nama penerima').fill('Pemeriksa Latihan');
    await expect(desktop.page.getByAltText('Foto barang 1')).toHaveJSProperty('naturalWidth', 800);
    const draft = { accountId: (await backstage(desktop)).accountId, key: `bast.v1:${orderId}` };
    await expect
      .poll(async () => JSON.stringify(await invoke(desktop, 'drafts.get', draft)))
      .toContain('Pemeriksa Latihan');
    await expect(desktop.toast(/Error|Koneksi|tidak dapat/i)).toHaveCount(0);
  });

  await test.step('after a power cut the form is as it was left, and joins the queue', async () => {
    await desktop.kill();
    desktop = await reopen();
    await expect(banner()).toBeVisible();
    await desktop.shot('offline-dashboard');
    await desktop.goTo('Pesanan');
    await desktop.main.getByRole('searchbox').fill(orderNo);
    await desktop.page.keyboard.press('Enter');
    await expect(desktop.main.locator('tbody tr')).toHaveCount(1);
    await expect(desktop.main.locator('tbody tr')).toContainText('belum terkirim');
    await desktop.link(orderNo).click();
    await desktop.link('Isi BAST').click();
    await expect(desktop.page.getByLabel('Nama penerima')).toHaveValue('Pemeriksa Latihan');
    await desktop.button('Simpan BAST').click();
    await expect(desktop.page.getByAltText('Foto barang 1')).toHaveJSProperty('naturalWidth', 800);
    await expect(desktop.button('Konfirmasi penerimaan')).toBeVisible();
    await desktop.shot('offline-bast');
  });

  await test.step('what waits is edited', async () => {
    await desktop.goTo('Antrean kirim');
    await expect(desktop.main.getByRole('article')).toHaveCount(2);
    await desktop.shot('outbox');
    await expectAccessible(desktop.page);
    await desktop.button('Ubah').click();
    await desktop.page.getByLabel('Jabatan').fill('Guru Piket');
    await desktop.button('Simpan BAST').click();
    await desktop.button('Konfirmasi penerimaan').click();
    await desktop.confirm('Ya, barang diterima');
    await expect(desktop.main.getByRole('note', { name: 'Belum terkirim' })).toContainText(
      'Tanda barang tiba, Isian BAST, Konfirmasi penerimaan',
    );
  });

  await test.step('after another, maintenance still lets it be read', async () => {
    await desktop.kill();
    relay.state = 503;
    desktop = await reopen();
    await desktop.page.getByRole('link', { name: 'Baca pesanan tersimpan' }).click();
    await desktop.link(orderNo).click();
    await expect(banner()).toContainText('Server dalam pemeliharaan');
    await expect(desktop.main.getByRole('note', { name: 'Belum terkirim' })).toBeVisible();
  });

  await test.step('the line comes back, and loses one answer', async () => {
    relay.failNext('/create-bast', 'drop-after');
    relay.state = 'up';
    await expect(desktop.main.getByRole('note', { name: 'Belum terkirim' })).toBeHidden({
      timeout: 30_000,
    });
    await expect(banner()).toBeHidden();
    await expect(desktop.link('Pilih cara bayar')).toBeVisible();
    const steps = relay.calls.filter((call) => call.startsWith('POST /buyer/orders/'));
    expect(steps).toEqual(
      ['arrived', 'create-bast', 'receive'].map((step) => `POST /buyer/orders/${orderId}/${step}`),
    );
    expect(await (await backstage(desktop)).read('orders.details', { orderId })).toMatchObject({
      status: 'received',
      bast: { signName: 'Pemeriksa Latihan', signPosition: 'Guru Piket', images: [expect.any(String)] },
    });
  });

  await test.step('issuing the BAST is refused offline, and leaves no doubt behind', async () => {
    const issue = async () => {
      await desktop.button('Terbitkan BAST').click();
      await desktop.confirm('Ya, terbitkan');
    };
    await desktop.link('Pilih cara bayar').click();
    await desktop.page.getByRole('radio').first().click();
    for (const [state, says] of [
      ['down', 'Tidak terhubung ke server'],
      ['up', 'BAST sudah terbit'],
    ] as const) {
      relay.state = state;
      await desktop.clickMenu('Tampilan', 'Muat Ulang');
      await expect(banner()).toBeVisible({ visible: state === 'down' });
      await issue();
      await expect(desktop.toast(says)).toBeVisible();
    }
  });

  await test.step('a proof that waits is not called sent, nor its bill unpaid', async () => {
    await desktop.page.getByLabel('Pilih file').setInputFiles(await photo(desktop, 'bukti.jpg'));
    relay.state = 'down';
    await desktop.clickMenu('Tampilan', 'Muat Ulang');
    await expect(banner()).toBeVisible();
    await desktop.button('Kirim bukti').click();
    await desktop.confirm('Kirim saat online');
    await expect(desktop.section('Langkah berikutnya')).toContainText('menunggu di antrean kirim');
    await desktop.goTo('Beranda');
    await desktop.page.getByRole('button', { name: /^Tampilkan semua/ }).click();
    await expect(desktop.section('Perlu tindakan').getByRole('row', { name: orderNo })).toContainText(
      'Bukti pembayaran masih di antrean kirim',
    );
  });
});
