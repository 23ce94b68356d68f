// What a school spent in a period, with nothing counted twice.
import { dayOf, MONTHS, type Day } from '../dates';
import { sumKnown, type Rupiah } from '../money';
import { isPaid } from '../orders/spending';
import { UNNAMED_SOURCE, type Plan } from './arkas';
import type { Doubt } from './cash-months';
import { isSameSource, mayBeSameSource, yearInName } from './sources';
import { isPurchase, type OrderFile } from './spj';
import type { BookedVoucher, BookMonth, Records } from './vouchers';

/** Each has its first and last month. Funds come in two stages. */
export const PARTS = {
  TW1: { label: 'Triwulan I', months: [1, 3] },
  TW2: { label: 'Triwulan II', months: [4, 6] },
  TW3: { label: 'Triwulan III', months: [7, 9] },
  TW4: { label: 'Triwulan IV', months: [10, 12] },
  T1: { label: 'Tahap I', months: [1, 6] },
  T2: { label: 'Tahap II', months: [7, 12] },
} as const;
export type Part = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as Part[];

export interface Period {
  year: string;
  /** `01` to `12`, or null for the whole year or a part of it. */
  month: string | null;
  part?: Part;
  funding: string | null;
}

export function periodName({ year, month, part, funding }: Period): string {
  const when = part ? PARTS[part].label : month === null ? 'Tahun' : (MONTHS[Number(month) - 1] ?? '');
  return `${funding === null ? '' : `${funding}, `}${when} ${year}`;
}

export function monthRange({ month, part }: Period): readonly [first: number, last: number] {
  if (part) return PARTS[part].months;
  return month === null ? [1, 12] : [Number(month), Number(month)];
}

/** It is written `2026-03`. */
export const lastMonthOf = (period: Period): string =>
  `${period.year}-${String(monthRange(period)[1]).padStart(2, '0')}`;

export function monthsOf(period: Period): number[] {
  const [first, last] = monthRange(period);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** `Januari, April sampai Desember`. */
export function monthNames(months: readonly number[]): string {
  const isInner = (month: number): boolean => months.includes(month - 1) && months.includes(month + 1);
  return months
    .map((month) => (isInner(month) ? '…' : MONTHS[month - 1]))
    .join(', ')
    .replace(/(, …)+, /g, ' sampai ');
}

/** The months that some plans cover between them. */
export function plannedMonths(plans: readonly Pick<Plan, 'by' | 'month' | 'part'>[]): number[] {
  const covers = (asked: number, { by, month, part }: (typeof plans)[number]): boolean => {
    if (by === 'month') return month === asked;
    if (by === 'year' || part === null) return true;
    const numeral = ['I', 'II', 'III', 'IV'][Math.floor((asked - 1) / (by === 'stage' ? 6 : 3))];
    return part.match(/[IV]+/g)?.some((written) => written === numeral) === true;
  };
  return MONTHS.map((_, index) => index + 1).filter((month) => plans.some((plan) => covers(month, plan)));
}

/** A period that has only some of its cash books would otherwise pass for a whole one. `told` are named elsewhere. */
export function lackingBooks(
  { months }: Pick<PeriodSpending, 'months'>,
  period: Period,
  told: readonly number[] = [],
): string | null {
  const known = [...told, ...months.map(({ month }) => month)];
  const lacking = monthsOf(period).filter((month) => !known.includes(month));
  if (months.length === 0 || lacking.length === 0) return null;
  return `Buku kas ${monthNames(lacking)} belum dibuka, jadi belanja periode ini mungkin belum lengkap.`;
}

/** What a period's bundle and recap must say: the year's notes, less the doubts about other months. */
export function notesOn(
  records: Pick<Records, 'year' | 'months' | 'files'> & { notes: readonly string[] },
  doubts: readonly Doubt[],
  period: Period,
): string[] {
  const within = monthsOf(period);
  const foreign = doubts.filter(({ months }) => !months.some((month) => within.includes(month)));
  const lacking = lackingBooks(
    spendingIn(records, period),
    period,
    doubts.flatMap(({ months }) => months),
  );
  const kept = records.notes.filter((note) => !foreign.some(({ text }) => text === note));
  return lacking === null ? kept : [...kept, lacking];
}

/** A tax row names no voucher, so one that fits none is only in ARKAS's tax book. */
export const WHOSE_VAT = 'PPN hanya yang cocok dengan satu bukti; selengkapnya ada di Buku Pembantu Pajak.';

export const paidOn = ({ order }: OrderFile): Day | null => (isPaid(order) ? order.paymentDate : null);

/** A choice that names a year is one operator's source, and so is not another year's of the same kind. */
function isFunded({ order }: OrderFile, funding: string | null): boolean {
  if (funding === null || order.funding === funding) return true;
  const years = new Set([funding, order.funding].flatMap((name) => yearInName(name) ?? []));
  return order.funding !== null && years.size < 2 && isSameSource(order.funding, funding);
}

const byText = new Intl.Collator('id', { numeric: true }).compare;

/** By payment date, in cash-book order. What was unpaid at the period's end comes apart, even if it has been paid since. */
export function inPeriod(
  files: readonly OrderFile[],
  period: Period,
): { paid: OrderFile[]; unpaid: OrderFile[] } {
  const [first, last] = monthRange(period).map((month) => `${period.year}-${String(month).padStart(2, '0')}`);
  const isByEnd = (day: Day): boolean => day.slice(0, 7) <= (last ?? '');
  const sortKey = (file: OrderFile): string =>
    `${paidOn(file) ?? ''} ${file.voucherNo} ${file.order.orderNo}`;
  const sorted = files
    .filter((file) => isPurchase(file) && isFunded(file, period.funding))
    .sort((a, b) => byText(sortKey(a), sortKey(b)));
  const isWithin = (day: Day | null): boolean => day !== null && day >= (first ?? '') && isByEnd(day);
  const wasOrdered = ({ order }: OrderFile): boolean =>
    order.orderedAt === null || isByEnd(dayOf(order.orderedAt));
  return {
    paid: sorted.filter((file) => isWithin(paidOn(file))),
    unpaid: sorted.filter((file) => !isByEnd(paidOn(file) ?? '9999') && wasOrdered(file)),
  };
}

/** Whether the cash book of the month in which it was paid has been opened, and so should have it. */
export function hasCashBook(file: OrderFile, { year, months }: Pick<Records, 'year' | 'months'>): boolean {
  const day = paidOn(file);
  return (
    day?.startsWith(String(year)) === true &&
    months.some(
      ({ month, source }) => month === Number(day.slice(5, 7)) && mayBeSameSource(source, file.order.funding),
    )
  );
}

export interface PeriodSpending {
  /** The months that have a cash book, which gives their spending. */
  months: BookMonth[];
  vouchers: BookedVoucher[];
  /** Purchases in months that have none. */
  paid: OrderFile[];
  /** These two are listed beside the spending, and are not in its total. */
  unbooked: OrderFile[];
  unpaid: OrderFile[];
  total: Rupiah | null;
}

export function spendingIn(
  records: Pick<Records, 'year' | 'months' | 'files'>,
  period: Period,
): PeriodSpending {
  const [first, last] = monthRange(period);
  const { funding } = period;
  const isChosen = ({ source }: BookMonth): boolean =>
    funding === null ||
    (isSameSource(source, funding) && (yearInName(funding) ?? period.year) === period.year) ||
    // A book that names no source is that of the purchases that are linked to it.
    (source === UNNAMED_SOURCE &&
      records.months.some(
        (month) =>
          month.source === source &&
          month.vouchers.some(({ purchases }) => purchases.some((file) => isFunded(file, funding))),
      ));
  const months = records.months.filter((each) => each.month >= first && each.month <= last && isChosen(each));
  const vouchers = months.flatMap((month) => month.vouchers);
  const { paid: inMonths, unpaid } = inPeriod(records.files, period);
  const loose = inMonths.filter(({ isBooked }) => !isBooked);
  // A voucher may be dated before its payment, and its purchase is then spending and no debt.
  const earlier = records.months.filter(({ month }) => month <= last).flatMap((month) => month.vouchers);
  const bookedByEnd = new Set(earlier.flatMap(({ purchases }) => purchases));
  const isBookedByEnd = (file: OrderFile): boolean =>
    bookedByEnd.has(file) || file.vouchers?.some(({ month }) => month < period.year) === true;
  const paid = loose.filter((file) => !hasCashBook(file, records));
  return {
    months,
    vouchers,
    paid,
    unbooked: loose.filter((file) => hasCashBook(file, records)),
    unpaid: unpaid.filter((file) => !isBookedByEnd(file)),
    total: sumKnown([...vouchers, ...paid.map(({ order }) => order)].map(({ total }) => total)),
  };
}
