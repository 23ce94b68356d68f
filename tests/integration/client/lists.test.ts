import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { listHandlers } from '@/main/books/list-handlers';
import { PLAN, planPdf, SCHOOL } from '../../support/arkas-files';
import { failureOf } from './support/app';
import { order, school, TASK } from './support/archived-school';

const LINE = {
  row: 1,
  name: 'Kertas',
  quantity: 12,
  unit: 'rim',
  budget: null,
  problems: [],
  chosen: [],
  omitted: false,
};
const DRAFT = {
  source: 'a.xlsx',
  lines: [LINE, { ...LINE, row: 2 }],
  skipped: [],
  way: null,
  shopId: null,
  filledAt: null,
};
const PICK = { row: 1, productId: '5', name: 'Kertas', quantity: 12, holds: 1, left: 12 };

async function withLists(...given: Parameters<typeof school>) {
  const filed = await school(...given);
  const handlers = listHandlers(filed.core);
  const call = (channel, input = {}) =>
    handlers[`lists.${channel}`]({ accountId: filed.caller.id, ...input });
  return { ...filed, call };
}

test('two people correct one list without undoing each other, and share what it has learnt', async () => {
  const head = await withLists([]);
  const treasurer = await withLists([], head.archiveFolder, 2);
  const id = await head.call('create', { list: DRAFT });
  await treasurer.call('change', { id, change: { lines: [{ ...LINE, quantity: 3 }] } });
  await head.call('change', { id, change: { lines: [{ ...LINE, row: 2, omitted: true }], way: 'pair' } });
  expect(await treasurer.call('get')).toMatchObject({
    way: 'pair',
    lines: [{ quantity: 3 }, { omitted: true }],
  });

  const goods = (name) => [{ key: name, name }];
  await head.call('remember', {
    corrections: [
      ['sapu', goods('ijuk')],
      ['__proto__', goods('x')],
    ],
  });
  await treasurer.call('remember', { corrections: [['sapu', goods('lidi')]] });
  expect(await head.call('corrections')).toEqual([
    ['__proto__', goods('x')],
    ['sapu', goods('lidi')],
  ]);

  await head.call('remove', { id });
  expect((await failureOf(treasurer.call('change', { id, change: {} }))).message).toBe(
    'Daftar ini sudah dihapus.',
  );
});

test('a window that has not seen an order may not fill the carts with its goods again', async () => {
  const { call, state, app } = await withLists([]);
  const id = await call('create', { list: DRAFT });
  await call('recordFill', { id, picks: [PICK] });
  state.orders = [
    order(1, 'A1', { order_date: '2026-11-12 10:05:00', purchase_status: 'ready', details: null }),
  ];
  const later = await app.restart();
  const handlers = listHandlers(later.core);
  const input = { accountId: later.id, id };
  expect((await failureOf(handlers['lists.recordFill']({ ...input, picks: [PICK] }))).message).toContain(
    'baru saja dipesan',
  );
  expect((await handlers['lists.get'](input)).lines[0].taken).toEqual({
    ordered: 10,
    received: 0,
    elsewhere: 0,
    orderNos: ['A1'],
  });
  await handlers['lists.recordFill']({ ...input, picks: [{ ...PICK, quantity: 2, left: 2 }] });
});

test('a product that serves two lines has the codes of both, from its last filling', async () => {
  const { call } = await withLists([]);
  const lines = ['06.05.08.', '03.03.07.'].map((activity, at) => ({
    ...LINE,
    row: at + 1,
    codes: { activity },
  }));
  const id = await call('create', { list: { ...DRAFT, lines } });
  await call('recordFill', { id, picks: [PICK] });
  await call('recordFill', {
    id,
    picks: [
      { ...PICK, quantity: 2 },
      { ...PICK, row: 2 },
    ],
  });
  expect(await call('codes')).toEqual([
    [
      '5',
      [
        { activity: '03.03.07.', quantity: 12 },
        { activity: '06.05.08.', quantity: 2 },
      ],
    ],
  ]);
});

test('a period has one list, which follows a revision and keeps the user’s corrections', async () => {
  const { call, core, caller } = await withLists([]);
  const open = async (lines) => core.books.import(caller, [await planPdf('stage', lines)], TASK);
  await open(PLAN);
  const [{ period, open: count }] = await call('periods', { school: SCHOOL.npsn, year: 2026 });
  expect(count).toBe(2);
  const id = await call('fromPlan', { period });
  const [first, second] = (await call('get', { id })).lines;
  expect([first, second].map(({ codes }) => Object.values(codes))).toEqual(
    PLAN.slice(0, 2).map((line) => line.slice(0, 3)),
  );
  const codes = { ...first.codes, activity: '07.01.01.' };
  await call('change', {
    id,
    change: { lines: [{ ...first, quantity: 1, codes, firstCodes: first.codes }] },
  });

  const added = [...PLAN[1].slice(0, 2), 'Gunting', 2, 'buah', 20_000];
  await open([PLAN[0], added]);
  expect(await call('fromPlan', { period })).toBe(id);
  expect((await call('get', { id })).lines).toMatchObject([
    { quantity: 1, omitted: false, codes },
    { name: second.name, omitted: true },
    { row: 3, name: 'Gunting', quantity: 2, budget: 20_000 },
  ]);
});

test('the samples of a list and its corrections open, and a damaged list hides no other', async () => {
  const { call, root, caller, archive } = await withLists();
  await archive.changeSchool(() => ({}));
  const folder = path.join(root, 'Daftar Belanja');
  const sample = (name) => readFileSync(`tests/fixtures/books/${name}.v1.json`, 'utf8');
  mkdirSync(folder);
  writeFileSync(
    path.join(folder, `${JSON.parse(sample('daftar')).id}.json`),
    sample('daftar').replace('SERVER', caller.serverId),
  );
  writeFileSync(path.join(folder, 'koreksi.json'), sample('koreksi'));
  writeFileSync(path.join(folder, `${'1'.repeat(36)}.json`), '{');
  expect(await call('all')).toMatchObject({
    lists: [{ lines: 1, open: 1 }],
    problems: [expect.stringContaining('tidak dapat dibaca')],
  });
  expect((await call('get')).lines).toMatchObject([{ quantity: 12, taken: { ordered: 9, received: 9 } }]);
  expect(await call('corrections')).toEqual(JSON.parse(sample('koreksi')).corrections);
});
