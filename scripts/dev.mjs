import { rmSync } from 'node:fs';
import path from 'node:path';
import { prepare } from './lib/prepare.mjs';
import { installed, isRoot, main, root, run } from './lib/run.mjs';

await main(async () => {
  const { env } = await prepare();
  // Development bundles land in out/ too, and `npm start` must not take them for a current build.
  rmSync(path.join(root, 'out'), { recursive: true, force: true });
  const flags = isRoot ? ['--noSandbox'] : [];
  const cli = installed('electron-vite/bin/electron-vite.js');
  return run(process.execPath, [cli, 'dev', '--watch', ...flags, '--', ...process.argv.slice(2)], { env });
});
