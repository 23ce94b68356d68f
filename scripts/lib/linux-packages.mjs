import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import path from 'node:path';
import { LINUX_SIZES, linuxIcon } from './icons.mjs';
import { root, runOrFail } from './run.mjs';

const NAME = 'siplah-desktop';
/** What Electron links to, and libnotify, which it loads. Debian 13 and Ubuntu 24.04 have the t64 names. */
const DEPENDS = [
  ...['libasound2', 'libatk-bridge2.0-0', 'libatk1.0-0', 'libatspi2.0-0'].map(eitherName),
  ...['libcups2', 'libglib2.0-0', 'libgtk-3-0'].map(eitherName),
  ...['libc6', 'libcairo2', 'libdbus-1-3', 'libexpat1', 'libgbm1', 'libgcc-s1', 'libnotify4', 'libnspr4'],
  ...['libnss3', 'libpango-1.0-0', 'libudev1', 'libx11-6', 'libxcb1', 'libxcomposite1', 'libxdamage1'],
  ...['libxext6', 'libxfixes3', 'libxkbcommon0', 'libxrandr2'],
];

/**
 * @typedef {object} Build
 * @property {string} unpacked the app's folder; the packages go beside it
 * @property {string} version
 * @property {string} suffix ends each file's name
 * @property {string | null} warning opens the description
 */

/**
 * @param {string} name
 * @returns {string}
 */
function eitherName(name) {
  return `${name}t64 | ${name}`;
}

/**
 * @param {Build} build
 * @returns {Promise<string>} the file
 */
export async function buildTarball({ unpacked, version, suffix }) {
  const name = `${NAME}-${version}-linux-${process.arch}${suffix}`;
  const file = path.join(path.dirname(unpacked), `${name}.tar.gz`);
  const neutral = ['--owner=0', '--group=0', '--numeric-owner', '--mode=u=rwX,go=rX', '--sort=name'];
  await runOrFail('tar', ['-czf', file, ...neutral, `--transform=s,^\\.,${name},S`, '-C', unpacked, '.']);
  return file;
}

/**
 * Lays the package's files out as they will be installed.
 * @param {string} unpacked
 * @param {string} stage
 */
function layOut(unpacked, stage) {
  /** @type {(from: string, to: string) => void} */
  const copy = (from, to) => fs.cpSync(path.resolve(root, from), path.join(stage, to), { recursive: true });
  copy(unpacked, `opt/${NAME}`);
  copy('resources/packaging/apparmor-profile', `opt/${NAME}/resources/apparmor-profile`);
  copy(`resources/packaging/${NAME}.desktop`, `usr/share/applications/${NAME}.desktop`);
  copy('out/THIRD-PARTY-LICENSES.txt', `usr/share/doc/${NAME}/copyright`);
  copy('resources/icon.svg', `usr/share/icons/hicolor/scalable/apps/${NAME}.svg`);
  for (const size of LINUX_SIZES)
    copy(linuxIcon(size), `usr/share/icons/hicolor/${size}x${size}/apps/${NAME}.png`);
  fs.mkdirSync(path.join(stage, 'usr/bin'));
  fs.symlinkSync(`/opt/${NAME}/${NAME}`, path.join(stage, 'usr/bin', NAME));
}

/**
 * @param {Build} build
 * @param {string} architecture
 * @param {string} stage
 */
function describe({ version, warning }, architecture, stage) {
  const files = fs
    .readdirSync(stage, { recursive: true, encoding: 'utf8' })
    .map((file) => ({ file, stats: fs.lstatSync(path.join(stage, file)) }))
    .filter(({ stats }) => stats.isFile());
  const control = [
    `Package: ${NAME}`,
    // To dpkg a tilde sorts before the release, as a hyphen does in npm's versions.
    `Version: ${version.replace('-', '~')}`,
    `Architecture: ${architecture}`,
    // The format demands an address. This domain is reserved, and reaches no one.
    'Maintainer: Siplah Desktop <nobody@siplah-desktop.invalid>',
    `Installed-Size: ${files.reduce((sum, { stats }) => sum + Math.ceil(stats.size / 1024), 0)}`,
    `Depends: ${DEPENDS.join(', ')}`,
    'Recommends: libsecret-1-0, xdg-utils',
    'Section: misc',
    'Priority: optional',
    `Description: desktop client for the SIPLah school marketplace${warning ? ' (for testing only)' : ''}`,
    ...(warning ? [` ${warning}`, ' .'] : []),
    ' Indonesian schools buy through SIPLah. This client serves both schools and',
    ' sellers, and comes with a practice marketplace.',
  ];
  const sums = files.map(({ file }) => {
    const sum = createHash('md5').update(fs.readFileSync(path.join(stage, file)));
    return `${sum.digest('hex')}  ${file}\n`;
  });
  const folder = path.join(stage, 'DEBIAN');
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'control'), `${control.join('\n')}\n`);
  fs.writeFileSync(path.join(folder, 'md5sums'), sums.join(''));
  for (const script of ['postinst', 'postrm']) {
    const text = fs.readFileSync(path.join(root, 'resources/packaging', script));
    fs.writeFileSync(path.join(folder, script), text, { mode: 0o755 });
  }
}

/**
 * @param {Build} build
 * @returns {Promise<string | null>} the file, or null on a system without dpkg
 */
export async function buildDeb(build) {
  const dpkg = spawnSync('dpkg', ['--print-architecture'], { encoding: 'utf8' });
  if (dpkg.status !== 0) return null;
  const architecture = dpkg.stdout.trim();
  const folder = path.dirname(build.unpacked);
  const file = path.join(folder, `${NAME}-${build.version}-linux-${architecture}${build.suffix}.deb`);
  const stage = fs.mkdtempSync(path.join(folder, '.deb-'));
  try {
    layOut(build.unpacked, stage);
    describe(build, architecture, stage);
    await runOrFail('chmod', ['-R', 'u=rwX,go=rX,a-s', stage]);
    // Chromium turns to this helper where the kernel gives users no namespaces.
    fs.chmodSync(path.join(stage, 'opt', NAME, 'chrome-sandbox'), 0o4755);
    await runOrFail('dpkg-deb', ['--root-owner-group', '-Zxz', '-z3', '--build', stage, file], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  } finally {
    fs.rmSync(stage, { recursive: true, force: true });
  }
  return file;
}
