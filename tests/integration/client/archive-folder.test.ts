import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openDocument } from '@/main/papers/opener';
import { DEFAULT_CHECKLIST } from '@/shared/domain/books/spj';
import { failureOf, openApp, tempDir } from './support/app';
import { NOVEMBER, order, pdfSaying, school, schoolBackend, TASK } from './support/archived-school';
import { policyOf } from './support/policy';

const OUT_OF_REACH = { kind: 'file', message: expect.stringContaining('tidak terjangkau') };
const contentOf = (folder: string) => (existsSync(folder) ? readdirSync(folder) : null);

async function onShare() {
  const share = path.join(tempDir(), 'bersama');
  const filed = await school([order(1, 'A1')], share);
  await filed.fetchAll();
  await filed.archive.attach('A1', 'slip', 'slip', await pdfSaying('slip teller'));
  return { ...filed, share, away: `${share} lepas` };
}

describe.each([
  ['is gone', null],
  ['leaves an empty mount point', []],
])('an archive that %s', (_, left) => {
  function unmount({ share, away }) {
    renameSync(share, away);
    if (left) mkdirSync(share);
  }

  test('is out of reach, gets no write, and works again when it is back', async () => {
    const filed = await onShare();
    const { core, caller, archive, share, away, bundle } = filed;
    unmount(filed);
    expect(await failureOf(bundle(NOVEMBER))).toMatchObject(OUT_OF_REACH);
    expect(await failureOf(archive.change('A1', () => ({ voucherNo: '1' })))).toMatchObject(OUT_OF_REACH);
    core.watcher.notice(caller.id, '1');
    await core.watcher.catchUp();
    expect(core.state()).toMatchObject({ isArchiveOutOfReach: true, archiveProblem: OUT_OF_REACH.message });
    expect(contentOf(share)).toEqual(left);

    // A copy, since a share that is mounted again need not be the same folder to the system.
    cpSync(away, share, { recursive: true });
    expect((await bundle(NOVEMBER)).text.join('')).toContain('slip teller hal 1 ');
    expect(core.state()).toMatchObject({ isArchiveOutOfReach: false, archiveProblem: null });
  });

  test('between two runs is out of reach too, until the user begins anew', async () => {
    const filed = await onShare();
    await filed.app.close();
    unmount(filed);
    const { core } = await filed.app.restart();
    expect(await failureOf(core.spj.list(core.accounts.active))).toMatchObject(OUT_OF_REACH);
    expect(contentOf(filed.share)).toEqual(left);
    await core.startArchiveAnew();
    expect((await core.spj.bundle(core.accounts.active, NOVEMBER, TASK)).gaps).toEqual([]);
    expect(contentOf(filed.share)).toEqual([path.basename(filed.root)]);
  });

  test('while a bundle is bound gets no bundle', async () => {
    const filed = await onShare();
    const report = ({ label }) => label.startsWith('Membuat sampul') && unmount(filed);
    const failure = await failureOf(filed.core.spj.bundle(filed.caller, NOVEMBER, { ...TASK, report }));
    expect([failure.kind, contentOf(filed.share)]).toEqual(['file', left]);
  });
});

test('the cache still gives a document while the archive is out of reach', async () => {
  const { core, caller, state, share } = await onShare();
  const invoice = { orderId: '1', orderNo: 'A1', kind: 'invoice' } as const;
  const { bytes } = await openDocument(core.papers, caller, invoice);
  rmSync(share, { recursive: true });
  state.online = false;
  expect(Buffer.from((await openDocument(core.papers, caller, invoice)).bytes).equals(bytes)).toBe(true);
});

test('a newly chosen folder and a policy’s new one are made, though the earlier one is gone', async () => {
  const { server } = await schoolBackend();
  const app = await openApp(server.url);
  await app.signIn();
  const [chosen, managed] = [path.join(tempDir(), 'pilihan'), path.join(tempDir(), 'dinas', 'guru')];
  await app.core.spj.list(app.core.accounts.active);
  rmSync(app.core.state().archiveFolder, { recursive: true });
  await app.core.useArchiveFolder(chosen);
  await app.core.spj.list(app.core.accounts.active);
  expect(contentOf(chosen)).toHaveLength(1);
  await app.close();
  rmSync(chosen, { recursive: true });
  const policy = policyOf({ archiveFolder: managed });
  const { core } = await openApp(server.url, { dataDir: app.dataDir, policy });
  await core.spj.list(core.accounts.active);
  expect([contentOf(chosen), contentOf(managed)?.length]).toEqual([null, 1]);
});

test('a folder chosen under an earlier release is missed at the first start', async () => {
  const app = await openApp((await schoolBackend()).server.url);
  await app.signIn();
  await app.close();
  const archiveFolder = path.join(tempDir(), 'bersama');
  writeFileSync(path.join(app.dataDir, 'settings.json'), JSON.stringify({ version: 1, archiveFolder }));
  const { core } = await app.restart();
  expect(await failureOf(core.spj.list(core.accounts.active))).toMatchObject(OUT_OF_REACH);
  expect(contentOf(archiveFolder)).toBeNull();
});

test('a bundle says so when the school’s folder was deleted with its attachments', async () => {
  const { root, bundle } = await onShare();
  rmSync(root, { recursive: true });
  expect((await bundle(NOVEMBER)).gaps).toMatchObject([{ reason: expect.stringContaining('lampiran') }]);
});

describe('a checklist edited on two PCs', () => {
  const [plan, comparison, ...rest] = DEFAULT_CHECKLIST;
  const letter = { id: 'surat', label: 'Surat Tugas', use: 'required' } as const;
  const minutes = { id: 'notulen', label: 'Notulen', use: 'optional' } as const;

  test.each([
    ['nothing', DEFAULT_CHECKLIST, [{ ...plan, use: 'off' }, comparison, ...rest, letter]],
    [
      'a name and a new item',
      [{ ...plan, label: 'RKAS' }, comparison, ...rest, minutes],
      [{ ...plan, label: 'RKAS', use: 'off' }, comparison, ...rest, letter, minutes],
    ],
    ['the order', [comparison, plan, ...rest], [comparison, { ...plan, use: 'off' }, ...rest, letter]],
    ['by removing an item', [plan, ...rest], [{ ...plan, use: 'off' }, ...rest, letter]],
  ])('keeps the other’s changes when this one changed %s', async (_, edited, expected) => {
    const here = await school();
    const there = await school([], here.archiveFolder, 2);
    await there.archive.saveChecklist(
      [{ ...plan, use: 'off' }, comparison, ...rest, letter],
      DEFAULT_CHECKLIST,
    );
    await here.archive.saveChecklist([...edited], DEFAULT_CHECKLIST);
    expect((await there.archive.settings()).checklists.siplah).toEqual(expected);
  });
});
