import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { totalsOf } from '@/shared/domain/books/plan-balance';
import {
  cashBookPdf,
  cashBookSheet,
  FEBRUARY,
  JANUARY,
  monthFrom,
  PLAN,
  planPdf,
  SCHOOL,
} from '../../support/arkas-files';
import { failureOf, openApp } from './support/app';

const YEAR = 'SD NEGERI FIKTIF 1 (99990001)/Pembukuan/2026';

async function visitor() {
  const app = await openApp(null);
  const archive = path.join(app.dataDir, 'Arsip');
  return {
    app,
    archive,
    open: async (...files) =>
      app.core.books.import(app.core.accounts.active, await Promise.all(files), {
        signal: new AbortController().signal,
        report() {},
      }),
    year: (from = app) =>
      from.core.books.year(from.core.accounts.active, { school: SCHOOL.npsn, year: 2026 }),
    onDisk: () =>
      readdirSync(archive, { recursive: true }).map((name) => [
        name,
        statSync(path.join(archive, name)).mtimeMs,
      ]),
  };
}

const monthsOf = ({ months }) =>
  months.map(({ month, source, opening, spent, closing }) => [month, source, opening, spent, closing]);
const TWO_MONTHS = [
  [1, 'BOSP Reguler', 0, 0, 9_510_000],
  [2, 'BOSP Reguler', 9_510_000, 2_785_000, 6_725_000],
];
const yearSheet = (february = FEBRUARY) => cashBookSheet([...JANUARY, ...february.slice(2)]);

test('files in any order are filed under their own schools, with the originals, and outlast a restart', async () => {
  const { app, archive, open, year } = await visitor();
  const february = await cashBookPdf(2, FEBRUARY);
  const other = { npsn: '99990002', name: 'SMP FIKTIF/2: "UTARA"' };
  await open(february, cashBookPdf(1, JANUARY, { school: other }), cashBookPdf(1, JANUARY));
  const reopened = await app.restart();
  expect(await reopened.core.books.schools(reopened.core.accounts.active)).toEqual([
    { ...SCHOOL, school: SCHOOL.npsn, years: [2026] },
    { ...other, school: other.npsn, years: [2026] },
  ]);
  expect(monthsOf(await year(reopened))).toEqual(TWO_MONTHS);
  expect(readFileSync(path.join(archive, YEAR, 'Buku Kas Umum Februari 2026 BOSP Reguler.pdf'))).toEqual(
    february,
  );
});

test('a file that is opened again, refused, or older than one beside it changes nothing', async () => {
  const { open, onDisk } = await visitor();
  await open(cashBookPdf(2, FEBRUARY));
  const before = onDisk();
  const spoilt = cashBookPdf(2, FEBRUARY, { spoil: (rows) => rows.splice(4, 1) });
  const outcomes = await open(cashBookPdf(2, FEBRUARY.slice(0, 6)), cashBookPdf(2, FEBRUARY), spoilt);
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(['passed over', 'unchanged', 'refused']);
  expect(onDisk()).toEqual(before);
});

test('cancelling while the files are read stores none of them', async () => {
  const { app } = await visitor();
  const stop = new AbortController();
  const files = await Promise.all([cashBookPdf(1, JANUARY), cashBookPdf(2, FEBRUARY)]);
  const report = ({ done }) => done === 1 && stop.abort();
  await expect(
    app.core.books.import(app.core.accounts.active, files, { signal: stop.signal, report }),
  ).rejects.toThrow('aborted');
  expect(await app.core.books.schools(app.core.accounts.active)).toEqual([]);
});

test('a revised month replaces the earlier one, says what changed, and keeps both downloads', async () => {
  const { archive, open, year } = await visitor();
  await open(cashBookPdf(2, FEBRUARY));
  const revised = [...FEBRUARY.slice(0, 7), { ...FEBRUARY[6], voucher: 'BPU02', out: 120_000 }];
  expect(await open(cashBookPdf(2, revised))).toMatchObject([
    {
      outcome: 'revised',
      changes: [
        'BPU01: Rp675.000 menjadi Rp600.000',
        'BPU02: baru, Rp120.000',
        'BNU02: dihapus, tadinya Rp1.110.000',
        'Saldo akhir: Rp6.725.000 menjadi Rp7.790.000',
      ],
    },
  ]);
  expect((await year()).months.map(({ spent }) => spent)).toEqual([1_720_000]);
  expect(readdirSync(path.join(archive, YEAR)).filter((name) => name.endsWith('.pdf'))).toHaveLength(2);
});

test.each([false, true])(
  'a month in its own book, the year’s and a sub-book counts once (reversed: %s)',
  async (isReversed) => {
    const { open, year } = await visitor();
    const files = [
      yearSheet(),
      cashBookPdf(2, FEBRUARY),
      cashBookPdf(2, FEBRUARY, { title: 'BUKU KAS PEMBANTU BANK' }),
    ];
    for (const file of isReversed ? files.toReversed() : files) await open(file);
    const books = await year();
    expect(monthsOf(books)).toEqual(TWO_MONTHS);
    expect(books.notes).toEqual([]);
  },
);

test('another source’s book for the same month counts beside it', async () => {
  const { open, year } = await visitor();
  await open(yearSheet(), cashBookPdf(2, monthFrom('02', 700_000), { funding: 'BOSP Kinerja' }));
  expect((await year()).months.map(({ spent }) => spent)).toEqual([0, 500_000, 2_785_000]);
});

test('two sources that share a column of the plan keep their own books, however each is spelt', async () => {
  const { open, year } = await visitor();
  const book = (funding) => cashBookPdf(2, monthFrom('02', 700_000), { funding });
  await open(book('BOSP Kinerja'), book('BOSP Afirmasi'));
  expect(await open(book('BOS KINERJA'))).toMatchObject([{ outcome: 'revised', changes: [] }]);
  const { months, balances } = await year();
  expect(months.map(({ source }) => source)).toEqual(['BOSP Afirmasi', 'BOSP Kinerja']);
  expect(balances.map(({ source, lines }) => [source, totalsOf(lines).booked])).toEqual([
    ['BOSP Afirmasi/Kinerja', 1_000_000],
  ]);
});

test('a missing month, a broken balance and two books that disagree are each named', async () => {
  const { open, year } = await visitor();
  await open(
    cashBookPdf(2, FEBRUARY),
    cashBookPdf(3, monthFrom('03', 6_000_000)),
    cashBookPdf(6, monthFrom('06', 900_000)),
    yearSheet(FEBRUARY.slice(0, 8)),
  );
  expect((await year()).notes).toEqual([
    expect.stringContaining(
      'Saldo awal Maret (BOSP Reguler) Rp6.000.000, padahal Februari ditutup dengan Rp6.725.000',
    ),
    'Buku kas April, Mei belum dibuka, padahal Juni (BOSP Reguler) sudah.',
    expect.stringContaining('Rp2.785.000, tetapi buku kas tahunan menulis Rp1.675.000'),
  ]);
});

test.each([[['year']], [['stage', 'month']], [['month', 'quarter', 'stage', 'year']]])(
  'the plans %j count once, less what is booked',
  async (kinds) => {
    const { open, year } = await visitor();
    await open(...kinds.map((by) => planPdf(by, PLAN)), yearSheet());
    const { balances } = await year();
    expect(balances.map(({ source }) => source)).toEqual(['BOSP Reguler']);
    expect(balances[0].lines.map(({ text, planned, booked }) => [text.slice(0, 7), planned, booked])).toEqual(
      [
        ['Buku Ce', 1_110_000, 1_110_000],
        ['Kertas ', 2_400_000, 600_000],
        ['Gunting', null, 75_000],
        ['Guru Fi', 6_000_000, 1_000_000],
      ],
    );
    expect(totalsOf(balances[0].lines)).toEqual({
      planned: 9_510_000,
      booked: 2_785_000,
      ordered: 0,
      left: 6_725_000,
    });
  },
);

test('a stored report that is damaged or newer is named and left as it is, and the others still count', async () => {
  const { archive, open, year } = await visitor();
  await open(cashBookPdf(1, JANUARY));
  const [newer, damaged] = ['Buku Kas Umum Februari 2026 BOSP Reguler.json', 'rusak.json'].map((name) =>
    path.join(archive, YEAR, name),
  );
  writeFileSync(newer, '{"version":99}');
  writeFileSync(damaged, '{"version":1,');
  expect(await open(cashBookPdf(2, FEBRUARY))).toMatchObject([
    { outcome: 'refused', message: expect.stringContaining('lebih baru') },
  ]);
  const books = await year();
  expect(books.notes).toEqual([expect.stringContaining('lebih baru'), expect.stringContaining('rusak.json')]);
  expect(monthsOf(books)).toEqual(TWO_MONTHS.slice(0, 1));
  expect(readFileSync(newer, 'utf8')).toBe('{"version":99}');
});

test('an archive that has vanished is said to be out of reach, and is not made anew', async () => {
  const { app, archive, open } = await visitor();
  await open(cashBookPdf(1, JANUARY));
  rmSync(archive, { recursive: true });
  expect(await open(cashBookPdf(2, FEBRUARY))).toMatchObject([
    { message: expect.stringContaining('tidak terjangkau') },
  ]);
  expect((await failureOf(app.core.books.schools(app.core.accounts.active))).title).toBe(
    'Arsip tidak terjangkau',
  );
  expect(readdirSync(app.dataDir)).not.toContain('Arsip');
});

test('the sample of a stored report opens', async () => {
  const { archive, open, year } = await visitor();
  await open(cashBookPdf(1, JANUARY));
  for (const name of ['buku-kas.v1.json', 'rkas.v1.json'])
    writeFileSync(path.join(archive, YEAR, name), readFileSync(path.join('tests/fixtures/books', name)));
  const books = await year();
  expect(monthsOf(books)).toEqual(TWO_MONTHS);
  expect(totalsOf(books.balances[0].lines).left).toBe(6_725_000);
});
