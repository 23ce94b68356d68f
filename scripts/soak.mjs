import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { prepare } from './lib/prepare.mjs';
import { main, run } from './lib/run.mjs';
import { bundleSoak } from './lib/soak-bundle.mjs';

await main(async () => {
  const { executable, env } = await prepare();
  const programs = mkdtempSync(path.join(tmpdir(), 'siplah-soak-programs-'));
  try {
    await bundleSoak(programs);
    // Electron's own Node has node:sqlite; Node 20 does not.
    return await run(executable, [path.join(programs, 'cli.mjs'), ...process.argv.slice(2)], {
      env: { ...env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
    });
  } finally {
    rmSync(programs, { recursive: true, force: true });
  }
});
