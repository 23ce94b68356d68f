// A thread is open exactly while its order is in `complained`, so the order's status guards every message.
import { sql } from 'kysely';
import { z } from 'zod';
import { MAX_COMPLAINT_MESSAGE } from '@/shared/domain/orders/order-changes';
import { done, legacyDone } from '../http/answers';
import { found } from '../http/errors';
import { paginate } from '../http/pagination';
import { buyerRoute, sellerRoute, type Route, type UserCall } from '../http/route';
import { optional, text, validate } from '../http/validation';
import { moveOrder } from '../orders/move-order';
import { MOVES, type MoveName } from '../orders/moves';
import { ownOrder } from '../orders/order';
import { addMessage, complaintsOf, complaintWire, threadFor, type Complaint } from './thread';

const COMPLAINTS_PER_PAGE = 20;

const messageForm = z.object({ message: text(MAX_COMPLAINT_MESSAGE) });
const openingForm = messageForm.extend({ title: optional(text(200)) });

function list(call: UserCall): Promise<object> {
  const openFirst = complaintsOf(call)
    .orderBy(sql`status = 'done'`)
    .orderBy('updated_at', 'desc')
    .orderBy('id', 'desc');
  return paginate(openFirst, { url: call.url, input: call.input, perPage: COMPLAINTS_PER_PAGE }, (rows) =>
    Promise.all(rows.map((row) => complaintWire(call, row))),
  );
}

async function details(call: UserCall): Promise<object> {
  const order = await ownOrder(call);
  const complaint = await complaintsOf(call).where('order_id', '=', order.id).executeTakeFirst();
  return complaint
    ? done('Rincian komplain', await complaintWire(call, complaint))
    : done('Belum ada komplain', null);
}

async function open(call: UserCall): Promise<object> {
  const order = await moveOrder(call, await ownOrder(call), 'openComplaint');
  const { title, message } = validate(openingForm, call.input);
  const complaint = await threadFor(call, order, title ?? `Komplain Pesanan ${order.id}`);
  await addMessage(call, complaint, message, 'waiting_merchant');
  return done(MOVES.openComplaint.says);
}

async function write(call: UserCall, move: MoveName, status: Complaint['status']): Promise<object> {
  const row = await complaintsOf(call).where('id', '=', call.pathId).executeTakeFirst();
  const complaint = found(row, 'Komplain');
  await moveOrder(call, await ownOrder(call, complaint.order_id), move);
  await addMessage(call, complaint, validate(messageForm, call.input).message, status);
  return done(status === 'done' ? 'Komplain ditutup' : 'Pesan dikirim');
}

// As on the backend, `details` and the opening call take the order's id, and the others the complaint's.
export const complaintRoutes: Route[] = [
  buyerRoute('GET /buyer/complains', list),
  buyerRoute('GET /buyer/complains/:id/details', details),
  buyerRoute('POST /buyer/complains/:id', open),
  buyerRoute('POST /buyer/complains/:id/reply', (call) => write(call, 'writeComplaint', 'waiting_merchant')),
  buyerRoute('POST /buyer/complains/:id/close', (call) => write(call, 'closeComplaint', 'done')),
  sellerRoute('POST /apiv1/complain/merchant', async (call) =>
    legacyDone('Daftar komplain', await list(call)),
  ),
  sellerRoute('GET /seller/complains/:id/details', details),
  sellerRoute('POST /seller/complains/:id/reply', (call) =>
    write(call, 'answerComplaint', 'waiting_customer'),
  ),
  sellerRoute('POST /seller/complains/:id/close', (call) => write(call, 'settleComplaint', 'done')),
];
