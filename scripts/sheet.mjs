import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureDependencies } from './lib/dependencies.mjs';
import { main, root, SetupError } from './lib/run.mjs';

/**
 * Compiles the reader alone, once for each state of its sources. It needs neither Electron nor the app's build.
 * @returns {Promise<string>}
 */
async function compiledReader() {
  const hash = createHash('sha256');
  for (const folder of ['src/main/spreadsheets', 'src/main/storage', 'src/shared']) {
    const files = readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' });
    for (const file of files.filter((name) => name.endsWith('.ts')))
      hash.update(readFileSync(path.join(root, folder, file)));
  }
  const folder = path.join(root, '.cache/sheet', hash.digest('hex').slice(0, 16));
  if (!existsSync(folder)) {
    // Built aside, so that a run beside this one never finds half of it.
    const outDir = `${folder}.${process.pid}`;
    const { build } = await import('vite');
    await build({
      root,
      configFile: false,
      logLevel: 'error',
      resolve: { alias: { '@': path.join(root, 'src') } },
      build: { ssr: 'src/main/spreadsheets/sheet-cli.ts', outDir, target: 'node20' },
    });
    try {
      renameSync(outDir, folder);
    } catch (error) {
      rmSync(outDir, { recursive: true });
      if (!existsSync(folder)) throw error;
    }
  }
  return path.join(folder, 'sheet-cli.js');
}

await main(async () => {
  const given = process.argv.slice(2);
  const option = given.find((argument) => /^--hidden-rows=(read|skip)$/.test(argument));
  const [file, ...rest] = given.filter((argument) => argument !== option);
  if (file === undefined || file === '--help' || rest.length > 0)
    throw new SetupError('Usage: npm run -s sheet -- FILE [--hidden-rows=read|skip]');
  await ensureDependencies();
  /** @type {{ printList: (file: string, hiddenRows?: string) => Promise<number> }} */
  const { printList } = await import(pathToFileURL(await compiledReader()).href);
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => process.exit(1));
  return printList(path.resolve(process.env.INIT_CWD ?? '.', file), option?.split('=')[1]);
});
