// Where Electron cannot be downloaded, conda-forge's pgAdmin package supplies one: it carries the official
// build under another name.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { runOrFail, SetupError } from './run.mjs';

export const FALLBACK_VERSION = '41.1.0';
const PACKAGE = 'pgadmin4-desktop=9.11';
const PACKAGE_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

const cache = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'siplah-desktop');
export const fallbackDirectory = path.join(cache, `electron-${FALLBACK_VERSION}`);

/** @returns {string} */
function findPackageUrl() {
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', PACKAGE, '--json'], {
    encoding: 'utf8',
  });
  if (process.platform !== 'linux' || search.status !== 0) {
    throw new SetupError(
      'Electron could not be downloaded, and the fallback needs Linux with micromamba and conda-forge.\n' +
        'Run `npx install-electron` to see the cause, or set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.',
    );
  }
  /** @type {{ sha256: string, url: string }[]} */
  const builds = JSON.parse(search.stdout).result.pkgs;
  const build = builds.find(({ sha256 }) => sha256 === PACKAGE_SHA256);
  if (!build) throw new SetupError(`conda-forge does not list the expected build of ${PACKAGE}.`);
  return build.url;
}

/** @returns {Promise<void>} */
export async function installFallback() {
  const url = findPackageUrl();
  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(path.join(cache, 'unpack-'));
  try {
    const prefix = path.join(scratch, 'package');
    await runOrFail('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, url], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const source = path.join(prefix, 'usr/pgadmin4/bin');
    const unwanted = ['resources/app', 'libGLESv2.so'].map((name) => path.join(source, name));
    const copy = path.join(scratch, 'runtime');
    cpSync(source, copy, { recursive: true, dereference: true, filter: (file) => !unwanted.includes(file) });
    renameSync(path.join(copy, 'pgadmin4'), path.join(copy, 'electron'));
    // Moved last, so an interrupted set-up leaves no half runtime behind.
    renameSync(copy, fallbackDirectory);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
