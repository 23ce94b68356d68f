import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import path from 'node:path';
import { isRoot, root, run, SetupError } from './run.mjs';

/** @typedef {import('./electron-runtime.mjs').Runtime} Runtime */

const SETUID = 0o4000;

/**
 * Without a screen or a way to build its sandbox, Chromium aborts with a message meant for its developers.
 * @param {Runtime} runtime
 * @param {string[]} args
 */
function checkLinuxDesktop({ directory, env }, args) {
  if (!env.DISPLAY && !env.WAYLAND_DISPLAY)
    throw new SetupError('The app needs a desktop, but neither DISPLAY nor WAYLAND_DISPLAY is set.');
  if (isRoot || args.includes('--no-sandbox')) return;
  const helper = path.join(directory, 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if (stats?.uid === 0 && stats.mode & SETUID) return;
  if (spawnSync('unshare', ['--user', '--map-root-user', 'true']).status === 1) {
    throw new SetupError(
      "This system gives users no namespaces, so Chromium's sandbox needs its helper. Set it up once with:\n\n" +
        `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"\n`,
    );
  }
}

/**
 * @param {Runtime} runtime
 * @param {string[]} args
 * @param {string | undefined} cwd
 * @returns {Promise<number>} the exit code
 */
export function launchApp(runtime, args, cwd) {
  const opensNothing = args.some((arg) => ['--help', '--version', '--quit'].includes(arg));
  if (process.platform === 'linux' && !opensNothing) checkLinuxDesktop(runtime, args);
  // Chromium refuses to start its sandbox as root.
  const flags = isRoot ? ['--no-sandbox'] : [];
  return run(runtime.executable, [root, ...flags, ...args], { env: runtime.env, cwd });
}

/**
 * @param {Runtime} runtime
 * @param {string[]} args
 * @param {string | undefined} cwd
 * @returns {Promise<number>} the exit code
 */
export function launchServer({ executable, env }, args, cwd) {
  // Electron's own Node has node:sqlite; Node 20 does not.
  return run(executable, [path.join(root, 'out/main/server-cli.js'), ...args], {
    env: { ...env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
    cwd,
  });
}
