// A school's register of assets. An entry is one kind of goods bought at one time, and each of its units has a number.
import type { Day, Instant } from '../dates';
import type { Rupiah } from '../money';
import type { SchoolRules } from './rules';
import type { NamedOrder, VoucherRef } from './spj';

export const ASSET_LIMITS = { units: 2000, name: 300, line: 120, note: 300 };

export const CARDS = {
  B: 'KIB B (peralatan dan mesin)',
  E: 'KIB E (buku dan aset tetap lainnya)',
  other: 'Lainnya (tanah, gedung, jaringan)',
};
export type Card = keyof typeof CARDS;

export const CONDITIONS = { good: 'Baik', worn: 'Kurang baik', broken: 'Rusak berat' };

/** The spending that an entry answers for, as it was proposed. Correcting the entry leaves this alone. */
export interface AssetSource {
  voucher: VoucherRef | null;
  purchase: Required<NamedOrder> | null;
  date: Day;
  text: string;
  amount: Rupiah;
}

export interface AssetUnit {
  /** Its register number, which no other unit ever gets. */
  no: number;
  room: string;
  holder: string;
  serial: string;
  condition: keyof typeof CONDITIONS;
  writeOff: { date: Day; reason: string } | null;
}

export interface AssetFacts {
  card: Card;
  name: string;
  /** The district's code for the goods, which is not an account's. */
  code: string;
  /** The make and type, or a book's author and publisher. */
  make: string;
  date: Day;
  /** The funding source, or the giver. */
  origin: string;
  document: string;
  unit: string;
  /** What all of its units cost, with tax and shipping. */
  total: Rupiah;
  note: string;
}

export interface Asset extends AssetFacts {
  id: string;
  /** It is null for an entry that was added by hand. */
  source: AssetSource | null;
  units: AssetUnit[];
  /** Its name among the register's photos. */
  photo: string | null;
  changedAt: Instant;
}

/** A proposal that the school has declined. */
export interface NotAsset {
  id: string;
  source: AssetSource;
  reason: string;
  changedAt: Instant;
}

export const isCapital = (account: string | null): account is string => account?.startsWith('5.2.') === true;

export const cardOf = (account: string): Card =>
  account.startsWith('5.2.02') ? 'B' : account.startsWith('5.2.05') ? 'E' : 'other';

/** Goods that cost no more than the threshold for each unit are recorded apart from the cards (ekstrakomptabel). */
export function isCapitalised(card: Card, unitCost: Rupiah, rules: SchoolRules): boolean {
  const threshold = { B: rules.equipmentThreshold, E: rules.bookThreshold, other: 0 }[card];
  return threshold === 0 || unitCost > threshold;
}
