import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { lastLink, mailOf } from './support/account';
import { Client, type Answer } from './support/client';
import { openMarket, type Market } from './support/market';

const MINUTE = 60_000;
const SELLER = 'penjual1@latihan.test';

/** Does what a browser does when the button with this label is pressed. */
async function codeFor(market: Market, label = 'Bendahara BOS SD Negeri 1 Latihan'): Promise<string> {
  const browser = new Client(market);
  const page = (await browser.get('/practice/identity', { accept: 'text/html' })).bytes.toString();
  const user = new RegExp(`value="(\\d+)">${label}<`).exec(page)?.[1] ?? '';
  const answer = await browser.post('/practice/identity', new URLSearchParams({ user }), {
    accept: 'text/html',
  });
  const target = new URL(answer.headers.get('location') ?? '');
  expect([answer.status, target.origin, target.pathname]).toEqual([302, market.url, '/']);
  return target.searchParams.get('code') ?? '';
}

const signIn = (client: Client, _password: string, _username = SELLER): Promise<Answer> =>
  client.post('/login_check', new URLSearchParams({ _username, _password }));

describe('the identity provider', () => {
  test('offers the school users on a page without script, and no seller', async () => {
    const visitor = await (await openMarket()).visitor();
    const page = (await visitor.get('/practice/identity')).bytes.toString();
    expect(page.match(/<button/g)).toHaveLength(9);
    expect(page).toContain('Simulasi');
    expect(page).not.toContain('<script');
    expect((await visitor.post('/practice/identity', { user: 9 })).status).toBe(404);
    expect((await visitor.read('/public/check-dapodik')).data).toEqual({ available: true });
  });

  test('gives a code that works once, at any route, for five minutes', async () => {
    const market = await openMarket();
    const visitor = await market.visitor();
    for (const route of [
      '/buyer/login',
      '/buyer/token',
      '/public/account/signin-kemendikbud',
      '/practice/identity/exchange',
      '/practice/identity/sso',
    ]) {
      const code = await codeFor(market);
      await visitor.write(route, { code });
      expect((await visitor.post(route, { code })).status).toBe(422);
      await visitor.write(route, { code: 'bendahara' });
    }
    expect((await visitor.read('/buyer/profile')).position).toBe('Bendahara BOS');

    const code = await codeFor(market);
    expect((await visitor.post('/buyer/login-email', { token: code })).status).toBe(422);
    market.pass(5 * MINUTE);
    expect((await visitor.post('/buyer/login', { code })).status).toBe(422);
  });

  test.each(['exchange', 'sso'])('%s needs no cookies, and its data signs in once', async (route) => {
    const market = await openMarket();
    const body = { code: await codeFor(market, 'Kepala Sekolah SMP Swasta Contoh Bangsa') };
    const { data, token } = (
      await new Client(market).post(`/practice/identity/${route}`, body, { origin: null })
    ).body;
    expect(token !== undefined).toBe(route === 'sso');
    const visitor = await market.visitor();
    await visitor.write('/buyer/login/v2', { data });
    expect((await visitor.read('/buyer/profile')).school.status).toBe('Swasta');
    for (const used of [data, 'kepsek', { user: 1 }])
      expect((await visitor.post('/buyer/login/v2', { data: used })).status).toBe(422);
  });

  test('after ten wrong codes only the fixed ones work, until the minute is over', async () => {
    const market = await openMarket();
    const [visitor, code] = [await market.visitor(), await codeFor(market)];
    for (let guess = 0; guess < 10; guess++)
      expect((await visitor.post('/buyer/login', { code: 'salah' })).status).toBe(422);
    market.pass(20_000);
    const refused = await visitor.post('/buyer/login', { code });
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '40']);
    await visitor.write('/buyer/login', { code: 'kepsek' });
    market.pass(40_000);
    await visitor.write('/buyer/login', { code });
  });
});

describe('a sign-in link', () => {
  test('works once, is not on disk, and outlasts a move of the practice clock', async () => {
    const market = await openMarket();
    const visitor = await market.visitor();
    await visitor.write('/buyer/send-login-email', { email: 'Zona3@latihan.test' });
    const link = await lastLink(visitor);
    const token = link.searchParams.get('token') ?? '';
    expect(link.href).toBe(`${market.url}/?token=${token}`);
    const files = readdirSync(market.dataDir).map((file) => readFileSync(path.join(market.dataDir, file)));
    expect(Buffer.concat(files).includes(token)).toBe(false);

    expect((await visitor.get(link.pathname + link.search, { accept: 'text/html' })).status).toBe(200);
    await (await market.buyer()).write('/practice/clock', { days: 1 });
    expect((await visitor.write('/buyer/login-email', { token })).data.school.zone).toBe('3');
    expect((await visitor.post('/buyer/login-email', { token })).status).toBe(422);
  });

  test.each([
    ['/buyer/send-login-email', 'email', 'kepsek@latihan.test', SELLER],
    ['/public/account/request-reset-password', 'reset_password_id', SELLER, 'kepsek@latihan.test'],
  ])('%s answers and limits every address alike', async (route, field, known, otherRole) => {
    const visitor = await (await openMarket()).visitor();
    const answersFor = async (address: string): Promise<Pick<Answer, 'status' | 'body'>[]> => {
      const answers = [];
      for (let time = 0; time < 4; time++) answers.push(await visitor.post(route, { [field]: address }));
      return answers.map(({ status, body }) => ({ status, body }));
    };
    const answers = await answersFor(known);
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 429]);
    expect(await answersFor('tidak@ada.test')).toEqual(answers);
    expect(await answersFor(otherRole)).toEqual(answers);
    expect((await mailOf(visitor)).map(({ to }) => to)).toEqual([known, known, known]);
  });
});

describe("a seller's password", () => {
  async function askReset(visitor: Client): Promise<string> {
    await visitor.write('/public/account/request-reset-password', { reset_password_id: SELLER });
    return /^\/reset-password\/(\w+)$/.exec((await lastLink(visitor)).pathname)?.[1] ?? '';
  }

  test('is reset once, which ends the sessions and the other links', async () => {
    const market = await openMarket();
    const [visitor, shop, otherShop] = [
      await market.visitor(),
      await market.seller(),
      await market.seller(2),
    ];
    const [older, token] = [await askReset(visitor), await askReset(visitor)];
    await visitor.write(`/public/account/check-reset-password-token/${token}`);
    const reset = (used: string, password: string): Promise<Answer> =>
      visitor.post(`/public/account/reset-password/${used}`, { password });
    expect((await reset(token, 'pendek')).body.errors).toHaveProperty('password');
    expect((await reset(token, 'sandi-baru')).status).toBe(200);
    for (const used of [token, older]) expect((await reset(used, 'sandi-lain')).status).toBe(422);

    expect((await shop.get('/apiv1/selleraccount/profile')).status).toBe(401);
    await otherShop.read('/apiv1/selleraccount/profile');
    expect((await signIn(visitor, 'latihan123')).status).toBe(422);
    expect((await signIn(visitor, 'sandi-baru')).status).toBe(200);
  });

  test('cannot be reset by a link that is an hour old', async () => {
    const market = await openMarket();
    const visitor = await market.visitor();
    const token = await askReset(visitor);
    market.pass(60 * MINUTE);
    expect((await visitor.post(`/public/account/check-reset-password-token/${token}`)).status).toBe(422);
  });

  test('may be wrong five times a minute, by whichever route', async () => {
    const market = await openMarket();
    const [shop, visitor] = [await market.seller(), await market.visitor()];
    const guesses = await Promise.all(
      Array.from({ length: 7 }, () => signIn(visitor, 'salah', SELLER.toUpperCase())),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([422, 422, 422, 422, 422, 429, 429]);
    const right = { email: SELLER, password: 'latihan123' };
    expect((await visitor.post('/seller/token', right)).status).toBe(429);
    expect((await shop.post('/apiv1/account/password/check', right)).status).toBe(429);
    await market.seller(2);
    market.pass(MINUTE);
    await visitor.write('/seller/token', right);
  });
});

test('the mailbox keeps the newest hundred messages', async () => {
  const market = await openMarket();
  const visitor = await market.visitor();
  for (let sent = 0; sent < 101; sent++) {
    market.pass(MINUTE);
    await visitor.write('/buyer/send-login-email', { email: 'kepsek@latihan.test' });
  }
  const mail = await mailOf(visitor);
  expect([mail.length, Date.parse(mail[0].created_at)]).toEqual([100, market.now.getTime()]);
});
