import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { failureOf, openApp } from './support/app';
import { awkwardSchool, awkwardVisitor, calls, inTurn, jsonOf, PNG } from './support/backends';
import { scriptedSchool, sent, serveScript } from './support/backends';

const SELLER = { email: 'toko@uji.test', password: 'rahasia' };
const REFERENCE = { settings: { sellerRoutes: 'reference' } };
const accountsFile = (app) => path.join(app.dataDir, 'accounts.json');

describe('a 401', () => {
  test('signs the account out for good, and keeps its drafts for the next sign-in', async () => {
    const { app, backend } = await awkwardSchool();
    const { id } = app;
    await app.core.drafts.put(id, 'bast:101', '{"count":3}');
    backend.expireSessions();
    expect(await failureOf(app.read('orders.list'))).toMatchObject({ kind: 'signed-out' });
    expect(app.events.at(-1)).toMatchObject({ type: 'state', state: { accounts: [], warnings: [] } });

    const reopened = await app.restart();
    expect(reopened.core.state().accounts).toEqual([]);
    expect(await reopened.signIn()).toBe(id);
    expect(await reopened.core.drafts.get(id, 'bast:101')).toBe('{"count":3}');
  });

  test('that comes late for an earlier sign-in leaves the new one alone', async () => {
    const answer = Promise.withResolvers();
    const { app, backend } = await scriptedSchool({ 'GET /buyer/orders': () => answer.promise });
    const late = failureOf(app.read('orders.list'));
    await vi.waitFor(() => expect(backend.requests).toHaveLength(1));
    await app.signIn();
    answer.resolve({ status: 401 });
    await late;
    expect(app.core.state().accounts).toHaveLength(1);
  });
});

test('a 503 keeps the jar, and a ping that succeeds ends it', async () => {
  const { app, backend } = await awkwardSchool();
  const inMaintenance = () => app.events.at(-1).state.servers[0].maintenance;
  backend.setMaintenance(true);
  expect(await failureOf(app.read('orders.list'))).toMatchObject({ kind: 'maintenance' });
  await failureOf(app.read('system.ping'));
  expect(inMaintenance()).toBe(true);

  backend.setMaintenance(false);
  await app.read('system.ping');
  expect(inMaintenance()).toBe(false);
  expect((await app.read('orders.list')).rows).toHaveLength(4);
  expect(calls(backend)).not.toContain('POST /buyer/login');
});

describe('jars', () => {
  test('each account has its own, and both survive reopening', async () => {
    const { app } = await awkwardVisitor(REFERENCE);
    const buyerId = await app.signIn();
    const sellerId = await app.signIn(SELLER);
    const reopened = await app.restart();
    expect(reopened.id).toBe(sellerId);
    expect((await reopened.read('sellerOrders.list')).rows).toHaveLength(2);
    await reopened.core.switchTo(buyerId);
    expect((await reopened.read('orders.list')).rows).toHaveLength(4);
  });

  test('a changed cookie is on disk without the app closing', async () => {
    const { app } = await scriptedSchool({
      'GET /ping': { headers: { 'set-cookie': 'session=rotated; path=/' } },
    });
    await app.read('system.ping');
    await vi.waitFor(() => {
      const [{ credentials }] = JSON.parse(readFileSync(accountsFile(app), 'utf8')).accounts;
      expect(Buffer.from(credentials, 'base64').toString()).toContain('rotated');
    });
    expect(readFileSync(accountsFile(app), 'utf8')).not.toContain('rotated');
  });

  test.skipIf(process.platform === 'win32')('only their owner can read the file', async () => {
    const { app } = await awkwardSchool();
    expect(statSync(accountsFile(app)).mode & 0o777).toBe(0o600);
  });

  test('one that cannot be decrypted means signed out', async () => {
    const { app, backend } = await awkwardSchool();
    await app.close();
    const locked = () => Promise.reject(new Error('The keyring has changed.'));
    const secrets = { protection: 'keyring', seal: locked, open: locked } as const;
    const reopened = await openApp(backend.url, { dataDir: app.dataDir, secrets });
    expect(reopened.core.state().accounts).toEqual([]);
  });

  test('one is never shown to another backend', async () => {
    const { app } = await awkwardSchool();
    await app.close();
    const other = await serveScript({ 'GET /ping': {} });
    const reopened = await openApp(other.url, { dataDir: app.dataDir });
    await reopened.read('system.ping');
    expect(reopened.core.state().accounts).toEqual([]);
    expect(other.requests[0].headers).not.toHaveProperty('cookie');
  });
});

describe('signing out', () => {
  test('does not wait for the backend, and lands on no other account', async () => {
    const { app, backend } = await scriptedSchool({
      'GET /buyer/profile': inTurn({ json: { id: 1 } }, { json: { id: 2 } }),
      'POST /buyer/logout': 'hang',
    });
    const firstId = app.id;
    await app.core.signOut(await app.signIn());
    expect(app.core.state().accounts).toMatchObject([{ id: firstId }]);
    expect(app.id).toMatch(/:visitor$/);
    await vi.waitFor(() => expect(calls(backend)).toContain('POST /buyer/logout'));
  });

  test('deletes the cached pictures', async () => {
    const { app, backend } = await scriptedSchool({
      'GET /static/a.png': { body: PNG, headers: { 'content-type': 'image/png' } },
    });
    const show = () => app.core.papers.fileCache.image(app.core.accounts.active, 'a.png');
    await show();
    await show();
    expect(backend.requests).toMatchObject([{ headers: { cookie: expect.stringContaining('session=s1') } }]);
    await app.core.signOut(app.id);
    await app.signIn();
    await show();
    expect(sent(backend, 'GET /static/a.png')).toHaveLength(2);
  });
});

test('a call for the wrong role is never sent, since its 401 would sign the account out', async () => {
  const { app, backend } = await awkwardSchool();
  expect(await failureOf(app.read('sellerOrders.list'))).toMatchObject({ kind: 'rejected' });
  expect(backend.requests).toEqual([]);
});

describe('the seller’s two sets of routes', () => {
  const terms = { orderId: '104', timeLimit: 7, shippingCost: 15_000, etd: '2-3' };

  test('the reference’s', async () => {
    const { app, backend } = await awkwardVisitor(REFERENCE);
    await app.signIn(SELLER);
    expect(app.core.state().accounts).toMatchObject([{ organisation: 'Toko <b>Uji</b> & Rekan' }]);
    expect((await app.read('sellerOrders.list', { status: 'ready' })).rows).toMatchObject([{ id: '104' }]);
    await app.write('sellerOrders.accept', terms);
    await app.write('sellerOrders.ship', { orderId: '104', courierReceipt: 'RESI1' });
    expect(await app.read('sellerOrders.details', { orderId: '104' })).toMatchObject({
      status: 'delivery',
      timeLimit: 7,
      shippingCost: 15_000,
      courier: { etd: '3', waybill: 'RESI1' },
    });
    expect(calls(backend).join()).not.toMatch(/apiv1|login_check/);
  });

  test('the spec’s, whose form sign-in may answer with a redirect', async () => {
    const backend = await serveScript({
      'POST /login_check': { status: 302, headers: { location: '/' } },
      'GET /apiv1/selleraccount/profile': { json: { status: 'success', result: { id: 7, name: 'Toko A' } } },
      'GET /apiv1/customerorders/merchant': { json: [] },
      'POST /apiv1/customerorder/104/time-limit': { json: { status: 'success' } },
    });
    const app = await openApp(backend.url);
    await app.signIn(SELLER);
    await app.read('sellerOrders.list', { q: 'uji', status: 'ready', page: 2 });
    expect(await app.write('sellerOrders.accept', terms)).toMatchObject({ outcome: 'done' });

    const [login] = sent(backend, 'POST /login_check');
    // Signing in starts the poll for news, which reads the same list.
    const list = sent(backend, 'GET /apiv1/customerorders/merchant').find(({ query }) =>
      query.has('keyword'),
    );
    const [accept] = sent(backend, 'POST /apiv1/customerorder/104/time-limit');
    expect(login.body.toString()).toBe('_username=toko%40uji.test&_password=rahasia');
    expect(Object.fromEntries(list.query)).toEqual({
      pageSize: '20',
      currentPage: '2',
      purchaseStatus: 'ready',
      keyword: 'uji',
    });
    expect(jsonOf(accept)).toEqual({ time_limit: 7, shipping_cost: 15_000, etd: '2-3' });
  });

  test('a redirect that signed no one in means a wrong password', async () => {
    const backend = await serveScript({
      'POST /login_check': { status: 302, headers: { location: '/login' } },
      'GET /apiv1/selleraccount/profile': { status: 401 },
    });
    const app = await openApp(backend.url);
    expect((await failureOf(app.signIn(SELLER))).message).toBe('E-mail atau kata sandi salah.');
  });
});

describe('a sign-in link', () => {
  test('does nothing until the user agrees, and names the server', async () => {
    const { app, backend } = await awkwardVisitor();
    app.core.offerLink({ code: 'kode-uji' });
    const { pendingLink } = app.core.state();
    expect(pendingLink.serverName).toBe(backend.url.replace('http://', ''));
    expect(JSON.stringify(app.events)).not.toContain('kode-uji');
    expect(backend.requests).toEqual([]);
    await app.core.answerLink(pendingLink.id, true);
    expect(app.core.state()).toMatchObject({ pendingLink: null, accounts: [{ role: 'buyer' }] });
  });

  test('is not used when declined, nor by a yes meant for an earlier link', async () => {
    const { app, backend } = await awkwardVisitor();
    app.core.offerLink({ code: 'lain' });
    const earlier = app.core.state().pendingLink;
    app.core.offerLink({ code: 'kode-uji' });
    await app.core.answerLink(earlier.id, true);
    await app.core.answerLink(app.core.state().pendingLink.id, false);
    expect(app.core.state().pendingLink).toBeNull();
    expect(backend.requests).toEqual([]);
  });
});
