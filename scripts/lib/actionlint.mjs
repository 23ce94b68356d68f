import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { root, runOrFail, SetupError } from './run.mjs';

/** @type {(program: string) => boolean} */
const isOnPath = (program) => spawnSync(program, ['--version']).status === 0;

/**
 * Checks the workflows with the actionlint on the PATH, or else with conda-forge's.
 * @returns {Promise<void>}
 */
export async function lintWorkflows() {
  if (isOnPath('actionlint')) return runOrFail('actionlint', []);
  if (!isOnPath('micromamba')) throw new SetupError('Install actionlint, or micromamba to fetch it with.');
  const prefix = path.join(root, '.cache/actionlint');
  // With shellcheck beside it, actionlint also reads the scripts in the steps.
  const wanted = ['-c', 'conda-forge', 'actionlint', 'shellcheck'];
  if (!existsSync(prefix)) await runOrFail('micromamba', ['create', '-y', '-q', '-p', prefix, ...wanted]);
  return runOrFail('micromamba', ['run', '-p', prefix, 'actionlint']);
}
