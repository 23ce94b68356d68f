// Files that another program holds, a roaming profile, and a Documents folder that moves.
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { failureOf, openApp, tempDir } from './support/app';
import { order, school, schoolBackend } from './support/archived-school';
import { calls, PDF, scriptedSchool } from './support/backends';
import { hold } from './support/hold';

const PATIENT = { timeout: 10_000 };
const named = (folder, start) => readdirSync(folder).filter((name) => name.startsWith(start));

describe('while a file is held', () => {
  test('signing out tells the server, and reaches the file once it is free', async () => {
    const { app, backend } = await scriptedSchool({});
    const file = path.join(app.dataDir, 'accounts.json');
    const held = hold(file);
    await app.core.accounts.signOut(app.id);
    expect(app.core.state().accounts).toEqual([]);
    await expect.poll(() => calls(backend), PATIENT).toContain('POST /buyer/logout');
    await expect.poll(() => held.refusals, PATIENT).toBeGreaterThan(2);
    held.release();
    await expect.poll(() => named(app.dataDir, 'accounts'), PATIENT).toEqual(['accounts.json']);
    expect(JSON.parse(readFileSync(file, 'utf8')).accounts).toEqual([]);
  });

  test('a sign-out and the last of many settings outlive a restart', async () => {
    const { app } = await scriptedSchool({});
    app.core.saveSettings({ welcomeRead: true });
    const held = hold(...['accounts.json', 'settings.json'].map((name) => path.join(app.dataDir, name)));
    await app.core.accounts.signOut(app.id);
    for (let count = 1; count <= 12; count++) app.core.saveSettings({ printer: `Printer ${count}` });
    const { core } = await app.restart();
    expect(held.refusals).toBeGreaterThan(12);
    expect(core.state()).toMatchObject({
      accounts: [],
      printer: 'Printer 12',
      welcomeRead: true,
      warnings: [],
    });
  });

  test('the start waits for it, and takes nothing for damaged', async () => {
    const { app } = await scriptedSchool({});
    app.core.saveSettings({ theme: 'dark' });
    const held = hold(path.join(app.dataDir, 'settings.json'));
    const starting = app.restart();
    await expect.poll(() => held.refusals, PATIENT).toBeGreaterThan(1);
    held.release();
    expect((await starting).core.state()).toMatchObject({
      theme: 'dark',
      warnings: [],
      accounts: [{ role: 'buyer' }],
    });
  });

  test("an archive's record is read as soon as it is free", async () => {
    const { archive, folder, fetchAll, core, caller } = await school();
    await fetchAll();
    const [{ order: filed }] = (await core.spj.list(caller)).files;
    const held = hold(path.join(folder, 'arsip.json'));
    const attaching = archive.attach(filed, 'lainnya', 'Nota', PDF);
    await expect.poll(() => held.refusals, { ...PATIENT, interval: 5 }).toBeGreaterThan(0);
    held.release();
    await attaching;
    expect(named(folder, 'Nota')).toEqual(['Nota.pdf']);
  });
});

test('copies move out of the data folder, and still open offline', async () => {
  const { server, state } = await schoolBackend([order(1, 'A1')]);
  const before = await openApp(server.url);
  await before.signIn();
  await before.read('orders.details', { orderId: '1' });
  await before.close();

  state.online = false;
  const cacheDir = path.join(tempDir(), 'Local');
  const app = await openApp(server.url, { dataDir: before.dataDir, cacheDir });
  expect(await app.core.operations.show(app.id, 'orders.details', { orderId: '1' })).toMatchObject({
    data: { orderNo: 'A1' },
  });
  expect(named(app.dataDir, 'cache')).toEqual([]);
  expect(named(cacheDir, 'cache')).toContain('cache.db');
});

describe('when Documents is somewhere else', () => {
  async function filedIn(documents) {
    const { server } = await schoolBackend();
    const first = await openApp(server.url, { defaultArchiveFolder: path.join(documents, 'Arsip SIPLah') });
    await first.signIn();
    const { spj, accounts } = first.core;
    await spj.list(accounts.active);
    await spj.fetch(accounts.active, ['A1'], {
      signal: new AbortController().signal,
      report: () => undefined,
    });
    await first.close();
    return async (elsewhere) => {
      const defaultArchiveFolder = path.join(elsewhere, 'Arsip SIPLah');
      return (await openApp(server.url, { dataDir: first.dataDir, defaultArchiveFolder })).core;
    };
  }

  test('the archive stays where it is', async () => {
    const documents = tempDir();
    const core = await (await filedIn(documents))(tempDir());
    expect(core.state().archiveFolder).toBe(path.join(documents, 'Arsip SIPLah'));
  });

  test('the archive is followed if it moved along', async () => {
    const [documents, oneDrive] = [tempDir(), tempDir()];
    const reopen = await filedIn(documents);
    renameSync(path.join(documents, 'Arsip SIPLah'), path.join(oneDrive, 'Arsip SIPLah'));
    expect((await reopen(oneDrive)).state().archiveFolder).toBe(path.join(oneDrive, 'Arsip SIPLah'));
  });

  test('an archive that is gone is reported, and no second one is begun', async () => {
    const [documents, home] = [tempDir(), tempDir()];
    const reopen = await filedIn(documents);
    rmSync(documents, { recursive: true });
    const core = await reopen(home);
    expect((await failureOf(core.archiveRoot.reach())).message).toContain(documents);
    expect(existsSync(path.join(home, 'Arsip SIPLah'))).toBe(false);
  });
});
