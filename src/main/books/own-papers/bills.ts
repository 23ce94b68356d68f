// What a Standing Instruction may pay, with the account that each payment goes to.
import type { Order } from '@/shared/api/shapes/order';
import type { Bill, BillsView, PaperSubject } from '@/shared/bridge/own-papers';
import { isSameName, nextNumber, PAYEE_LIMITS, spendingKey } from '@/shared/domain/books/payees';
import { mayBeSameSource } from '@/shared/domain/books/sources';
import { isPurchase, type OrderFile } from '@/shared/domain/books/spj';
import { isCash } from '@/shared/domain/books/vouchers';
import { dayOf, formatDate, formatDateTime } from '@/shared/domain/dates';
import { chargeOf } from '@/shared/domain/orders/bill';
import { methodOfOrder, withListedMethod, type PaymentMethod } from '@/shared/domain/orders/payment';
import { truncate } from '@/shared/domain/text';
import { orElse } from '@/shared/results';
import type { Operations } from '../../data/operations';
import type { Papers } from '../../papers/papers';
import { isOwn } from '../../papers/spj-files';
import { readRemembered, type Remembered } from './record';
import { listed, spendingsOf, type Asker, type Spending } from './spendings';

type Services = Pick<Papers, 'papers' | 'spj'> & { operations: Operations };

const awaitsPayment = (file: OrderFile): boolean =>
  isPurchase(file) && file.order.status === 'bast_generated';

/** Its money goes to the operator, so its account is neither taken from the seller's nor remembered as that. */
export function isPaidToOperator(spending: Spending): boolean {
  return 'order' in spending
    ? spending.receipt?.orderNo !== ''
    : spending.siplahVat !== null || spending.purchases.some(isPaidToOperator);
}

const OPERATOR_ONLY = 'Belanja SIPLah dibayar ke mitranya. Salin nomor rekening dari tagihannya.';

function payingTo(order: Order, methods: readonly PaymentMethod[], now: Date): Partial<Bill> {
  if (order.status !== 'bast_generated')
    return { isDue: false, note: 'Pesanan ini tidak lagi menunggu pembayaran.' };
  const { amount } = chargeOf(order);
  const { choice } =
    methodOfOrder(withListedMethod(order, methods), methods, order.school?.provinceId ?? null, null) ?? {};
  const { name, accountNo, accountName } = choice?.bank ?? {};
  if (accountNo) return { amount, name: accountName ?? '', bank: name ?? '', account: accountNo, note: null };
  const { va = null, expired = null } = order.payment ?? {};
  if (va === null)
    return { amount, note: 'Nomor tujuannya belum ada. Lihat halaman pembayaran pesanan ini.' };
  if (expired !== null && expired <= now.toISOString())
    return { amount, isDue: false, note: 'Akun virtualnya kedaluwarsa. Perbarui di halaman pembayaran.' };
  return {
    amount,
    bank: methods.length > 0 ? (choice?.name ?? '') : '',
    account: va,
    note: expired && `Akun virtual berlaku sampai ${formatDateTime(expired)}.`,
  };
}

function billOf(spending: Spending, remembered: Remembered): Bill {
  const { key, reference, text, total, payee } = listed(spending, remembered);
  const toOperator = isPaidToOperator(spending);
  const known = toOperator ? undefined : remembered.payees.find(({ name }) => isSameName(name, payee));
  const isBooked = !('order' in spending) || spending.isBooked === true;
  return {
    key,
    name: payee,
    bank: known?.bank ?? '',
    account: known?.account ?? '',
    amount: total,
    purpose: truncate(`${reference}, ${text}`, PAYEE_LIMITS.purpose / 2 - 1),
    // A server knows whether its order is paid. Of anything else, the cash book says that it was.
    isDue: 'order' in spending && !(spending.receipt && isBooked),
    note: toOperator ? OPERATOR_ONLY : isBooked ? 'Sudah ada di buku kas.' : null,
  };
}

export async function billsOf(
  { papers, spj, operations }: Services,
  asker: Asker,
  of: PaperSubject,
): Promise<BillsView> {
  const { caller, scope, school } = asker;
  const isOwnSchool = isOwn(caller, scope);
  const notes = isOwnSchool ? await spj.readOrders(caller) : [];
  const { view, spendings } = await spendingsOf(spj, asker, of);
  const remembered = await readRemembered(school);
  const purchases =
    'year' in of
      ? view.files.filter(({ order }) => mayBeSameSource(order.funding, of.funding))
      : spendings.flatMap((each) => ('order' in each ? each : each.purchases));
  const due = purchases.filter(awaitsPayment);
  const vouchers = spendings.filter(
    (each) => !('order' in each) && !isCash(each) && !each.purchases.some(awaitsPayment),
  );
  const now = isOwnSchool ? papers.now(caller) : school.clock();

  const isHere = (spending: Spending): spending is OrderFile =>
    isOwnSchool && notes.length === 0 && 'order' in spending && spending.order.serverId === caller.serverId;
  const methods = due.some(isHere)
    ? await operations.show(caller.id, 'payments.methods', {}).catch(orElse(null))
    : null;
  const bills: Bill[] = [];
  for (const spending of [...due, ...vouchers]) {
    // Never a saved copy, since a virtual account may have been renewed or paid since.
    const details = isHere(spending)
      ? await operations
          .read(caller.id, 'orders.details', { orderId: spending.order.orderId })
          .catch(orElse(null))
      : null;
    const keys = [spending, ...('order' in spending ? [] : spending.purchases)].map(spendingKey);
    const earlier = remembered.instructions.findLast((letter) =>
      letter.keys.some((key) => keys.includes(key)),
    );
    bills.push({
      ...billOf(spending, remembered),
      ...(details && payingTo(details.data, methods?.data ?? [], now)),
      ...(earlier && {
        isDue: false,
        note: `Sudah masuk surat ${earlier.number}, ${formatDate(earlier.date)}.`,
      }),
    });
  }
  return {
    bills,
    from: remembered.from ?? null,
    nextNumber: nextNumber(remembered.instructions.at(-1), dayOf(now)),
    notes,
  };
}
