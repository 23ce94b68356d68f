// A closed month: its figures and papers as they stood, and what has changed since.
import type { Instant } from '../dates';
import { formatRupiah, type Rupiah } from '../money';

export const MAX_CLOSING_NOTE = 500;

export interface MonthState {
  /** The cash book's closing balance, for each source. */
  balances: { source: string; closing: Rupiah }[];
  spendings: { key: string; name: string; total: Rupiah | null }[];
  /** `holder` is the key of a voucher or a purchase, and `hash` the file's SHA-256. */
  papers: { holder: string; name: string; file: string; hash: string }[];
}

/** What the user read off the bank's statement, and counted in the cash box. */
export interface CountedBalance {
  source: string;
  bank: Rupiah;
  cash: Rupiah;
}

export interface Closing extends MonthState {
  closedAt: Instant;
  counted: CountedBalance[];
  note: string;
  openFindings: number;
  unpaid: { name: string; seller: string | null; total: Rupiah | null }[];
  reopened?: { at: Instant; reason: string };
}

/** Above 0 when the school has more than its cash book says. */
export const differenceOf = ({ bank, cash }: Omit<CountedBalance, 'source'>, closing: Rupiah): Rupiah =>
  bank + cash - closing;

interface Wording<Item> {
  keyOf: (item: Item) => string;
  added: (item: Item) => string;
  gone: (item: Item) => string;
  changed: (before: Item, now: Item) => string | false;
}

function changesIn<Item>(
  before: readonly Item[],
  now: readonly Item[],
  { keyOf, added, gone, changed }: Wording<Item>,
): string[] {
  const [earlier, current] = [before, now].map((items) => new Map(items.map((item) => [keyOf(item), item])));
  return [
    ...before.flatMap((item) => {
      const same = current?.get(keyOf(item));
      return same ? changed(item, same) || [] : gone(item);
    }),
    ...now.filter((item) => !earlier?.has(keyOf(item))).map(added),
  ];
}

export function changesSince(closed: MonthState, now: MonthState): string[] {
  return [
    ...changesIn(closed.balances, now.balances, {
      keyOf: ({ source }) => source,
      added: ({ source }) => `Buku kas ${source} baru dibuka.`,
      gone: ({ source }) => `Buku kas ${source} tidak ada lagi.`,
      changed: ({ source, closing }, next) =>
        closing !== next.closing &&
        `Saldo akhir ${source} berubah dari ${formatRupiah(closing)} menjadi ${formatRupiah(next.closing)}.`,
    }),
    ...changesIn(closed.spendings, now.spendings, {
      keyOf: ({ key }) => key,
      added: ({ name, total }) => `${name} (${formatRupiah(total)}) ditambahkan.`,
      gone: ({ name, total }) => `${name} (${formatRupiah(total)}) tidak ada lagi.`,
      changed: ({ name, total }, next) =>
        total !== next.total &&
        `${name} berubah dari ${formatRupiah(total)} menjadi ${formatRupiah(next.total)}.`,
    }),
    ...changesIn(closed.papers, now.papers, {
      keyOf: ({ holder, file }) => `${holder}/${file}`,
      added: ({ name, file }) => `${name}: ${file} ditambahkan.`,
      gone: ({ name, file }) => `${name}: ${file} tidak ada lagi.`,
      changed: ({ name, file, hash }, next) => hash !== next.hash && `${name}: isi ${file} berubah.`,
    }),
  ];
}
