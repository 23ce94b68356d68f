// Links purchases to the vouchers that book them.
import { DAY_MS } from '../dates';
import { sum, sumKnown, type Rupiah } from '../money';
import { hasCashBook, paidOn } from './periods';
import { mayBeSameSource } from './sources';
import { isBought, kindOfRows } from './spending-kinds';
import { dayOfPurchase, isPurchase, type OrderFile } from './spj';
import { kindOf, plainNumber, voucherFinder, vouchersIn, type BookedVoucher, type Records } from './vouchers';

/** A typed number is taken for a voucher of another amount only when that is this near. */
const NEAR_DAYS = 45;

type Year = Pick<Records, 'year' | 'months' | 'files'>;

function daysApart({ order }: OrderFile, { date }: BookedVoucher): number {
  const day = dayOfPurchase(order);
  return day === null ? Infinity : Math.abs(Date.parse(day) - Date.parse(date)) / DAY_MS;
}

const isOfSource = ({ order }: OrderFile, { ref }: BookedVoucher): boolean =>
  mayBeSameSource(order.funding, ref.source);

/** The smaller, the likelier: the same amount counts most, then the same source, then the nearest day. */
export function distanceBetween(file: OrderFile, voucher: BookedVoucher): number {
  return (
    (voucher.total === file.order.total ? 0 : 1e6) +
    (isOfSource(file, voucher) ? 0 : 1e5) +
    Math.min(daysApart(file, voucher), 1e4)
  );
}

export const byLikeness = (file: OrderFile, vouchers: readonly BookedVoucher[]): BookedVoucher[] =>
  vouchers.toSorted((a, b) => distanceBetween(file, a) - distanceBetween(file, b));

/** The vouchers of each purchase, as the user linked them or typed their numbers. */
export function statedLinks(records: Year): Map<OrderFile, BookedVoucher[]> {
  const vouchers = vouchersIn(records);
  const find = voucherFinder(vouchers);
  const byNumber = Map.groupBy(vouchers, ({ no }) => plainNumber(no));
  function typed(file: OrderFile): BookedVoucher[] {
    if (file.voucherNo === '' || !dayOfPurchase(file.order)?.startsWith(String(records.year))) return [];
    // Some schools count each month afresh, so a number alone must not reach into another month.
    const isKnown = paidOn(file) === null || hasCashBook(file, records);
    const fits = (voucher: BookedVoucher): boolean =>
      voucher.total === file.order.total ||
      (isKnown && isOfSource(file, voucher) && daysApart(file, voucher) <= NEAR_DAYS);
    return file.voucherNo
      .split(/[,;+&]| dan /)
      .flatMap((no) => byLikeness(file, byNumber.get(plainNumber(no)) ?? []).find(fits) ?? []);
  }
  const linksOf = (file: OrderFile): BookedVoucher[] =>
    file.vouchers?.flatMap((ref) => find(ref, file.order.total) ?? []) ?? typed(file);
  return new Map(records.files.filter(isPurchase).map((file) => [file, [...new Set(linksOf(file))]]));
}

/** The pairs in which amount and date leave one candidate on each side. */
export function certainLinks(records: Year, days: number): [OrderFile, BookedVoucher][] {
  const free = vouchersIn(records).filter(({ purchases }) => purchases.length === 0);
  const byTotal = Map.groupBy(free, ({ total }): Rupiah | null => total);
  const pairs = records.files
    .filter((file) => isPurchase(file) && !file.isBooked && paidOn(file) !== null)
    .flatMap((file) =>
      (byTotal.get(file.order.total) ?? [])
        .filter((voucher) => daysApart(file, voucher) <= days)
        .map((voucher): [OrderFile, BookedVoucher] => [file, voucher]),
    );
  const [byFile, byVoucher] = [
    Map.groupBy(pairs, ([file]) => file),
    Map.groupBy(pairs, ([, voucher]) => voucher),
  ];
  // What the user typed or undid is a rival to others, and is itself left alone.
  const isUntouched = (file: OrderFile): boolean =>
    file.isLinkedUnasked === true || (file.voucherNo === '' && file.vouchers === undefined);
  return pairs.filter(
    ([file, voucher]) =>
      byFile.get(file)?.length === 1 &&
      byVoucher.get(voucher)?.length === 1 &&
      isUntouched(file) &&
      isOfSource(file, voucher) &&
      (voucher.siplahVat !== null || isBought(kindOfRows(voucher.rows))),
  );
}

/** A guess for the user to confirm: the same amount, two that add up to it, or a SIPLah voucher of nearly that amount. */
export function suggestionFor(
  file: OrderFile,
  free: readonly BookedVoucher[],
  days: number,
): BookedVoucher[] {
  const { total } = file.order;
  const near = byLikeness(
    file,
    free.filter((voucher) => isOfSource(file, voucher) && daysApart(file, voucher) <= NEAR_DAYS),
  );
  const [likeliest] = near;
  if (total === null || !likeliest) return [];
  if (likeliest.total === total) return [likeliest];
  const close = near.filter((voucher) => daysApart(file, voucher) <= days);
  for (const [index, one] of close.entries()) {
    const other = close.slice(index + 1).find((each) => one.total + each.total === total);
    if (other) return [one, other];
  }
  const marked = close.find((each) => each.siplahVat !== null && Math.abs(each.total - total) <= total / 5);
  return marked ? [marked] : [];
}

/** Purchases and vouchers that are linked, directly or through one another. */
export interface LinkGroup {
  files: OrderFile[];
  vouchers: BookedVoucher[];
  /** What the cash book has more than the purchases. */
  difference: Rupiah | null;
}

export function linkGroups(vouchers: readonly BookedVoucher[]): LinkGroup[] {
  const byFile = new Map<OrderFile, Set<BookedVoucher>>();
  for (const voucher of vouchers) {
    const group = new Set([...voucher.purchases.flatMap((file) => [...(byFile.get(file) ?? [])]), voucher]);
    for (const { purchases } of group) for (const file of purchases) byFile.set(file, group);
  }
  return [...new Set(byFile.values())].map((group) => {
    const files = [...new Set([...group].flatMap(({ purchases }) => purchases))];
    const bought = sumKnown(files.map(({ order }) => order.total));
    const booked = sum([...group].map(({ total }) => total));
    return { files, vouchers: [...group], difference: bought === null ? null : booked - bought };
  });
}

export interface Matching {
  /** Paid in a month whose cash book lacks them. */
  unbooked: OrderFile[];
  /** Not paid, or paid in a month whose cash book has not been opened. */
  waiting: OrderFile[];
  /** SIPLah vouchers without an order. */
  unordered: BookedVoucher[];
  /** Other vouchers that bought something, which the school may record and need not. */
  unrecorded: BookedVoucher[];
  differing: LinkGroup[];
  agreeing: LinkGroup[];
}

const placeOf = ({ order }: OrderFile): string => `${dayOfPurchase(order) ?? ''} ${order.orderNo}`;

export function matchingOf(records: Year): Matching {
  const vouchers = vouchersIn(records);
  const loose = records.files
    .filter(
      (file) =>
        isPurchase(file) && !file.isBooked && dayOfPurchase(file.order)?.startsWith(String(records.year)),
    )
    .sort((a, b) => placeOf(a).localeCompare(placeOf(b)));
  const free = vouchers.filter(({ purchases }) => purchases.length === 0);
  const groups = linkGroups(vouchers);
  return {
    unbooked: loose.filter((file) => hasCashBook(file, records)),
    waiting: loose.filter((file) => !hasCashBook(file, records)),
    unordered: free.filter((voucher) => kindOf(voucher) === 'siplah'),
    unrecorded: free.filter((voucher) => kindOf(voucher) !== 'siplah' && isBought(kindOf(voucher))),
    differing: groups.filter(({ difference }) => difference !== 0),
    agreeing: groups.filter(({ difference }) => difference === 0),
  };
}

export const openQuestions = ({ unbooked, unordered, differing }: Matching): number =>
  unbooked.length + unordered.length + differing.length;
