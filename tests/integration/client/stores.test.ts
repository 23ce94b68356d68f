import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test, vi } from 'vitest';
import { failureOf, openApp, tempDir } from './support/app';
import { serveScript } from './support/backends';

function dirWith(name, content) {
  const dataDir = tempDir();
  writeFileSync(path.join(dataDir, name), content);
  return dataDir;
}

describe('settings', () => {
  const backendUrl = 'https://siplah.uji.test';

  test.each([
    [11, {}, {}, {}],
    [12, { taxPercent: 12 }, {}, {}],
    [13, { taxPercent: 12 }, { taxPercent: 13 }, {}],
    [14, { taxPercent: 12 }, { taxPercent: 13 }, { taxPercent: 14 }],
  ])('the tax is %i with user %j, arguments %j and policy %j', async (taxPercent, user, args, policy) => {
    // With the byte-order mark that Notepad writes.
    const dataDir = dirWith('settings.json', `\uFEFF${JSON.stringify({ backendUrl, ...user })}`);
    const { core } = await openApp(null, { dataDir, overrides: { arguments: args, policy } });
    expect(core.state().servers).toMatchObject([
      { name: 'siplah.uji.test', taxPercent },
      { name: 'Mode Latihan', taxPercent: 11 },
    ]);
  });

  test('the user’s own change is saved, and the arguments are not', async () => {
    const app = await openApp(backendUrl);
    app.core.saveSettings({ welcomeRead: true });
    await app.close();
    const { core } = await openApp(null, { dataDir: app.dataDir });
    expect(core.state()).toMatchObject({ welcomeRead: true, servers: [{ name: 'Mode Latihan' }] });
  });

  test('a bad value stops the start, and is named with its source', async () => {
    const dataDir = dirWith('settings.json', '{"signIn": "kuki"}');
    expect((await failureOf(openApp(null, { dataDir }))).message).toMatch(/"kuki".*signIn.*settings\.json/);
    expect((await failureOf(openApp('http://siplah.uji.test'))).message).toMatch(/argumen aplikasi.*https/);
  });
});

describe('a damaged store is set aside with a warning', () => {
  test.each([
    ['settings.json', '{"welcomeRead": tr'],
    ['settings.json', ''],
    ['accounts.json', '\0\0\0\0'],
    ['accounts.json', '{"accounts": "bukan daftar"}'],
    ['work.db', 'bukan basis data, melainkan teks'],
    ['cache.db', 'bukan basis data, melainkan teks'],
  ])('%s holding %j', async (name, content) => {
    const dataDir = dirWith(name, content);
    const app = await openApp((await serveScript({})).url, { dataDir });
    expect(app.core.state().warnings).toEqual([expect.stringContaining('rusak')]);
    const aside = readdirSync(dataDir).filter((file) => file.startsWith(`${name}.rusak-`));
    expect(aside.map((file) => readFileSync(path.join(dataDir, file), 'utf8'))).toEqual([content]);

    await app.signIn();
    app.core.saveSettings({ welcomeRead: true });
    expect((await app.restart()).core.state()).toMatchObject({
      warnings: [],
      welcomeRead: true,
      accounts: [{}],
    });
  });
});

describe('a store from a later release is refused untouched', () => {
  test.each(['settings.json', 'accounts.json', 'work.db', 'cache.db'])('%s', async (name) => {
    const dataDir = tempDir();
    const file = path.join(dataDir, name);
    if (name.endsWith('.json')) {
      writeFileSync(file, '{"version": 99, "accounts": {}}');
    } else {
      using database = new DatabaseSync(file);
      database.exec('PRAGMA user_version = 99');
    }
    const before = readFileSync(file);
    expect((await failureOf(openApp(null, { dataDir }))).message).toContain('versi yang lebih baru');
    expect(readFileSync(file)).toEqual(before);
  });
});

test('resetting the practice marketplace forgets its accounts and drafts, and no others', async () => {
  const [backend, market] = await Promise.all([serveScript({}), serveScript({})]);
  const practice = { address: async () => ({ baseUrl: market.url, headers: {} }), reset: vi.fn() };
  const app = await openApp(backend.url, { practice });
  const { core } = app;
  const realId = await app.signIn();
  await core.signIn('practice', { code: 'kepsek' });
  const ids = [realId, app.id];
  for (const id of ids) await core.drafts.put(id, 'bast', '{}');

  await core.resetPractice();
  expect(practice.reset).toHaveBeenCalledOnce();
  expect(core.state().accounts).toMatchObject([{ id: realId }]);
  expect(await Promise.all(ids.map((id) => core.drafts.get(id, 'bast')))).toEqual(['{}', null]);
});
