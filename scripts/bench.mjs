import path from 'node:path';
import { ensureBundle } from './lib/bundle.mjs';
import { prepare } from './lib/prepare.mjs';
import { main, root, run, SetupError } from './lib/run.mjs';
import { virtualDisplay } from './lib/virtual-display.mjs';

await main(async () => {
  if (process.platform !== 'linux') throw new SetupError('The benchmarks need Linux, for /proc and Xvfb.');
  const { executable, env } = await prepare({ forTests: true });
  await ensureBundle();
  // Electron's own Node has node:sqlite, and runs TypeScript as it is.
  return run(
    'xvfb-run',
    [...virtualDisplay, executable, path.join(root, 'tests/bench/cli.ts'), ...process.argv.slice(2)],
    {
      env: { ...env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
    },
  );
});
