import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Desktop } from './pages/desktop';
import { expectAccessible } from './support/accessibility';
import { backstage, invoke } from './support/backstage';
import { expect, test } from './support/fixtures';
import { PAPER, SHOP } from './pages/shopping';

const SAMPLE = path.resolve(import.meta.dirname, '../../samples/daftar-belanja.xlsx');

async function openList(desktop: Desktop) {
  const { page } = desktop;
  const plan = desktop.section('Rencana belanja');
  const file = page.locator('input[type=file]');
  const line = (row: number) =>
    page.getByRole('row').filter({ has: page.getByLabel(`Ubah baris ${row}`, { exact: true }) });
  await desktop.goTo('Belanja dari daftar');
  return { plan, file, line };
}

test('the list’s template is saved', async ({ openAs, dataDir }) => {
  const desktop = await openAs('Kepala Sekolah');
  await openList(desktop);
  await desktop.saveInto(dataDir);
  await desktop.button('Unduh templat').click();
  await expect.poll(() => existsSync(path.join(dataDir, 'LATIHAN Templat daftar belanja.xlsx'))).toBe(true);
  await desktop.shot('list-open');
});

test('pasted cells with unknown headings are assigned, and a bad cell is named', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const { plan, file, line } = await openList(desktop);
  const cells =
    'Keperluan\tPerlu\nAmplop Putih\t3 kotak\nPensil 2B\t24 buah\nLakban Bening\t2,5\n=1+1\t1\nTotal\t30';
  await desktop.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), cells);
  await page.getByLabel('Atau tempel sel dari Excel').press('ControlOrMeta+V');
  await expect(desktop.button('Lanjutkan')).toBeDisabled();
  await page.getByRole('combobox', { name: 'Nama Barang' }).selectOption('A: Keperluan');
  await page.getByRole('combobox', { name: 'Jumlah', exact: true }).selectOption('B: Perlu');
  await expect(page.getByLabel('Baris judul kolom')).toHaveValue('1');
  await desktop.shot('list-columns');
  await desktop.button('Lanjutkan').click();
  await expect(plan).toContainText('2 barang belum ikut');
  await expect(line(3)).toContainText('2 lusin = 24 buah');
  await expect(line(4)).toContainText('B4: "2,5" bukan bilangan bulat.');
  await expect(line(5)).toContainText('=1+1');
  await desktop.shot('list-problems');
  await desktop.link('Ganti daftar').click();
  await file.waitFor({ state: 'attached' });
  await expect(desktop.section('Daftar sekolah')).toContainText('4 dari 4 barang');
  await desktop.shot('lists');
  await desktop.section('Daftar sekolah').getByRole('button', { name: 'Hapus' }).click();
  await desktop.confirm('Hapus');
  await expect(desktop.section('Daftar sekolah')).toBeHidden();
});

test('a school’s own words and units are understood, and its picks are remembered', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const school = await backstage(desktop);
  const { plan, line } = await openList(desktop);
  async function paste(...rows: string[]) {
    const cells = ['Nama Barang;Jumlah;Satuan;Harga Satuan', ...rows].join('\n').replaceAll(';', '\t');
    await desktop.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), cells);
    await page.getByLabel('Atau tempel sel dari Excel').press('ControlOrMeta+V');
    await desktop.button('Lanjutkan').click();
  }
  await paste(
    'MAP KERTAS--;120;lembar;1500',
    'Tong sampah-;2;buah;170000',
    'Isi staples no 10;5;kotak;3000',
    'Sapu;4;buah;35000',
    'Bolpen gel hitam;2;lusin;40000',
    'Kertas HVS-F4 75 gram;3;rim;70000',
    'Kertas HVS A4 70 gr;2;dus;290000',
    'Kalkulator;1;buah;30000',
    'Kertas foto;2;rim;700000',
    'Spidol permanen merah;6;buah;9000',
    'Amplop putih;3;dus;25000',
  );

  await test.step('plain lines are taken, and each doubt says what it is', async () => {
    await expect(line(2)).toContainText('120 lembar × Rp1.500');
    await expect(line(2)).toContainText('3 pak = 150 lembar (dibulatkan, lebih 30)');
    await expect(line(3).getByRole('link')).toHaveText('Tempat Sampah Pilah 50 Liter');
    await expect(line(4)).toContainText('Tidak ditemukan');
    await expect(line(7)).toContainText('Diminta 75 gram, yang ada 70 gram.');
    await expect(line(8)).toContainText('Periksa satuan');
    await expect(line(9)).toContainText('Jauh di atas anggaran');
    await expect(line(11)).toContainText('Tidak ada yang sesuai');
    await expect(plan).toContainText('3 dari 11 barang');
    await expectAccessible(page);
    await desktop.shot('list-doubts');
    await line(12).scrollIntoViewIfNeeded();
    await desktop.shot('list-doubts-below');
  });

  await test.step('guesses are accepted, which settles neither a unit nor an overrun', async () => {
    await page.getByLabel('Terima, baris 5').click();
    await expect(line(5).getByRole('link')).toHaveText('Sapu Lantai Ijuk');
    await desktop.button('Terima semua saran').click();
    await expect(plan).toContainText('6 dari 11 barang');
    await page.getByLabel('Beli 3 kotak, baris 12').click();
    await page.getByLabel('Ubah baris 8').click();
    await desktop.dialog.getByLabel('Dibeli (rim)').fill('10');
    await desktop.shot('list-unit');
    await desktop.confirm('Simpan');
    await expect(line(8)).toContainText('2 dus × Rp290.000');
    await expect(line(8)).toContainText('10 rim = 2 dus');
    await desktop.button('Isi keranjang').click();
    await expect(plan).toContainText('8 masuk keranjang');
    const items = (await school.read('carts.list')).rows.flatMap((cart) => cart.items);
    const bought = Object.fromEntries(items.map(({ name, quantity }) => [name, quantity]));
    expect(bought).toMatchObject({ 'Stopmap Folio Isi 50': 3, [PAPER]: 10 });
    expect(bought).not.toHaveProperty(['Kalkulator Meja 12 Digit']);
    await page.getByLabel('Tetap beli, baris 9').click();
    await expect(line(9).getByRole('link')).toHaveText('Kalkulator Meja 12 Digit');
    await expect(line(9)).toContainText('kali anggaran');
  });

  await test.step('the next list takes the same words unasked', async () => {
    await desktop.link('Ganti daftar').click();
    await paste('SAPU--;2;buah;35000', 'bolpen hitam gel;12;buah;3500', 'Kertas HVS F4 75 gsm;1;rim;70000');
    await expect(plan).toContainText('3 dari 3 barang');
    await expect(line(2)).toContainText('Sesuai pilihan sebelumnya.');
  });
});

test('a list of 30 lines becomes carts, once', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const school = await backstage(desktop);
  const inCarts = async () => (await school.read('carts.list')).rows.flatMap(({ items }) => items);
  const { plan, file, line } = await openList(desktop);

  await test.step('a vague line waits for the user, and the correction is kept', async () => {
    await file.setInputFiles(SAMPLE);
    await desktop.button('Lanjutkan').click();
    await expect(plan).toContainText('1 barang belum ikut');
    await expect(line(31)).toContainText('Saran');
    await page.getByLabel('Ubah baris 31').click();
    await desktop.dialog.getByRole('checkbox', { name: 'Sapu Lidi Bertangkai' }).check();
    await desktop.shot('list-correction');
    await desktop.confirm('Simpan');
    await expect(plan).toContainText('30 dari 30 barang');
    await desktop.goTo('Keranjang');
    await desktop.goTo('Belanja dari daftar');
    await expect(line(31).getByRole('link')).toHaveText('Sapu Lidi Bertangkai');
    await plan.getByRole('radio', { name: 'Gabungan toko' }).check();
    await page.getByLabel('Ubah baris 15').click();
    await desktop.dialog.getByLabel(/anggaran/i).fill('30000');
    await desktop.confirm('Simpan');
    await expect(line(15)).toContainText('Di atas anggaran');
    await desktop.shot('list-plan');
  });

  await test.step('the carts cost what the plan said, and filling again adds nothing', async () => {
    await desktop.button('Isi keranjang').dblclick();
    await expect(plan).toContainText('30 masuk keranjang');
    const items = await inCarts();
    expect(items).toHaveLength(30);
    const total = (key: string) => items.reduce((sum, item) => sum + item[key], 0).toLocaleString('id');
    await expect(plan).toContainText(`BarangRp${total('totalPrice')}PPNRp${total('taxPrice')}`);
    await desktop.section('Rincian per toko').scrollIntoViewIfNeeded();
    await desktop.shot('list-filled');

    const reams = items.find(({ name }) => name === PAPER);
    await school.write('carts.updateItem', { cartItemId: reams.id, type: 'quantity', quantity: 5 });
    await desktop.button('Isi keranjang').click();
    await expect(plan).toContainText('1 masuk keranjang, 29 sudah di keranjang');
    await expect(line(2)).toContainText('sudah berisi 5, dijadikan 20');
    const leftOver = page.getByRole('note', { name: 'Masih di keranjang' });
    await expect(leftOver).toBeHidden();
    await page.getByLabel('Ubah baris 31').click();
    await desktop.confirm('Jangan beli baris ini');
    await expect(leftOver).toContainText('Sapu Lidi Bertangkai');
    await plan.getByRole('radio', { name: 'Satu toko' }).check();
    await desktop.button('Isi keranjang').click();
    await expect(plan).toContainText('dilewati');
    expect((await inCarts()).map(({ quantity }) => quantity)).toEqual(items.map(({ quantity }) => quantity));
  });
});

test('ordering again says what has changed', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { page } = desktop;
  const school = await backstage(desktop);
  const paper = (await school.read('catalogue.products', { q: PAPER })).rows.find(
    ({ merchantName }) => merchantName === SHOP,
  );
  const order = await school.order(paper.id, 10);
  const { plan, file, line } = await openList(desktop);
  await file.setInputFiles(SAMPLE);
  await desktop.button('Lanjutkan').click();
  await line(31).waitFor();

  await desktop.jumpTo(`/pesanan/${order.id}`);
  await desktop.button('Pesan lagi').click();
  await expect(plan).toContainText(`1 dari 1 barang, ${SHOP}`);
  await expect(line(1)).not.toContainText(/Harga (naik|turun)/);
  await page.getByLabel('Toko', { exact: true }).selectOption({ index: 3 });
  await expect(line(1)).toContainText(/Harga (naik|turun) dari Rp/);
  await expectAccessible(page);
  await desktop.shot('list-again');
  await desktop.link('Ganti daftar').click();
  await expect(desktop.section('Daftar sekolah').getByRole('link')).toHaveText([
    /^Pesanan LTH/,
    /daftar-belanja/,
  ]);
});

test('the draft that an earlier release kept becomes one of the school’s lists', async ({ openAs }) => {
  const desktop = await openAs('Kepala Sekolah');
  const { accountId } = await backstage(desktop);
  const key = 'shopping-list.v1';
  const values = JSON.parse(
    readFileSync(path.resolve(import.meta.dirname, '../fixtures/stores/drafts.json'), 'utf8'),
  )[key];
  await invoke(desktop, 'drafts.put', { accountId, key, values });
  await desktop.goTo('Belanja dari daftar');
  await expect(desktop.main).toContainText(`${values.source} · ${values.lines.length} barang`);
  expect(await invoke(desktop, 'lists.get', { accountId })).toMatchObject(values);
  expect(await invoke(desktop, 'drafts.get', { accountId, key })).toBeNull();
});
