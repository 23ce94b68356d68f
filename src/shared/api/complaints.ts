import { z } from 'zod';
import { MAX_COMPLAINT_MESSAGE } from '../domain/orders/order-changes';
import { failureError } from '../results';
import { entity, ignored, instant, key, maybe, named, pageOf, rows, text } from './answers';
import { id, page, posted, requiredText } from './inputs';
import { read, sendOnly, write, type Reader, type ReadOperation, type Route } from './operation';
import { byOrder, orderReached, sameOrder } from './orders';
import { queueable, type QueueableWrite } from './queueable';

const isSchool = (role: string | null): boolean => /buyer|customer|school|pembeli|sekolah/i.test(role ?? '');

export const complaint = z
  .object({
    id: key,
    status: text,
    from: text,
    message: text,
    createdAt: instant,
    updatedAt: instant,
    customerOrderId: text,
    customerOrder: maybe(z.object({ orderNo: text })),
    school: named,
    merchantComplainHistories: rows(z.object({ role: text, message: text, createdAt: instant })),
  })
  .transform(({ merchantComplainHistories: later, from, message, createdAt, ...raw }) => {
    // The opening message may or may not be repeated in the history.
    const opening =
      message !== null && later[0]?.message !== message ? [{ role: from, message, createdAt }] : [];
    return {
      id: raw.id,
      status: raw.status ?? 'waiting_merchant',
      orderId: raw.customerOrderId,
      orderNo: raw.customerOrder?.orderNo ?? null,
      schoolName: raw.school?.name ?? null,
      updatedAt: raw.updatedAt ?? createdAt,
      fromSchool: isSchool(from),
      messages: [...opening, ...later].map(({ role, ...entry }) => ({
        ...entry,
        by: isSchool(role) ? 'Sekolah' : /merchant|seller|penjual/i.test(role ?? '') ? 'Penjual' : 'Operator',
      })),
    };
  });
export type Complaint = z.output<typeof complaint>;

const thread = maybe(entity(complaint));
const said = z.object({ message: requiredText(MAX_COMPLAINT_MESSAGE) });
const inThread = byOrder.extend({ complaintId: id });
const reply = inThread.extend({
  ...said.shape,
  /** How many messages there were, so that a read-back looks only at newer ones. */
  after: z.int().min(0),
});
const changes = { output: ignored, stale: ['complaints', 'orders', 'sellerOrders', 'shopInbox'] } as const;

const details = read({
  access: 'buyer',
  routes: [{ call: 'GET /buyer/complains/{orderId}/details', source: 'spec' }],
  input: byOrder,
  output: thread,
});
const sellerDetails = read({
  ...details,
  access: 'seller',
  routes: [{ call: 'GET /seller/complains/{orderId}/details', source: 'reference' }],
});

/** The other side may well answer in the same words. */
function wroteAfter(
  source: ReadOperation<typeof byOrder, typeof thread>,
): (input: { orderId: string; message: string; after?: number }, readNow: Reader) => Promise<boolean> {
  const other = source.access === 'seller' ? 'Sekolah' : 'Penjual';
  return async ({ orderId, message, after }, readNow) =>
    (await readNow(source, { orderId }))?.messages
      .slice(after)
      .some((entry) => entry.message === message && entry.by !== other) ?? false;
}

/** Once a complaint whose answer was lost shows on screen, the same words would go as a reply. */
const writing = { ...changes, ...posted, action: 'write complaint', subject: sameOrder } as const;

const onlyMessage = sendOnly('message');

function replyIn(
  source: typeof details,
  route: Pick<Route<unknown>, 'call' | 'source'>,
): QueueableWrite<typeof reply, typeof ignored> {
  return queueable({
    ...writing,
    step: { label: 'Pesan komplain', action: 'writeComplaint', leadsTo: null },
    access: source.access,
    routes: [{ ...route, send: onlyMessage }],
    input: reply,
    readBack: wroteAfter(source),
    // A queued reply takes its thread's id and length as they are then, so that a read-back looks only at later messages.
    async refresh(input, readNow) {
      const found = await readNow(source, { orderId: input.orderId });
      if (found) return { ...input, complaintId: found.id, after: found.messages.length };
      throw failureError('rejected', 'Komplain pesanan ini tidak ditemukan di server.');
    },
  });
}

export const complaints = {
  list: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/complains', source: 'reference' }],
    input: z.object({ page }),
    output: pageOf(complaint),
  }),
  /** Null, or a 404, when the order has none. */
  details,
  open: queueable({
    ...writing,
    step: { label: 'Komplain', action: 'openComplaint', leadsTo: 'complained' },
    access: 'buyer',
    routes: [
      {
        call: 'POST /buyer/complains/{orderId}',
        source: 'spec',
        send: ({ orderId, message }) => ({ json: { title: `Komplain Pesanan ${orderId}`, message } }),
      },
    ],
    input: byOrder.extend(said.shape),
    readBack: async (input, readNow) =>
      (await orderReached('complained', 'complaint_closed')(input, readNow)) &&
      wroteAfter(details)(input, readNow),
  }),
  reply: replyIn(details, { call: 'POST /buyer/complains/{complaintId}/reply', source: 'spec' }),
  close: write({
    ...changes,
    access: 'buyer',
    routes: [
      {
        call: 'POST /buyer/complains/{complaintId}/close',
        source: 'spec',
        send: () => onlyMessage({ message: 'Komplain ditutup oleh Sekolah' }),
      },
    ],
    input: inThread,
    readBack: orderReached('complaint_closed'),
  }),
  sellerDetails,
  sellerReply: replyIn(sellerDetails, {
    call: 'POST /seller/complains/{complaintId}/reply',
    source: 'reference',
  }),
  sellerClose: write({
    ...changes,
    access: 'seller',
    routes: [
      {
        call: 'POST /seller/complains/{complaintId}/close',
        source: 'reference',
        send: () => onlyMessage({ message: 'Komplain ditutup oleh Penjual' }),
      },
    ],
    input: inThread,
    readBack: async ({ orderId }, readNow) => (await readNow(sellerDetails, { orderId }))?.status === 'done',
  }),
};
