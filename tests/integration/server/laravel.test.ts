import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { Client } from './support/client';
import { DAY, openMarket } from './support/market';

const addPaper = ['/buyer/carts/add', { product_id: 1, quantity: 1 }] as const;

describe('cookies and XSRF', () => {
  test('the token is percent-encoded, must be echoed decoded, and changes at sign-in', async () => {
    const client = new Client(await openMarket());
    expect((await client.get('/public/csrf-cookie')).status).toBe(204);
    const encoded = client.cookies.get('XSRF-TOKEN') ?? '';
    expect(encoded).toMatch(/%3D$/);
    expect((await client.post('/buyer/login', { code: 'kepsek' }, { 'x-xsrf-token': encoded })).status).toBe(
      419,
    );

    await client.write('/buyer/login', { code: 'kepsek' });
    const stale = await client.post(...addPaper, { 'x-xsrf-token': decodeURIComponent(encoded) });
    expect(stale.status).toBe(419);
    expect(await client.read('/buyer/carts')).toEqual([]);
  });

  test('cookies count only when Origin or Referer names the server', async () => {
    const market = await openMarket();
    const school = await market.buyer();
    const statusWith = async (headers: Record<string, string | null>): Promise<number> =>
      (await school.get('/buyer/profile', headers)).status;
    expect(await statusWith({ origin: null })).toBe(401);
    expect(await statusWith({ origin: 'http://elsewhere.test' })).toBe(401);
    expect(await statusWith({ origin: null, referer: `${market.url}/cart` })).toBe(200);
    expect((await school.post(...addPaper, { origin: 'http://elsewhere.test' })).status).toBe(401);
  });

  test('a sign-in lasts 30 days from its last use, then gives 419 on writes and 401 on reads', async () => {
    const market = await openMarket();
    const school = await market.buyer();
    for (const days of [29, 29]) {
      market.pass(days * DAY);
      expect((await school.get('/buyer/profile')).status).toBe(200);
    }
    market.pass(30 * DAY);
    expect((await school.post(...addPaper)).status).toBe(419);
    expect((await school.get('/buyer/profile')).status).toBe(401);
    await school.read('/public/csrf-cookie');
    expect((await school.post(...addPaper)).status).toBe(401);
  });

  test('signing out ends the session, also for a copy of its cookies', async () => {
    const market = await openMarket();
    const school = await market.buyer();
    const cookie = `siplah_session=${school.cookies.get('siplah_session')}`;
    await school.write('/buyer/logout');
    expect((await school.get('/buyer/profile', { cookie })).status).toBe(401);
  });

  test('neither a session token nor a password is on disk', async () => {
    const market = await openMarket();
    const token = (await market.seller()).cookies.get('siplah_session') ?? '';
    const stored = Buffer.concat(
      readdirSync(market.dataDir).map((file) => readFileSync(path.join(market.dataDir, file))),
    );
    expect(stored.includes('penjual1@latihan.test')).toBe(true);
    expect([stored.includes(token), stored.includes('latihan123')]).toEqual([false, false]);
  });
});

describe('signing in', () => {
  test('each code gives its school and role', async () => {
    const market = await openMarket();
    const profileOf = async (code: string) => (await market.buyer(code)).read('/buyer/profile');
    const head = await profileOf('kepsek');
    expect(head).toMatchObject({
      position: 'Kepala Sekolah',
      school: {
        status: 'Negeri',
        zone: '1',
        taxed: 1,
        admin_note: 'use_fake_arkas',
        address: { prov: 'Jawa Tengah' },
      },
    });
    expect(await profileOf('bendahara')).toMatchObject({ position: 'Bendahara BOS', school: head.school });
    expect((await profileOf('swasta')).school).toMatchObject({ status: 'Swasta', taxed: 0 });
    for (const zone of ['2', '3', '4', '5a', '5b'])
      expect((await profileOf(`zona${zone}`)).school.zone).toBe(zone);

    const byEmail = await market.visitor();
    await byEmail.write('/buyer/login-email', { token: 'kepsek' });
    expect(await byEmail.read('/buyer/profile')).toEqual(head);
  });

  test('bad credentials are a 422', async () => {
    const visitor = await (await openMarket()).visitor();
    expect(await visitor.post('/buyer/login', { code: 'siapa' })).toMatchObject({
      status: 422,
      body: { errors: { code: ['Kode masuk tidak dikenal.'] } },
    });
    for (const _username of ['penjual1@latihan.test', 'kepsek@latihan.test', 'tidak@ada.test']) {
      expect(
        await visitor.post('/login_check', new URLSearchParams({ _username, _password: 'salah' })),
      ).toMatchObject({
        status: 422,
        body: { message: 'Email atau kata sandi salah.' },
      });
    }
  });

  test('a Bearer token needs no cookie and no XSRF token', async () => {
    const client = new Client(await openMarket());
    const buyer = await client.write('/buyer/token', { code: 'kepsek', device: 'web' });
    expect(buyer.user.position).toBe('Kepala Sekolah');
    expect((await client.post(...addPaper, { authorization: `Bearer ${buyer.token}` })).status).toBe(200);
    expect((await client.post(...addPaper, { authorization: 'Bearer salah' })).status).toBe(401);

    const seller = await client.write('/seller/token', {
      email: 'Penjual2@latihan.test',
      password: 'latihan123',
    });
    const asSeller = { authorization: `Bearer ${seller.token}` };
    expect((await client.get('/apiv1/selleraccount/profile', asSeller)).body.result.id).toBe(2);
    await client.post('/seller/logout', {}, asSeller);
    expect((await client.get('/apiv1/selleraccount/profile', asSeller)).status).toBe(401);
    expect(client.cookies.size).toBe(0);
  });
});

describe('failures', () => {
  test('are a 302 unless JSON comes first in Accept', async () => {
    const visitor = await (await openMarket()).visitor();
    expect((await visitor.get('/buyer/profile', { accept: 'text/html, application/json' })).status).toBe(302);
    expect((await visitor.get('/buyer/profile', { accept: 'application/json, */*' })).status).toBe(401);
    expect(await visitor.get('/tidak/ada')).toMatchObject({
      status: 404,
      body: { message: expect.any(String) },
    });
  });

  test('a body that is not an object counts as empty, and a huge one is a 413', async () => {
    const school = await (await openMarket()).buyer();
    for (const body of ['{broken', 'null', '[]', '7', '']) {
      expect((await school.post('/buyer/carts/add', body)).body.errors).toEqual({
        product_id: ['Wajib diisi'],
        quantity: ['Wajib diisi'],
      });
    }
    expect((await school.post('/buyer/carts/add', { note: 'x'.repeat(1_000_001) })).status).toBe(413);
  });

  test('do not include a body of unknown length, unless it is huge', async () => {
    const school = await (await openMarket()).buyer();
    for (const [note, status] of [
      ['', 200],
      ['x'.repeat(1_000_001), 413],
    ] as const) {
      const chunks = new Blob([JSON.stringify({ product_id: 1, quantity: 1, note })]).stream();
      const answer = await school.send('POST', '/buyer/carts/add', chunks, {
        'content-type': 'application/json',
      });
      expect(answer.status).toBe(status);
    }
  });
});

test('with a secret, nothing is served without it, and every answer is marked as practice', async () => {
  const client = new Client(await openMarket('rahasia'));
  for (const [route, secret, status] of [
    ['/ping', null, 403],
    ['/ping', 'rahasia2', 403],
    ['/static/products/ream-blue.svg', null, 403],
    ['/tidak/ada', null, 403],
    ['/ping', 'rahasia', 200],
    ['/static/products/ream-blue.svg', 'rahasia', 200],
    ['/public/csrf-cookie', 'rahasia', 204],
    ['/buyer/profile', 'rahasia', 401],
    ['/tidak/ada', 'rahasia', 404],
  ] as const) {
    const answer = await client.get(route, { 'x-practice-secret': secret });
    expect([route, answer.status, answer.headers.get('x-siplah-practice')]).toEqual([route, status, '1']);
  }
});
