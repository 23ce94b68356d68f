// Cell readers for what only a product sheet holds.
import { ISBN_PROBLEM, normaliseIsbn } from '@/shared/domain/buying/catalogue';
import type { Wholesale } from '@/shared/domain/buying/pricing';
import { cellText, type Cell } from '@/shared/sheets/cells';
import type { ProductKey } from '@/shared/sheets/product-columns';
import {
  found,
  readCount,
  readIdentifier,
  readMoney,
  readText,
  refused,
  unitOf,
  type CellReader,
  type Reading,
} from '@/shared/sheets/values';

/** Text without what a trip through a sheet may change: spacing, line ends and characters that XML cannot hold. */
export function plain(cell: Cell): string {
  return cellText(cell)
    .toWellFormed()
    .replace(/(?![\t\n\r])\p{Cc}|\p{Noncharacter_Code_Point}|\ufffd/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}

/** For names that are looked up. */
export const folded = (cell: Cell): string => plain(cell).toLowerCase();

/** Two cells of a column say the same when this is equal. */
export const comparable = (key: ProductKey, cell: Cell): string =>
  key === 'sku' || key === 'category' ? folded(cell) : plain(cell);

export const isDash = (cell: Cell): boolean => /^[-–—]$/.test(cellText(cell));

export function oneOf<Value>(choices: [Value, string[]][], hint: string): CellReader<Value> {
  return (cell) => {
    const word = folded(cell).replace(/[\s-]/g, '');
    const choice = choices.find(([, words]) => words.includes(word));
    return choice ? found(choice[0]) : refused(cell, `tidak dikenal. Tulis ${hint}.`);
  };
}

export const readFlag = oneOf(
  [
    [true, ['ya', 'y', 'yes', 'true', 'benar', '1']],
    [false, ['tidak', 't', 'tdk', 'n', 'no', 'false', 'salah', '0', 'bukan']],
  ],
  'Ya atau Tidak',
);

export const readIsbn: CellReader<string> = (cell) => {
  const reading = readIdentifier(cell);
  if (!reading.ok || reading.value === null) return reading;
  // A column formatted as a number is saved with its separators or decimals.
  const isbn = normaliseIsbn(reading.value.replace(/[.,]00?$/, '').replace(/[.,]/g, ''));
  return isbn === null ? refused(cell, `bukan ISBN. ${ISBN_PROBLEM}`) : found(isbn);
};

/** Three decimals are taken only where they cannot be thousands. */
function readDecimal(cell: Cell, unit: string): Reading<number> {
  if (typeof cell === 'number' && cell >= 0) return found(cell);
  const digits = new RegExp(`^(\\d+(?:[.,]\\d\\d?)?|0[.,]\\d+) ?(?:${unit})?$`).exec(folded(cell))?.[1];
  return digits === undefined
    ? refused(cell, `tidak terbaca sebagai ${unit}. Tulis misalnya 12 atau 12,5.`)
    : found(Number(digits.replace(',', '.')));
}

export const readCentimetres: CellReader<number> = (cell) => readDecimal(cell, 'cm');

/** Gives grams. */
export const readKilograms: CellReader<number> = (cell) => {
  const reading = readDecimal(cell, 'kg');
  return reading.ok ? found(Math.round((reading.value ?? 0) * 1000)) : reading;
};

export const readGrams: CellReader<number> = (cell) => {
  const unit = unitOf(cell)?.toLowerCase() ?? 'g';
  if (unit === 'kg') return readKilograms(cell);
  return /^(g|gr|gram)\.?$/.test(unit)
    ? readCount(cell)
    : refused(cell, 'tidak terbaca. Tulis berat dalam gram atau kg.');
};

export const readWholesales: CellReader<Wholesale[]> = (cell) => {
  const text = readText(cell);
  if (!text.ok) return text;
  const tiers: Wholesale[] = [];
  for (const tier of (text.value ?? '').split(/[;\n]/).filter((part) => part.trim() !== '')) {
    const [count = '', amount = '', extra] = tier.split(/[=:]/);
    const [quantity, price] = [readCount(count), readMoney(amount)];
    if (!quantity.ok || !price.ok || quantity.value === null || price.value === null || extra !== undefined)
      return refused(tier, 'tidak terbaca. Tulis jumlah = harga, misalnya 10 = 9.000; 50 = 8.500.');
    tiers.push({ quantity: quantity.value, price: price.value });
  }
  return found(tiers.sort((a, b) => a.quantity - b.quantity));
};
