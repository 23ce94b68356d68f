// Writes that took effect at the one moment when the app could not tell the user so.
import { expect, test, vi } from 'vitest';
import { TODAY } from '../server/support/market';
import { schoolWithOrder } from './support/practice-school';

test('a message that was done just before a stop is not sent again after the restart', async () => {
  const { app, relay, market, orderId } = await schoolWithOrder('delivered');
  await app.write('complaints.open', { orderId, message: 'Kurang satu' });
  const reply = { orderId, complaintId: '1', message: 'Mohon dikirim', after: 1 };
  // The window never gives the receipt back.
  expect(await app.core.operations.submit(app.id, 'complaints.reply', reply, false)).toMatchObject({
    outcome: 'done',
  });

  const reopened = await app.restart();
  relay.state = 'down';
  expect(await reopened.write('complaints.reply', { ...reply, after: 2 })).toMatchObject({
    outcome: 'done',
    wasEarlier: true,
  });
  relay.state = 'up';
  expect(market.sql('SELECT id FROM complaint_messages')).toHaveLength(2);

  // Once the user has been told, the same words are a new message.
  expect(await reopened.write('complaints.reply', { ...reply, after: 2 })).toMatchObject({ outcome: 'done' });
  expect(market.sql('SELECT id FROM complaint_messages')).toHaveLength(3);
});

test('a queued BAST that commits between the read-back and the look at the order counts as sent', async () => {
  const { app, relay, orderId } = await schoolWithOrder('delivered');
  const { outbox } = app.core;
  const { items } = await app.read('orders.details', { orderId });
  const signer = { signName: 'Guru', signPosition: 'Pengurus Barang', signId: '', signPhone: '' };
  await outbox.add(app.id, 'orders.saveBast', {
    orderId,
    bast: { ...signer, documentDate: TODAY, lateCharge: 0, lateChargeNote: '', images: [] },
    bastItems: items.map(({ id, quantity }) => ({ id, quantity })),
  });
  relay.failNext('/create-bast', 'commit-late');
  await outbox.flush(app.id);
  expect(await outbox.list(app.id)).toMatchObject([{ state: 'waiting' }]);

  relay.holding = '/details';
  const flushed = outbox.sendNow(app.id);
  await vi.waitFor(() => expect(relay.held).toHaveLength(1), 10_000);
  relay.holding = '';
  await relay.late[0]();
  relay.held[0]();
  await flushed;
  expect(await outbox.list(app.id)).toEqual([]);
});

test('a message that is queued after its answer was lost is read back, and not sent again', async () => {
  const { app, relay, market, orderId } = await schoolWithOrder('delivered');
  await app.write('complaints.open', { orderId, message: 'Kurang satu' });
  await app.read('orders.details', { orderId });
  const reply = { orderId, complaintId: '1', message: 'Mohon dikirim', after: 1 };
  relay.failNext('/reply', 'commit-late');
  expect(await app.write('complaints.reply', reply)).toMatchObject({ outcome: 'unknown' });
  await app.core.outbox.add(app.id, 'complaints.reply', reply);
  await relay.late[0]();

  await app.core.outbox.flush(app.id);
  expect(await app.core.outbox.list(app.id)).toEqual([]);
  expect(market.sql('SELECT id FROM complaint_messages')).toHaveLength(2);
});
