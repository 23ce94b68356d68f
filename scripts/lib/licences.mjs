// Writes out/THIRD-PARTY-LICENSES.txt from the modules that the bundles really hold.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^((mit-)?licen[cs]e|copying|notice)/i;
/** Vite's licence goes on to list its own tools, none of which ends up in a bundle. */
const VITE_TOOLING = /\s*# Licenses of bundled dependencies\nThe published Vite[^]*/;
const RULE = '='.repeat(78);
export const PDFJS_DATA = ['wasm', 'standard_fonts', 'cmaps', 'iccs'];

const INTRODUCTION = `Siplah Desktop: third-party licences

Siplah Desktop contains the software, fonts and data below, each under its own terms.`;

/**
 * Package → what has to be said about it, and its subfolders that hold more licences.
 * @type {Record<string, { note?: string, folders?: string[] }>}
 */
const PARTICULARS = {
  electron: {
    note: `Electron contains Chromium, Node.js, V8 and FFmpeg. Their licences, and those of their parts, are in
LICENSES.chromium.html: beside the executable, or in Contents/Resources on macOS.`,
  },
  'idn-area-data': {
    folders: ['data'],
    note: `The practice marketplace's provinces, regencies, districts and villages come from idn-area-data, whose data
is available under the Open Database License (ODbL) 1.0. The data is included unchanged.`,
  },
  'libheif-js': {
    folders: ['libheif-wasm'],
    note: `HEIC pictures are decoded by libheif and libde265, both under the GNU Lesser General Public License,
version 3. That licence and the GNU General Public License follow. Their sources are at
https://github.com/strukturag/libheif and https://github.com/strukturag/libde265.

The library is one unmodified file, out/renderer/assets/libheif-bundle.mjs, which is loaded when it is needed.
An installed app keeps it in app.asar.unpacked in its resources folder. You may replace it with a compatible
build of your own, and reverse-engineer the app to debug such a change.`,
  },
  'pdfjs-dist': {
    folders: PDFJS_DATA,
    note: `The Liberation fonts are included unchanged. Their project is at https://github.com/liberationfonts.`,
  },
  tldts: {
    note: 'It contains the Public Suffix List (https://publicsuffix.org), which is under the MPL 2.0.',
  },
};

/** @type {(file: string) => string} */
const read = (file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n').trim();

/**
 * @param {string} title
 * @param {(string | undefined)[]} parts
 * @returns {string}
 */
function section(title, parts) {
  return [`${RULE}\n${title}\n${RULE}`, ...parts.filter(Boolean)].join('\n\n');
}

/**
 * @param {string} root
 * @param {string} name
 * @returns {string} the copy that the project keeps for a package that brings none
 */
function keptLicence(root, name) {
  const file = `resources/licences/${name.replace('/', '__')}.txt`;
  if (!existsSync(path.join(root, file)))
    throw new Error(`${name} is bundled, but its licence's text was not found. Put it in ${file}.`);
  return read(path.join(root, file));
}

/**
 * @param {string} root
 * @param {string} folder
 * @returns {string}
 */
function packageSection(root, folder) {
  const { name, version, license, repository, author } = JSON.parse(read(path.join(folder, 'package.json')));
  const { note, folders = [] } = PARTICULARS[name] ?? {};
  const texts = ['', ...folders].flatMap((inner) =>
    readdirSync(path.join(folder, inner))
      .filter((file) => LICENCE_FILE.test(file))
      .map(
        (file) =>
          `--- ${path.posix.join(inner, file)} ---\n\n${read(path.join(folder, inner, file)).replace(VITE_TOOLING, '')}`,
      ),
  );
  if (texts.length === 0) {
    // Some name the MIT licence and their author, and leave the text out.
    if (license === 'MIT' && author) texts.push(`By ${author.name ?? author}.`, keptLicence(root, 'MIT'));
    else texts.push(keptLicence(root, name));
  }
  const source = repository?.url ?? repository;
  return section(`${name} ${version}${license ? ` (${license})` : ''}`, [
    source && `Source: ${source.replace(/^git\+/, '')}`,
    note,
    ...texts,
  ]);
}

/**
 * pdfmake and pdf.js come already bundled with other libraries, which only their source maps name.
 * @param {string} file
 * @returns {string[]} package names
 */
function embeddedIn(file) {
  const map = `${file.replace('.min.', '.')}.map`;
  if (!/node_modules\/(pdfmake|pdfjs-dist)\//.test(file) || !existsSync(map)) return [];
  /** @type {string[]} */
  const sources = JSON.parse(read(map)).sources;
  return sources.flatMap((source) => PACKAGE_FOLDER.exec(source)?.[0].split('node_modules/').at(-1) ?? []);
}

/**
 * @param {string} root
 * @param {Set<string>} files
 * @returns {string}
 */
function notices(root, files) {
  /** @type {(name: string) => string} */
  const folderOf = (name) => path.join(root, 'node_modules', name);
  // Vite and Rolldown put helpers of their own into the bundles. The HEIC decoder is copied, not bundled.
  const folders = new Set(['electron', 'libheif-js', 'rolldown', 'vite'].map(folderOf));
  const sections = new Set([section('Roboto (OFL-1.1), the font in PDFs', [keptLicence(root, 'roboto')])]);
  for (const file of files) {
    const folder = PACKAGE_FOLDER.exec(file)?.[0];
    if (folder === undefined) continue;
    folders.add(path.resolve(folder));
    for (const name of embeddedIn(file)) {
      if (existsSync(folderOf(name))) folders.add(folderOf(name));
      else sections.add(section(name, [keptLicence(root, name)]));
    }
  }
  for (const folder of folders) sections.add(packageSection(root, folder));
  return `${[INTRODUCTION, ...[...sections].sort()].join('\n\n\n')}\n`;
}

/**
 * @param {string} root
 * @returns {{ collect: () => import('vite').Plugin, write: () => import('vite').Plugin }}
 *   `collect` goes into every build, and `write` into the last
 */
export function thirdPartyLicences(root) {
  /** @type {Set<string>} */
  const files = new Set();
  return {
    collect: () => ({
      name: 'collect-licences',
      apply: 'build',
      // Before Vite drops the chunks that hold only styles.
      renderChunk(_code, { moduleIds }) {
        for (const id of moduleIds) files.add(id.replace(/^\0|\?.*$/g, '').replaceAll('\\', '/'));
      },
    }),
    write: () => ({
      name: 'write-licences',
      apply: 'build',
      writeBundle: () => writeFileSync(path.join(root, 'out/THIRD-PARTY-LICENSES.txt'), notices(root, files)),
    }),
  };
}
