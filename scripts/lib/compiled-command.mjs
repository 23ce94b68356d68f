import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { root } from './run.mjs';

/**
 * Compiles one command alone, once for each state of the sources. It needs none of the app's build.
 * @param {string} entry
 * @returns {Promise<string>} The compiled file.
 */
export async function compiledCommand(entry) {
  const name = path.basename(entry, '.ts');
  const hash = createHash('sha256');
  for (const folder of ['src/main', 'src/shared']) {
    const files = readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' });
    for (const file of files.filter((each) => each.endsWith('.ts')))
      hash.update(readFileSync(path.join(root, folder, file)));
  }
  const folder = path.join(root, '.cache', name, hash.digest('hex').slice(0, 16));
  if (!existsSync(folder)) {
    // Built aside, so that a run beside this one never finds half of it.
    const outDir = `${folder}.${process.pid}`;
    const { build } = await import('vite');
    await build({
      root,
      configFile: false,
      logLevel: 'error',
      resolve: { alias: { '@': path.join(root, 'src') } },
      build: { ssr: entry, outDir, target: 'node20' },
    });
    try {
      renameSync(outDir, folder);
    } catch (error) {
      rmSync(outDir, { recursive: true });
      if (!existsSync(folder)) throw error;
    }
  }
  return path.join(folder, `${name}.js`);
}
