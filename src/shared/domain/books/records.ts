// Puts a school's cash books, purchases and papers together into one set of records.
import type { CashMonth } from './cash-months';
import { certainLinks, statedLinks } from './matching';
import { isRecorded } from './receipt';
import { isPurchase, type OrderFile, type VoucherRef } from './spj';
import { voucherFinder, vouchersIn, type BookedVoucher, type Records, type VoucherFile } from './vouchers';

export interface Stored {
  year: number;
  months: readonly CashMonth[];
  files: readonly OrderFile[];
  voucherFiles: readonly VoucherFile[];
}

/** An invoice may be recorded before the school signs in where its order is. The order is then the one that counts. */
function withRepeatsMarked(files: readonly OrderFile[]): OrderFile[] {
  const ordered = new Set(
    files.flatMap((file) =>
      isRecorded(file.order) || !isPurchase(file) ? [] : file.order.orderNo.toUpperCase(),
    ),
  );
  return files.map((file) =>
    file.receipt && ordered.has(file.receipt.orderNo.toUpperCase())
      ? { ...file, isRepeat: true }
      : { ...file },
  );
}

type Links = Pick<OrderFile, 'vouchers' | 'voucherNo' | 'isLinkedUnasked'>;

/** As before any link, so that one may be made unasked. */
export const NO_LINK: Links = { voucherNo: '', vouchers: undefined, isLinkedUnasked: undefined };

/** The numbers are written out for people, and for earlier releases. */
export function linkTo(vouchers: readonly VoucherRef[]): Links {
  return {
    vouchers: [...vouchers],
    voucherNo: vouchers.map(({ no }) => no).join(', '),
    isLinkedUnasked: undefined,
  };
}

/** A typed number replaces the links. Emptying the number of a link undoes it, or it would be made again at once. */
export function withTypedNumber({ vouchers }: Links, voucherNo: string): Links {
  return voucherNo === '' && vouchers ? linkTo([]) : { ...NO_LINK, voucherNo };
}

/**
 * With `matchDays`, certain links are made too, and `linked` lists the purchases that got one. It is null while
 * some orders may still be unknown, since one of those could be a rival.
 */
export function assemble(
  { year, voucherFiles, ...stored }: Stored,
  matchDays: number | null,
): Omit<Records, 'checklists'> & { linked: OrderFile[] } {
  const months = stored.months.map((month) => ({
    ...month,
    vouchers: month.vouchers.map((voucher): BookedVoucher => ({
      ...voucher,
      ref: { month: voucher.date.slice(0, 7), no: voucher.no, source: month.source },
      file: null,
      purchases: [],
    })),
  }));
  const records = { year, months, files: withRepeatsMarked(stored.files) };

  const find = voucherFinder(vouchersIn(records));
  const strays: VoucherFile[] = [];
  for (const file of voucherFiles) {
    const voucher = find(file.voucher, file.total);
    if (voucher?.file === null) voucher.file = file;
    else if (file.attachments.length > 0) strays.push(file);
  }

  for (const [file, vouchers] of statedLinks(records)) {
    for (const voucher of vouchers) voucher.purchases.push(file);
    // A link into another year is taken on trust, so that a year can be read alone.
    file.isBooked =
      vouchers.length > 0 || file.vouchers?.some(({ month }) => !month.startsWith(String(year)));
  }
  const certain = matchDays === null ? [] : certainLinks(records, matchDays);
  for (const [file, voucher] of certain) {
    voucher.purchases.push(
      Object.assign(file, linkTo([voucher.ref]), { isBooked: true, isLinkedUnasked: true }),
    );
  }
  return { ...records, strays, linked: certain.map(([file]) => file) };
}
