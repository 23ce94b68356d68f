// The entry of `npm run bench`. Progress goes to stderr, and Markdown for docs/performance.md to stdout.
import os from 'node:os';
import { tableOf, type Findings } from './figures.ts';
import { books } from './rows/books.ts';
import { bundle } from './rows/bundle.ts';
import { launchInPractice, launchRemote } from './rows/launch.ts';
import { idleMemory, memoryAfterNavigations } from './rows/memory.ts';
import { manyOrders } from './rows/orders.ts';
import { requests } from './rows/requests.ts';
import { revisit } from './rows/revisit.ts';
import { search } from './rows/search.ts';
import { stalls } from './rows/stalls.ts';

const ROWS: Record<string, () => Promise<Findings>> = {
  launch: launchRemote,
  practice: launchInPractice,
  memory: idleMemory,
  navigations: memoryAfterNavigations,
  revisit,
  orders: manyOrders,
  search,
  bundle,
  books,
  stalls,
  requests,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
if (!names.every((name) => Object.hasOwn(ROWS, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(ROWS).join(' | ')}]…`);
  process.exit(2);
}

const load = os.loadavg()[0];
const found: Findings[] = [];
let hasFailed = false;
for (const name of names) {
  const started = performance.now();
  try {
    found.push(await ROWS[name]());
    console.error(`${name} took ${Math.round((performance.now() - started) / 1000)} s`);
  } catch (error) {
    hasFailed = true;
    console.error(`${name} could not be measured:`, error);
  }
}

const machine = `${os.availableParallelism()} cores of ${os.cpus()[0].model.trim()}, ${Math.round(os.totalmem() / 2 ** 30)} GB, Linux without a GPU, Electron ${process.versions.electron}. The load average was ${load.toFixed(1)} at the start.`;
const parts = [
  machine,
  tableOf(found.flatMap(({ figures }) => figures)),
  ...found.flatMap(({ details }) => details ?? []),
];
// A miss is a finding. Only a row that could not be measured fails the run.
process.stdout.write(`\n${parts.join('\n\n')}\n`, () => process.exit(hasFailed ? 1 : 0));
