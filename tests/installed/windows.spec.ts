import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { builtPackage } from './support/build-packages';
import { liveThrough } from './support/life-cycle';
import { expect, output, test } from './support/user';

test.skip(process.platform !== 'win32', 'The MSI is for Windows.');

const SHORTCUT = 'Siplah Desktop.lnk';
const RESTART_WANTED = 3010;

function msiexec(action: string) {
  const log = test.info().outputPath(`msiexec-${action.slice(1)}.log`);
  const { status } = spawnSync('msiexec', [action, builtPackage('.msi'), '/qn', '/norestart', '/l*v', log]);
  expect([0, RESTART_WANTED], `see ${log}`).toContain(status);
}

function identityOfShortcutIn(folder: string) {
  const item = `(New-Object -ComObject Shell.Application).NameSpace('${folder}').ParseName('${SHORTCUT}')`;
  return output('powershell', [
    '-NoProfile',
    '-Command',
    `${item}.ExtendedProperty('System.AppUserModel.ID')`,
  ]).trim();
}

test('the MSI', async ({ user }) => {
  const folder = path.join(process.env.ProgramFiles!, 'Siplah Desktop');
  await liveThrough(user, {
    executable: path.join(folder, 'Siplah Desktop.exe'),
    resources: path.join(folder, 'resources'),
    install: () => msiexec('/i'),
    // Writes every file and shortcut again.
    replace: () => msiexec('/famus'),
    remove: () => msiexec('/x'),
    inspect() {
      const places = [
        path.join(process.env.ProgramData!, 'Microsoft/Windows/Start Menu/Programs'),
        path.join(process.env.PUBLIC!, 'Desktop'),
      ];
      expect(places.map(identityOfShortcutIn)).toEqual(['id.siplah.desktop', 'id.siplah.desktop']);
      const handler = output('reg', ['query', 'HKCU\\Software\\Classes\\siplah\\shell\\open\\command']);
      expect(handler).toContain(folder);
    },
  });
});
