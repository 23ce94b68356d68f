import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { listOf } from '@/main/spreadsheets/sheet-cli';
import { SHEET_LIMITS, type Cell } from '@/shared/sheets/cells';
import { findLayout } from '@/shared/sheets/layout';
import { LIST_COLUMNS, readShoppingList } from '@/shared/sheets/shopping-list';
import { readTable } from '@/shared/sheets/table';
import { readCount, readIdentifier, readMoney } from '@/shared/sheets/values';

const sample = (name: string) => readFileSync(new URL(`../../samples/${name}`, import.meta.url));
const read = async (source: Uint8Array | string) => (await listOf(source)).list;
const names = async (source: string) => (await read(source)).map(({ name }) => name);

const GOODS = [
  { name: 'Kertas HVS A4, 70 gsm', quantity: 1500, price: 60_000 },
  { name: 'Total Care “Mint” – 250 ml', quantity: 12, price: 1_250_000 },
  { name: 'Monitor 24" LED; hitam', quantity: 2, price: null },
  { name: '=1+1', quantity: 1, price: 350 },
  { name: 'Jumlah dan Kurang', quantity: 30, price: 42_500 },
];
const dotted = (value: number) => value.toLocaleString('id');
const WINDOWS = { '“': '\x93', '”': '\x94', '–': '\x96' };

const ENCODINGS = {
  utf8: (text: string) => Buffer.from(text),
  bom: (text: string) => Buffer.from(`\ufeff${text}`),
  utf16le: (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16be: (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  windows: (text: string) =>
    Buffer.from(
      text.replace(/[“”–]/g, (mark) => WINDOWS[mark]),
      'latin1',
    ),
  pasted: (text: string) => text,
};

const variant = fc.record({
  format: fc.constantFrom('xlsx', ...Object.keys(ENCODINGS)),
  delimiter: fc.constantFrom(',', ';', '\t'),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  sepLine: fc.boolean(),
  titles: fc.subarray([['DAFTAR BELANJA'], ['Jl. Merdeka 1, Bandung'], ['Nama', 'SD Negeri 1'], []]),
  header: fc.tuple(
    fc.constantFrom('Nama Barang', 'URAIAN', 'nama_barang', ' Nama Barang/Jasa '),
    fc.constantFrom('Jumlah', 'QTY', 'Volume', 'Vol.'),
    fc.constantFrom('Harga', 'Harga\u00a0Satuan', 'HARGA SATUAN (Rp)'),
  ),
  order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
  count: fc.constantFrom<(value: number) => Cell>(
    (value) => value,
    dotted,
    (value) => `${value} rim`,
  ),
  money: fc.constantFrom<(value: number) => Cell>(
    (value) => value,
    dotted,
    (value) => `Rp\u00a0${dotted(value)},00`,
    (value) => `Rp${dotted(value)},-`,
  ),
  numbered: fc.boolean(),
  between: fc.subarray(['blank', 'subtotal', 'header']),
});

/** A workbook of one sheet, from the XML of its rows. */
function workbook(rows: string) {
  const sheet = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const header = ['Nama Barang', 'Jumlah', 'Harga'].map(
    (text, at) => `<c r="${'ABC'[at]}1" t="str"><v>${text}</v></c>`,
  );
  return zipSync({
    'xl/workbook.xml': strToU8(
      '<workbook><sheets><sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>',
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships><Relationship Id="a" Type="${sheet}" Target="worksheets/s.xml"/></Relationships>`,
    ),
    'xl/worksheets/s.xml': strToU8(
      `<worksheet><sheetData><row r="1">${header.join('')}</row>${rows}</sheetData></worksheet>`,
    ),
  });
}
const pens = (cells: string) => `<row r="2"><c r="A2" t="str"><v>Pena</v></c>${cells}</row>`;

describe('a shopping list', () => {
  it('reads the same however it was saved', async () => {
    const property = fc.asyncProperty(variant, async (way) => {
      const arrange = (row: Cell[]) => way.order.map((at) => row[at]);
      const extras = {
        blank: [],
        subtotal: arrange(['Sub Total', null, way.money(9000)]),
        header: arrange(way.header),
      };
      const rows = GOODS.map(({ name, quantity, price }) =>
        arrange([name, way.count(quantity), price && way.money(price)]),
      );
      rows.splice(2, 0, ...way.between.map((kind) => extras[kind]));
      rows.unshift(...way.titles, extras.header, ...(way.numbered ? [[1, 2, 3]] : []));
      rows.push(arrange(['JUMLAH', 1545, way.money(9000)]));
      const text =
        (way.sepLine ? `sep=${way.delimiter}${way.newline}` : '') +
        Papa.unparse(rows, { delimiter: way.delimiter, newline: way.newline });
      const sheets = [[['Catatan']], rows].map((data, at) => ({
        sheet: `L${at}`,
        data: data.map((row) => row.map((value) => (value === null ? null : { value }))),
      }));
      expect(
        await read(
          way.format === 'xlsx' ? await writeXlsxFile(sheets).toBuffer() : ENCODINGS[way.format](text),
        ),
      ).toEqual(GOODS);
    });
    await fc.assert(property, { seed: 7, numRuns: 150 });
  });

  it('reads the samples, and tells of each row that it skips', async () => {
    expect(await read(sample('daftar-belanja.xlsx'))).toEqual(await read(sample('daftar-belanja.csv')));
    const { list, notes } = await listOf(sample('rkas.csv'));
    expect(list.map(({ quantity, price }) => [quantity, price])).toEqual([
      [20, 60_000],
      [10, 25_000],
      [1500, 400],
    ]);
    expect(notes.map((note) => Number(/\d+/.exec(note)))).toEqual([6, 7, 10, 11, 13, 15]);
  });

  it('follows a second table whose columns are in another order', async () => {
    expect(await read('Nama;Qty;Harga\nPena;2;900\n\nHarga;Uraian;Vol\n700;Map;3')).toEqual([
      { name: 'Pena', quantity: 2, price: 900 },
      { name: 'Map', quantity: 3, price: 700 },
    ]);
  });

  it('tells a named subtotal from goods by whether it adds up', async () => {
    const start = 'Nama;Qty;Harga\nPena;2;900\nMap;3;700\n';
    expect(await names(`${start}Total ATK;5;\nLem;1;500`)).toEqual(['Pena', 'Map', 'Lem']);
    expect(await names(`${start}Total Care;4;`)).toEqual(['Pena', 'Map', 'Total Care']);
  });

  it.each([
    'Total;5;buah;',
    'Total;5 buah;;Rp 3.900',
    'Jumlah;5;;1.600;lunas',
    'J U M L A H;5;;1.600',
    'Jumlah Barang;5',
    'Total ATK;5;;1.600',
    'Jumlah Alat Tulis;5;;3.900',
  ])('does not buy the closing row %s', async (closing) => {
    expect(await names(`Nama;Qty;Satuan;Harga;Ket\nPena;2;;900\nMap;3;;700\n${closing}`)).toEqual([
      'Pena',
      'Map',
    ]);
  });

  it('reads the cents of an unquoted price, and a note under an empty heading', async () => {
    const pen = [{ name: 'Pena', quantity: 2, price: 3000 }];
    expect(await read('Nama,Qty,Harga\nPena,2,Rp 3.000,00')).toEqual(pen);
    expect(await read('Nama,Qty,Harga,\nPena,2,3000,segera')).toEqual(pen);
  });

  it('keeps a specification beside its name', () => {
    const sheet = {
      name: '',
      rows: [
        ['Nama Barang', 'Spesifikasi', 'Qty'],
        ['Kertas HVS', 'F4', 5],
        ['Map', '-', 1],
      ],
    };
    const { lines } = readShoppingList(readTable(sheet, findLayout(sheet, LIST_COLUMNS), LIST_COLUMNS));
    expect(lines).toMatchObject([{ name: 'Kertas HVS', detail: 'F4' }, { detail: null }]);
  });

  it('takes a large quantity that has its own total', async () => {
    expect(await read('Uraian;Volume;Harga;Jumlah\nFotokopi;5.000;500;2.500.000')).toMatchObject([
      { quantity: 5000 },
    ]);
  });

  it('takes commas for thousands only when the column proves it', async () => {
    expect(await read('Nama\tQty\tHarga\nPena\t2\t9,000\nMeja\t1\t1,250,000')).toMatchObject([
      { price: 9000 },
      { price: 1_250_000 },
    ]);
    await expect(read('Nama\tQty\tHarga\nPena\t2\t9,000')).rejects.toThrow('C2');
  });

  it('reads the saved result of a formula, and 50,000 rows', async () => {
    expect(await read(workbook(pens('<c r="B2"><f>1+1</f><v>2</v></c><c r="XFD2" s="0"/>')))).toMatchObject([
      { quantity: 2 },
    ]);
    expect(await read(`Nama;Qty\n${'Pena;2\n'.repeat(50_000)}`)).toHaveLength(50_000);
  });

  const ole = (text: string) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(text, 'utf16le')]);
  it.each([
    ['a forgotten quantity', 'No;Nama;Qty\n1;Pena;\n2;Map;1', 'C2: Jumlahnya kosong'],
    [
      'money under Jumlah',
      'Nama;Harga;Jumlah\nPena;2.500;25.000',
      'C2: Angka ini tampak seperti jumlah harga',
    ],
    ['small sums under Jumlah', 'Nama;Harga;Jumlah\nPena;1.500;3.000\nMap;2.000;4.000', 'C2: Angka ini'],
    ['a comma in a name', 'Nama,Qty,Harga\nKertas A4, 70 gsm,5,60000', 'Baris 2: Komanya'],
    ['commas in a price', 'Nama,Qty,Harga\nPena,2,900\nMeja,1,1,250,000', 'Baris 3: Komanya'],
    ['a numbered line after a gap', 'No;Nama;Qty\n1;Pena;2\n\n2;Map;dua', 'C4: "dua"'],
    ['two quantities', 'Nama;Volume;Volume\nPena;1;2', 'Kolom B dan C'],
    ['an open quote', 'Nama,Qty\n"Pena,1\nMap,2', 'baris 2'],
    [
      'an error cell',
      workbook(pens('<c r="B2"><v>1</v></c><c r="C2" t="e"><v>#REF!</v></c>')),
      'C2: "#REF!"',
    ],
    [
      'a formula never calculated',
      workbook(pens('<c r="B2"><v>1</v></c><c r="C2"><f>1+1</f></c>')),
      'C2: Rumusnya',
    ],
    ['a cell far out', workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), 'XFD1048576'],
    ['too many rows', 'a;1\n'.repeat(SHEET_LIMITS.rows + 1), 'B100001'],
    ['too many bytes', new Uint8Array(SHEET_LIMITS.bytes + 1), '30 MB'],
    ['a cut-off zip', sample('daftar-belanja.xlsx').subarray(0, -30), 'rusak'],
    ['an old .xls', ole('Workbook'), '.xls'],
    ['a password', ole('EncryptedPackage'), 'kata sandi'],
    ['an .ods', zipSync({ 'content.xml': strToU8('<a/>') }), '.ods'],
    ['a web page', Buffer.from('<html><table>'), 'halaman web'],
  ])('names the cause of %s', async (_, source, message) => {
    await expect(read(source)).rejects.toThrow(message);
  });

  it('counts what really inflates, whatever size the zip declares', async () => {
    const deflated = deflateRawSync(Buffer.alloc(SHEET_LIMITS.unpackedBytes + 1), { level: 1 });
    const zip = Buffer.from(zipSync({ 'xl/workbook.xml': deflated }, { level: 0 }));
    // Stored under its small size, and then marked as deflated.
    zip.writeUInt16LE(8, 8);
    await expect(read(zip)).rejects.toThrow('150 MB');
  });
});

it.each([
  [
    readMoney,
    [
      'Rp. 12.500',
      '@12.500',
      '12 500',
      '12500.00',
      '12.499,50',
      '12499.99999',
      12_499.6,
      '12.500/rim',
      '1.2500E+04',
    ],
    12_500,
  ],
  [readCount, ['1.000', '1000,00', '1.000 lembar', '1.000 m2', "'1000", 999.9999999999], 1000],
  [readIdentifier, ['0012', "'0012", '="0012"'], '0012'],
  [readMoney, ['-', 'Rp -', ' ', null], null],
])('reads a value in each of its spellings', (reader, cells, value) => {
  expect(cells.map(reader)).toEqual(cells.map(() => ({ ok: true, value })));
});

it.each([
  [readMoney, ['12,500', 12.5, '-5', '(5.000)', '10 20', '5 ribu', '2026-01-02', '1.25E+06', '#N/A']],
  [readCount, ['2,5', 2.5, 1.001, '1,000', '2 x 3', '2-3', '1/2', '2 ribu', '1-Feb', -1]],
  [readIdentifier, ['9.78602E+12', '9,78602E+12', 9_786_020_000_000, 1_234_567_890_123_450]],
])('refuses what is doubtful or damaged', (reader, cells) => {
  expect(cells.filter((cell) => reader(cell).ok)).toEqual([]);
});
