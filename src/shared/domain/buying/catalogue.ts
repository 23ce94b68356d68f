export const MAX_QUESTION = 1000;
export const ISBN_PROBLEM = 'ISBN terdiri dari 10 atau 13 angka';
/** A book's eligibility decree must be from a later year than this. */
export const LAST_EXPIRED_DECREE_YEAR = 2015;

/** An ISBN without its label, hyphens and spaces; null when it has neither 10 nor 13 digits. */
export function normaliseIsbn(typed: string): string | null {
  const isbn = typed
    .replace(/^\s*isbn(-1[03])?:?/i, '')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
  return /^(\d{9}[\dX]|\d{13})$/.test(isbn) ? isbn : null;
}

/** They stand in the order of their numbers on the wire. */
export const SHOP_TYPES = ['regular', 'gold', 'officialStore', 'vip'] as const;
export type ShopType = (typeof SHOP_TYPES)[number];

export function isOfficialStore(type: ShopType): boolean {
  return type === 'officialStore' || type === 'vip';
}

export function hasValidDecree({ decreeDate }: { decreeDate: string | null }): boolean {
  return decreeDate !== null && Number(decreeDate.slice(0, 4)) > LAST_EXPIRED_DECREE_YEAR;
}
