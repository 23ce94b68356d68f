// npm's `prepare`, the only script that it runs both for `npm pack` and for an install from git.
import { realpathSync } from 'node:fs';
import { ensureBundle } from './lib/bundle.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { main, root } from './lib/run.mjs';

await main(async () => {
  const { npm_command: command = '', npm_config_local_prefix: project = root } = process.env;
  // It also runs after the checkout's own `npm ci` or `npm install`, which need no build.
  const isOwnInstall = realpathSync(project) === realpathSync(root) && !['pack', 'publish'].includes(command);
  if (isOwnInstall) return 0;
  await ensureDependencies();
  await ensureBundle();
  return 0;
});
