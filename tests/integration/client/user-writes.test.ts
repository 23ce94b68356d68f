// Main decides whether a user's write is sent, queued, refused or asked about. The window only relays the question.
import { expect, test } from 'vitest';
import { schoolWithOrder } from './support/practice-school';

async function schoolAt(status) {
  const { app, relay, orderId } = await schoolWithOrder(status);
  await app.read('orders.details', { orderId });
  relay.calls.length = 0;
  return {
    app,
    relay,
    send: (name, input = {}, consent?) =>
      app.core.userWrites.send(app.id, name, { orderId, ...input }, consent),
    queued: async () => (await app.core.outbox.list(app.id)).map(({ operation }) => operation),
    posts: () => relay.calls.filter((call) => call.startsWith('POST')),
    async goOffline() {
      relay.state = 'down';
      await expect(app.read('system.ping')).rejects.toThrow();
    },
  };
}

test('offline, a step is queued only on the user’s word, and the next one may not overtake it', async () => {
  const { send, queued, goOffline } = await schoolAt('delivery');
  await goOffline();
  expect(await send('orders.markArrived')).toMatchObject({
    outcome: 'refused',
    question: { consent: 'queue', title: 'Kirim saat online?' },
  });
  expect(await queued()).toEqual([]);

  expect(await send('orders.markArrived', {}, 'queue')).toMatchObject({ outcome: 'done' });
  const next = await send('complaints.open', { message: 'Kurang satu rim' });
  expect(next).toMatchObject({ outcome: 'done', queuedFor: expect.any(String) });
  expect(await queued()).toEqual(['orders.markArrived', 'complaints.open']);
});

test('a write that cannot wait is refused unsent while a ping fails, and goes once one is answered', async () => {
  const { app, relay, send, posts, goOffline } = await schoolAt('ready');
  const journal = app.journal();
  await goOffline();
  const refusal = await send('orders.cancel', { reason: 'Salah pesan' }, 'queue');
  expect(refusal).toMatchObject({
    outcome: 'refused',
    failure: { message: expect.stringContaining('hanya bisa saat online') },
  });
  expect(refusal.question).toBeUndefined();
  expect(app.journal()).toEqual(journal);

  relay.state = 'up';
  expect(await send('orders.cancel', { reason: 'Salah pesan' })).toMatchObject({ outcome: 'done' });
  expect(posts()).toHaveLength(1);
});

test('after a lost answer the user is asked before a resend, and is never offered the queue', async () => {
  const { relay, send, posts, queued } = await schoolAt('delivery');
  relay.failNext('/arrived', 'drop-before');
  const lost = await send('orders.markArrived');
  expect(lost).toMatchObject({ outcome: 'unknown', held: false });
  expect(lost.question).toBeUndefined();

  expect(await send('orders.markArrived')).toMatchObject({
    question: { consent: 'resend', title: 'Kirim ulang?' },
  });
  expect(posts()).toEqual([]);
  expect(await send('orders.markArrived', {}, 'resend')).toMatchObject({ outcome: 'done' });
  expect(posts()).toHaveLength(1);
  expect(await queued()).toEqual([]);
});

test('the outbox says why it waits, and asks before it resends what may have arrived', async () => {
  const { app, relay, send, queued, goOffline } = await schoolAt('delivery');
  const sendOutbox = (...choice) => app.core.userWrites.sendOutbox(app.id, ...choice);
  await goOffline();
  await send('orders.markArrived', {}, 'queue');
  expect(await sendOutbox()).toEqual({ whyNot: 'Server belum dapat dihubungi. Antrean tetap menunggu.' });

  await app.core.outbox.flush(app.id);
  relay.state = 'up';
  relay.failNext('/arrived', 'drop-before');
  expect(await sendOutbox()).toEqual({});
  const [{ id, state }] = await app.core.outbox.list(app.id);
  expect(state).toBe('unknown');
  expect(await sendOutbox(id)).toMatchObject({ question: { consent: 'resend' } });
  expect(await sendOutbox(id, 'resend')).toEqual({});
  expect(await queued()).toEqual([]);
});
