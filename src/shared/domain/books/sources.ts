// ARKAS and each operator spell a funding source in their own way, such as `BOSP REGULER` and `BOS Reguler 2026`.

/** The first that fits is taken, so that last year's leftover of BOS Reguler is not BOS Reguler. */
const KINDS = [/silpa|sisa/i, /kinerja/i, /afirmasi/i, /daerah|bo[sp]da/i, /reguler/i];

const kindOf = (source: string | null): RegExp | undefined => KINDS.find((kind) => kind.test(source ?? ''));
const lettersOf = (source: string): string =>
  source.toLowerCase().replace(/bosp|\P{L}/gu, (part) => (part === 'bosp' ? 'bos' : ''));

export function isSameSource(one: string, other: string): boolean {
  return kindOf(one) ? kindOf(one) === kindOf(other) : lettersOf(one) === lettersOf(other);
}

/** It is false only for two that are known to differ. */
export function mayBeSameSource(one: string | null, other: string | null): boolean {
  return !kindOf(one) || !kindOf(other) || kindOf(one) === kindOf(other);
}

export const yearInName = (source: string | null): string | undefined => /\b20\d\d\b/.exec(source ?? '')?.[0];
