import { setTimeout as sleep } from 'node:timers/promises';
import { BLANK, launch, type App, type Launch } from '../electron.ts';
import { compared, inTurns, median, sum, table } from '../figures.ts';
import { remoteSchool } from '../profiles.ts';
import { EVERYDAY } from '../screens.ts';
import { newFolder } from '../workspace.ts';

const IDLE_MS = 30_000;
const SETTLE_MS = 15_000;

const totalOf = (memory: Record<string, number>) => sum(Object.values(memory));

/** The median of its last seconds. No collection is forced. */
async function afterRest(app: App, restMs: number) {
  await sleep(restMs);
  const [samples] = await inTurns(5, [() => sleep(200).then(app.memory)]);
  return samples.find((sample) => totalOf(sample) === median(samples.map(totalOf)));
}

function byProcess(columns: Record<string, Record<string, number>>) {
  const sides = Object.values(columns);
  return table(
    ['PSS in MB', ...Object.keys(columns)],
    Object.keys(sides[0]).map((kind) => [kind, ...sides.map((side) => Math.round(side[kind] ?? 0))]),
  );
}

/** One at a time, since two would share their libraries' pages and each be charged half. */
async function idle(options: Launch) {
  const app = await launch(options);
  const memory = await afterRest(app, IDLE_MS);
  await app.quit();
  return memory;
}

export async function idleMemory() {
  const app = await idle(await remoteSchool());
  const blank = await idle({ ...BLANK, dataDir: newFolder() });
  return {
    figures: [compared('Idle memory, against a blank window', totalOf(app), totalOf(blank), 1.35, 'MB')],
    details: byProcess({ 'App, idle': app, 'Blank window': blank }),
  };
}

export async function memoryAfterNavigations() {
  const app = await launch(await remoteSchool());
  let visits = 0;
  async function after(count: number) {
    while (visits < count) await app.open(EVERYDAY[visits++ % EVERYDAY.length]);
    return afterRest(app, SETTLE_MS);
  }
  const [early, late] = [await after(50), await after(500)];
  await app.quit();
  return {
    figures: [
      compared('Memory after 500 navigations, against 50', totalOf(late), totalOf(early), 1.15, 'MB'),
    ],
    details: byProcess({ 'After 500 navigations': late, 'After 50': early }),
  };
}
