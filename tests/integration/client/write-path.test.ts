import { describe, expect, test, vi } from 'vitest';
import { failureOf, openApp } from './support/app';
import { awkwardSchool, calls, formOf, inTurn, jsonOf, PDF, PNG } from './support/backends';
import { scriptedSchool, sent, serveScript } from './support/backends';

const ARRIVED = 'POST /buyer/orders/101/arrived';
const ADD = 'POST /buyer/carts/add';
const CHECKOUT = 'POST /buyer/carts/checkout';
const OK = { status: 204 };
const order = { orderId: '101' };
const paper = { productId: '11', quantity: 1 };
const checkout = (note = '') => ({
  carts: [{ id: '31', merchantId: '7', note, timeLimit: 14, grandPrice: 121_000 }],
});

test('a write is on disk before the backend hears of it, and then makes its areas stale', async () => {
  let seen;
  const { app } = await scriptedSchool({
    [ARRIVED]: () => {
      seen = app.journal();
      return OK;
    },
  });
  await app.write('orders.markArrived', order);
  expect(seen).toEqual(['sending']);
  expect(app.journal()).toEqual(['done']);
  expect(app.events.at(-1)).toEqual({ type: 'stale', accountId: app.id, areas: ['orders'] });
});

test('bad input is refused under the backend’s field names, and not sent', async () => {
  const { app, backend } = await scriptedSchool({});
  const bast = { documentDate: '2026-02-30', signName: ' ' };
  expect(await app.write('orders.saveBast', { ...order, bast })).toMatchObject({
    outcome: 'refused',
    failure: { fields: { 'bast.sign_name': 'Wajib diisi', 'bast.document_date': 'Tanggal tidak valid' } },
  });
  expect(backend.requests).toEqual([]);
});

describe('quick clicks', () => {
  test('a double click makes one order, and a differing one meanwhile is refused', async () => {
    const { app, backend } = await scriptedSchool({ [CHECKOUT]: { json: { orders: [{ id: 9 }] } } });
    const results = await Promise.all(
      [checkout(), checkout(), checkout('lain')].map((input) => app.write('carts.checkout', input)),
    );
    expect(results.map(({ outcome }) => outcome)).toEqual(['done', 'done', 'refused']);
    expect(results[1].data.orders).toMatchObject([{ id: '9' }]);
    expect(calls(backend)).toEqual([CHECKOUT]);
  });

  test('edits arrive in order, so the last one stands even when it repeats the first', async () => {
    const { app, backend } = await awkwardSchool();
    await Promise.all(
      [3, 4, 3, 3].map((quantity) =>
        app.write('carts.updateItem', { cartItemId: '911', type: 'quantity', quantity }),
      ),
    );
    expect(backend.requests.map((request) => jsonOf(request).quantity)).toEqual([3, 4, 3]);
    expect(backend.data.cart.get('11')).toBe(3);
  });
});

describe('a lost answer', () => {
  test('is read back instead of sent again', async () => {
    const { app, backend } = await awkwardSchool();
    backend.failNext('/buyer/orders/101/arrived', 'drop-after');
    expect(await app.write('orders.markArrived', order)).toMatchObject({ outcome: 'done' });
    expect(calls(backend)).toEqual([ARRIVED, 'GET /buyer/orders/101/details']);
  });

  test.each(['drop-before', 502, 503, 200] as const)(
    '(%s) with no trace on the backend is unknown, and holds the write until it is resent',
    async (mode) => {
      const { app, backend } = await awkwardSchool();
      backend.failNext('/buyer/orders/101/arrived', mode);
      expect(await app.write('orders.markArrived', order)).toMatchObject({ outcome: 'unknown', held: false });
      expect(await app.write('orders.markArrived', order)).toMatchObject({ outcome: 'unknown', held: true });
      expect(sent(backend, ARRIVED)).toHaveLength(1);
      expect(await app.write('orders.markArrived', order, true)).toMatchObject({ outcome: 'done' });
      expect(app.journal()).toEqual(['superseded', 'done']);
    },
  );

  test('that turns out to have worked is not resent, even on request', async () => {
    const { app, backend } = await awkwardSchool();
    backend.failNext('/buyer/orders/101/arrived', 'drop-after');
    backend.failNext('/buyer/orders/101/details', 502);
    expect(await app.write('orders.markArrived', order)).toMatchObject({ outcome: 'unknown' });
    expect(await app.write('orders.markArrived', order, true)).toMatchObject({ outcome: 'done' });
    expect(sent(backend, ARRIVED)).toHaveLength(1);
  });

  test('still holds the write after a restart, and after a resend that was refused', async () => {
    const { app, backend } = await scriptedSchool({ [ADD]: inTurn('drop', { status: 429 }, OK) });
    await app.write('carts.add', paper);
    const reopened = await app.restart();
    expect(await reopened.write('carts.add', paper)).toMatchObject({ held: true });
    expect(await reopened.write('carts.add', paper, true)).toMatchObject({ outcome: 'refused' });
    expect(await reopened.write('carts.add', paper)).toMatchObject({ held: true });
    expect(sent(backend, ADD)).toHaveLength(2);
  });

  test('holds back neither another deed nor an edit that is safe to repeat', async () => {
    const { app } = await scriptedSchool({
      [ADD]: inTurn('drop', OK),
      'GET /buyer/notifications/read-all': inTurn('drop', OK),
    });
    await app.write('carts.add', paper);
    await app.write('notifications.markAllRead');
    await app.write('carts.add', { ...paper, productId: '12' });
    await app.write('notifications.markAllRead');
    expect(app.journal()).toEqual(['unknown', 'superseded', 'done', 'done']);
  });

  test.each([
    ['done', []],
    ['unknown', [{ id: 31, cart_items: [{ id: 1, selected: 1 }] }]],
  ])('to a checkout is %s when a like order exists and the carts are %j', async (outcome, carts) => {
    const { app } = await scriptedSchool({
      [CHECKOUT]: 'drop',
      'GET /buyer/carts': { json: carts },
      'GET /buyer/orders': {
        json: [{ id: 9, merchant_id: 7, total_price: 100_000, tax_price: 11_000, shipping_cost: 10_000 }],
      },
    });
    expect(await app.write('carts.checkout', checkout())).toMatchObject({ outcome });
  });
});

test('a write that was under way when the app stopped is unknown at the next start', async () => {
  const { app, backend } = await scriptedSchool({ [ADD]: 'hang' });
  void app.write('carts.add', paper).catch(() => undefined);
  await vi.waitFor(() => expect(sent(backend, ADD)).toHaveLength(1));
  const reopened = await app.restart();
  expect(await reopened.write('carts.add', paper)).toMatchObject({ outcome: 'unknown', held: true });
  expect(sent(backend, ADD)).toHaveLength(1);
});

test('a write that a bug interrupts is unknown at once', async () => {
  const practice = await serveScript({});
  const address = vi.fn(async () => ({ baseUrl: practice.url, headers: {} }));
  const app = await openApp(null, { practice: { address, reset: async () => undefined } });
  await app.signIn();
  address.mockRejectedValueOnce(new TypeError('a bug'));
  await expect(app.write('carts.add', paper)).rejects.toThrow('a bug');
  expect(app.journal()).toEqual(['unknown']);
});

describe('a write that cannot have worked is refused', () => {
  test('when there is no connection', async () => {
    const { app, backend } = await awkwardSchool();
    await backend.close();
    const refused = { outcome: 'refused', failure: { kind: 'unreachable' } };
    expect(await app.write('carts.add', paper)).toMatchObject(refused);
    expect(app.journal()).toEqual(['refused']);
  });

  test('when Laravel itself is down for maintenance', async () => {
    const { app, backend } = await awkwardSchool();
    backend.setMaintenance(true);
    expect(await app.write('carts.add', paper)).toMatchObject({ outcome: 'refused' });
  });
});

describe('attachments', () => {
  const UPLOAD = 'POST /buyer/upload-order';
  const RECEIVE = 'POST /buyer/orders/101/receive';
  const stored = (resource) => ({ json: { resource } });
  const hold = (app, name = 'foto.png') => app.core.files.hold(app.id, name, PNG, 'photo');

  test('go up as a form with a length, named for what they really are', async () => {
    const { app, backend } = await scriptedSchool({ [UPLOAD]: stored('a.png'), [RECEIVE]: OK });
    await app.write('orders.receive', { ...order, images: [await hold(app, 'foto "1".jpg')] });
    const [upload] = backend.requests;
    const { file, ...fields } = Object.fromEntries(await formOf(upload));
    expect(upload.headers['content-length']).toBe(String(upload.body.length));
    expect(fields).toEqual({ id: '101', type: 'bast' });
    expect([file.name, file.type]).toEqual(['foto -1-.png', 'image/png']);
    expect(Buffer.from(await file.arrayBuffer())).toEqual(PNG);
  });

  test('go up once each, and a failed upload leaves the write unsent', async () => {
    const { app, backend } = await scriptedSchool({
      [UPLOAD]: inTurn(stored('a.png'), 'drop', stored('b.png')),
      [RECEIVE]: OK,
    });
    const input = { ...order, images: [await hold(app), { resource: 'lama.png' }, await hold(app)] };
    expect(await app.write('orders.receive', input)).toMatchObject({ outcome: 'refused' });
    expect(await app.write('orders.receive', input)).toMatchObject({ outcome: 'done' });
    expect(calls(backend)).toEqual([UPLOAD, UPLOAD, UPLOAD, RECEIVE]);
    expect(jsonOf(backend.requests[3])).toEqual({ images: ['a.png', 'lama.png', 'b.png'] });
  });

  test('belong to one account, and outlive a restart only inside a draft', async () => {
    const { app } = await scriptedSchool({});
    const [drafted, loose] = [await hold(app), await hold(app)];
    await app.core.drafts.put(app.id, 'bast', JSON.stringify([drafted]));
    const { core, id } = await app.restart();
    expect(await core.files.content(id, drafted.handle)).toMatchObject({ name: 'foto.png' });
    expect(await failureOf(core.files.content('other', drafted.handle))).toMatchObject({ kind: 'file' });
    expect(await failureOf(core.files.content(id, loose.handle))).toMatchObject({ kind: 'file' });
  });

  test('of the wrong kind are turned away when picked', async () => {
    const { app } = await scriptedSchool({});
    expect((await failureOf(app.core.files.hold(app.id, 'foto.png', PDF, 'photo'))).message).toBe(
      'Format yang diperbolehkan hanya png, jpg, jpeg',
    );
  });
});
