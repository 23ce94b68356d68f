// For each route that needs a sign-in: a request that succeeds for its owner, and what it must do for a stranger.
import { ADDRESS, BANK_ACCOUNT, lastLink, lastOtp } from './account';
import { formOf } from './actions';
import { ACCOUNT, editOf, PRODUCT, profileOf, SHOP, withFiles } from './back-office';
import type { Client, Wire } from './client';
import { pdfOfSize, png } from './files';
import { TODAY } from './market';
import { bastBody, mappingFor, upload } from './steps';

/** The example orders of `kepsek`'s school, and its cart at shop 1, compared with shop 2. */
export interface World {
  school: Client;
  shop: (id: number) => Client;
  orderIn: (status: string) => Wire;
  cart: Wire;
  groups: Wire[];
}

/** The seller who owns a request unless it names another. */
export const OWNER = 6;

export interface Attempt {
  /** For the placeholders in the path. */
  id?: string | number | string[];
  query?: string;
  body?: object;
  shop?: number;
  /** A stranger's answer, where it is not 404. With 200, the call did nothing and says nothing. */
  refusal?: number;
  /** For a read of the caller's own things: text that only the owner's answer holds. */
  secret?: string;
  /** For a write to the caller's own things: the read that shows it. */
  shownBy?: (owner: Client) => Promise<unknown>;
}
type Make<Value> = (world: World) => Value | Promise<Value>;
/** In place of an attempt: why the route holds nothing that is anyone's. */
export type Case = Make<Attempt> | string;

const reason = { reason: 'Salah perhitungan' };
const message = { message: 'Pesan' };
const yes = { status: 'terima' };
const terms = { time_limit: 14, shipping_cost: 50_000 };

type Body = (order: Wire, world: World) => object | Promise<object>;
const onOrder =
  (status: string, body?: object | Body): Make<Attempt> =>
  async (world) => {
    const order = world.orderIn(status);
    const sent = typeof body === 'function' ? await body(order, world) : body;
    return { id: order.id, shop: order.merchant_id, body: sent };
  };
const proof =
  (more: object = {}): Body =>
  async ({ id }, { school }) => ({
    ...{ order_id: id, pm: 2, date: TODAY, ...more },
    payment_file: await upload(school, id, 'payment'),
  });

const onCart =
  (body: (world: World) => object = () => ({})): Make<Attempt> =>
  (world) => ({ body: { cart_id: world.cart.id, ...body(world) } });
const onRivalLine = (more: (line: Wire) => object): Make<Attempt> =>
  onCart(({ groups: [, { id, compare_items }] }) => ({
    group_id: id,
    cart_item_id: compare_items[0].cart_item_id,
    ...more(compare_items[0]),
  }));
const checkout: Make<Attempt> = ({ cart }) => ({ body: { carts: [cart.id] } });

const bid = ({ cart }: World): object => ({
  cart_id: cart.id,
  cart_items: [{ id: cart.cart_items[0].id, nego_price: 50_000 }],
});
/** A bid on the cart that waits for shop 1, or that the shop has countered. */
const onBid =
  (state: 'waiting' | 'countered', body: (id: number, world: World) => object): Make<Attempt> =>
  async (world) => {
    await world.school.write('/buyer/negotiations/bulk-create', bid(world));
    const [{ id }] = (await world.shop(1).read('/apiv1/negotiation/merchant')).result.data;
    if (state === 'countered')
      await world.shop(1).write('/apiv1/negotiation/merchant/send', { id, merchant_price: 52_000 });
    return { id, shop: 1, body: body(id, world) };
  };

const inThread: Make<Attempt> = async ({ school, orderIn }) => {
  const order = orderIn('complained');
  const { id } = (await school.read(`/buyer/complains/${order.id}/details`)).data;
  return { id, shop: order.merchant_id, body: message };
};

const firstOf = async (shop: Client, path: string): Promise<Wire> => {
  const { result } = await shop.read(path);
  return (result.data ?? result)[0];
};
const productOf = ({ shop }: World): Promise<Wire> => firstOf(shop(OWNER), `${ACCOUNT}/products`);
const onListed =
  (list: string, attempt: Attempt): Make<Attempt> =>
  async ({ shop }) => ({ id: (await firstOf(shop(OWNER), list)).id, ...attempt });
const SHOWCASES = '/apiv1/merchantstorages';
const NOTES = `/public/merchantnote/merchant/${OWNER}/show`;
const note = { title: 'Libur', content: 'Tutup pada hari raya' };

async function asked(world: World): Promise<Wire> {
  const { id } = await productOf(world);
  await world.school.write(`/buyer/products/${id}/discussion`, { message: 'Ada warna ungu?' });
  return (await world.school.read(`/public/products/discussions/${id}`)).data[0];
}

async function followed({ school }: World): Promise<number> {
  await school.write('/apiv1/merchantfollower/merchant/3/new');
  return (await school.read('/apiv1/merchantfollower/customer/merchant/3')).result.id;
}

const listing =
  (status: string, secret: (order: Wire) => string = (order) => order.order_no): Make<Attempt> =>
  ({ orderIn }) => ({ secret: secret(orderIn(status)), shop: orderIn(status).merchant_id });
const holding =
  (secret: string): Make<Attempt> =>
  () => ({ secret });
const after =
  (prepare: Make<unknown>, make: Make<Attempt>): Make<Attempt> =>
  async (world) => {
    await prepare(world);
    return make(world);
  };
const changing =
  (path: string, attempt: Attempt = {}): Make<Attempt> =>
  () => ({ ...attempt, shownBy: (owner) => owner.read(path) });
const notified: Make<unknown> = ({ shop, orderIn }) =>
  shop(orderIn('ready').merchant_id).write(`/apiv1/customerorder/${orderIn('ready').id}/time-limit`, terms);
const signOut =
  (path: string): Make<Attempt> =>
  () => ({ shownBy: async (owner) => (await owner.get(path)).status });

const askedFor =
  (ask: (owner: Client) => Promise<unknown>, more: object = {}): Make<Attempt> =>
  async ({ shop }) => {
    await ask(shop(OWNER));
    return { body: { otp: await lastOtp(shop(OWNER)), ...more }, refusal: 422 };
  };
const onSaved =
  (path: string, body: object, refusal?: number): Make<Attempt> =>
  async ({ school }) => ({ id: (await school.write(path, body)).data.id, body, refusal });
const VERIFICATION = '/buyer/school-email/verification-notification';

const OWN_MESSAGE = 'It only sends the caller a message';
const REGIONS = 'The same regions and rates for everyone';
const OPEN_TO_SCHOOLS = 'Any school may write under a public product';
const PUBLIC_NAMES = "Shops' names and domains are public";

export const CASES: Record<string, Case> = {
  'GET /buyer/profile': holding('SD Negeri 1 Latihan'),
  'POST /buyer/logout': signOut('/buyer/profile'),
  'POST /seller/logout': signOut(`${ACCOUNT}/profile`),
  'GET /seller/check-other': 'Always nobody',
  'GET /buyer/users': holding('Bendahara Latihan'),
  'GET /buyer/orders/dashboard': holding('payment_forwarded'),
  'POST /buyer/funding-sources': 'The same sources for every school',
  'POST /buyer/school-email/verification-notification': OWN_MESSAGE,
  'GET /buyer/school-email/verify/{school}/{hash}': async ({ school }) => {
    await school.write(VERIFICATION);
    const { pathname, search } = await lastLink(school);
    return { id: pathname.split('/').slice(-2), query: search.slice(1), refusal: 403 };
  },
  'POST /apiv1/account/profile/edit': changing(`${ACCOUNT}/profile`, { body: { name: 'Baru' } }),
  'POST /apiv1/account/upload-photo': changing(`${ACCOUNT}/profile`, { body: formOf({ file: png() }) }),
  'POST /apiv1/account/password/check': "It names no user, and only tries the caller's password",
  'POST /apiv1/account/email-update': OWN_MESSAGE,
  'POST /apiv1/account/phone-update': OWN_MESSAGE,
  'GET /apiv1/account/request-otp': OWN_MESSAGE,
  'POST /public/account/email-confirmation': askedFor((owner) =>
    owner.write('/apiv1/account/email-update', { email: 'baru@latihan.test' }),
  ),
  'POST /public/account/phone-confirmation': askedFor((owner) =>
    owner.write('/apiv1/account/phone-update', { phone: '081299990000' }),
  ),
  'POST /apiv1/account/password-update': askedFor((owner) => owner.read('/apiv1/account/request-otp'), {
    password: 'sandi-baru',
  }),

  'GET /buyer/addresses': after(onSaved('/buyer/addresses', ADDRESS), holding(ADDRESS.label)),
  'POST /buyer/addresses': changing('/buyer/addresses', { body: ADDRESS }),
  'PUT /buyer/addresses/{addressId}': onSaved('/buyer/addresses', ADDRESS),
  'DELETE /buyer/addresses/{addressId}': onSaved('/buyer/addresses', ADDRESS, 200),
  'POST /buyer/carts/pick-address': async ({ school, cart }) => ({
    body: { cart_id: cart.id, address_id: (await school.write('/buyer/addresses', ADDRESS)).data.id },
  }),
  'GET /buyer/bank-accounts': after(
    onSaved('/buyer/bank-accounts', BANK_ACCOUNT),
    holding(BANK_ACCOUNT.name),
  ),
  'POST /buyer/bank-accounts': changing('/buyer/bank-accounts', { body: BANK_ACCOUNT }),
  'PUT /buyer/bank-accounts/{bankAccountId}': onSaved('/buyer/bank-accounts', BANK_ACCOUNT),
  'DELETE /buyer/bank-accounts/{bankAccountId}': onSaved('/buyer/bank-accounts', BANK_ACCOUNT, 200),

  'POST /buyer/products/{productId}/discussion': OPEN_TO_SCHOOLS,
  'POST /buyer/products/{discussionId}/discussion-reply': OPEN_TO_SCHOOLS,
  'GET /apiv1/merchantfollower/customer/merchant/{merchantId}': after(followed, () => ({
    id: 3,
    secret: 'school_id',
  })),
  'POST /apiv1/merchantfollowers/customer': after(followed, holding('Kota Surabaya')),
  'POST /apiv1/merchantfollower/merchant/{merchantId}/new': changing(
    '/apiv1/merchantfollower/customer/merchant/8',
    { id: 8 },
  ),
  'DELETE /apiv1/merchantfollower/delete/{followId}': async (world) => ({
    id: await followed(world),
    refusal: 200,
  }),

  'GET /buyer/carts': holding('Kertas HVS'),
  'POST /buyer/carts/add': changing('/buyer/carts', { body: { product_id: 1, quantity: 1 } }),
  'POST /buyer/carts/add-package': changing('/buyer/carts', { body: { package_id: 1 } }),
  'GET /buyer/carts/refresh-shipping': after(
    ({ school, groups }) =>
      school.write('/buyer/carts/add', { product_id: groups[1].compare_items[0].product_id, quantity: 10 }),
    changing('/buyer/carts'),
  ),
  'POST /buyer/carts/update-item': ({ cart }) => ({
    body: { cart_item_id: cart.cart_items[0].id, type: 'remove' },
  }),
  'POST /buyer/carts/update-cart': onCart(() => ({ type: 'remove' })),
  'POST /buyer/carts/pick-shipping': onCart(() => ({ service: 'pos-reguler' })),
  'POST /buyer/carts/update-funding': onCart(() => ({ funding_source: 'BOSDA2026' })),
  'POST /buyer/carts/checkout': checkout,
  'GET /buyer/rkas/activities': async ({ school }) => ({
    secret: JSON.stringify((await school.read('/buyer/rkas/activities'))[0]),
  }),
  'POST /buyer/carts/map': async ({ school, cart }) => ({ body: await mappingFor(school, cart.id) }),

  'GET /buyer/carts/compare': ({ cart }) => ({ query: `cart_id=${cart.id}` }),
  'POST /buyer/carts/compare/add-group': onCart(() => ({ merchant_id: 3 })),
  'POST /buyer/carts/compare/drop-group': onCart(({ groups }) => ({ group_id: groups[1].id })),
  'POST /buyer/carts/compare/add-item': onRivalLine(({ product_id }) => ({ product_id })),
  'POST /buyer/carts/compare/drop-item': onRivalLine(() => ({})),
  'POST /buyer/carts/compare/checkout': onCart(({ groups }) => ({ group_id: groups[0].id })),
  'GET /seller/dashboard/compares': () => ({ shop: 1, secret: 'SD Negeri 1 Latihan' }),
  'POST /seller/{groupId}/confirm': ({ groups }) => ({ id: groups[0].id, shop: 1, body: terms }),

  'GET /apiv1/negotiation/customer': holding('Meja Guru'),
  'GET /apiv1/negotiation/merchant': holding('Meja Guru'),
  'GET /buyer/negotiations/{negotiationId}/histories': onBid('waiting', () => ({})),
  'POST /buyer/negotiations/bulk-create': onCart(bid),
  'POST /buyer/negotiations/bulk-reply': onBid('countered', (id, { cart }) => ({
    cart_id: cart.id,
    negotiations: [{ id, nego_price: 51_000 }],
  })),
  'POST /buyer/negotiations/checkout': checkout,
  'POST /buyer/negotiations': async ({ school, cart }) => {
    const [order] = (await school.write('/buyer/negotiations/checkout', { carts: [cart.id] })).data.orders;
    return {
      body: { customer_order_item_id: order.customer_order_items[0].id, nego_price: 50_000, ...message },
    };
  },
  'POST /buyer/negotiations/reply': onBid('countered', (id) => ({
    negotiation_id: id,
    nego_price: 51_000,
    ...message,
  })),
  'POST /buyer/negotiations/accept': onBid('countered', (id) => ({ negotiation_id: id })),
  'POST /buyer/negotiations/cancel': onBid('waiting', (id) => ({ negotiation_id: id })),
  'POST /buyer/orders/{orderId}/process': async ({ school, cart }) => ({
    id: (await school.write('/buyer/negotiations/checkout', { carts: [cart.id] })).data.orders[0].id,
  }),
  'POST /apiv1/negotiation/merchant/send': onBid('waiting', (id) => ({ id, merchant_price: 52_000 })),
  'POST /apiv1/negotiation/merchant/deal': onBid('waiting', (id) => ({ id })),
  'POST /seller/negotiations/reject': onBid('waiting', (id) => ({ negotiation_id: id })),

  'GET /buyer/orders': holding('CTH-'),
  'GET /buyer/activities': holding('CTH-'),
  'GET /apiv1/activity/download-school': holding('SD Negeri 1 Latihan'),
  'GET /buyer/orders/{orderId}/details': onOrder('ready'),
  'GET /buyer/orders/{orderId}/activities': onOrder('ready'),
  'GET /buyer/orders/{orderId}/tracking': onOrder('onroad'),
  'GET /buyer/orders/{orderId}/sign': onOrder('delivered'),
  'POST /buyer/orders/{orderId}/canceled': onOrder('ready', reason),
  'POST /buyer/orders/{orderId}/process-merchant-offer': onOrder('proposed', { accept: true }),
  'POST /buyer/orders/{orderId}/arrived': onOrder('onroad'),
  'POST /buyer/orders/{orderId}/create-bast': onOrder('delivered', (order) => bastBody(order)),
  'POST /buyer/orders/{orderId}/receive': onOrder('bast_created', async ({ id }, { school }) => ({
    images: [await upload(school, id, 'bast')],
  })),
  'POST /buyer/orders/{orderId}/updating': onOrder('ready', ({ customer_order_items: [{ id }] }) => ({
    items: [{ id, qty: 5 }],
  })),
  'POST /buyer/orders/{orderId}/canceling': onOrder('processed', reason),
  'POST /buyer/orders/{orderId}/returning': onOrder('delivered', reason),
  'POST /buyer/orders/{orderId}/returned': onOrder('complaint_closed', reason),
  'POST /buyer/orders/{orderId}/closing': onOrder(
    'paid',
    formOf({ ...reason, closing_file: pdfOfSize(100) }),
  ),
  'POST /buyer/orders/{orderId}/tax-invoice': onOrder(
    'payment_forwarded',
    formOf({ tax_invoice_file: pdfOfSize(100) }),
  ),
  'DELETE /buyer/orders/{orderId}/tax-invoice': onOrder('payment_forwarded'),
  'POST /buyer/upload-order': onOrder('delivered', ({ id }) =>
    formOf({ id: String(id), type: 'bast', file: png() }),
  ),
  'GET /document/{orderNo}/{name}': ({ orderIn }) => ({
    id: orderIn('bast_generated').order_no,
    shop: orderIn('bast_generated').merchant_id,
  }),
  'GET /static/{upload}': ({ orderIn }) => ({
    id: orderIn('paid').payment_file,
    shop: orderIn('paid').merchant_id,
  }),

  'POST /buyer/orders/{orderId}/generate-bast': onOrder('received', { pm: 2 }),
  'POST /buyer/orders/{orderId}/create-va{pm}': onOrder('bast_generated'),
  'POST /buyer/orders/create-va': onOrder('bast_generated', ({ id }) => ({ order_id: id, pm: 6 })),
  'POST /buyer/orders/check-va': onOrder('bast_generated', ({ id }) => ({ order_id: id, pm: 2 })),
  'POST /buyer/orders/{orderId}/payment{pm}': onOrder('bast_generated', proof()),
  'POST /buyer/orders/upload-va': onOrder('bast_generated', proof()),
  'POST /buyer/orders/{orderId}/payment1': onOrder(
    'bast_generated',
    proof({ bank_origin: 'Bank', bank_account: '12345', bank_destination: 7, transferred: 1000 }),
  ),

  'GET /buyer/complains': listing('complained'),
  'POST /apiv1/complain/merchant': listing('complained'),
  'GET /buyer/complains/{orderId}/details': onOrder('complained'),
  'GET /seller/complains/{orderId}/details': onOrder('complained'),
  'POST /buyer/complains/{orderId}': onOrder('delivered', message),
  'POST /buyer/complains/{complaintId}/reply': inThread,
  'POST /buyer/complains/{complaintId}/close': inThread,
  'POST /seller/complains/{complaintId}/reply': inThread,
  'POST /seller/complains/{complaintId}/close': inThread,
  'GET /buyer/orders/{customerOrderItemId}/product-review': (world) => {
    const { id, customer_order_items } = world.orderIn('order_rated');
    return { id: customer_order_items[0].id, query: `order_id=${id}` };
  },
  'GET /buyer/orders/{orderId}/merchant-review': onOrder('order_rated'),
  'POST /buyer/orders/{customerOrderItemId}/product-review': (world) => ({
    id: world.orderIn('order_rated').customer_order_items[0].id,
    body: { rating: 1, ...message },
  }),
  'POST /buyer/orders/{orderId}/merchant-review': onOrder('order_rated', { rating: 1 }),

  'GET /buyer/notifications': after(notified, listing('ready')),
  'GET /buyer/notifications/refresh': after(notified, async ({ school }) => ({
    secret: JSON.stringify(await school.read('/buyer/notifications/refresh')),
  })),
  'GET /buyer/notifications/{notificationId}/read': after(notified, async ({ school }) => ({
    id: (await school.read('/buyer/notifications')).data[0].id,
  })),
  'GET /buyer/notifications/read-all': after(notified, changing('/buyer/notifications/refresh')),
  'GET /buyer/notifications/preferences': after(
    ({ school }) =>
      school.put('/buyer/notifications/preferences', { preferences: [{ key: 'order', enabled: false }] }),
    holding('false'),
  ),
  'PUT /buyer/notifications/preferences': changing('/buyer/notifications/preferences', {
    body: { preferences: [{ key: 'order', enabled: false }] },
  }),

  'GET /practice/arkas': holding('00000001-rkas'),
  'GET /practice/settings': after(
    ({ school }) => school.write('/practice/auto-seller', { enabled: true }),
    holding('true'),
  ),
  'POST /practice/auto-seller': changing('/practice/settings', { body: { enabled: true } }),
  'POST /practice/clock': 'The marketplace has one clock',
  'GET /practice/orders/{orderId}/moves': onOrder('paid'),
  'POST /practice/orders/{orderId}/moves': onOrder('paid', { name: 'verifyPayment' }),

  'GET /apiv1/customerorders/merchant': listing('proposed'),
  'GET /seller/orders/{orderId}': onOrder('ready'),
  'GET /seller/orders/{orderId}/log': onOrder('ready'),
  'POST /apiv1/customerorder/{orderId}/time-limit': onOrder('ready', terms),
  'POST /apiv1/customerorder/{orderId}/reject': onOrder('ready', { reason_rejection: 'Stok kosong' }),
  'POST /apiv1/customerorder/{orderId}/courier': onOrder('processed', { courier_receipt: 'RESI-001' }),
  'POST /apiv1/customerorder/{orderId}/merchant/status': async (world) => {
    const attempt = await onOrder('ready', { status: 'delivery' })(world);
    const byOwnCourier = { time_limit: 1, courier_service: 'shop' };
    await world.shop(attempt.shop ?? 0).write(`/apiv1/customerorder/${attempt.id}/time-limit`, byOwnCourier);
    return attempt;
  },
  'POST /seller/orders/{orderId}/pickup': onOrder('processed'),
  'POST /seller/orders/{orderId}/process-updating': onOrder('updating', yes),
  'POST /seller/orders/{orderId}/process-canceling': onOrder('canceling', yes),
  'POST /seller/orders/{orderId}/process-returning': onOrder('returning', yes),
  'GET /apiv1/region/rajaongkir/province': REGIONS,
  'GET /apiv1/region/rajaongkir/city': REGIONS,
  'GET /apiv1/region/rajaongkir/subdistrict': REGIONS,
  'GET /apiv1/region/rajaongkir/biaya': REGIONS,

  'GET /apiv1/selleraccount/profile': holding(`007700770${OWNER}`),
  'GET /static/{document}': async ({ shop }) => ({ id: (await profileOf(shop(OWNER))).documents.ktp.image }),
  'POST /apiv1/selleraccount/name-check': PUBLIC_NAMES,
  'POST /apiv1/selleraccount/domain-check': PUBLIC_NAMES,
  'POST /apiv1/selleraccount/register': () => ({ shop: 9, body: withFiles(SHOP), shownBy: profileOf }),
  'POST /apiv1/selleraccount/profile/edit': async ({ shop }) => ({
    body: withFiles({ ...editOf(await profileOf(shop(OWNER))), name: SHOP.name, slug: SHOP.slug }, 0),
    refusal: 422,
  }),
  'POST /apiv1/selleraccount/upload-photo': "It only adds a file, which is the caller's",
  'POST /seller/merchants/status': changing(`${ACCOUNT}/profile`, { body: { enabled: false } }),
  'POST /apiv1/merchantnote/new': changing(NOTES, { body: note }),
  'POST /apiv1/merchantnote/edit/{noteId}': onListed(NOTES, { body: note }),
  'DELETE /apiv1/merchantnote/delete/{noteId}': onListed(NOTES, { refusal: 200 }),

  'GET /apiv1/selleraccount/products': holding(`LTH-${OWNER}-`),
  'GET /apiv1/selleraccount/{slug}/product': async (world) => ({ id: (await productOf(world)).slug }),
  'POST /apiv1/selleraccount/product/new': async ({ shop }) => {
    const { result } = await shop(OWNER).write(`${ACCOUNT}/upload-photo`, formOf({ file: png() }));
    return { body: withFiles({ ...PRODUCT, images: [result.resource] }, 0), refusal: 422 };
  },
  'POST /apiv1/selleraccount/product/edit/{productId}': onListed(`${ACCOUNT}/products`, {
    body: { ...PRODUCT, images: [] },
  }),
  'POST /apiv1/selleraccount/product/{productId}/change': onListed(`${ACCOUNT}/products`, {
    body: { status: 'inactive' },
  }),
  'GET /apiv1/merchantstorages': holding(`"merchant_id":${OWNER}`),
  'POST /apiv1/merchantstorage/new': changing(SHOWCASES, { body: { name: 'Baru' } }),
  'POST /apiv1/merchantstorage/edit/{showcaseId}': onListed(SHOWCASES, { body: { name: 'Baru' } }),
  'DELETE /apiv1/merchantstorage/delete/{showcaseId}': onListed(SHOWCASES, { refusal: 200 }),
  'GET /seller/discussions': after(asked, holding('Ada warna ungu?')),
  'GET /seller/products/{productId}/discussion': onListed(`${ACCOUNT}/products`, {}),
  'POST /seller/products/{discussionId}/discussion-reply': async (world) => ({
    id: (await asked(world)).id,
    body: message,
  }),

  'GET /apiv1/account/balance': async ({ shop }) => ({
    secret: JSON.stringify((await shop(OWNER).read('/apiv1/account/balance')).result),
  }),
  'POST /apiv1/wallet/history': listing('payment_forwarded'),
  'POST /apiv1/wallet/withdraw': changing('/apiv1/account/balance', { body: { amount: 10_000 } }),
};
