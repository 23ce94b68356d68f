import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { extractFile, listPackage, uncacheAll } from '@electron/asar';
import { expect } from '@playwright/test';
import { readFuses } from '../../../scripts/lib/fuses.mjs';
import { root } from '../../e2e/support/launch';
import { isOfficialRuntime } from './build-packages';
import { RELEASE_FUSES } from './release-fuses';

/** One of each way in: main, the page, a worker, styles alone, data, and a library inside another. */
const BUNDLED = [
  'got',
  'react',
  'pdfmake',
  'libheif-js',
  '@fontsource-variable/inter',
  'idn-area-data',
  'fontkit',
];

export function expectLicences(text: string) {
  for (const name of [...BUNDLED, 'electron', 'Roboto']) expect(text).toContain(`=\n${name} `);
  for (const title of [
    'GNU LESSER GENERAL PUBLIC',
    'GNU GENERAL PUBLIC',
    'Open Database License',
    'LICENSE_FOXIT',
  ])
    expect(text).toContain(title);
  expect(text).not.toContain('=\nvitest ');
}

/** What every system's installed app must hold. */
export async function expectReleaseContents(app: string, resources: string) {
  expect(await readFuses(app)).toEqual(RELEASE_FUSES);

  const archive = path.join(resources, 'app.asar');
  uncacheAll();
  const files = listPackage(archive, { isPack: false }).map((file) => file.replaceAll('\\', '/'));
  expect(files.filter((file) => !/^\/(out|resources)\b/.test(file))).toEqual(['/package.json']);
  const { testingOnly } = JSON.parse(extractFile(archive, 'package.json').toString());
  expect(testingOnly).toBe(isOfficialRuntime ? undefined : true);

  const licences = readFileSync(path.join(resources, 'THIRD-PARTY-LICENSES.txt'), 'utf8');
  expectLicences(licences);
  expect(extractFile(archive, path.join('out', 'THIRD-PARTY-LICENSES.txt')).toString()).toBe(licences);
  const libheif = readFileSync(path.join(`${archive}.unpacked`, 'out/renderer/assets/libheif-bundle.mjs'));
  const original = readFileSync(path.join(root, 'node_modules/libheif-js/libheif-wasm/libheif-bundle.mjs'));
  expect(libheif.equals(original)).toBe(true);

  const policy = path.join(root, 'resources/policy');
  if (existsSync(policy)) expect(fingerprints(path.join(resources, 'policy'))).toEqual(fingerprints(policy));
}

/** Each file under a folder → its hash. */
export function fingerprints(folder: string) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return Object.fromEntries(
    entries
      .filter((entry) => entry.isFile())
      .map((entry) => path.join(entry.parentPath, entry.name))
      .map((file) => [
        path.relative(folder, file),
        createHash('sha256').update(readFileSync(file)).digest('hex'),
      ]),
  );
}
