/** Whole rupiah. */
export type Rupiah = number;

/** Shown where the backend gave no value: a missing amount must never read as Rp0. */
export const MISSING = '—';

/** A trillion: far above any school's budget, and small enough that sums and tax stay exact. */
export const MAX_RUPIAH = 1_000_000_000_000;

export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, '.');
}

export function formatRupiah(amount: Rupiah | null): string {
  if (amount === null) return MISSING;
  return `${amount < 0 ? '-' : ''}Rp${formatNumber(Math.abs(amount))}`;
}

/** The sum, or null when any part is unknown. */
export function sumKnown(amounts: readonly (Rupiah | null)[]): Rupiah | null {
  return amounts.reduce<Rupiah | null>((sum, next) => (sum === null || next === null ? null : sum + next), 0);
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, next) => total + next, 0);
}

/** Shares an amount out by the weights, in whole rupiah that add up to it. With no weight, the first takes it all. */
export function spread(amount: Rupiah, weights: readonly number[]): Rupiah[] {
  const whole = sum(weights);
  let [covered, given] = [0, 0];
  return weights.map((weight) => {
    covered += weight;
    const share = (whole === 0 ? amount : Math.round(amount * (covered / whole))) - given;
    given += share;
    return share;
  });
}

export type ParsedRupiah = { ok: true; amount: Rupiah; rounded: boolean } | { ok: false; message: string };

const NOTATIONS = [
  /^(\d+)$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,(\d{0,2}))?$/, // 1.250.000,50
  /^([1-9]\d{0,2}(?:,\d{3}){2,}|\d+)(?:\.(\d{1,2}))?$/, // 1,250,000.50, as English-language spreadsheets copy it
  /^([1-9]\d{0,2},\d{3})\.(\d{1,2})$/, // 1,250.50
];

/** Reads an amount as Indonesians write it. Decimals round half up, and the result says so. */
export function parseRupiah(typed: string): ParsedRupiah {
  const text = typed
    .replace(/[\s\u200b-\u200f]/g, '')
    .replace(/^(rp|idr)\.?/i, '')
    .replace(/[,.][-–]+$/, '');
  if (text === '') return { ok: false, message: 'Isian tidak boleh dikosongi' };
  if (/^[-–−(]/.test(text)) return { ok: false, message: 'Nominal tidak boleh negatif.' };
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
    return { ok: false, message: `Koma berarti sen. Untuk ribuan pakai titik: ${text.replace(',', '.')}.` };
  }

  const match = NOTATIONS.map((notation) => notation.exec(text)).find((found) => found !== null);
  if (!match) return { ok: false, message: 'Tulis nominal dengan angka, misalnya 1.250.000.' };
  const cents = Number((match[2] ?? '').padEnd(2, '0'));
  const amount = Number((match[1] ?? '').replace(/\D/g, '')) + (cents >= 50 ? 1 : 0);
  if (amount > MAX_RUPIAH) return { ok: false, message: `Nominal paling besar ${formatRupiah(MAX_RUPIAH)}.` };
  return { ok: true, amount, rounded: cents !== 0 };
}

function groupThousands(text: string): string {
  return text.replace(/^[\d.]+/, (whole) => whole.replaceAll('.', '').replace(/\B(?=(\d{3})+$)/g, '.'));
}

/**
 * Keeps the thousands separators in place as digits are typed and deleted. Once the user types a dot of their own
 * the text is left alone, since regrouping `1250.50` would make it a hundred times larger.
 */
export function maskThousands(before: string, typed: string, caret: number): { text: string; caret: number } {
  const dotsIn = (text: string): number => text.split('.').length - 1;
  const isOurs = before === groupThousands(before) && dotsIn(typed) <= dotsIn(before);
  if (!isOurs || !/^[\d.]*(,\d*)?$/.test(typed)) return { text: typed, caret };
  const text = groupThousands(typed);
  // The caret keeps the same digits to its left.
  const digits = caret - dotsIn(typed.slice(0, caret));
  return { text, caret: new RegExp(`^(\\.?[^.]){${digits}}`).exec(text)?.[0].length ?? text.length };
}
