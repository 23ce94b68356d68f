// macOS's program is imitated, except there. The registry, the files and the templates are real.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { POLICY_TYPES } from '@/main/settings/policy/policy';
import { readRegistry, REGISTRY_KEY } from '@/main/settings/policy/registry';
import {
  readMachinePolicy,
  readManagedPreferences,
  readPolicyFile,
  runProgram,
} from '@/main/settings/policy/sources';
import { failureOf, tempDir } from './support/app';
import { policyOf } from './support/policy';

const shipped = (name) =>
  readFileSync(path.join(import.meta.dirname, '../../../resources/policy', name), 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

function fileWith(content) {
  const file = path.join(tempDir(), 'policy.json');
  writeFileSync(file, content);
  return file;
}

describe('the JSON file', () => {
  const text = '{\r\n  "managedBy": "Dinas – Uji"\r\n}';

  test.each([
    ['UTF-8', text],
    ['UTF-8 with a mark', `\uFEFF${text}`],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('is read in %s', async (_name, content) => {
    const source = fileWith(content);
    expect(await readMachinePolicy(source)).toEqual({ source, values: { managedBy: 'Dinas – Uji' } });
  });

  test.each([
    ['{\n"proxy": "direct",\n}', /bukan JSON yang sah di sekitar baris 3/],
    ['', /bukan JSON/],
    [Buffer.from('{"managedBy": "Dinas \x96 Uji"}', 'latin1'), /sebagai UTF-8/],
    [' '.repeat(1_000_001), /1 MB/],
  ])('that is malformed is reported (%#)', async (content, says) => {
    expect((await failureOf(readPolicyFile(fileWith(content)))).message).toMatch(says);
  });

  test('may be absent, but not unreadable', async () => {
    expect(await readPolicyFile(path.join(tempDir(), 'policy.json'))).toBeNull();
    expect((await failureOf(readPolicyFile(tempDir()))).message).toContain('tidak dapat dibaca');
  });
});

test.runIf(process.platform === 'win32')(
  'the registry gives the same keys and kinds of value as the file',
  async () => {
    const key = `HKEY_CURRENT_USER\\Software\\SiplahDesktopTest${process.pid}`;
    onTestFinished(async () => void (await runProgram('reg', ['delete', key, '/f'])));
    for (const [name, type, data] of [
      ['managedBy', 'REG_SZ', 'Dinas "Uji" – TI'],
      ['BackendUrl', 'REG_SZ', 'https://dinas.example'],
      ['serverName', 'REG_SZ', ''],
      ['lockServers', 'REG_DWORD', '1'],
      ['allowPractice', 'REG_DWORD', '0'],
      ['taxPercent', 'REG_DWORD', '12'],
      ['archiveFolder', 'REG_EXPAND_SZ', 'D:\\Arsip\\new'],
      ['proxyBypass', 'REG_MULTI_SZ', '*.example\\0192.168.0.0/16'],
      ['documentNames', 'REG_MULTI_SZ', 'invoice = faktur=baru'],
    ])
      await runProgram('reg', ['add', key, '/v', name, '/t', type, '/d', data, '/f']);
    await runProgram('reg', ['add', `${key}\\lama`, '/f']);
    expect((await readRegistry(key)).values).toEqual({
      managedBy: 'Dinas "Uji" – TI',
      backendUrl: 'https://dinas.example',
      lockServers: true,
      allowPractice: false,
      taxPercent: 12,
      archiveFolder: 'D:\\Arsip\\new',
      proxyBypass: ['*.example', '192.168.0.0/16'],
      documentNames: { invoice: 'faktur=baru' },
      'lama\\': null,
    });
    expect(await readRegistry(`${key}Lain`)).toBeNull();
  },
);

// Away from Windows the library refuses every call, as Windows does for a key that the user may not read.
test.skipIf(process.platform === 'win32')(
  'a registry that cannot be read is never taken for an empty one',
  async () => {
    expect((await failureOf(readRegistry(REGISTRY_KEY))).message).toContain('Registri tidak dapat dibaca');
  },
);

test('managed preferences come from the user’s profile, or else the machine’s', async () => {
  const folder = tempDir();
  const read = async () =>
    (
      await readManagedPreferences(folder, 'guru', async (_program, args) =>
        readFileSync(args.at(-1), 'utf8'),
      )
    )?.values;
  expect(await read()).toBeUndefined();
  writeFileSync(path.join(folder, 'id.siplah.desktop.plist'), '{"proxy": "direct"}');
  expect(await read()).toEqual({ proxy: 'direct' });
  mkdirSync(path.join(folder, 'guru'));
  writeFileSync(path.join(folder, 'guru', 'id.siplah.desktop.plist'), '{"proxy": "system"}');
  expect(await read()).toEqual({ proxy: 'system' });
});

test.runIf(process.platform === 'darwin')('the real plutil reads the sample profile', async () => {
  const folder = tempDir();
  writeFileSync(path.join(folder, 'id.siplah.desktop.plist'), shipped('siplah-desktop.mobileconfig'));
  const { values } = await readManagedPreferences(folder, 'guru', runProgram);
  expect(values.PayloadContent).toMatchObject([JSON.parse(shipped('policy.json'))]);
});

describe('what is shipped for technicians', () => {
  test('has a Group Policy setting of the right kind for each key, worded in both languages', () => {
    const admx = shipped('SiplahDesktop.admx');
    const kinds = { policy: 'flag', text: 'text', enum: 'text', decimal: 'number', multiText: 'list' };
    const offered = [...admx.matchAll(/<(\w+) [^>]*valueName="(\w+)"/g)].map(([, tag, key]) => [
      key,
      kinds[tag],
    ]);
    expect(Object.fromEntries(offered)).toEqual({ ...POLICY_TYPES, documentNames: 'list' });
    expect(new Set(all(admx, / key="(.+?)"/g))).toEqual(new Set([REGISTRY_KEY.replace(/^\w+\\/, '')]));
    for (const language of ['en-US', 'id-ID'])
      for (const kind of ['string', 'presentation'])
        expect(
          all(shipped(`${language}/SiplahDesktop.adml`), new RegExp(`<${kind} id="(\\w+)"`, 'g')).sort(),
        ).toEqual(all(admx, new RegExp(`\\$\\(${kind}\\.(\\w+)\\)`, 'g')).sort());
  });

  test.each(['managedBy', 'serverName'])('lets the editor take no longer a %s than the app does', (key) => {
    const [limit] = all(
      shipped('SiplahDesktop.admx'),
      new RegExp(`valueName="${key}".*maxLength="(\\d+)"`, 'g'),
    );
    const withLength = (length: number) => () =>
      policyOf({ backendUrl: 'https://dinas.example', [key]: 'x'.repeat(length) });
    expect(withLength(Number(limit))).not.toThrow();
    expect(withLength(Number(limit) + 1)).toThrow(`${key} salah`);
  });

  test('has samples that the app accepts', () => {
    const sample = JSON.parse(shipped('policy.json'));
    expect(policyOf(sample)).toMatchObject({ lockServers: true, warnings: [] });
    expect(all(shipped('siplah-desktop.mobileconfig'), /<key>([a-z]\w+)</g)).toEqual(Object.keys(sample));
  });
});
