// A school's list of goods to buy.
import type { Rupiah } from '../domain/money';
import { cellText, type Cell } from './cells';
import type { Column } from './layout';
import { doubtsAbout, type ReadRow } from './list-checks';
import {
  cellOf,
  isTotalLabel,
  OVERFLOWS,
  problemAt,
  readCell,
  skip,
  type CellProblem,
  type SkippedRow,
  type Table,
  type TableRow,
} from './table';
import { readCount, readMoney, readText, unitOf } from './values';

export type ListKey = 'name' | 'detail' | 'quantity' | 'unit' | 'price' | 'total' | 'activity' | 'account';

// prettier-ignore
export const LIST_COLUMNS: readonly Column<ListKey>[] = [
  { key: 'name', label: 'Nama Barang', required: true, synonyms: [
    'nama barang jasa', 'nama produk', 'nama item', 'uraian barang', 'uraian barang jasa', 'jenis barang', 'jenis barang jasa',
    'nama dan spesifikasi barang', 'nama alat bahan', 'nama alat dan bahan', 'nama alat', 'nama bahan',
    'judul buku', 'nama buku', 'barang', 'barang jasa', 'produk', 'uraian', 'uraian belanja',
    'rincian belanja', 'uraian kegiatan', 'item name', 'product name', 'item', 'product', 'nama', 'name', 'judul', 'rincian',
    'kebutuhan', 'deskripsi', 'description'] },
  { key: 'detail', label: 'Spesifikasi', synonyms: [
    'spesifikasi barang', 'spesifikasi teknis', 'spek', 'merek tipe', 'merk type', 'merk tipe', 'ukuran', 'warna', 'merek', 'merk'] },
  { key: 'quantity', label: 'Jumlah', required: true, synonyms: [
    'volume', 'vol', 'qty', 'kuantitas', 'quantity', 'banyaknya', 'banyak', 'jumlah barang', 'jml barang', 'jumlah pesanan',
    'jumlah unit', 'jumlah eksemplar', 'jumlah kebutuhan', 'kwantitas', 'jumlah', 'jml', 'jmlh', 'jlh'] },
  { key: 'unit', label: 'Satuan', synonyms: ['satuan barang', 'volume satuan', 'sat', 'unit', 'uom'] },
  { key: 'price', label: 'Harga Satuan', synonyms: [
    'harga per unit', 'harga per pcs', 'harga per buah', 'harga per item', 'harga pcs',
    'harga per satuan', 'harga unit', 'harga sat', 'hrg satuan', 'tarif harga', 'satuan harga', 'unit price',
    'harga satuan anggaran', 'anggaran satuan', 'pagu satuan', 'harga barang', 'harga', 'hrg', 'tarif', 'price',
    'perkiraan harga', 'harga perkiraan', 'estimasi harga', 'harga anggaran'] },
  // Known so that the "Jumlah" of an RKAS, which is money, is not taken for the quantity.
  { key: 'total', label: 'Jumlah Harga', synonyms: [
    'jumlah rp', 'total harga', 'harga total', 'harga jumlah', 'jumlah biaya', 'total biaya', 'jumlah anggaran', 'subtotal',
    'total', 'total rp', 'total price', 'jumlah total', 'amount', 'nilai', 'anggaran', 'pagu', 'biaya', 'nominal', 'jumlah', 'jml'] },
  { key: 'activity', label: 'Kode Kegiatan', synonyms: ['kode program', 'kode keg', 'kd kegiatan', 'kode program kegiatan'] },
  { key: 'account', label: 'Kode Rekening', synonyms: ['kode rek', 'kd rekening', 'kd rek', 'rekening', 'kode akun', 'kode belanja', 'rekening belanja'] },
];

export interface ListLine {
  row: number;
  name: string;
  /** What tells it from other goods of that name, where that has a column of its own. */
  detail: string | null;
  /** Null only beside a problem. */
  quantity: number | null;
  unit: string | null;
  /** The budget for one. */
  price: Rupiah | null;
  /** The sheet's own codes, where it has them. */
  activity?: string;
  account?: string;
  problems: CellProblem[];
}

type Row = TableRow<ListKey>;

const HEADING = /^([A-Z]|[IVX]+)[.)]\s|:$|^(catatan|keterangan|sumber|ket|nb|note)\s*:|^[*#]/i;
const CONTINUATION = 'sambungan baris di atasnya';
const TOTAL = /^(total|jumlah)\b/i;

/** `60,000` alone is doubtful. Beside `2,400,000`, and with no `1.000` about, its comma can only group thousands. */
function groupsWithCommas(rows: readonly Row[]): boolean {
  const amounts = rows
    .flatMap((row) => [cellOf(row, 'price'), cellOf(row, 'total')])
    .filter((cell) => typeof cell === 'string');
  return (
    amounts.some((text) => /\d,\d{3}[,.]\d/.test(text)) && !amounts.some((text) => /\d\.\d{3}/.test(text))
  );
}

function readLine(row: Row, commas: boolean): ListLine {
  const plain = (cell: Cell): Cell =>
    commas && typeof cell === 'string' ? cell.replace(/,(?=\d{3}\b)/g, '') : cell;
  const problems: CellProblem[] = [];
  const name = readCell(row, 'name', readText, problems)?.replace(/\s+/g, ' ') ?? '';
  if (cellOf(row, 'name') === null) problems.push(problemAt(row, 'name', 'Nama barang kosong.'));
  const before = problems.length;
  const quantity = readCell(row, 'quantity', (cell) => readCount(plain(cell)), problems);
  if (quantity === null && problems.length === before)
    problems.push(problemAt(row, 'quantity', 'Jumlahnya kosong.'));
  const price = readCell(row, 'price', (cell) => readMoney(plain(cell)), problems);
  const unit = cellText(cellOf(row, 'unit')) || unitOf(cellOf(row, 'quantity'));
  const detail =
    cellText(cellOf(row, 'detail'))
      .replace(/\s+/g, ' ')
      .replace(/^[-–—]$/, '') || null;
  // A code may wrap inside its cell.
  const [activity, account] = (['activity', 'account'] as const).map((key) =>
    cellText(cellOf(row, key)).replace(/\s/g, ''),
  );
  const codes = { ...(activity && { activity }), ...(account && { account }) };
  const line = { row: row.number, name, detail, quantity, unit, price, ...codes, problems };
  return row.overflows
    ? {
        ...line,
        quantity: null,
        price: null,
        problems: [{ cell: `Baris ${row.number}`, message: OVERFLOWS }],
      }
    : line;
}

/** A "Jumlah" that is a multiple of the price may be money: when it is large, or when it is so in every line. */
function doubtQuantities(kept: readonly ReadRow[]): ListLine[] {
  const isMultiple = ({ row, line: { quantity, price } }: ReadRow): boolean =>
    Boolean(quantity && price && price >= 500 && quantity % price === 0) && cellOf(row, 'total') === null;
  const priced = kept.filter(({ line }) => line.quantity && line.price);
  const isMoneyColumn = priced.length > 1 && priced.every(isMultiple);
  const message = 'Angka ini tampak seperti jumlah harga, bukan banyaknya barang.';
  return kept.map(({ row, line }) =>
    isMultiple({ row, line }) && (isMoneyColumn || (line.quantity ?? 0) >= 5000)
      ? { ...line, quantity: null, problems: [...line.problems, problemAt(row, 'quantity', message)] }
      : line,
  );
}

const NO_SUMS = { quantities: 0, prices: 0, amounts: 0 };
type Sums = typeof NO_SUMS;

function plus({ quantities, prices, amounts }: Sums, { quantity, price }: ListLine): Sums {
  return {
    quantities: quantities + (quantity ?? 0),
    prices: prices + (price ?? 0),
    amounts: amounts + (quantity ?? 0) * (price ?? 0),
  };
}

/** Under the prices, a subtotal has nothing, their sum or what the goods cost. */
function addsUp({ quantity, price }: ListLine, { quantities, prices, amounts }: Sums): boolean {
  return quantity === quantities && [null, prices, amounts].includes(price);
}

/** The `7` of a first column that numbers the rows. */
function ordinalOf({ cells, positions }: Row): number {
  const first = cells.findIndex((cell) => cell !== null);
  return Object.values(positions).includes(first)
    ? NaN
    : Number(/^(\d+)\.?$/.exec(cellText(cells[first]))?.[1]);
}

/** With its name and quantity merged down, a row is more of the line above, unless it has a price of its own. */
function continuesLine(row: Row): boolean {
  const isInherited = (key: ListKey): boolean => row.inherited?.includes(row.positions[key] ?? -1) ?? false;
  const isOwn = (key: ListKey): boolean => !isInherited(key) && cellOf(row, key) !== null;
  return isInherited('quantity') && !isOwn('name') && !isOwn('price');
}

export interface ShoppingList {
  lines: ListLine[];
  skipped: SkippedRow[];
  /** Where the reading disagrees with the sheet's own totals, or makes no sense. */
  doubts: string[];
}

/** Every row becomes a line, perhaps with problems, or is listed as skipped. */
export function readShoppingList(table: Table<ListKey>): ShoppingList {
  const commas = groupsWithCommas(table.rows);
  const read = table.rows.map((row) => ({ row, line: readLine(row, commas) }));
  const lastGoods = read.findLastIndex(({ line }) => line.quantity !== null);
  const hasPrices = read.some(({ line }) => line.quantity !== null && line.price !== null);
  const kept: ReadRow[] = [];
  const skipped = [...table.skipped];
  const totals = [...table.totals];
  const others: Row[] = [];
  const sums = { all: NO_SUMS, section: NO_SUMS };
  let belowTable = false;

  function reasonToSkip(row: Row, line: ListLine): string | null {
    const { name, quantity, price, unit } = line;
    const quantityText = cellText(cellOf(row, 'quantity'));
    if (continuesLine(row)) return CONTINUATION;
    if (quantity === 0) return 'jumlahnya 0';
    if (isTotalLabel(name || row.cells.find((cell) => cell !== null))) return 'baris total';
    // "Total ATK" is a subtotal only if it adds up. A line that merely might is kept.
    const mayBeTotal = TOTAL.test(name) && kept.length > 1 && unit === null && hasPrices;
    if (mayBeTotal && (addsUp(line, sums.section) || addsUp(line, sums.all))) return 'baris total';
    const last = kept.at(-1);
    const isNextInList = name !== '' && last !== undefined && ordinalOf(row) === ordinalOf(last.row) + 1;
    if (belowTable && !isNextInList && price === null && !/^\d[\d.,]*\s*\p{L}*$/u.test(quantityText))
      return 'di bawah tabel';
    if (row.cells.every((cell) => cell === null || /^([([]\D*[)\]]|[-–=]+)$/.test(cellText(cell))))
      return 'keterangan kolom';
    if (quantityText !== '' || unit !== null) return null;
    if (/^(total|jumlah|ppn|pajak)\b/i.test(name) && cellOf(row, 'total') === null)
      return 'tanpa jumlah, dianggap baris total';
    if (cellOf(row, 'price') !== null) return null;
    const standsAlone = row.cells.filter((cell) => cell !== null).length === 1;
    const isHeading =
      name === '' || HEADING.test(name) || cellOf(row, 'total') !== null || (hasPrices && standsAlone);
    return isHeading || /^([A-Z]|[IVX]+)\.?$/.test(cellText(row.cells[0]))
      ? 'tanpa jumlah, dianggap judul atau catatan'
      : null;
  }

  for (const [index, { row, line }] of read.entries()) {
    // Signatures and notes come after the last goods and a gap.
    belowTable ||= lastGoods >= 0 && index > lastGoods && row.number > (read[index - 1]?.row.number ?? 0) + 1;
    const reason = reasonToSkip(row, line);
    if (reason === null) {
      kept.push({ row, line });
      sums.all = plus(sums.all, line);
      sums.section = plus(sums.section, line);
    } else {
      skipped.push(skip(row, reason));
      if (reason === CONTINUATION) {
        const above = kept.at(-1)?.line;
        if (above && line.detail && !above.detail?.includes(line.detail))
          above.detail = [above.detail, line.detail].filter(Boolean).join(', ');
        continue;
      }
      (reason === 'baris total' || TOTAL.test(line.name) ? totals : others).push(row);
      sums.section = NO_SUMS;
      belowTable ||= lastGoods >= 0 && index > lastGoods && line.name === '';
    }
  }
  return {
    lines: doubtQuantities(kept),
    skipped: skipped.sort((a, b) => a.number - b.number),
    doubts: doubtsAbout({ kept, totals, others }),
  };
}
