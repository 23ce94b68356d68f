import { randomUUID } from 'node:crypto';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { bookHandlers } from '@/main/books/handlers';
import { openDocument } from '@/main/papers/opener';
import { findAssets, numberClashes } from '@/shared/domain/books/asset-register';
import { factsOf, unregisteredAssets } from '@/shared/domain/books/assets';
import { png } from '../server/support/files';
import { openExampleMarket } from '../server/support/market';
import { failureOf, openApp } from './support/app';
import { emptyPc, entry, pcWithBooks } from './support/assets';
import { exported } from './support/workbooks';

const proposedIn = (books) =>
  unregisteredAssets(books).map(({ key, amount }) => ({ year: 2026, key, amount }));

test('a visitor registers a voucher’s books once, with a photo, and deleting the entry proposes them again', async () => {
  const { app, add, call, year, archiveFolder } = await pcWithBooks();
  const books = await year();
  const [proposal] = unregisteredAssets(books);
  expect(proposal).toMatchObject({ voucher: { no: 'BNU02' }, quantity: 20, unit: 'eksemplar' });
  const { handle } = await app.core.files.hold(app.id, 'rak.png', png(), 'photo');
  const [proposed] = proposedIn(books);
  const added = entry(20, factsOf(proposal, []), { proposed, photo: handle });
  await add(added);
  await add(added);
  const other = await emptyPc(archiveFolder);
  expect((await failureOf(other.add(entry(20, {}, { proposed })))).message).toContain(
    'sudah dicatat di komputer lain',
  );

  const after = await other.year();
  expect(after.assets).toMatchObject([
    { card: 'E', total: 1_110_000, document: 'BNU02', origin: 'BOSP Reguler' },
  ]);
  expect(unregisteredAssets(after)).toEqual([]);
  const photo = await openDocument(app.core.papers, app.core.accounts.active, {
    assetPhoto: { file: after.assets[0].photo },
  });
  expect(photo.bytes).toEqual(png());

  await call('assets.remove', { id: added.id });
  await call('assets.decline', { proposals: proposedIn(await year()), reason: 'Habis pakai' });
  const declined = await year();
  expect([unregisteredAssets(declined), declined.assets]).toEqual([[], []]);
  await call('assets.remove', { id: declined.notAssets[0].id });
  expect(unregisteredAssets(await year())).toHaveLength(1);
});

test('a number is never given again, after a deletion, a smaller quantity or the loss of the claims', async () => {
  const { add, call, numbers, root } = await pcWithBooks();
  const [kept, mistaken] = [entry(3), entry(2)];
  await add(kept, mistaken);
  await call('assets.remove', { id: mistaken.id });
  await call('assets.change', { id: kept.id, facts: {}, quantity: 2 });
  await call('assets.change', { id: kept.id, facts: {}, quantity: 4 });
  expect(await numbers()).toEqual([[1, 2, 6, 7]]);
  rmSync(path.join(root, 'Aset', 'Nomor Register'), { recursive: true });
  await add(entry());
  expect(await numbers()).toEqual([[1, 2, 6, 7], [8]]);
  expect((await failureOf(call('assets.change', { id: mistaken.id, facts: {} }))).message).toContain(
    'sudah dihapus',
  );
});

test('two PCs that register at the same moment share no number, and keep each other’s corrections', async () => {
  const one = await pcWithBooks();
  const other = await emptyPc(one.archiveFolder);
  const entries = Array.from({ length: 20 }, (_, index) => entry(1 + (index % 4)));
  await Promise.all([one.add(...entries.slice(0, 10)), other.add(...entries.slice(10))]);
  expect((await one.numbers()).flat()).toEqual(Array.from({ length: 50 }, (_, index) => index + 1));

  const { id } = entries[0];
  await one.call('assets.change', { id, facts: { make: 'Merek A' } });
  await other.call('assets.change', { id, facts: { code: '9.9' } });
  expect((await one.year()).assets.find((asset) => asset.id === id)).toMatchObject({
    make: 'Merek A',
    code: '9.9',
  });
});

test('numbers that two copies of a folder both gave out are found, and the entry gets new ones', async () => {
  const [one, apart] = [
    await pcWithBooks(),
    await pcWithBooks(undefined, { clock: () => new Date('2026-12-01') }),
  ];
  const later = entry(2);
  await one.add(entry(3));
  await apart.add(later);
  cpSync(path.join(apart.root, 'Aset', `${later.id}.json`), path.join(one.root, 'Aset', `${later.id}.json`));
  expect(numberClashes((await one.year()).assets)).toMatchObject([{ id: later.id }]);
  await one.call('assets.renumber', { id: later.id });
  expect(await one.numbers()).toEqual([
    [1, 2, 3],
    [4, 5],
  ]);
});

test('the cards show what was held on their date, and their values add up to the cost', async () => {
  const { app, add, call, pdf, year } = await pcWithBooks();
  const laptops = entry(3, { name: '=Laptop <b>' }, { serials: ['SN-1'] });
  await add(
    laptops,
    entry(2, { name: 'Kursi', total: 600_000 }),
    entry(1, { name: 'Kipas', total: 300_001, date: '2026-04-01' }),
  );
  const writeOff = (date) =>
    call('assets.changeUnits', {
      id: laptops.id,
      numbers: [3],
      changes: { writeOff: { date, reason: 'Hilang' } },
    });
  expect((await failureOf(writeOff('2026-03-04'))).message).toContain(
    'sebelum tanggal perolehan, yaitu 05-03-2026',
  );
  await writeOff('2026-06-01');
  await call('assets.changeUnits', { id: laptops.id, numbers: [2], changes: { room: 'Ruang Guru' } });

  const card = async (date) => (await pdf('assets.paper', { asked: { paper: 'B', date } })).text;
  // A third of Rp10.000.000 does not come out even. A chair costs the threshold itself, and the fan Rp1 more.
  expect(await card('2026-03-31')).toMatch(
    /=Laptop <b>.*SN-1.*Jumlah 3 Rp10\.000\.000.*Ekstrakomptabel.*Kursi.*Jumlah 2 Rp600\.000/,
  );
  expect(await card('2026-06-01')).toMatch(/Kipas.*Jumlah 3 Rp6\.966\.668/);
  await call('books.saveRules', { rules: { equipmentThreshold: 0 } });
  expect(await card('2026-03-31')).toContain('Jumlah 5 Rp10.600.000');
  const date = '2026-07-01';
  expect((await pdf('assets.paper', { asked: { paper: 'E', date } })).text).toContain('Nihil');
  expect((await pdf('assets.paper', { asked: { paper: 'room', room: 'ruang guru', date } })).text).toMatch(
    /000002.*Jumlah 1 Rp3\.333\.334/,
  );

  const period = { year: '2026', month: '03', funding: null };
  const { sheets } = await exported(app, { kind: 'assets', asked: { paper: 'recap', period, date } });
  expect(
    sheets[0].rows.map((row) => [row['Nama barang'], row['Jumlah'], row['Harga satuan'], row['Nilai']]),
  ).toEqual([
    ['=Laptop <b>', 3, 3_333_333, 10_000_000],
    ['Kursi', 2, 300_000, 600_000],
  ]);
  const { assets } = await year();
  expect(findAssets(assets, 'ASET-99990001-000005')).toMatchObject([{ name: 'Kursi' }]);
  expect(findAssets(assets, 'guru sn-1')).toMatchObject([{ id: laptops.id }]);
});

test('labels fill their sheets whatever is typed, and none is made for a unit that is written off', async () => {
  const { add, call, pdf } = await pcWithBooks();
  const long = entry(
    16,
    { name: 'W'.repeat(300), code: 'W'.repeat(120), origin: 'WM '.repeat(40) },
    { room: 'W'.repeat(120) },
  );
  await add(long);
  const writeOff = { date: '2026-06-01', reason: 'Rusak' };
  await call('assets.changeUnits', { id: long.id, numbers: [15, 16], changes: { writeOff } });
  const { text, bytes } = await pdf('assets.labels', { of: [{ id: long.id }] });
  expect(text.match(/No\. \d{6}/g)).toHaveLength(14);
  expect(bytes.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  const none = pdf('assets.labels', { of: [{ id: long.id, numbers: [16] }] });
  expect((await failureOf(none)).message).toContain('sudah dihapuskan');
});

test('the first format still opens, and a damaged entry is named and left alone', async () => {
  const { add, root, year, numbers } = await pcWithBooks();
  const inRegister = (name) => path.join(root, 'Aset', name);
  cpSync('tests/fixtures/books/aset.v1.json', inRegister('0b0e7a52-6f0c-4d0b-9a55-3c1d2e4f5a60.json'));
  cpSync('tests/fixtures/books/nomor.v1.json', inRegister('Nomor Register/000007/nomor.json'));
  const damaged = inRegister(`${randomUUID()}.json`);
  writeFileSync(damaged, '{"version": 1, "sta');
  await add(entry());
  expect(await numbers()).toEqual([[7, 8], [13]]);
  const books = await year();
  expect([unregisteredAssets(books), books.notes.join()]).toEqual([
    [],
    expect.stringContaining('tidak dapat dibaca'),
  ]);
  expect(readFileSync(damaged, 'utf8')).toBe('{"version": 1, "sta');
});

test('the practice files come with a register that lacks one purchase, also when they are opened again', async () => {
  const market = await openExampleMarket();
  const app = await openApp(market.url, { clock: () => market.now });
  const accountId = await app.signIn({ code: 'kepsek' });
  const handlers = bookHandlers(app.core);
  const open = async () => {
    await handlers['books.importPractice']({ accountId, taskId: randomUUID() });
    return handlers['books.year']({ accountId });
  };
  const books = await open();
  expect(unregisteredAssets(books)).toMatchObject([{ text: 'Meja Siswa Kayu' }]);
  const capital = books.months
    .flatMap(({ vouchers }) => vouchers)
    .flatMap(({ rows }) => rows)
    .filter(({ account }) => account.startsWith('5.2'));
  expect(books.assets.map(({ total }) => total).sort((a, b) => a - b)).toEqual(
    capital.map(({ amount }) => amount).sort((a, b) => a - b),
  );
  expect((await open()).assets).toEqual(books.assets);
});
