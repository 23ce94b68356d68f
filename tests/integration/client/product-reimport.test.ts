// Files that were made before the shop's latest sales, or never by the app at all.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readSheets } from '@/main/spreadsheets/reading/read-sheets';
import { isbnFor } from '@/server/seed/chance';
import { NO_CHOICES } from '@/shared/bridge/product-import';
import { PRACTICE_SELLER_PASSWORD, practiceSellerEmail } from '@/shared/practice';
import { chooseSheet } from '@/shared/sheets/layout';
import { PRODUCT_COLUMNS } from '@/shared/sheets/product-columns';
import { readTable } from '@/shared/sheets/table';
import { workbookOf } from '../../support/workbooks';
import { openMarket } from '../server/support/market';
import { openApp } from './support/app';
import { exported, idleTask } from './support/workbooks';

const [PRICE, BASELINE] = ['Harga Sebelum PPN', 'Jejak Ekspor (jangan diubah)'];

/** Each call is another PC. */
async function openShop(market) {
  const app = await openApp(market.url);
  await app.signIn({ email: practiceSellerEmail(1), password: PRACTICE_SELLER_PASSWORD });
  const { productImports, accounts } = app.core;
  return {
    app,
    export: async () => (await exported(app, { kind: 'products' })).sheets[0].rows,
    run: () => productImports.run(accounts.get(app.id), false, idleTask()),
    async preview(source, choices = {}) {
      const sheets = await readSheets(
        Array.isArray(source) ? Papa.unparse(source, { delimiter: ';' }) : source,
      );
      const { index, layout } = chooseSheet(sheets, PRODUCT_COLUMNS);
      const { rows } = readTable(sheets[index], layout, PRODUCT_COLUMNS);
      const request = { rows, replacePhotos: false, reuse: false, choices: { ...NO_CHOICES, ...choices } };
      const plan = await productImports.preview(accounts.get(app.id), request, idleTask());
      const having = (verdict: string) => plan.rows.filter((row) => row.verdict === verdict);
      return { ...plan, having };
    },
  };
}

const stateOf = (market) =>
  market.sql(
    'SELECT id, price, stock, status, name, showcase_id FROM products WHERE merchant_id = 1 ORDER BY id',
  );

test('an old export, sorted, cut and saved as CSV, changes only the cells that were edited', async () => {
  const market = await openMarket();
  const rows = await (await openShop(market)).export();
  market.sql('UPDATE products SET stock = stock - 3 WHERE merchant_id = 1');
  market.sql("UPDATE products SET status = 'unavailable', name = 'Ditarik', price = price + 7 WHERE id = 1");
  market.sql("UPDATE showcases SET name = name || ' Baru'");
  const before = stateOf(market);

  const raised = rows
    .filter((row) => row.Kategori === 'Pena dan Spidol')
    .map((row) => Number(row['ID Produk']));
  const file = rows
    .toSorted((a, b) => a[PRICE] - b[PRICE])
    .filter((row) => row.Kategori !== 'Kebersihan')
    .map((row) => ({
      ...row,
      [PRICE]: (row[PRICE] + (row.Kategori === 'Pena dan Spidol' ? 100 : 0)).toLocaleString('id-ID'),
    }));
  // An English Excel writes `39,750`, which only the baseline can vouch for.
  const dearest = file.findLast((row) => row.Kategori === 'Kertas');
  dearest[PRICE] = dearest[PRICE].replace('.', ',');
  // The sort has left the baselines' column behind.
  [file[0][BASELINE], file[1][BASELINE]] = [file[1][BASELINE], file[0][BASELINE]];
  const shop = await openShop(market);
  const plan = await shop.preview(file);
  expect(raised.length).toBeGreaterThan(5);
  expect([...plan.having('wrong'), ...plan.having('asked')]).toEqual([]);
  expect([plan.having('changed').length, plan.outdated, plan.overwriting]).toEqual([
    raised.length,
    file.length,
    0,
  ]);
  await shop.run();
  expect(stateOf(market)).toEqual(
    before.map((product) => ({ ...product, price: product.price + (raised.includes(product.id) ? 100 : 0) })),
  );
  expect((await shop.preview(file)).having('unchanged')).toHaveLength(file.length);
});

test('a cell that both sides changed, or a wild price, waits for an answer', async () => {
  const market = await openMarket();
  const shop = await openShop(market);
  market.sql("UPDATE products SET stock = 900, price = 39750, wholesales = '[]' WHERE id IN (1, 2)");
  const rows = await shop.export();
  market.sql('UPDATE products SET stock = 781 WHERE id = 1');
  const row = (id: string) => rows.find((each) => each['ID Produk'] === id);
  const file = [
    { ...row('1'), Stok: 950, [PRICE]: 41_000 },
    { ...row('2'), Stok: 5, [PRICE]: 39 },
  ];
  const stored = () =>
    stateOf(market)
      .slice(0, 2)
      .map(({ price, stock }) => [price, stock]);
  expect((await shop.preview(file)).rows.flatMap(({ questions }) => questions)).toMatchObject([
    { id: '2:stock', inFile: '950', inShop: '781' },
    { id: '3:price', message: 'Harga turun 99%, dari Rp39.750 menjadi Rp39.' },
  ]);
  await shop.run();
  expect(stored()).toEqual([
    [39_750, 781],
    [39_750, 900],
  ]);
  await shop.preview(file, { answers: { '2:stock': 'file', '3:price': 'shop' } });
  await shop.run();
  expect(stored()).toEqual([
    [41_000, 950],
    [39_750, 5],
  ]);
});

test('a file without a baseline overwrites stock and status, says so, and can be kept from it', async () => {
  const market = await openMarket();
  const shop = await openShop(market);
  const file = (await shop.export()).map(({ [BASELINE]: _, ...row }) => row);
  const before = stateOf(market);
  market.sql("UPDATE products SET stock = 1, status = 'unavailable' WHERE id = 1");
  expect((await shop.preview(file, { keepStock: true })).having('changed')).toEqual([]);
  expect((await shop.preview(file)).overwriting).toBe(1);
  await shop.run();
  expect(stateOf(market)).toEqual(before);
});

test('a book that an import would take above its ceiling is asked about', async () => {
  const shop = await openShop(await openMarket());
  // Its ceiling is Rp35.000, and a new product is taxed.
  const book = { SKU: 'B-1', Nama: 'Cerita', Kategori: 'Buku Bacaan', Harga: 35_000, Stok: 1, Berat: 300 };
  const file = [{ ...book, ISBN: isbnFor('Buku Cerita Rakyat Nusantara') }];
  expect((await shop.preview(file)).rows[0].questions[0].message).toMatch(/Rp38\.850.*Rp35\.000/);
  expect((await shop.preview(file, { pricesWithTax: true })).having('new')).toHaveLength(1);
});

test("a shop's own stock sheet goes in whole, at the prices that it shows", async () => {
  const market = await openMarket();
  const shop = await openShop(market);
  const text = readFileSync('tests/fixtures/stock-sheet.csv', 'utf8');
  const { gaps } = await shop.preview(text);
  const idOf = (name: string) => gaps.categories.find((category) => category.name.endsWith(name)).id;
  expect(gaps).toMatchObject({ weightless: 104, unsettled: 104 });
  expect(gaps.groups.map(({ rows }) => rows)).toEqual([15, 13, 12, 13, 13, 15, 11, 12]);
  expect(gaps.groups[0]).toMatchObject({ name: 'KERTAS', categoryId: idOf('> Kertas') });

  const desk = { categoryId: idOf('Perlengkapan Meja'), weight: null };
  const groups = Object.fromEntries(gaps.groups.slice(1).map(({ name }) => [name.toLowerCase(), desk]));
  const choices = {
    pricesWithTax: true,
    weight: 150,
    groups: { ...groups, kertas: { categoryId: null, weight: 2500 } },
  };
  const plan = await shop.preview(text, choices);
  expect(plan.having('new')).toHaveLength(104);
  await shop.run();

  const totals = new Set(
    Array.from({ length: 120_000 }, (_, price) => price + Math.round((price * 11) / 100)),
  );
  for (const [, sku, name, unit, stock, , price] of Papa.parse<string[]>(text).data.filter(([no]) =>
    Number(no),
  )) {
    const [stored] = market.sql('SELECT * FROM products WHERE merchant_id = 1 AND sku = ?', sku);
    const asked = Number(price.replace('.', ''));
    expect(stored).toMatchObject({
      name,
      unit,
      stock: Number(stock),
      weight: sku.startsWith('KRT') ? 2500 : 150,
    });
    expect(stored.price + Math.round((stored.price * 11) / 100)).toBe(totals.has(asked) ? asked : asked - 1);
    const remarks = plan.rows.find((row) => row.sku === sku).remarks;
    expect(remarks.some(({ message }) => message.includes('pembulatan'))).toBe(!totals.has(asked));
  }
  expect((await shop.preview(text, choices)).having('unchanged')).toHaveLength(104);
});

test('the same sheet as a workbook, with merged headings, goes by its Kelompok column', async () => {
  const shop = await openShop(await openMarket());
  const text = readFileSync('tests/fixtures/stock-sheet.csv', 'utf8').trim().replaceAll('&', 'dan');
  const figure = (cell: string) => Number(cell.replace('.', ''));
  const rows = Papa.parse<string[]>(text).data.map(([no, sku, name, unit, stock, cost, price]) => {
    if (no === 'No') return ['Kode', 'Nama Barang', 'Kelompok', 'Satuan', 'Harga Beli', 'Harga Jual', 'Stok'];
    if (name === 'TOTAL') return [name, null, null, null, null, null, figure(stock)];
    if (!sku) return [no || null];
    return [sku, name, sku.startsWith('KRT') ? 'Kertas' : 'ATK', unit, ...[cost, price, stock].map(figure)];
  });
  const merges = rows.flatMap((row, at) => (row.length === 1 ? `A${at + 1}:G${at + 1}` : []));
  const groups = { atk: { categoryId: '4', weight: 80 } };
  const plan = await shop.preview(workbookOf({ rows, merges }), { pricesWithTax: true, weight: 150, groups });
  expect(plan.gaps.groups).toMatchObject([
    { name: 'Kertas', rows: 15 },
    { name: 'ATK', rows: 89 },
  ]);
  expect(plan.rows.map(({ verdict }) => verdict)).toEqual(Array(104).fill('new'));
  // 20.721 and its 2.279 of tax make 23.000.
  expect(plan.rows.at(-1).remarks[0].message).toBe('Rp20.721, stok 70, Perlengkapan Meja, 80 g');
});
