import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { SetupError } from './run.mjs';

/** A fuse is one character of the executable. */
const STATES = new Map([
  ['0'.charCodeAt(0), false],
  ['1'.charCodeAt(0), true],
]);

/**
 * @param {string} app an executable, or a Mac's .app
 * @returns {Promise<Record<string, boolean | undefined>>} by the names that electron-builder.yml uses
 */
export async function readFuses(app) {
  const wire = await getCurrentFuseWire(app);
  return Object.fromEntries(
    Object.entries(FuseV1Options).flatMap(([name, index]) =>
      typeof index === 'number'
        ? [[name.replace(/^./, (first) => first.toLowerCase()), STATES.get(Number(wire[index]))]]
        : [],
    ),
  );
}

/**
 * @param {string} app
 * @param {object} configured
 * @returns {Promise<void>}
 */
export async function checkFuses(app, configured) {
  const wanted = new Map(Object.entries(configured));
  const wrong = Object.entries(await readFuses(app)).filter(([name, state]) => state !== wanted.get(name));
  if (wrong.length > 0) {
    const lines = wrong.map(([name, state]) => `  ${name} is ${state}, not ${wanted.get(name)}`);
    throw new SetupError(`The fuses of ${app} differ from electron-builder.yml:\n${lines.join('\n')}`);
  }
}
