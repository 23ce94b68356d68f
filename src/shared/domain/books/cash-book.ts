// An order as the lines of a school's cash book (Buku Kas Umum).
import { spread, sumKnown, type Rupiah } from '../money';
import { chargedBill, type Bill, type BillSource } from '../orders/bill';

export const MAX_ACTIVITY = 150;
export const MAX_ACCOUNT_CODE = 40;

interface Amounts {
  totalPrice: Rupiah | null;
  taxPrice: Rupiah | null;
}

interface Item extends Amounts {
  productName: string;
  quantity: number | null;
  unit: string | null;
  activity: { name: string | null; code: string | null; accountCode: string | null } | null;
  bast: (Amounts & { quantity: number | null }) | null;
}

export interface Codes {
  activity?: string;
  accountCode?: string;
}

/** What the school typed on the order's SPJ screen. It stands above the mapping. */
export interface Booking extends Codes {
  /** By the goods' name. A line's own codes stand above the order's. */
  lineCodes?: Record<string, Codes>;
}

/** An empty text leaves that code to the mapping. */
export function typedCodes(
  { activity, accountCode, lineCodes = {} }: Booking,
  name: string,
): Required<Codes> {
  const own = Object.hasOwn(lineCodes, name) ? lineCodes[name] : undefined;
  return { activity: own?.activity || activity || '', accountCode: own?.accountCode || accountCode || '' };
}

export interface BookLine extends Omit<Bill, 'fine'> {
  fine: Rupiah | null;
  activityCode: string;
  activity: string;
  accountCode: string;
  description: string;
}

const joined = (texts: (string | null | undefined)[]): string =>
  [...new Set(texts.filter(Boolean))].join('; ');

function labelsOf(items: readonly Item[], booking: Booking): Omit<BookLine, keyof Bill> {
  const coded = items.map((item) => ({ mapped: item.activity, ...typedCodes(booking, item.productName) }));
  const described = ({ productName, quantity, unit, bast }: Item): string => {
    const count = bast?.quantity ?? quantity;
    return count === null ? productName : `${productName} (${count}${unit === null ? '' : ` ${unit}`})`;
  };
  return {
    activityCode: joined(coded.map(({ activity, mapped }) => (activity === '' ? mapped?.code : null))),
    activity:
      joined(coded.map(({ activity, mapped }) => activity || mapped?.name)) || (booking.activity ?? ''),
    accountCode:
      joined(coded.map(({ accountCode, mapped }) => accountCode || mapped?.accountCode)) ||
      (booking.accountCode ?? ''),
    description: items.map(described).join('; '),
  };
}

/**
 * One line for each activity, adding up to the bill. As in the budget, shipping is spread over them, and a fine
 * comes off the first and then the next. An order whose items do not add up to its bill stays one line.
 */
export function bookLines(order: BillSource & { items: readonly Item[] }, booking: Booking): BookLine[] {
  const bill = chargedBill(order);
  const groups = Map.groupBy(order.items, (item) => {
    const { activity, accountCode } = labelsOf([item], booking);
    return `${activity}\n${accountCode}`;
  });
  let fineLeft = bill.fine;
  const parts = [...groups.values()].map((items) => {
    const billed = items.map((item) => (order.bast ? item.bast : item));
    const goods = sumKnown(billed.map((item) => item?.totalPrice ?? null));
    return { items, goods, tax: sumKnown(billed.map((item) => item?.taxPrice ?? null)) };
  });
  const shares = spread(
    bill.shipping ?? 0,
    parts.map(({ goods, tax }) => (goods ?? 0) + (tax ?? 0)),
  );
  const lines = parts.map(({ items, goods, tax }, index) => {
    const shipping = bill.shipping && (shares[index] ?? 0);
    const beforeFine = sumKnown([goods, tax, shipping]);
    const fine = Math.min(fineLeft, beforeFine ?? 0);
    fineLeft -= fine;
    return { ...labelsOf(items, booking), goods, tax, shipping, fine, total: sumKnown([beforeFine, -fine]) };
  });
  const addsUp = (['goods', 'tax', 'total'] as const).every(
    (part) => bill[part] !== null && sumKnown(lines.map((line) => line[part])) === bill[part],
  );
  return addsUp && lines.length > 0 ? lines : [{ ...labelsOf(order.items, booking), ...bill }];
}
