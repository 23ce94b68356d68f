import { ensureBundle } from './lib/bundle.mjs';
import { launchServer } from './lib/launch.mjs';
import { prepare } from './lib/prepare.mjs';
import { main } from './lib/run.mjs';

await main(async () => {
  const runtime = await prepare();
  await ensureBundle();
  return launchServer(runtime, process.argv.slice(2), process.env.INIT_CWD);
});
