#!/usr/bin/env node
// The command of the npm package. It runs the bundle that was packed with it, and never builds.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ensureElectron } from '../scripts/lib/electron-runtime.mjs';
import { launchApp, launchServer } from '../scripts/lib/launch.mjs';
import { main, root, SetupError } from '../scripts/lib/run.mjs';
import { ensureSystemPackages } from '../scripts/lib/system-packages.mjs';

const USAGE = `Siplah Desktop, a client for SIPLah, the marketplace through which Indonesian schools buy.

Usage: siplah-desktop [OPTIONS] [siplah://LINK]   Opens the app
       siplah-desktop server [--help]             Runs the practice marketplace alone

  --backend=URL        Use that backend for this launch
  --allow-lan-http     Accept a backend on plain HTTP at a private address
  --user-data-dir=DIR  Keep all data in DIR
  --tray               Start in the tray, without a window
  --quit               Close the running app
  --version            Show the version
  --help               Show this text`;

await main(async () => {
  const args = process.argv.slice(2);
  const [first] = args;
  const isServer = first === 'server';
  if (!isServer && args.some((arg) => ['--help', '-h'].includes(arg))) {
    console.log(USAGE);
    return 0;
  }
  if (args.some((arg) => ['--version', '-v'].includes(arg))) {
    console.log(JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8')).version);
    return 0;
  }
  if (!isServer && first !== undefined && !/^(-|siplah:)/i.test(first))
    throw new SetupError(`Unknown command "${first}". See siplah-desktop --help.`);
  if (!existsSync(path.join(root, 'out/main/index.js'))) {
    throw new SetupError(
      "This copy was never built. Install it again with npm's scripts allowed, or run `npm run build` in a checkout.",
    );
  }

  await ensureSystemPackages({ forTests: false, mayInstall: false });
  const runtime = await ensureElectron();
  return isServer ? launchServer(runtime, args.slice(1), '.') : launchApp(runtime, args, '.');
});
