import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { FALLBACK_VERSION, fallbackDirectory, installFallback } from './fallback-runtime.mjs';
import { run, SetupError } from './run.mjs';

const DOWNLOAD_TIMEOUT_MS = 15 * 60_000;

/**
 * @param {string} directory
 * @returns {string}
 */
function executableIn(directory) {
  if (process.platform === 'darwin') return path.join(directory, 'Electron.app/Contents/MacOS/Electron');
  return path.join(directory, process.platform === 'win32' ? 'electron.exe' : 'electron');
}

/** @returns {string} the `electron` package, which npm puts beside an installed copy of this one */
function electronPackage() {
  try {
    return path.dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    throw new SetupError('The electron package is missing. Install it with `npm install electron@45`.');
  }
}

/** @returns {Promise<string>} the folder that holds the runtime */
async function findRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    if (existsSync(executableIn(override))) return path.resolve(override);
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${executableIn(override)} does not exist.`);
  }

  const official = path.join(electronPackage(), 'dist');
  const mustBeOfficial = process.env.SIPLAH_ELECTRON === 'official';
  const hasFallback = !mustBeOfficial && existsSync(executableIn(fallbackDirectory));
  if (process.env.SIPLAH_ELECTRON !== 'fallback') {
    if (existsSync(executableIn(official))) return official;
    if (!hasFallback) {
      console.error('Downloading Electron…');
      const code = await run(process.execPath, [path.join(electronPackage(), 'install.js')], {
        stdio: ['ignore', 'ignore', mustBeOfficial ? 'inherit' : 'ignore'],
        timeout: DOWNLOAD_TIMEOUT_MS,
      });
      if (code === 0) return official;
    }
  }

  if (mustBeOfficial) throw new SetupError('The official Electron could not be downloaded.');
  if (!hasFallback) await installFallback();
  console.error(
    `Using the fallback Electron ${FALLBACK_VERSION}: fine for running and testing, not for a release.`,
  );
  return fallbackDirectory;
}

/**
 * @typedef {object} Runtime
 * @property {string} directory
 * @property {string} executable
 * @property {boolean} isOfficial only the download is known to be the version that users get
 * @property {NodeJS.ProcessEnv} env points every tool that starts Electron at this same runtime
 */

/**
 * Finds Electron: the override, else a cached one, else the official download, else the fallback.
 * @returns {Promise<Runtime>}
 */
export async function ensureElectron() {
  const directory = await findRuntime();
  const executable = executableIn(directory);
  /** @type {NodeJS.ProcessEnv} */
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: directory, ELECTRON_EXEC_PATH: executable };
  // Terminals inside Electron-based editors leak this, and the app would start as plain Node.
  delete env.ELECTRON_RUN_AS_NODE;
  return { directory, executable, env, isOfficial: directory === path.join(electronPackage(), 'dist') };
}
