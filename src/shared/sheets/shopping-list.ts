// A school's list of goods to buy.
import type { Rupiah } from '../domain/money';
import { cellText, type Cell } from './cells';
import type { Column } from './layout';
import {
  cellOf,
  problemAt,
  readCell,
  skip,
  type CellProblem,
  type SkippedRow,
  type Table,
  type TableRow,
} from './table';
import { readCount, readMoney, readText, unitOf } from './values';

export type ListKey = 'name' | 'quantity' | 'unit' | 'price' | 'total';

// prettier-ignore
export const LIST_COLUMNS: readonly Column<ListKey>[] = [
  { key: 'name', label: 'Nama Barang', required: true, synonyms: [
    'nama barang jasa', 'nama produk', 'nama item', 'uraian barang', 'uraian barang jasa', 'jenis barang', 'jenis barang jasa',
    'nama dan spesifikasi barang', 'judul buku', 'nama buku', 'barang', 'barang jasa', 'produk', 'uraian', 'uraian belanja',
    'rincian belanja', 'uraian kegiatan', 'item name', 'product name', 'item', 'product', 'nama', 'name', 'judul', 'rincian',
    'kebutuhan', 'deskripsi', 'description'] },
  { key: 'quantity', label: 'Jumlah', required: true, synonyms: [
    'volume', 'vol', 'qty', 'kuantitas', 'quantity', 'banyaknya', 'banyak', 'jumlah barang', 'jml barang', 'jumlah pesanan',
    'jumlah unit', 'jumlah eksemplar', 'jumlah kebutuhan', 'kwantitas', 'jumlah', 'jml', 'jmlh', 'jlh'] },
  { key: 'unit', label: 'Satuan', synonyms: ['satuan barang', 'volume satuan', 'sat', 'unit', 'uom'] },
  { key: 'price', label: 'Harga Satuan', synonyms: [
    'harga per unit', 'harga per satuan', 'harga unit', 'harga sat', 'hrg satuan', 'tarif harga', 'satuan harga', 'unit price',
    'harga satuan anggaran', 'anggaran satuan', 'pagu satuan', 'harga barang', 'harga', 'hrg', 'tarif', 'price',
    'perkiraan harga', 'harga perkiraan', 'estimasi harga', 'harga anggaran'] },
  // Known so that the "Jumlah" of an RKAS, which is money, is not taken for the quantity.
  { key: 'total', label: 'Jumlah Harga', synonyms: [
    'jumlah rp', 'total harga', 'harga total', 'harga jumlah', 'jumlah biaya', 'total biaya', 'jumlah anggaran', 'subtotal',
    'total', 'total rp', 'total price', 'jumlah total', 'amount', 'nilai', 'anggaran', 'pagu', 'biaya', 'nominal', 'jumlah', 'jml'] },
];

export interface ListLine {
  row: number;
  name: string;
  /** Null only beside a problem. */
  quantity: number | null;
  unit: string | null;
  /** The budget for one. */
  price: Rupiah | null;
  problems: CellProblem[];
}

type Row = TableRow<ListKey>;

const HEADING = /^([A-Z]|[IVX]+)[.)]\s|:$|^(catatan|keterangan|sumber|ket|nb|note)\s*:|^[*#]/i;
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
  let quantity = readCell(row, 'quantity', (cell) => readCount(plain(cell)), problems);
  if (quantity === null && problems.length === before)
    problems.push(problemAt(row, 'quantity', 'Jumlahnya kosong.'));
  const price = readCell(row, 'price', (cell) => readMoney(plain(cell)), problems);
  if (quantity && price && price >= 500 && quantity % price === 0 && quantity >= 5000) {
    const message = 'Angka ini tampak seperti jumlah harga, bukan banyaknya barang.';
    problems.push(problemAt(row, 'quantity', message));
    quantity = null;
  }
  const unit = cellText(cellOf(row, 'unit')) || unitOf(cellOf(row, 'quantity'));
  return { row: row.number, name, quantity, unit, price, problems };
}

/** Every row becomes a line, perhaps with problems, or is listed as skipped. */
export function readShoppingList(table: Table<ListKey>): { lines: ListLine[]; skipped: SkippedRow[] } {
  const commas = groupsWithCommas(table.rows);
  const read = table.rows.map((row) => ({ row, line: readLine(row, commas) }));
  const lastGoods = read.findLastIndex(({ line }) => line.quantity !== null);
  const hasPrices = read.some(({ line }) => line.quantity !== null && line.price !== null);
  const lines: ListLine[] = [];
  const skipped = [...table.skipped];
  const counted = { all: 0, section: 0 };
  let belowTable = false;

  function reasonToSkip(row: Row, { name, quantity, price, unit }: ListLine): string | null {
    const quantityText = cellText(cellOf(row, 'quantity'));
    if (quantity === 0) return 'jumlahnya 0';
    // "Total ATK" is a subtotal only if it adds up. A line that merely might is kept.
    const addsUp = quantity === counted.all || quantity === counted.section;
    if (TOTAL.test(name) && addsUp && lines.length > 1 && unit === null && price === null && hasPrices)
      return 'baris total';
    if (belowTable && price === null && !/^\d[\d.,]*\s*\p{L}*$/u.test(quantityText)) return 'di bawah tabel';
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
      lines.push(line);
      counted.all += line.quantity ?? 0;
      counted.section += line.quantity ?? 0;
    } else {
      skipped.push(skip(row, reason));
      counted.section = 0;
      belowTable ||= lastGoods >= 0 && index > lastGoods && line.name === '';
    }
  }
  return { lines, skipped: skipped.sort((a, b) => a.number - b.number) };
}
