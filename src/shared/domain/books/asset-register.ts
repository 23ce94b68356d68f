// A school's register of assets. An entry is one kind of goods bought at one time, and each of its units has a number.
import type { Day, Instant } from '../dates';
import { spread, type Rupiah } from '../money';
import type { SchoolRules } from './rules';
import type { NamedOrder, VoucherRef } from './spj';

export const ASSET_LIMITS = { units: 2000, labels: 2000, atOnce: 200, name: 300, line: 120, note: 300 };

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

export const thresholdOf = (card: Card, rules: SchoolRules): Rupiah =>
  ({ B: rules.equipmentThreshold, E: rules.bookThreshold, other: 0 })[card];

/** Goods that cost no more than the threshold for each unit are recorded apart from the cards (ekstrakomptabel). */
export function isCapitalised(card: Card, unitCost: Rupiah, rules: SchoolRules): boolean {
  const threshold = thresholdOf(card, rules);
  return threshold === 0 || unitCost > threshold;
}

export const unitCostOf = ({ total, units }: Pick<Asset, 'total' | 'units'>): Rupiah =>
  Math.round(total / units.length);

export const formatRegisterNo = (no: number): string => String(no).padStart(6, '0');

/** `000001–000004, 000009`. */
export function formatRegisterNos(units: readonly Pick<AssetUnit, 'no'>[]): string {
  const numbers = new Set(units.map(({ no }) => no));
  const ends = [...numbers].filter((no) => !numbers.has(no + 1));
  return [...numbers]
    .filter((no) => !numbers.has(no - 1))
    .map((first, index) => [...new Set([first, ends[index] ?? first])].map(formatRegisterNo).join('–'))
    .join(', ');
}

/** Units of one entry that are alike and follow one another. A card lists them on one row. */
export interface Lot {
  asset: Asset;
  units: [AssetUnit, ...AssetUnit[]];
  /** The lots of an entry add up to its total, whatever its unit cost was rounded by. */
  value: Rupiah;
}

const traitsOf = ({ room, holder, serial, condition }: AssetUnit): string =>
  JSON.stringify([room, holder, serial, condition]);

/** What the school holds of an entry, or held at the end of `day`. */
export function heldLots(asset: Asset, day?: Day): Lot[] {
  if (day !== undefined && asset.date > day) return [];
  const values = spread(
    asset.total,
    asset.units.map(() => 1),
  );
  const lots: Lot[] = [];
  for (const [index, unit] of asset.units.entries()) {
    if (unit.writeOff && (day === undefined || unit.writeOff.date <= day)) continue;
    const [lot, value] = [lots.at(-1), values[index] ?? 0];
    if (lot?.units.at(-1)?.no === unit.no - 1 && traitsOf(lot.units[0]) === traitsOf(unit)) {
      lot.units.push(unit);
      lot.value += value;
    } else lots.push({ asset, units: [unit], value });
  }
  return lots;
}

/** `Kelas 1A` and `kelas  1a` are one room. */
export const isSameRoom = (one: string, other: string): boolean => roomKey(one) === roomKey(other);
const roomKey = (room: string): string => room.toLowerCase().replace(/\s/g, '');

export function roomsOf(units: readonly AssetUnit[]): string[] {
  const held = units.filter(({ room, writeOff }) => room !== '' && !writeOff);
  const spellings = new Map(held.toReversed().map(({ room }) => [roomKey(room), room]));
  return [...spellings.values()].sort((a, b) => a.localeCompare(b, 'id', { numeric: true }));
}

/**
 * Two copies of a folder that were apart, as under a sync program or before a restore, may each have given out the
 * same number. These are the entries that came by theirs second.
 */
export function numberClashes(assets: readonly Asset[]): Asset[] {
  const taken = new Set<number>();
  return assets
    .toSorted((a, b) => a.changedAt.localeCompare(b.changedAt))
    .filter(({ units }) => {
      if (units.some(({ no }) => taken.has(no))) return true;
      for (const { no } of units) taken.add(no);
      return false;
    });
}

/** What a label's QR code holds. It is one plain line, so that a scanner can type it into the register's search. */
export const labelCode = (npsn: string | null, no: number): string =>
  ['ASET', npsn?.replace(/\W/g, ''), formatRegisterNo(no)].filter(Boolean).join('-');

/** Every word must be there. A register number, or a label's code, finds its own entry. */
export function findAssets(assets: readonly Asset[], query: string): Asset[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return assets.filter(({ name, code, make, origin, document, note, date, units }) => {
    const own = units.flatMap(({ room, holder, serial }) => [room, holder, serial]);
    const text = [name, code, make, origin, document, note, date.slice(0, 4), ...new Set(own)]
      .join(' ')
      .toLowerCase();
    return words.every((word) => {
      const number = Number(/^(?:.*aset-(?:\w+-)?)?(\d+)$/.exec(word)?.[1]);
      return text.includes(word) || units.some(({ no }) => no === number);
    });
  });
}
