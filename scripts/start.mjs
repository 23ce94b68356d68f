import { ensureBundle } from './lib/bundle.mjs';
import { prepare } from './lib/prepare.mjs';
import { isRoot, main, root, run } from './lib/run.mjs';

await main(async () => {
  const { executable, env } = await prepare();
  await ensureBundle();
  // Chromium refuses to start its sandbox as root.
  const flags = isRoot ? ['--no-sandbox'] : [];
  return run(executable, [root, ...flags, ...process.argv.slice(2)], { env, cwd: process.env.INIT_CWD });
});
