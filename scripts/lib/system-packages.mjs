import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isRoot, runOrFail, SetupError } from './run.mjs';

/** Debian package → the shared library or program that shows it is there. */
const RUNTIME = {
  'libgtk-3-0': 'libgtk-3.so.0',
  libnss3: 'libnss3.so',
  libasound2: 'libasound.so.2',
  libgbm1: 'libgbm.so.1',
  libnotify4: 'libnotify.so.4',
};
const TESTING = {
  xvfb: 'xvfb-run',
  xauth: 'xauth',
  dbus: 'dbus-daemon',
  dunst: 'dunst',
  openssl: 'openssl',
  'poppler-utils': 'pdftotext',
};

/**
 * @param {string} script
 * @returns {string}
 */
function outputOf(script) {
  return spawnSync('sh', ['-c', script], { encoding: 'utf8' }).stdout;
}

/** On Windows and macOS, Electron needs nothing more, but the tests read PDFs and make certificates. */
function checkTestPrograms() {
  const missing = ['openssl', 'pdftoppm'].filter((program) => spawnSync(program, ['-help']).error);
  if (missing.length > 0) {
    throw new SetupError(
      `The tests need ${missing.join(' and ')} on the PATH. Homebrew and conda-forge have them as openssl and poppler.`,
    );
  }
}

/**
 * Installs what Electron (and the tests) need on Linux when root on Debian; otherwise prints the command.
 * @param {{ forTests: boolean, mayInstall?: boolean }} options
 * @returns {Promise<void>}
 */
export async function ensureSystemPackages({ forTests, mayInstall = true }) {
  if (process.platform !== 'linux') return forTests ? checkTestPrograms() : undefined;
  const libraries = outputOf('PATH="$PATH:/sbin:/usr/sbin" ldconfig -p');
  const missing = [
    ...Object.entries(RUNTIME).filter(([, library]) => !libraries.includes(library)),
    ...Object.entries(forTests ? TESTING : {}).filter(([, program]) => !outputOf(`command -v ${program}`)),
  ].map(([name]) => name);
  if (missing.length === 0) return;

  if (!mayInstall || !isRoot || !existsSync('/etc/debian_version')) {
    throw new SetupError(
      `System packages are missing. On Debian, install them with:\n\n  sudo apt-get install ${missing.join(' ')}\n`,
    );
  }
  console.error(`Installing ${missing.join(', ')}…`);
  /** @type {import('node:child_process').SpawnOptions} */
  const options = {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 2],
  };
  await runOrFail('apt-get', ['update', '-qq'], options);
  await runOrFail('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], options);
}
