import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { installed, root, runOrFail, SetupError } from './run.mjs';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesOf(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/** @returns {boolean} */
function matchesLockFile() {
  const present = packagesOf(installed('.package-lock.json'));
  return Object.entries(packagesOf(path.join(root, 'package-lock.json'))).every(
    ([name, wanted]) => name === '' || wanted.optional === true || present[name]?.version === wanted.version,
  );
}

/** @returns {Promise<void>} */
export async function ensureDependencies() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new SetupError(`Node 20.19 or later is needed; this is ${process.version}.`);
  }
  if (matchesLockFile()) return;
  console.error('Installing dependencies…');
  // Packages that ask for a newer Node run on Electron's, so their engine warnings are noise.
  const quiet = ['--loglevel=error', '--no-audit', '--no-fund'];
  // Under `npm pack --dry-run` or `npm install --global`, this npm would inherit those flags.
  await runOrFail('npm', ['ci', '--include=dev', '--no-dry-run', '--no-global', ...quiet], {
    shell: process.platform === 'win32',
    stdio: ['ignore', 2, 2],
  });
}
