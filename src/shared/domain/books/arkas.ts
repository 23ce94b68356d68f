// What a school downloads from ARKAS, the ministry's budgeting program: its plan (RKAS) and its cash book (BKU).
import { MONTHS, type Day } from '../dates';
import { formatRupiah, sum, type Rupiah } from '../money';
import type { Signers } from '../school-paper';

export interface Heading {
  npsn: string;
  schoolName: string;
  year: number;
  /** It counts from 1, and is null for a report on more than one month. */
  month: number | null;
  /** Null when the report names none, or several. */
  funding: string | null;
}

export interface PlanLine {
  /** Written as `05.02.03.`, with its last dot. */
  activity: string;
  account: string;
  text: string;
  /** The year's plan gives no quantity, unit or price. */
  quantity: number | null;
  unit: string | null;
  price: Rupiah | null;
  total: Rupiah;
  /** The total by the plan's own last columns, which are stages, quarters or funding sources. */
  shares: Record<string, Rupiah>;
}

export interface Plan extends Heading {
  kind: 'plan';
  by: 'year' | 'stage' | 'quarter' | 'month';
  /** Which stages or quarters it covers, as it writes them: `I dan II`. */
  part: string | null;
  total: Rupiah;
  lines: PlanLine[];
  /** The names of programmes, activities and accounts, by their codes. */
  names: Record<string, string>;
}

export interface CashRow {
  date: Day;
  activity: string | null;
  account: string | null;
  voucher: string | null;
  text: string;
  moneyIn: Rupiah;
  moneyOut: Rupiah;
}

/** What a cash book says of the school and of those who sign it. What it does not say is empty. */
export interface Issuer extends Signers {
  address: string;
  place: string;
}

export interface CashBook extends Heading {
  kind: 'cash-book';
  /** The sub-books repeat rows of the main book, so their spending must never be added to it. */
  book: 'main' | 'cash' | 'bank' | 'tax';
  rows: CashRow[];
  moneyIn: Rupiah;
  moneyOut: Rupiah;
  closing: Rupiah;
  /** Only the main book says where the closing balance is held. */
  inBank: Rupiah | null;
  inCash: Rupiah | null;
  /** A book that an earlier release read has none until it is opened again. */
  issuer?: Issuer;
}

export type ArkasReport = Plan | CashBook;

/** The reports spell one source in several ways, such as `BOSP REGULER` and `BOS Reguler`. */
export function sourceName(written: string): string {
  const spelling = new Map(
    Object.entries({ bos: 'BOSP', bosp: 'BOSP', bop: 'BOP', paud: 'PAUD', silpa: 'SiLPA' }),
  );
  return written
    .toLowerCase()
    .replace(/[a-z]+/g, (word) => spelling.get(word) ?? word.charAt(0).toUpperCase() + word.slice(1));
}

/** ARKAS writes `name-specification`, and leaves the dashes standing when there is no specification. */
export const withoutDashes = (text: string): string => text.replace(/[\s-]+$/, '');

export const UNNAMED_SOURCE = 'Sumber dana tidak tertulis';

const BOOKS = {
  main: 'Buku Kas Umum',
  cash: 'Buku Pembantu Tunai',
  bank: 'Buku Pembantu Bank',
  tax: 'Buku Pembantu Pajak',
};
const PLANS = { year: 'RKAS', stage: 'RKAS Tahap', quarter: 'RKAS Triwulan', month: 'Kertas Kerja' };

/** Names a report by all that tells it from the school's others, so a revision has the title of what it revises. */
export function titleOf(report: ArkasReport): string {
  const { month, year, funding } = report;
  const kind = report.kind === 'plan' ? [PLANS[report.by], report.part] : [BOOKS[report.book]];
  // The year's cash book names no source, so two of them differ only in the funds that they received.
  const received =
    report.kind === 'cash-book' && report.rows.find(({ voucher }) => /^BBU/i.test(voucher ?? ''));
  const source = funding ? sourceName(funding) : received && `dana ${formatRupiah(received.moneyIn)}`;
  return [...kind, month && MONTHS[month - 1], year, source].filter(Boolean).join(' ');
}

export interface Voucher {
  no: string;
  date: Day;
  total: Rupiah;
  rows: { activity: string | null; account: string | null; text: string; amount: Rupiah }[];
  /** The VAT that the book shows as collected by a SIPLah operator. Untaxed goods have none, so null proves nothing. */
  siplahVat: Rupiah | null;
  /** The VAT that the book shows as collected by the school itself. */
  schoolVat: Rupiah | null;
}

const isSpending = ({ voucher }: CashRow): boolean => /^B[PN]U/i.test(voucher ?? '');
const isSiplahVat = (row: CashRow): boolean => row.moneyIn > 0 && /\(Transaksi SIPLah\)$/i.test(row.text);
const isSchoolVat = (row: CashRow): boolean =>
  row.moneyIn > 0 && /^Terima\s+PPN\b/i.test(row.text) && !isSiplahVat(row);

/** VAT is 11/111 of the gross. It is worked out for each row, so it may be a rupiah off for each. */
export const isVatOf = ({ total, rows }: Voucher, vat: Rupiah): boolean =>
  Math.abs((total * 11) / 111 - vat) <= rows.length;

/** The spending vouchers, in the book's order. Balances, funds received, withdrawals and tax pairs are not spending. */
export function vouchersOf({ rows }: Pick<CashBook, 'rows'>): Voucher[] {
  // A number that comes again in another month is another voucher, since some schools count each month afresh.
  const groups = Map.groupBy(
    rows.filter(isSpending),
    ({ voucher, date }) => `${voucher} ${date.slice(0, 7)}`,
  );
  const [ofOperators, ofSchool] = [rows.filter(isSiplahVat), rows.filter(isSchoolVat)];
  return [...groups.values()].flatMap((own) => {
    const [first] = own;
    if (!first) return [];
    const voucher: Voucher = {
      no: first.voucher ?? '',
      date: first.date,
      total: sum(own.map(({ moneyIn, moneyOut }) => moneyOut - moneyIn)),
      rows: own.map(({ activity, account, text, moneyIn, moneyOut }) => ({
        activity,
        account,
        text,
        amount: moneyOut - moneyIn,
      })),
      siplahVat: null,
      schoolVat: null,
    };
    // A tax pair has no voucher's number, so it is known by its day, its activity and its amount.
    const takeFrom = (taxes: CashRow[]): Rupiah | null => {
      const at = taxes.findIndex(
        (tax) =>
          tax.date === first.date &&
          own.some((row) => row.activity === tax.activity) &&
          isVatOf(voucher, tax.moneyIn),
      );
      return at === -1 ? null : (taxes.splice(at, 1)[0]?.moneyIn ?? null);
    };
    const siplahVat = takeFrom(ofOperators);
    return { ...voucher, siplahVat, schoolVat: siplahVat === null ? takeFrom(ofSchool) : null };
  });
}

/** Finds an activity's code in a text, and writes it as ARKAS does: `05.02.03.`. */
export function activityCodeIn(text: string | null | undefined): string | undefined {
  const parts = /(?<![\d.])(\d\d?)\. ?(\d\d?)\. ?(\d\d?)(?!\.?\d)/.exec(text ?? '')?.slice(1);
  return parts?.map((part) => `${part.padStart(2, '0')}.`).join('');
}
