// How well one product fits one line, and what stands against it, in words for the user.
import type { Reading } from './goods-reading';
import { compareSpecs, type Spec } from './goods-specs';
import { respelled } from './goods-vocabulary';
import { sound, TELLING_WORDS } from './goods-words';

/** From the best: nothing against it; worth offering; the right kind but unusable; something else. */
export const GRADES = ['plain', 'guess', 'unusable', 'other'] as const;

export interface Fit {
  grade: (typeof GRADES)[number];
  /** Orders the products of one grade. */
  score: number;
  /** A plain fit has one only if the product's name adds something, such as a colour, that nobody asked for. */
  doubts: string[];
}

const NAMED_WORDS = 4;
/** What a school means when it names no colour or size. */
const USUAL = new Set<Spec['value']>(['hitam', 'putih', 'bening', 'a4']);

function quoted(words: readonly string[]): string {
  const distinct = [...new Set(words)];
  return `“${distinct.slice(0, NAMED_WORDS).join(', ')}${distinct.length > NAMED_WORDS ? ', …' : ''}”`;
}

function relationOf(line: Reading, product: Reading): 'same' | 'variety' | 'general' | null {
  if (!line.kind || !product.kind)
    return sound(line.head[0] ?? '') === sound(product.head[0] ?? '?') ? 'same' : null;
  if (line.kind === product.kind) return 'same';
  if (product.kind.parent === line.kind) return 'variety';
  return line.kind.parent === product.kind && !product.kind.isVague ? 'general' : null;
}

export function fitOf(line: Reading, product: Reading): Fit {
  const relation = relationOf(line, product);
  const { confirmed, unstated, conflicts } = compareSpecs(line.specs, product.specs);
  const missing = line.others.filter((word) => !product.sounds.has(respelled(word)));
  const shared = line.others.length - missing.length;
  const extras = product.others.filter((word) => !line.sounds.has(sound(word)));
  const place =
    relation === 'variety' && product.kind ? (line.kind?.varieties.indexOf(product.kind) ?? 0) : 0;
  const score =
    { same: 8, variety: 6, general: 3, none: 0 }[relation ?? 'none'] +
    2 * (confirmed.length + shared) -
    2 * conflicts.length -
    0.3 * Math.min(place, 3) +
    (product.specs.some(({ value }) => USUAL.has(value)) ? 0.2 : 0);

  // "Buku" or an unknown noun fits only through the words that follow it.
  const isVague = !line.kind || !product.kind || line.kind.isVague;
  const isBorneOut =
    line.others.length > 0 ? shared >= missing.length : confirmed.length > 0 || relation === 'same';
  const isForeign =
    (line.foreign !== null && !product.sounds.has(line.foreign)) ||
    (product.foreign !== null && !line.sounds.has(product.foreign));
  if (!relation || isForeign || (isVague && !isBorneOut)) {
    const common = [...line.sounds].filter((word) => product.sounds.has(word)).length;
    return { grade: 'other', score: score + common, doubts: [] };
  }

  const lacking = [...unstated.map(({ text }) => text), ...missing];
  const hasDetails = confirmed.length + shared > 0;
  const telling = extras.filter((word) => TELLING_WORDS.has(sound(word)));
  const colours = product.specs.filter(({ facet, value }) => facet === 'colour' && value !== 'warna');
  const isOddColour =
    !line.specs.some(({ facet }) => facet === 'colour') && !colours.some(({ value }) => USUAL.has(value));
  const unasked = [
    ...extras.filter((word) => word === product.qualifier && !hasDetails),
    ...(isOddColour ? colours.map(({ text }) => text) : []),
  ];
  const isOpen =
    (relation === 'variety' && (place > 0 || !hasDetails)) || (isVague && !hasDetails && extras.length > 0);
  const doubts = [
    ...new Set(conflicts.map(({ wanted, offered }) => `Diminta ${wanted.text}, yang ada ${offered.text}.`)),
    lacking.length > 0 && `Nama produk tidak menyebut ${quoted(lacking)}.`,
    relation === 'general' && `Belum tentu ${line.kind?.names[0] ?? ''}.`,
    isOpen && 'Daftar tidak menyebut jenisnya.',
    telling.length > 0 && !isOpen && `Daftar tidak menyebut ${quoted(telling)}.`,
    line.isRespelled && `${quoted([line.head.join(' ')])} dibaca sebagai ${line.kind?.names[0] ?? ''}.`,
    product.isRespelled && !line.isRespelled && 'Ejaan nama produknya berbeda.',
  ].filter((doubt) => doubt !== false);
  if (conflicts.some(({ isDecisive }) => isDecisive)) return { grade: 'unusable', score, doubts };
  const grade = doubts.length > 0 ? 'guess' : 'plain';
  if (unasked.length === 0) return { grade, score, doubts };
  return {
    grade,
    score: score - 0.1 * unasked.length,
    doubts: grade === 'plain' ? [`Daftar tidak menyebut ${quoted(unasked)}.`] : doubts,
  };
}
