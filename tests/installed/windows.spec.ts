import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { buildOlder, builtPackage, version } from './support/build-packages';
import { liveThrough } from './support/life-cycle';
import { expect, output, test } from './support/user';

test.skip(process.platform !== 'win32', 'The MSI is for Windows.');

const SHORTCUT = 'Siplah Desktop.lnk';

/** Only 0 will do: 3010 would mean that a file was still in use, and waits for a restart. */
function msiexec(action: string, msi = builtPackage('.msi')) {
  const log = test.info().outputPath(`msiexec-${action.slice(1)}-${path.basename(msi)}.log`);
  const { status } = spawnSync('msiexec', [action, msi, '/qn', '/norestart', '/l*v', log]);
  expect(status, `see ${log}`).toBe(0);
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
  test.slow();
  const older = buildOlder('.msi', path.join(user.folder, 'older'));
  await liveThrough(user, {
    executable: path.join(folder, 'Siplah Desktop.exe'),
    resources: path.join(folder, 'resources'),
    install: () => msiexec('/i', older),
    replace: () => msiexec('/i'),
    closesApp: true,
    remove: () => msiexec('/x'),
    inspect() {
      const file = `(Get-Item '${path.join(folder, 'Siplah Desktop.exe')}').VersionInfo.FileVersion`;
      expect(output('powershell', ['-NoProfile', '-Command', file])).toContain(version);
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
