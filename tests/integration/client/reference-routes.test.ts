// The seller's and the buyer's main operations, on a backend that has the reference's routes and shapes.
import { describe, expect, test } from 'vitest';
import { BLANK_PRODUCT, detailsOf } from '@/shared/api/product-details';
import { operationsByName } from '@/shared/api/registry';
import { amountToPay, billOf } from '@/shared/domain/orders/bill';
import { findRow, SELLER } from '../../backends/awkward-backend/data';
import { failureOf, openApp } from './support/app';
import { awkwardSchool, awkwardVisitor, PNG } from './support/backends';

type App = Awaited<ReturnType<typeof openApp>>;

/** A school and its seller, each in an app of their own. */
async function bothSides() {
  const { app: school, backend } = await awkwardSchool();
  const shop = await openApp(backend.url, { settings: { sellerRoutes: 'reference' } });
  await shop.signIn(SELLER);
  return { school, shop, backend };
}

async function done(app: App, name: string, input: object): Promise<void> {
  const result = await app.write(name, input);
  expect(result.outcome, `${name}: ${JSON.stringify(result)}`).toBe('done');
}

async function photo(app: App): Promise<{ handle: string }> {
  return { handle: (await app.core.files.hold(app.id, 'foto.png', PNG, 'photo')).handle };
}

/** What the operator's mapping page does, in the school's own session. */
async function confirmOnSite(school: App, backend): Promise<void> {
  const target = `/site/checkouts/${encodeURIComponent(backend.data.checkout.token)}/confirm`;
  const body = Buffer.from('{"funding":"BOSREG"}');
  const request = { method: 'POST', target, body, contentType: 'application/json', isUpload: false } as const;
  await school.core.accounts.active.client.connection.send(request, { changesState: true });
}

/** The cart's two reams cost 2 × 57,720, and 20,000 to ship. */
const TERMS = { id: '31', merchantId: '7', note: '', timeLimit: 14, grandPrice: 135_440 };

async function prepareCart(school: App): Promise<void> {
  const [fundingSource] = (await school.read('profile.buyer')).school.fundingSources;
  await done(school, 'carts.pickFunding', { cartId: '31', fundingSource });
  await done(school, 'carts.pickShipping', { cartId: '31', service: 'REG' });
}

test('the backend has no assumed route, and nothing under /apiv1', async () => {
  const { backend } = await awkwardVisitor();
  const lacking = [...operationsByName.values()]
    .flatMap(({ routes }) => routes)
    .filter(({ call, source }) => source === 'assumed' || call.includes(' /apiv1/'));
  for (const { call } of lacking) {
    const [method, path] = call.replace(/\{\w+\}/g, '1').split(' ');
    expect([404, 405], call).toContain((await fetch(backend.url + path, { method })).status);
  }
});

describe('a seller', () => {
  test('reads, edits and closes the shop', async () => {
    const { shop } = await bothSides();
    const own = await shop.read('myShop.details', { merchantId: '7' });
    expect(own).toMatchObject({
      ...{ isRegistered: true, isOpen: true, provinceId: '99', postalCode: '99123', sosmed: null },
      couriers: ['jne', 'pos'],
      banners: ['spanduk.png'],
      documents: { ktp: { no: '3300000000000007' }, siup: null },
    });
    expect(await shop.read('regions.couriers')).toHaveLength(2);

    const blank = { no: '', image: null };
    const kept = ({ no, image }) => ({ no, image: { resource: image } });
    await done(shop, 'myShop.edit', {
      ...own,
      ...{ merchantId: '7', slogan: 'Murah', note: '', banners: [], removedBanners: own.banners },
      documents: { npwp: kept(own.documents.npwp), ktp: kept(own.documents.ktp), siup: blank, pkp: blank },
      bankAccount: { ...own.bankAccount, branch: '' },
      sosmed: { ig: '', fb: '' },
      image: await photo(shop),
    });
    await done(shop, 'myShop.setOpen', { enabled: false });
    expect(await shop.read('myShop.details', { merchantId: '7' })).toMatchObject({
      ...{ slogan: 'Murah', banners: [], isOpen: false },
      image: expect.stringMatching(/^merchant-/),
    });
  });

  test('adds a product without dimensions, edits it and hides it', async () => {
    const { shop } = await bothSides();
    const globe = { name: 'Globe', description: 'Bulat', categoryId: '1', price: 90_000, weight: 700 };
    await done(shop, 'products.create', { ...BLANK_PRODUCT, ...globe, images: [await photo(shop)] });
    const [{ id: productId }] = (await shop.read('products.list', { q: 'globe' })).rows;
    const details = async () =>
      detailsOf(await shop.read('products.details', { productId, slug: productId }));
    const before = await details();
    await done(shop, 'products.update', { ...before, productId, stock: 5 });
    expect(await details()).toEqual({ ...before, ...globe, stock: 5 });

    await done(shop, 'products.setStatus', { productId, status: 'unavailable' });
    expect((await shop.read('products.list', { status: 'unavailable' })).rows).toMatchObject([
      { name: 'Globe' },
    ]);
  });

  test("lists a book under the catalogue's entry for its ISBN", async () => {
    const { shop, backend } = await bothSides();
    const book = {
      ...{ ...BLANK_PRODUCT, kind: 'Buku', name: 'Matematika Uji', description: 'Kelas 7' },
      ...{ categoryId: '1', price: 30_000, weight: 300 },
    };
    expect(await shop.write('products.create', { ...book, isbn: '9786020000015' })).toMatchObject({
      outcome: 'refused',
      failure: { fields: { isbn: 'ISBN ini tidak ada di katalog buku server ini' } },
    });
    await done(shop, 'products.create', { ...book, isbn: '9786020000008' });
    expect(backend.data.products.at(-1)).toMatchObject({ catalogue_id: 'bk-2' });
  });

  test('hears that what only /apiv1 has is not offered', async () => {
    const { shop } = await bothSides();
    expect((await failureOf(shop.read('wallet.balance'))).kind).toBe('not-offered');
  });

  test('keeps etalase, and answers a question', async () => {
    const { shop } = await bothSides();
    await done(shop, 'showcases.add', { name: 'Buku' });
    await done(shop, 'showcases.rename', { showcaseId: '22', name: 'Buku Teks' });
    await done(shop, 'showcases.remove', { showcaseId: '21' });
    expect(await shop.read('showcases.list')).toMatchObject([{ id: '22', name: 'Buku Teks' }]);

    const questions = async () => (await shop.read('shopInbox.questions', { productId: '11' })).rows;
    expect(await questions()).toMatchObject([{ isAnswered: false }]);
    await done(shop, 'shopInbox.answer', { discussionId: '41', message: 'Ada' });
    expect(await questions()).toMatchObject([{ isAnswered: true }]);
  });

  test("sees a comparison's school and goods, and confirms it in whole days", async () => {
    const { shop } = await bothSides();
    await done(shop, 'comparisons.confirm', {
      groupId: '61',
      timeLimit: 7,
      shippingCost: 80_000,
      etd: '2-3',
    });
    expect((await shop.read('comparisons.requests')).rows).toMatchObject([
      {
        ...{ schoolName: 'SMP Uji Coba 1', createdAt: '2026-11-10T03:00:00.000Z', grandPrice: 57_800_000 },
        items: [{ quantity: 1000, product: { name: 'Kertas HVS Uji A4' } }],
        courier: { etd: '3' },
      },
    ]);
  });

  test('accepts an order, declines its cancellation and books a pickup', async () => {
    const { school, shop, backend } = await bothSides();
    findRow(backend.data.orders, 104).courier_detail = { name: 'TRANSAKA' };
    const order = { orderId: '104' };
    await done(shop, 'sellerOrders.accept', { ...order, timeLimit: 14, shippingCost: 0, etd: '2-3 hari' });
    await done(school, 'orderChanges.requestCancellation', { ...order, reason: 'Pesanan ganda' });
    await done(shop, 'sellerOrders.answerCancellation', { ...order, accept: false });
    await done(shop, 'sellerOrders.bookPickup', order);
    expect((await shop.read('sellerOrders.list', { status: 'pickup' })).rows).toMatchObject([
      { id: '104', schoolName: 'SMP Uji Coba 1', items: [] },
    ]);
  });

  test('answers and closes a complaint, though no list of them is offered', async () => {
    const { school, shop } = await bothSides();
    const order = { orderId: '101' };
    await done(school, 'orders.markArrived', order);
    await done(school, 'complaints.open', { ...order, message: 'Kurang satu rim' });
    expect((await failureOf(shop.read('shopInbox.complaints'))).kind).toBe('not-offered');
    await done(shop, 'complaints.sellerReply', { ...order, complaintId: '70', message: 'Dikirim', after: 1 });
    await done(shop, 'complaints.sellerClose', { ...order, complaintId: '70' });
    const { status, messages } = await shop.read('complaints.sellerDetails', order);
    expect([status, ...messages.map(({ by }) => by)]).toEqual(['done', 'Sekolah', 'Penjual', 'Penjual']);
  });
});

describe('a negotiation', () => {
  test('on a cart goes back and forth until the school agrees', async () => {
    const { school, shop } = await bothSides();
    const inCart = async () => (await school.read('carts.list')).rows[0].items[0].negotiation;
    await done(school, 'negotiations.proposeForCart', {
      cartId: '31',
      cartItems: [{ id: '911', negoPrice: 50_000, note: '' }],
    });
    await done(shop, 'negotiations.sellerReject', { negotiationId: '51' });
    expect((await shop.read('negotiations.inbox')).rows).toMatchObject([
      { state: 'rejected', agreedPrice: null },
      { id: '52', state: 'waiting_seller', schoolPrice: 50_000, sellerPrice: 57_720 },
    ]);
    const counter = { negotiationId: '52', productId: '11', schoolId: null, negoPrice: 54_000, message: '' };
    await done(shop, 'negotiations.sellerCounter', counter);
    expect(await inCart()).toMatchObject({ state: 'responded', schoolPrice: 50_000, sellerPrice: 54_000 });
    await done(school, 'negotiations.replyForCart', {
      cartId: '31',
      negotiations: [{ id: '52', negoPrice: 54_000, note: '' }],
    });
    expect(await inCart()).toMatchObject({ state: 'agreed', agreedPrice: 54_000 });
  });

  test('on an order is refused out of turn, and ends with the order sent on', async () => {
    const { school, shop, backend } = await bothSides();
    await prepareCart(school);
    await done(school, 'negotiations.checkout', { carts: [{ ...TERMS, reason: '' }] });
    await confirmOnSite(school, backend);
    const [{ id: orderId, items }] = (await school.read('orders.list', { status: 'nego' })).rows;
    await done(school, 'negotiations.propose', {
      orderId,
      customerOrderItemId: items[0].id,
      negoPrice: 55_500,
      message: 'Nego',
    });
    const negotiation = { negotiationId: '52' };
    expect((await school.write('negotiations.accept', negotiation)).outcome).toBe('refused');
    await done(shop, 'negotiations.sellerAccept', negotiation);
    expect(await school.read('negotiations.history', negotiation)).toMatchObject([{ customerPrice: 55_500 }]);
    await done(school, 'negotiations.sendOrderOn', { orderId });
    expect(await school.read('orders.details', { orderId })).toMatchObject({
      status: 'ready',
      items: [{ negotiation: { state: 'agreed', agreedPrice: 55_500 } }],
    });
  });
});

describe('a school', () => {
  test('has no order after a checkout, until the mapping page makes it', async () => {
    const { app, backend } = await awkwardSchool();
    const terms = { carts: [{ ...TERMS, after: '101' }] };
    expect((await app.write('carts.checkout', terms)).outcome).toBe('refused');
    await prepareCart(app);
    backend.failNext('/buyer/carts/checkout', 'drop-after');
    expect((await app.write('carts.checkout', terms)).outcome).toBe('unknown');
    await confirmOnSite(app, backend);
    expect(await app.write('carts.checkout', terms)).toMatchObject({ outcome: 'done', wasEarlier: true });
    expect((await app.read('orders.list')).rows[0]).toMatchObject({
      status: 'ready',
      funding: 'BOS Reguler',
    });
  });

  test('counts the goods, gets a virtual account and pays', async () => {
    const { app } = await awkwardSchool();
    const order = { orderId: '101' };
    const signer = { signName: 'Guru Uji', signPosition: 'Pengurus Barang', signId: '', signPhone: '' };
    await done(app, 'orders.markArrived', order);
    await done(app, 'orders.saveBast', {
      ...order,
      bast: { ...signer, documentDate: '2026-11-12', lateCharge: 1000, lateChargeNote: '', images: [] },
      bastItems: [{ id: '1001', quantity: 2 }],
    });
    await done(app, 'orders.receive', { ...order, images: [await photo(app)] });
    await done(app, 'payments.generateBast', { ...order, pm: 2, other: null });
    await done(app, 'payments.createAccount', { ...order, pm: 2, other: null, renews: null });
    await done(app, 'payments.check', { ...order, pm: 2 });
    const billed = await app.read('orders.details', order);
    // 2 × 55,500 + 20,000. This backend does not take the fine off.
    expect(amountToPay(billOf(billed), billed.payment.amount)).toEqual({ amount: 131_000, disagrees: true });

    await done(app, 'payments.sendProof', {
      ...order,
      pm: 2,
      date: '2026-11-12',
      file: await photo(app),
      replaces: null,
    });
    expect(await app.read('orders.details', order)).toMatchObject({
      status: 'paid',
      paymentDate: '2026-11-12',
    });
  });

  test('pays by transfer, which comes back under the id of its bank', async () => {
    const { app } = await awkwardSchool();
    await done(app, 'payments.sendTransferProof', {
      ...{ orderId: '103', date: '2026-11-12', file: await photo(app), replaces: null },
      ...{ bankOrigin: 'Bank Uji', bankAccount: '12345', bankDestination: '7', transferred: 109_000 },
    });
    expect(await app.read('orders.details', { orderId: '103' })).toMatchObject({
      status: 'paid',
      paymentMethod: 1,
    });
  });

  test("reads its users, its order counts and an order's whole address", async () => {
    const { app, backend } = await awkwardSchool();
    expect(await app.read('profile.schoolUsers')).toMatchObject([{ id: '501' }, { id: '502', email: null }]);
    expect(await app.read('profile.orderCounts')).toContainEqual({
      purchaseStatus: 'bast_generated',
      total: 1,
    });
    findRow(backend.data.orders, 101)!.customer_address = {
      name: 'Guru Uji',
      address: 'Jl. Cabang 2',
      village: [],
      district: { id_ongkir: 77 },
      city: { id: 9902, name: 'Kab. Rekaan' },
    };
    expect(await app.read('orders.details', { orderId: '101' })).toMatchObject({
      address: 'Guru Uji, Jl. Cabang 2, Kab. Rekaan',
      destination: { provinceId: null, cityId: '9902', ongkirId: '77' },
    });
  });
});
