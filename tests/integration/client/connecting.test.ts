import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import https from 'node:https';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { identityPageOf } from '@/main/accounts/identity';
import { diagnose, reportOf } from '@/main/diagnosis/diagnose';
import { DEFAULT_SERVER_SETTINGS } from '@/shared/bridge/server-settings';
import { resetTokenIn, signInMethodIn, verificationIn } from '@/shared/domain/account/mailed-links';
import { createAuthority } from '../../backends/office-network';
import { failureOf, openApp, tempDir } from './support/app';
import { awkwardSchool, jsonOf, scriptedSchool, sent, serve, serveScript } from './support/backends';

const TASK = { signal: new AbortController().signal, report: () => undefined };

async function findingsOf({ core }) {
  const id = core.servers.preferredId;
  return diagnose(core.servers.get(id).server, core.accounts.onServer(id), TASK);
}
const verdicts = (findings) => Object.fromEntries(findings.map(({ title, verdict }) => [title, verdict]));

describe('servers', () => {
  test('that are added stay side by side, and the app reopens on the account it was left on', async () => {
    const [first, second] = [await serveScript({}), await serveScript({})];
    const app = await openApp(null);
    for (const { url } of [first, second])
      app.core.saveServer({ ...DEFAULT_SERVER_SETTINGS, backendUrl: url });
    const [firstId, secondId] = app.core.state().servers.map(({ id }) => id);
    for (const id of [firstId, secondId]) await app.core.signIn(id, { code: 'kode' });
    await app.core.drafts.put(app.id, 'bast.v1:1', '{"signName":"Siti"}');
    await app.core.drafts.put(app.id, 'kept.clicks.v1', '{"1":{"count":2}}');
    app.core.saveServer({ ...DEFAULT_SERVER_SETTINGS, backendUrl: first.url, taxpayer: false });
    await app.core.poller.pollNow();

    const { core, id } = await app.restart();
    expect(core.state()).toMatchObject({
      activeServerId: secondId,
      servers: [{ id: firstId, taxPercent: 0 }, { taxPercent: 11 }, { embedded: true }],
    });
    expect(await core.unsentWork(id)).toEqual({ drafts: 1, queued: 0, unknownWrites: 0 });
    await core.removeServer(secondId);
    expect(core.state()).toMatchObject({ activeServerId: firstId, accounts: [{ serverId: firstId }] });
    expect(await core.drafts.get(id, 'bast.v1:1')).toBe('{"signName":"Siti"}');
  });

  test('on a LAN need the acceptance of plain HTTP', async () => {
    expect((await failureOf(openApp('http://192.168.1.5'))).message).toContain('--allow-lan-http');
    const { core } = await openApp('http://192.168.1.5', { settings: { allowLanHttp: true } });
    expect(core.state().servers[0]).toMatchObject({ name: '192.168.1.5', removable: false });
  });
});

describe('signing in', () => {
  test('by single sign-on passes the exchange on unchanged, and gives that host no cookie', async () => {
    const data = { kodeSekolah: 'A', peran_id: 1 };
    const provider = await serve(() => ({ json: { token: 'token-sso', data } }));
    const backend = await serveScript({ 'POST /buyer/login/v2': { status: 204 } });
    const app = await openApp(backend.url, {
      settings: { identityFlow: 'sso', exchangeUrl: `${provider.url}/tukar?mitra=1` },
    });
    await app.signIn({ code: 'a+b' });
    expect(provider.requests).toMatchObject([
      { target: '/tukar?mitra=1', headers: expect.not.objectContaining({ cookie: expect.anything() }) },
    ]);
    expect([jsonOf(provider.requests[0]), jsonOf(sent(backend, 'POST /buyer/login/v2')[0]).data]).toEqual([
      { code: 'a+b' },
      data,
    ]);
    expect(app.core.accounts.active.client.connection.credentials.ssoToken).toBe('token-sso');
  });

  test("says 'Request Gagal' when the exchange fails, without starting maintenance", async () => {
    const provider = await serve(() => ({ status: 503, json: {} }));
    const app = await openApp((await serveScript({})).url, {
      settings: { identityFlow: 'v2', exchangeUrl: provider.url },
    });
    expect(await failureOf(app.signIn())).toMatchObject({ kind: 'rejected', title: 'Request Gagal' });
    expect(app.core.state().servers[0].maintenance).toBe(false);
  });

  test.each([
    ['https://siplah.mitra.co.id/?code=a+b%3D', 'a+b='],
    ['https://api.mitra.co.id/masuk?x=1&code=c', 'c'],
    ['https://sso.dapodik.test/kembali?code=dari-penyedia-lain', null],
    ['https://lain.co.id/?code=c', null],
    ['https://siplah.mitra.co.id/bantuan', null],
  ])('the identity window takes from %s the code %s', async (address, code) => {
    const { core } = await openApp('https://api.mitra.co.id', {
      settings: { identityUrl: 'https://sso.dapodik.test/app/1' },
    });
    expect((await identityPageOf(core.servers.get(core.servers.preferredId))).codeIn(address)).toBe(code);
  });

  test('takes links as people paste them', () => {
    expect(signInMethodIn(' <https://mitra.test/?token=a+b>\n')).toEqual({ token: 'a+b' });
    expect(
      ['https://mitra.test/reset-password/abc/', 'https://mitra.test/reset?token=abc', ' abc '].map(
        resetTokenIn,
      ),
    ).toEqual(['abc', 'abc', 'abc']);
    expect(
      verificationIn('<https://mitra.test/buyer/school-email/verify/s-1/ff?expires=1&signature=a%2Bb>'),
    ).toEqual({ school: 's-1', hash: 'ff', query: 'expires=1&signature=a%2Bb' });
  });
});

test('a password is never written to the journal', async () => {
  const { app } = await scriptedSchool({ 'POST /apiv1/account/password-update': 'drop' });
  await app.write('account.changePassword', { otp: '123456', password: 'sandi-rahasia' });
  expect(app.journal()).toEqual(['unknown']);
  await app.close();
  expect(readFileSync(path.join(app.dataDir, 'work.db'), 'latin1')).not.toMatch(/sandi-rahasia|123456/);
});

describe('Uji koneksi', () => {
  test('says where a backend differs, only reads, and reports no value', async () => {
    const { app, backend } = await awkwardSchool();
    backend.requests.length = 0;
    const findings = await findingsOf(app);
    expect(verdicts(findings)).toMatchObject({
      Sambungan: 'ok',
      Sertifikat: 'skipped',
      'Cookie XSRF': 'ok',
      Masuk: 'ok',
      'Sekolah: Profil sekolah': 'ok',
      'Sekolah: Buku alamat': 'absent',
    });
    expect(findings.find(({ title }) => title === 'Sekolah: Daftar pesanan').says).toMatch(
      /total_price.*1 baris tidak terbaca.*on_hold_audit/,
    );
    expect(
      backend.requests.filter(
        ({ method, path: asked }) => method !== 'GET' || /read|refresh-shipping|request-otp/.test(asked),
      ),
    ).toEqual([]);
    expect(reportOf(findings, DEFAULT_SERVER_SETTINGS, '')).not.toMatch(
      /Uji Coba|Kepala Sekolah Uji|UJI-000|P9990001|1970010|999\.000|150000/,
    );
  });

  test('names a captive portal, and a missing XSRF cookie', async () => {
    const portal = await serve(() => ({ body: '<html>Masuk hotspot</html>' }));
    expect(await findingsOf(await openApp(portal.url))).toMatchObject([
      { title: 'Sambungan', verdict: 'failed', says: expect.stringContaining('lewat peramban') },
    ]);
    const cookieless = await serve(() => ({ json: [] }));
    expect(verdicts(await findingsOf(await openApp(cookieless.url)))).toMatchObject({
      'Cookie XSRF': 'failed',
      Masuk: 'skipped',
    });
  });

  test('says in plain words that an address is wrong, or its server is down', async () => {
    const elsewhere = await serve(() => ({ status: 404, json: { message: '' } }));
    const app = await openApp(elsewhere.url);
    expect((await findingsOf(app)).at(-1)).toMatchObject({ title: 'Alamat server', verdict: 'failed' });
    expect((await failureOf(app.signIn())).message).toContain('periksa alamat server');
    const down = await serve(() => 'drop');
    expect(await findingsOf(await openApp(down.url))).toMatchObject([
      { title: 'Sambungan', verdict: 'failed', says: expect.not.stringContaining('Error') },
    ]);
  });

  test("does not take a complaint's status for an order's", async () => {
    const { app } = await awkwardSchool();
    await app.write('orders.markArrived', { orderId: '101' });
    await app.write('complaints.open', { orderId: '101', message: 'Kurang satu rim' });
    expect(verdicts(await findingsOf(app))).toMatchObject({ 'Sekolah: Komplain': 'ok' });
  });

  test('names a certificate that is not trusted, and goes no further', async () => {
    const server = https.createServer(createAuthority(tempDir()).issue()).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    expect(verdicts(await findingsOf(await openApp(`https://127.0.0.1:${server.address().port}`)))).toEqual({
      Sambungan: 'ok',
      Sertifikat: 'failed',
    });
  });
});
