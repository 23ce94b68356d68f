import { z } from 'zod';
import { isTreasurer, TREASURER_REFUSAL } from '@/shared/domain/account/school';
import { MAX_RUPIAH } from '@/shared/domain/money';
import { MANUAL_TRANSFER } from '@/shared/domain/orders/payment';
import { done } from '../http/answers';
import { invalid, Refusal } from '../http/errors';
import { buyerRoute, publicRoute, type BuyerCall, type Route } from '../http/route';
import { day, fieldsOf, id, integer, optional, text, validate } from '../http/validation';
import { requireDayOfOrder } from '../orders/dates';
import { moveOrder, orderFor, requireStatus, type MoveDetails } from '../orders/move-order';
import { MOVES } from '../orders/moves';
import { amountDue, ownOrder, type Order } from '../orders/order';
import { isUsable, openVirtualAccount } from '../outside/bank';
import { requireUploads } from '../uploads/uploads';
import { accountOf, paymentsWith } from './accounts';
import { methodFor, methodsWire, OPERATOR_ACCOUNT, type Method } from './methods';

/** The virtual accounts that have routes of their own. */
const NUMBERED_ACCOUNTS = [2, 3, 4, 5];

const bankCode = optional(text(200));
const choiceForm = z.object({ pm: id, other: bankCode });
const orderAndChoiceForm = choiceForm.extend({ order_id: id });
const proofForm = z.object({ date: day, payment_file: text(500) });
const transferForm = z.object({
  bank_origin: text(100),
  bank_account: text(30).refine((typed) => /^\d+$/.test(typed), 'Nomor rekening hanya berisi angka'),
  bank_destination: id.refine((bank) => bank === OPERATOR_ACCOUNT.id, 'Bank tujuan tidak dikenal'),
  transferred: integer(1, MAX_RUPIAH),
});

/** A treasurer may go on with the method that the head chose, and with no other. */
function requireMayUse({ user }: BuyerCall, order: Order, method: number): void {
  if (order.payment_method !== method && isTreasurer(user)) throw new Refusal(403, TREASURER_REFUSAL);
}

async function generateBast(call: BuyerCall): Promise<object> {
  const order = await orderFor(call, 'generateBast');
  const { pm, other } = validate(choiceForm, call.input);
  const method = methodFor(call.school, pm, other);
  requireMayUse(call, order, method.id);
  await moveOrder(call, order, 'generateBast', {
    set: { payment_method: method.id },
    note: `dibayar melalui ${method.name}`,
  });
  return done('BAST diterbitkan');
}

/** Asking again gives the same number until it expires, so money on its way is never stranded. */
async function openAccount(call: BuyerCall, order: Order, method: Method): Promise<object> {
  requireStatus(order, MOVES.openAccount.from);
  if (method.id === MANUAL_TRANSFER) throw invalid('pm', 'Transfer manual tidak memakai akun virtual.');
  requireMayUse(call, order, method.id);

  const held = accountOf(order, method.id);
  const account =
    held && isUsable(held, call.now)
      ? held
      : openVirtualAccount(method.id, order.id, amountDue(order), call.now);
  if (account !== held || order.payment_method !== method.id) {
    const set = { payment_method: method.id, payments: paymentsWith(order, method.id, account) };
    await moveOrder(call, order, 'openAccount', { set, note: method.name });
  }
  return done('Nomor pembayaran siap dipakai', account);
}

/** The bank's report moves an order on by itself, so one that still waits has not been paid. */
async function checkAccount(call: BuyerCall): Promise<object> {
  const { order_id, pm } = validate(orderAndChoiceForm, call.input);
  const order = await ownOrder(call, order_id);
  requireStatus(order, MOVES.reportPaid.from);
  methodFor(call.school, pm);
  return done('Bank belum melaporkan pembayaran untuk pesanan ini.');
}

async function recordProof(call: BuyerCall, order: Order, set: MoveDetails['set'] = {}): Promise<object> {
  const { date, payment_file } = validate(proofForm, call.input);
  requireDayOfOrder(call, order, 'date', date);
  await requireUploads(call, order, 'payment', 'payment_file', [payment_file]);
  await moveOrder(call, order, 'sendProof', {
    set: { ...set, payment_date: date, payment_file, payment_note: null },
  });
  return done('Bukti pembayaran dikirim');
}

function sendAccountProof(call: BuyerCall, order: Order, pm: number): Promise<object> {
  requireStatus(order, MOVES.sendProof.from);
  if (pm === MANUAL_TRANSFER || pm !== order.payment_method) {
    throw invalid('pm', 'Pesanan ini tidak dibayar dengan akun virtual tersebut.');
  }
  return recordProof(call, order);
}

/** Manual transfer has no account to open, so its proof is also what changes the method to it. */
async function sendTransferProof(call: BuyerCall): Promise<object> {
  const order = await orderFor(call, 'sendProof');
  requireMayUse(call, order, MANUAL_TRANSFER);
  const form = validate(transferForm.and(proofForm), call.input);
  const payments = paymentsWith(order, MANUAL_TRANSFER, {
    amount: amountDue(order),
    bankOrigin: form.bank_origin,
    bankAccount: form.bank_account,
    bankDestination: form.bank_destination,
    transferred: form.transferred,
  });
  return recordProof(call, order, { payment_method: MANUAL_TRANSFER, payments });
}

export const paymentRoutes: Route[] = [
  publicRoute('GET /public/payment-methods', methodsWire),
  buyerRoute('POST /buyer/orders/:id/generate-bast', generateBast),
  buyerRoute('POST /buyer/orders/:id/payment1', sendTransferProof),
  buyerRoute('POST /buyer/orders/check-va', checkAccount),

  ...NUMBERED_ACCOUNTS.flatMap((pm) => [
    buyerRoute(`POST /buyer/orders/:id/create-va${pm}`, async (call) => {
      const { bank_code } = fieldsOf(call, { bank_code: bankCode });
      return openAccount(call, await ownOrder(call), methodFor(call.school, pm, bank_code));
    }),
    buyerRoute(`POST /buyer/orders/:id/payment${pm}`, async (call) =>
      sendAccountProof(call, await ownOrder(call), pm),
    ),
  ]),

  buyerRoute('POST /buyer/orders/create-va', async (call) => {
    const { order_id, pm, other } = validate(orderAndChoiceForm, call.input);
    return openAccount(call, await ownOrder(call, order_id), methodFor(call.school, pm, other));
  }),
  buyerRoute('POST /buyer/orders/upload-va', async (call) => {
    const { order_id, pm } = validate(orderAndChoiceForm, call.input);
    return sendAccountProof(call, await ownOrder(call, order_id), pm);
  }),
];
