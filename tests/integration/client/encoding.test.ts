import { describe, expect, test } from 'vitest';
import { operationsByName } from '@/shared/api/registry';
import { failureOf } from './support/app';
import { awkwardSchool, calls, formOf, jsonOf, scriptedSchool } from './support/backends';
import { probe } from './support/probe';

const OK = { status: 204 };

describe('keys', () => {
  test('JSON goes out in the wire’s own snake_case', async () => {
    const { send, backend } = await probe({ 'POST /x': OK });
    const json = { priceZone1: 1, pm2: 2, image0: 3, _method: 'PUT', bastItems: [{ signName: 'a' }] };
    await send('POST /x', { json });
    expect(backend.requests[0].headers['content-type']).toBe('application/json');
    expect(jsonOf(backend.requests[0])).toEqual({
      price_zone_1: 1,
      pm2: 2,
      image0: 3,
      _method: 'PUT',
      bast_items: [{ sign_name: 'a' }],
    });
  });

  test('answers come back in camelCase, except permissions', async () => {
    const json = { id: 1, price_zone_1: 5, banner1: 'b', _permissions: { can_edit: 1 } };
    const { get } = await probe({ 'GET /x': { json } });
    expect(await get('/x')).toEqual({ id: 1, priceZone1: 5, banner1: 'b', _permissions: { can_edit: 1 } });
  });
});

describe('forms and queries', () => {
  const fields = { umkm: true, domestic: false, city: [3, 4], none: null, q: 'a&b c' };
  const pairs = 'umkm=1&domestic=0&city%5B%5D=3&city%5B%5D=4&q=a%26b+c';

  test('booleans are 1 and 0, and lists are key[]', async () => {
    const { get, send, backend } = await probe({ 'GET /x': OK, 'POST /x': OK });
    await get('/x', { query: fields });
    await send('POST /x', { form: fields });
    expect(backend.requests[0].target).toBe(`/x?${pairs}`);
    expect(backend.requests[1].body.toString()).toBe(pairs);
  });

  test('a signed link’s query is forwarded byte for byte', async () => {
    const rawQuery = 'z=1&expires=1794000000&n=a%20b+c%2fd~%7E&flag&e=&list[]=1&bad=%ZZ&signature=9f%3D=';
    const { get, send, backend } = await probe({ 'GET /verify': OK });
    await get('/verify', { rawQuery });
    await send('GET /verify', { rawQuery, query: { extra: 1 } });
    expect(backend.requests.map(({ target }) => target)).toEqual([
      `/verify?${rawQuery}`,
      `/verify?${rawQuery}`,
    ]);
  });

  test('a multipart PUT goes as a POST with a length, and keeps its field names', async () => {
    const { send, backend } = await probe({ 'POST /x': OK });
    await send('PUT /x', { multipart: { merchantBannersDeleted: 'é', enabled: true, skipped: null } });
    const [request] = backend.requests;
    expect(request.headers['content-length']).toBe(String(request.body.length));
    expect(request.headers['transfer-encoding']).toBeUndefined();
    expect(Object.fromEntries(await formOf(request))).toEqual({
      _method: 'PUT',
      merchantBannersDeleted: 'é',
      enabled: '1',
    });
  });
});

describe('paths', () => {
  test('an id stays inside its own segment', async () => {
    const { app, backend } = await scriptedSchool({});
    await failureOf(app.read('orders.details', { orderId: '1/2?x#' }));
    expect(await failureOf(app.read('orders.details', { orderId: '..' }))).toMatchObject({
      kind: 'not-found',
    });
    expect(backend.requests.map(({ target }) => target)).toEqual(['/buyer/orders/1%2F2%3Fx%23/details']);
  });
});

describe('GETs that change state', () => {
  test('are all declared as writes', () => {
    const changing = [...operationsByName].filter(([, { routes }]) =>
      routes.some(({ call }) => /^GET .*\/(read|read-all|refresh-shipping|request-otp)$/.test(call)),
    );
    expect(changing.map(([name]) => name)).toEqual(
      expect.arrayContaining([
        'carts.refreshShipping',
        'notifications.markRead',
        'notifications.markAllRead',
      ]),
    );
    expect(changing.filter(([, { kind }]) => kind !== 'write')).toEqual([]);
  });

  test('cannot be asked for as reads, and reach the backend every time', async () => {
    const { app, backend } = await awkwardSchool();
    await expect(app.read('notifications.markAllRead')).rejects.toThrow('not a read');
    await app.write('notifications.markAllRead');
    await app.write('notifications.markAllRead');
    expect(calls(backend)).toEqual(Array(2).fill('GET /buyer/notifications/read-all'));
    expect(await app.read('notifications.unreadCount')).toBe(0);
  });

  test.each(['../buyer/notifications/read-all', '{backend}/buyer/notifications/read-all'])(
    'are not set off by a picture named %s',
    async (resource) => {
      const { app, backend } = await awkwardSchool();
      const named = resource.replace('{backend}', backend.url);
      expect(await app.core.papers.fileCache.image(app.core.accounts.active, named)).toBeNull();
      expect(await app.read('notifications.unreadCount')).toBe(1);
    },
  );
});
