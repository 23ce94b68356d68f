// `npm test` runs the everyday stages; `npm test -- STAGE [ARGS]` runs any one and hands it the arguments.
import { lintWorkflows } from './lib/actionlint.mjs';
import { ensureBundle } from './lib/bundle.mjs';
import { prepare } from './lib/prepare.mjs';
import { installed, main, root, runOrFail, SetupError } from './lib/run.mjs';
import { virtualDisplay } from './lib/virtual-display.mjs';

await main(async () => {
  const { executable, env } = await prepare({ forTests: true });
  const [only, ...args] = process.argv.slice(2);

  /** @type {(file: string, ...toolArgs: string[]) => Promise<void>} */
  const tool = (file, ...toolArgs) => runOrFail(process.execPath, [installed(file), ...toolArgs], { env });
  /** @type {(...playwrightArgs: string[]) => Promise<void>} */
  const journeys = (...playwrightArgs) => {
    const playwright = [installed('@playwright/test/cli.js'), 'test', ...playwrightArgs];
    if (process.platform !== 'linux') return runOrFail(process.execPath, playwright, { env });
    return runOrFail('xvfb-run', [...virtualDisplay, process.execPath, ...playwright], { env });
  };
  const targets = args.length > 0 ? args : ['.'];

  /** @type {Record<string, () => Promise<void>>} */
  const stages = {
    format: () =>
      tool('prettier/bin/prettier.cjs', '--experimental-cli', '--no-cache', '--check', ...targets),
    lint: () => tool('oxlint/bin/oxlint', '--deny-warnings', ...targets),
    unused: () => tool('knip/bin/knip.js', '--no-progress', ...args),
    async types() {
      await tool('typescript/bin/tsc', '-p', 'tsconfig.node.json');
      await tool('typescript/bin/tsc', '-p', 'tsconfig.web.json');
    },
    // On Electron's Node: the one the product ships, and one that has node:sqlite.
    vitest: () =>
      runOrFail(executable, [installed('vitest/vitest.mjs'), 'run', ...args], {
        env: { ...env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
      }),
    // Packaging fails when the fuses that it reads back are not the configured ones.
    package: () =>
      runOrFail(process.execPath, ['scripts/package.mjs', '--unpacked', '--out=.cache/package'], {
        env: { ...env, INIT_CWD: root },
      }),
    async e2e() {
      await ensureBundle();
      await journeys(...args);
    },
    installed: () => journeys('--config=tests/installed', ...args),
    async guide() {
      await ensureBundle();
      await journeys('--config=tests/guide', ...args);
    },
    workflows: lintWorkflows,
  };

  if (only !== undefined && !Object.hasOwn(stages, only)) {
    throw new SetupError(`Unknown stage "${only}". The stages are: ${Object.keys(stages).join(', ')}.`);
  }
  /** @type {(...names: string[]) => Promise<void>} */
  const inTurn = async (...names) => {
    for (const name of names.filter((each) => only === undefined || only === each)) {
      console.log(`== ${name}`);
      await stages[name]?.();
    }
  };
  // Most of these tools keep only one core busy. Both chains finish before a failure ends the run.
  for (const chain of await Promise.allSettled([
    inTurn('format', 'types', 'lint', 'unused', 'package'),
    inTurn('vitest'),
  ])) {
    if (chain.status === 'rejected') throw chain.reason;
  }
  // Alone, since a journey's steps have time limits.
  await inTurn('e2e');
  // Only when named: they install a package, rewrite the docs' pictures, or need a program from elsewhere.
  if (only !== undefined) await inTurn('installed', 'guide', 'workflows');
  return 0;
});
