import { describe, expect, it } from 'vitest';
import { readSheets } from '@/main/spreadsheets/reading/read-sheets';
import { listOf } from '@/main/spreadsheets/sheet-cli';
import { chooseSheet } from '@/shared/sheets/layout';
import { PRODUCT_COLUMNS } from '@/shared/sheets/product-columns';
import { LIST_COLUMNS, readShoppingList } from '@/shared/sheets/shopping-list';
import { cellOf, readTable } from '@/shared/sheets/table';
import { workbookOf } from '../support/workbooks';

const read = async (...given: Parameters<typeof listOf>) =>
  (await listOf(...given)).list.map(({ name, quantity, price }) => `${name} ${quantity} ${price}`);
async function tableOf(file: Buffer, columns) {
  const sheets = await readSheets(file);
  const { index, layout } = chooseSheet(sheets, columns);
  return readTable(sheets[index], layout, columns);
}

const _ = null;
const HEADER = ['Nama Barang', 'Jumlah', 'Harga'];
const CHALK = [HEADER, ['Kapur', 4, 7000]];

describe('a printed plan', () => {
  const header = [
    ['No. Urut', 'Kode Rekening', 'Uraian', 'Rincian Perhitungan', _, _, 'Jumlah', 'Tahap'],
    [_, _, _, 'Volume', 'Satuan', 'Tarif Harga', _, 1, 2],
  ];
  const shifted = (row) => [_, ...row];
  const plan = ({ total = 1_340_000, move = (row) => row } = {}) => [
    [_, _, 'RINCIAN KEGIATAN'],
    ['Total Penerimaan', _, _, 1_340_000],
    ...header,
    [1, _, 'Standar Proses', _, _, _, 1_040_000, 520_000, 520_000],
    [2, _, 'Ekstrakurikuler', _, _, _, 640_000, 320_000, 320_000],
    [3, '5.1.02.01.01.0024', 'Tali Pramuka-', 16, 'gulung', 40_000, 640_000, 320_000, 320_000],
    [4, _, 'Ulangan', _, _, _, 400_000, 200_000, 200_000],
    [_, _, 'Kertas kerja 2027', _, _, 'Halaman 1 dari 2'],
    [_, _, 'RINCIAN KEGIATAN'],
    ...[
      ...header,
      [5, '5.1.02.01.01.0026', 'Fotokopi', 1600, 'lembar', 250, 400_000, 200_000, 200_000],
      [6, _, 'Standar Sarana', _, _, _, 300_000, 0, 300_000],
      [7, '5.1.02.01.01.0030', 'Sapu', 12, 'buah', 25_000, 300_000, 0, 300_000],
      ['Jumlah', _, _, _, _, _, total, 520_000, 820_000],
    ].map(move),
    ['Komite Sekolah', _, 'Kepala Sekolah', _, 'Bendahara'],
  ];
  const LINES = ['Tali Pramuka- 16 40000', 'Fotokopi 1600 250', 'Sapu 12 25000'];

  it('is read without its subtotals, page headings and footers', async () => {
    const merges = ['A3:A4', 'C3:C4', 'D3:F3', 'G3:G4', 'H3:I3', 'A17:F17'];
    expect(await read(workbookOf({ rows: plan(), merges }))).toEqual(LINES);
    expect(
      await read(
        plan()
          .map((row) => row.join(';'))
          .join('\n'),
      ),
    ).toEqual(LINES);
  });

  it('is followed onto a page whose columns have moved', async () => {
    expect(await read(workbookOf({ rows: plan({ move: shifted }) }))).toEqual(LINES);
  });

  it('is refused when its own total differs', async () => {
    await expect(read(workbookOf({ rows: plan({ total: 1_390_000 }) }))).rejects.toThrow(
      'G16: totalnya tertulis Rp1.390.000, tetapi semua barang yang terbaca berjumlah Rp1.340.000.',
    );
  });

  it('may have a single stage', async () => {
    const text = 'Uraian;Rincian;;Jumlah;Tahap\n;Volume;Tarif;;1\nKapur;4;7000;28000;28000';
    expect(await read(text)).toEqual(['Kapur 4 7000']);
  });

  it('may have three rows of headings', async () => {
    const text = 'Uraian;Rincian;;Jumlah\n;Perhitungan;;\n;Volume;Tarif;\nKapur;4;7000;28000';
    expect(await read(text)).toEqual(['Kapur 4 7000']);
  });
});

describe('the sums of a list', () => {
  const goods = 'Nama;Qty;Harga;Total\nKapur;4;7.000;28.000\nLem;2;6.000;12.000\n';
  it.each([
    ['tax and a discount', `${goods}Subtotal;;;40.000\nDiskon;;;-1.000\nPPN 11%;;;4.290\nTotal;;;43.290`],
    ['what is left of a budget', `${goods}Total;;;40.000\nSisa anggaran;;;60.000`],
    [
      'a rounded price',
      'Nama;Qty;Harga;Total\nKapur;300;333,33;100.000\nLem;2;6.000;12.000\nTotal;;;112.000',
    ],
  ])('allow for %s', async (_name, text) => {
    expect(await read(text)).toHaveLength(2);
  });

  it.each([
    ['a line that does not multiply', `${goods}Honor;2;50.000;1.200.000`, 'D4: tertulis Rp1.200.000'],
    ['a lump sum that was left out', `${goods}Servis AC;;;90.000\nMap;1;500;500`, 'D4: Rp90.000 tidak sama'],
    [
      'a total under the prices',
      'Nama;Qty;Harga\nKapur;4;7.000\nTotal;;35.000',
      'C3: totalnya tertulis Rp35.000',
    ],
    ['a total of quantities', 'Nama;Qty\nKapur;4\nLem;2\nTotal;9', 'B4: totalnya tertulis 9'],
    [
      'money with no price beside it',
      'Uraian;Jumlah\nRapat;1.900.000',
      'B2: 1.900.000 tampak seperti jumlah uang',
    ],
  ])('catch %s', async (_name, text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});

describe('a merged cell', () => {
  it('counts for each row that it reaches down to', async () => {
    const rows = [
      [...HEADER, 'Total'],
      ['Atlas', 25, 8000, 400_000],
      ['Kamus'],
      ['Pena', 3, 900],
      ['Pensil', 5],
      ['Total', _, _, 407_200],
    ];
    expect(await read(workbookOf({ rows, merges: ['B2:B3', 'C2:C3', 'D2:D3', 'C4:C5'] }))).toEqual([
      'Atlas 25 8000',
      'Kamus 25 8000',
      'Pena 3 900',
      'Pensil 5 900',
    ]);
  });

  it('does not double a line that takes several rows', async () => {
    const rows = [
      [...HEADER, 'Spesifikasi'],
      ['Laptop', 2, 7_000_000, 'RAM 8 GB'],
      [_, _, _, 'SSD'],
      [],
      ['Tas', 1, 90_000],
    ];
    const table = await tableOf(workbookOf({ rows, merges: ['A2:A4', 'B2:B4', 'C2:C4'] }), LIST_COLUMNS);
    expect(readShoppingList(table).lines).toMatchObject([
      { quantity: 2, detail: 'RAM 8 GB, SSD' },
      { name: 'Tas' },
    ]);
  });

  it('as a heading, covers the values under any of its columns', async () => {
    const rows = [
      ['Uraian', _, 'Qty', 'Harga'],
      ['Kapur', _, 4, 7000],
      [_, 'Lem', 2, 6000],
    ];
    expect(await read(workbookOf({ rows, merges: ['A1:B1'] }))).toEqual(['Kapur 4 7000', 'Lem 2 6000']);
  });

  it('gives each product its price', async () => {
    const rows = [
      ['SKU', 'Nama', 'Harga'],
      ['K-1', 'Kaus S', 45_000],
      ['K-2', 'Kaus M'],
    ];
    const table = await tableOf(workbookOf({ rows, merges: ['C2:C3'] }), PRODUCT_COLUMNS);
    expect(table.rows.map((row) => cellOf(row, 'price'))).toEqual([45_000, 45_000]);
  });
});

describe('a workbook', () => {
  it('with hidden rows needs a choice', async () => {
    const file = workbookOf({
      rows: [...CHALK, ['Lem', 2], [], ['Map', 1, 500]],
      hidden: [2, 4],
      merges: ['C2:C3'],
    });
    await expect(read(file)).rejects.toThrow('1 baris tersembunyi atau tersaring filter (baris 2)');
    expect(await read(file, 'skip')).toEqual(['Lem 2 7000', 'Map 1 500']);
    expect(await read(file, 'read')).toEqual(['Kapur 4 7000', 'Lem 2 7000', 'Map 1 500']);
  });

  it('is read past a chart tab and a wide sheet', async () => {
    const { list, notes } = await listOf(workbookOf({}, { rows: [Array(400).fill(1)] }, { rows: CHALK }));
    expect([list.length, notes]).toEqual([1, []]);
  });

  it('names a sheet that is past the limits, and is refused when there is no other', async () => {
    const vast = { name: 'Rekap', rows: [Array(2001).fill(1)] };
    const { list, notes } = await listOf(workbookOf(vast, { rows: CHALK }));
    expect([list.length, notes]).toEqual([
      1,
      [expect.stringMatching(/^Lembar Rekap tidak dibaca.*2\.000 kolom/)],
    ]);
    await expect(read(workbookOf(vast))).rejects.toThrow('2.000 kolom');
  });

  it('that is a web page is refused as one, while a CSV may hold HTML', async () => {
    for (const start of ['<h2>Stok</h2>\n', 'Stok toko<br>'])
      await expect(read(Buffer.from(`${start}<table><tr><td>Nama</td></tr></table>`))).rejects.toThrow(
        'halaman web',
      );
    expect(await read('Nama;Qty;Ket\nKapur;4;<table></table>')).toEqual(['Kapur 4 null']);
  });
});
