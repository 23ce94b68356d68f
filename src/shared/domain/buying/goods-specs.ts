// The sizes, colours and other specifications in a name, and whether two names agree on them.
import { plainText } from './goods-words';

export interface Spec {
  facet: string;
  value: string | number;
  /** As it is shown to the user. */
  text: string;
}

/** Each value, followed by its other names. */
const NAMED: Record<string, string> = {
  paper: 'a3, a4 kuarto kwarto quarto, a5, a6, b5, f4 folio polio, legal',
  colour: `hitam black bk, putih white, biru blue, merah red, hijau green, kuning yellow, cyan, magenta, ungu,
    coklat cokelat brown, oranye orange, pink, bening transparan clear`,
  level: 'paud tk, sd mi, smp mts, sma smk',
  lead: 'hb, 2b, 3b, 4b, 6b, 2h',
  cell: 'aa, aaa',
  size: 'kecil mini, sedang, besar jumbo',
  material: 'kayu, besi baja metal stainless, plastik, aluminium alumunium',
  mount: 'dinding gantung wall, berdiri standing, dorong beroda',
};

const BY_WORD = new Map(
  Object.entries(NAMED).flatMap(([facet, values]) =>
    values.split(',').flatMap((group) => {
      const words = group.trim().split(' ');
      return words.map((word) => [word, { facet, value: words[0] ?? word }] as const);
    }),
  ),
);

/** The first word is how the measure is shown. */
const MEASURES: readonly [words: string, facet: string, factor: number][] = [
  ['gram gsm gr grm g', 'grams', 1],
  ['kg kilo kilogram', 'grams', 1000],
  ['ml cc', 'millilitres', 1],
  ['liter ltr lt l', 'millilitres', 1000],
  ['mm', 'millimetres', 1],
  ['cm', 'millimetres', 10],
  ['meter mtr m', 'millimetres', 1000],
  ['inci inch inchi in', 'millimetres', 25.4],
  ['gb giga', 'gigabytes', 1],
  ['tb tera', 'gigabytes', 1000],
  ['watt w', 'watts', 1],
  ['volt v', 'volts', 1],
  ['lumen lumens ansi', 'lumens', 1],
  ['lembar lbr lb sheets', 'sheets', 1],
  ['warna', 'colours', 1],
  ['pintu', 'doors', 1],
  ['laci', 'drawers', 1],
  ['digit', 'digits', 1],
  ['pk', 'horsepower', 1],
];

const MEASURE_OF = new Map(
  MEASURES.flatMap(([words, facet, factor]) =>
    words.split(' ').map((word, _, [shown]) => [word, { facet, factor, shown }] as const),
  ),
);

const NUMBER = String.raw`\d+(?:[.,]\d+)?`;
const MEASURED = new RegExp(
  String.raw`(?<![\p{L}\d])((?:${NUMBER}\s*x\s*){0,2}${NUMBER})\s*(${[...MEASURE_OF.keys()].join('|')})\b`,
  'gu',
);
const COUNTS = ['satu', 'dua', 'tiga', 'empat', 'lima', 'enam'];
const GRADES = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x', 'xi', 'xii'];

/** Goods that differ in one of these are of no use in place of each other. */
const DECISIVE = new Set(['paper', 'colour', 'level', 'grade', 'lead', 'cell', 'number']);

const COLOURLESS = new Set<Spec['value']>(['hitam', 'putih', 'bening']);

/** Tape of "2 inci" is sold as 48 mm. */
const INCH_TOLERANCE = 0.06;

const numberOf = (text: string): number => Number(text.replace(/\.(?=\d{3}$)/, '').replace(',', '.'));

/** `rest` is the text without its measures. Words such as "folio" stay in it, since they may name the kind too. */
export function readSpecs(name: string): { specs: Spec[]; rest: string } {
  const specs: Spec[] = [];
  const note = (facet: string, value: Spec['value'], text: string): string => {
    specs.push({ facet, value, text });
    return ' ';
  };
  const rest = plainText(name)
    .replace(/\b(satu|dua|tiga|empat|lima|enam)(?= (?:pintu|laci))/g, (word) => `${COUNTS.indexOf(word) + 1}`)
    .replace(/(?<=\d)\s*(?:"|'')/g, ' inci ')
    .replace(/\b([af][345])(?=\d{2,3}\s*g)/g, '$1 ')
    .replace(MEASURED, (_, numbers: string, unit: string) => {
      const { facet = '', factor = 1, shown = unit } = MEASURE_OF.get(unit) ?? {};
      const text = `${numbers.replace(/\s*x\s*/g, ' x ')} ${shown}`;
      for (const each of numbers.split('x')) note(facet, numberOf(each.trim()) * factor, text);
      return ' ';
    })
    .replace(/\bisi\s*:?\s*\d+(?:\.\d{3})?/g, ' ')
    .replace(
      /(?:\bkelas[\s.:]*|(?<=\b(?:sd|mi|smp|mts|sma|smk) ))(1[0-2]|\d|[ivx]+)\b/g,
      (_, grade: string) => note('grade', Number(grade) || GRADES.indexOf(grade) + 1, `kelas ${grade}`),
    )
    .replace(/\b(?:no|nomor|nomer|hd|size|ukuran|uk)[\s.:#-]*(\d+)\b(?![.,]\d|\s*x)/g, (_, number: string) =>
      note('number', Number(number), `no. ${number}`),
    )
    .replace(/\b\d[bh]\b/g, (word) => note('lead', word, word))
    .replace(/\bwarna\W+(\p{L}+)/gu, (text, next: string) =>
      BY_WORD.get(next)?.facet === 'colour' ? next : text,
    );
  for (const word of rest.split(/[^\p{L}\d]+/u)) {
    const named = BY_WORD.get(word);
    if (named) note(named.facet, named.value, word);
  }
  const isColoured = /\b(?:warna|berwarna|colou?r)\b/.test(plainText(name));
  if (isColoured && !specs.some(({ facet }) => facet === 'colour')) note('colour', 'warna', 'warna');
  return { specs, rest };
}

export const isSpecWord = (word: string): boolean => BY_WORD.has(word) || word === 'warna';

function isSame(a: Spec, b: Spec): boolean {
  if (a.facet !== b.facet) return false;
  if (typeof a.value === 'string' || typeof b.value === 'string') return a.value === b.value;
  const tolerance = a.text.endsWith('inci') === b.text.endsWith('inci') ? 1e-9 : INCH_TOLERANCE;
  return Math.abs(a.value - b.value) <= tolerance * Math.max(a.value, b.value);
}

/** Goods in assorted colours may well hold yellow, but hardly black or white. */
function isDecisive(a: Spec, b: Spec): boolean {
  const values = [a.value, b.value];
  if (values.includes('warna')) return values.some((value) => COLOURLESS.has(value));
  return DECISIVE.has(a.facet);
}

export interface Agreement {
  confirmed: Spec[];
  /** The product's name says nothing of these. */
  unstated: Spec[];
  conflicts: { wanted: Spec; offered: Spec; isDecisive: boolean }[];
}

export function compareSpecs(wanted: readonly Spec[], offered: readonly Spec[]): Agreement {
  const agreement: Agreement = { confirmed: [], unstated: [], conflicts: [] };
  for (const spec of wanted) {
    // A product that gives only its length does not contradict a line that gives the width too.
    const other = offered.find(
      (each) => each.facet === spec.facet && !wanted.some((own) => isSame(own, each)),
    );
    if (offered.some((each) => isSame(spec, each))) agreement.confirmed.push(spec);
    else if (other)
      agreement.conflicts.push({ wanted: spec, offered: other, isDecisive: isDecisive(spec, other) });
    else agreement.unstated.push(spec);
  }
  agreement.conflicts.sort((a, b) => Number(b.isDecisive) - Number(a.isDecisive));
  return agreement;
}
