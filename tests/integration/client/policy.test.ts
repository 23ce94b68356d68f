import { X509Certificate } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { policyCertificates } from '@/main/settings/policy/certificates';
import { DEFAULT_SERVER_SETTINGS } from '@/shared/bridge/server-settings';
import { createAuthority } from '../../backends/office-network';
import { failureOf, openApp, tempDir } from './support/app';
import { serveScript } from './support/backends';
import { HOME, policyOf } from './support/policy';

const DISTRICT = { managedBy: 'Dinas Uji', backendUrl: 'https://dinas.example' };
const LOCKED = 'Pengaturan ini dikunci oleh Dinas Uji.';
const OTHER = { ...DEFAULT_SERVER_SETTINGS, backendUrl: 'https://lain.example' };
const namesOn = ({ core }) => core.state().servers.map(({ name }) => name);

describe('a policy', () => {
  test('beats the arguments, whose settings for another server do not rub off', async () => {
    const app = await openApp('https://lain.example', {
      settings: { identityUrl: 'https://lain.example/masuk' },
      policy: policyOf({ ...DISTRICT, taxPercent: 12 }),
    });
    expect(app.core.state()).toMatchObject({
      servers: [
        { name: 'dinas.example', removable: false, taxPercent: 12, settings: { identityUrl: null } },
        {},
      ],
      warnings: ['Argumen --backend diabaikan, karena server ditetapkan oleh Dinas Uji.'],
    });
  });

  test('fixes only the keys it names, unless it locks the server', async () => {
    const app = await openApp(null, { policy: policyOf({ ...DISTRICT, taxPercent: 12 }) });
    app.core.saveServer({ ...OTHER, backendUrl: DISTRICT.backendUrl, taxPercent: 5, serverName: 'Milikku' });
    app.core.saveServer(OTHER);
    expect(namesOn(app)).toEqual(['Milikku', 'lain.example', 'Mode Latihan']);
    expect(app.core.state().servers[0].taxPercent).toBe(12);
    await app.close();

    const policy = policyOf({ ...DISTRICT, lockServers: true, allowPractice: false });
    const locked = await openApp(null, { dataDir: app.dataDir, policy });
    expect(locked.core.state().servers).toMatchObject([{ name: 'dinas.example', taxPercent: 11 }]);
    expect(() => locked.core.saveServer(OTHER)).toThrow(LOCKED);
    expect((await failureOf(locked.core.signIn('practice', { code: 'x' }))).kind).toBe('not-found');
  });

  test('hides the accounts of other servers, and gives them back when it is lifted', async () => {
    const { url } = await serveScript({});
    const app = await openApp(null);
    app.core.saveServer({ ...OTHER, backendUrl: url });
    const id = await app.signIn();
    await app.close();

    const { dataDir } = app;
    const locked = await openApp(null, { dataDir, policy: policyOf({ ...DISTRICT, lockServers: true }) });
    expect(locked.core.state().accounts).toEqual([]);
    locked.core.saveSettings({ theme: 'dark' });
    await locked.close();
    expect((await openApp(null, { dataDir })).core.state()).toMatchObject({ activeId: id, theme: 'dark' });
  });

  test('sets the archive’s folder for each user, and start at login', async () => {
    const policy = policyOf({
      managedBy: 'Dinas Uji',
      archiveFolder: '${documents}/SPJ/${user}',
      startAtLogin: true,
    });
    const { core } = await openApp(null, { policy });
    expect(core.state()).toMatchObject({
      archiveFolder: path.join(HOME, 'Dokumen', 'SPJ', 'guru'),
      startAtLogin: true,
      policy: { managedBy: 'Dinas Uji', keys: ['managedBy', 'archiveFolder', 'startAtLogin'] },
    });
    expect(() => core.saveSettings({ startAtLogin: false })).toThrow(LOCKED);
    expect((await failureOf(core.useArchiveFolder(tempDir()))).message).toBe(LOCKED);
  });

  test('names a key it does not know, and applies the rest', async () => {
    const policy = policyOf({ ...DISTRICT, lockServer: true, _catatan: 'x', PayloadUUID: 'y' });
    const app = await openApp(null, { policy });
    expect(app.core.state().warnings).toEqual([expect.stringMatching(/policy\.json.*"lockServer"/)]);
    expect(namesOn(app)).toEqual(['dinas.example', 'Mode Latihan']);
  });

  test.each([
    [{}, null],
    [{ proxy: 'direct' }, { mode: 'direct' }],
    [
      { proxyPacUrl: 'http://wpad.example/p.pac' },
      { mode: 'pac_script', pacScript: 'http://wpad.example/p.pac' },
    ],
    [
      { proxy: ' http://proxy.example:3128/ ', proxyBypass: ['*.example', '10.0.0.0/8'] },
      {
        mode: 'fixed_servers',
        proxyRules: 'http://proxy.example:3128',
        proxyBypassRules: '*.example,10.0.0.0/8',
      },
    ],
  ])('of %j gives Chromium %j', (values, proxy) => {
    expect(policyOf(values).proxy).toEqual(proxy);
  });

  test('takes certificates pasted whole, pasted line by line, or in PEM and DER files', async () => {
    const folder = tempDir();
    const { pem, file } = createAuthority(folder);
    const { raw } = new X509Certificate(pem);
    const der = path.join(folder, 'Sertifikat Dinas.cer');
    writeFileSync(der, raw);
    const extraCertificates = [pem, file, ...pem.split('\n'), der, pem.replaceAll('\n', ' ')];
    const { certificates } = await policyCertificates(policyOf({ extraCertificates }));
    expect(certificates.map((each) => new X509Certificate(each).raw)).toEqual(Array(5).fill(raw));
  });

  test('with a certificate on an absent share starts, warns, and keeps its other keys', async () => {
    const policy = policyOf({
      ...DISTRICT,
      lockServers: true,
      extraCertificates: [path.join(HOME, 'ca.pem')],
    });
    expect((await openApp(null, { policy })).core.state()).toMatchObject({
      policy: { lockServers: true },
      warnings: [expect.stringMatching(/ca\.pem" dari kebijakan komputer ini tidak terjangkau/)],
    });
  });

  test.each([import.meta.filename, '-----BEGIN CERTIFICATE-----\nMIIB'])(
    'with %j for a certificate stops the start',
    async (entry) => {
      const { message } = await failureOf(
        openApp(null, { policy: policyOf({ extraCertificates: [entry] }) }),
      );
      expect(message).toMatch(/\(policy\.json\).*extraCertificates salah.*bukan sertifikat/);
    },
  );

  test.each([
    [[], /pasangan kunci dan nilai/],
    [{ backendUrl: 'dinas.example' }, /backendUrl salah.*https:/],
    [{ backendUrl: null }, /backendUrl salah/],
    [{ backendUrl: 'http://192.168.1.9' }, /backendUrl salah.*allowLanHttp/],
    [{ ...DISTRICT, lockServers: 'true' }, /lockServers salah.*true atau false/],
    [{ ...DISTRICT, taxPercent: '11' }, /taxPercent salah.*bilangan bulat/],
    [{ ...DISTRICT, signIn: 'kuki' }, /signIn salah.*cookie, token/],
    [{ ...DISTRICT, documentNames: { surat: 'x' } }, /documentNames salah/],
    [{ lockServers: true }, /lockServers salah.*memerlukan backendUrl/],
    [{ allowPractice: false }, /allowPractice salah.*memerlukan backendUrl/],
    [{ backendURL: 'https://dinas.example', taxPercent: 12 }, /memerlukan backendUrl/],
    [{ proxy: 'proxy.example' }, /proxy salah.*port/],
    [{ proxy: 'proxy.example:99999' }, /proxy salah/],
    [{ proxy: 'http://guru:rahasia@proxy.example:8080' }, /^(?!.*rahasia).*proxy salah.*tanpa sandi/],
    [{ proxy: 'direct', proxyPacUrl: 'http://wpad.example/p.pac' }, /jangan keduanya/],
    [{ proxyBypass: ['*.example'] }, /proxyBypass salah/],
    [{ archiveFolder: 'Arsip' }, /archiveFolder salah.*lengkap/],
    [{ archiveFolder: '${dokumen}/Arsip' }, /\$\{dokumen\} tidak dikenal/],
    [{ archiveFolder: path.join(HOME, '%USERNAME%') }, /%USERNAME% tidak dikenal.*\$\{user\}/],
    [{ archiveFolder: path.join(HOME, '$USER') }, /\$USER tidak dikenal/],
    [{ extraCertificates: 'ca.pem' }, /extraCertificates salah.*daftar/],
  ])('of %j is refused, with its source', (values, says) => {
    expect(() => policyOf(values)).toThrow(says);
    expect(() => policyOf(values)).toThrow('Kebijakan komputer ini (policy.json)');
  });
});
