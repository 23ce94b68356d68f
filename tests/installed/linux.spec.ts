import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { builtPackage, isOfficialRuntime, version } from './support/build-packages';
import { expectReleaseContents } from './support/contents';
import { withApp } from './support/drive';
import { buyAndShowPdf, findOrder } from './support/purchase';
import { liveThrough } from './support/life-cycle';
import { asAdministrator, expect, output, test } from './support/user';

test.skip(process.platform !== 'linux', 'These packages are for Linux.');

const NAME = 'siplah-desktop';
const FOLDER = `/opt/${NAME}`;
const installedField = (field: string) => output('dpkg-query', ['-W', `-f=\${${field}}`, NAME]);

/** The same package under a lower version, with a file that the new one has dropped. */
function olderRelease(deb: string, folder: string) {
  const stage = path.join(folder, 'older');
  output('dpkg-deb', ['--raw-extract', deb, stage]);
  const control = path.join(stage, 'DEBIAN/control');
  writeFileSync(control, readFileSync(control, 'utf8').replace(/^Version: .*/m, 'Version: 0.0.1'));
  writeFileSync(path.join(stage, FOLDER, 'dropped'), '');
  output('dpkg-deb', ['--root-owner-group', '-Znone', '--build', stage, `${stage}.deb`]);
  rmSync(stage, { recursive: true });
  return `${stage}.deb`;
}

test('the .deb', async ({ user }) => {
  const deb = builtPackage('.deb');
  const executable = `/usr/bin/${NAME}`;
  let ownFiles: string[] = [];
  await liveThrough(user, {
    executable,
    resources: `${FOLDER}/resources`,
    install: () => asAdministrator('dpkg', '--install', olderRelease(deb, user.folder)),
    replace: () => asAdministrator('dpkg', '--install', deb),
    remove: () => asAdministrator('dpkg', '--purge', NAME),
    async inspect(orderNo) {
      ownFiles = output('dpkg', ['--listfiles', NAME])
        .split('\n')
        .filter((file) => file.includes(NAME));
      expect(installedField('Version')).toBe(version.replace('-', '~'));
      expect(existsSync(`${FOLDER}/dropped`)).toBe(false);
      expect(output('dpkg', ['--verify', NAME]).match(/^(?!missing +\/usr\/share\/doc).+/gm)).toBeNull();
      expect(/for testing only/.test(installedField('Description'))).toBe(!isOfficialRuntime);
      expect(path.basename(deb).includes('testing-only')).toBe(!isOfficialRuntime);
      expect(readdirSync(`${FOLDER}/locales`)).toEqual(['en-US.pak', 'id.pak']);
      expect(readdirSync(FOLDER)).toContain('LICENSES.chromium.html');

      const entry = readFileSync(`/usr/share/applications/${NAME}.desktop`, 'utf8').split('\n');
      expect(entry).toEqual(
        expect.arrayContaining(['MimeType=x-scheme-handler/siplah;', `Exec=${executable} %U`]),
      );
      expect(existsSync(`/usr/share/icons/hicolor/48x48/apps/${NAME}.png`)).toBe(true);

      await test.step('the sandbox also stands on its helper alone', async () => {
        expect(statSync(`${FOLDER}/chrome-sandbox`)).toMatchObject({ uid: 0, mode: 0o104755 });
        await withApp(user, [executable, '--disable-namespace-sandbox'], findOrder(orderNo));
      });

      await test.step('answers --version and --help without a screen, and is no Node', () => {
        const asked = user.run(executable, ['--version'], { ELECTRON_RUN_AS_NODE: '1', DISPLAY: '' });
        expect([asked.status, asked.stdout]).toEqual([0, expect.stringContaining(version)]);
        expect(user.run(executable, ['--help']).stdout).toContain('--backend');
      });
    },
  });
  expect(ownFiles.filter((file) => existsSync(file))).toEqual([]);
});

test('the tarball @portable', async ({ user }) => {
  const tarball = builtPackage('.tar.gz');
  output('tar', ['-xzf', tarball, '-C', user.folder]);
  const folder = path.join(user.folder, path.basename(tarball, '.tar.gz'));
  expect(folder.includes('testing-only')).toBe(!isOfficialRuntime);
  await expectReleaseContents(path.join(folder, NAME), path.join(folder, 'resources'));
  await withApp(user, [path.join(folder, NAME)], buyAndShowPdf);
});
