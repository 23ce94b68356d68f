import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { checkFuses } from '../../scripts/lib/fuses.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { refuseUnsigned, signingOptions } from '../../scripts/lib/signing.mjs';
import { RELEASE_FUSES } from '../installed/support/release-fuses';

const validate = (candidate) => validateConfiguration(candidate, { isEnabled: false, add: () => undefined });

describe('electron-builder.yml', () => {
  let config;
  beforeAll(async () => void (config = await getConfig(root, null, null)));

  test("fits the builder's schema, which refuses a misspelt key", async () => {
    await expect(validate(config)).resolves.toBeUndefined();
    await expect(validate({ ...config, msi: { perMachin: true } })).rejects.toThrow(/msi/);
  });

  test('keeps what an upgrade and a silent install depend on', () => {
    expect(config.appId).toBe('id.siplah.desktop');
    expect(config.msi).toMatchObject({
      upgradeCode: '5726EF21-2B7D-4E04-A717-F820FCE17E17',
      perMachine: true,
      runAfterFinish: false,
    });
  });

  test('has the release fuses, and asks macOS for nothing but JIT', () => {
    expect(config.electronFuses).toMatchObject(RELEASE_FUSES);
    expect(config.mac.hardenedRuntime).toBe(true);
    expect(readFileSync(path.join(root, config.mac.entitlements), 'utf8').match(/(?<=<key>)[^<]+/g)).toEqual([
      'com.apple.security.cs.allow-jit',
    ]);
  });
});

test('a fuse that differs is named', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'siplah-fuses-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const executable = path.join(folder, 'executable');
  // Electron's marker, the wire's version and its length, and a character for each fuse.
  const withWire = (wire) => writeFileSync(executable, `dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08${wire}`);
  withWire('01001100');
  await expect(checkFuses(executable, RELEASE_FUSES)).resolves.toBeUndefined();
  withWire('11001100');
  await expect(checkFuses(executable, RELEASE_FUSES)).rejects.toThrow(/:\n {2}runAsNode is true, not false$/);
});

describe('signing', () => {
  test('an empty secret counts as none', () => {
    const env = { CSC_LINK: '', APPLE_ID: '', OTHER: '' };
    expect(signingOptions('darwin', env).mac).toMatchObject({ identity: '-', hardenedRuntime: false });
    expect(env).toEqual({ OTHER: '' });
  });

  const AZURE = {
    AZURE_SIGNING_ENDPOINT: 'https://sign.example',
    AZURE_SIGNING_ACCOUNT: 'dinas',
    AZURE_SIGNING_PROFILE: 'rilis',
    AZURE_SIGNING_PUBLISHER: 'Dinas Uji',
  };

  test.each([
    ['darwin', { CSC_LINK: 'certificate.p12' }, {}],
    [
      'win32',
      { WIN_CSC_LINK: 'certificate.pfx' },
      { win: { signtoolOptions: { signingHashAlgorithms: ['sha256'] } } },
    ],
    ['win32', { WIN_CSC_SHA1: 'AB12' }, { win: { signtoolOptions: { certificateSha1: 'AB12' } } }],
    [
      'win32',
      AZURE,
      { win: { azureSignOptions: { endpoint: 'https://sign.example', publisherName: 'Dinas Uji' } } },
    ],
  ])('on %s, the key in %j must be used', async (platform, env, expected) => {
    const options = signingOptions(platform, { ...env });
    expect(options).toMatchObject({ forceCodeSigning: true, ...expected });
    await expect(validate(await getConfig(root, null, options))).resolves.toBeUndefined();
    expect(() => refuseUnsigned(platform, { ...env })).not.toThrow();
  });

  test('half of a cloud signing is refused, naming the rest', () => {
    expect(() => signingOptions('win32', { ...AZURE, AZURE_SIGNING_PROFILE: '' })).toThrow(
      /AZURE_SIGNING_PROFILE\.$/,
    );
  });

  test('a release without a key is refused, except on Linux', () => {
    for (const platform of ['win32', 'darwin'])
      expect(() => refuseUnsigned(platform, { CSC_LINK: '' })).toThrow(/--unsigned/);
    expect(() => refuseUnsigned('linux', {})).not.toThrow();
  });
});
