// Windows' and macOS's programs are imitated, except on those systems. The files and the templates are real.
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

describe('the registry', () => {
  const multi = (...lines) =>
    `hex(7):${Buffer.from(`${lines.join('\0')}\0\0`, 'utf16le')
      .toString('hex')
      .replace(/..(?!$)/g, '$&,')
      .replace(/(...){20}/g, '$&\\\r\n  ')}`;
  const exported = [
    '\uFEFFWindows Registry Editor Version 5.00',
    '',
    `[${REGISTRY_KEY}]`,
    String.raw`"managedBy"="Dinas \"Uji\" – TI"`,
    '"BackendUrl"="https://dinas.example"',
    '"serverName"=""',
    '"lockServers"=dword:00000001',
    '"allowPractice"=dword:00000000',
    '"taxPercent"=dword:0000000c',
    String.raw`"archiveFolder"="D:\\Arsip\\new"`,
    `"proxyBypass"=${multi('*.example', '192.168.0.0/16')}`,
    `"documentNames"=${multi('invoice = faktur=baru')}`,
    '',
    `[${REGISTRY_KEY}\\lama]`,
    '"proxy"="direct"',
    '',
  ].join('\r\n');
  const reg =
    (listing) =>
    async (_program, [verb, , file]) => {
      if (verb === 'export') writeFileSync(file, exported, 'utf16le');
      return listing;
    };

  test('gives the same keys and kinds of value as the file', async () => {
    expect((await readRegistry(REGISTRY_KEY, reg(`\r\n${REGISTRY_KEY}\r\n`))).values).toEqual({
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
  });

  test('without the key holds no policy', async () => {
    expect(await readRegistry(REGISTRY_KEY, reg(`${REGISTRY_KEY}Lain\r\n`))).toBeNull();
  });

  test('is read by PowerShell where reg.exe is forbidden, and is reported when neither runs', async () => {
    const forbidden = () => Promise.reject(new Error('Registry editing has been disabled.'));
    const printed = Array.from('{"lockServers":1,"managedBy":"Dinas – Uji"}', (each) =>
      each.charCodeAt(0),
    ).join();
    const run = (program) => (program.endsWith('reg.exe') ? forbidden() : Promise.resolve(`${printed}\r\n`));
    expect((await readRegistry(REGISTRY_KEY, run)).values).toEqual({
      lockServers: true,
      managedBy: 'Dinas – Uji',
    });
    expect((await failureOf(readRegistry(REGISTRY_KEY, forbidden))).message).toContain(
      'Registri tidak dapat dibaca',
    );
  });
});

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

test.runIf(process.platform === 'win32')('the real registry reads alike through both programs', async () => {
  const key = `HKEY_CURRENT_USER\\Software\\SiplahDesktopTest${process.pid}`;
  onTestFinished(async () => void (await runProgram('reg', ['delete', key, '/f'])));
  for (const [name, type, data] of [
    ['managedBy', 'REG_SZ', 'Dinas – Uji'],
    ['lockServers', 'REG_DWORD', '1'],
    ['proxyBypass', 'REG_MULTI_SZ', 'a.example\\0b.example'],
  ])
    await runProgram('reg', ['add', key, '/v', name, '/t', type, '/d', data, '/f']);
  const withoutReg = (program, args) =>
    program.endsWith('reg.exe') ? Promise.reject(new Error('Forbidden.')) : runProgram(program, args);
  for (const run of [runProgram, withoutReg]) {
    expect((await readRegistry(key, run)).values).toEqual({
      managedBy: 'Dinas – Uji',
      lockServers: true,
      proxyBypass: ['a.example', 'b.example'],
    });
    expect(await readRegistry(`${key}Lain`, run)).toBeNull();
  }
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
