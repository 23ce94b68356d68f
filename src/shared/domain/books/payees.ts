// Whom a school pays, and the letters that tell its bank to do so.
import type { Day } from '../dates';
import type { Rupiah } from '../money';
import { withoutDashes } from './arkas';
import { isHonorarium } from './spending-kinds';
import { orderKey, type OrderFile } from './spj';
import { plainNumber, sellersOf, type BookedVoucher } from './vouchers';

export const PAYEE_LIMITS = {
  name: 120,
  bank: 80,
  purpose: 200,
  terms: 1000,
  transfers: 200,
  remembered: 500,
};

export interface Payee {
  name: string;
  bank: string;
  account: string;
}

export interface Transfer extends Payee {
  /** The spending that it pays, or null for one that the user added. */
  key: string | null;
  amount: Rupiah;
  purpose: string;
}

/** A Standing Instruction that was made, kept so that no bill is transferred twice. */
export interface Instruction {
  number: string;
  date: Day;
  total: Rupiah;
  keys: string[];
}

/** A revision may give a voucher's number to other spending, whose payee is then not known. */
export function spendingKey(spending: BookedVoucher | OrderFile): string {
  return 'order' in spending
    ? orderKey(spending.order)
    : `${spending.date} ${plainNumber(spending.no)} ${spending.total}`;
}

const NO_NAME = /^(honor|gaji|insentif|upah|jasa|belanja|pembayaran|biaya)/i;

/** ARKAS writes an honorarium's row as the person's name, sometimes with a number in brackets. */
export function personPaid({ rows }: BookedVoucher): string {
  const [only = '', another] = new Set(rows.map(({ text }) => withoutDashes(text)));
  const isPerson =
    another === undefined && !NO_NAME.test(only) && rows.every(({ activity }) => isHonorarium(activity));
  return isPerson ? only.replace(/\s*\([\d\s-]*\)$/, '') : '';
}

export function likelyPayee(spending: BookedVoucher | OrderFile): string {
  return 'order' in spending
    ? (spending.order.merchantName ?? '')
    : sellersOf(spending) || personPaid(spending);
}

export const isSameName = (one: string, other: string): boolean =>
  one.trim().toLowerCase() === other.trim().toLowerCase();

/** The latest comes first. A name that comes without an account keeps the one that it had. */
export function withPayees(known: readonly Payee[], added: readonly Payee[]): Payee[] {
  return added
    .reduce(
      (payees, { name, bank, account }) => {
        const earlier = payees.find((payee) => isSameName(payee.name, name));
        const payee = earlier && account === '' ? earlier : { name, bank, account };
        return [payee, ...payees.filter((each) => each !== earlier)];
      },
      [...known],
    )
    .slice(0, PAYEE_LIMITS.remembered);
}

/** The digits of an account as a bank writes it, with spaces, dots or dashes; null when it is none. */
export function accountDigits(typed: string): string | null {
  const digits = typed.replace(/[\s.-]/g, '');
  return /^\d{5,30}$/.test(digits) ? digits : null;
}

/** Counts on from the last letter, as in `007/SI/2026` or `421.2/007/SD/2026`. A new year begins afresh. */
export function nextNumber(last: Instruction | undefined, today: Day): string {
  const year = today.slice(0, 4);
  if (!last?.date.startsWith(year)) return `001/SI/${year}`;
  const parts = last.number.split('/');
  const counts = parts.filter((part) => /^\d{1,3}$/.test(part));
  // A letter's class, such as 421 or 900, may stand before its count.
  const count = counts.find((part) => /^0\d\d/.test(part)) ?? counts.find((part) => Number(part) < 400);
  if (count === undefined) return '';
  return parts.with(parts.indexOf(count), String(Number(count) + 1).padStart(count.length, '0')).join('/');
}
