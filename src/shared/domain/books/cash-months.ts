// A year's cash books, put together month by month so that nothing counts twice.
import { MONTHS } from '../dates';
import { formatRupiah, sum, type Rupiah } from '../money';
import {
  sourceName,
  UNNAMED_SOURCE,
  vouchersOf,
  type CashBook,
  type CashRow,
  type Issuer,
  type Voucher,
} from './arkas';
import { taxesIn, type TaxEntry } from './taxes';

export interface CashMonth {
  /** It counts from 1. */
  month: number;
  source: string;
  opening: Rupiah;
  closing: Rupiah;
  /** How much of the closing balance is cash. A book says so only for its last month. */
  inCash: Rupiah | null;
  spent: Rupiah;
  vouchers: Voucher[];
  taxes: TaxEntry[];
  issuer?: Issuer;
}

const isOpening = ({ text, voucher }: CashRow): boolean => voucher === null && /^Saldo\b/i.test(text);
const netOf = (rows: readonly CashRow[]): Rupiah =>
  sum(rows.map(({ moneyIn, moneyOut }) => moneyIn - moneyOut));

function monthsIn(book: CashBook): CashMonth[] {
  const source = book.funding === null ? UNNAMED_SOURCE : sourceName(book.funding);
  const byMonth = Map.groupBy(book.rows, ({ date }) => book.month ?? Number(date.slice(5, 7)));
  let balance = 0;
  return [...byMonth].map(([month, rows]) => {
    const opening = balance + netOf(rows.filter(isOpening));
    balance += netOf(rows);
    const vouchers = vouchersOf({ rows });
    return {
      month,
      source,
      opening,
      closing: balance,
      inCash: rows.at(-1) === book.rows.at(-1) ? book.inCash : null,
      spent: sum(vouchers.map(({ total }) => total)),
      vouchers,
      taxes: taxesIn(rows, vouchers),
      issuer: book.issuer,
    };
  });
}

/** A book that names no source is known to be another's by a voucher or an opening balance that they share. */
function isSameBook(kept: CashMonth, other: CashMonth): boolean {
  if (kept.month !== other.month) return false;
  if (kept.source !== UNNAMED_SOURCE && other.source !== UNNAMED_SOURCE) return kept.source === other.source;
  const isShared = ({ no, total }: Voucher): boolean =>
    kept.vouchers.some((own) => own.no === no && own.total === total);
  return (
    other.vouchers.some(isShared) ||
    (kept.opening === other.opening && (other.opening !== 0 || other.spent === 0))
  );
}

const nameOf = ({ month, source }: Pick<CashMonth, 'month' | 'source'>): string =>
  `${MONTHS[month - 1]}${source === UNNAMED_SOURCE ? '' : ` (${source})`}`;

/** Something amiss in a year's cash books, with the months that it concerns. */
export interface Doubt {
  text: string;
  months: number[];
}

function breaksIn(months: readonly CashMonth[]): Doubt[] {
  return [...Map.groupBy(months, ({ source }) => source).values()].flatMap((own) =>
    own.flatMap((now, index) => {
      const before = own[index - 1];
      if (!before || before.month === now.month) return [];
      const missing = MONTHS.slice(before.month, now.month - 1);
      if (missing.length > 0)
        return {
          text: `Buku kas ${missing.join(', ')} belum dibuka, padahal ${nameOf(now)} sudah.`,
          months: missing.map((_, at) => before.month + 1 + at),
        };
      if (before.closing === now.opening) return [];
      return {
        text: `Saldo awal ${nameOf(now)} ${formatRupiah(now.opening)}, padahal ${MONTHS[before.month - 1]} ditutup dengan ${formatRupiah(before.closing)}. Unduh ulang keduanya dari ARKAS.`,
        months: [before.month, now.month],
      };
    }),
  );
}

/**
 * `books` come newest first. A month's own book wins over the year's, whichever was opened first.
 * `doubts` name each missing month, broken balance and disagreement.
 */
export function cashMonths(books: readonly CashBook[]): { months: CashMonth[]; doubts: Doubt[] } {
  const main = books.filter(({ book }) => book === 'main');
  const months: CashMonth[] = [];
  const doubts: Doubt[] = [];
  for (const book of [
    ...main.filter(({ month }) => month !== null),
    ...main.filter(({ month }) => month === null),
  ]) {
    const own = monthsIn(book).map((month) => ({
      month,
      twin: months.find((kept) => isSameBook(kept, month)),
    }));
    // One month that it shares with a named book tells the source of all its months.
    const source = own.find(({ twin }) => twin && twin.source !== UNNAMED_SOURCE)?.twin?.source;
    for (const { month } of own) {
      const named = { ...month, source: source ?? month.source };
      const twin = months.find((kept) => isSameBook(kept, named));
      if (!twin) months.push(named);
      else if (twin.spent !== month.spent)
        doubts.push({
          text: `Belanja ${nameOf(twin)} ${formatRupiah(twin.spent)}, tetapi buku kas tahunan menulis ${formatRupiah(month.spent)}. Yang dipakai adalah angka pertama.`,
          months: [twin.month],
        });
    }
  }
  months.sort((a, b) => a.month - b.month || a.source.localeCompare(b.source));
  return { months, doubts: [...breaksIn(months), ...doubts] };
}
