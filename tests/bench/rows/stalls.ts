import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { archiveOfHundred } from '../archives.ts';
import { BUNDLE_YEAR } from '../big-data.ts';
import { launch, type App, type Launch } from '../electron.ts';
import { limited, median, shown, table } from '../figures.ts';
import { clickButton, watchStalls } from '../in-page.ts';
import { remoteShop } from '../profiles.ts';
import { ARCHIVE, CATALOGUE, IMPORT, SETTINGS } from '../screens.ts';
import { newFolder } from '../workspace.ts';

const ROUNDS = 3;
const SENDING_MS = 2000;

type During = (what: string, work: () => Promise<unknown>) => Promise<void>;

function sheetOf(count: number) {
  const file = path.join(newFolder(), 'stok.csv');
  const rows = Array.from(
    { length: count },
    (_, n) => `UJI-${n};Kertas Uji Nomor ${n};Kertas;Rp12.500;40;200;rim;Kertas putih untuk ujian`,
  );
  writeFileSync(
    file,
    ['Kode Barang;Nama Barang;Kategori;Harga;Stok;Berat;Satuan;Deskripsi', ...rows].join('\r\n'),
  );
  return file;
}

const shows = (app: App, selector: string) =>
  app.inPage((wanted) => globalThis.whenShown([wanted]), selector);

async function pick(app: App, file: string) {
  const { result } = await app.send('Runtime.evaluate', {
    expression: `document.querySelector('${IMPORT.content}')`,
  });
  await app.send('DOM.setFileInputFiles', { objectId: result.objectId, files: [file] });
  await shows(app, 'main table');
  // It says why the user cannot go on yet, so it is empty once every row is read.
  await shows(app, 'main p[role=status]:empty');
}

/** Down and up again with the wheel, in the middle of the window. */
async function scroll(app: App, distance: number) {
  for (const yDistance of [-distance, distance])
    await app.send('Input.synthesizeScrollGesture', {
      x: 700,
      y: 400,
      yDistance,
      speed: 4000,
      gestureSourceType: 'mouse',
    });
}

async function bundling(app: App, during: During) {
  await app.open({ ...ARCHIVE, route: `${ARCHIVE.route}?tahun=${BUNDLE_YEAR}` });
  await during('Scrolling an archive of 100 orders', () => scroll(app, 3000));
  await during('A bundle of 100 orders, until its first page shows', async () => {
    await app.inPage(clickButton, 'Buat bundel');
    await shows(app, '[role=dialog] canvas');
  });
  await app.open(CATALOGUE);
  await during('Scrolling the catalogue', () => scroll(app, 1500));
}

async function importing(app: App, during: During) {
  const [long, longest] = [sheetOf(10_000), sheetOf(50_000)];
  await app.open(IMPORT);
  await during('Opening a sheet of 50,000 rows', () => pick(app, longest));
  await app.open(SETTINGS);
  await app.open(IMPORT);
  await during('Planning an import of 10,000 products', async () => {
    await pick(app, long);
    await app.inPage(clickButton, 'Lanjutkan');
    await shows(app, 'main [role=table] [role=cell]');
  });
  await during('Scrolling that plan', () => scroll(app, 4000));
  await during('Sending it for two seconds, and stopping', async () => {
    await app.inPage(clickButton, 'Impor');
    await shows(app, '[role=dialog] button');
    await sleep(SENDING_MS);
    await app.inPage(() => document.querySelector('[role=dialog] button').click());
    await shows(app, 'body:not(:has([role=dialog]))');
  });
  await app.open(SETTINGS);
}

export async function stalls() {
  const seen = new Map<string, { main: number; window: number }[]>();
  async function watch(profile: Launch, work: typeof bundling) {
    const app = await launch({ ...profile, args: [...profile.args, '--inspect=0'] });
    const main = await app.main();
    const inBoth = (call) => Promise.all([main.call(call, []), app.inPage(call)]);
    await inBoth(watchStalls);
    const during: During = async (what, step) => {
      await sleep(500);
      await inBoth(() => globalThis.longestStall());
      await step();
      const [inMain, window] = await inBoth(() => globalThis.longestStall());
      seen.set(what, [...(seen.get(what) ?? []), { main: inMain, window }]);
    };
    for (let round = 0; round < ROUNDS; round++) await work(app, during);
    await app.quit();
  }
  await watch((await archiveOfHundred()).profile, bundling);
  await watch(await remoteShop(), importing);

  const of = (rounds, side) => rounds.map((round) => round[side]);
  const longest = (side) => Math.max(...seen.values().map((rounds) => median(of(rounds, side))));
  const cell = (rounds, side) =>
    `${shown(median(of(rounds, side)))} (${Math.round(Math.max(...of(rounds, side)))})`;
  return {
    figures: [
      limited('Longest stall of main', longest('main'), 100),
      limited('Longest stall of the window', longest('window'), 80),
    ],
    details: table(
      ['Longest stall: median (worst) of three', 'Main', 'Window'],
      [...seen].map(([what, rounds]) => [what, cell(rounds, 'main'), cell(rounds, 'window')]),
    ),
  };
}
