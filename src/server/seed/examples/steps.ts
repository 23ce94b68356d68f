// What the parties of an example order do, each through the route that the app would call.
import { samplePdf } from '@/pdf/sample';
import { dayOf } from '@/shared/domain/dates';
import { withTax } from '@/shared/domain/orders/tax';
import type { Work } from '../../db/tables';
import type { MoveName } from '../../orders/moves';
import type { Order } from '../../orders/order';
import { waybillFor } from '../../outside/courier';
import type { Actor } from '../../practice/actor';
import { saveUpload } from '../../uploads/uploads';
import { parcelPhoto } from './files';

export interface Scene extends Work {
  /** As it was placed. */
  order: Order;
  school: Actor;
  seller: Actor;
}

export interface Step {
  /** Since the step before. */
  days: number;
  take: (scene: Scene) => Promise<void>;
}

type Input = Record<string, unknown>;

const FICTIONAL = '(Contoh fiktif untuk latihan.)';
const VIRTUAL_ACCOUNT = 2;

const step = (days: number, take: Step['take']): Step => ({ days, take });
const bySchool = (days: number, action: string, input?: Input): Step =>
  step(days, ({ school, order }) => school(`POST /buyer/orders/:id/${action}`, order.id, input));
const bySeller = (days: number, action: string, input: (order: Order) => Input): Step =>
  step(days, ({ seller, order }) =>
    seller(`POST /apiv1/customerorder/:id/${action}`, order.id, input(order)),
  );
const sellerAgrees = (request: string): Step =>
  step(1, ({ seller, order }) =>
    seller(`POST /seller/orders/:id/process-${request}`, order.id, { status: 'terima' }),
  );
const byOutsider = (days: number, name: MoveName): Step =>
  step(days, ({ school, order }) => school('POST /practice/orders/:id/moves', order.id, { name }));

/** Of the first line's price, to the hundred rupiah. */
function share({ lines: [line] }: Order, percent: number): number {
  return line ? Math.round((withTax(line) * percent) / 10_000) * 100 : 0;
}

async function negotiationId({ db, order }: Scene): Promise<number> {
  const negotiations = db
    .selectFrom('negotiations')
    .select('id')
    .where('order_item_id', '=', order.lines[0]?.id ?? null);
  return (await negotiations.executeTakeFirstOrThrow()).id;
}

async function complaintId({ db, order }: Scene): Promise<number> {
  return (
    await db.selectFrom('complaints').select('id').where('order_id', '=', order.id).executeTakeFirstOrThrow()
  ).id;
}

function saveBast({ school, order, now }: Scene): Promise<void> {
  return school('POST /buyer/orders/:id/create-bast', order.id, {
    bast: {
      document_date: dayOf(now),
      sign_name: 'Kepala Sekolah Latihan',
      sign_position: 'Kepala Sekolah',
      sign_id: '000000000000000001',
    },
    bast_items: order.lines.map(({ id, quantity }) => ({ id, quantity })),
  });
}

export const STEPS = {
  bid: step(0, ({ school, order }) =>
    school('POST /buyer/negotiations', null, {
      customer_order_item_id: order.lines[0]?.id,
      nego_price: share(order, 90),
      message: `Mohon harga khusus untuk sekolah. ${FICTIONAL}`,
    }),
  ),
  counter: step(1, async (scene) =>
    scene.seller('POST /apiv1/negotiation/merchant/send', null, {
      id: await negotiationId(scene),
      merchant_price: share(scene.order, 95),
      merchant_message: 'Ini harga terbaik kami.',
    }),
  ),
  deal: step(0, async (scene) =>
    scene.school('POST /buyer/negotiations/accept', null, { negotiation_id: await negotiationId(scene) }),
  ),
  sendOn: bySchool(0, 'process'),

  cancel: bySchool(1, 'canceled', { reason: 'Salah sumber dana' }),
  reject: bySeller(1, 'reject', () => ({ reason_rejection: 'Barang sedang kosong di gudang' })),
  accept: bySeller(1, 'time-limit', ({ time_limit }) => ({ time_limit })),
  propose: bySeller(1, 'time-limit', (order) => ({
    time_limit: order.time_limit + 7,
    shipping_cost: order.shipping_cost + 25_000,
  })),
  askChange: step(1, ({ school, order }) =>
    school('POST /buyer/orders/:id/updating', order.id, {
      items: order.lines.map(({ id, quantity }) => ({ id, qty: quantity + 2 })),
    }),
  ),
  askCancel: bySchool(2, 'canceling', { reason: 'Ingin mengubah rincian pesanan' }),
  allowCancel: sellerAgrees('canceling'),

  ship: bySeller(2, 'courier', ({ id }) => ({ courier_receipt: waybillFor(id) })),
  bringOver: bySeller(2, 'courier', () => ({})),
  bookPickup: step(1, ({ seller, order }) => seller('POST /seller/orders/:id/pickup', order.id)),
  scan: byOutsider(1, 'scan'),
  arrive: bySchool(1, 'arrived'),
  refuse: bySchool(1, 'returning', { reason: 'Barang yang datang tidak sesuai pesanan' }),
  allowReturn: sellerAgrees('returning'),

  complain: step(0, ({ school, order }) =>
    school('POST /buyer/complains/:id', order.id, {
      message: `Satu ${order.lines[0]?.name ?? 'barang'} rusak saat tiba. Mohon diganti. ${FICTIONAL}`,
    }),
  ),
  apologise: step(1, async (scene) =>
    scene.seller('POST /seller/complains/:id/reply', await complaintId(scene), {
      message: 'Mohon maaf. Penggantinya bisa kami antar besok pagi. Apakah ada yang menerima di sekolah?',
    }),
  ),
  endComplaint: step(2, async (scene) =>
    scene.school('POST /buyer/complains/:id/close', await complaintId(scene), {
      message: 'Komplain ditutup oleh Sekolah',
    }),
  ),

  saveBast: step(1, saveBast),
  receive: step(0, async (scene) => {
    const photo = await saveUpload(scene, scene.order, 'bast', 'file', parcelPhoto(scene.order.id));
    await scene.school('POST /buyer/orders/:id/receive', scene.order.id, { images: [photo] });
  }),
  generateBast: bySchool(1, 'generate-bast', { pm: VIRTUAL_ACCOUNT }),
  // The steps from here to an unsettled status take no days, so that the account has not expired yet.
  openAccount: bySchool(0, `create-va${VIRTUAL_ACCOUNT}`),
  sendProof: step(0, async (scene) => {
    const proof = await saveUpload(scene, scene.order, 'payment', 'file', samplePdf('Bukti pembayaran'));
    await scene.school(`POST /buyer/orders/:id/payment${VIRTUAL_ACCOUNT}`, scene.order.id, {
      date: dayOf(scene.now),
      payment_file: proof,
    });
  }),
  dispute: byOutsider(0, 'disputePayment'),
  askClosing: bySchool(0, 'closing', {
    reason: 'Salah sumber dana',
    closing_file: samplePdf('Surat pembatalan'),
  }),
  allowClosing: byOutsider(2, 'approveClosing'),
  verify: byOutsider(1, 'verifyPayment'),
  forward: byOutsider(1, 'forwardPayment'),
  rate: step(1, async ({ school, order }) => {
    const verdict = { rating: 5, message: `Sesuai pesanan dan tiba tepat waktu. ${FICTIONAL}` };
    await school('POST /buyer/orders/:id/merchant-review', order.id, verdict);
    for (const { id } of order.lines) {
      await school('POST /buyer/orders/:id/product-review', order.id, {
        ...verdict,
        customer_order_item_id: id,
      });
    }
  }),
} satisfies Record<string, Step>;

export type StepName = keyof typeof STEPS;
