// The MSI's source as electron-builder really writes it, and the PKG's script. Neither is compiled or installed here.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { DOMParser } from '@xmldom/xmldom';
import { Arch, Packager, WinPackager } from 'app-builder-lib';
import { getEffectiveOptions } from 'app-builder-lib/out/options/CommonWindowsInstallerConfiguration.js';
import * as msi from 'app-builder-lib/out/targets/MsiTarget.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { finishMsiProject } from '../../scripts/lib/msi-project.mjs';
import { root } from '../../scripts/lib/run.mjs';
import { tempDir } from '../integration/client/support/app';

async function msiSource() {
  const app = tempDir();
  for (const name of ['Siplah Desktop.exe', 'ffmpeg.dll']) writeFileSync(path.join(app, name), '');
  const packager = new Packager({ projectDir: root });
  await packager.validateConfig();
  Object.assign(packager, { _appInfo: { type: 'module' } });
  const windows = new WinPackager(packager);
  windows.getIconPath = async () => 'icon.ico';
  const target = new (msi.default.default ?? msi.default)(windows, app);
  return target.writeManifest(app, Arch.x64, getEffectiveOptions(target.options, windows));
}

describe('the MSI', () => {
  async function elements() {
    const refuse = (problem) => expect.unreachable(problem);
    const parser = new DOMParser({ errorHandler: refuse });
    const source = parser.parseFromString(finishMsiProject(await msiSource()), 'text/xml');
    return (tag) =>
      Array.from(source.getElementsByTagName(tag), (element) => ({
        ...Object.fromEntries(Array.from(element.attributes, ({ name, value }) => [name, value])),
        text: element.textContent.trim(),
        within: element.parentNode.getAttribute('Id') || element.parentNode.tagName,
      }));
  }

  test('closes the app before it looks for files in use, on an upgrade, a repair and a removal', async () => {
    const all = await elements();
    const passing = { Execute: 'immediate', Return: 'ignore' };
    expect(all('CustomAction')).toMatchObject([
      { Id: 'quitApp', ExeCommand: '"[APPLICATIONFOLDER]Siplah Desktop.exe" --quit --version', ...passing },
      { Id: 'endApp', ExeCommand: '"[System64Folder]taskkill.exe" /F /IM "Siplah Desktop.exe"', ...passing },
    ]);
    const when = {
      within: 'InstallExecuteSequence',
      text: expect.stringContaining('WIX_UPGRADE_DETECTED OR Installed'),
    };
    expect(all('Custom')).toMatchObject([
      { Action: 'quitApp', Before: 'endApp', ...when },
      { Action: 'endApp', Before: 'InstallValidate', ...when },
    ]);
    // Its default place is after InstallValidate.
    expect(all('MajorUpgrade').map((each) => each.Schedule)).toEqual([undefined]);
  });

  test('needs Windows 10, but can be removed from any', async () => {
    const all = await elements();
    expect(all('RegistrySearch')).toMatchObject([
      {
        within: 'WINDOWSMAJORVERSION',
        Key: String.raw`SOFTWARE\Microsoft\Windows NT\CurrentVersion`,
        Name: 'CurrentMajorVersionNumber',
      },
    ]);
    expect(all('Condition').map(({ text }) => text)).toEqual(['Installed OR WINDOWSMAJORVERSION']);
  });

  test("gives both shortcuts the app's identity", async () => {
    expect((await elements())('ShortcutProperty')).toMatchObject([
      { within: 'desktopShortcut', Value: 'id.siplah.desktop' },
      { within: 'startMenuShortcut', Value: 'id.siplah.desktop' },
    ]);
  });

  test('is not built from a source that has changed under it', async () => {
    const changed = (await msiSource()).replace('Windows 7', 'Windows 8');
    expect(() => finishMsiProject(changed)).toThrow(/no longer has/);
  });
});

test.skipIf(process.platform === 'win32')(
  "the PKG's script closes the app that it replaces, and no other copy",
  async () => {
    const running = async (applications) => {
      const executable = path.join(applications, 'Siplah Desktop.app/Contents/MacOS/Siplah Desktop');
      mkdirSync(path.dirname(executable), { recursive: true });
      symlinkSync('/bin/cat', executable);
      const child = spawn(executable);
      onTestFinished(() => void child.kill());
      await once(child, 'spawn');
      return child;
    };
    const applications = tempDir();
    const [replaced, other] = [await running(applications), await running(tempDir())];
    const ended = once(replaced, 'exit');
    const preinstall = () =>
      promisify(execFile)(path.join(root, 'resources/packaging/pkg-scripts/preinstall'), [
        'a.pkg',
        applications,
      ]);
    await preinstall();
    expect(await ended).toEqual([null, 'SIGTERM']);
    await preinstall();
    expect(other.signalCode).toBeNull();
  },
);
