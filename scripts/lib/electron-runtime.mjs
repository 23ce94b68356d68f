import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { FALLBACK_VERSION, fallbackDirectory, installFallback } from './fallback-runtime.mjs';
import { SetupError } from './run.mjs';

const DOWNLOAD_TIMEOUT_MS = 15 * 60_000;
/** Electron's installer says only "fetch failed", whatever the cause. */
const SHOW_NETWORK_ERRORS = `data:text/javascript,${encodeURIComponent(
  `import { subscribe } from 'node:diagnostics_channel';
   subscribe('undici:request:error', ({ request, error }) => console.error(request.origin, error.message || error.code));`,
)}`;
const DOWNLOAD_ADVICE =
  'Behind a proxy, set ELECTRON_GET_USE_PROXY=1 and HTTPS_PROXY. ELECTRON_MIRROR names another source, and ELECTRON_OVERRIDE_DIST_PATH a copy that you have unpacked.';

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

/** @returns {Promise<string | null>} why it failed, in the downloader's words, or null when it did not */
async function download() {
  try {
    const args = ['--import', SHOW_NETWORK_ERRORS, path.join(electronPackage(), 'install.js')];
    await promisify(execFile)(process.execPath, args, { timeout: DOWNLOAD_TIMEOUT_MS });
    return null;
  } catch (error) {
    const { killed, stderr, message } = /** @type {Error & { killed?: boolean, stderr?: string }} */ (error);
    if (killed) return `it took more than ${DOWNLOAD_TIMEOUT_MS / 60_000} minutes.`;
    const lines = (stderr || message).split(/\r?\n/).filter((line) => !/^\s*(at |[{}]?$)/.test(line));
    return [...new Set(lines)].slice(0, 6).join('\n');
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
      const cause = await download();
      if (cause === null) return official;
      const failure = `Electron could not be downloaded: ${cause}\n${DOWNLOAD_ADVICE}`;
      if (mustBeOfficial || process.platform !== 'linux') throw new SetupError(failure);
      console.error(failure);
    }
  }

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
