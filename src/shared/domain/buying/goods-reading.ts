// What a line of a list, or a product's name, says: the kind of thing, its specifications, and its other words.
import { isSpecWord, readSpecs, type Spec } from './goods-specs';
import { kindAt, respelled, varietyIn, type Kind } from './goods-vocabulary';
import {
  BRANDS,
  EMPTY_WORDS,
  FEATURES,
  FOREIGN_WORDS,
  LEAD_INS,
  remembering,
  sound,
  wordsOf,
} from './goods-words';

export interface Reading {
  /** Null when the vocabulary does not know the head noun. */
  kind: Kind | null;
  /** The words that name the kind, as they were written. */
  head: string[];
  /** The head is only near to a known name, so it may be another word altogether. */
  isRespelled: boolean;
  /** The word after a one-word head, which may make it another thing, as "rumput" does to "gunting". */
  qualifier: string | null;
  /** The word after the head, when it certainly makes it another thing. */
  foreign: string | null;
  specs: Spec[];
  /** The words that are not the kind's name, a specification or padding. */
  others: string[];
  /** The sound of every word. */
  sounds: ReadonlySet<string>;
}

interface Head {
  start: number;
  length: number;
  kind: Kind | null;
}

const familyOf = (kind: Kind | null): Kind | null => kind?.parent ?? kind;

/** In Indonesian the first noun says what a thing is, so only brands, codes and padding may come before it. */
function firstNoun(words: string[], sounds: string[], isBrand: (word: string) => boolean): Head {
  for (const [start, word] of words.entries()) {
    const found = kindAt(sounds, start);
    if (found) return { start, ...found };
    const isPadding = LEAD_INS.has(sound(word)) || isSpecWord(word) || /^.$|\d/.test(word);
    if (!isPadding && !isBrand(word)) return { start, length: 1, kind: null };
  }
  return { start: 0, length: 1, kind: null };
}

/** In "Staples-Isi Staples" the name is only a heading: the specification repeats it after another noun. */
function underHeading(sounds: string[], heading: Head): Head | null {
  const start = heading.start + heading.length;
  const found = kindAt(sounds, start);
  if (!found || familyOf(found.kind) === familyOf(heading.kind)) return null;
  const following = sounds.slice(start + 1, start + found.length + heading.length);
  const isRepeated = sounds.slice(heading.start, start).every((word) => following.includes(word));
  return isRepeated ? { start, ...found } : null;
}

/** A textbook's title starts with its series, and its subject comes later. */
function subjectIn(sounds: string[]): Head | null {
  for (const start of sounds.keys()) {
    const found = kindAt(sounds, start);
    if (found) return found.kind.parent?.names[0] === 'buku' ? { start, ...found } : null;
  }
  return null;
}

function findHead(
  words: string[],
  sounds: string[],
  specs: Spec[],
  isBrand: (word: string) => boolean,
): Head {
  const first = firstNoun(words, sounds, isBrand);
  if (first.kind) return underHeading(sounds, first) ?? first;
  return (specs.some(({ facet }) => facet === 'grade') ? subjectIn(sounds) : null) ?? first;
}

const readings = remembering<Reading>();

/** A product passes its brand, which shops often put first in the name. */
export function readGoods(name: string, brand = ''): Reading {
  return readings(JSON.stringify([name, brand]), () => read(name, brand));
}

function read(name: string, brand: string): Reading {
  const { specs, rest } = readSpecs(name);
  const words = wordsOf(rest);
  const sounds = words.map(respelled);
  const ownBrand = wordsOf(brand).map(sound);
  const isBrand = (word: string): boolean => BRANDS.has(sound(word)) || ownBrand.includes(sound(word));
  const { start, length, kind: named } = findHead(words, sounds, specs, isBrand);
  const end = start + length;
  const variety = named && varietyIn(named, [...sounds.slice(end), ...sounds.slice(0, start)]);
  const kind = variety?.kind ?? named;
  const head = words.slice(start, end);

  // ARKAS's specification often repeats the name in other words, which adds nothing.
  const kindWords = new Set([...sounds.slice(start, end), ...(variety?.marker ?? [])]);
  for (const at of sounds.keys()) {
    const again = kindAt(sounds, at);
    if (again && [kind, kind?.parent].includes(again.kind))
      for (const word of sounds.slice(at, at + again.length)) kindWords.add(word);
  }
  for (const word of kind?.parent ? kind.markers.flat() : []) kindWords.add(word);
  const isTitleWord = (word: string): boolean =>
    kind?.parent?.names[0] === 'buku' && word.length > 1 && !LEAD_INS.has(sound(word));
  function tells(word: string, at: number): boolean {
    if (isSpecWord(word) || EMPTY_WORDS.has(sound(word))) return false;
    if (FEATURES.has(sound(word))) return true;
    // A series or "refill" before the head asks for something, and a list's numbering does not.
    if (at < start) return isBrand(word) || /\d/.test(word) || word === 'refill' || isTitleWord(word);
    return at >= end && (isBrand(word) || !kindWords.has(sounds[at] ?? ''));
  }
  const others = [...new Set(words.filter(tells))];
  const next = words[end] ?? '';
  const isQualified = length === 1 && !variety && others.includes(next) && !isBrand(next) && !/\d/.test(next);
  return {
    kind,
    head,
    isRespelled: kind !== null && head.some((word, at) => sound(word) !== sounds[start + at]),
    qualifier: isQualified ? next : null,
    foreign: others.includes(next) && FOREIGN_WORDS.has(sound(next)) ? sound(next) : null,
    // The "kayu" of "minyak kayu putih" is no material.
    specs: specs.filter(({ text, facet }) => !head.includes(text) || ['paper', 'material'].includes(facet)),
    others,
    sounds: new Set([...sounds, ...words.map(sound), ...ownBrand]),
  };
}
