import { expect, test } from 'vitest';
import { UNSENT_COMPLAINT } from '@/shared/api/queueable';
import { png } from '../server/support/files';
import { TODAY } from '../server/support/market';
import { bastBody, placeOrder, STEPS } from '../server/support/steps';
import { failureOf } from './support/app';
import { schoolWithOrder } from './support/practice-school';

/** The order is read once, and then the line goes down. */
async function offlineAt(status) {
  const school = await schoolWithOrder(status);
  const { app, relay, orderId } = school;
  const { items } = await app.read('orders.details', { orderId });
  const accountId = app.id;
  relay.state = 'down';
  relay.calls.length = 0;
  const photo = async () => ({
    handle: (await app.core.files.hold(accountId, 'a.png', png(), 'photo')).handle,
  });
  const bast = (images = [], counts = [10, 2, 2]) => ({
    orderId,
    bast: {
      documentDate: TODAY,
      signName: 'Guru Pemeriksa',
      signPosition: 'Pengurus Barang',
      signId: '',
      signPhone: '',
      lateCharge: 0,
      lateChargeNote: '',
      images,
    },
    bastItems: items.map(({ id }, index) => ({ id, quantity: counts[index] })),
  });
  return {
    ...school,
    accountId,
    photo,
    bast,
    add: (operation, input = {}) => app.core.outbox.add(accountId, operation, { orderId, ...input }),
    async reconnect(resendId?: number, { core } = app) {
      relay.state = 'up';
      await core.outbox.sendNow(accountId, resendId);
      return core.outbox.list(accountId);
    },
    shown: async () => (await app.core.operations.show(accountId, 'orders.details', { orderId })).data,
    writes: () => relay.calls.filter((call) => call.startsWith('POST')).map((call) => call.split('/').at(-1)),
  };
}

const messagesOn = async ({ school, order }) =>
  JSON.stringify(await school.read(`/buyer/complains/${order.id}/details`));
const times = (text: string, marker: string) => text.split(marker).length - 1;

test('arrival, BAST and receipt wait with their photo through a restart, and then go in order, once', async () => {
  const { app, accountId, add, bast, photo, shown, reconnect, writes, details } = await offlineAt('delivery');
  const images = [await photo()];
  await add('orders.markArrived');
  await Promise.all([add('orders.saveBast', bast(images)), add('orders.saveBast', bast(images))]);
  await add('orders.receive', { images });
  await app.core.outbox.flush(accountId);

  // 10 × 48.000 + 2 × 35.000 + 2 × 8.550, and 10 × 5.280 + 2 × 941.
  const counted = { totalPrice: 567_100, taxPrice: 54_682 };
  expect(await shown()).toMatchObject({
    status: 'received',
    sentStatus: 'delivery',
    unsent: ['Tanda barang tiba', 'Isian BAST', 'Konfirmasi penerimaan'],
    bast: counted,
  });

  const reopened = await app.restart();
  expect(await reopened.core.outbox.list(accountId)).toMatchObject([
    { state: 'waiting' },
    { state: 'waiting', files: [{ name: 'a.png' }] },
    { state: 'waiting' },
  ]);
  expect(await reconnect(undefined, reopened)).toEqual([]);
  await reconnect(undefined, reopened);
  expect(writes().filter((name) => name !== 'upload-order')).toEqual(['arrived', 'create-bast', 'receive']);
  expect((await details()).purchase_status).toBe('received');
  expect(await reopened.read('orders.details', { orderId: bast().orderId })).toMatchObject({
    bast: counted,
    unsent: [],
  });
});

test('only a step that follows from the last one can wait, and only for an order that is saved', async () => {
  const { add, photo } = await offlineAt('delivery');
  expect((await failureOf(add('orders.receive', { images: [await photo()] }))).message).toContain(
    '“Dikirim”',
  );
  expect((await failureOf(add('orders.markArrived', { orderId: '999' }))).message).toContain(
    'belum tersimpan',
  );
});

test('a step that the order no longer allows stops, says why, and holds back its own order alone', async () => {
  const offline = await offlineAt('delivered');
  const { app, relay, school, shop, order, add, bast, photo, reconnect, writes, shown } = offline;
  const other = await placeOrder(school);
  const otherDeal = { ...offline, order: other, sellerPath: `/apiv1/customerorder/${other.id}`, shop };
  await STEPS.processed(otherDeal);
  await STEPS.delivery(otherDeal);
  relay.state = 'up';
  await app.read('orders.details', { orderId: String(other.id) });

  await add('orders.saveBast', bast());
  await add('orders.receive', { images: [await photo()] });
  await add('orders.markArrived', { orderId: String(other.id) });
  await school.write(`/buyer/complains/${order.id}`, { title: 'Rusak', message: 'Kardus basah' });

  expect(await reconnect()).toMatchObject([
    { state: 'failed', message: expect.stringContaining('tidak dapat dikirim lagi') },
    { state: 'waiting' },
  ]);
  expect(writes()).toEqual(['arrived']);
  expect(app.alerts.filter(({ path }) => path === '/antrean')).toHaveLength(1);
  expect(await shown()).toMatchObject({ status: 'complained', unsent: [] });
  expect(await reconnect()).toHaveLength(2);
});

test('a receipt is not sent for counts that a colleague has since changed', async () => {
  const { school, buyerPath, order, add, photo, reconnect, writes } = await offlineAt('bast_created');
  await add('orders.receive', { images: [await photo()] });
  await school.write(`${buyerPath}/create-bast`, bastBody(order, {}, [9, 2, 3]));
  expect(await reconnect()).toMatchObject([
    { state: 'failed', message: expect.stringContaining('sudah berubah') },
  ]);
  expect(writes()).toEqual([]);
});

test('dropping a step drops those that build on it', async () => {
  const { app, accountId, add, bast, photo, shown, reconnect, writes } = await offlineAt('delivery');
  await add('orders.markArrived');
  await add('orders.saveBast', bast());
  await add('orders.receive', { images: [await photo()] });
  await app.core.outbox.drop(accountId, (await app.core.outbox.list(accountId))[1].id);
  expect(await shown()).toMatchObject({ status: 'delivered', bast: null });
  expect(await reconnect()).toEqual([]);
  expect(writes()).toEqual(['arrived']);
});

test('a complaint and its messages go in turn, and a lost answer is read back', async () => {
  const offline = await offlineAt('delivered');
  const { add, relay, reconnect } = offline;
  const reply = (message) => add('complaints.reply', { complaintId: UNSENT_COMPLAINT, after: 0, message });
  await add('complaints.open', { message: 'Kurang satu rim' });
  await reply('Pesan kedua');
  await reply('Pesan ketiga');
  relay.failNext('/reply', 'drop-after');

  expect(await reconnect()).toEqual([]);
  const thread = await messagesOn(offline);
  expect([times(thread, 'Pesan kedua'), times(thread, 'Pesan ketiga')]).toEqual([1, 1]);
  expect(thread.indexOf('Pesan kedua')).toBeLessThan(thread.indexOf('Pesan ketiga'));
});

test.each(['commit-late', 'drop-before'] as const)(
  'a message with no answer and no trace (%s) is sent again only on the user’s word',
  async (fault) => {
    const offline = await offlineAt('delivered');
    const { add, relay, reconnect, writes } = offline;
    await add('complaints.open', { message: 'Kurang satu rim' });
    await add('complaints.reply', { complaintId: UNSENT_COMPLAINT, after: 0, message: 'Mohon dikirim' });
    relay.failNext('/reply', fault);
    await reconnect();
    const [entry] = await reconnect();
    expect(entry.state).toBe('unknown');
    expect(writes()).not.toContain('reply');

    for (const arrive of relay.late) await arrive();
    expect(await reconnect(fault === 'drop-before' ? entry.id : undefined)).toEqual([]);
    expect(times(await messagesOn(offline), 'Mohon dikirim')).toBe(1);
  },
);

test('a proof of payment waits out maintenance, and goes when the background finds the server back', async () => {
  const { app, accountId, relay, orderId, school, buyerPath, add, photo, details } =
    await offlineAt('received');
  await school.write(`${buyerPath}/generate-bast`, { pm: 3, other: null });
  relay.state = 'up';
  await app.write('payments.createAccount', { orderId, pm: 3, other: null, renews: null });
  await app.read('orders.details', { orderId });

  relay.state = 503;
  await add('payments.sendProof', { pm: 3, date: TODAY, file: await photo(), replaces: null });
  await app.core.background.tick();
  expect(await app.core.outbox.list(accountId)).toMatchObject([{ state: 'waiting' }]);
  expect(await app.core.unsentWork(accountId)).toMatchObject({ queued: 1 });

  relay.state = 'up';
  await app.core.background.tick();
  expect(await app.core.outbox.list(accountId)).toEqual([]);
  expect((await details()).purchase_status).toBe('paid');
});

test('what waits outlives an expired sign-in, and goes after the next one', async () => {
  const { app, relay, add, reconnect, details } = await offlineAt('delivery');
  await add('orders.markArrived');
  const accountId = app.id;
  relay.state = 401;
  await app.core.outbox.flush(accountId);
  await expect.poll(() => app.core.state().accounts).toEqual([]);

  relay.state = 'up';
  await app.signIn({ code: 'kepsek' });
  expect(await reconnect()).toEqual([]);
  expect((await details()).purchase_status).toBe('delivered');
});
