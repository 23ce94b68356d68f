import { spawn } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = path.resolve(fileURLToPath(import.meta.url), '../../..');
export const isRoot = process.getuid?.() === 0;

/** A failure whose message tells the reader all they need, so no stack is printed. */
export class SetupError extends Error {}

/**
 * Runs a program on this terminal and resolves with its exit code.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd: root, stdio: 'inherit', ...options });
    /** @param {NodeJS.Signals} signal */
    const forward = (signal) => child.kill(signal);
    process.on('SIGINT', forward).on('SIGTERM', forward);
    // npm hands a signal to its shell alone, which dies and would leave this script and its child running.
    const parent = process.ppid;
    const watch = setInterval(() => process.ppid !== parent && forward('SIGTERM'), 500).unref();
    child.on('error', (error) => {
      reject(new SetupError(`Could not run ${command}: ${error.message}`));
    });
    child.on('close', (code) => {
      clearInterval(watch);
      process.off('SIGINT', forward).off('SIGTERM', forward);
      resolve(code ?? 1);
    });
  });
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function runOrFail(command, args, options) {
  const code = await run(command, args, options);
  if (code !== 0) throw new SetupError(`${[path.basename(command), ...args].join(' ')} exited with ${code}`);
}

/**
 * A file inside an installed package. Running it with Node avoids the shell that `.cmd` shims need on Windows.
 * @param {string} file
 * @returns {string}
 */
export function installed(file) {
  return path.join(root, 'node_modules', file);
}

/**
 * @param {() => Promise<number>} script resolves with the exit code
 * @returns {Promise<void>}
 */
export async function main(script) {
  try {
    process.exitCode = await script();
  } catch (error) {
    console.error(error instanceof SetupError ? error.message : error);
    process.exitCode = 1;
  }
}
