// A year's vouchers with what the school has added to them: their papers, and the purchases that they book.
import type { Rupiah } from '../money';
import { UNNAMED_SOURCE, withoutDashes, type Voucher } from './arkas';
import type { CashMonth } from './cash-months';
import { firstAndRest } from './receipt';
import { kindOfRows, type Checklists, type SpendingKind } from './spending-kinds';
import {
  checkPapers,
  orderKey,
  type CheckedItem,
  type HeldPaper,
  type OrderFile,
  type Paper,
  type VoucherRef,
} from './spj';

/** What the school added to a voucher. It lies apart from the cash book, so that a revision leaves it alone. */
export interface VoucherFile {
  voucher: VoucherRef;
  /** The voucher's amount when this was last changed. ARKAS may since have given its number to other spending. */
  total: Rupiah;
  kind?: SpendingKind;
  attachments: Paper[];
}

export interface BookedVoucher extends Voucher {
  ref: VoucherRef;
  file: VoucherFile | null;
  purchases: OrderFile[];
}

export interface BookMonth extends CashMonth {
  vouchers: BookedVoucher[];
}

/** A school's records for one year. Arsip dan SPJ, the cash book, the budget and the recap all show these. */
export interface Records {
  year: number;
  months: BookMonth[];
  /** The purchases of every year. */
  files: OrderFile[];
  /** Papers whose voucher a revision has taken out of the cash book. */
  strays: VoucherFile[];
  checklists: Checklists;
}

export const vouchersIn = ({ months }: Pick<Records, 'months'>): BookedVoucher[] =>
  months.flatMap(({ vouchers }) => vouchers);

export const voucherKey = ({ month, no, source }: VoucherRef): string => `${month} ${no} ${source}`;

/** `BNU07`, `bnu-7` and `BNU007/20300001/06/2026` are one number. */
export function plainNumber(written: string): string {
  const text = written.toUpperCase();
  const [, series, count] = /^\s*(B[PN]U)\W*0*(\d+)/.exec(text) ?? [];
  return series ? `${series}${count}` : text.replace(/\W/g, '');
}

export const isCash = ({ no }: Pick<Voucher, 'no'>): boolean => /^BPU/i.test(no);

/** A book that names no source may get one later, so a reference that was made before still finds its voucher. */
export function voucherFinder(
  vouchers: readonly BookedVoucher[],
): (ref: VoucherRef, total?: Rupiah | null) => BookedVoucher | undefined {
  const placeOf = ({ month, no }: VoucherRef): string => `${month} ${plainNumber(no)}`;
  const byPlace = Map.groupBy(vouchers, ({ ref }) => placeOf(ref));
  return (ref, total) => {
    const numbered = byPlace.get(placeOf(ref)) ?? [];
    const unsure = numbered.filter((each) => [each.ref.source, ref.source].includes(UNNAMED_SOURCE));
    return (
      numbered.find((each) => voucherKey(each.ref) === voucherKey(ref)) ??
      numbered.find((each) => each.ref.source === ref.source) ??
      unsure.find((each) => each.total === total) ??
      unsure[0]
    );
  };
}

const kindOfPurchase = ({ receipt }: OrderFile): SpendingKind =>
  receipt?.orderNo === '' ? 'goods' : 'siplah';

export function kindOf({ file, siplahVat, purchases, rows }: BookedVoucher): SpendingKind {
  const isSiplah = siplahVat !== null || purchases.some((purchase) => kindOfPurchase(purchase) === 'siplah');
  return file?.kind ?? (isSiplah ? 'siplah' : kindOfRows(rows));
}

const papersOf = ({ file }: BookedVoucher): HeldPaper[] =>
  file?.attachments.map((paper) => ({ ...paper, holder: { voucher: file.voucher } })) ?? [];

export const checkVoucher = (voucher: BookedVoucher, checklists: Checklists): CheckedItem[] =>
  checkPapers(voucher.purchases, checklists[kindOf(voucher)], papersOf(voucher));

export const vouchersBooking = ({ order }: OrderFile, records: Pick<Records, 'months'>): BookedVoucher[] =>
  vouchersIn(records).filter(({ purchases }) =>
    purchases.some((each) => orderKey(each.order) === orderKey(order)),
  );

/** One that is booked goes by its voucher's kind, and shares its voucher's papers. */
export function checkPurchase(
  file: OrderFile,
  records: Pick<Records, 'months' | 'checklists'>,
): { kind: SpendingKind; items: CheckedItem[] } {
  const vouchers = vouchersBooking(file, records);
  const kind = vouchers[0] ? kindOf(vouchers[0]) : kindOfPurchase(file);
  return { kind, items: checkPapers([file], records.checklists[kind], vouchers.flatMap(papersOf)) };
}

export const describe = ({ rows }: Voucher): string =>
  firstAndRest(rows.map(({ text }) => withoutDashes(text)));

const joined = (texts: (string | null)[]): string => [...new Set(texts.filter(Boolean))].join(', ');
export const sellersOf = ({ purchases }: BookedVoucher): string =>
  joined(purchases.map(({ order }) => order.merchantName));
export const orderNumbersOf = ({ purchases }: BookedVoucher): string =>
  joined(purchases.map(({ order }) => order.orderNo));

/** The cash book's own figure, or else that of the one purchase that the voucher books whole. */
export function taxOf({
  siplahVat,
  schoolVat,
  purchases: [only, another],
  total,
}: BookedVoucher): Rupiah | null {
  return siplahVat ?? schoolVat ?? (only?.order.total === total && !another ? only.order.tax : null);
}
