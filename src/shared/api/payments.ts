import { z } from 'zod';
import { BILLED_STATUSES } from '../domain/orders/order-status';
import { hasNumberedRoutes, type PaymentMethod } from '../domain/orders/payment';
import { flag, key, listOf, maybe, rows, text } from './answers';
import { day, id, requiredText, rupiah, wireId } from './inputs';
import { attachment, read, write, type Attachment, type Uploads, type Reader } from './operation';
import { byOrder, orderMove, orderReached, orders } from './orders';
import { queueable } from './queueable';
import { successOnly } from './success-only';

const listedMethod = z
  .object({
    id: z.coerce.number().int().positive(),
    name: text,
    alias: text,
    other: text,
    img: text,
    image: text,
    autoVerify: flag,
    info: maybe(z.object({ inCity: rows(z.object({ id: key, name: text, other: text })) })),
    banks: rows(z.object({ id: key, name: text, accountNo: text, accountName: text })),
  })
  .transform((raw): PaymentMethod => ({
    method: raw.id,
    name: raw.name ?? raw.alias ?? `Metode ${raw.id}`,
    other: raw.other,
    image: raw.img ?? raw.image,
    autoVerify: raw.autoVerify,
    regions: (raw.info?.inCity ?? []).map(({ id: provinceId, ...region }) => ({ provinceId, ...region })),
    banks: raw.banks,
  }));

const paying = { ...orderMove, output: successOnly } as const;

const byMethod = byOrder.extend({ pm: z.int().min(1) });
const withChoice = byMethod.extend({ other: z.string().max(200).nullable() });
const proof = {
  date: day,
  file: attachment,
  /** The proof already on the order, so that a read-back does not take it for this one. */
  replaces: z.string().nullable(),
};

function proofFile({ orderId, file }: { orderId: string; file: Attachment }): Uploads {
  return { orderId, type: 'payment', files: [file] };
}

async function proofArrived(
  input: { orderId: string; replaces: string | null },
  readNow: Reader,
): Promise<boolean> {
  const { paymentFile } = await readNow(orders.details, { orderId: input.orderId });
  return paymentFile !== null && paymentFile !== input.replaces;
}

const reporting = {
  ...paying,
  action: 'report payment',
  entered: ({ replaces, ...reported }: { replaces: string | null }) => reported,
  describe: () => 'bukti pembayaran',
  preview: (_order: unknown, { date }: { date: string }) => ({ paymentDate: date }),
  attachments: proofFile,
  readBack: proofArrived,
};

export const payments = {
  methods: read({
    access: 'public',
    routes: [{ call: 'GET /public/payment-methods', source: 'spec' }],
    output: listOf(listedMethod),
  }),
  generateBast: write({
    ...paying,
    routes: [{ call: 'POST /buyer/orders/{orderId}/generate-bast', source: 'spec' }],
    input: withChoice,
    readBack: orderReached(...BILLED_STATUSES),
  }),
  createAccount: write({
    ...paying,
    // The status stays, but the practice bank now has an account to report on.
    stale: ['orders', 'practice'],
    routes: [
      {
        call: 'POST /buyer/orders/{orderId}/create-va{pm}',
        source: 'spec',
        when: ({ pm }) => hasNumberedRoutes(pm),
        send: ({ pm, other }) => (pm === 5 ? { json: { bankCode: other } } : {}),
      },
      {
        call: 'POST /buyer/orders/create-va',
        source: 'spec',
        send: ({ orderId, pm, other }) => ({ json: { orderId: wireId(orderId), pm, other } }),
      },
    ],
    input: withChoice.extend({
      /** The expiry of the account being renewed, so that a read-back does not take it for the new one. */
      renews: z.string().nullable(),
    }),
    entered: ({ pm, other }) => [pm, other],
    describe: () => 'pembuatan akun virtual',
    async readBack({ orderId, pm, renews }, readNow) {
      const { paymentMethod, payment } = await readNow(orders.details, { orderId });
      return paymentMethod === pm && payment?.va != null && (renews === null || payment.expired !== renews);
    },
  }),
  check: write({
    access: 'buyer',
    routes: [
      {
        call: 'POST /buyer/orders/check-va',
        source: 'spec',
        send: ({ orderId, pm }) => ({ json: { orderId: wireId(orderId), pm } }),
      },
    ],
    input: byMethod,
    stale: ['orders'],
    repeatable: true,
  }),
  sendProof: queueable({
    ...reporting,
    step: { label: 'Bukti pembayaran', action: 'pay', leadsTo: 'paid' },
    routes: [
      {
        call: 'POST /buyer/orders/{orderId}/payment{pm}',
        source: 'spec',
        when: ({ pm }) => hasNumberedRoutes(pm),
        send: ({ date, file }, { stored }) => ({ json: { date, paymentFile: stored(file) } }),
      },
      {
        call: 'POST /buyer/orders/upload-va',
        source: 'spec',
        send: ({ orderId, pm, date, file }, { stored }) => ({
          json: { orderId: wireId(orderId), pm, date, paymentFile: stored(file) },
        }),
      },
    ],
    input: byMethod.extend(proof),
  }),
  sendTransferProof: queueable({
    ...reporting,
    step: { label: 'Bukti transfer', action: 'pay', leadsTo: 'paid' },
    routes: [
      {
        call: 'POST /buyer/orders/{orderId}/payment1',
        source: 'spec',
        send: ({ orderId, file, replaces, bankDestination, ...transfer }, { stored }) => ({
          json: { ...transfer, bankDestination: wireId(bankDestination), paymentFile: stored(file) },
        }),
      },
    ],
    input: byOrder.extend({
      ...proof,
      bankOrigin: requiredText(100),
      bankAccount: requiredText(30).regex(/^\d*$/, 'Nomor rekening hanya berisi angka'),
      bankDestination: id,
      transferred: rupiah.min(1, 'Nominal harus lebih dari 0'),
    }),
  }),
};
