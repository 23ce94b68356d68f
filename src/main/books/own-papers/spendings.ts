// The vouchers and purchases that a paper can be made for.
import type { ListedSpending, PaperSubject } from '@/shared/bridge/own-papers';
import type { ArchiveView } from '@/shared/bridge/papers';
import { likelyPayee, personPaid, spendingKey } from '@/shared/domain/books/payees';
import { paidOn, spendingIn } from '@/shared/domain/books/periods';
import { isBought } from '@/shared/domain/books/spending-kinds';
import { dayOfPurchase, isPurchase, orderKey, type OrderFile } from '@/shared/domain/books/spj';
import {
  describe,
  kindOf,
  voucherFinder,
  vouchersBooking,
  vouchersIn,
  type BookedVoucher,
} from '@/shared/domain/books/vouchers';
import type { Caller } from '../../accounts/accounts';
import { askedBy, type SchoolArchive } from '../../papers/archive/school-archive';
import type { SpjFiles } from '../../papers/spj-files';
import type { Remembered } from './record';

export type Spending = BookedVoucher | OrderFile;

/** Who asks, and for which school. */
export interface Asker {
  caller: Caller;
  scope: { school?: string };
  school: SchoolArchive;
}

/** A purchase that is booked goes by its vouchers, so that its paper is the same from either page. */
export async function spendingsOf(
  spj: SpjFiles,
  { caller, scope, school }: Asker,
  of: PaperSubject,
): Promise<{ view: ArchiveView; spendings: Spending[] }> {
  const yearOf = (day: string | null): Promise<ArchiveView> =>
    spj.known(caller, { ...scope, year: day === null ? undefined : Number(day.slice(0, 4)) });
  if ('year' in of) {
    const view = await yearOf(of.year);
    const { vouchers, paid, unbooked, unpaid } = spendingIn(view, of);
    return { view, spendings: [...vouchers, ...paid, ...unbooked, ...unpaid] };
  }
  if ('voucher' in of) {
    const view = await yearOf(of.voucher.month);
    return { view, spendings: [voucherFinder(vouchersIn(view))(of.voucher) ?? []].flat() };
  }
  const { order, vouchers } = await school.present(askedBy(caller, of));
  const view = await yearOf(vouchers?.[0]?.month ?? dayOfPurchase(order));
  const files = view.files.filter((file) => isPurchase(file) && orderKey(file.order) === orderKey(order));
  const booking = files.flatMap((file) => vouchersBooking(file, view));
  return { view, spendings: booking.length > 0 ? booking : files };
}

export function listed(spending: Spending, { paidTo }: Pick<Remembered, 'paidTo'>): ListedSpending {
  const key = spendingKey(spending);
  const payee = paidTo[key] ?? likelyPayee(spending);
  if (!('order' in spending)) {
    const { no: reference, date, total } = spending;
    const person = personPaid(spending);
    return {
      key,
      reference,
      date,
      total,
      payee,
      text: person ? `Honorarium ${person}` : describe(spending),
      isPaid: true,
      isBought: isBought(kindOf(spending)),
    };
  }
  const { order, voucherNo } = spending;
  return {
    key,
    reference: voucherNo || order.orderNo,
    date: dayOfPurchase(order),
    total: order.total,
    payee,
    text: order.goods,
    isPaid: paidOn(spending) !== null,
    isBought: true,
  };
}
