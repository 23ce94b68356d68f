import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SHELVES } from '@/server/seed/goods';
import { judgeGoods, wordsKey, type Listing } from '@/shared/domain/buying/goods-match';
import { readGoods } from '@/shared/domain/buying/goods-reading';
import { findGoods } from '@/shared/domain/buying/goods-search';
import { KINDS } from '@/shared/domain/buying/goods-vocabulary';

const listing = (name: string, unit = 'buah', more = {}): Listing => ({
  name,
  unit,
  brand: '',
  isbn: null,
  isSecondhand: name.includes('Bekas'),
  ...more,
});

/** Named as real shops name their goods: brands first, English, and capitals. */
const CATALOGUE = [
  ...[
    'Kertas HVS A4 70 gsm',
    'Kertas HVS A4 80 gsm',
    'SIDU Kertas HVS F4 70gr',
    'PaperOne Kertas HVS F4 70 gram',
    'Joyko Stapler HD-10',
    'Kenko Isi Staples No. 10',
    'Snowman Boardmarker Hitam',
    'Refill Tinta Spidol Whiteboard Hitam',
    'Tinta Epson 003 Black',
    'Tempat Sampah Injak 20 L',
    'Kerucut Latihan Isi 10',
    'Bola Kasti',
    'Layar Proyektor 70 inci',
    'Laptop Stand Aluminium',
    'Monitor LED Bekas',
    'Lakban Bening 48 mm',
    'Pulpen Merah',
    'Map Plastik Kancing',
    'Buku Matematika SD Kelas 4',
    'Buku Dongeng Kancil',
    'Gunting Rumput',
    'Teropong Bintang',
  ].map((name) => listing(name)),
  listing('Kilapa Kemoceng', 'buah', { brand: 'Kilapa' }),
  listing('Atlas Dunia', 'eksemplar', { isbn: '9786020000015' }),
];

async function outcome(name: string, detail?: string) {
  const asked: string[] = [];
  const found = await findGoods(detail ? `${name} ${detail}` : name, async (q) => {
    asked.push(q);
    const words = q.split(/[^\p{L}\d]+/u);
    return CATALOGUE.filter((each) =>
      words.every((word) => `${each.name} ${each.isbn}`.toLowerCase().includes(word)),
    );
  });
  expect(asked.length).toBeLessThanOrEqual(6);
  const { sure, guess } = judgeGoods({ name, detail, unit: null }, [...new Set(found)]);
  return { taken: sure.map((goods) => goods.name), offered: guess?.name };
}

it.each([
  ['KERTAS A4 70GR--', 'Kertas HVS A4 70 gsm'],
  ['Kertas HVS-A4 80 gram', 'Kertas HVS A4 80 gsm'],
  ['Staples', 'Joyko Stapler HD-10'],
  ['Hekter no 10-', 'Joyko Stapler HD-10'],
  ['Anak hekter nomor 10', 'Kenko Isi Staples No. 10'],
  ['Spidol white board hitam', 'Snowman Boardmarker Hitam'],
  ['Tinta spidol', 'Refill Tinta Spidol Whiteboard Hitam'],
  ['Tinta Epson 003 hitam', 'Tinta Epson 003 Black'],
  ['Belanja tong sampah', 'Tempat Sampah Injak 20 L'],
  ['Plakban transparan 2 inch', 'Lakban Bening 48 mm'],
  ['Sulak', 'Kilapa Kemoceng'],
  ['Matematika kls IV', 'Buku Matematika SD Kelas 4'],
  ['Krts foto copy A4 80 grm', 'Kertas HVS A4 80 gsm'],
  ['B. Tmpt sampah', 'Tempat Sampah Injak 20 L'],
  ['Staples-Isi Staples No. 10', 'Kenko Isi Staples No. 10'],
  ['Bk. MTK Kls. 4 Kurikulum Merdeka', 'Buku Matematika SD Kelas 4'],
  ['Alat tulis kertas A-4 80 gsm', 'Kertas HVS A4 80 gsm'],
  ['Spidol tidak permanen hitam', 'Snowman Boardmarker Hitam'],
  ['Ke moceng', 'Kilapa Kemoceng'],
  ['teropong bintang', 'Teropong Bintang'],
  ['978-602-0000-01-5', 'Atlas Dunia'],
])('takes "%s" unasked', async (name, expected) => {
  expect((await outcome(name)).taken).toEqual([expected]);
});

it('takes any brand when the line names none, and only the named one otherwise', async () => {
  expect((await outcome('HVS folio 70 gr')).taken).toHaveLength(2);
  expect((await outcome('Kertas HVS F4 70 gr Sidu')).taken).toEqual(['SIDU Kertas HVS F4 70gr']);
});

it('heeds a specification, unless it is prose beside a product’s very name', async () => {
  expect((await outcome('Kertas HVS', 'A4 70 gsm')).taken).toEqual(['Kertas HVS A4 70 gsm']);
  expect((await outcome('Atlas Dunia', 'sampul tebal')).taken).toEqual(['Atlas Dunia']);
  expect((await outcome('Map Plastik Kancing', 'biru')).taken).toEqual([]);
});

it.each([
  ['Kertas HVS A4', 'Kertas HVS A4 70 gsm'],
  ['Kertas HVS A4 75 gsm', 'Kertas HVS A4 70 gsm'],
  ['Tinta printer Canon hitam', 'Tinta Epson 003 Black'],
  ['Kemocng', 'Kilapa Kemoceng'],
  ['Stpaler', 'Joyko Stapler HD-10'],
  ['Bolpoin', 'Pulpen Merah'],
  ['Map zipper', 'Map Plastik Kancing'],
  ['Isolasi besar', 'Lakban Bening 48 mm'],
  ['Jelajah Matematika SD 4', 'Buku Matematika SD Kelas 4'],
  ['Refill kemoceng', 'Kilapa Kemoceng'],
  ['Monitor LED', 'Monitor LED Bekas'],
])('only offers for "%s"', async (name, offered) => {
  expect(await outcome(name)).toEqual({ taken: [], offered });
});

it.each([
  'Printer',
  'Proyektor',
  'Laptop',
  'Tinta stempel',
  'Tinta printer kuning',
  'Kertas HVS A3 70 gram',
  'Isi staples no 3',
  'Bola voli',
  'Papan tulis',
  'Gunting',
  'Buku Matematika kelas 5',
  'Buku Sejarah Kerajaan',
  'Matematika SD 5',
  'Monitor-Kabel monitor',
  'Pulpen alis',
  'Rak kertas',
  'Honor pelatih',
  '--',
])('has no guess for "%s"', async (name) => {
  expect(await outcome(name)).toEqual({ taken: [], offered: undefined });
});

it('asks whether a box of "staples" means the refill', () => {
  const verdicts = ['buah', 'kotak'].map((unit) => judgeGoods({ name: 'Staples no 10', unit }, CATALOGUE));
  expect(verdicts.map(({ sure, doubts }) => [sure.length, doubts])).toEqual([
    [1, []],
    [0, ['Mungkin yang dimaksud isi staples.']],
  ]);
});

it('offers assorted colours for yellow, but not for white', () => {
  const assorted = [listing('Kertas Buffalo Warna')];
  const offers = (name: string) => judgeGoods({ name, unit: null }, assorted).guess !== null;
  expect(['Buffalo kuning', 'Buffalo putih'].map(offers)).toEqual([true, false]);
});

it('reads every name in the vocabulary as its own kind', () => {
  const misread = KINDS.flatMap((kind) => kind.names.filter((name) => readGoods(name).kind !== kind));
  expect(misread).toEqual([]);
});

it('takes each practice product by its own name', () => {
  const all = SHELVES.flatMap(({ goods, brand }) =>
    goods.map(([name, , unit]) => listing(name, unit, { brand })),
  );
  for (const each of all) expect(judgeGoods(each, all).sure.map(({ name }) => name)).toEqual([each.name]);
});

it('remembers by the words, whatever their capitals and order, but not across sizes', () => {
  expect(wordsKey('KERTAS HVS-A4 70GR--')).toBe(wordsKey('kertas a4 hvs 70 gsm'));
  const different = [
    'Kertas A4 70 gr',
    'Kertas A4 80 gr',
    'Amplop isi 50',
    'Amplop isi 100',
    'Meja kursi',
    'Kursi meja',
  ];
  expect(new Set(different.map(wordsKey)).size).toBe(different.length);
});

it.each(['', ' - ', '📚✏️', '12345', '(a+)*[\\$^?', 'constructor', '1x'.repeat(100), 'kertas '.repeat(29)])(
  'takes nothing for the odd text "%s"',
  async (name) => {
    expect((await outcome(name)).taken).toEqual([]);
  },
);

it('judges any text', () => {
  const judged = fc.property(fc.string({ unit: 'grapheme' }), (name) => {
    expect(judgeGoods({ name, unit: name }, CATALOGUE).ranked).toHaveLength(CATALOGUE.length);
  });
  fc.assert(judged, { seed: 7 });
});
