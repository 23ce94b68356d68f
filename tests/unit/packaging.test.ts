import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { checkFuses } from '../../scripts/lib/fuses.mjs';
import { identifyDesktopShortcut } from '../../scripts/lib/msi-project.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { signingOptions } from '../../scripts/lib/signing.mjs';
import { RELEASE_FUSES } from '../installed/support/release-fuses';

describe('electron-builder.yml', () => {
  let config;
  const validate = (candidate) =>
    validateConfiguration(candidate, { isEnabled: false, add: () => undefined });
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

  test.each([
    ['darwin', 'CSC_LINK'],
    ['win32', 'WIN_CSC_LINK'],
  ])('on %s, a certificate in %s must be used', (platform, name) => {
    expect(signingOptions(platform, { [name]: 'certificate.p12' })).toEqual({ forceCodeSigning: true });
  });
});

test("the MSI's desktop shortcut gets the identity of the Start menu's", () => {
  const identity = '<ShortcutProperty Key="System.AppUserModel.ID" Value="a.b"/>';
  const inMenu = `<Shortcut Id="startMenuShortcut">${identity}</Shortcut>`;
  expect(identifyDesktopShortcut(`<Shortcut Id="desktopShortcut" Name="A"/>${inMenu}`)).toBe(
    `<Shortcut Id="desktopShortcut" Name="A">${identity}</Shortcut>${inMenu}`,
  );
  expect(() => identifyDesktopShortcut(inMenu)).toThrow(/no longer/);
});
