import { expectStatus } from './pages/orders';
import {
  acceptMapping,
  addToCart,
  agree,
  BOOK,
  MARKER,
  orderNumber,
  PAPER,
  pickFunding,
  pickShipping,
  readyCart,
  SHOP,
} from './pages/shopping';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

const OTHER_SHOP = 'CV Sinar Ilmu Mandiri';
const SERVICE = 'Jasa Cetak Spanduk';

test('a mixed taxed and exempt cart is mapped, ordered, and not ordered twice unawares', async ({ open }) => {
  const desktop = await open();
  const { page } = desktop;
  const cart = desktop.section(SHOP);
  const summary = desktop.section('Ringkasan belanja');
  const setQuantity = async (name: string, quantity: string) => {
    await page.getByLabel(`Jumlah ${name}`).fill(quantity);
    await page.getByLabel(`Jumlah ${name}`).press('Enter');
  };
  await desktop.dismissWelcome();
  await desktop.signInAs('Kepala Sekolah');
  await addToCart(desktop, PAPER, 9);
  await addToCart(desktop, BOOK, 4);
  await addToCart(desktop, MARKER, 1, { shop: OTHER_SHOP });
  await desktop.goTo('Keranjang');

  await test.step('only what is selected counts', async () => {
    await page.getByLabel('Pilih semua toko').click();
    await expect(summary).toContainText('TotalRp0');
    await desktop.button('Buat pesanan').click();
    await expect(desktop.toast('Keranjang belum dipilih')).toBeVisible();
    await page.getByLabel(`Pilih semua dari ${SHOP}`).click();
    // Tax on 9 × 50.000 alone; 4 × 35.000 are exempt.
    await expect(summary).toContainText('Harga barangRp590.000PPNRp49.500');
  });

  await test.step('a quantity stays within the stock', async () => {
    await setQuantity(PAPER, '501');
    await expect(desktop.toast('Stok hanya tersisa 500')).toBeVisible();
    await expect(page.getByLabel(`Jumlah ${PAPER}`)).toHaveValue('9');
  });

  await test.step('mapping shows what is left of each budget, and refuses to overspend', async () => {
    await pickShipping(desktop);
    await pickFunding(desktop);
    await setQuantity(PAPER, '500');
    await desktop.button('Buat pesanan').click();
    await expect(desktop.dialog).toContainText(
      'Sisa anggaran Pengadaan alat tulis kantor hanya Rp25.000.000',
    );
    await expect(desktop.toast('Keranjang belum dimapping')).toBeHidden();
    await desktop.confirm('Batal');
    await expect(desktop.toast('Keranjang belum dimapping')).toBeVisible();

    await setQuantity(PAPER, '9');
    await expect(summary).toContainText('TotalRp818.000');
    await cart.getByRole('button', { name: 'Petakan ke RKAS' }).click();
    // Paper 499.500 and books 140.000, which bear 139.423 and 39.077 of the shipping's 21 kg × 8.500.
    await expect(desktop.dialog.getByRole('table', { name: 'Sisa anggaran' })).toContainText(
      /Rp25.000.000Rp638.923Rp24.361.077.*Rp60.000.000Rp179.077Rp59.820.923/,
    );
    await desktop.shot('mapping');
    await acceptMapping(desktop);
  });

  await test.step('a change after mapping has to be mapped again', async () => {
    await cart.getByRole('row', { name: PAPER }).getByRole('button', { name: 'Tambah satu' }).click();
    await expect(cart).toContainText('Data keranjang tidak sama dengan data mapping');
    await expect(cart).toContainText('Rp53.280/rim');
    await desktop.shot('cart-two-shops');
    await desktop.button('Buat pesanan').click();
    await expect(desktop.toast('Data keranjang tidak sama dengan data mapping')).toBeVisible();
    await acceptMapping(desktop);
  });

  // 10 × 48.000 + 140.000; tax 52.800; 24 kg × 8.500.
  const totals = 'Harga barangRp620.000PPNRp52.800Ongkos kirimRp204.000TotalRp876.800';
  let orderNo = '';
  await test.step('confirmation, order and PO agree', async () => {
    await expect(desktop.dialog).toContainText(totals);
    await expect(desktop.dialog).not.toContainText('pesanan lain');
    await expect(desktop.dialog.getByRole('link', { name: 'Cek kelayakan buku' })).toHaveAttribute(
      'href',
      /\/buku\?isbn=\d{13}$/,
    );
    await desktop.shot('confirmation');
    await expectAccessible(page);
    await agree(desktop);
    await desktop.confirm('Lanjutkan');
    orderNo = await orderNumber(desktop);
    await expect(desktop.section('Barang dan tagihan')).toContainText(totals);
    await expect(desktop.section('Rincian')).toContainText('Pengadaan buku');
    await desktop.link('Draf Surat Pesanan').click();
    await expect(page.getByRole('document', { name: 'Draf Surat Pesanan' })).toContainText('Rp876.800');
  });

  await test.step('the same goods from another shop raise a warning', async () => {
    await addToCart(desktop, PAPER, 2, { shop: OTHER_SHOP });
    await readyCart(desktop, OTHER_SHOP);
    await desktop.button('Buat pesanan').click();
    await expect(desktop.dialog).toContainText(new RegExp(`${orderNo} \\(.*menunggu penjual\\): ${PAPER}`));
    await agree(desktop);
    await desktop.confirm('Lanjutkan');
    await expect(desktop.toast('Harap lengkapi informasi terlebih dahulu')).toBeVisible();
    await desktop.shot('double-order');
    await desktop.confirm('Batal');
  });
});

test('emptying a cart asks first', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  await addToCart(desktop, PAPER, 2);
  await addToCart(desktop, MARKER, 1);
  await desktop.goTo('Keranjang');
  for (const answer of ['Tidak', 'Ya']) {
    await desktop.button('Kosongkan').click();
    await desktop.toast('Hapus semua barang').getByRole('button', { name: answer }).click();
    await expect(desktop.toast('Hapus semua barang')).toBeHidden();
  }
  await expect(desktop.main).toContainText('Keranjang masih kosong');
});

test('in a small cart’s comparison, a shop that lacks a line cannot be chosen', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const cart = desktop.section(SHOP);
  await addToCart(desktop, SERVICE, 4);
  await desktop.goTo('Keranjang');
  await expect(cart.getByLabel('Pengiriman')).toHaveValue('Jasa tidak memerlukan kurir');
  await addToCart(desktop, BOOK, 1);
  await desktop.goTo('Keranjang');
  await desktop.link('Bandingkan').click();
  await desktop.button(`Tambahkan ${OTHER_SHOP}`).click();
  await expect(desktop.button(`Pilih barang untuk ${SERVICE} di ${OTHER_SHOP}`)).toBeVisible();
  await expect(desktop.button(`Pesan dari toko ini: ${OTHER_SHOP}`)).toBeDisabled();
  await expect(desktop.main).not.toContainText('Termurah');
  await desktop.shot('comparison-small');
});

test('a service is ordered to negotiate, with no courier and no reason', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const cart = desktop.section(SHOP);
  await addToCart(desktop, SERVICE, 4);
  await addToCart(desktop, BOOK, 1);
  await desktop.goTo('Keranjang');
  await desktop.button(`Hapus ${BOOK}`).click();
  await expect(cart.getByRole('row')).toHaveCount(1);
  await pickFunding(desktop);
  await desktop.button('Pesan sambil nego').click();
  await acceptMapping(desktop);
  // 4 × 28.600 with 11%.
  await expect(desktop.dialog).toContainText('Ongkos kirimRp0TotalRp126.984');
  await agree(desktop);
  await desktop.confirm('Lanjutkan');
  await expectStatus(desktop, 'Dalam negosiasi');
});
