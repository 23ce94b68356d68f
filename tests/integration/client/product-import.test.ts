import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readSheets } from '@/main/spreadsheets/reading/read-sheets';
import { PRACTICE_SELLER_PASSWORD, PRACTICE_SHOPS, practiceSellerEmail } from '@/shared/practice';
import { chooseSheet } from '@/shared/sheets/layout';
import { PRODUCT_COLUMNS } from '@/shared/sheets/product-columns';
import { readTable } from '@/shared/sheets/table';
import { openMarket } from '../server/support/market';
import { openApp, tempDir } from './support/app';
import { jsonOf, sent, serveScript, type Script } from './support/backends';
import { exported, idleTask, type App } from './support/workbooks';

const HEADER = 'SKU;Nama;Kategori;Harga;Stok;Berat';
const callerOf = (app: App) => app.core.accounts.get(app.id);
const signIn = (app: App, shop: number) =>
  app.signIn({ email: practiceSellerEmail(shop), password: PRACTICE_SELLER_PASSWORD });

async function preview(app: App, source: string | Uint8Array, replacePhotos = false) {
  const sheets = await readSheets(source);
  const { index, layout, rivals } = chooseSheet(sheets, PRODUCT_COLUMNS);
  expect([...layout.doubts, ...rivals]).toEqual([]);
  const { rows } = readTable(sheets[index], layout, PRODUCT_COLUMNS);
  return (
    await app.core.productImports.preview(callerOf(app), { rows, replacePhotos, reuse: false }, idleTask())
  ).rows;
}
const verdicts = async (...given: Parameters<typeof preview>) =>
  (await preview(...given)).map(({ verdict }) => verdict);

async function run(app: App, { task = idleTask(), resend = false } = {}) {
  await app.core.productImports.run(callerOf(app), resend, task);
  return (await app.core.productImports.results(callerOf(app))).map(({ outcome }) => outcome);
}

async function expectRoundTrip(app: App) {
  const { file, sheets, warnings } = await exported(app, { kind: 'products' });
  const rows = await preview(app, readFileSync(file));
  expect(warnings).toEqual([]);
  expect(rows.filter(({ verdict }) => verdict !== 'unchanged')).toEqual([]);
  expect(rows).toHaveLength((await app.read('products.list')).total);
  return sheets[0].rows;
}

test('export then import changes nothing in any shop, with odd text too', async () => {
  const market = await openMarket();
  const odd = ['=1+1', '#N/A', '-', 'Total', "'007", '_x0041_ <b>&amp;', 'a\r\n\tb\u0007 \u00a0🙂', '1E+5'];
  for (const [index, text] of odd.entries()) {
    market.sql(
      'UPDATE products SET name = ?, sku = ?, description = ?, warranty = ? WHERE id = (SELECT id FROM products WHERE merchant_id = 1 ORDER BY id LIMIT 1 OFFSET ?)',
      ...[text, text, text, text, index],
    );
  }
  const app = await openApp(market.url);
  const rows = [];
  for (const shop of PRACTICE_SHOPS.keys()) {
    await signIn(app, shop + 1);
    rows.push(...(await expectRoundTrip(app)));
  }
  expect(rows.find((row) => row.SKU === '=1+1')).toMatchObject({
    'Nama Produk': '=1+1',
    'Harga Sebelum PPN': expect.any(Number),
  });
  expect(rows.find((row) => row.Jenis === 'Buku').ISBN).toMatch(/^\d{13}$/);
}, 90_000);

test('a stopped import goes on without duplicates, with photos by name, and says what the backend refused', async () => {
  const market = await openMarket();
  const app = await openApp(market.url);
  await signIn(app, 1);
  const folder = tempDir();
  writeFileSync(path.join(folder, 'Depan.PNG'), readFileSync('resources/icon.png'));
  writeFileSync(path.join(folder, 'rusak.jpg'), 'bukan gambar');
  app.core.productImports.useFolder(callerOf(app), folder);
  const sheet = [
    `${HEADER};Foto;Status;ISBN`,
    'U-1;Satu;Kertas;1.000;5;10;depan.png',
    'U-2;Dua;Kertas;1.000;5;10;C:\\foto\\DEPAN;Tidak dijual',
    'U-3;Tiga;Kertas;1.000;5;10;;;9786021234567',
    'U-4;Empat;Kertas;1.000;5;10;rusak.jpg',
  ].join('\n');
  expect(await verdicts(app, sheet)).toEqual(['new', 'new', 'new', 'wrong']);
  const controller = new AbortController();
  const task = {
    signal: controller.signal,
    report: ({ label }) => label.startsWith('Mengirim') && controller.abort(),
  };
  expect(await run(app, { task })).toEqual(['done', 'skipped', 'skipped', undefined]);

  expect(await verdicts(app, sheet)).toEqual(['unchanged', 'new', 'new', 'wrong']);
  expect(await run(app)).toEqual([undefined, 'done', 'refused', undefined]);
  expect((await exported(app, { kind: 'importReport' })).sheets[0].rows.slice(0, 2)).toMatchObject([
    { Baris: 4, Hasil: 'Ditolak', Sel: 'I4', Kolom: 'ISBN' },
    { Baris: 5, Pemeriksaan: 'Salah', Sel: 'G5' },
  ]);
  expect(await verdicts(app, sheet, true)).toEqual(['changed', 'changed', 'new', 'wrong']);
  expect(await run(app)).toEqual(['done', 'done', 'refused', undefined]);
  expect(
    market.sql(
      "SELECT status, json_array_length(images) AS photos FROM products WHERE sku LIKE 'U-%' ORDER BY id",
    ),
  ).toEqual([
    { status: 'available', photos: 1 },
    { status: 'unavailable', photos: 1 },
  ]);
});

/** A shop on the reference's routes, whose list gives only names and prices. */
async function referenceShop() {
  const stored = [];
  const script: Script = {
    'POST /seller/login': { json: { user: { merchant_id: 7 } } },
    'GET /seller/merchants/7': { json: { id: 7, name: 'Toko Uji' } },
    'GET /seller/merchant-storages': { json: [] },
    'GET /public/product-categories': ({ query }) => ({
      json: query.has('parent') ? [] : [{ id: 2, name: 'Kertas' }],
    }),
    'GET /seller/products': () => ({
      json: { data: stored.map(({ id, name, price }) => ({ id, name, price })), total: stored.length },
    }),
  };
  const server = await serveScript(script);
  const add = (content: object) => {
    const id = stored.push({ ...content, id: stored.length + 1, category_name: 'Kertas' });
    script[`GET /seller/products/${id}`] = () => ({ json: stored[id - 1] });
    script[`PUT /seller/products/${id}`] = (request) => ({
      json: Object.assign(stored[id - 1], jsonOf(request)),
    });
    return { json: { id } };
  };
  script['POST /seller/products'] = (request) => add(jsonOf(request));
  const app = await openApp(server.url, { settings: { sellerRoutes: 'reference' } });
  await app.signIn({ email: 'toko@uji.test', password: 'rahasia' });
  return { app, server, script, stored, add };
}

test("on the reference's routes a sheet of prices changes only prices, and stock sold meanwhile stays sold", async () => {
  const { app, stored, script } = await referenceShop();
  await preview(app, `${HEADER};Merek\nR-1;Satu;Kertas;1.000;5;10;Pena`);
  await run(app);
  await expectRoundTrip(app);
  const before = { ...stored[0] };
  expect(await verdicts(app, 'SKU;Harga;Stok\nR-1;1.800;5')).toEqual(['changed']);
  stored[0].qty_available = 2;
  expect(await run(app)).toEqual(['done']);
  // The zones had no prices of their own, and it is theirs that a school is charged.
  const zones = Object.fromEntries(
    ['1', '2', '3', '4', '5', '5a', '5b'].map((zone) => [`price_zone_${zone}`, 1800]),
  );
  expect(stored).toEqual([{ ...before, ...zones, price: 1800, qty_available: 2 }]);

  const zoned = 'SKU;Harga;Zona 1;Zona 2;Zona 3\nR-1;3.000;1.800;3.000;0';
  await preview(app, zoned);
  await run(app);
  expect(stored).toMatchObject([{ price: 3000, price_zone_1: 1800, price_zone_2: 3000, price_zone_3: 3000 }]);
  expect(await verdicts(app, zoned)).toEqual(['unchanged']);

  script['GET /seller/products/1'] = { status: 404, json: {} };
  expect(await verdicts(app, `${HEADER}\nR-1;Satu;Kertas;1.000;5;10`)).toEqual(['wrong']);
  expect((await exported(app, { kind: 'products' })).warnings).toHaveLength(1);
});

test('a lost answer makes no duplicate, and what never arrived is sent again only on request', async () => {
  const { app, server, script, stored, add } = await referenceShop();
  const working = script['POST /seller/products'];
  script['POST /seller/products'] = (request) => {
    if (jsonOf(request).sku === 'R-1') add(jsonOf(request));
    return { status: 504, json: {} };
  };
  await preview(app, `${HEADER}\nR-1;Satu;Kertas;1.000;5;10\nR-2;Dua;Kertas;1.000;5;10`);
  expect(await run(app)).toEqual(['unknown', 'unknown']);
  script['POST /seller/products'] = working;
  expect(await run(app)).toEqual(['done', 'unknown']);
  expect(sent(server, 'POST /seller/products')).toHaveLength(2);
  const question = (consent?: 'resend') =>
    app.core.productImports.questionBeforeResend(callerOf(app), consent);
  expect(question()).toMatchObject({ consent: 'resend', title: 'Kirim ulang?' });
  expect(question('resend')).toBeUndefined();
  expect(await run(app, { resend: true })).toEqual(['done', 'done']);
  expect(question()).toBeUndefined();
  expect(stored.map(({ sku }) => sku)).toEqual(['R-1', 'R-2']);
});
