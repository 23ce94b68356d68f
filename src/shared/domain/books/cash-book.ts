// An order as the lines of a school's cash book (Buku Kas Umum).
import { sumKnown, type Rupiah } from '../money';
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

/** What the school typed on the order's SPJ screen. It stands above the mapping. */
export interface Booking {
  activity?: string;
  accountCode?: string;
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

function labelsOf(
  items: readonly Item[],
  { activity = '', accountCode = '' }: Booking,
): Omit<BookLine, keyof Bill> {
  const described = ({ productName, quantity, unit, bast }: Item): string => {
    const count = bast?.quantity ?? quantity;
    return count === null ? productName : `${productName} (${count}${unit === null ? '' : ` ${unit}`})`;
  };
  return {
    activityCode: activity === '' ? joined(items.map((item) => item.activity?.code)) : '',
    activity: activity || joined(items.map((item) => item.activity?.name)),
    accountCode: accountCode || joined(items.map((item) => item.activity?.accountCode)),
    description: items.map(described).join('; '),
  };
}

/**
 * One line for each activity, adding up to the bill. As in the budget, shipping goes to the first activity, and a fine
 * comes off the first and then the next. An order whose items do not add up to its bill stays one line.
 */
export function bookLines(order: BillSource & { items: readonly Item[] }, booking: Booking): BookLine[] {
  const bill = chargedBill(order);
  const groups = Map.groupBy(order.items, (item) => {
    const { activity, accountCode } = labelsOf([item], booking);
    return `${activity}\n${accountCode}`;
  });
  let fineLeft = bill.fine;
  const lines = [...groups.values()].map((items, index) => {
    const billed = items.map((item) => (order.bast ? item.bast : item));
    const goods = sumKnown(billed.map((item) => item?.totalPrice ?? null));
    const tax = sumKnown(billed.map((item) => item?.taxPrice ?? null));
    const shipping = index === 0 ? bill.shipping : 0;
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
