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
/** Of every shop. The NIB goes in the place of the SIUP, which it has replaced: see `needsNib`. */
export const REQUIRED_DOCUMENTS: readonly ShopDocument[] = ['npwp', 'ktp'];

export const SELLER_TYPES = {
  individual: 'Perorangan',
  company: 'Badan usaha',
  cooperative: 'Koperasi',
} as const;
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
export const normaliseNib = (typed: string): string | null => digitsOf(typed, 13, 13);

export const needsNib = (sellerType: string): boolean =>
  sellerType === 'company' || sellerType === 'cooperative';

/** At registration only, so that a shop that registered with a SIUP can still save its profile. */
export function nibProblem(sellerType: string, typed: string): string | null {
  if (!needsNib(sellerType) || normaliseNib(typed) !== null) return null;
  return typed.trim() === '' ? 'Badan usaha dan koperasi wajib mengisi NIB' : 'NIB terdiri dari 13 angka';
}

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
