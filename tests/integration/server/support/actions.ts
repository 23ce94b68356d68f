// Every action on an order as a well-formed request, whatever the order's status.
import type { Answer, Client, Wire } from './client';
import { pdfOfSize, png } from './files';
import { TODAY } from './market';
import type { ActionName } from './spec';
import { bastBody, tryUpload, type Deal } from './steps';

/** `order` is as the school last read it. */
export type Parties = Pick<Deal, 'school' | 'shop' | 'order'>;
type Action = (parties: Parties) => Promise<Answer>;

export function formOf(fields: Record<string, string | Buffer>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields))
    form.set(name, typeof value === 'string' ? value : new File([new Uint8Array(value)], 'berkas.pdf'));
  return form;
}

export const detailsOf = (school: Client, id: number): Promise<Wire> =>
  school.read(`/buyer/orders/${id}/details`);

export async function allOrders(school: Client): Promise<Wire[]> {
  const orders: Wire[] = [];
  for (let page = 1, last = 1; page <= last; page++) {
    const { data, last_page } = await school.read(`/buyer/orders?page=${page}`);
    orders.push(...data);
    last = last_page;
  }
  return orders;
}

const reason = { reason: 'Salah perhitungan' };
const [YES, NO] = [{ status: 'terima' }, { status: 'tolak' }];

const bySchool =
  (action: string, body: (order: Wire) => object = () => ({})): Action =>
  ({ school, order }) =>
    school.post(`/buyer/orders/${order.id}/${action}`, body(order));
const byShop =
  (action: string, body: object): Action =>
  ({ shop, order }) =>
    shop.post(`/seller/orders/${order.id}/${action}`, body);
const byShopOld =
  (action: string, body: object): Action =>
  ({ shop, order }) =>
    shop.post(`/apiv1/customerorder/${order.id}/${action}`, body);
const played =
  (name: string): Action =>
  ({ school, order }) =>
    school.post(`/practice/orders/${order.id}/moves`, { name });

/** Without a thread there is no id to write to, and the call finds nothing. */
const inThread =
  (side: 'buyer' | 'seller', action: string): Action =>
  async ({ school, shop, order }) => {
    const client = side === 'buyer' ? school : shop;
    const { body } = await client.get(`/${side}/complains/${order.id}/details`);
    return client.post(`/${side}/complains/${body.data?.id ?? 0}/${action}`, { message: 'Pesan' });
  };

/** Uploads only when the status calls for a file, so that a refused action has stored none. */
const withUpload =
  (type: string, during: string[], action: string, body: (resource: string) => object): Action =>
  async (parties) => {
    const { school, order } = parties;
    const sent = during.includes(order.purchase_status)
      ? await tryUpload(school, order.id, type, png())
      : null;
    return bySchool(action, () => body(sent?.body.data?.resource ?? 'uploads/tidak-ada.png'))(parties);
  };

export const ACTIONS: Record<ActionName, Action> = {
  sendOn: bySchool('process', () => ({ status: 'ready' })),
  cancel: bySchool('canceled', () => reason),
  acceptOffer: bySchool('process-merchant-offer', () => ({ accept: true })),
  declineOffer: bySchool('process-merchant-offer', () => ({ accept: false })),
  change: bySchool('updating', ({ customer_order_items: [{ id, quantity }] }) => ({
    items: [{ id, qty: quantity % 2 === 0 ? quantity - 1 : quantity + 3 }],
    type: 'updating',
  })),
  askCancel: bySchool('canceling', () => reason),
  arrive: bySchool('arrived'),
  refuse: bySchool('returning', () => reason),
  confirmReturn: bySchool('returned', () => reason),
  complain: ({ school, order }) =>
    school.post(`/buyer/complains/${order.id}`, {
      title: `Komplain Pesanan ${order.id}`,
      message: 'Ada yang rusak',
    }),
  reply: inThread('buyer', 'reply'),
  endComplaint: inThread('buyer', 'close'),
  uploadPhoto: ({ school, order }) => tryUpload(school, order.id, 'bast', png()),
  saveBast: bySchool('create-bast', (order) => bastBody(order)),
  receive: withUpload('bast', ['bast_created'], 'receive', (resource) => ({ images: [resource] })),
  generateBast: bySchool('generate-bast', () => ({ pm: 2 })),
  openAccount: bySchool('create-va2'),
  sendProof: withUpload('payment', ['bast_generated', 'paid', 'payment_problem'], 'payment2', (resource) => ({
    date: TODAY,
    payment_file: resource,
  })),
  checkPayment: ({ school, order }) => school.post('/buyer/orders/check-va', { order_id: order.id, pm: 2 }),
  askClosing: bySchool('closing', () => formOf({ ...reason, closing_file: pdfOfSize(100) })),
  rateProduct: bySchool('product-review', (order) => ({
    customer_order_item_id: order.customer_order_items[0].id,
    rating: 4,
  })),
  rateShop: bySchool('merchant-review', () => ({ rating: 4 })),
  uploadTaxInvoice: bySchool('tax-invoice', () => formOf({ tax_invoice_file: pdfOfSize(100) })),
  removeTaxInvoice: ({ school, order }) => school.delete(`/buyer/orders/${order.id}/tax-invoice`),

  accept: byShopOld('time-limit', { time_limit: 14 }),
  propose: byShopOld('time-limit', { time_limit: 21, shipping_cost: 77_000 }),
  reject: byShopOld('reject', { reason_rejection: 'Stok kosong' }),
  ship: byShopOld('courier', { courier_receipt: 'RESI-001' }),
  bookPickup: byShop('pickup', {}),
  acceptChange: byShop('process-updating', YES),
  declineChange: byShop('process-updating', NO),
  acceptCancel: byShop('process-canceling', YES),
  declineCancel: byShop('process-canceling', NO),
  acceptReturn: byShop('process-returning', YES),
  declineReturn: byShop('process-returning', NO),
  sellerReply: inThread('seller', 'reply'),
  sellerEndComplaint: inThread('seller', 'close'),

  collect: played('collect'),
  scan: played('scan'),
  confirmShippingCost: played('confirmShippingCost'),
  reportPaid: played('reportPaid'),
  verifyPayment: played('verifyPayment'),
  disputePayment: played('disputePayment'),
  forwardPayment: played('forwardPayment'),
  approveClosing: played('approveClosing'),
  declineClosing: played('declineClosing'),
};

/** Takes actions that must succeed, and answers the order after the last. */
export async function act(parties: Parties, ...names: ActionName[]): Promise<Wire> {
  const { school, order } = parties;
  for (const name of names) {
    const { status, bytes } = await ACTIONS[name]({ ...parties, order: await detailsOf(school, order.id) });
    if (status !== 200) throw new Error(`${name} answered ${status}: ${bytes.toString()}`);
  }
  return detailsOf(school, order.id);
}
