import { createHash, randomBytes, randomUUID } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { runHere } from '@/main/jobs';
import { backupHandlers } from '@/main/papers/backup/handlers';
import { png } from '../server/support/files';
import { openExampleMarket } from '../server/support/market';
import { failureOf, NOW, openApp, tempDir } from './support/app';
import { pdfSaying, school, schoolBackend } from './support/archived-school';
import { emptyPc, entry, pcWithBooks } from './support/assets';

const MANIFEST = 'cadangan-siplah.json';
const sha256 = (content) => createHash('sha256').update(content).digest('hex');
const on = (day: string) => ({ clock: () => new Date(day) });

function call(app, dialogs = {}) {
  const handlers = backupHandlers(app.core, dialogs);
  return (channel, input = {}) =>
    handlers[`backup.${channel}`]({ accountId: app.id, taskId: randomUUID(), ...input });
}

async function backUp(app, folder = tempDir()) {
  const { fileName } = await call(app, { askSavePath: async (name) => path.join(folder, name) })('save');
  return path.join(folder, fileName);
}

async function restore(app, file) {
  const ask = call(app, { askOpenPath: async () => file });
  return ask('restore', await ask('unpack'));
}

function contentOf(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => statSync(path.join(folder, name)).isFile() && path.basename(name) !== 'cadangan.json',
  );
  return Object.fromEntries(names.map((name) => [name, sha256(readFileSync(path.join(folder, name)))]));
}

const changed = ({ counts }) =>
  Object.fromEntries(Object.entries(counts).filter(([name, count]) => count && name !== 'same'));

test('a new PC with no account gets every file back, and restoring again changes nothing', async () => {
  const old = await pcWithBooks();
  await old.add(entry(3));
  mkdirSync(path.join(old.root, 'Lain-lain/é'), { recursive: true });
  writeFileSync(path.join(old.root, 'Lain-lain/é/pindaian.bin'), randomBytes(3_000_000));
  writeFileSync(path.join(old.root, 'kosong.txt'), '');
  expect(await call(old.app)('last')).toBeNull();
  const file = await backUp(old.app);
  expect([readdirSync(path.dirname(file)), await call(old.app)('last')]).toEqual([
    ['Cadangan SD NEGERI FIKTIF 1 2026-11-12.zip'],
    NOW,
  ]);

  const fresh = await emptyPc(path.join(tempDir(), 'Arsip'));
  // Its own record, two reports with their downloads, an asset with its claim, and the two files above.
  expect(await restore(fresh.app, file)).toMatchObject({
    hasBooks: true,
    counts: { added: 9 },
    setAsideIn: null,
  });
  expect(contentOf(fresh.archiveFolder)).toEqual(contentOf(old.archiveFolder));
  expect([await fresh.year(), await call(fresh.app)('last')]).toEqual([await old.year(), NOW]);
  expect(changed(await restore(fresh.app, file))).toEqual({});
});

test('newer entries stay, older and damaged ones are replaced and set aside, and no number returns', async () => {
  const first = await pcWithBooks(undefined, on('2026-06-01'));
  const [here, there, deleted, damaged] = [entry(), entry(), entry(), entry()];
  await first.add(here, there, deleted, damaged);
  const copy = tempDir();
  cpSync(first.archiveFolder, copy, { recursive: true });
  const [away, home] = [
    await emptyPc(copy, on('2026-07-01')),
    await emptyPc(first.archiveFolder, on('2026-08-01')),
  ];
  const mistaken = entry(10);
  await away.add(mistaken);
  await away.call('assets.remove', { id: mistaken.id });
  for (const { id } of [here, there]) await away.call('assets.change', { id, facts: { name: 'Juli' } });
  await home.call('assets.change', { id: here.id, facts: { name: 'Agustus' } });
  await home.call('assets.remove', { id: deleted.id });
  await home.add(entry(), entry());
  writeFileSync(path.join(home.root, 'Aset', `${damaged.id}.json`), '{"vers');

  const restored = await restore(home.app, await backUp(away.app));
  // The claim that begins at 5 is replaced too, since the backup's runs to 14.
  expect(changed(restored)).toEqual({ added: 1, kept: 2, replaced: 3 });
  expect(readFileSync(path.join(restored.setAsideIn, 'Aset', `${there.id}.json.lama`), 'utf8')).toContain(
    'Laptop',
  );
  await home.add(entry());
  expect((await home.year()).assets.map(({ name, units }) => `${units[0].no} ${name}`)).toEqual([
    '1 Agustus',
    '2 Juli',
    '4 Laptop',
    '5 Laptop',
    '6 Laptop',
    '15 Laptop',
  ]);
});

test('a school that signed in before restoring gets its numbers and attachments back, beside its new ones', async () => {
  const old = await school();
  await old.fetchAll();
  await old.archive.change('A1', () => ({ voucherNo: 'BNU07', remarks: { choice: 'Terdekat' } }));
  await old.archive.attach('A1', 'proof', 'Bukti', await pdfSaying('lama'));
  await old.archive.saveChecklist([{ id: 'po', label: 'Pesanan', use: 'required' }]);
  const file = await backUp(old.app);

  const archiveFolder = tempDir();
  const app = await openApp(old.server.url, { settings: { archiveFolder } });
  await app.signIn();
  const caller = app.core.accounts.active;
  const archive = await app.core.papers.archive.of(caller);
  await app.core.spj.list(caller);
  await app.core.spj.fetch(caller, ['A1'], { signal: new AbortController().signal, report: () => undefined });
  await archive.attach('A1', 'slip', 'Bukti', await pdfSaying('baru'));
  const { folder } = await archive.get('A1');
  renameSync(folder, `${folder} kertas`);

  expect(changed(await restore(app, file))).toMatchObject({ beside: 1 });
  const { files, checklist } = await app.core.spj.list(caller);
  expect([files, checklist]).toMatchObject([
    [
      {
        voucherNo: 'BNU07',
        remarks: { choice: 'Terdekat' },
        attachments: [
          { item: 'proof', file: 'Bukti (2).pdf' },
          { item: 'slip', file: 'Bukti.pdf' },
        ],
      },
    ],
    [{ id: 'po' }],
  ]);
  expect(await archive.read('A1', 'Bukti (2).pdf')).toEqual(await old.archive.read('A1', 'Bukti.pdf'));
  expect(files[0].papers).toHaveLength((await old.archive.present('A1')).papers.length);
  expect(readdirSync(path.dirname(folder))).toEqual(['A1 kertas']);
  const before = contentOf(archiveFolder);
  await restore(app, file);
  expect(contentOf(archiveFolder)).toEqual(before);
});

test('another operator’s order of the same number keeps its own folder', async () => {
  const [one, other] = [await school(), await school()];
  for (const [{ archive, core, caller }, voucherNo] of [
    [one, 'BNU01'],
    [other, 'BNU02'],
  ]) {
    await core.spj.list(caller);
    await archive.change('A1', () => ({ voucherNo }));
    await archive.attach('A1', 'photos', 'Foto', png());
  }
  await restore(other.app, await backUp(one.app));
  const { records } = await other.archive.all();
  expect(
    records
      .map(({ voucherNo, attachments }) => [voucherNo, attachments[0].isLost])
      .sort((a, b) => a[0].localeCompare(b[0])),
  ).toEqual([
    ['BNU01', undefined],
    ['BNU02', undefined],
  ]);
});

test('a file that the app knows nothing of goes by its date if it is a record, and beside its namesake if not', async () => {
  const [old, fresh] = [await pcWithBooks(), await pcWithBooks()];
  const write = (pc, name, content, day) => {
    writeFileSync(path.join(pc.root, name), content);
    utimesSync(path.join(pc.root, name), new Date(day), new Date(day));
  };
  for (const name of ['a.json', 'b.json', 'c.txt']) write(old, name, '{"dari":"cadangan"}', '2026-05-01');
  for (const [name, day] of [
    ['a.json', '2026-04-01'],
    ['b.json', '2026-06-01'],
    ['c.txt', '2026-04-01'],
  ])
    write(fresh, name, '{"dari":"sini"}', day);
  const { files } = await restore(fresh.app, await backUp(old.app));
  expect(files).toMatchObject({ replaced: ['a.json'], kept: ['b.json'], beside: ['c (2).txt'] });
});

test('a record that the archive refuses is replaced however new it is, unless a later release wrote it', async () => {
  const { app, add, root, numbers } = await pcWithBooks();
  const entries = [entry(), entry()];
  await add(...entries);
  const file = await backUp(app);
  for (const [index, spoiled] of [{ total: null }, { total: null, version: 2 }].entries()) {
    const record = path.join(root, 'Aset', `${entries[index].id}.json`);
    const changedAt = '2027-01-01T00:00:00.000Z';
    writeFileSync(
      record,
      JSON.stringify({ ...JSON.parse(readFileSync(record, 'utf8')), changedAt, ...spoiled }),
    );
  }
  expect([changed(await restore(app, file)), await numbers()]).toEqual([{ replaced: 1, kept: 1 }, [[1]]]);
});

test('explanations and closings that were made on either PC are all kept', async () => {
  const [old, fresh] = [await pcWithBooks(), await pcWithBooks()];
  const lists = [
    ['penjelasan.json', 'explanations', 'key'],
    ['tutup.json', 'closings', 'closedAt'],
  ];
  for (const [name, list, key] of lists) {
    writeFileSync(path.join(old.root, name), JSON.stringify({ [list]: [{ [key]: 'lama' }] }));
    utimesSync(path.join(old.root, name), new Date(0), new Date('2020-01-01'));
    writeFileSync(path.join(fresh.root, name), JSON.stringify({ [list]: [{ [key]: 'baru' }] }));
  }
  await restore(fresh.app, await backUp(old.app));
  for (const [name, list, key] of lists)
    expect(JSON.parse(readFileSync(path.join(fresh.root, name), 'utf8'))).toEqual({
      [list]: [{ [key]: 'lama' }, { [key]: 'baru' }],
    });
});

test('practice and test books are restored to their own areas', async () => {
  const market = await openExampleMarket();
  const trainee = await openApp(market.url, { clock: () => market.now });
  await trainee.signIn({ code: 'kepsek' });
  const tester = await openApp((await schoolBackend()).server.url, { settings: { production: false } });
  await tester.signIn();
  const fresh = await emptyPc();
  expect(await restore(fresh.app, await backUp(trainee))).toMatchObject({ mark: 'LATIHAN', hasBooks: false });
  expect(await restore(fresh.app, await backUp(tester))).toMatchObject({ mark: 'UJI', hasBooks: false });
  expect(readdirSync(fresh.archiveFolder).sort()).toEqual([
    expect.stringMatching(/^Mode Latihan/),
    'Server Uji',
  ]);
});

describe('a file is refused whole, with its cause,', () => {
  const whole = readFileSync('tests/fixtures/books/cadangan.v1.zip');
  const repacked = (edit) => {
    const entries = unzipSync(whole);
    edit(entries);
    return zipSync(entries);
  };
  const withManifest = (edit, isSealed = true) =>
    repacked((entries) => {
      const { seal, ...manifest } = JSON.parse(Buffer.from(entries[MANIFEST]).toString());
      edit(manifest, entries);
      entries[MANIFEST] = Buffer.from(
        JSON.stringify({ ...manifest, seal: isSealed ? sha256(JSON.stringify(manifest)) : seal }),
      );
    });
  const withName = (name) =>
    withManifest(({ files }, entries) => {
      files.push({ ...files.find((each) => each.path === 'sekolah.json'), path: name });
      entries[`isi/${name}`] = entries['isi/sekolah.json'];
    });

  test.each([
    ['when it is cut off', () => whole.subarray(0, -30), 'terpotong'],
    ['when it is empty', () => Buffer.alloc(0), 'terpotong'],
    ['when it is a picture', () => png(), 'bukan cadangan'],
    ['when it is another zip', () => zipSync({ 'a.txt': Buffer.from('a') }), 'bukan cadangan'],
    [
      'when one byte differs',
      () => repacked((all) => (all['isi/sekolah.json'][9] ^= 1)),
      'tidak cocok: sekolah.json',
    ],
    [
      'when a file is missing',
      () => repacked((all) => delete all['isi/sekolah.json']),
      'tidak cocok: sekolah.json',
    ],
    [
      'when a file was added',
      () => repacked((all) => (all['isi/x.exe'] = Buffer.from('x'))),
      'tidak cocok: isi/x.exe',
    ],
    [
      'when its mark was changed',
      () => withManifest((all) => (all.mark = 'UJI'), false),
      'diubah setelah dibuat',
    ],
    ['when it is of a later format', () => withManifest((all) => (all.version = 2)), 'versi yang lebih baru'],
    ['when its records are', () => withManifest((all) => (all.recordVersion = 2)), 'versi yang lebih baru'],
    ...[
      '../luar.json',
      'a/../../luar.json',
      '..\\luar.json',
      'C:/luar.json',
      '/luar.json',
      '.. /luar.json',
    ].map((name) => [`when it has ${name}`, () => withName(name), 'ke luar folder']),
  ])('%s', async (_, bytes, cause) => {
    const [file, { app, archiveFolder }] = [path.join(tempDir(), 'c.zip'), await emptyPc()];
    writeFileSync(file, bytes());
    expect((await failureOf(restore(app, file))).message).toContain(cause);
    expect(readdirSync(archiveFolder)).toEqual([]);
  });
});

test('the first formats of a backup and of its date still open', async () => {
  const pc = await emptyPc();
  await restore(pc.app, 'tests/fixtures/books/cadangan.v1.zip');
  expect(await pc.numbers()).toEqual([[7, 8]]);
  cpSync('tests/fixtures/books/cadangan.v1.json', path.join(pc.root, 'cadangan.json'));
  expect(await call(pc.app)('last')).toBe('2026-10-01T03:00:00.000Z');
});

test('a backup that does not read back, or would lie in the archive, is not made and spares the earlier one', async () => {
  const [folder, spoil] = [tempDir(), { isOn: false }];
  const runJob = (name, input, task) =>
    runHere(name, input, {
      report(progress) {
        task?.report(progress);
        // As a failing flash drive would, it loses what was written before that is read back.
        if (spoil.isOn && progress.label.startsWith('Memeriksa'))
          writeFileSync(`${input.target}.sebagian`, '');
      },
    });
  const { app, root } = await pcWithBooks(undefined, { runJob });
  await backUp(app, folder);
  const before = contentOf(folder);
  spoil.isOn = true;
  expect((await failureOf(backUp(app, folder))).message).toContain('Saat dibaca kembali');
  expect(contentOf(folder)).toEqual(before);
  expect((await failureOf(backUp(app, root))).message).toContain('di dalam folder arsip');
});
