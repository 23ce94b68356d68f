import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { baselineCell, readBaseline, wasExported } from '@/main/spreadsheets/product-import/baseline';
import { needsCategories } from '@/main/spreadsheets/product-import/cell-changes';
import { underHeadings } from '@/main/spreadsheets/product-import/groups';
import { markTwins, matcher } from '@/main/spreadsheets/product-import/match';
import { NEW_LISTING } from '@/main/spreadsheets/product-import/new-product';
import { edited, planner } from '@/main/spreadsheets/product-import/plan';
import { listingOf } from '@/main/spreadsheets/product-import/shop';
import { ownProduct } from '@/shared/api/shapes/product';
import type { Cell } from '@/shared/sheets/cells';
import { findLayout } from '@/shared/sheets/layout';
import { PRODUCT_COLUMNS } from '@/shared/sheets/product-columns';
import { readTable } from '@/shared/sheets/table';

const product = (id: number, sku: string) =>
  ownProduct.parse({
    ...{ id, sku, name: `Barang ${id}`, description: 'Uji', price: 5000, qtyAvailable: 3, weight: 10 },
    ...{ productCategoryId: 2, categoryName: 'Kertas', warranty: '1 tahun', merchantStorageId: 9 },
  });
const SHOP = {
  products: [product(1, 'A-1'), product(2, '007')],
  showcases: [{ id: '9', name: 'Promo' }],
  isWhole: true,
};
const categories = [
  { id: '1', names: ['ATK'], isLeaf: false },
  { id: '2', names: ['ATK', 'Kertas'], isLeaf: true },
  { id: '3', names: ['ATK', 'Lainnya'], isLeaf: true },
  { id: '4', names: ['Buku', 'Lainnya'], isLeaf: true },
];

function rowsOf(rows: Cell[][]) {
  const sheet = { name: '', rows };
  return readTable(sheet, findLayout(sheet, PRODUCT_COLUMNS), PRODUCT_COLUMNS).rows;
}
const matchAll = (rows, shop) => markTwins(rows.map(matcher(shop)));
const planRows = (rows, shop = SHOP) =>
  matchAll(rows, shop).map(planner(shop, { categories, photos: null, replacePhotos: false }));
const plan = (rows: Cell[][], shop = SHOP) => planRows(rowsOf(rows), shop);
const cellsOf = (rows: Cell[][], shop = SHOP) =>
  plan(rows, shop).map(({ view }) =>
    view.verdict === 'wrong' ? view.remarks.map(({ cell }) => cell).join() : view.verdict,
  );

const HEADER = ['SKU', 'Nama Barang', 'Kategori', 'Harga', 'Stok', 'Berat'];
const NEW = ['B-1', 'Map', 'kertas', 'Rp 1.250,-', '10 pak', '1,5 kg'];

test('only the filled cells of the columns present change a product, and a dash clears', () => {
  const rows = [
    ['Kode Barang', 'Stok', 'Harga', 'Garansi', 'Etalase'],
    ['a-1', 0, null, '-', 'PROMO'],
  ];
  const [{ view, edits }] = plan(rows);
  expect(view.remarks.map(({ cell, message }) => `${cell} ${message}`)).toEqual([
    'B2 3 → 0',
    'D2 1 tahun → (kosong)',
  ]);
  const since = { ...listingOf(SHOP.products[0]), price: 7000 };
  expect(edited(since, edits)).toEqual({ ...since, stock: 0, warranty: '' });
  expect(needsCategories(matchAll(rowsOf(rows), SHOP))).toBe(false);
});

test('a row that an unquoted comma has shifted is wrong', () => {
  const sheet = {
    name: '',
    rows: [
      ['SKU', 'Harga', 'Stok'],
      ['A-1', '12', '500', '3'],
    ],
    fields: [3, 4],
  };
  const { rows } = readTable(sheet, findLayout(sheet, PRODUCT_COLUMNS), PRODUCT_COLUMNS);
  expect(planRows(rows)).toMatchObject([{ view: { verdict: 'wrong', remarks: [{ cell: 'Baris 2' }] } }]);
});

test('the selling price beats a plain Harga, which may be the cost', () => {
  const [{ view }] = plan([
    ['SKU', 'Harga', 'Harga Jual'],
    ['A-1', 4000, 6000],
  ]);
  expect(view.remarks).toMatchObject([{ cell: 'C2' }]);
});

test('a new product is sold by the unit of its stock, unless the row names one', () => {
  const unit = (rows: Cell[][]) => edited(NEW_LISTING, plan(rows)[0].edits).unit;
  expect(unit([HEADER, NEW])).toBe('pak');
  expect(
    unit([
      [...HEADER, 'Satuan'],
      [...NEW, 'set'],
    ]),
  ).toBe('set');
});

test('a new row is read as people write it', () => {
  const listed = (rows: Cell[][]) => edited(NEW_LISTING, plan(rows)[0].edits);
  expect(
    listed([
      [...HEADER, 'Grosir', 'ISBN'],
      [...NEW, '50 = 900; 10 = 1.000', '978-602-1234-56-7'],
    ]),
  ).toMatchObject({
    ...{
      categoryId: '2',
      price: 1250,
      stock: 10,
      weight: 1500,
      description: 'Map',
      kind: 'Buku',
      isbn: '9786021234567',
    },
    wholesales: [
      { quantity: 10, price: 1000 },
      { quantity: 50, price: 900 },
    ],
  });
  expect(listed([HEADER.with(5, 'Berat (Kg)'), [...NEW.slice(0, 5), 2]]).weight).toBe(2000);
});

test.each(['9.786.021.234.567', '9786021234567.0', 9_786_021_234_567])(
  'an ISBN kept as the number %s is read',
  (isbn) => {
    expect(
      edited(
        NEW_LISTING,
        plan([
          [...HEADER, 'ISBN'],
          [...NEW, isbn],
        ])[0].edits,
      ).isbn,
    ).toBe('9786021234567');
  },
);

test.each([
  ['Etalase', 'Obral', 'Etalase'],
  ['ISBN', '9.78602E+12', 'diubah Excel'],
  ['ISBN', 9_786_020_000_000, 'diubah Excel'],
  ['ISBN', '12345', 'bukan ISBN'],
  ['Grosir', '10 = 2.000', 'di bawah harga satuan'],
  ['Kena PPN', 'mungkin', 'Ya atau Tidak'],
  ['Foto', 'map.jpg', 'folder'],
])('a bad %s (%s) is named by its cell', (heading, cell, message) => {
  expect(
    plan([
      [...HEADER, heading],
      [...NEW, cell],
    ])[0].view,
  ).toMatchObject({
    verdict: 'wrong',
    remarks: [{ cell: 'G2', message: expect.stringContaining(message) }],
  });
});

test('a category must be one leaf, and a new product needs its price and stock', () => {
  const named = ['Mainan', 'ATK', 'Lainnya', 'buku>lainnya'].map((name, index) =>
    NEW.with(0, `N-${index}`).with(2, name),
  );
  expect(cellsOf([HEADER, ...named, NEW.with(3, '').with(4, '-')])).toEqual([
    'C2',
    'C3',
    'C4',
    'new',
    'D6,E6',
  ]);
});

test('a row that could make a duplicate, or hit the wrong product, is wrong', () => {
  const header = ['ID', ...HEADER];
  const row = (id: Cell, sku: Cell) => [id, sku, ...NEW.slice(1)];
  expect(
    cellsOf([header, row(null, 'B-1'), row(null, 'b-1'), row(null, null), row(99, 'C'), row(null, 7)]),
  ).toEqual(['B2', 'B3', 'B4', 'A5', 'B6']);
  expect(cellsOf([header, row(1, null), row(null, 'A-1'), row(2, 'A-1')])).toEqual(['A2', 'A3', 'B4']);
  expect(cellsOf([header, row(null, 'B-1'), row(1, 'A-9')], { ...SHOP, isWhole: false })).toEqual([
    'B2',
    'asked',
  ]);
});

test.each([
  ['Harga (termasuk PPN)', 1],
  ['Harga Jual (sudah termasuk pajak)', 1],
  ['Harga (incl. PPN)', 1],
  ['Harga (belum termasuk PPN)', 0],
  ['Harga (Rp)', 0],
])('a price headed %s is questioned %i times', (heading, times) => {
  const rows = [
    ['SKU', heading],
    ['A-1', 4000],
  ];
  const { doubts, positions } = findLayout({ name: 'Produk', hidden: false, rows }, PRODUCT_COLUMNS);
  expect([positions.price, doubts.filter((doubt) => doubt.includes('sebelum PPN')).length]).toEqual([
    1,
    times,
  ]);
});

test('a purchase price is never the selling price, and one above it is asked about', () => {
  const changed = (rows: Cell[][]) => plan(rows)[0].view.remarks.map(({ cell }) => cell);
  for (const heading of ['Harga Beli', 'Harga (Beli)', 'HPP', 'Harga Modal (Rp)'])
    expect(
      changed([
        ['SKU', heading],
        ['A-1', 4000],
      ]),
    ).toEqual([]);
  expect(
    changed([
      ['SKU', 'Harga'],
      [null, 'Beli', 'Jual'],
      ['A-1', 4000, 6000],
    ]),
  ).toEqual(['C3']);
  expect(
    cellsOf([
      ['SKU', 'Harga Beli', 'Harga Jual'],
      ['A-1', 6000, 4000],
    ]),
  ).toEqual(['asked']);
});

test('a heading names the rows under it, and a half-filled product is not one', async () => {
  const { rows, skipped } = await underHeadings(
    rowsOf([
      ['No', 'Kode', 'Nama Barang', 'Stok', 'Nilai'],
      ['I.', null, 'Kertas', null, 0],
      [1, 'K-1', 'HVS', 4],
      [null, null, 'Jumlah Kertas', 4],
      ['B. ALAT TULIS:'],
      [null, 'K-2'],
      [null, 'PN', 'Pena'],
      [null, null, null, null, 'cek lagi'],
      [null, 'LEM', null, 0],
      [5, null, 'Tanpa kode'],
    ]),
  );
  expect(skipped.map(({ number }) => number)).toEqual([2, 4, 5, 8]);
  expect(rows.map(({ heading }) => heading)).toEqual(['Kertas', ...Array(4).fill('ALAT TULIS')]);
});

test('a baseline of version 1 still tells an edited cell from an old one', () => {
  const cell = readFileSync('tests/fixtures/export-baseline-v1.txt', 'utf8').trim();
  const names = { showcases: SHOP.showcases, categories };
  expect(baselineCell('1', listingOf(SHOP.products[0]), names)).toBe(cell);
  const baseline = readBaseline(cell);
  expect([3, 4].map((stock) => wasExported(baseline, 'stock', stock))).toEqual([true, false]);
  expect([cell.slice(0, -1), cell.replace('v1', 'v2')].map(readBaseline)).toEqual([undefined, undefined]);
});
