import path from 'node:path';
import { builtPackage, isOfficialRuntime } from './support/build-packages';
import { liveThrough } from './support/life-cycle';
import { asAdministrator, expect, output, test } from './support/user';

test.skip(process.platform !== 'darwin', 'The DMG and the PKG are for macOS.');

const APP = '/Applications/Siplah Desktop.app';
const executable = `${APP}/Contents/MacOS/Siplah Desktop`;
const removeApp = () => asAdministrator('rm', '-rf', APP);

const installed = {
  executable,
  resources: `${APP}/Contents/Resources`,
  inspect() {
    output('codesign', ['--verify', '--deep', '--strict', APP]);
    const info = JSON.parse(output('plutil', ['-convert', 'json', '-o', '-', `${APP}/Contents/Info.plist`]));
    expect(info).toMatchObject({
      CFBundleIdentifier: 'id.siplah.desktop',
      CFBundleURLTypes: [{ CFBundleURLSchemes: ['siplah'] }],
    });
    if (isOfficialRuntime)
      expect(output('lipo', ['-archs', executable]).trim().split(' ').sort()).toEqual(['arm64', 'x86_64']);
  },
};

test('the DMG', async ({ user }) => {
  const install = () => {
    const volume = path.join(user.folder, 'volume');
    output('hdiutil', ['attach', builtPackage('.dmg'), '-nobrowse', '-readonly', '-mountpoint', volume]);
    try {
      removeApp();
      asAdministrator('ditto', path.join(volume, path.basename(APP)), APP);
    } finally {
      output('hdiutil', ['detach', volume, '-force']);
    }
  };
  await liveThrough(user, { ...installed, install, replace: install, remove: removeApp });
});

test('the PKG', async ({ user }) => {
  const install = () => asAdministrator('installer', '-pkg', builtPackage('.pkg'), '-target', '/');
  const remove = () => {
    removeApp();
    asAdministrator('pkgutil', '--forget', 'id.siplah.desktop');
  };
  await liveThrough(user, { ...installed, install, replace: install, closesApp: true, remove });
});
