import path from 'node:path';
import { ensureBundle } from './lib/bundle.mjs';
import { prepare } from './lib/prepare.mjs';
import { main, root, run } from './lib/run.mjs';

await main(async () => {
  const { executable, env } = await prepare();
  await ensureBundle();
  // Electron's own Node has node:sqlite; Node 20 does not.
  return run(executable, [path.join(root, 'out/main/server-cli.js'), ...process.argv.slice(2)], {
    env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
    cwd: process.env.INIT_CWD,
  });
});
