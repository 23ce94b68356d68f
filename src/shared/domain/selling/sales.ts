// What a shop has sold in some months, by the day on which each school paid.
import { dayOf, MONTHS, type Day, type Instant } from '../dates';
import { sum, sumKnown, type Rupiah } from '../money';
import { chargedBill } from '../orders/bill';
import { documentNumber } from '../orders/order-documents';
import { isOneOf, SETTLED_STATUSES } from '../orders/order-status';
import { isPaid } from '../orders/spending';
import { payoutFor } from './payout';

/** Both are written `2026-11`, and both are included. */
export interface Months {
  from: string;
  to: string;
}

export const isWithin = (day: Day | null, { from, to }: Months): boolean =>
  day !== null && day.slice(0, 7) >= from && day.slice(0, 7) <= to;

export function monthsName({ from, to }: Months): string {
  const [first, last] = [from, to].map((month) => MONTHS[Number(month.slice(5)) - 1]);
  const year = to.slice(0, 4);
  return from === to
    ? `${first} ${year}`
    : from === `${year}-01` && to === `${year}-12`
      ? `Tahun ${year}`
      : `${first}–${last} ${year}`;
}

interface Billed {
  quantity: number | null;
  totalPrice: Rupiah | null;
  taxPrice: Rupiah | null;
}

type SoldOrder = Parameters<typeof payoutFor>[0] & {
  id: string;
  orderNo: string;
  status: string;
  statusUpdatedAt: Instant | null;
  paymentDate: Day | null;
  forwardedOn: Day | null;
  school: { id: string; name: string; npsn: string | null; npwp: string | null } | null;
  items: readonly (Billed & {
    productId: string | null;
    productName: string;
    unit: string | null;
    bast: Billed | null;
  })[];
};

/** An amount is null where the backend does not give the whole bill. */
export interface Sale extends Pick<SoldOrder, 'id' | 'orderNo' | 'status' | 'school'> {
  /** There is none until the operator has confirmed the payment. */
  invoiceNo: string | null;
  paidOn: Day | null;
  isForwarded: boolean;
  forwardedOn: Day | null;
  goods: Rupiah | null;
  shipping: Rupiah | null;
  /** The goods that bear VAT, before it (DPP). */
  taxable: Rupiah | null;
  vat: Rupiah | null;
  fine: Rupiah;
  /** What the school paid. */
  total: Rupiah | null;
  incomeTax: Rupiah | null;
  fee: Rupiah | null;
  net: Rupiah | null;
  lines: (Billed & { productId: string | null; name: string; unit: string | null })[];
}

export function saleOf(order: SoldOrder, expectsFee: boolean): Sale {
  const { id, orderNo, status, statusUpdatedAt, school } = order;
  const { goods, shipping, tax, fine, total } = chargedBill(order);
  const payout = payoutFor(order, expectsFee);
  const lines = order.items.map(({ productId, productName: name, unit, ...item }) => {
    const { quantity, totalPrice, taxPrice } = (order.bast && item.bast) ?? item;
    return { productId, name, unit, quantity, totalPrice, taxPrice };
  });
  const taxed = lines.filter(({ taxPrice }) => taxPrice);
  return {
    id,
    orderNo,
    status,
    school: school && { id: school.id, name: school.name, npsn: school.npsn, npwp: school.npwp },
    invoiceNo: isOneOf(status, SETTLED_STATUSES) ? documentNumber(order, 'INV') : null,
    paidOn: order.paymentDate,
    isForwarded: isOneOf(status, ['payment_forwarded', 'order_rated']),
    forwardedOn:
      order.forwardedOn ??
      (status === 'payment_forwarded' && statusUpdatedAt ? dayOf(statusUpdatedAt) : null),
    goods,
    shipping,
    taxable: tax === 0 ? 0 : taxed.length > 0 ? sumKnown(taxed.map(({ totalPrice }) => totalPrice)) : null,
    vat: payout?.vat ?? tax,
    fine,
    total,
    incomeTax: payout?.incomeTax ?? null,
    fee: payout?.fee ?? null,
    net: payout?.received ?? null,
    lines,
  };
}

/** Oldest first. */
export function salesIn(orders: readonly SoldOrder[], months: Months, expectsFee: boolean): Sale[] {
  return orders
    .filter((order) => isPaid(order) && isWithin(order.paymentDate, months))
    .map((order) => saleOf(order, expectsFee))
    .sort((a, b) => (a.paidOn ?? '').localeCompare(b.paidOn ?? '') || a.orderNo.localeCompare(b.orderNo));
}

/** What is unknown adds nothing, and is told of apart. */
export const totalIn = (
  sales: readonly Sale[],
  part: 'goods' | 'shipping' | 'vat' | 'fine' | 'total' | 'incomeTax' | 'fee' | 'net',
): Rupiah => sum(sales.map((sale) => sale[part] ?? 0));

export interface SchoolSales {
  school: Sale['school'];
  sales: Sale[];
}

/** The largest comes first. */
export function bySchool(sales: readonly Sale[]): SchoolSales[] {
  return [...Map.groupBy(sales, ({ school }) => school?.id).values()]
    .map((own) => ({ school: own[0]?.school ?? null, sales: own }))
    .sort((a, b) => totalIn(b.sales, 'total') - totalIn(a.sales, 'total'));
}

export interface ProductSales {
  productId: string | null;
  name: string;
  unit: string | null;
  quantity: number;
  /** Before VAT. */
  amount: Rupiah;
  vat: Rupiah;
}

/** By what the schools received. A product goes by its latest name, and the largest comes first. */
export function byProduct(sales: readonly Sale[]): ProductSales[] {
  const lines = sales.flatMap((sale) => sale.lines).filter(({ quantity }) => quantity !== 0);
  return [...Map.groupBy(lines, ({ productId, name, unit }) => `${productId ?? name} ${unit}`).values()]
    .flatMap((own) => {
      const totalOf = (part: keyof Billed): number => sum(own.map((line) => line[part] ?? 0));
      return own.slice(-1).map(({ productId, name, unit }) => ({
        productId,
        name,
        unit,
        quantity: totalOf('quantity'),
        amount: totalOf('totalPrice'),
        vat: totalOf('taxPrice'),
      }));
    })
    .sort((a, b) => b.amount - a.amount);
}

export function salesWarnings(sales: readonly Sale[]): string[] {
  const told = (count: number, text: string): string[] => (count > 0 ? [`${count} pesanan ${text}`] : []);
  const countOf = (test: (sale: Sale) => boolean): number => sales.filter(test).length;
  return [
    ...told(
      countOf(({ invoiceNo }) => invoiceNo === null),
      'masih diperiksa operator, jadi belum punya faktur.',
    ),
    ...told(
      countOf(({ net }) => net === null),
      'tidak lengkap rinciannya di server, jadi tidak ikut dijumlahkan.',
    ),
    ...told(
      countOf(({ lines }) => lines.length === 0),
      'tidak disebutkan barangnya oleh server.',
    ),
    ...told(
      countOf(
        ({ total, net, vat, incomeTax, fee }) =>
          net !== null && total !== sumKnown([net, vat, incomeTax, fee]),
      ),
      'ditagih berbeda dari rinciannya. Tanyakan selisihnya kepada operator.',
    ),
  ];
}

/** Each entry with the balance after it, worked back from today's. `entries` come newest first. */
export function withBalances<Entry extends { amount: Rupiah | null; isWithdrawal: boolean }>(
  entries: readonly Entry[],
  now: Rupiah | null,
): (Entry & { balance: Rupiah | null })[] {
  let next = now;
  return entries.map((entry) => {
    const balance = next;
    next = sumKnown([balance, entry.amount !== null && !entry.isWithdrawal ? -entry.amount : entry.amount]);
    return { ...entry, balance };
  });
}
