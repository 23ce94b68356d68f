// Everything that a school has bought, one row for each item, for searching across the years.
import type { Day } from '../dates';
import { parseRupiah, sum, sumKnown, type Rupiah } from '../money';
import { withoutDashes, type Plan } from './arkas';
import { linkGroups } from './matching';
import { hasCashBook, paidOn } from './periods';
import { planLineKey } from './plan-balance';
import { dayOfPurchase, isPurchase, namedOrder, type HeldPaper, type OrderFile } from './spj';
import {
  orderNumbersOf,
  plainNumber,
  sellersOf,
  vouchersIn,
  type BookedVoucher,
  type Records,
} from './vouchers';

export const STANDINGS = {
  booked: 'Dibukukan',
  paid: 'Dibayar',
  unbooked: 'Belum dibukukan',
  unpaid: 'Belum dibayar',
};

export interface SpentItem {
  date: Day;
  text: string;
  quantity: number | null;
  unit: string | null;
  price: Rupiah | null;
  /** A cash book has no quantities, so its rows take the price of their line in the plan. */
  isPlanPrice: boolean;
  total: Rupiah | null;
  seller: string;
  voucherNo: string;
  orderNo: string;
  source: string | null;
  standing: keyof typeof STANDINGS;
  holder: HeldPaper['holder'];
}

interface Searchable {
  item: SpentItem;
  /** All that it can be found by, in small letters. */
  words: string;
  amounts: (Rupiah | null)[];
}

/** One spending, as its purchases tell it and as the cash book does. A search takes the first that has a match. */
export type SpentGroup = Searchable[][];

/** The spaces let a voucher's number be found whole, so that BNU1 is not BNU19. */
const numbersOf = (voucherNo: string): string => ` ${voucherNo.split(',').map(plainNumber).join(' ')} `;

function searchable(
  item: SpentItem,
  amounts: (Rupiah | null)[],
  more: (string | null | undefined)[],
): Searchable {
  const { text, seller, voucherNo, orderNo } = item;
  return {
    item,
    words: [text, seller, voucherNo, numbersOf(voucherNo), orderNo, ...more].join(' ').toLowerCase(),
    amounts: [item.total, item.price, ...amounts],
  };
}

function itemsOfPurchase(file: OrderFile, standing: SpentItem['standing']): Searchable[] {
  const { order, voucherNo, receipt } = file;
  const whole = {
    text: order.goods,
    quantity: null,
    unit: null,
    total: order.total,
    activity: null,
    account: null,
  };
  const lines = order.lines?.length ? order.lines : [whole];
  // What the bill has beyond its lines gets a row too, so that the rows add up to the spending.
  const listed = sumKnown(lines.map(({ total }) => total));
  const rest = order.total === null || listed === null ? 0 : order.total - listed;
  const others = { ...whole, text: receipt ? 'Potongan' : 'Ongkos kirim dan penyesuaian', total: rest };
  return (rest === 0 ? lines : [...lines, others]).map(
    ({ text, quantity, unit, total, activity, account }, index) =>
      searchable(
        {
          date: dayOfPurchase(order) ?? '',
          text,
          quantity,
          unit,
          price: quantity && total !== null ? Math.round(total / quantity) : null,
          isPlanPrice: false,
          total,
          seller: order.merchantName ?? '',
          voucherNo,
          orderNo: order.orderNo,
          source: order.funding,
          standing,
          holder: namedOrder(order),
        },
        [order.total, receipt?.lines[index]?.price ?? null],
        [activity, account, receipt?.receiptNo],
      ),
  );
}

function itemsOfVoucher(
  voucher: BookedVoucher,
  prices: ReadonlyMap<string, Plan['lines'][number]>,
): Searchable[] {
  const [seller, orderNo, holder] = [sellersOf(voucher), orderNumbersOf(voucher), { voucher: voucher.ref }];
  return voucher.rows.map(({ activity, account, text, amount }) => {
    const line = prices.get(planLineKey({ activity: activity ?? '', account: account ?? '', text }));
    // An amount that is no multiple of the planned price was bought at another.
    const price = line?.price && amount % line.price === 0 ? line.price : null;
    return searchable(
      {
        date: voucher.date,
        text: withoutDashes(text),
        quantity: price && amount / price,
        unit: price ? (line?.unit ?? null) : null,
        price,
        isPlanPrice: price !== null,
        total: amount,
        seller,
        voucherNo: voucher.no,
        orderNo,
        source: voucher.ref.source,
        standing: 'booked',
        holder,
      },
      [voucher.total],
      [activity, account],
    );
  });
}

function pricesIn(plans: readonly Plan[]): Map<string, Plan['lines'][number]> {
  const priced = plans.toReversed().flatMap(({ lines }) => lines.filter(({ price }) => price !== null));
  return new Map(priced.map((line) => [planLineKey(line), line]));
}

/** Gives a spending's items, which add up to it. A voucher's are its purchases' when it books those whole. */
export function itemLister(plans: readonly Plan[]): (spending: BookedVoucher | OrderFile) => SpentItem[] {
  const prices = pricesIn(plans);
  function searchables(spending: BookedVoucher | OrderFile): Searchable[] {
    if ('order' in spending) return itemsOfPurchase(spending, 'paid');
    const { purchases, total } = spending;
    return purchases.length > 0 && sumKnown(purchases.map(({ order }) => order.total)) === total
      ? purchases.flatMap((file) => itemsOfPurchase(file, 'booked'))
      : itemsOfVoucher(spending, prices);
  }
  return (spending) => searchables(spending).map(({ item }) => item);
}

/** `plans` come newest first. */
export function spentIn(
  records: Pick<Records, 'year' | 'months' | 'files'>,
  plans: readonly Plan[],
): SpentGroup[] {
  const prices = pricesIn(plans);
  const vouchers = vouchersIn(records);
  const loose = records.files.filter(
    (file) =>
      isPurchase(file) && !file.isBooked && dayOfPurchase(file.order)?.startsWith(String(records.year)),
  );
  const standingOf = (file: OrderFile): SpentItem['standing'] =>
    paidOn(file) === null ? 'unpaid' : hasCashBook(file, records) ? 'unbooked' : 'paid';
  return [
    ...linkGroups(vouchers).map((group): SpentGroup => {
      const bought = group.files.flatMap((file) => itemsOfPurchase(file, 'booked'));
      const booked = group.vouchers.flatMap((voucher) => itemsOfVoucher(voucher, prices));
      // Purchases that differ from the cash book may be only a part of what it books.
      return group.difference === 0 ? [bought, booked] : [booked, bought];
    }),
    ...vouchers
      .filter(({ purchases }) => purchases.length === 0)
      .map((voucher): SpentGroup => [itemsOfVoucher(voucher, prices)]),
    ...loose.map((file): SpentGroup => [itemsOfPurchase(file, standingOf(file))]),
  ];
}

/** Every word must be there, and one that reads as money may be an amount instead. */
function matcher(query: string): (searched: Searchable) => boolean {
  const typed = query
    .toLowerCase()
    .replace(/\brp\.?\s*(?=\d)/g, '')
    .replace(/\b(b[pn]u)\W*0*(\d+)\S*/g, '$1$2');
  const tests = typed
    .split(/\s+/)
    .filter(Boolean)
    .map((word): ((searched: Searchable) => boolean) => {
      const money = parseRupiah(word);
      if (money.ok) return ({ words, amounts }) => amounts.includes(money.amount) || hasNumber(words, word);
      if (/^b[pn]u\d+$/.test(word)) return ({ words }) => words.includes(` ${word} `);
      // An operator's invoice number has the order's number inside it.
      const holdsOrderNo = ({ orderNo }: SpentItem): boolean =>
        orderNo.length > 5 && word.includes(orderNo.toLowerCase());
      return word.includes('/')
        ? ({ words, item }) => words.includes(word) || holdsOrderNo(item)
        : ({ words }) => words.includes(word);
    });
  return (searched) => tests.every((test) => test(searched));
}

/** A number is found only whole, so that `70` is not found in every code. */
function hasNumber(words: string, number: string): boolean {
  for (let at = words.indexOf(number); at !== -1; at = words.indexOf(number, at + 1))
    if (!/[\d.]/.test(words[at - 1] ?? '') && !/\d/.test(words[at + number.length] ?? '')) return true;
  return false;
}

export interface FoundItems {
  /** The newest comes first. */
  items: SpentItem[];
  total: Rupiah;
  /** What is not booked or not paid may yet turn out to be one of the others, so it is added up apart. */
  pending: Rupiah;
}

export const isSpent = ({ standing }: SpentItem): boolean => standing === 'booked' || standing === 'paid';

export function findItems(groups: readonly SpentGroup[], query: string): FoundItems {
  const matches = matcher(query);
  const items: SpentItem[] = [];
  for (const group of groups) {
    const before = items.length;
    for (const telling of group) {
      for (const searched of telling) if (matches(searched)) items.push(searched.item);
      if (items.length > before) break;
    }
  }
  items.sort((a, b) => (a.date === b.date ? 0 : a.date < b.date ? 1 : -1));
  const totalOf = (own: SpentItem[]): Rupiah => sum(own.map(({ total }) => total ?? 0));
  return {
    items,
    total: totalOf(items.filter(isSpent)),
    pending: totalOf(items.filter((item) => !isSpent(item))),
  };
}
