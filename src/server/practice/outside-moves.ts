// The moves of the bank, the courier and the operator, which a trainee makes for them.
import { dayOf } from '@/shared/domain/dates';
import type { Work } from '../db/tables';
import { eventsOf } from '../orders/history';
import type { MoveDetails } from '../orders/move-order';
import { MOVES, type MoveName } from '../orders/moves';
import type { Order } from '../orders/order';
import { isUsable } from '../outside/bank';
import { waybillFor } from '../outside/courier';
import { accountOf, paymentsWith } from '../payments/accounts';

export interface OutsideMove {
  name: MoveName;
  party: 'Bank' | 'Kurir' | 'Operator';
  label: string;
  /** What goes with the move, or null when it cannot be made although the status allows it. */
  details?: (order: Order, work: Work) => MoveDetails | null | Promise<MoveDetails>;
}

const PAYMENT_PROBLEM = 'Bukti pembayaran tidak cocok dengan mutasi rekening. Kirim ulang bukti yang benar.';

function collected(order: Order): MoveDetails {
  const waybill = waybillFor(order.id);
  return { set: { waybill }, note: `nomor resi ${waybill}` };
}

function paidIntoAccount(order: Order, { now }: Work): MoveDetails | null {
  const method = order.payment_method;
  if (method === null) return null;
  const account = accountOf(order, method);
  if (!account || !isUsable(account, now)) return null;
  return {
    set: { payments: paymentsWith(order, method, { ...account, paid: true }), payment_date: dayOf(now) },
  };
}

/** A cancellation that was waiting when the school asked to close gets its own reason back. */
async function closingUndone(order: Order, work: Work): Promise<MoveDetails> {
  const events = order.previous_status === 'canceling' ? await eventsOf(work, order) : [];
  const request = events.findLast(({ move }) => move === 'requestCancellation');
  return { set: { reason_cancellation: request?.note ?? null, closing_file: null } };
}

export const OUTSIDE_MOVES: readonly OutsideMove[] = [
  { name: 'collect', party: 'Kurir', label: 'Jemput paket', details: collected },
  {
    name: 'scan',
    party: 'Kurir',
    label: 'Pindai paket',
    details: (order) => (order.courier === null ? null : {}),
  },
  { name: 'confirmShippingCost', party: 'Operator', label: 'Konfirmasi ongkos kirim' },
  { name: 'reportPaid', party: 'Bank', label: 'Laporkan sudah dibayar', details: paidIntoAccount },
  { name: 'verifyPayment', party: 'Operator', label: 'Verifikasi pembayaran' },
  {
    name: 'disputePayment',
    party: 'Operator',
    label: 'Temukan masalah',
    details: () => ({ set: { payment_note: PAYMENT_PROBLEM }, note: PAYMENT_PROBLEM }),
  },
  { name: 'forwardPayment', party: 'Operator', label: 'Teruskan dana' },
  { name: 'approveClosing', party: 'Operator', label: 'Setujui penutupan' },
  { name: 'declineClosing', party: 'Operator', label: 'Tolak penutupan', details: closingUndone },
];

/** Null when the move cannot be made now. */
export async function detailsOf(
  work: Work,
  order: Order,
  { name, details }: OutsideMove,
): Promise<MoveDetails | null> {
  if (!MOVES[name].from.includes(order.status)) return null;
  return details ? details(order, work) : {};
}
