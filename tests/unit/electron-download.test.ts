import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { tempDir } from '../integration/client/support/app';
import { serve } from '../integration/client/support/backends';

const script = pathToFileURL(path.join(root, 'scripts/lib/electron-runtime.mjs'));

// With the official runtime in place, nothing is downloaded.
test.skipIf(existsSync(path.join(root, 'node_modules/electron/dist'))).each([
  ['refuses', { status: 403 }, /403/],
  ['drops the connection', 'drop', /127\.0\.0\.1:\d+ (other side closed|.*ECONNRESET)/],
])('a download from a mirror that %s says so', async (_how, action, cause) => {
  const mirror = await serve(() => action);
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [
      '-e',
      `import('${script}').then((it) => it.ensureElectron()).catch((error) => console.log(error.message))`,
    ],
    {
      env: {
        NODE_OPTIONS: process.env.NODE_OPTIONS,
        ELECTRON_RUN_AS_NODE: '1',
        SIPLAH_ELECTRON: 'official',
        ELECTRON_MIRROR: `${mirror.url}/`,
        electron_config_cache: tempDir(),
      },
    },
  );
  expect(stdout).toMatch(cause);
  expect(stdout).toContain('HTTPS_PROXY');
});
