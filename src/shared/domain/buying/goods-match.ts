// Which goods of the catalogue a line of a shopping list means.
import { normaliseIsbn } from './catalogue';

export interface Listing {
  name: string;
  brand: string;
  unit: string | null;
  isbn: string | null;
  isSecondhand: boolean;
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

const aliases = (groups: string[][]): Map<string, string> =>
  new Map(groups.flatMap((words) => words.map((word) => [word, words[0] ?? word] as const)));

const WORDS = aliases([
  ['gram', 'gsm', 'gr', 'g'],
  ['pulpen', 'bolpoin', 'bolpen', 'ballpoint'],
  ['inci', 'inch'],
  ['liter', 'ltr', 'l'],
  ['lembar', 'lbr'],
]);
const UNITS = aliases([
  ['buah', 'bh', 'pcs', 'pc', 'unit', 'biji', 'batang', 'eksemplar', 'eks', 'exp', 'buku'],
  ['pak', 'pack', 'pk', 'bungkus'],
  ['kotak', 'box', 'boks', 'dus', 'dos'],
  ['lusin', 'lsn', 'dozen'],
  ['rim', 'ream'],
  ['rol', 'roll', 'gulung'],
  ['botol', 'btl'],
  ['lembar', 'lbr'],
]);

/** `A4` and `0,5` stay whole, and `70gsm` comes apart. */
function spelledWords(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/\p{L}+\d*|\d+(?:[.,]\d+)*/gu) ?? [];
}

const wordsOf = (text: string): string[] =>
  spelledWords(text).map((word) => WORDS.get(word) ?? word.replace(',', '.'));

function unitKey(unit: string | null): string {
  const plain = (unit ?? '').toLowerCase().replace(/[^\p{L}]/gu, '');
  return UNITS.get(plain) ?? plain;
}

/** Twelve "buah" must not turn into twelve "lusin". */
export function unitsDiffer(a: string | null, b: string | null): boolean {
  return unitKey(a) !== '' && unitKey(b) !== '' && unitKey(a) !== unitKey(b);
}

const PIECES = new Map([
  ['buah', 1],
  ['lusin', 12],
  ['kodi', 20],
  ['gros', 144],
]);

interface Amounts {
  quantity: number | null;
  budget: number | null;
}

/** A line's quantity and budget in the unit that the goods are sold by. Null unless it comes out whole. */
export function inUnit(
  { quantity, budget, unit }: Amounts & Pick<Wanted, 'unit'>,
  soldBy: string | null,
): Amounts | null {
  const [given, sold] = [PIECES.get(unitKey(unit)), PIECES.get(unitKey(soldBy))];
  if (!given || !sold || quantity === null || (quantity * given) % sold !== 0) return null;
  return { quantity: (quantity * given) / sold, budget: budget && Math.floor((budget * sold) / given) };
}

export function fullName({ name, detail }: Pick<Wanted, 'name' | 'detail'>): string {
  return detail === undefined ? name : `${name} ${detail}`;
}

/** From the whole name down to its first word, since a search may want every word to match. */
export function searchesFor(name: string): string[] {
  const words = spelledWords(name).map((word) => (WORDS.get(word) === 'pulpen' ? 'pulpen' : word));
  return [...new Set([name.slice(0, 200).toLowerCase(), words.slice(0, 2).join(' '), words[0] ?? ''])].filter(
    Boolean,
  );
}

function goodsKey({ name, unit, isSecondhand }: Listing): string {
  return [wordsOf(name).sort().join(' '), unitKey(unit), isSecondhand ? 'bekas' : ''].join('|');
}

/** The listings grouped into goods, the most alike first. */
export function rankGoods<Product extends Listing>(
  name: string,
  products: readonly Product[],
): Goods<Product>[] {
  const wanted = wordsOf(name);
  const likeness = (other: string): number => {
    const words = wordsOf(other);
    const shared = wanted.filter((word) => words.includes(word)).length;
    return (2 * shared) / (wanted.length + words.length) + (words[0] === wanted[0] ? 0.25 : 0);
  };
  return [...Map.groupBy(products, goodsKey)]
    .map(([key, same]) => ({ key, name: same[0]?.name ?? '', unit: same[0]?.unit ?? null, products: same }))
    .sort((a, b) => likeness(b.name) - likeness(a.name));
}

/**
 * The goods that may be taken without asking: the same ISBN or words; or else the only goods that have all of the
 * line's words and start with the same one, which in Indonesian says what a thing is.
 */
export function sureGoods<Product extends Listing>(
  wanted: Wanted,
  ranked: readonly Goods<Product>[],
): Goods<Product> | null {
  const exact = wanted.detail && sureGoods({ name: fullName(wanted), unit: wanted.unit }, ranked);
  if (exact) return exact;
  const words = wordsOf(wanted.name);
  const isbn = normaliseIsbn(wanted.name);
  const eligible = ranked.filter(({ products }) => words.includes('bekas') || !products[0]?.isSecondhand);
  const sorted = words.toSorted().join(' ');
  const same = eligible.filter(
    ({ name, products }) =>
      wordsOf(name).sort().join(' ') === sorted ||
      (isbn !== null && products.some((product) => normaliseIsbn(product.isbn ?? '') === isbn)),
  );
  const fuller = eligible.filter(({ name, products }) => {
    const own = wordsOf(name);
    const all = [...own, ...wordsOf(products[0]?.brand ?? '')];
    return own[0] === words[0] && words.every((word) => all.includes(word));
  });
  // Without a unit, 24 of "Pensil 2B" may be pencils, not boxes of them.
  const isUnaskedPack =
    wanted.unit === null && !words.includes('isi') && wordsOf(fuller[0]?.name ?? '').includes('isi');
  // One word, such as "Tinta", says too little even when the catalogue has one answer.
  const saysEnough =
    !isUnaskedPack &&
    words.length > 1 &&
    fuller.length === 1 &&
    wordsOf(fuller[0]?.name ?? '').length <= 2 * words.length + 1;
  const [only, another] = (same.length > 0 ? same : saysEnough ? fuller : []).filter(
    ({ unit }) => !unitsDiffer(unit, wanted.unit),
  );
  return only && !another ? only : null;
}
