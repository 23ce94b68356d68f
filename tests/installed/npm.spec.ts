import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { fallbackDirectory } from '../../scripts/lib/fallback-runtime.mjs';
import { root } from '../e2e/support/launch';
import { isOfficialRuntime, runtimeFolder, version } from './support/build-packages';
import { expectLicences } from './support/contents';
import { printed, withApp } from './support/drive';
import { buyAndShowPdf } from './support/purchase';
import { expect, output, plainEnvironment, test, type User } from './support/user';

test.skip(
  process.platform === 'win32',
  'There, npm and npx are batch files, which these tests cannot signal.',
);

const COMMAND = ['--no', '--', 'siplah-desktop'];
const npm = (cwd: string, ...args: string[]) =>
  output('npm', [...args, '--loglevel=error', '--no-audit', '--no-fund'], { cwd, env: plainEnvironment() });

/** The last commit, with no libraries and no build. */
function freshClone(user: User) {
  const clone = path.join(user.folder, 'clone');
  output('git', ['clone', '--quiet', '--depth=1', pathToFileURL(root).href, clone]);
  return clone;
}

const SOURCES = {
  "npm pack's tarball": (clone: string) => path.join(clone, npm(clone, 'pack').trim().split('\n').at(-1)!),
  'a git URL': (clone: string) => `git+${pathToFileURL(clone).href}`,
};

for (const [source, specOf] of Object.entries(SOURCES)) {
  test(`installed from ${source} @portable`, async ({ user }) => {
    const npx = (...args: string[]) => user.run('npx', [...COMMAND, ...args]);
    const spec = specOf(freshClone(user));
    writeFileSync(path.join(user.folder, 'package.json'), '{}');
    npm(user.folder, 'install', spec);
    // Where the command would fetch the runtime to, so that the test need not fetch it again.
    const cached = isOfficialRuntime
      ? path.join(user.folder, 'node_modules/electron/dist')
      : path.join(user.folder, '.cache/siplah-desktop', path.basename(fallbackDirectory));
    cpSync(runtimeFolder, cached, { recursive: true, verbatimSymlinks: true });
    user.takeFolder();

    await test.step('holds the bundle and its command, and no sources', () => {
      const folder = path.join(user.folder, 'node_modules/siplah-desktop');
      expect(readdirSync(folder).sort()).toEqual([
        'README.md',
        'bin',
        'out',
        'package.json',
        'resources',
        'scripts',
      ]);
      expectLicences(readFileSync(path.join(folder, 'out/THIRD-PARTY-LICENSES.txt'), 'utf8'));
    });

    await test.step('answers on the command line', () => {
      expect(npx('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
      expect(npx('--help')).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('siplah-desktop server'),
      });
      expect(npx('server', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--port') });
      expect(npx('sever')).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('Unknown command "sever"'),
      });
      if (process.platform === 'linux')
        expect(user.run('npx', COMMAND, { DISPLAY: '', WAYLAND_DISPLAY: '' }).stderr).toContain(
          'needs a desktop',
        );
    });

    await test.step('runs the practice marketplace, and stops it', async () => {
      const server = user.start('npx', [...COMMAND, 'server', '--port=0', '--data=market']);
      const url = await printed(server.stdout, /http:\S+(?=\s)/);
      expect((await fetch(`${url}/sanctum/csrf-cookie`)).ok).toBe(true);
      expect(existsSync(path.join(user.folder, 'market'))).toBe(true);
      await user.stop(server);
      await expect
        .poll(() =>
          fetch(url).then(
            () => 'up',
            () => 'down',
          ),
        )
        .toBe('down');
    });

    await test.step('buys and shows a PDF', () => withApp(user, ['npx', ...COMMAND], buyAndShowPdf));
  });
}

test("the checkout's own npm ci builds nothing @portable", ({ user }) => {
  const clone = freshClone(user);
  npm(clone, 'ci');
  expect(['node_modules', 'out'].map((name) => existsSync(path.join(clone, name)))).toEqual([true, false]);
});
