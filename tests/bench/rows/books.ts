import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from '../electron.ts';
import { compared, inTurns, limited, median, percentile, shown } from '../figures.ts';
import { HEAD_TEACHER, signedIn } from '../profiles.ts';
import { newFolder, root } from '../workspace.ts';
import { timeLaunch } from './launch.ts';

const ROUNDS = 5;
/** With the opening rows, twelve months of these are 5,000 rows. */
const ROWS_PER_MONTH = 417;
const PRACTICE_SCHOOL = { npsn: '00000001', name: 'SD NEGERI 1 LATIHAN' };
const GOODS = [
  'Tinta printer',
  'Kertas HVS',
  'Spidol',
  'Sapu ijuk',
  'Nasi kotak',
  'Map plastik',
  'Lampu LED',
];
const QUERIES = [
  'tinta',
  'tinta printer 12',
  'a',
  'BPU17',
  '125.000',
  'lampu led',
  'tidak ada',
  '',
  'CTH-2',
  'sinar ilmu',
];

/** The tests' maker of ARKAS's files imports as the bundler does, which Node needs help with. */
async function fileMaker() {
  const hooks = registerHooks({
    resolve(name, context, next) {
      if (name.startsWith('@/'))
        return next(pathToFileURL(path.join(root, `src/${name.slice(2)}.ts`)).href, context);
      return next(name === './workbooks' ? `${name}.ts` : name, context);
    },
  });
  return import('../../support/arkas-files.ts').finally(() => hooks.deregister());
}

function entriesOf(month: number, count: number) {
  const day = (index: number) =>
    `${String(1 + Math.floor((28 * index) / count)).padStart(2, '0')}-${String(month).padStart(2, '0')}`;
  const rows = Array.from({ length: count }, (_, index) => ({
    day: day(index),
    voucher: `BPU${month * 100 + Math.floor(index / 5)}`,
    activity: '06.05.08.',
    account: '5.1.02.01.01.0024',
    text: `${GOODS[index % GOODS.length]}-ukuran ${index}, untuk kelas dan ruang guru`,
    out: 5000 * (1 + ((index * month) % 97)),
  }));
  return [
    {
      day: day(0),
      voucher: `BBU${month}`,
      text: 'Terima dana',
      in: rows.reduce((all, { out }) => all + out, 0),
    },
    ...rows,
  ];
}

/** The files go into the page beforehand, so that the debugger's slow line is not timed. */
async function importer(app, files: Buffer[]) {
  const accountId = await app.accountId();
  await app.inPage(
    (encoded) => void (globalThis.files = encoded.map((each) => Uint8Array.fromBase64(each))),
    files.map((file) => file.toString('base64')),
  );
  return () =>
    app.inPage(async (id) => {
      const started = performance.now();
      const { value } = await window.siplah.invoke('books.import', {
        accountId: id,
        taskId: crypto.randomUUID(),
        files: globalThis.files,
      });
      if (value.some(({ outcome }) => outcome !== 'new')) throw new Error(JSON.stringify(value[0]));
      return performance.now() - started;
    }, accountId);
}

async function extractAll(files: Buffer[]) {
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const started = performance.now();
  for (const file of files) {
    const loading = getDocument({ data: new Uint8Array(file), verbosity: 0 });
    const pdf = await loading.promise;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      await page.getTextContent();
      await page.getOperatorList();
    }
    await loading.destroy();
  }
  return performance.now() - started;
}

export async function books() {
  const { cashBookPdf } = await fileMaker();
  const year = (funding: string, count: number) =>
    Promise.all(
      Array.from({ length: 12 }, (_, index) =>
        cashBookPdf(index + 1, entriesOf(index + 1, count), {
          funding,
          school: PRACTICE_SCHOOL,
          rowsPerPage: Infinity,
        }),
      ),
    );
  const none = await signedIn(null, HEAD_TEACHER);
  const full = { ...none, dataDir: newFolder(none.dataDir) };
  const folderOf = () => globSync(`${full.dataDir}/Arsip SIPLah/Mode Latihan/*/Pembukuan`)[0];

  let app = await launch(full);
  const files = [...(await year('BOSP Reguler', 240)), ...(await year('BOSP Kinerja', 240))];
  const importAll = await importer(app, files);
  const [imported, extracted] = (
    await inTurns(ROUNDS, [
      () => importAll().finally(() => rmSync(folderOf(), { recursive: true })),
      () => extractAll(files),
    ])
  ).map(median);

  await (
    await importer(app, await year('BOSP Reguler', ROWS_PER_MONTH))
  )();
  await app.quit();
  const first = path.join(folderOf(), '2026');
  const thisYear = new Date().getFullYear();
  const records = globSync('*.json', { cwd: first }).map((name) => [
    name,
    readFileSync(path.join(first, name), 'utf8'),
  ]);
  for (let each = thisYear - 9; each <= thisYear; each++) {
    const folder = path.join(folderOf(), String(each));
    if (folder !== first)
      cpSync(first, folder, { recursive: true, filter: (file) => !file.endsWith('.pdf') });
    for (const [name, json] of records)
      writeFileSync(path.join(folder, name), json.replaceAll('2026', String(each)));
  }

  app = await launch(full);
  const accountId = await app.accountId();
  await app.invoke('books.readOrders', { accountId });
  const find = (q: string) =>
    app.inPage(
      async (input) => {
        const started = performance.now();
        const { value } = await window.siplah.invoke('books.find', input);
        return [performance.now() - started, value.count];
      },
      { accountId, q, page: 1 },
    );
  const [cold, count] = await find('');
  if (count < 50_000) throw new Error(`The books have only ${count} rows.`);
  const times = (
    await inTurns(
      ROUNDS * 2,
      QUERIES.map((q) => async () => (await find(q))[0]),
    )
  ).flat();
  await app.quit();

  const sides = [full, none].map((side) => () => timeLaunch(side));
  await inTurns(2, sides);
  const [withBooks, without] = (await inTurns(9, sides)).map(median);
  return {
    figures: [
      compared('Importing 24 cash books, against pdf.js alone', imported, extracted, 2),
      limited('Search among 50,000 rows of ten years, p95', percentile(times, 0.95), 100),
      { what: 'The first search, which reads them all', measured: shown(cold) },
      compared('Launch with those books, against none', withBooks, without, 1.1),
    ],
  };
}
