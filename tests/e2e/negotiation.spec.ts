import type { Desktop } from './pages/desktop';
import {
  addToCart,
  agree,
  BOOK,
  MARKER,
  orderNumber,
  PAPER,
  readyCart,
  SCHOOL,
  SHOP,
} from './pages/shopping';
import { expect, test } from './support/fixtures';

const inboxRow = (desktop: Desktop, name: string) => desktop.main.getByRole('row').filter({ hasText: name });

async function counter(desktop: Desktop, name: string, price: string, message: string) {
  await inboxRow(desktop, name).getByRole('button', { name: 'Nego', exact: true }).click();
  await desktop.dialog.getByLabel('Harga per satuan').fill(price);
  await desktop.dialog.getByLabel('Pesan').fill(message);
  await desktop.confirm('Kirim Nego');
}

test('a cart is negotiated, with a counter-offer, and ordered at the agreed prices', async ({ open }) => {
  const desktop = await open();
  const line = (name: string) => desktop.dialog.getByRole('region', { name });
  const offer = (name: string, price: string) => line(name).getByLabel('Harga nego per satuan').fill(price);
  await desktop.dismissWelcome();
  await desktop.signInAs('Kepala Sekolah');
  await addToCart(desktop, PAPER, 5);
  await addToCart(desktop, BOOK, 2);
  await addToCart(desktop, MARKER, 4);
  await readyCart(desktop);

  await test.step('the school proposes', async () => {
    await desktop.link('Nego harga').click();
    await desktop.confirm('Kirim Nego');
    await expect(desktop.dialog).toContainText(
      'Untuk melanjutkan minimal ada 1 produk yang dinego dibawah harga satuan.',
    );
    await offer(PAPER, '99');
    await offer(BOOK, '35.001');
    await expect(line(PAPER)).toContainText(`Minimal nego ${PAPER} harus diatas Rp100`);
    await expect(line(BOOK)).toContainText(`Nominal nego ${BOOK} harus dibawah harga produk`);
    await offer(PAPER, 'Rp 49.999,50');
    await expect(line(PAPER)).toContainText('Dibulatkan menjadi Rp50.000');
    await line(PAPER).getByLabel('Catatan').fill('Untuk ujian semester');
    const bookPrice = line(BOOK).getByLabel('Harga nego per satuan');
    await bookPrice.clear();
    await bookPrice.pressSequentially('30000');
    await expect(bookPrice).toHaveValue('30.000');
    await offer(MARKER, '8000');
    // The reload leaves nothing but what main has saved.
    await desktop.page.reload();
    await expect(line(PAPER).getByLabel('Catatan')).toHaveValue('Untuk ujian semester');
    await desktop.shot('negotiation-fresh');
    await desktop.confirm('Kirim Nego');
    await expect(desktop.section(SHOP).getByText('Menunggu penjual')).toHaveCount(3);
    await desktop.button('Buat pesanan').click();
    await expect(desktop.toast('Negosiasi belum selesai')).toBeVisible();
    await desktop.link('Nego harga').click();
    await expect(line(PAPER)).toContainText('Tawaran Anda Rp50.000');
    await expect(desktop.button('Kirim Nego')).toBeHidden();
  });

  await test.step('the seller counters', async () => {
    await desktop.confirm('Latihan: jadi penjualnya');
    await expect(inboxRow(desktop, PAPER)).toContainText(
      `${SCHOOL}5 rim × Rp55.500Sekolah Rp50.000 “Untuk ujian semester”`,
    );
    await desktop.shot('negotiation-inbox');
    await counter(desktop, PAPER, '50.000', '');
    await expect(desktop.dialog).toContainText('Harus di atas tawaran sekolah');
    await desktop.page.reload();
    await inboxRow(desktop, PAPER).getByRole('button', { name: 'Nego', exact: true }).click();
    await expect(desktop.dialog.getByLabel('Harga per satuan')).toHaveValue('50.000');
    await desktop.confirm('Batal');
    for (const [name, price] of [
      [PAPER, '53.000'],
      [BOOK, '33.000'],
      [MARKER, '9.400'],
    ]) {
      await counter(desktop, name, price, 'Paling rendah segini');
      await expect(inboxRow(desktop, name)).toContainText('Menunggu sekolah');
    }
  });

  await test.step('the school agrees, refuses and counters, line by line', async () => {
    await desktop.button('Latihan: kembali jadi sekolah').click();
    await inboxRow(desktop, PAPER).getByRole('link', { name: 'Jawab' }).click();
    await expect(line(PAPER)).toContainText('Tawaran penjual Rp53.000');
    await desktop.confirm('Kirim Nego');
    await expect(desktop.dialog.getByText('Pilih Setuju, Tolak, atau Nego')).toHaveCount(3);
    await line(BOOK).getByText('Setuju', { exact: true }).click();
    await line(MARKER).getByText('Tolak', { exact: true }).click();
    await line(PAPER).getByText('Nego', { exact: true }).click();
    await offer(PAPER, '52.000');
    await desktop.shot('negotiation-responded');
    await desktop.confirm('Kirim Nego');
    await expect(desktop.page.getByRole('dialog')).toBeHidden();

    await desktop.switchTo(SHOP);
    await desktop.goTo('Negosiasi');
    await inboxRow(desktop, PAPER).getByRole('button', { name: 'Setuju' }).click();
    await desktop.confirm('Setujui');
    await expect(inboxRow(desktop, PAPER)).toContainText(
      /Sekolah Rp50.000.*Penjual Rp53.000.*Sekolah Rp52.000.*Disepakati/,
    );
    await expect(inboxRow(desktop, MARKER)).toContainText('Ditolak');
  });

  await test.step('an offer that is withdrawn leaves the listed price', async () => {
    await desktop.switchTo(SCHOOL);
    await desktop.goTo('Keranjang');
    await desktop.link('Nego harga').click();
    await offer(MARKER, '9.000');
    await desktop.confirm('Kirim Nego');
    await expect(desktop.page.getByRole('dialog')).toBeHidden();
    await desktop.link('Nego harga').click();
    await line(MARKER).getByRole('button', { name: 'Batalkan nego' }).click();
    await desktop.toast('Batalkan nego').getByRole('button', { name: 'Ya' }).click();
    await expect(line(MARKER)).toContainText('Dibatalkan');
    await desktop.confirm('Kembali');
  });

  await test.step('orders at the agreed prices', async () => {
    // Paper: 52.000 splits into 46.846 + 5.154. Books: 33.000, exempt. Markers as listed: 8.550 + 941.
    // 11.700 g is 12 kg × 8.500.
    const totals = 'Harga barangRp334.430PPNRp29.534Ongkos kirimRp102.000TotalRp465.964';
    await expect(desktop.section('Ringkasan belanja')).toContainText(totals);
    await desktop.shot('cart-negotiated');
    await desktop.button('Buat pesanan').click();
    await agree(desktop);
    await desktop.confirm('Lanjutkan');
    await orderNumber(desktop);
    await expect(desktop.section('Barang dan tagihan')).toContainText(totals);
    await expect(desktop.section('Negosiasi')).toContainText('Disepakati');
  });
});
