// The entry of `npm run soak`, bundled beside the two children.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { problemsOf, reportOf } from './report';
import { soak } from './soak';

const USAGE = 'Usage: npm run soak -- [--seed 1] [--writes 1000] [--kills 100] [--careless]';

function readOptions() {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: '1' },
      writes: { type: 'string', default: '1000' },
      kills: { type: 'string', default: '100' },
      careless: { type: 'boolean', default: false },
    },
  });
  const whole = (name: 'seed' | 'writes' | 'kills'): number => {
    if (!/^\d{1,9}$/.test(values[name])) throw new Error(`--${name} takes a whole number.`);
    return Number(values[name]);
  };
  return { seed: whole('seed'), writes: whole('writes'), kills: whole('kills'), isCareless: values.careless };
}

async function main(): Promise<number> {
  let options;
  try {
    options = readOptions();
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return 2;
  }
  const dataDir = mkdtempSync(path.join(tmpdir(), 'siplah-soak-'));
  console.log(`Seed ${options.seed}. The data is in ${dataDir}, and is kept if the run fails.`);
  let hundreds = 0;
  const onProgress = (writes: number): void => {
    if (Math.floor(writes / 100) > hundreds) console.log(`${writes} writes`);
    hundreds = Math.floor(writes / 100);
  };
  const result = await soak({ ...options, programs: import.meta.dirname, dataDir, onProgress });
  const problems = problemsOf(result);
  console.log([reportOf(result), ...problems].join('\n'));
  if (problems.length > 0) return 1;
  rmSync(dataDir, { recursive: true });
  return 0;
}

process.exitCode = await main();
