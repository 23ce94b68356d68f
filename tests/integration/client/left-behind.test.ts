import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { dataFolderProblem } from '@/main/storage/data-folder';
import { failureOf, tempDir } from './support/app';
import { scriptedSchool, type Script } from './support/backends';

test('the copies that a 401 leaves can be erased, and the drafts stay', async () => {
  const script: Script = { 'GET /buyer/orders': { json: [{ id: 1, order_no: 'A1' }] } };
  const { app } = await scriptedSchool(script);
  const { id } = app;
  await app.read('orders.list', { page: 1 });
  await app.core.drafts.put(id, 'complaint.v1:1', '{"message":"Basah"}');
  using cache = new DatabaseSync(path.join(app.dataDir, 'cache.db'), { readOnly: true });
  const copies = () => cache.prepare('SELECT 1 FROM answers WHERE account_id = ?').all(id).length;
  await app.core.eraseAbsent(id);
  expect(await app.core.absentAccounts()).toEqual([]);

  script['GET /buyer/orders'] = { status: 401, json: {} };
  await failureOf(app.read('orders.list', { page: 1 }));
  const { core } = await app.restart();
  expect(copies()).toBeGreaterThan(0);
  expect(await core.absentAccounts()).toMatchObject([{ id, name: 'SD Uji · Pengguna Uji', isLocked: false }]);
  await core.eraseAbsent(id);
  expect([copies(), await core.absentAccounts()]).toEqual([0, []]);
  expect(readFileSync(path.join(app.dataDir, 'accounts.json'), 'utf8')).not.toContain('SD Uji');
  expect(await core.drafts.get(id, 'complaint.v1:1')).toContain('Basah');
});

test('an account that is signing out is never listed as having left copies', async () => {
  const { app } = await scriptedSchool(
    { 'GET /buyer/orders': { json: [] } },
    { forgetSite: () => setImmediate() },
  );
  await app.read('orders.list', { page: 1 });
  const [, absent] = await Promise.all([app.core.signOut(app.id), app.core.absentAccounts()]);
  expect(absent).toEqual([]);
});

test.each([
  ['{}', 0],
  ['[]', 0],
  ['{"message":" "}', 0],
  ['{"31":{"note":"","timeLimit":""}}', 0],
  ['{"911":{"turn":"5:responded:1","price":"","note":"","decision":null}}', 0],
  ['{"mess', 0],
  ['{"31":{"note":"","timeLimit":"14"}}', 1],
  ['{"images":[{"handle":"a"}]}', 1],
])('signing out counts the draft %s as %i', async (json, drafts) => {
  const { app } = await scriptedSchool({});
  await app.core.drafts.put(app.id, 'form.v1', json);
  expect(await app.core.unsentWork(app.id)).toMatchObject({ drafts });
});

test('a keyring that is locked for one launch costs no sign-in and no proxy password', async () => {
  let isLocked = false;
  const secrets = {
    protection: 'keyring',
    seal: async (text) => btoa(text),
    open: async (sealed) => (isLocked ? Promise.reject(new Error('Locked.')) : atob(sealed)),
  } as const;
  const [proxy, login] = ['proxy.uji.test:8080', { username: 'guru', password: 'benar' }];
  const { app } = await scriptedSchool({}, { secrets });
  const { id } = app;
  await app.core.proxyLogins.refuse(proxy, null);
  await app.core.proxyLogins.answer(login);

  isLocked = true;
  const locked = await app.restart();
  expect(locked.core.state()).toMatchObject({
    accounts: [],
    warnings: [expect.stringMatching(/1 akun dan sandi proxy.*tetap tersimpan/)],
  });
  expect(await locked.core.absentAccounts()).toMatchObject([{ id, isLocked: true }]);
  const guess = { username: 'guru', password: 'salah' };
  await locked.core.proxyLogins.refuse(proxy, null);
  await locked.core.proxyLogins.answer(guess);
  await locked.core.proxyLogins.refuse(proxy, guess);

  isLocked = false;
  const { core } = await locked.restart();
  expect(core.state()).toMatchObject({ activeId: id, warnings: [] });
  expect(await core.proxyLogins.get(proxy)).toEqual(login);
  expect(readdirSync(app.dataDir).filter((name) => name.includes('rusak'))).toEqual([]);
});

test.runIf(process.seteuid).each([
  ['a read-only data folder', 0o555, 0o666, expect.stringContaining('tidak dapat ditulisi')],
  ['a read-only store', 0o777, 0o444, expect.stringContaining('tidak dapat ditulisi')],
  ['nothing else', 0o777, 0o666, undefined],
])('%s stops the start', (_, folderMode, fileMode, message) => {
  const folder = tempDir();
  writeFileSync(path.join(folder, 'work.db'), '');
  chmodSync(path.join(folder, 'work.db'), fileMode);
  chmodSync(folder, folderMode);
  const user = process.geteuid();
  // Root may write anywhere.
  if (user === 0) process.seteuid(65_534);
  const problem = dataFolderProblem(folder);
  process.seteuid(user);
  chmodSync(folder, 0o700);
  expect([problem?.message, readdirSync(folder)]).toEqual([message, ['work.db']]);
});
