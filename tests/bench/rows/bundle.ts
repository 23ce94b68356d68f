import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { promisify } from 'node:util';
import { archiveOf, archiveOfHundred } from '../archives.ts';
import { BUNDLE_YEAR } from '../big-data.ts';
import { launch, type App } from '../electron.ts';
import { compared, inTurns, median } from '../figures.ts';
import { BACKGROUND_DELAY_MS } from '../profiles.ts';
import { newFolder } from '../workspace.ts';

const ROUNDS = 5;
const run = promisify(execFile);

async function timed(work: () => Promise<unknown>) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** All that the button does: the list of orders, the check of the archive, cover, contents and the file on disk. */
async function bindYear(app: App, files: string[]) {
  const of = { year: BUNDLE_YEAR, month: null, funding: null };
  const { pages, gaps } = await app.invoke('archive.bundle', {
    accountId: await app.accountId(),
    taskId: randomUUID(),
    of,
    // pdfunite is given every paper too.
    isFull: true,
  });
  if (pages < files.length || gaps.length > 0)
    throw new Error(`${pages} pages, and ${JSON.stringify(gaps[0])}`);
}

export async function bundle() {
  const { market, profile, files } = await archiveOfHundred();
  const app = await launch(profile);
  await bindYear(app, files);
  await market.quietFor(BACKGROUND_DELAY_MS / 2);
  const united = path.join(newFolder(), 'united.pdf');
  const [hundred, pdfunite] = (
    await inTurns(ROUNDS, [
      () => timed(() => bindYear(app, files)),
      () => timed(() => run('pdfunite', [...files, united])),
    ])
  ).map(median);
  await app.quit();

  const large = await archiveOf(1000);
  const largeApp = await launch(large.profile);
  await large.market.quietFor(500);
  const thousand = await timed(() => bindYear(largeApp, large.files));
  await largeApp.quit();
  return {
    figures: [
      compared(`SPJ bundle of 100 orders (${files.length} PDFs), against pdfunite`, hundred, pdfunite, 2.5),
      compared('SPJ bundle of 1,000 orders, against 100', thousand, hundred, 10),
    ],
  };
}
