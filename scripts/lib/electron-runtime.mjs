import { existsSync } from 'node:fs';
import path from 'node:path';
import { FALLBACK_VERSION, fallbackDirectory, installFallback } from './fallback-runtime.mjs';
import { installed, run, SetupError } from './run.mjs';

const DOWNLOAD_TIMEOUT_MS = 15 * 60_000;

/**
 * @param {string} directory
 * @returns {string}
 */
function executableIn(directory) {
  if (process.platform === 'darwin') return path.join(directory, 'Electron.app/Contents/MacOS/Electron');
  return path.join(directory, process.platform === 'win32' ? 'electron.exe' : 'electron');
}

/** @returns {Promise<string>} the folder that holds the runtime */
async function findRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    if (existsSync(executableIn(override))) return path.resolve(override);
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${executableIn(override)} does not exist.`);
  }

  const official = installed('electron/dist');
  const hasFallback = existsSync(executableIn(fallbackDirectory));
  if (process.env.SIPLAH_ELECTRON !== 'fallback') {
    if (existsSync(executableIn(official))) return official;
    if (!hasFallback) {
      console.error('Downloading Electron…');
      const code = await run(process.execPath, [installed('electron/install.js')], {
        stdio: 'ignore',
        timeout: DOWNLOAD_TIMEOUT_MS,
      });
      if (code === 0) return official;
    }
  }

  if (!hasFallback) await installFallback();
  console.error(
    `Using the fallback Electron ${FALLBACK_VERSION}: fine for running and testing, not for a release.`,
  );
  return fallbackDirectory;
}

/**
 * Finds Electron: the override, else a cached one, else the official download, else the fallback.
 * `env` points every tool that starts Electron at that same runtime.
 * @returns {Promise<{ executable: string, env: NodeJS.ProcessEnv }>}
 */
export async function ensureElectron() {
  const directory = await findRuntime();
  const executable = executableIn(directory);
  /** @type {NodeJS.ProcessEnv} */
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: directory, ELECTRON_EXEC_PATH: executable };
  // Terminals inside Electron-based editors leak this, and the app would start as plain Node.
  delete env.ELECTRON_RUN_AS_NODE;
  return { executable, env };
}
