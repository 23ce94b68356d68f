// Finds a kind of goods by its names, however they are spelled.
import { distance } from 'fastest-levenshtein';
import { KINDS_TEXT } from './goods-kinds';
import { isSpecWord } from './goods-specs';
import { BRANDS, EMPTY_WORDS, LEAD_INS, sound, wordsOf } from './goods-words';

export interface Kind {
  names: string[];
  /** The kind that this is a variety of. */
  parent: Kind | null;
  varieties: Kind[];
  /** Phrases, as sounds, that make the parent into this variety. */
  markers: string[][];
  isVague: boolean;
  isBoxful: boolean;
}

const soundsOf = (phrase: string): string[] => wordsOf(phrase).map(sound);

function parseKinds(text: string): Kind[] {
  const kinds: Kind[] = [];
  for (const line of text.split('\n').filter(Boolean)) {
    const parent = line.startsWith(' ') ? (kinds.findLast((kind) => !kind.parent) ?? null) : null;
    const entries = line.replace(/[?*]/g, '').trim().split(', ');
    const markers = entries.map((entry) => {
      const head = parent?.names.find((name) => entry.startsWith(`${name} `)) ?? '';
      return soundsOf(entry.slice(head.length));
    });
    const names = entries.filter((entry) => !entry.startsWith('~'));
    const kind = {
      names,
      parent,
      varieties: [],
      markers,
      isVague: line.includes('?'),
      isBoxful: line.includes('*'),
    };
    parent?.varieties.push(kind);
    kinds.push(kind);
  }
  return kinds;
}

export const KINDS: readonly Kind[] = parseKinds(KINDS_TEXT);

const BY_NAME = new Map(
  KINDS.flatMap((kind) => kind.names.map((name) => [soundsOf(name).join(' '), kind] as const)),
);
/** Schools part words where shops do not, as in "lap top". */
const BY_JOINED = new Map([...BY_NAME].map(([name, kind]) => [name.replaceAll(' ', ''), kind]));
const LONGEST_NAME = Math.max(...[...BY_NAME.keys()].map((name) => name.split(' ').length));
const KIND_WORDS = new Set([
  ...[...BY_NAME.keys()].flatMap((name) => name.split(' ')),
  ...KINDS.flatMap(({ markers }) => markers.flat()),
]);
const BY_INITIAL = Map.groupBy(KIND_WORDS, (word) => word[0]);

/** The kind whose name starts at this word. The longest name wins, so "kursi roda" is no chair. */
export function kindAt(sounds: readonly string[], start: number): { kind: Kind; length: number } | null {
  for (let length = Math.min(LONGEST_NAME, sounds.length - start); length > 0; length--) {
    const words = sounds.slice(start, start + length);
    const kind = BY_NAME.get(words.join(' ')) ?? (length > 1 ? BY_JOINED.get(words.join('')) : undefined);
    if (kind) return { kind, length };
  }
  return null;
}

/** The variety whose marker comes first among these words. */
export function varietyIn(kind: Kind, sounds: readonly string[]): { kind: Kind; marker: string[] } | null {
  for (const start of sounds.keys()) {
    const [longest] = kind.varieties
      .flatMap((variety) => variety.markers.map((marker) => ({ kind: variety, marker })))
      .filter(({ marker }) => marker.every((word, at) => sounds[start + at] === word))
      .sort((a, b) => b.marker.length - a.marker.length);
    if (longest) return longest;
    const named = kindAt(sounds, start);
    if (named?.kind.parent === kind)
      return { kind: named.kind, marker: sounds.slice(start, start + named.length) };
  }
  return null;
}

/** Short words are too easily another word: "paku" is not "palu". */
function allowedSlips(word: string): number {
  if (word.length < 5 || /\d/.test(word)) return 0;
  return word.length < 9 ? 1 : 2;
}

const lettersOf = (word: string): string => word.split('').sort().join('');

/** The sound of the vocabulary's word that this one is a slip of, or else its own sound. */
export function respelled(word: string): string {
  const own = sound(word);
  const allowed = allowedSlips(own);
  const isKnown = [KIND_WORDS, BRANDS, EMPTY_WORDS, LEAD_INS].some((words) => words.has(own));
  if (allowed === 0 || isKnown || isSpecWord(word)) return own;
  const [nearest] = (BY_INITIAL.get(own[0]) ?? [])
    .map((known) => {
      const slips = distance(own, known);
      // Two swapped letters are one slip of the fingers.
      return { known, slips: slips === 2 && lettersOf(own) === lettersOf(known) ? 1 : slips };
    })
    // Two more letters are a suffix, which makes another word.
    .filter(({ known, slips }) => slips <= allowed && Math.abs(known.length - own.length) < 2)
    .sort((a, b) => a.slips - b.slips);
  return nearest?.known ?? own;
}
