// From the unit that a line is written in to the unit that its goods are sold by.
import { readGoods } from './goods-reading';
import { readSpecs } from './goods-specs';
import { plainText } from './goods-words';

const ALIASES = new Map(
  [
    'buah bh bua pcs pc pis psc piece pieces biji bj batang btg eksemplar eks exp eksp expl exemplar examplar buku bk keping butir',
    'unit',
    'lembar lbr lb lmbr lmb helai sheet',
    'pak pack pk pck bungkus bks kotak ktk box boks',
    'dus dos doos karton kardus',
    'set stel setel',
    'lusin lsn ls dosin dozen dz losin',
    'gros gross',
    'rim riem ream',
    'rol roll gulung',
    'botol btl',
    'jeriken jerigen jirigen',
    'kaleng klg',
    'meter m mtr',
    'liter l ltr lt',
    'kg kilo kilogram',
  ].flatMap((group) => group.split(' ').map((word, _, [first = word]) => [word, first] as const)),
);

const COUNTED = new Map([
  ['lusin', 12],
  ['kodi', 20],
  ['gros', 144],
  ['rim', 500],
]);
const SINGLES = new Set('buah unit lembar rol botol jeriken kaleng tube pouch galon'.split(' '));
const MEASURED = new Map([
  ['liter', 'millilitres'],
  ['kg', 'grams'],
  ['meter', 'millimetres'],
]);

const SEVERAL = /\b(?:set|juara 1\W+[23])\b/i;
const PAIRED = /\bdan\b|[&+]/i;

/** ARKAS also writes "per bungkus" and "botol / 100 ml". Empty when there is no unit. */
export function unitKey(unit: string | null): string {
  const word = /\p{L}+\d?/u.exec(plainText(unit ?? '').replace(/^\s*per\b/, ''))?.[0] ?? '';
  return ALIASES.get(word) ?? word;
}

export function unitsDiffer(a: string | null, b: string | null): boolean {
  return unitKey(a) !== '' && unitKey(b) !== '' && unitKey(a) !== unitKey(b);
}

/** What a pack holds, as in "isi 12", "isi 5 rim" or "50 pcs". "Isi 500 gram" is a size and no count. */
export function contentsOf(name: string): { count: number; unit: string } | null {
  const text = plainText(name);
  const stated = [
    ...text.matchAll(/(?:\bisi\s*:?|@)\s*(\d+(?:\.\d{3})?)(?![.,]?\d)\s*(\p{L}*)/gu),
    ...text.matchAll(/\b(\d+)\s*(pcs|buah)\b/g),
  ].flatMap(([whole, count = '', word = '']) => {
    const unit = unitKey(word);
    if (unit !== 'lembar' && readSpecs(whole).specs.some(({ value }) => typeof value === 'number')) return [];
    return {
      count: Number(count.replace('.', '')),
      unit: SINGLES.has(unit) || COUNTED.has(unit) ? unit : '',
    };
  });
  const found = stated.find(({ unit }) => unit !== 'lembar') ?? stated[0];
  return found && found.count > 0 ? found : null;
}

interface Packing {
  name: string;
  unit: string | null;
}

const measureOf = (name: string, facet: string | undefined): number[] =>
  readSpecs(name).specs.flatMap((spec) => (spec.facet === facet ? Number(spec.value) : []));

/** How many single things one unit is. A name's sheets count only for paper: a book of 38 sheets is one book. */
function piecesIn({ name, unit }: Packing, countsSheets: boolean): number | null {
  const key = unitKey(unit);
  const counted = COUNTED.get(key);
  if (counted) return counted;
  if (key === 'lembar') return 1;
  // Read apart, since "Ukuran 5" and "buah" would run together as five pieces.
  const contents = contentsOf(name) ?? contentsOf(unit ?? '');
  if (contents && contents.unit !== 'lembar') return contents.count * (COUNTED.get(contents.unit) ?? 1);
  const [sheets] = countsSheets ? measureOf(name, 'sheets') : [];
  return sheets ?? (SINGLES.has(key) ? 1 : null);
}

/** How many of the line's units one unit of the goods holds: 50 for "lembar" and a pack of 50. Null is unknown. */
export function unitsHeld(line: Packing, goods: Packing): number | null {
  const [written, sold] = [unitKey(line.unit), unitKey(goods.unit)];
  const { kind } = readGoods(goods.name);
  const isPaper = (kind?.parent ?? kind)?.names[0] === 'kertas';
  const countsSheets = isPaper || [written, sold].some((key) => key === 'lembar' || key === 'rim');
  const [given, held] = [piecesIn(line, countsSheets), piecesIn(goods, countsSheets)];
  const isWhole = (key: string): boolean => ['', 'buah', 'unit', 'pak', 'set'].includes(key);

  if (kind?.isBoxful && isWhole(written) && isWhole(sold)) return 1;
  // Without a unit, 24 of "Pensil 2B" may be pencils or boxes of them.
  if (written === '' && given === null) return (held ?? 1) === 1 || sold === 'rim' ? 1 : null;
  if (MEASURED.has(written) && written !== sold) {
    const size = Math.max(0, ...measureOf(goods.name, MEASURED.get(written))) / 1000;
    // Tape's 48 mm is its width, and paper's 70 gram is no weight of a pack.
    return size === 0 || isPaper || (written === 'meter' && size < 1) ? null : size;
  }
  // Five "buah" of paper are hardly five sheets.
  if (isPaper && given === 1 && written !== 'lembar' && (held ?? 1) > 1) return null;
  // In "Pensil isi 12, 24 buah", a "buah" may be a pencil or a box.
  if (written === 'buah' && (given ?? 1) > 1 && !SINGLES.has(sold)) return null;
  if (given !== null && held !== null) return held / given;
  if (written === sold || sold === '') return 1;
  if (sold === 'set') {
    // A bottle of ink is not a "set" of four, though a box of crayons is sold as one.
    const isOfSeveral = SEVERAL.test(goods.name) && !SEVERAL.test(line.name) && !PAIRED.test(line.name);
    return written === 'pak' || (given === 1 && !isOfSeveral) ? 1 : null;
  }
  if (written === 'set') return sold === 'unit' || sold === 'pak' ? 1 : null;
  return written === 'pak' && sold === 'lusin' ? 1 : null;
}

/** A budget for one "buah" that would pay for a whole pack shows that the school may call the pack a "buah". */
export function mayMeanPacks(
  line: { unit: string | null; budget: number | null },
  sold: string | null,
  holds: number,
  price: number,
): boolean {
  const isPack = holds > 1 && unitKey(line.unit) === 'buah' && !COUNTED.has(unitKey(sold));
  return isPack && line.budget !== null && line.budget > 0.6 * price;
}

/** Whole units of the goods, rounded up so that the line is covered. */
export function unitsToBuy(quantity: number, holds: number): number {
  // A twelfth is not exact, and must not round 24 up to 25.
  return Math.ceil((quantity / holds) * (1 - 1e-12));
}

/** Past this many times its budget, a line is more likely a misreading than a dear product. */
const WILD_OVERRUN = 2;

export function overrunOf(cost: number, budget: number | null): 'small' | 'wild' | null {
  if (budget === null || cost <= budget) return null;
  return cost > WILD_OVERRUN * budget ? 'wild' : 'small';
}
