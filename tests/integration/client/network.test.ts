// Through a real proxy, to a real HTTPS server whose certificate comes from a private authority.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  createAuthority,
  startHttps,
  startProxy,
  startSocksProxy,
  startStubbornProxy,
} from '../../backends/office-network';
import { failureOf, openApp, PATIENT, tempDir } from './support/app';
import { calls, serveScript } from './support/backends';
import { policyOf } from './support/policy';

const PING = 'GET /ping';
const CANCEL = 'POST /buyer/orders/7/canceled';
const cancel = (app) => app.write('orders.cancel', { orderId: '7', reason: 'Salah pesan' });

async function closing(starting) {
  const started = await starting;
  onTestFinished(() => started.close());
  return started;
}

async function office({ script = {}, certificate = {} } = {}) {
  const authority = createAuthority(tempDir());
  const backend = await serveScript({ [PING]: { json: 'pong' }, [CANCEL]: { json: {} }, ...script });
  const identity = authority.issue(certificate);
  const { url } = await closing(startHttps(backend.url, identity));
  const open = (route: string | (() => string) = 'DIRECT', options = {}) =>
    openApp(url, {
      policy: policyOf({ extraCertificates: [authority.file] }),
      resolveProxy: async () => (typeof route === 'string' ? route : route()),
      ...options,
    });
  return { authority, identity, backend, url, host: new URL(url).host, open };
}

describe('a certificate', () => {
  test('from the policy’s authority is trusted', async () => {
    const { open, backend } = await office();
    const app = await open();
    await app.signIn();
    expect(await cancel(app)).toMatchObject({ outcome: 'done' });
    expect(calls(backend)).toContain(CANCEL);
  });

  test.each([
    ['from an unknown authority', {}, { policy: null }, /Penerbitnya tidak dikenal/],
    ['for another name', { host: 'lain.example' }, {}, /dibuat untuk alamat lain/],
    ['that has expired', { validity: '-startdate 200101000000Z -enddate 200201000000Z' }, {}, /sudah habis/],
    [
      'not yet valid',
      { validity: '-startdate 490101000000Z -enddate 490201000000Z' },
      {},
      /hari ini \d+ \w+ \d{4} .*belum berlaku.*jam komputer salah/,
    ],
  ])('%s is explained, and nothing is sent', async (_name, certificate, options, says) => {
    vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { open, backend } = await office({ certificate });
    const proxy = await closing(startProxy());
    for (const route of ['DIRECT', `PROXY ${proxy.name}`]) {
      const app = await open(route, options);
      expect((await failureOf(app.signIn())).message).toMatch(says);
      expect(app.core.state().servers[0]).toMatchObject({
        offline: true,
        offlineCause: expect.stringMatching(says),
      });
    }
    expect(backend.requests).toEqual([]);
  });

  test('in a window is vouched for only when it is the very one that passed', async () => {
    const { open, url, identity, authority } = await office();
    const { network } = (await open()).core;
    expect(await network.vouchesFor(new URL(url), identity.cert)).toBe(true);
    expect(await network.vouchesFor(new URL(url), authority.issue().cert)).toBe(false);
    const other = await office();
    expect(await network.vouchesFor(new URL(other.url), other.identity.cert)).toBe(false);
  });
});

describe('a proxy', () => {
  test('carries reads over one tunnel, and each write over its own', async () => {
    const { open, host } = await office();
    const proxy = await closing(startProxy());
    const app = await open(`PROXY ${proxy.name}`);
    await app.signIn();
    proxy.passed.length = 0;
    await app.read('system.ping');
    await app.read('system.ping');
    expect(proxy.passed).toEqual([]);
    expect(await cancel(app)).toMatchObject({ outcome: 'done' });
    expect(proxy.passed).toEqual([`CONNECT ${host}`]);
  });

  test('that speaks SOCKS is given the name to look up', async () => {
    const { open, host } = await office();
    const proxy = await closing(startSocksProxy());
    await (await open(`SOCKS5 ${proxy.name}`)).read('system.ping');
    expect(proxy.passed).toEqual([host]);
  });

  test.each(['https', 'http'])(
    'asks for its password once over %s, and the backend never sees it',
    async (scheme) => {
      const { open, backend } = await office();
      const login = { username: 'SEKOLAH\\guru', password: 'sandi: 100% €@' };
      const proxy = await closing(startProxy(`${login.username}:${login.password}`));
      const settings = scheme === 'http' ? { backendUrl: backend.url } : {};
      const app = await open(`PROXY ${proxy.name}`, { settings });
      const ping = () => app.read('system.ping');

      expect((await failureOf(ping())).message).toContain(`Proxy ${proxy.name} meminta nama pengguna`);
      expect(app.core.state().proxyChallenge).toEqual({ proxy: proxy.name, refusedUser: null });

      await app.core.proxyLogins.answer({ ...login, password: 'keliru' });
      await failureOf(ping());
      await failureOf(ping());
      expect(app.core.state().proxyChallenge).toEqual({ proxy: proxy.name, refusedUser: login.username });
      expect(proxy.refused).toEqual(['', 'SEKOLAH\\guru:keliru', '']);

      await app.core.proxyLogins.answer(login);
      await app.signIn();
      expect(readFileSync(path.join(app.dataDir, 'proxy.json'), 'utf8')).not.toContain('sandi');
      const again = await app.restart();
      expect(await cancel(again)).toMatchObject({ outcome: 'done' });
      expect(again.core.state()).toMatchObject({
        proxyChallenge: null,
        servers: [{ offlineCause: null }, {}],
      });
      expect(backend.requests.filter(({ headers }) => headers['proxy-authorization'])).toEqual([]);
    },
  );

  test.each(['https', 'http'])(
    'that turns an old password down with 401 over %s asks again, and signs no one out',
    async (scheme) => {
      const { open, backend } = await office();
      const proxy = await closing(startProxy('guru:lama', { wrongPasswordStatus: 401 }));
      const settings = scheme === 'http' ? { backendUrl: backend.url } : {};
      const app = await open(`PROXY ${proxy.name}`, { settings });
      await failureOf(app.read('system.ping'));
      await app.core.proxyLogins.answer({ username: 'guru', password: 'lama' });
      await app.signIn();

      proxy.changeLogin('guru:baru');
      expect(await cancel(app)).toMatchObject({ outcome: 'refused' });
      expect(app.core.state()).toMatchObject({ accounts: [{}], proxyChallenge: { refusedUser: 'guru' } });
      await app.core.proxyLogins.answer({ username: 'guru', password: 'baru' });
      expect(await cancel(app)).toMatchObject({ outcome: 'done' });
      expect(calls(backend).filter((call) => call === CANCEL)).toHaveLength(1);
    },
  );

  test('or a certificate that stopped a window’s page is named', async () => {
    const { open, url } = await office({
      certificate: { validity: '-startdate 200101000000Z -enddate 200201000000Z' },
    });
    const proxy = await closing(startProxy('guru:sandi'));
    const { network, proxyLogins } = (await open(`PROXY ${proxy.name}`)).core;
    const obstacle = () => network.obstacleTo(new URL(url));
    expect(await obstacle()).toBe(`Proxy ${proxy.name} meminta nama pengguna dan kata sandi.`);
    await proxyLogins.answer({ username: 'guru', password: 'sandi' });
    expect(await obstacle()).toContain('masa berlakunya sudah habis');
    await proxy.close();
    expect(await obstacle()).toContain(`lewat proxy ${proxy.name}`);
  });

  test('stops asking once the PC has left its network', async () => {
    const { open } = await office();
    let route = `PROXY ${(await closing(startProxy('a:b'))).name}`;
    const app = await open(() => route);
    await failureOf(app.read('system.ping'));
    route = 'DIRECT';
    await app.read('system.ping');
    expect(app.core.state().proxyChallenge).toBeNull();
  });

  test.each([
    ['HTTP/1.1 403 Forbidden', /tidak mengizinkan localhost/],
    ['HTTP/1.1 401 Unauthorized', /tidak mengizinkan localhost/],
    ['HTTP/1.1 503 Service Unavailable', /tidak dapat dihubungi lewat proxy/],
    ['HTTP/1.1 407 Who\r\nProxy-Authenticate: Negotiate\r\nProxy-Authenticate: NTLM', /tidak didukung/],
    ['bukan HTTP', /tidak dapat dihubungi lewat proxy/],
    [null, /tidak dapat dihubungi lewat proxy/],
  ])(
    'that answers %j refuses a write for certain, and is not taken for the backend',
    async (answer, says) => {
      const { open, backend } = await office();
      const proxy = await closing(startStubbornProxy(answer));
      const first = await open();
      await first.signIn();
      await first.close();
      const timeouts = { ...PATIENT, ...(answer === null && { connectMs: 100 }) };
      const app = await open(`PROXY ${proxy.name}`, { dataDir: first.dataDir, timeouts });
      expect(await cancel(app)).toMatchObject({
        outcome: 'refused',
        failure: { message: expect.stringMatching(says) },
      });
      expect(app.core.state()).toMatchObject({
        accounts: [{}],
        proxyChallenge: null,
        servers: [{ maintenance: false }, {}],
      });
      expect(calls(backend)).not.toContain(CANCEL);
    },
  );

  test('that is down gives way to the next, but a write that was cut off is not sent again', async () => {
    const { open, backend } = await office({ script: { [CANCEL]: 'drop' } });
    const [down, working] = [await startProxy(), await closing(startProxy())];
    await down.close();
    const app = await open(`PROXY ${down.name}; PROXY ${working.name}; DIRECT`);
    await app.signIn();
    expect(working.passed).not.toEqual([]);
    expect(await cancel(app)).toMatchObject({ outcome: 'unknown' });
    expect(calls(backend).filter((call) => call === CANCEL)).toHaveLength(1);
  });

  test('of a kind that the app lacks is not gone round', async () => {
    const { open, backend } = await office();
    const app = await open('QUIC 127.0.0.1:1');
    expect((await failureOf(app.read('system.ping'))).message).toContain('Pengaturan proxy');
    expect(backend.requests).toEqual([]);
  });
});
