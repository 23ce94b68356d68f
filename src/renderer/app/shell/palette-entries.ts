import type { Icon } from '@tabler/icons-react';

export interface Entry {
  /** Unique, and the same from one keystroke to the next. */
  id: string;
  label: string;
  detail?: string | null;
  /** Other words that people use for it. */
  keywords?: string;
  icon: Icon;
  /** A screen's address, or what to do. */
  target: string | (() => unknown);
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** Each typed word must begin a word of the entry. A match in the label comes before one in the keywords. */
export function matching(entries: Entry[], typed: string): Entry[] {
  // Symbols alone would match everything, and Enter would then press the screen's first button.
  if (typed !== '' && wordsOf(typed).length === 0) return [];
  const isIn = (text: string): boolean =>
    wordsOf(typed).every((part) => wordsOf(text).some((word) => word.startsWith(part)));
  const rank = ({ label }: Entry): number =>
    Number(!isIn(label)) + Number(label.toLowerCase() !== typed.toLowerCase());
  return entries
    .filter(({ label, detail, keywords }) => isIn([label, detail, keywords].join(' ')))
    .toSorted((one, other) => rank(one) - rank(other));
}
