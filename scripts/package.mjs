import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBundle } from './lib/bundle.mjs';
import { ensureDependencies } from './lib/dependencies.mjs';
import { ensureElectron } from './lib/electron-runtime.mjs';
import { buildDeb, buildTarball } from './lib/linux-packages.mjs';
import { main, root, SetupError } from './lib/run.mjs';
import { refuseUnsigned } from './lib/signing.mjs';

const USAGE = `Builds this system's packages.

Usage: npm run package -- [--release [--unsigned]] [--unpacked] [--out DIR] [--as VERSION]

  --release     Fail unless the runtime is the official Electron and, on Windows and macOS, there is a key to sign with
  --unsigned    Let a release go unsigned
  --unpacked    Stop at the app's folder
  --out DIR     Write there instead of dist
  --as VERSION  Give the packages that version, to try an upgrade`;

const TESTING_WARNING = 'For testing only: this is not built on the official Electron runtime.';

/** @returns {{ release?: boolean, unsigned?: boolean, unpacked?: boolean, out?: string, as?: string, help?: boolean }} */
function readOptions() {
  const flag = /** @type {const} */ ({ type: 'boolean' });
  const text = /** @type {const} */ ({ type: 'string' });
  try {
    return parseArgs({
      options: { release: flag, unsigned: flag, unpacked: flag, help: flag, out: text, as: text },
    }).values;
  } catch (error) {
    throw new SetupError(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

/**
 * An older package left among the new ones could be published by mistake.
 * @param {string} output
 */
function removeOldPackages(output) {
  for (const name of existsSync(output) ? readdirSync(output) : [])
    if (/^siplah-desktop-.*\.(deb|tar\.gz|msi|dmg|pkg)$/.test(name)) rmSync(path.join(output, name));
}

await main(async () => {
  const options = readOptions();
  if (options.help) {
    console.log(USAGE);
    return 0;
  }
  if (options.release && !options.unsigned) refuseUnsigned(process.platform, process.env);
  if (options.release) process.env.SIPLAH_ELECTRON ??= 'official';
  await ensureDependencies();
  const runtime = await ensureElectron();
  if (options.release && !runtime.isOfficial)
    throw new SetupError(`A release needs the official Electron, not the one in ${runtime.directory}.`);
  await ensureBundle();

  // Loaded only now, since a fresh clone has no libraries.
  const { packApp, TESTING_SUFFIX } = await import('./lib/pack-app.mjs');
  const output = options.out
    ? path.resolve(process.env.INIT_CWD ?? '.', options.out)
    : path.join(root, 'dist');
  if (!options.unpacked) removeOldPackages(output);
  const { unpacked, installers } = await packApp({
    runtime,
    output,
    unpackedOnly: options.unpacked === true,
    version: options.as,
  });

  if (process.platform === 'linux' && !options.unpacked) {
    console.error('Compressing…');
    const build = {
      unpacked,
      version: options.as ?? JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8')).version,
      suffix: runtime.isOfficial ? '' : TESTING_SUFFIX,
      warning: runtime.isOfficial ? null : TESTING_WARNING,
    };
    const [tarball, deb] = await Promise.all([buildTarball(build), buildDeb(build)]);
    installers.push(tarball);
    if (deb === null) console.error('This system has no dpkg, so there is no .deb.');
    else installers.push(deb);
  }
  console.log([unpacked, ...installers].join('\n'));
  if (!runtime.isOfficial) console.error(TESTING_WARNING);
  return 0;
});
