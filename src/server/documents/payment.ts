// How an order is to be paid, or was.
import type { Fact } from '@/pdf/tables';
import { formatDateTime, formatLongDate } from '@/shared/domain/dates';
import { formatRupiah } from '@/shared/domain/money';
import { MANUAL_TRANSFER } from '@/shared/domain/orders/payment';
import { fromJson } from '../db/json';
import type { Work } from '../db/tables';
import type { Transfer, VirtualAccount } from '../db/values';
import { found } from '../http/errors';
import { schoolWithId } from '../http/route';
import type { Order } from '../orders/order';
import { isUsable } from '../outside/bank';
import { methodFor, OPERATOR_ACCOUNT } from '../payments/methods';

const DESTINATION: Fact = [
  'Rekening tujuan',
  `${OPERATOR_ACCOUNT.name} ${OPERATOR_ACCOUNT.account_no} a.n. ${OPERATOR_ACCOUNT.account_name}`,
];

export function paymentDate(order: Order): string {
  return formatLongDate(found(order.payment_date, 'Tanggal pembayaran'));
}

async function methodOf(
  work: Work,
  order: Order,
): Promise<{ fact: Fact; payment?: VirtualAccount | Transfer }> {
  const school = await schoolWithId(work, order.school_id);
  const { id, name } = methodFor(school, found(order.payment_method, 'Metode pembayaran'));
  return { fact: ['Metode pembayaran', name], payment: fromJson(order.payments)[`pm${id}`] };
}

/** An expired number is left out, so that nobody pays into it. */
export async function howToPay(work: Work, order: Order): Promise<Fact[]> {
  const { fact, payment } = await methodOf(work, order);
  if (order.payment_method === MANUAL_TRANSFER) return [fact, DESTINATION];
  return payment && 'va' in payment && isUsable(payment, work.now)
    ? [fact, ['Nomor pembayaran', payment.va], ['Berlaku sampai', `${formatDateTime(payment.expired)} WIB`]]
    : [fact, ['Nomor pembayaran', 'Belum ada yang berlaku. Buat nomor di halaman pembayaran pesanan.']];
}

export async function howPaid(work: Work, order: Order): Promise<Fact[]> {
  const { fact, payment } = await methodOf(work, order);
  const facts: Fact[] = [['Tanggal pembayaran', paymentDate(order)], fact];
  if (!payment) return facts;
  if ('va' in payment) return [...facts, ['Nomor pembayaran', payment.va]];
  return [
    ...facts,
    ['Rekening asal', `${payment.bankOrigin} ${payment.bankAccount}`],
    DESTINATION,
    ['Jumlah ditransfer', formatRupiah(payment.transferred)],
  ];
}
