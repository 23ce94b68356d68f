import { openInStatus, photo } from './pages/orders';
import { SCHOOL } from './pages/shopping';
import { backstage } from './support/backstage';
import { expect, test } from './support/fixtures';

test('a withdrawal that commits after its dialog was closed is not paid again', async ({ open, relay }) => {
  const desktop = await open({ args: [`--backend=${relay.url}`] });
  await desktop.dismissWelcome();
  await desktop.signInAsSeller('UD Gelora Sarana Sekolah');
  const shop = await backstage(desktop);
  const withdrawals = async () =>
    (await shop.read('wallet.history')).rows.filter(({ amount }) => amount === 12_345);
  const withdraw = async () => {
    await desktop.main.getByRole('button', { name: 'Tarik dana' }).click();
    await desktop.dialog.getByLabel('Jumlah').fill('12345');
    await desktop.confirm('Tarik dana');
  };
  await desktop.goTo('Dompet');

  relay.failNext('/wallet/withdraw', 'commit-late');
  await withdraw();
  await expect(desktop.toast('Belum pasti terkirim')).toBeVisible();
  await desktop.dialog.getByRole('button', { name: 'Batal' }).click();
  await withdraw();
  const question = desktop.page.getByRole('dialog', { name: 'Kirim ulang?' });
  await expect(question).toContainText(/Penarikan Rp12.345 pada .* tidak mendapat jawaban/);
  await question.getByRole('button', { name: 'Jangan dulu' }).click();
  await desktop.dialog.getByRole('button', { name: 'Batal' }).click();

  await relay.late[0]();
  await withdraw();
  const notice = desktop.page.getByRole('dialog', { name: 'Percobaan sebelumnya ternyata berhasil' });
  await expect(notice).toContainText('sudah tercatat di server, jadi tidak dikirim lagi');
  await desktop.shot('earlier-attempt-worked');
  await notice.getByRole('button', { name: 'Mengerti' }).click();
  await expect(desktop.page.getByRole('dialog')).toHaveCount(0);
  await expect(desktop.toast('Belum pasti terkirim')).toBeHidden();
  expect(await withdrawals()).toHaveLength(1);

  // Now that the user knows, the same amount is a second withdrawal.
  await withdraw();
  await expect(desktop.toast('Penarikan dana tercatat')).toBeVisible();
  expect(await withdrawals()).toHaveLength(2);
});

test('dropping a queued BAST whose answer was lost says that it may have arrived', async ({
  open,
  relay,
}) => {
  const desktop = await open({ args: [`--backend=${relay.url}`] });
  await desktop.dismissWelcome();
  await desktop.signInAs('Kepala Sekolah');
  await openInStatus(desktop, 'Barang tiba');
  await desktop.link('Isi BAST').click();
  await desktop.page.getByLabel('Jabatan').fill('Pengurus Barang');
  for (const line of await desktop.page.getByLabel(/ lengkap$/).all()) await line.check();
  await desktop.page.getByLabel('Tambah foto').setInputFiles(await photo(desktop, 'barang.jpg'));
  await expect(desktop.page.getByAltText('Foto barang 1')).toBeVisible();
  relay.state = 'down';
  await desktop.clickMenu('Tampilan', 'Muat Ulang');
  await expect(desktop.page.getByRole('status', { name: 'Sambungan' })).toBeVisible();
  await desktop.button('Simpan BAST').click();
  await desktop.confirm('Kirim saat online');
  await desktop.goTo('Antrean kirim');

  await desktop.button('Buang').click();
  await expect(desktop.dialog).toContainText('dan tidak dikirim.');
  await expect(desktop.dialog).not.toContainText('mungkin tetap tercatat');
  await desktop.confirm('Batal');

  relay.failNext('/create-bast', 'commit-late');
  relay.state = 'up';
  await desktop.button('Kirim sekarang').click();
  await expect(desktop.main).toContainText('Dicoba lagi');
  await desktop.button('Buang').click();
  await expect(desktop.dialog).toContainText('Percobaan sebelumnya mungkin tetap tercatat di server.');
});

test('an imported product whose answer was lost is sent again only once the shop agrees', async ({
  open,
  relay,
}) => {
  const desktop = await open({ args: [`--backend=${relay.url}`] });
  await desktop.dismissWelcome();
  await desktop.signInAsSeller('UD Gelora Sarana Sekolah');
  const shop = await backstage(desktop);
  const listed = async () =>
    (await shop.read('products.list', { q: 'Kertas Uji' })).rows.map(({ sku }) => sku);
  await desktop.jumpTo('/produk-saya/impor');
  const sheet = 'SKU;Nama Barang;Kategori;Harga;Stok;Berat\nUJI-1;Kertas Uji;Kertas;12500;40;200';
  await desktop.page
    .getByLabel('Pilih berkas produk')
    .setInputFiles({ name: 'stok.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
  await desktop.button('Lanjutkan').click();

  relay.failNext('/product/new', 'drop-before');
  await desktop.button('Impor 1 produk').click();
  const summary = desktop.main.getByRole('status').filter({ hasText: 'produk tersimpan' });
  await expect(summary).toHaveText('0 produk tersimpan, 1 belum.');
  const question = desktop.page.getByRole('dialog', { name: 'Kirim ulang?' });
  await desktop.button('Kirim ulang yang belum pasti').click();
  await question.getByRole('button', { name: 'Jangan dulu' }).click();
  await expect(question).toBeHidden();
  expect(await listed()).toEqual([]);

  await desktop.button('Kirim ulang yang belum pasti').click();
  await question.getByRole('button', { name: 'Tetap kirim ulang' }).click();
  await expect(summary).toHaveText('1 produk tersimpan.');
  expect(await listed()).toEqual(['UJI-1']);
});

test('a statement asks first while the days of arrival cannot be read', async ({ open, relay }) => {
  const desktop = await open({ args: [`--backend=${relay.url}`] });
  await desktop.dismissWelcome();
  // The example orders come with the school's first sign-in.
  await desktop.signInAs('Kepala Sekolah');
  relay.refusing = '/log';
  await desktop.signInAsSeller('CV Sinar Ilmu Mandiri');
  await desktop.goTo('Piutang');
  await desktop.section('Menurut sekolah').getByRole('link', { name: SCHOOL }).click();
  await desktop.button('Rincian tagihan').click();
  await expect(desktop.dialog).toContainText('Umur tagihan belum pasti');
  await desktop.confirm('Tetap buat');
  await expect(desktop.dialog.getByRole('button', { name: 'Simpan PDF' })).toBeEnabled();
});
