// What main decides about the operator's site. The windows themselves are driven by the journeys.
import { CookieJar } from 'tough-cookie';
import { describe, expect, test } from 'vitest';
import { diagnose } from '@/main/diagnosis/diagnose';
import { cookiesForWindow, jarFromWindow } from '@/main/site/cookies';
import { withProposals } from '@/shared/bridge/diagnosis';
import { OPERATOR_PRESETS, serverSettings } from '@/shared/bridge/server-settings';
import { mayFollow } from '@/shared/domain/account/server-url';
import { addPaidOrders, addProducts } from '../../backends/awkward-backend/builders';
import { SELLER } from '../../backends/awkward-backend/data';
import { failureOf } from './support/app';
import { awkwardSchool, awkwardVisitor, PNG, scriptedSchool, sent, serve } from './support/backends';
import { idleTask } from './support/workbooks';

const [API, SITE] = ['https://api.operator.example', 'https://sekolah.operator.example'];
const cookie = (name, domain, more = {}) => ({
  ...{
    name,
    value: 'x',
    domain,
    hostOnly: !domain.startsWith('.'),
    path: '/',
    secure: true,
    sameSite: 'lax',
  },
  ...more,
});
const CHECKOUT = { carts: [{ id: '1', merchantId: '7', note: '', timeLimit: 14, grandPrice: 50_000 }] };

/** Stands where the window would, and answers with what it was opened with. */
async function visit(app, page = 'home', whileOpen = async (opened) => opened.cookies) {
  let opened;
  const windows = {
    async visit(given) {
      opened = given;
      return (await whileOpen(given)).map((each) => ({ domain: '127.0.0.1', hostOnly: true, ...each }));
    },
  };
  await app.core.site.visit(app.id, { page, atHand: [] }, windows);
  return opened;
}

describe('cookies', () => {
  test('leave the window only for the operator, each within its own domain', () => {
    const jar = jarFromWindow(
      [
        cookie('session', '.operator.example', { httpOnly: true }),
        cookie('api-only', 'api.operator.example'),
        cookie('buyer-read', 'sekolah.operator.example'),
        cookie('ministry', '.kementerian.example'),
        cookie('lookalike', '.perator.example'),
        cookie('sibling', 'admin.operator.example'),
      ],
      [API, SITE],
    );
    expect(jar.getCookieStringSync(API)).toBe('session=x; api-only=x');
    expect(jar.getCookieStringSync(SITE)).toBe('session=x; buyer-read=x');
    expect(jar.serializeSync().cookies).toHaveLength(3);
  });

  test('enter the window with the domain and the flags that the backend gave them', () => {
    const jar = new CookieJar();
    jar.setCookieSync('session=x; Domain=operator.example; HttpOnly; Secure; SameSite=None', API);
    jar.setCookieSync('api-only=x; Path=/buyer', API);
    jar.setCookieSync('files=x', 'https://berkas.operator.example');
    const given = Object.fromEntries(cookiesForWindow(jar, [API, SITE]).map((each) => [each.name, each]));
    expect(Object.keys(given).sort()).toEqual(['api-only', 'session']);
    expect(given.session).toMatchObject({
      domain: '.operator.example',
      httpOnly: true,
      sameSite: 'no_restriction',
    });
    expect(given['api-only']).toMatchObject({ url: API, path: '/buyer' });
    expect(given['api-only']).not.toHaveProperty('domain');
  });
});

describe('a checkout goes on', () => {
  test.each([
    [
      { code: 200, message: 'Sip', data: { url: 'https://peta.example/c/1?t=2' } },
      'https://peta.example/c/1?t=2',
    ],
    [{ code: 200, message: 'Sip', redirect_url: 'https://peta.example/2' }, 'https://peta.example/2'],
    [{ status: 'success', message: 'Sip', result: 'https://peta.example/3' }, 'https://peta.example/3'],
    [{ code: 200, message: 'Sip', data: { url: 'http://peta.example/4' } }, `${SITE}/cart`],
    [{ code: 200, message: 'Sip', data: { url: 'file:///etc/passwd' } }, `${SITE}/cart`],
    [{ code: 200, message: 'Sip' }, `${SITE}/cart`],
  ])('after %j at %s', async (json, address) => {
    const { app } = await scriptedSchool(
      { 'POST /buyer/carts/checkout': { json } },
      { settings: { frontendOrigin: SITE } },
    );
    await app.write('carts.checkout', CHECKOUT);
    expect((await visit(app, 'checkout')).url).toBe(address);
    // An address serves one checkout.
    expect((await visit(app, 'checkout')).url).toBe(`${SITE}/cart`);
  });

  test('at the mapping page that the settings name', async () => {
    const { app } = await scriptedSchool({}, { settings: { mappingUrl: 'https://peta.example/?mitra=uji' } });
    expect((await visit(app, 'checkout')).url).toBe('https://peta.example/?mitra=uji');
  });

  test('never without HTTPS, unless the server is on this PC', () => {
    expect(
      ['http://127.0.0.1:9/', 'http://sekolah.operator.example/'].map((url) => mayFollow(url, SITE)),
    ).toEqual([false, false]);
    expect(mayFollow('http://192.168.1.9/', 'http://192.168.1.5')).toBe(false);
    expect(mayFollow('http://localhost:9/', 'http://127.0.0.1:8')).toBe(true);
  });
});

describe('a visit', () => {
  /** The backend knows a user by the session's value, and has dropped the first session. */
  const profile = (users) => ({
    'GET /buyer/profile': ({ headers }) => {
      const id = users[/session=(\w+)/.exec(headers.cookie ?? '')?.[1] ?? ''];
      return id ? { json: { id, name: 'Uji' } } : { status: 401, json: {} };
    },
  });
  const replacing = (app, users, value, owner) => async () => {
    Object.assign(users, { s1: null, [value]: owner });
    await failureOf(app.read('profile.buyer'));
    return [{ name: 'session', value, sameSite: 'lax' }];
  };

  test('keeps the account signed in when the site renews its session', async () => {
    const users = { s1: 1 };
    const { app } = await scriptedSchool(profile(users));
    const opened = await visit(app, 'home', replacing(app, users, 's2', 1));
    expect(opened.cookies.map(({ name }) => name).sort()).toEqual(['XSRF-TOKEN', 'buyer-read', 'session']);
    expect(await (await app.restart()).read('profile.buyer')).toMatchObject({ id: '1' });
  });

  test('never gives the account the session of someone else who signed in there', async () => {
    const [users, forgotten] = [{ s1: 1 }, []];
    const { app } = await scriptedSchool(profile(users), {
      forgetSite: async (id) => void forgotten.push(id),
    });
    const { id } = app;
    await visit(app, 'home', replacing(app, users, 's3', 2));
    expect(forgotten).toEqual([id]);
    expect(await failureOf(app.read('profile.buyer'))).toMatchObject({ kind: 'signed-out' });
  });
});

test('each role sends its own origin', async () => {
  const { app, backend } = await awkwardVisitor();
  const [{ settings }] = app.core.state().servers;
  app.core.saveServer({
    ...settings,
    frontendOrigin: backend.siteUrl,
    sellerOrigin: backend.sellerSiteUrl,
    sellerRoutes: 'reference',
  });
  await app.signIn();
  await app.signIn(SELLER);
  const originsOf = (...calls) =>
    new Set(calls.flatMap((call) => sent(backend, call)).map(({ headers }) => headers.origin));
  expect(originsOf('POST /buyer/login', 'GET /buyer/profile')).toEqual(new Set([backend.siteUrl]));
  expect(originsOf('POST /seller/login', 'GET /seller/orders')).toEqual(new Set([backend.sellerSiteUrl]));
});

test('a file named under the other address is fetched from the file host', async () => {
  const files = await serve(() => ({ body: PNG }));
  const settings = { staticBaseUrl: files.url, staticAliasUrl: 'https://pekerja.example' };
  const { app } = await scriptedSchool({}, { settings });
  expect(await app.core.accounts.active.client.upload('https://pekerja.example/bukti/1.png')).toEqual(PNG);
  expect(
    await app.core.accounts.active.client.locate('https://pekerja.example.lain.example/1.png'),
  ).toBeNull();
  expect(files.requests.map(({ path }) => path)).toEqual(['/bukti/1.png']);
});

test('every preset is a valid server', () => {
  expect(OPERATOR_PRESETS.map((preset) => serverSettings.parse(preset))).toEqual(OPERATOR_PRESETS);
});

test('Uji koneksi probes paging and documents, and proposes the settings that worked', async () => {
  const { app, backend } = await awkwardSchool();
  addProducts(backend.data, 40);
  addPaidOrders(backend.data, 25);
  const run = () => {
    const id = app.core.servers.preferredId;
    return diagnose(app.core.servers.get(id).server, app.core.accounts.onServer(id), idleTask());
  };
  const findings = await run();
  const about = (title, all = findings) => all.find((each) => each.title === title);
  expect(about('Halaman produk').says).toMatch(/^30 baris per halaman/);
  expect(about('Sekolah: Halaman pesanan').says).toMatch(/^20 baris per halaman/);
  expect(about('Sekolah: Faktur').verdict).toBe('ok');
  expect(about('Sekolah: Dokumen Negosiasi').verdict).toBe('absent');
  const proposed = withProposals(app.core.state().servers[0].settings, findings);
  expect(proposed.sellerRoutes).toBe('reference');
  expect(proposed.documentNames).toEqual({
    draftPo: 'draft-purchase-order',
    po: 'purchase-order',
    receipt: 'receipt',
  });

  app.core.saveServer(proposed);
  const again = await run();
  expect(again.filter(({ proposal }) => proposal)).toEqual([]);
  expect(about('Sekolah: Kuitansi', again).verdict).toBe('ok');
});
