import { expect, onTestFinished, test, vi } from 'vitest';
import { awkwardSchool, awkwardVisitor, calls, scriptedSchool } from './support/backends';

const notice = (id) => ({ id, read_at: null, data: { title: `Kabar ${id}`, message: 'Isi' } });
const titles = (app) => app.alerts.map(({ title }) => title);

test('a new notification is shown once, also across a restart, and leads to its order', async () => {
  const { app } = await awkwardSchool();
  await app.core.poller.pollNow();
  expect(app.alerts).toEqual([
    {
      accountId: app.id,
      title: 'Pesanan dikirim',
      body: 'UJI-0001 sedang dikirim.\nSMP Uji Coba 1',
      path: '/pesanan/101',
    },
  ]);
  expect(app.events).toContainEqual({
    type: 'stale',
    accountId: app.id,
    background: true,
    areas: expect.arrayContaining(['notifications', 'orders']),
  });
  const reopened = await app.restart();
  await reopened.core.poller.pollNow();
  expect(reopened.alerts).toEqual([]);
});

test('it polls at the start and then every 60 seconds, until stopped', async () => {
  const { app, backend } = await awkwardSchool();
  const { poller } = app.core;
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const polls = vi.spyOn(poller, 'pollNow');

  poller.start();
  await polls.mock.results[0].value;
  backend.data.notifications.unshift(notice('a'));
  vi.advanceTimersByTime(59_999);
  expect(polls).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(1);
  await polls.mock.results[1].value;
  expect(titles(app)).toEqual(['Pesanan dikirim', 'Kabar a']);
  poller.stop();
  vi.advanceTimersByTime(600_000);
  expect(polls).toHaveBeenCalledTimes(2);
});

test('behind a hidden window it goes on polling only with the tray setting on', async () => {
  const { app } = await awkwardSchool({ isWindowHidden: () => true });
  const { poller } = app.core;
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  poller.start();
  await poller.pollNow();
  const polls = vi.spyOn(poller, 'pollNow');

  vi.advanceTimersByTime(60_000);
  await polls.mock.results[0].value;
  expect(app.core.staysInTray()).toBe(true);
  app.core.saveSettings({ keepInTray: false });
  vi.advanceTimersByTime(180_000);
  expect(polls).toHaveBeenCalledTimes(1);
  expect(app.core.staysInTray()).toBe(false);
});

test('a few come one by one, oldest first; many come as one summary', async () => {
  const { app, backend } = await awkwardSchool();
  backend.data.notifications.unshift(...['c', 'b', 'a'].map(notice));
  await app.core.poller.pollNow();
  backend.data.notifications.unshift(...Array.from({ length: 12 }, (_, index) => notice(index)));
  await Promise.all([app.core.poller.pollNow(), app.core.poller.pollNow()]);
  expect(titles(app).slice(1)).toEqual(['Kabar a', 'Kabar b', 'Kabar c', '12 pemberitahuan baru']);
  expect(app.alerts.at(-1).path).toBe('/notifikasi');
});

test.each([500, 'drop-before'] as const)(
  'a failed poll (%s) is silent, and the next catches up',
  async (mode) => {
    const { app, backend } = await awkwardSchool();
    backend.data.notifications.unshift(notice('a'));
    app.events.length = app.alerts.length = 0;
    backend.failNext('/buyer/notifications/refresh', mode);
    await app.core.poller.pollNow();
    // A lost connection shows only in the state, as the banner.
    expect([app.events.filter(({ type }) => type !== 'state'), app.alerts]).toEqual([[], []]);
    await app.core.poller.pollNow();
    expect(titles(app)).toEqual(['Kabar a']);
  },
);

test('with nothing unread it asks only for the count', async () => {
  const { app, backend } = await scriptedSchool({});
  await app.core.poller.pollNow();
  expect(calls(backend)).toEqual(['GET /buyer/notifications/refresh']);
});

test('it asks nothing while no one is signed in', async () => {
  const { app, backend } = await awkwardVisitor();
  await app.core.poller.pollNow();
  expect(backend.requests).toEqual([]);
});

test.each([
  ['signing out', (app) => app.core.signOut(app.id)],
  ['closing', (app) => app.close()],
])('a poll that is overtaken by %s shows nothing', async (_, leave) => {
  const answer = Promise.withResolvers();
  const script = {};
  const { app, backend } = await scriptedSchool(script);
  script['GET /buyer/notifications/refresh'] = { json: { unread: 1 } };
  script['GET /buyer/notifications'] = () => answer.promise;
  const poll = app.core.poller.pollNow();
  await vi.waitFor(() => expect(calls(backend)).toContain('GET /buyer/notifications'));
  await leave(app);
  answer.resolve({ json: [notice('a')] });
  await poll;
  expect(app.alerts).toEqual([]);
});

test('the badge counts what is unread, until its account signs out', async () => {
  const counts = [];
  const { app, backend } = await awkwardSchool({ showUnread: (count) => counts.push(count) });
  expect(counts.at(-1)).toBe(1);
  backend.data.notifications.unshift(notice('a'), notice('b'));
  await app.core.poller.pollNow();
  expect(counts.at(-1)).toBe(3);
  await app.core.signOut(app.id);
  expect(counts.at(-1)).toBe(0);
});
