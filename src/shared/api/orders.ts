import { z } from 'zod';
import { countedBill } from '../domain/orders/handover';
import {
  MAX_BAST_PHOTOS,
  MAX_CANCELLATION_REASON,
  MAX_FINE_NOTE,
  MAX_SIGNER_TEXT,
} from '../domain/orders/order-limits';
import { BILLED_STATUSES, isOneOf, type OrderStatus } from '../domain/orders/order-status';
import { entity, ignored, listOf, maybe, pageOf, text } from './answers';
import { day, id, keyword, optionalText, page, requiredText, rupiah, wireId } from './inputs';
import { attachment, read, write, type Reader } from './operation';
import { imageOf, queueable } from './queueable';
import { activity, order, scan } from './shapes/order';

export const byOrder = z.object({ orderId: id });
export const orderQuery = z.object({ q: keyword, status: id.optional(), page });

const details = read({
  access: 'buyer',
  routes: [{ call: 'GET /buyer/orders/{orderId}/details', source: 'spec' }],
  input: byOrder,
  output: entity(order),
  holds: 'order',
});

type StatusReadBack = (input: { orderId: string }, readNow: Reader) => Promise<boolean>;

/** Makes read-backs for writes that have taken effect once `source` shows the order in one of some statuses. */
export function reachedIn(source: typeof details): (...statuses: OrderStatus[]) => StatusReadBack {
  return (...statuses) =>
    async ({ orderId }, readNow) =>
      isOneOf((await readNow(source, { orderId })).status, statuses);
}

export const orderReached = reachedIn(details);

export const sameOrder = ({ orderId }: { orderId: string }): string => orderId;
export const orderMove = { access: 'buyer', output: ignored, stale: ['orders'], subject: sameOrder } as const;

const photos = z.array(attachment).max(MAX_BAST_PHOTOS, `Paling banyak ${MAX_BAST_PHOTOS} foto`);

const BAST_TEXTS = ['documentDate', 'signPosition', 'signId', 'signPhone', 'lateChargeNote'] as const;

export const orders = {
  list: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/orders', source: 'spec' }],
    input: orderQuery,
    output: pageOf(order),
    holds: 'orders',
  }),
  details,
  history: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/orders/{orderId}/activities', source: 'spec' }],
    input: byOrder,
    output: listOf(activity),
  }),
  tracking: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/orders/{orderId}/tracking', source: 'spec' }],
    input: byOrder,
    // The reference answers the latest scan alone.
    output: z.union([listOf(scan), scan.transform((only) => [only])]),
  }),
  /** What happened to all of the school's orders. */
  log: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/activities', source: 'spec' }],
    input: z.object({ page }),
    output: pageOf(activity),
  }),
  signer: read({
    access: 'buyer',
    routes: [{ call: 'GET /buyer/orders/{orderId}/sign', source: 'spec' }],
    input: byOrder,
    output: maybe(z.object({ signName: text, signPosition: text, signId: text, signPhone: text })),
  }),
  cancel: write({
    ...orderMove,
    routes: [{ call: 'POST /buyer/orders/{orderId}/canceled', source: 'assumed' }],
    input: byOrder.extend({ reason: requiredText(MAX_CANCELLATION_REASON) }),
    stale: ['orders', 'catalogue', 'budgets', 'negotiations'],
    readBack: orderReached('canceled'),
  }),
  answerOffer: write({
    ...orderMove,
    routes: [{ call: 'POST /buyer/orders/{orderId}/process-merchant-offer', source: 'spec' }],
    input: byOrder.extend({ accept: z.boolean() }),
    readBack: (input, readNow) => orderReached(input.accept ? 'processed' : 'canceled')(input, readNow),
  }),
  markArrived: queueable({
    ...orderMove,
    step: { label: 'Tanda barang tiba', action: 'markArrived', leadsTo: 'delivered' },
    isSameByAnyone: true,
    routes: [{ call: 'POST /buyer/orders/{orderId}/arrived', source: 'spec' }],
    input: byOrder,
    readBack: orderReached('delivered', 'bast_created', 'received', ...BILLED_STATUSES),
  }),
  saveBast: queueable({
    ...orderMove,
    step: { label: 'Isian BAST', action: 'saveBast', leadsTo: 'bast_created' },
    routes: [
      {
        call: 'POST /buyer/orders/{orderId}/create-bast',
        source: 'spec',
        send: ({ bast, bastItems }, { stored }) => ({
          json: {
            bast: { ...bast, images: bast.images.map(stored) },
            bastItems: bastItems.map((item) => ({ ...item, id: wireId(item.id) })),
          },
        }),
      },
    ],
    input: byOrder.extend({
      bast: z.object({
        documentDate: day,
        signName: requiredText(MAX_SIGNER_TEXT),
        signPosition: requiredText(MAX_SIGNER_TEXT),
        signId: optionalText(MAX_SIGNER_TEXT),
        signPhone: optionalText(20),
        lateCharge: rupiah,
        lateChargeNote: optionalText(MAX_FINE_NOTE),
        images: photos,
      }),
      bastItems: z.array(z.object({ id, quantity: z.int().min(0) })).min(1),
      /** There is a saved BAST already, which a read-back could take for this one. */
      revises: z.boolean().default(false),
    }),
    attachments: ({ orderId, bast }) => ({ orderId, type: 'bast', files: bast.images }),
    preview({ items }, { bast, bastItems }) {
      const counted = items.map((line) => ({
        line,
        count: bastItems.find((item) => item.id === line.id)?.quantity ?? 0,
      }));
      const totals = (lines: typeof counted): { totalPrice: number | null; taxPrice: number | null } => {
        const { goods, tax } = countedBill(lines, 0, 0);
        return { totalPrice: goods, taxPrice: tax };
      };
      return {
        // The backend's bill is still that of the counts before these.
        bill: null,
        bast: { ...bast, ...totals(counted), images: bast.images.map(imageOf), totalQty: null },
        items: counted.map((each) => ({ ...each.line, bast: { quantity: each.count, ...totals([each]) } })),
      };
    },
    // Saving again replaces the draft.
    repeatable: true,
    async readBack({ orderId, bast, bastItems, revises }, readNow, stored) {
      const { status, items, bast: saved } = await readNow(details, { orderId });
      if (saved === null || !isOneOf(status, ['bast_created', 'received', ...BILLED_STATUSES])) return false;
      const hasPhoto = (name: string): boolean =>
        name !== '' && saved.images.some((kept) => kept.endsWith(name));
      // A revision may change any one detail, so all of them must be as they were sent.
      const isRevised = (): boolean =>
        BAST_TEXTS.every((field) => (saved[field] ?? '') === bast[field]) &&
        saved.images.length === bast.images.length &&
        bast.images.map(stored).every(hasPhoto);
      return (
        saved.signName === bast.signName &&
        saved.lateCharge === bast.lateCharge &&
        bastItems.every(
          (sent) => items.find((item) => item.id === sent.id)?.bast?.quantity === sent.quantity,
        ) &&
        (!revises || isRevised())
      );
    },
  }),
  receive: queueable({
    ...orderMove,
    step: { label: 'Konfirmasi penerimaan', action: 'receive', leadsTo: 'received' },
    routes: [
      {
        call: 'POST /buyer/orders/{orderId}/receive',
        source: 'spec',
        send: ({ images }, { stored }) => ({ json: { images: images.map(stored) } }),
      },
    ],
    input: byOrder.extend({ images: photos.min(1, 'Tambahkan sedikitnya satu foto barang') }),
    attachments: ({ orderId, images }) => ({ orderId, type: 'bast', files: images }),
    readBack: orderReached('received', ...BILLED_STATUSES),
  }),
};
