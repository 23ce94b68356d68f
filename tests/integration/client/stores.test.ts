import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, test, vi } from 'vitest';
import { failureOf, openApp, tempDir } from './support/app';
import { serveScript } from './support/backends';
import { policyOf } from './support/policy';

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
    const { core } = await openApp(null, {
      dataDir,
      settings: args,
      policy: policyOf({ backendUrl, ...policy }),
    });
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
    ['settings.json', 'null'],
    ['settings.json', '\0\0\0\0'],
    ['accounts.json', ''],
    ['work.db', ''],
    ['cache.db', ''],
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

const PAGE = 4096;
const DAMAGE = {
  'filled with NULs': (bytes) => Buffer.alloc(bytes.length),
  'cut at a page': (bytes) => bytes.subarray(0, 2 * PAGE),
  'cut inside its last page': (bytes) => bytes.subarray(0, -100),
  'overwritten behind a sound first page': (bytes) => bytes.fill(0xab, PAGE),
};
const asideIn = (dataDir) => readdirSync(dataDir).filter((file) => /\.rusak-\d+$/.test(file));

describe.each(Object.entries(DAMAGE))('a database that is %s', (_, damage) => {
  test.each([
    ['work.db', null],
    ['cache.db', '{}'],
  ])('%s is set aside alone', async (name, draft) => {
    const app = await openApp((await serveScript({})).url);
    await app.core.drafts.put(await app.signIn(), 'bast', '{}');
    await app.close();
    const file = path.join(app.dataDir, name);
    const damaged = damage(readFileSync(file));
    writeFileSync(file, damaged);

    const { core, id } = await app.restart();
    expect(core.state()).toMatchObject({ warnings: [expect.stringContaining('rusak')], accounts: [{}] });
    expect(
      asideIn(app.dataDir).map((aside) => readFileSync(path.join(app.dataDir, aside)).equals(damaged)),
    ).toEqual([true]);
    expect(await core.drafts.get(id, 'bast')).toBe(draft);
  });
});

test('damage to the tables of a large database is found without reading it all', async () => {
  const app = await openApp(null);
  await app.close();
  const file = path.join(app.dataDir, 'cache.db');
  {
    using database = new DatabaseSync(file);
    database.exec(
      "INSERT INTO files (account_id, key, media_type, fetched_at, bytes) VALUES ('a', 'b', 'c', 0, zeroblob(33000000))",
    );
  }
  const sound = await app.restart();
  expect(sound.core.state().warnings).toEqual([]);
  await sound.close();
  writeFileSync(file, readFileSync(file).fill(0xab, PAGE, 20 * PAGE));
  expect((await app.restart()).core.state().warnings).toHaveLength(1);
});

test('a jar that cannot be decrypted signs out its own account alone, and is told once', async () => {
  const market = await serveScript({});
  const practice = { address: async () => ({ baseUrl: market.url, headers: {} }), reset: vi.fn() };
  const app = await openApp((await serveScript({})).url, { practice });
  await app.signIn();
  await app.core.signIn('practice', { code: 'kepsek' });
  await app.close();
  const file = path.join(app.dataDir, 'accounts.json');
  const stored = JSON.parse(readFileSync(file, 'utf8'));
  stored.accounts[0].credentials = 'AAAA';
  writeFileSync(file, JSON.stringify(stored));

  const reopened = await app.restart();
  const accounts = [{ serverId: 'practice' }];
  expect(reopened.core.state()).toMatchObject({
    warnings: [expect.stringContaining('masuk kembali')],
    accounts,
  });
  expect(
    asideIn(app.dataDir).map((aside) => JSON.parse(readFileSync(path.join(app.dataDir, aside), 'utf8'))),
  ).toEqual([stored]);
  expect((await reopened.restart()).core.state()).toMatchObject({ warnings: [], accounts });
});

test.each(['', '\0'.repeat(PAGE)])(
  'a damaged practice marketplace is set aside, and its sign-ins end (%#)',
  async (content) => {
    const market = await serveScript({});
    const practice = { address: async () => ({ baseUrl: market.url, headers: {} }), reset: vi.fn() };
    const app = await openApp(null, { practice });
    await app.signIn();
    mkdirSync(path.join(app.dataDir, 'practice'));
    writeFileSync(path.join(app.dataDir, 'practice/marketplace.sqlite'), content);

    const { core } = await app.restart();
    expect(core.state()).toMatchObject({ warnings: [expect.stringContaining('Mode Latihan')], accounts: [] });
    const [aside] = asideIn(app.dataDir);
    expect(readFileSync(path.join(app.dataDir, aside, 'marketplace.sqlite'), 'utf8')).toBe(content);
  },
);

describe('a store from a later release is refused untouched', () => {
  const names = ['accounts.json', 'cache.db', 'settings.json', 'work.db'];

  test.each(names)('%s, and so are the damaged ones beside it', async (name) => {
    const dataDir = tempDir();
    for (const other of names) if (other !== name) writeFileSync(path.join(dataDir, other), 'rusak');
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
    expect(readdirSync(dataDir).sort()).toEqual(names);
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
