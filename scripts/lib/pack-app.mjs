import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build, Platform, Arch, archFromString } from 'electron-builder';
import { checkFuses } from './fuses.mjs';
import { drawIcons } from './icons.mjs';
import { finishMsiProject } from './msi-project.mjs';
import { root } from './run.mjs';
import { signingOptions } from './signing.mjs';

export const TESTING_SUFFIX = '-testing-only';

/**
 * What a technician looks for beside the app. `extraResources` would take the licences out of the archive,
 * where the About box reads them.
 * @param {import('electron-builder').AfterPackContext} context
 */
function finishResources({ packager, appOutDir }) {
  const resources = packager.getResourcesDir(appOutDir);
  for (const file of ['out/THIRD-PARTY-LICENSES.txt', 'resources/policy']) {
    const source = path.join(root, file);
    if (existsSync(source)) cpSync(source, path.join(resources, path.basename(file)), { recursive: true });
  }
  // The builder leaves Electron's demonstration app in a runtime that it did not download itself.
  rmSync(path.join(resources, 'default_app.asar'), { force: true });
}

/**
 * Runs electron-builder for this system, and reads the fuses back from what it made.
 * @param {object} options
 * @param {import('./electron-runtime.mjs').Runtime} options.runtime
 * @param {string} options.output
 * @param {boolean} options.unpackedOnly
 * @param {string} [options.version] in place of the package's own
 * @returns {Promise<{ unpacked: string, installers: string[] }>}
 */
export async function packApp({ runtime, output, unpackedOnly, version }) {
  await drawIcons();
  const signing = signingOptions(process.platform, process.env);
  if (process.platform !== 'linux' && !signing.forceCodeSigning)
    console.error('The environment names no certificate, so these packages will be unsigned.');

  const platform = Platform.current();
  // A runtime at hand has one architecture. For an installer, the builder fetches those that its file names.
  const usesLocalRuntime = platform === Platform.LINUX || !runtime.isOfficial;
  const arch = archFromString(process.arch);
  const localTargets = platform === Platform.MAC ? ['dmg', 'pkg'] : null;
  /** @type {import('electron-builder').AfterPackContext[]} */
  const packed = [];

  const installers = await build({
    projectDir: root,
    publish: 'never',
    targets: unpackedOnly
      ? platform.createTarget('dir', arch)
      : usesLocalRuntime
        ? platform.createTarget(localTargets, arch)
        : platform.createTarget(),
    config: {
      ...signing,
      directories: { output },
      extraMetadata: { ...(version && { version }), ...(!runtime.isOfficial && { testingOnly: true }) },
      ...(usesLocalRuntime && { electronDist: runtime.directory }),
      ...(!runtime.isOfficial && {
        electronVersion: readFileSync(path.join(runtime.directory, 'version'), 'utf8').trim(),
        artifactName: `siplah-desktop-\${version}-\${os}-\${arch}${TESTING_SUFFIX}.\${ext}`,
      }),
      // There are no libraries to rebuild or to look for.
      beforeBuild: () => false,
      afterPack(context) {
        finishResources(context);
        packed.push(context);
      },
      msiProjectCreated: (file) => writeFileSync(file, finishMsiProject(readFileSync(file, 'utf8'))),
    },
  });

  // A universal app is merged from two that are packed first.
  const app = packed.find((context) => context.arch === Arch.universal) ?? packed[0];
  if (!app) throw new Error('electron-builder packed nothing.');
  const { productFilename } = app.packager.appInfo;
  const executable = {
    linux: 'siplah-desktop',
    win: `${productFilename}.exe`,
    mac: `${productFilename}.app`,
  }[platform.buildConfigurationKey];
  await checkFuses(path.join(app.appOutDir, executable ?? ''), app.packager.config.electronFuses ?? {});
  return { unpacked: app.appOutDir, installers };
}
