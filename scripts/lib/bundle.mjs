import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { installed, root, runOrFail } from './run.mjs';

const stampFile = path.join(root, 'out/.sources');

/** @returns {string} */
function sourcesFingerprint() {
  const hash = createHash('sha256');
  const inFolders = ['src', 'resources', 'docs/images/panduan'].flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
      path.join(folder, file),
    ),
  );
  for (const file of [
    ...inFolders.sort(),
    'package-lock.json',
    'electron.vite.config.ts',
    'scripts/lib/licences.mjs',
    'scripts/lib/markdown-page.mjs',
    'docs/panduan.md',
  ]) {
    const { size, mtimeMs } = statSync(path.join(root, file));
    hash.update(`${file} ${size} ${mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** @returns {Promise<void>} */
export async function bundle() {
  const fingerprint = sourcesFingerprint();
  console.error('Building…');
  await runOrFail(
    process.execPath,
    [installed('electron-vite/bin/electron-vite.js'), 'build', '-l', 'warn'],
    {
      stdio: ['ignore', 2, 2],
    },
  );
  writeFileSync(stampFile, fingerprint);
}

/** @returns {Promise<void>} */
export async function ensureBundle() {
  if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== sourcesFingerprint()) await bundle();
}
