import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../../e2e/support/launch';

const folder = path.resolve(root, process.env.SIPLAH_PACKAGES ?? 'dist');

export const { version } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
export const runtimeFolder = process.env.ELECTRON_OVERRIDE_DIST_PATH!;
export const isOfficialRuntime = runtimeFolder === path.join(root, 'node_modules/electron/dist');

export function builtPackage(ending: string, where = folder) {
  const names = readdirSync(where).filter((name) => name.endsWith(ending));
  if (names.length !== 1) throw new Error(`Expected one ${ending} in ${where}, and found ${names.length}.`);
  return path.join(where, names[0]);
}

/** The same app as version 0.0.1, for the release to upgrade. */
export function buildOlder(ending: string, where: string) {
  execFileSync(process.execPath, ['scripts/package.mjs', '--as', '0.0.1', '--out', where], {
    cwd: root,
    stdio: 'inherit',
  });
  return builtPackage(ending, where);
}

/** Playwright's global set-up. SIPLAH_PACKAGES names a folder of packages that are already built. */
export default function buildPackages() {
  if (process.env.SIPLAH_PACKAGES === undefined)
    execFileSync(process.execPath, ['scripts/package.mjs'], { cwd: root, stdio: 'inherit' });
}
