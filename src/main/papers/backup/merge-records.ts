// Settles a record that differs between a backup and this PC.
import { storedList } from '@/shared/bridge/lists';
import { CLAIM_RECORD, entryRecord } from '../archive/asset-files';
import {
  ORDER_RECORD,
  orderRecord,
  PURCHASE_RECORD,
  RULES_RECORD,
  rulesRecord,
  SCHOOL_RECORD,
  schoolRecord,
  VOUCHER_RECORD,
  voucherRecord,
} from '../archive/records';
import { reportRecord } from '../archive/report-record';

export type Stored = Record<string, unknown>;

export const isStored = (value: unknown): value is Stored =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `newer` with the fields that only `older` has, to that depth. */
function filled(newer: Stored, older: Stored, depth = 1): Stored {
  const both = Object.entries(newer).map(([key, value]): [string, unknown] => {
    const other = older[key];
    return [key, depth > 1 && isStored(value) && isStored(other) ? filled(value, other, depth - 1) : value];
  });
  return { ...older, ...Object.fromEntries(both) };
}

/** The lists of that name as one, in which the newer's items come last, since the last is the current one. */
function joined(name: string, by: string | null, newer: Stored, older: Stored): Stored {
  const listIn = (record: Stored): unknown[] => (Array.isArray(record[name]) ? record[name] : []);
  const keyOf = (item: unknown): unknown => (by !== null && isStored(item) ? item[by] : item);
  const known = new Set(listIn(newer).map(keyOf));
  return { [name]: [...listIn(older).filter((item) => !known.has(keyOf(item))), ...listIn(newer)] };
}

const isLinkedByUser = ({ voucherNo, vouchers, isLinkedUnasked }: Stored): boolean =>
  !isLinkedUnasked && (Boolean(voucherNo) || vouchers !== undefined);

function purchase(newer: Stored, older: Stored): Stored {
  const { voucherNo, vouchers, isLinkedUnasked } =
    isLinkedByUser(newer) || (newer.isLinkedUnasked && !isLinkedByUser(older)) ? newer : older;
  return {
    ...filled(newer, older, 2),
    order: newer.order,
    voucherNo,
    vouchers,
    isLinkedUnasked,
    ...joined('papers', 'file', newer, older),
    ...joined('attachments', 'file', newer, older),
  };
}

/**
 * A new PC begins these anew when a school signs in or goes on working. They are then the newer ones, and lack all
 * that the school had put in them. Any other record is written whole, so the newer one stands.
 */
const MERGES = new Map<string, (newer: Stored, older: Stored) => Stored>(
  Object.entries({
    [ORDER_RECORD]: purchase,
    [PURCHASE_RECORD]: purchase,
    [VOUCHER_RECORD]: (newer, older) => ({
      ...filled(newer, older),
      ...joined('attachments', 'file', newer, older),
    }),
    [SCHOOL_RECORD]: (newer, older) => ({
      ...newer,
      ...joined('accountIds', null, newer, older),
      checklist: newer.checklist ?? older.checklist,
    }),
    [RULES_RECORD]: (newer, older) => filled(newer, older, 2),
    'kop.json': (newer, older) => filled(newer, older, 2),
    'surat.json': (newer, older) => ({
      ...filled(newer, older, 2),
      ...joined('payees', 'name', newer, older),
      ...joined('instructions', 'number', newer, older),
    }),
    'penjelasan.json': (newer, older) => ({ ...newer, ...joined('explanations', 'key', newer, older) }),
    'tutup.json': (newer, older) => ({ ...newer, ...joined('closings', 'closedAt', newer, older) }),
    // A register number that either copy gave out is never given again.
    [CLAIM_RECORD]: (newer, older) => (Number(older.last) > Number(newer.last) ? older : newer),
  } satisfies Record<string, (newer: Stored, older: Stored) => Stored>),
);

export interface Copy {
  record: Stored;
  modifiedAt: string;
}

/** Copying a folder by hand may change its files' dates, so a record's own date counts where it has one. */
function dateOf({ record: { changedAt, importedAt }, modifiedAt }: Copy): number {
  const own = changedAt ?? importedAt;
  return Date.parse(typeof own === 'string' ? own : modifiedAt);
}

const FORMATS = [
  orderRecord,
  voucherRecord,
  schoolRecord,
  rulesRecord,
  reportRecord,
  entryRecord,
  storedList,
];

/** A record may still be JSON and yet be refused by the archive, which then tells the user to restore it. */
const isDamaged = (record: Stored, other: Stored): boolean =>
  FORMATS.some((format) => format.safeParse(other).success && !format.safeParse(record).success);

/** When the two are as old as each other, this PC's stands. */
export function settle(name: string, local: Copy, backedUp: Copy): Stored {
  if (Number(local.record.version) > Number(backedUp.record.version)) return local.record;
  if (isDamaged(local.record, backedUp.record)) return backedUp.record;
  if (isDamaged(backedUp.record, local.record)) return local.record;
  const [newer, older] = dateOf(backedUp) > dateOf(local) ? [backedUp, local] : [local, backedUp];
  const merged = MERGES.get(name)?.(newer.record, older.record) ?? newer.record;
  // As it will be stored, which drops the fields that have no value.
  return JSON.parse(JSON.stringify(merged)) as Stored;
}
