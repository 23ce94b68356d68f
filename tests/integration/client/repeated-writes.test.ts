// A write is known by what the user means. Each first attempt here commits after the app has given up on it.
import { describe, expect, test } from 'vitest';
import { relayTo } from '../../backends/relay';
import { png } from '../server/support/files';
import { fillCart, MIXED } from '../server/support/steps';
import { openMarket, TODAY } from '../server/support/market';
import { openApp } from './support/app';
import { scriptedSchool, sent } from './support/backends';
import { schoolWithOrder } from './support/practice-school';

const SHOP = { email: 'penjual1@latihan.test', password: 'latihan123' };

async function commitsLate(relay, pathEnd: string, write: () => Promise<{ outcome: string }>) {
  relay.failNext(pathEnd, 'commit-late');
  expect(await write()).toMatchObject({ outcome: 'unknown', held: false });
  return () => relay.late.pop()();
}

describe('a withdrawal that is entered again', () => {
  async function wallet() {
    const { relay, app, orderId } = await schoolWithOrder('bast_generated');
    await app.write('payments.createAccount', { orderId, pm: 2, other: null, renews: null });
    for (const name of ['reportPaid', 'forwardPayment']) await app.write('practice.play', { orderId, name });
    await app.signIn(SHOP);
    const history = async (from = app) => (await from.read('wallet.history')).rows;
    return {
      ...{ app, relay },
      entry: async (amount, from = app) => ({ amount, after: (await history(from))[0].id }),
      withdrawn: async (from = app) =>
        (await history(from)).filter((row) => row.isWithdrawal).map((row) => row.amount),
    };
  }

  test('is paid once, and the user is told; one that they then still want goes', async () => {
    const { app, relay, entry, withdrawn } = await wallet();
    const withdraw = async () => app.write('wallet.withdraw', await entry(50_000));
    await (
      await commitsLate(relay, '/withdraw', withdraw)
    )();
    expect(await withdraw()).toMatchObject({
      outcome: 'done',
      wasEarlier: true,
      message: expect.stringMatching(/^Penarikan Rp50.000 pada .* sudah tercatat/),
    });
    expect(await withdrawn()).toEqual([50_000]);
    expect(await withdraw()).not.toHaveProperty('wasEarlier');
    expect(await withdrawn()).toEqual([50_000, 50_000]);
  });

  test('with another amount is stopped too, and is not called done', async () => {
    const { app, relay, entry, withdrawn } = await wallet();
    await (
      await commitsLate(relay, '/withdraw', async () => app.write('wallet.withdraw', await entry(50_000)))
    )();
    expect(await app.write('wallet.withdraw', await entry(60_000), true)).toMatchObject({
      outcome: 'refused',
      failure: { kind: 'repeated', message: expect.stringContaining('Rp50.000') },
    });
    expect(await withdrawn()).toEqual([50_000]);
  });

  test('is paid once when the app stopped before the window showed the answer', async () => {
    const { app, entry, withdrawn } = await wallet();
    await app.core.operations.submit(app.id, 'wallet.withdraw', await entry(50_000), false);
    const reopened = await (await app.restart()).restart();
    expect(await reopened.write('wallet.withdraw', await entry(50_000, reopened))).toMatchObject({
      wasEarlier: true,
    });
    expect(await withdrawn(reopened)).toEqual([50_000]);
  });
});

describe('a complaint’s message is not doubled', () => {
  const texts = async (app, orderId) =>
    (await app.read('complaints.details', { orderId })).messages.map((each) => each.message);

  test('once the shop has written in between, directly or through the outbox', async () => {
    const { app, relay, orderId, shop } = await schoolWithOrder('delivered');
    await app.write('complaints.open', { orderId, message: 'Kurang satu' });
    const reply = async (message) => {
      const { id, messages } = await app.read('complaints.details', { orderId });
      return { orderId, complaintId: id, after: messages.length, message };
    };
    const lose = async (message) => {
      await (
        await commitsLate(relay, '/reply', async () => app.write('complaints.reply', await reply(message)))
      )();
      await shop.write(`/seller/complains/${(await reply('')).complaintId}/reply`, { message: 'Sebentar' });
    };
    await lose('Kapan?');
    expect(await app.write('complaints.reply', await reply('Kapan?'))).toMatchObject({ wasEarlier: true });
    await lose('Halo?');
    await app.read('orders.details', { orderId });
    await app.core.outbox.add(app.id, 'complaints.reply', await reply('Halo?'));
    await app.core.outbox.flush(app.id);
    expect(await app.core.outbox.list(app.id)).toEqual([]);
    expect(await texts(app, orderId)).toEqual(['Kurang satu', 'Kapan?', 'Sebentar', 'Halo?', 'Sebentar']);
  });

  test('when the complaint that it opened makes the screen send it as a reply', async () => {
    const { app, relay, orderId } = await schoolWithOrder('delivered');
    const message = 'Kardus basah';
    await (
      await commitsLate(relay, `/complains/${orderId}`, () =>
        app.write('complaints.open', { orderId, message }),
      )
    )();
    const { id: complaintId } = await app.read('complaints.details', { orderId });
    await app.write('complaints.reply', { orderId, complaintId, after: 1, message });
    expect(await texts(app, orderId)).toEqual([message]);
  });

  test('nor lost, when the shop writes the same words', async () => {
    const { app, relay, orderId, shop } = await schoolWithOrder('delivered');
    await app.write('complaints.open', { orderId, message: 'Kurang satu' });
    const { id: complaintId } = await app.read('complaints.details', { orderId });
    const say = () => app.write('complaints.reply', { orderId, complaintId, after: 1, message: 'Baik' });
    await commitsLate(relay, '/reply', say);
    await shop.write(`/seller/complains/${complaintId}/reply`, { message: 'Baik' });
    expect(await say()).toMatchObject({ outcome: 'unknown', held: true });
  });
});

test.each([
  ['negotiations.checkout', (terms) => ({ carts: [{ ...terms, reason: '' }] })],
  ['comparisons.checkout', (terms) => ({ ...terms, groupId: '1' })],
])(
  'after an unknown checkout, %s is held, and then stopped although the cart is full again',
  async (name, inputOf) => {
    const market = await openMarket();
    const [colleague, relay] = [await market.buyer(), await relayTo(market.url)];
    const app = await openApp(relay.url);
    await app.signIn({ code: 'kepsek' });
    const terms = async () => {
      const [{ id, grandPrice }] = (await app.read('carts.list')).rows;
      const after = (await app.read('orders.list')).rows[0]?.id ?? null;
      return { id, grandPrice, after, merchantId: '1', note: '', timeLimit: 14 };
    };
    await fillCart(colleague, MIXED);
    const commit = await commitsLate(relay, '/carts/checkout', async () =>
      app.write('carts.checkout', { carts: [await terms()] }),
    );
    expect(await app.write(name, inputOf(await terms()))).toMatchObject({ outcome: 'unknown', held: true });
    await commit();
    await fillCart(colleague, MIXED);
    expect(await app.write(name, inputOf(await terms()))).toMatchObject({ failure: { kind: 'repeated' } });
    expect((await app.read('orders.list')).rows).toHaveLength(1);
  },
);

test('a checkout that was done just before a stop holds the next one while it cannot be read back', async () => {
  const market = await openMarket();
  const [colleague, relay] = [await market.buyer(), await relayTo(market.url)];
  const first = await openApp(relay.url);
  await first.signIn({ code: 'kepsek' });
  async function refilled(app) {
    await fillCart(colleague, MIXED);
    const [{ id, grandPrice }] = (await app.read('carts.list')).rows;
    const after = (await app.read('orders.list')).rows[0]?.id ?? null;
    return { carts: [{ id, grandPrice, after, merchantId: '1', note: '', timeLimit: 14 }] };
  }
  await first.core.operations.submit(first.id, 'carts.checkout', await refilled(first), false);
  const app = await first.restart();
  const again = await refilled(app);
  relay.refusing = '/buyer/carts';
  expect(await app.write('carts.checkout', again)).toMatchObject({ outcome: 'unknown', held: true });
  relay.refusing = '';
  expect(await app.write('carts.checkout', again)).toMatchObject({ failure: { kind: 'repeated' } });
  expect((await app.read('orders.list')).rows).toHaveLength(1);
});

describe('the outbox', () => {
  const UPLOAD = 'POST /buyer/upload-order';

  async function receiptWaiting(answer) {
    let now = Date.parse('2026-11-12T03:00:00Z');
    const script = {
      'GET /buyer/orders/7/details': { json: { id: 7, order_no: 'A7', purchase_status: 'bast_created' } },
      'POST /buyer/orders/7/receive': { status: 204 },
      [UPLOAD]: answer,
    };
    const school = await scriptedSchool(script, { clock: () => new Date(now) });
    let { app } = school;
    await app.read('orders.details', { orderId: '7' });
    const images = [{ handle: (await app.core.files.hold(app.id, 'a.png', png(), 'photo')).handle }];
    await app.core.outbox.add(app.id, 'orders.receive', { orderId: '7', images });
    return {
      script,
      app: () => app,
      restart: async () => (app = await app.restart()),
      uploads: () => sent(school.backend, UPLOAD).length,
      /** As the background does, but once a minute. */
      async run(minutes) {
        for (let minute = 0; minute < minutes; minute++, now += 60_000) await app.core.outbox.flush(app.id);
      },
    };
  }

  test.each([[{ status: 500, json: {} }], ['drop']])(
    'backs off from %j, then stops and alerts',
    async (answer) => {
      const { app, script, run, uploads, restart } = await receiptWaiting(answer);
      await run(4);
      // At minutes 0, 1 and 3.
      expect(uploads()).toBe(3);
      await restart();
      await run(180);
      expect(uploads()).toBe(5);
      const [entry] = await app().core.outbox.list(app().id);
      expect(entry).toMatchObject({
        state: 'failed',
        message: expect.stringContaining('Berhenti setelah 5 kali'),
      });
      expect(app().alerts).toMatchObject([{ title: 'Konfirmasi penerimaan A7 tertahan', path: '/antrean' }]);
      script[UPLOAD] = { json: { resource: 'a.png' } };
      await app().core.outbox.sendNow(app().id, entry.id);
      expect(await app().core.outbox.list(app().id)).toEqual([]);
    },
  );

  test.each([
    { 'retry-after': '3600' },
    { 'retry-after': 'Fri, 01 Jan 2027 01:00:00 GMT', date: 'Fri, 01 Jan 2027 00:00:00 GMT' },
  ])('obeys %j through a restart and the user’s click, and says so', async (headers) => {
    const { app, run, uploads, restart } = await receiptWaiting({ status: 429, headers });
    await run(30);
    expect(app().alerts).toMatchObject([{ body: expect.stringContaining('12-11-2026 11:00') }]);
    await restart();
    await app().core.outbox.sendNow(app().id);
    await run(30);
    expect(uploads()).toBe(1);
    await run(1);
    expect(uploads()).toBe(2);
  });

  test.each(['drop-after', 'commit-late'] as const)(
    'knows a revised BAST that did arrive (%s), and sends the receipt after it',
    async (fault) => {
      const { app, relay, orderId, details } = await schoolWithOrder('bast_created');
      const { items } = await app.read('orders.details', { orderId });
      const images = [{ handle: (await app.core.files.hold(app.id, 'a.png', png(), 'photo')).handle }];
      const signer = { signName: 'Guru Lain', signPosition: 'Pengurus Barang', signId: '', signPhone: '' };
      await app.core.outbox.add(app.id, 'orders.saveBast', {
        orderId,
        revises: true,
        bast: { ...signer, documentDate: TODAY, lateCharge: 0, lateChargeNote: '', images },
        bastItems: items.map(({ id }) => ({ id, quantity: 1 })),
      });
      await app.core.outbox.add(app.id, 'orders.receive', { orderId, images });
      relay.failNext('/create-bast', fault);
      await app.core.outbox.flush(app.id);
      await relay.late.pop()?.();
      await app.core.outbox.sendNow(app.id);
      expect(await app.core.outbox.list(app.id)).toEqual([]);
      expect((await details()).purchase_status).toBe('received');
      expect(relay.calls.filter((call) => call.endsWith('/create-bast'))).toHaveLength(1);
    },
  );
});
