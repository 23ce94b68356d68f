// What a cell means. An empty cell reads as null, and nothing doubtful is guessed.
import { formatNumber, MAX_RUPIAH, parseRupiah, type Rupiah } from '../domain/money';
import { truncate } from '../domain/text';
import { cellText, UNCALCULATED, type Cell } from './cells';

export type Reading<Value> = { ok: true; value: Value | null } | { ok: false; message: string };
export type CellReader<Value> = (cell: Cell) => Reading<Value>;

const MAX_COUNT = 999_999_999;
const ERROR = /^(#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|#{3,}|Err:\d{3})$/;
const SCIENTIFIC = /^\d([.,]\d+)?E[+-]?\d{1,3}$/i;
const DATE = /^(\d{4}-\d\d-\d\d|\d{1,2}[/-]\d{1,2}[/-]\d{2,4}|\d{1,2}-[a-z]{3}(-\d+)?$)/i;
/** How accounting formats and people write "nothing". */
const DASH = /^(rp\.?\s*)?[-–—]$/i;

export const found = <Value>(value: Value | null): Reading<Value> => ({ ok: true, value });
export const refused = (cell: Cell, why: string): Reading<never> => ({
  ok: false,
  message: `"${truncate(cellText(cell), 40)}" ${why}`,
});

function reader<Value>(read: (text: string, cell: string | number) => Reading<Value>): CellReader<Value> {
  return (cell) => {
    const text = cellText(cell);
    if (cell === null || text === '') return found<Value>(null);
    if (text === UNCALCULATED) {
      return { ok: false, message: 'Rumusnya belum dihitung. Buka berkas di Excel, lalu simpan lagi.' };
    }
    return ERROR.test(text) ? refused(text, 'adalah galat Excel. Perbaiki isi selnya.') : read(text, cell);
  };
}

function numberReader(read: (text: string, cell: string | number) => Reading<number>): CellReader<number> {
  return reader((given, cell) => {
    const text = given
      .normalize('NFKC')
      .replace(/^'/, '')
      .replace(/^="(.*)"$/, '$1');
    if (DASH.test(text)) return found<number>(null);
    if (DATE.test(text))
      return refused(text, 'adalah tanggal, bukan angka. Ubah format selnya, lalu ketik ulang.');
    if (typeof cell === 'string' && SCIENTIFIC.test(text)) {
      // `6.0000E+04` still has every digit, and `6E+04` may not.
      const [, decimals = '', exponent] = /(?:[.,](\d+))?E(.+)/i.exec(text) ?? [];
      const value = Number(text.replace(',', '.'));
      if (decimals.length >= Number(exponent)) return read(String(value), value);
      return refused(text, 'telah disingkat Excel. Tulis angkanya lengkap.');
    }
    if (/^(rp\.?\s*)?[-–−(]\s*(rp\.?\s*)?\d/i.test(text)) return refused(text, 'tidak boleh negatif.');
    // Spaces may group thousands, but `10 20` is two numbers.
    return read(text.replace(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, '.'), cell);
  });
}

export const readText: CellReader<string> = reader((text) => found(text));

/** Decimals round half up. `12.500` in text is twelve and a half thousand; `12,500` could be either, and is refused. */
export const readMoney: CellReader<Rupiah> = numberReader((text, cell) => {
  if (typeof cell === 'number') {
    if (cell > MAX_RUPIAH) return refused(text, 'terlalu besar untuk sebuah harga.');
    // What an English-language Excel makes of a typed 12.500.
    if (cell < 1000 && !Number.isInteger(cell) && /\.\d{1,3}$/.test(text)) {
      return refused(text, `meragukan. Jika maksudnya ribuan, tulis ${Math.round(cell * 1000)}.`);
    }
    return found(Math.round(cell));
  }
  const bare = text
    .replace(/^@\s*/, '')
    .replace(/\s*(\/\s*|per\s+)\p{L}+\.?$/iu, '')
    .replace(/\s*(rupiah|idr|rp)$/i, '');
  if (/\d\s+\d/.test(bare)) return refused(text, 'berisi lebih dari satu angka.');
  // A calculated price is saved with all its decimals.
  const parsed = parseRupiah(bare.replace(/^(\d+[.,]\d\d)\d{2,}$|^(\d{4,}[.,]\d\d)[1-9]$/, '$1$2'));
  return parsed.ok ? found(parsed.amount) : refused(text, `tidak terbaca sebagai harga. ${parsed.message}`);
});

const COUNT = /^(\d[\d.,]*)\s*(m[23²³]|\p{L}[\p{L} ./]*)?$/u;

/** The `rim` of `10 rim`. */
export function unitOf(cell: Cell): string | null {
  return COUNT.exec(cellText(cell))?.[2] ?? null;
}

/** A whole number from 0, perhaps followed by its unit. */
export const readCount: CellReader<number> = numberReader((text, cell) => {
  // A formula's result may be a hair off.
  const written = typeof cell === 'number' ? String(Number(cell.toFixed(8))).replace('.', ',0') : text;
  const [, digits, unit = ''] = COUNT.exec(written) ?? [];
  if (digits === undefined || /^(rb|ribu|jt|juta|k)\b/i.test(unit)) {
    return refused(text, 'tidak terbaca sebagai jumlah. Tulis satu angka, misalnya 10 atau 10 rim.');
  }
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    return refused(text, `meragukan. Untuk ribuan tulis ${digits.replace(',', '')}.`);
  }
  const whole =
    /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,0+)?$/.exec(digits) ??
    /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.0+)?$/.exec(digits) ??
    /^(\d+)(?:[.,]0*)?$/.exec(digits);
  if (!whole) return refused(text, 'bukan bilangan bulat.');
  const count = Number(whole[1]?.replace(/\D/g, ''));
  return count > MAX_COUNT ? refused(text, `lebih dari ${formatNumber(MAX_COUNT)}.`) : found(count);
});

/** An ISBN, NPWP, SKU or account number: text, with its leading zeros. */
export const readIdentifier: CellReader<string> = reader((text, cell) => {
  // Excel keeps 15 digits of a number. A 13-digit one that ends in zeros went through `9.78602E+12` and back.
  const damaged =
    typeof cell === 'number'
      ? cell >= 1e15 || (cell >= 1e11 && cell % 1e6 === 0)
      : SCIENTIFIC.test(text) && /[.,+]/.test(text);
  return damaged
    ? refused(
        text,
        'telah diubah Excel sehingga angka aslinya hilang. Jadikan kolomnya Teks, lalu ketik ulang.',
      )
    : found(text.replace(/^'(?=\d)/, '').replace(/^="(.*)"$/, '$1'));
});
