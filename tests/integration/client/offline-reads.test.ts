import path from 'node:path';
import { expect, test } from 'vitest';
import { keepReady } from '@/main/background/keep-ready';
import { AnswerCache } from '@/main/data/reads/answer-cache';
import { openDocument } from '@/main/papers/opener';
import { openCacheDatabase, trimCache } from '@/main/storage/cache-database';
import { HOUR } from '../server/support/market';
import { failureOf, NOW, tempDir } from './support/app';
import { schoolWithOrder } from './support/practice-school';

test.each(['down', 503] as const)(
  'with the server %s, an open order never visited is read, searched and its PO opened, after a restart too',
  async (state) => {
    const { app, relay, market, order, orderId } = await schoolWithOrder('delivery');
    const fetchedAt = market.now.toISOString();
    await keepReady(app.core.accounts.active, app.core, new AbortController().signal);
    relay.state = state;
    market.pass(3 * HOUR);
    const { core, id } = await app.restart();
    const show = (name, input) => core.operations.show(id, name, input);

    expect(await show('orders.details', { orderId })).toMatchObject({
      isSaved: true,
      fetchedAt,
      data: { status: 'delivery' },
    });
    expect((await show('orders.history', { orderId })).data.length).toBeGreaterThan(2);
    const found = async (query) => (await show('orders.list', query)).data.rows.map((row) => row.id);
    expect(await found({ q: order.order_no.toLowerCase() })).toEqual([orderId]);
    expect(await found({ q: 'a4 KERTAS', status: 'delivery' })).toEqual([orderId]);
    expect(await found({ q: 'globe' })).toEqual([]);
    expect(await found({ status: 'paid' })).toEqual([]);
    const po = await openDocument(core.papers, core.accounts.active, {
      orderId,
      orderNo: order.order_no,
      compareId: null,
      kind: 'po',
    });
    expect(Buffer.from(po.bytes).toString('latin1', 0, 5)).toBe('%PDF-');

    await failureOf(show('carts.list', {}));
    await failureOf(core.operations.read(id, 'orders.details', { orderId }));
    expect(core.state().accounts).toHaveLength(1);
    const server = () => core.servers.get(core.state().activeServerId).view;
    expect(server()).toMatchObject({ offline: state === 'down', maintenance: state === 503 });
    relay.state = 'up';
    await core.background.tick();
    expect(server()).toMatchObject({ offline: false, maintenance: false });
  },
);

test('a screen opens from its copy without a request, unless a write has made the copy wrong', async () => {
  const { app, relay, orderId } = await schoolWithOrder('delivery');
  const meanwhile = () => app.core.operations.showMeanwhile(app.id, 'orders.history', { orderId });
  expect(await meanwhile()).toBeNull();
  const history = await app.read('orders.history', { orderId });
  relay.calls.length = 0;
  expect((await meanwhile()).data).toEqual(history);
  expect(relay.calls).toEqual([]);
  await app.write('orders.markArrived', { orderId });
  expect(await meanwhile()).toBeNull();
});

test('one account’s copies are not another’s, and signing out erases them', async () => {
  const { app, orderId } = await schoolWithOrder('delivery');
  const head = app.id;
  const saved = (id) => app.core.operations.lastKnown(id, 'orders.details', { orderId });
  await app.read('orders.details', { orderId });
  expect(await saved(await app.signIn({ code: 'swasta' }))).toBeNull();
  expect(await saved(head)).not.toBeNull();
  await app.core.signOut(head);
  await app.signIn({ code: 'kepsek' });
  expect(await saved(head)).toBeNull();
});

test('past its bound an account loses its oldest answers, and its orders last', async () => {
  await using database = openCacheDatabase(path.join(tempDir(), 'cache.db'));
  const cache = new AnswerCache(database, (error) => expect.unreachable(String(error)));
  const keys = [
    ['a', 'orders.details'],
    ['b', 'catalogue.search'],
    ['a', 'catalogue.search'],
    ['a', 'carts.list'],
  ].map(([accountId, operation]) => ({ accountId, operation, input: {} }));
  for (const key of keys) await cache.put(key, 'x'.repeat(98), NOW);
  await trimCache(database, 250);
  const kept = await Promise.all(keys.map(async (key) => (await cache.get(key)) !== null));
  expect(kept).toEqual([true, true, false, true]);
});
