import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import readXlsxFile from 'read-excel-file/node';
import { poppler } from '../support/poppler';
import { photo } from './pages/orders';
import { PAPER, SCHOOL, SHOP } from './pages/shopping';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { openShop } from './support/open-shop';

const rupiah = (amount: number) => `Rp${amount.toLocaleString('id')}`;
const total = (amounts: number[]) => amounts.reduce((all, amount) => all + amount);

/** A ream is Rp50.000, or Rp48.000 from ten on, and weighs 2,2 kg. JNE takes Rp8.500 a kilogram. */
function billOf(reams: number, fine = 0) {
  const goods = reams * (reams >= 10 ? 48_000 : 50_000);
  const [vat, shipping] = [(goods * 11) / 100, Math.ceil((reams * 22) / 10) * 8500];
  const incomeTax = Math.round((goods + shipping) / 200);
  return {
    goods,
    vat,
    incomeTax,
    paid: goods + vat + shipping - fine,
    net: goods + shipping - fine - incomeTax,
  };
}

test('a month’s statement, workbook and wallet agree to the rupiah', async ({ open, dataDir }) => {
  const { desktop, school, shop, accept, ship } = await openShop(open);
  const { buffer } = await photo(desktop, 'barang.jpg');
  const orders = [];
  for (const reams of [10, 3, 5, 1]) orders.push(await school.order('1', reams));
  for (const order of orders) await accept(order).then(() => ship(order));
  await school.receiveAndPay(orders[0].id, buffer, 5000);
  await school.receiveAndPay(orders[1].id, buffer);
  await shop.write('wallet.withdraw', { amount: 100_000, after: null });
  await school.receiveAndPay(orders[2].id, buffer, 0, ['reportPaid']);
  await school.write('orders.markArrived', { orderId: orders[3].id });
  const bills = [billOf(10, 5000), billOf(3), billOf(5)];
  const sumOf = (part: keyof (typeof bills)[0]) => total(bills.map((bill) => bill[part]));
  const credited = bills[0].net + bills[1].net;
  await desktop.clickMenu('Tampilan', 'Muat Ulang');
  await desktop.saveInto(dataDir);
  async function exported(button: string | RegExp, name: RegExp) {
    await desktop.page.getByRole('button', { name: button }).click();
    const file = () => path.join(dataDir, readdirSync(dataDir).find((each) => name.test(each)) ?? 'none');
    await expect.poll(() => existsSync(file())).toBe(true);
    return Object.fromEntries(
      (await readXlsxFile(file())).map(({ sheet, data }) => {
        const [head, ...body] = data.filter((row) => row.filter((cell) => cell !== null).length > 1);
        return [sheet, body.map((row) => Object.fromEntries(head.map((title, at) => [title, row[at]])))];
      }),
    );
  }

  await test.step('the screen sums the paid orders', async () => {
    await desktop.goTo('Penjualan');
    await expect(desktop.section('Ringkasan')).toContainText(
      `Dibayar sekolah${rupiah(sumOf('paid'))}PPN, disetor operator-${rupiah(sumOf('vat'))}PPh 22-${rupiah(sumOf('incomeTax'))}Diterima toko${rupiah(sumOf('net'))}${rupiah(bills[2].net)} di antaranya`,
    );
    await expectAccessible(desktop.page);
    await desktop.shot('sales');
    await desktop.main.getByText('Per produk').click();
    await expect(desktop.main.getByRole('row', { name: PAPER })).toContainText(
      `18 rim${rupiah(sumOf('goods'))}`,
    );
  });

  await test.step('so does the workbook, with the wallet beside them', async () => {
    const sheets = await exported('Ekspor', /Penjualan .*xlsx$/);
    const invoices = orders.slice(0, 3).map(({ id, orderNo }) => `${id}/INV/${orderNo}`);
    expect(sheets.Penjualan).toMatchObject([
      {
        'No. Faktur': invoices[0],
        'DPP PPN': 480_000,
        'DPP Nilai Lain': 440_000,
        'Potongan Denda': 5000,
        'Diterima Toko': bills[0].net,
        'Tanggal Diteruskan': expect.any(Date),
      },
      { 'No. Faktur': invoices[1], Sekolah: SCHOOL, 'PPh 22': bills[1].incomeTax },
      { 'No. Faktur': invoices[2], 'Tanggal Diteruskan': null },
      { 'Dibayar Sekolah': sumOf('paid'), PPN: sumOf('vat'), 'Diterima Toko': sumOf('net') },
    ]);
    expect(sheets['Per Sekolah'][0]).toMatchObject({ Pesanan: 3, 'Diterima Toko': sumOf('net') });
    expect(sheets['Per Produk'][0]).toMatchObject({
      Terjual: 18,
      SKU: expect.any(String),
      'Harga Barang': sumOf('goods'),
    });
    expect(sheets.Dompet.slice(-2)).toMatchObject([
      { Saldo: credited - 100_000 },
      { 'Dana Masuk': credited, Selisih: 0 },
    ]);
    const credits = (await exported(/^Kredit PPh 22/, /Kredit PPh 22.*xlsx$/))['PPh 22'];
    expect(credits.map((row) => row['PPh 22'])).toEqual([
      ...bills.map(({ incomeTax }) => incomeTax),
      sumOf('incomeTax'),
    ]);

    await desktop.button('Semua faktur').click();
    await expect(desktop.dialog.getByRole('document')).toContainText(invoices[0]);
    await expect(desktop.dialog).toContainText('3 halaman');
    await desktop.page.keyboard.press('Escape');
  });

  await test.step('the wallet has what was forwarded, and the rest is pending', async () => {
    await desktop.goTo('Dompet');
    await desktop.choose(
      desktop.main.getByRole('combobox', { name: 'Periode' }),
      new RegExp(`^Tahun ${orders[0].orderNo.slice(4, 8)}`),
    );
    await expect(desktop.section('Riwayat').getByRole('status')).toHaveText(
      `Masuk ${rupiah(credited)}, ditarik Rp100.000`,
    );
    await expect(desktop.section('Riwayat').locator('tbody tr')).toContainText([
      `-Rp100.000${rupiah(credited - 100_000)}`,
      `${SCHOOL}${rupiah(bills[1].net)}${rupiah(credited)}`,
      `${SCHOOL}${rupiah(bills[0].net)}${rupiah(bills[0].net)}`,
    ]);
    await expect(desktop.section('Belum diteruskan operator')).toContainText(rupiah(sumOf('net') - credited));
    await desktop.shot('wallet-period');
  });

  await test.step('what is not paid is on the school’s statement', async () => {
    await desktop.goTo('Piutang');
    await desktop.section('Menurut sekolah').getByRole('link', { name: SCHOOL }).click();
    await expect(desktop.section('Belum dibayar')).toContainText(rupiah(billOf(1).paid));
    const [arrived] = /\d\d-\d\d-\d{4}/.exec(await desktop.main.getByRole('cell').nth(1).innerText())!;
    await desktop.shot('debtor-statement');
    await desktop.button('Rincian tagihan').click();
    await desktop.confirm('Simpan PDF');
    const file = path.join(dataDir, `LATIHAN Rincian Tagihan ${SCHOOL} ${arrived}.pdf`);
    await expect.poll(() => existsSync(file)).toBe(true);
    const text = poppler('pdftotext', ['-raw'], readFileSync(file)).toString().replaceAll(/\s+/g, ' ');
    const owed = rupiah(billOf(1).paid);
    for (const part of [
      SHOP,
      `Bendahara ${SCHOOL}`,
      `1 ${orders[3].orderNo} Menunggu BAST diisi ${arrived} 0 ${owed} Jumlah ${owed}`,
      `Jumlah tagihan ${owed} (delapan puluh satu ribu rupiah)`,
      'Hormat kami',
      'Dokumen LATIHAN',
    ])
      expect(text).toContain(part);
    expect(text).not.toMatch(new RegExp(`rekening|${orders[2].orderNo}`, 'i'));
  });
});
