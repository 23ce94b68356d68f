import { describe, expect, test } from 'vitest';
import { openDocument } from '@/main/papers/opener';
import { failureOf, openApp } from './support/app';
import { awkwardSchool, awkwardVisitor, calls, inTurn, jsonOf, PDF } from './support/backends';
import { scriptedSchool, sent, serveScript } from './support/backends';

const ARRIVED = 'POST /buyer/orders/101/arrived';
const CSRF = 'GET /public/csrf-cookie';
const MISMATCH = { status: 419, json: { message: 'CSRF token mismatch.' } };
const token = (value) => ({ status: 204, headers: { 'set-cookie': `XSRF-TOKEN=${value}; path=/` } });

describe('the XSRF token', () => {
  test('is fetched before the first write, and decoded exactly once', async () => {
    const backend = await serveScript({ [CSRF]: token('a%2Bb+c%2541%3D') });
    await (await openApp(backend.url)).signIn();
    expect(calls(backend).slice(0, 2)).toEqual([CSRF, 'POST /buyer/login']);
    expect(backend.requests[1].headers['x-xsrf-token']).toBe('a+b+c%41=');
  });

  test('is read anew after sign-in has changed it', async () => {
    const { app, backend } = await awkwardVisitor();
    await app.signIn();
    expect(await app.write('orders.markArrived', { orderId: '101' })).toMatchObject({ outcome: 'done' });
    const writes = backend.requests.filter(({ method }) => method === 'POST');
    expect(writes).toHaveLength(2);
    expect(writes[1].headers['x-xsrf-token']).not.toBe(writes[0].headers['x-xsrf-token']);
  });

  test('is ignored when no header could carry it', async () => {
    const { app, backend } = await scriptedSchool({
      'GET /ping': token('line%0Abreak'),
      [ARRIVED]: { status: 204 },
    });
    await app.read('system.ping');
    expect(await app.write('orders.markArrived', { orderId: '101' })).toMatchObject({ outcome: 'done' });
    expect(sent(backend, ARRIVED)[0].headers['x-xsrf-token']).toBe('abc=');
  });
});

describe('a 419', () => {
  test('is replayed with a fresh token', async () => {
    const { app, backend } = await scriptedSchool({
      [CSRF]: inTurn(token('old'), token('new')),
      [ARRIVED]: ({ headers }) => (headers['x-xsrf-token'] === 'new' ? { status: 204 } : MISMATCH),
    });
    expect(await app.write('orders.markArrived', { orderId: '101' })).toMatchObject({ outcome: 'done' });
    expect(calls(backend)).toEqual([ARRIVED, CSRF, ARRIVED]);
  });

  test('is replayed only once', async () => {
    const { app, backend } = await scriptedSchool({ [ARRIVED]: MISMATCH });
    const result = await app.write('orders.markArrived', { orderId: '101' });
    expect(result).toMatchObject({ outcome: 'refused', failure: { status: 419 } });
    expect(calls(backend)).toEqual([ARRIVED, CSRF, ARRIVED]);
  });

  test('on several writes leads to one shared call for a token', async () => {
    const allStale = Promise.withResolvers<void>();
    let stale = 0;
    const { app, backend } = await scriptedSchool({
      [CSRF]: inTurn(token('old'), token('new')),
      'POST /buyer/carts/add': async ({ headers }) => {
        if (headers['x-xsrf-token'] === 'new') return { status: 204 };
        if (++stale === 3) allStale.resolve();
        await allStale.promise;
        return MISMATCH;
      },
    });
    const results = await Promise.all(
      ['1', '2', '3'].map((productId) => app.write('carts.add', { productId, quantity: 1 })),
    );
    expect(results.map(({ outcome }) => outcome)).toEqual(['done', 'done', 'done']);
    expect(sent(backend, CSRF)).toHaveLength(1);
  });

  test('leaves the write refused, not unknown, when the token cannot be fetched', async () => {
    const { app } = await scriptedSchool({ [CSRF]: inTurn(token('old'), 'drop'), [ARRIVED]: MISMATCH });
    expect(await app.write('orders.markArrived', { orderId: '101' })).toMatchObject({
      outcome: 'refused',
      failure: { kind: 'unreachable' },
    });
  });

  test('from an expired sign-in ends in signing out, with nothing changed', async () => {
    const { app, backend } = await awkwardSchool();
    backend.expireSessions();
    const result = await app.write('orders.markArrived', { orderId: '101' });
    expect(result).toMatchObject({ outcome: 'refused', failure: { kind: 'signed-out' } });
    expect(calls(backend)).toEqual([ARRIVED, CSRF, ARRIVED]);
    expect(backend.data.orders[0].purchase_status).toBe('delivery');
    expect(app.core.state().accounts).toEqual([]);
  });
});

describe('headers', () => {
  test('every call names the backend’s own origin, asks for JSON and carries the XHR marker', async () => {
    const { app, backend } = await awkwardVisitor();
    await app.signIn();
    expect(calls(backend)).toEqual(expect.arrayContaining([CSRF, 'POST /buyer/login', 'GET /buyer/profile']));
    for (const { headers } of backend.requests) {
      expect(headers).toMatchObject({
        origin: backend.url,
        referer: `${backend.url}/`,
        accept: 'application/json',
        'x-requested-with': 'XMLHttpRequest',
      });
    }
  });

  test('the settings can name another front end', async () => {
    const settings = { frontendOrigin: 'https://depan.uji.test/beranda' };
    const { app, backend } = await scriptedSchool({ 'GET /ping': { body: 'pong' } }, { settings });
    await app.read('system.ping');
    expect(backend.requests[0].headers).toMatchObject({
      origin: 'https://depan.uji.test',
      referer: 'https://depan.uji.test/',
    });
  });

  test('a front end that Sanctum does not know cannot sign in', async () => {
    const { app } = await awkwardVisitor({ settings: { frontendOrigin: 'https://asing.uji.test' } });
    expect(await failureOf(app.signIn())).toMatchObject({ message: 'Session store not set on request.' });
  });

  test('a download asks for JSON first', async () => {
    const { app, backend } = await scriptedSchool({ 'GET /document/A1/po': { body: PDF } });
    await openDocument(app.core.papers, app.core.accounts.active, {
      orderId: '1',
      orderNo: 'A1',
      kind: 'po',
    });
    expect(backend.requests[0].headers.accept).toBe('application/json, application/pdf');
  });
});

describe('signing in', () => {
  test.each([
    ['a code', { code: 'kode-uji' }, 'POST /buyer/login'],
    ['an e-mail token', { token: 'token-uji' }, 'POST /buyer/login-email'],
  ])('with %s', async (_, method, call) => {
    const { app, backend } = await awkwardVisitor();
    await app.signIn(method);
    expect(jsonOf(sent(backend, call)[0])).toEqual({ ...method, device: 'web' });
    expect(app.core.state().accounts).toMatchObject([
      { id: app.id, role: 'buyer', name: 'Kepala Sekolah Uji', organisation: 'SMP Uji Coba 1' },
    ]);
  });

  test.each([
    [{ code: 'kode-uji' }, 'POST /buyer/token', 'orders.list'],
    [{ email: 'toko@uji.test', password: 'rahasia' }, 'POST /seller/token', 'sellerOrders.list'],
  ])('for a bearer token with %o, which outlives a restart', async (method, call, list) => {
    const settings = { signIn: 'token', sellerRoutes: 'reference' };
    const { app, backend } = await awkwardVisitor({ settings });
    await app.signIn(method);
    expect(calls(backend)).toContain(call);
    expect((await (await app.restart()).read(list)).rows[0].orderNo).toBe('UJI-0001');
    const { authorization } = backend.requests.at(-1).headers;
    expect(authorization).toMatch(/^Bearer 1\|[0-9a-f]{40}$/);
    expect(JSON.stringify(app.events)).not.toContain(authorization.slice(-40));
  });

  test('a wrong code is explained, and adds no account', async () => {
    const { app } = await awkwardVisitor();
    expect(await failureOf(app.signIn({ code: 'salah' }))).toMatchObject({
      kind: 'invalid',
      fields: { code: 'Data masuk tidak cocok.' },
    });
    expect(app.core.state().accounts).toEqual([]);
  });

  test('a 401 is not silent here', async () => {
    const backend = await serveScript({ 'POST /buyer/login': { status: 401, json: {} } });
    expect(await failureOf((await openApp(backend.url)).signIn())).toMatchObject({
      kind: 'rejected',
      message: 'Kode atau tautan masuk tidak berlaku.',
    });
  });
});
