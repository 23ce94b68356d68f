// Which goods of the catalogue a line of a shopping list means.
import { normaliseIsbn } from './catalogue';
import { fitOf, GRADES, type Fit } from './goods-fit';
import { readGoods } from './goods-reading';
import { readSpecs } from './goods-specs';
import { contentsOf, unitKey } from './goods-units';
import { BRANDS, remembering, sound, wordsOf } from './goods-words';

export interface Listing {
  name: string;
  brand: string;
  unit: string | null;
  isbn: string | null;
  isSecondhand: boolean;
  prices?: { price: number } | null;
}

export interface Wanted {
  name: string;
  detail?: string;
  unit: string | null;
}

/** The same goods, from every shop that lists them. */
export interface Goods<Product extends Listing> {
  key: string;
  name: string;
  unit: string | null;
  products: Product[];
}

export interface Verdict<Product extends Listing> {
  ranked: Goods<Product>[];
  /** What may be taken without asking. Several differ only in brand. */
  sure: Goods<Product>[];
  /** What is worth offering, when nothing is sure. */
  guess: Goods<Product> | null;
  /** The right kind in a size or colour that will not do, when there is no guess either. */
  nearest: Goods<Product> | null;
  doubts: string[];
}

export function fullName({ name, detail }: Pick<Wanted, 'name' | 'detail'>): string {
  return detail === undefined ? name : `${name} ${detail}`;
}

const wordsKeys = remembering<string>();

/** The same for names that differ only in capitals, punctuation, word order or the spelling of a measure. */
export function wordsKey(name: string): string {
  return wordsKeys(name, () => keyOf(name));
}

function keyOf(name: string): string {
  const { specs, rest } = readSpecs(name);
  const contents = contentsOf(name);
  const words = [
    ...wordsOf(rest).map(sound),
    ...specs.map(({ facet, value }) => `${facet}:${value}`),
    ...(contents ? [`isi:${contents.count}`] : []),
  ];
  // The first word stays first: "kertas foto" is not "foto kertas".
  return [...new Set([words[0], ...words.toSorted()])].join(' ');
}

function goodsKey({ name, unit, isSecondhand }: Listing): string {
  return [wordsKey(name), unitKey(unit), isSecondhand ? 'bekas' : ''].join('|');
}

function lowestPrice({ products }: Goods<Listing>): number {
  return Math.min(...products.map(({ prices }) => prices?.price || Infinity));
}

type Ranked<Product extends Listing> = Goods<Product> & { fit: Fit };

/** The listings grouped into goods: the best fit first, and the cheaper of two that fit equally. */
export function rankGoods<Product extends Listing>(
  name: string,
  products: readonly Product[],
): Ranked<Product>[] {
  const line = readGoods(name);
  const isbn = normaliseIsbn(name);
  const wantsUsed = line.sounds.has('bekas');
  function fit({ name: own, brand, isSecondhand }: Listing, same: Listing[]): Fit {
    const hasIsbn = isbn !== null && same.some((product) => normaliseIsbn(product.isbn ?? '') === isbn);
    const found: Fit = hasIsbn
      ? { grade: 'plain', score: 100, doubts: [] }
      : fitOf(line, readGoods(isSecondhand ? `${own} bekas` : own, brand));
    if (!isSecondhand || wantsUsed || found.grade === 'other') return found;
    const grade = found.grade === 'plain' ? 'guess' : found.grade;
    return { grade, score: found.score - 3, doubts: [...found.doubts, 'Ini barang bekas.'] };
  }
  return [...Map.groupBy(products, goodsKey)]
    .flatMap(([key, same]) =>
      same
        .slice(0, 1)
        .map((first) => ({ key, name: first.name, unit: first.unit, products: same, fit: fit(first, same) })),
    )
    .sort(
      (a, b) =>
        GRADES.indexOf(a.fit.grade) - GRADES.indexOf(b.fit.grade) ||
        b.fit.score - a.fit.score ||
        lowestPrice(a) - lowestPrice(b) ||
        0,
    );
}

/** What is left of a product when its brand is taken away. */
function unbranded({ name, unit, products }: Goods<Listing>): string {
  const brand = products[0]?.brand ?? '';
  const { kind, specs, others } = readGoods(name, brand);
  const own = wordsOf(brand);
  return JSON.stringify([
    kind?.names[0],
    [...new Set(specs.map(({ facet, value }) => `${facet}:${value}`))].sort(),
    others.filter((word) => !BRANDS.has(sound(word)) && !own.includes(word)).sort(),
    contentsOf(name)?.count,
    unitKey(unit),
  ]);
}

/** Goods of the line's very name. A specification in mere prose does not stand against them. */
function namesakes<Product extends Listing>(wanted: Wanted, ranked: Ranked<Product>[]): Ranked<Product>[] {
  const detail = wanted.detail ?? '';
  const isProse =
    readSpecs(detail).specs.length === 0 &&
    !wordsOf(detail).some((word) => /\d/.test(word) || BRANDS.has(sound(word)));
  const keys = [fullName(wanted), ...(isProse ? [wanted.name] : [])].map(wordsKey);
  const wantsUsed = wordsOf(fullName(wanted)).includes('bekas');
  return ranked.filter(
    ({ name, products, fit }) =>
      keys.includes(wordsKey(name)) && fit.grade !== 'other' && (wantsUsed || !products[0]?.isSecondhand),
  );
}

/** Schools call both the tool and its refill "staples", and it is the refill that comes by the box. */
function mayMeanRefill({ name, unit }: Wanted, goods: Goods<Listing>): boolean {
  if (!['pak', 'dus'].includes(unitKey(unit)) || readGoods(goods.name).kind?.isBoxful) return false;
  return readGoods(name).head.join(' ') === 'staples';
}

export function judgeGoods<Product extends Listing>(
  wanted: Wanted,
  products: readonly Product[],
): Verdict<Product> {
  const ranked = rankGoods(normaliseIsbn(wanted.name) ?? fullName(wanted), products);
  const none = { ranked, sure: [], guess: null, nearest: null, doubts: [] };
  const exact = namesakes(wanted, ranked);
  const fitting = exact.length > 0 ? exact : ranked.filter(({ fit }) => fit.grade === 'plain');
  const inOwnUnit = fitting.filter(({ unit }) => unitKey(unit) === unitKey(wanted.unit));
  const isOneThing = new Set(fitting.map((goods) => unbranded({ ...goods, unit: null }))).size === 1;
  const plain = isOneThing && inOwnUnit.length > 0 ? inOwnUnit : fitting;
  const best = plain[0] ?? ranked[0];
  if (!best || best.fit.grade === 'other') return none;
  if (plain.length === 0) {
    const { grade, doubts } = best.fit;
    return grade === 'guess' ? { ...none, guess: best, doubts } : { ...none, nearest: best, doubts };
  }
  const choices = new Set(plain.map(unbranded)).size;
  if (choices > 1)
    return { ...none, guess: best, doubts: [`Ada ${choices - 1} pilihan lain yang juga cocok.`] };
  const doubts = mayMeanRefill(wanted, best)
    ? ['Mungkin yang dimaksud isi staples.']
    : exact.length > 0
      ? []
      : best.fit.doubts;
  return doubts.length > 0 ? { ...none, guess: best, doubts } : { ...none, sure: plain };
}
