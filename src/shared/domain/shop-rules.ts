export const MAX_SHOP_NAME = 60;
export const MAX_SLOGAN = 100;
export const MAX_SHOP_DESCRIPTION = 1000;
export const MAX_BANNERS = 5;
export const MAX_NOTE_TITLE = 100;
export const MAX_NOTE_CONTENT = 5000;
export const MAX_SHOWCASE_NAME = 50;
export const MIN_PASSWORD = 8;

export const SHOP_DOCUMENTS = ['npwp', 'ktp', 'siup', 'pkp'] as const;
export type ShopDocument = (typeof SHOP_DOCUMENTS)[number];
/** SIUP and PKP are for the shops that have one. */
export const REQUIRED_DOCUMENTS: readonly ShopDocument[] = ['npwp', 'ktp'];

export const SELLER_TYPES = { individual: 'Perorangan', company: 'Badan usaha' } as const;
export const BUSINESS_CATEGORIES = {
  mikro: 'Mikro',
  kecil: 'Kecil',
  menengah: 'Menengah',
  besar: 'Besar',
} as const;

export const NPWP_PROBLEM = 'NPWP terdiri dari 15 atau 16 angka';
export const KTP_PROBLEM = 'NIK terdiri dari 16 angka';
export const ACCOUNT_NUMBER_PROBLEM = 'Nomor rekening terdiri dari 5 sampai 20 angka';
export const DOMAIN_PROBLEM = 'Pakai 3 sampai 60 huruf kecil, angka, atau tanda hubung';

function digitsOf(typed: string, fewest: number, most: number): string | null {
  const digits = typed.replace(/[\s.\p{Pd}]/gu, '');
  return /^\d+$/.test(digits) && digits.length >= fewest && digits.length <= most ? digits : null;
}

// Each takes a number typed with or without punctuation, and gives its digits or null.
export const normaliseNpwp = (typed: string): string | null => digitsOf(typed, 15, 16);
export const normaliseKtp = (typed: string): string | null => digitsOf(typed, 16, 16);
export const normaliseAccountNumber = (typed: string): string | null => digitsOf(typed, 5, 20);

/** A shop's domain is the slug in its address. */
export function isDomain(text: string): boolean {
  return text.length >= 3 && text.length <= MAX_SHOP_NAME && /^[a-z\d]+(-[a-z\d]+)*$/.test(text);
}

export function suggestDomain(shopName: string): string {
  const words = shopName
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return (words ?? []).join('-').slice(0, MAX_SHOP_NAME).replace(/-$/, '');
}
