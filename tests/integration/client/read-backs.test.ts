// Each write loses its request once and its answer once, on the way to a real practice marketplace.
import { describe, expect, test } from 'vitest';
import { operationsByName } from '@/shared/api/registry';
import { haggleOver, COUNTER, NEGO } from '../server/support/haggle';
import { openMarket } from '../server/support/market';
import { PAPER } from '../server/support/steps';
import { openApp } from './support/app';
import { inTurn, scriptedSchool, sent, serve } from './support/backends';

const SCHOOL = { code: 'kepsek' };
const SHOP = { email: 'penjual1@latihan.test', password: 'latihan123' };
const productId = String(PAPER);

async function behindBadLink(market, method) {
  let fault = null;
  const link = await serve(async ({ method: verb, target, headers, body }) => {
    const strike = verb === 'GET' ? null : fault;
    if (strike) fault = null;
    if (strike?.request !== 'lost') {
      const passed = Object.fromEntries(
        Object.entries(headers).filter(([name]) => !['host', 'connection'].includes(name)),
      );
      const answer = await fetch(market.url + target, {
        method: verb,
        headers: { ...passed, origin: market.url, referer: `${market.url}/` },
        body: verb === 'GET' ? null : body,
      });
      const reply = {
        status: answer.status,
        headers: { 'set-cookie': answer.headers.getSetCookie() },
        body: await answer.bytes(),
      };
      if (!strike) return reply;
    }
    await strike.meanwhile?.();
    return 'drop';
  });
  const app = await openApp(link.url);
  await app.signIn(method);
  return {
    app,
    /** `meanwhile` is what others do before the app can read back. */
    async proves(name, input, meanwhile = {}) {
      fault = { request: 'lost', meanwhile: meanwhile.lost };
      expect(await app.write(name, input), `${name}, never received`).toMatchObject({ outcome: 'unknown' });
      expect(await app.write(name, input)).toMatchObject({ outcome: 'unknown', held: true });
      fault = { request: 'received', meanwhile: meanwhile.received };
      expect(await app.write(name, input, true), `${name}, never answered`).toMatchObject({
        outcome: 'done',
      });
      expect(fault).toBeNull();
    },
  };
}

test('every write is safe to repeat or can be read back', () => {
  const blind = [...operationsByName].filter(
    ([, operation]) =>
      operation.kind === 'write' && !operation.repeatable && !operation.readBack && !operation.snapshotBefore,
  );
  expect(blind.map(([name]) => name)).toEqual(['practice.advanceClock', 'practice.play']);
});

describe('what is added is told from its like that was already there', () => {
  test('in the cart', async () => {
    const market = await openMarket();
    const [{ app, proves }, colleague] = await Promise.all([behindBadLink(market, SCHOOL), market.buyer()]);
    const lost = () => colleague.write('/buyer/carts/add', { product_id: PAPER, quantity: 7 });
    await proves('carts.add', { productId, quantity: 2, isAbsent: true });
    await proves('carts.add', { productId, quantity: 2 }, { lost });
    expect((await app.read('carts.list')).rows[0].items).toMatchObject([{ quantity: 11 }]);

    const [{ id: packageId }] = await app.read('catalogue.packages', { merchantId: '1' });
    await proves('carts.addPackage', { packageId });
    await proves('carts.addPackage', { packageId });
  });

  test('in questions, answers and notes', async () => {
    const market = await openMarket();
    const [school, shop] = await Promise.all([behindBadLink(market, SCHOOL), behindBadLink(market, SHOP)]);
    const message = 'Stok ada?';
    for (let round = 0; round < 2; round++) await school.proves('catalogue.ask', { productId, message });
    const [{ id: discussionId }] = (await school.app.read('catalogue.discussions', { productId })).rows;
    const reply = { discussionId, productId, message };
    const lost = () => shop.app.write('shopInbox.answer', reply);
    for (let round = 0; round < 2; round++) {
      await school.proves('catalogue.reply', reply, { lost });
      await shop.proves('shopInbox.answer', reply);
      await shop.proves('myShop.addNote', { merchantId: '1', title: 'Libur', content: 'Tutup Jumat' });
    }
  });

  test('and from another school’s question in the same words', async () => {
    const { app } = await scriptedSchool({
      'POST /buyer/products/1/discussion': 'drop',
      'GET /public/products/discussions/1': inTurn(
        { json: [] },
        { json: [{ id: 1, message: 'Ada?', school: { name: 'SD Lain' } }] },
      ),
    });
    expect(await app.write('catalogue.ask', { productId: '1', message: 'Ada?' })).toMatchObject({
      outcome: 'unknown',
    });
  });

  test.each([
    ['a late commit is found at the next try', { json: [] }, 'done'],
    ['nothing is proved when the first look failed', { status: 500 }, 'unknown'],
  ])('%s', async (_, first, outcome) => {
    const filled = { json: [{ id: 1, cart_items: [{ id: 1, product_id: 1, quantity: 2 }] }] };
    const { app, backend } = await scriptedSchool({
      'POST /buyer/carts/add': 'drop',
      'GET /buyer/carts': inTurn(first, { json: [] }, filled),
    });
    const add = () => app.write('carts.add', { productId: '1', quantity: 2 });
    expect([await add(), await add()]).toMatchObject([{ outcome: 'unknown' }, { outcome }]);
    expect(sent(backend, 'POST /buyer/carts/add')).toHaveLength(1);
  });
});

describe('a negotiation’s moves', () => {
  test('over a cart, on both sides', async () => {
    const { market, cart_id, propose, shop: seller } = await haggleOver();
    const [school, shop] = await Promise.all([behindBadLink(market, SCHOOL), behindBadLink(market, SHOP)]);
    const ids = (await propose(50_000, 30_000, 8000)).map(String);
    const counter = (index, negoPrice) => ({
      negotiationId: ids[index],
      productId: null,
      schoolId: null,
      negoPrice,
      message: '',
    });
    for (const [index, price] of [53_000, 33_000, 9000].entries())
      await shop.proves('negotiations.sellerCounter', counter(index, price));

    // The first line repeats the school's price, and the seller answers it before the read-back.
    const negotiations = [50_000, 33_000, 0].map((negoPrice, index) => ({
      id: ids[index],
      negoPrice,
      note: '',
    }));
    const received = () => seller.write(COUNTER, { id: Number(ids[0]), merchant_price: 53_000 });
    await school.proves('negotiations.replyForCart', { cartId: String(cart_id), negotiations }, { received });
    const again = { negotiationId: ids[0], negoPrice: 50_000, message: 'Tetap' };
    await school.proves('negotiations.reply', again, { received });
    await school.proves('negotiations.reply', again);
    await shop.proves('negotiations.sellerAccept', { negotiationId: ids[0] });
    await school.proves('negotiations.cancel', { negotiationId: ids[1] });
  });

  test('over an order', async () => {
    const { market, cart_id, school: buyer, shop: seller } = await haggleOver();
    await buyer.write(`${NEGO}/checkout`, { carts: [{ id: cart_id, time_limit: 14 }] });
    const [school, shop] = await Promise.all([behindBadLink(market, SCHOOL), behindBadLink(market, SHOP)]);
    const [{ id: orderId, items }] = (await school.app.read('orders.list')).rows;
    async function propose() {
      await school.proves('negotiations.propose', {
        orderId,
        customerOrderItemId: items[0].id,
        negoPrice: 50_000,
        message: 'Mohon',
      });
      return { negotiationId: (await school.app.read('negotiations.list')).rows[0].id };
    }
    await shop.proves('negotiations.sellerReject', await propose());
    const second = await propose();
    await seller.write(COUNTER, { id: Number(second.negotiationId), merchant_price: 52_000 });
    await school.proves('negotiations.accept', second);
  });

  test('a status that the app does not know is not taken for a cancellation', async () => {
    const { app } = await scriptedSchool({
      'POST /buyer/negotiations/cancel': 'drop',
      'GET /apiv1/negotiation/customer': { json: [{ id: 5, status_nego: 'pending' }] },
    });
    expect(await app.write('negotiations.cancel', { negotiationId: '5' })).toMatchObject({
      outcome: 'unknown',
    });
  });
});
