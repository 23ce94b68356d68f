import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { app, nativeTheme } from 'electron';
import type { Preferences } from '@/shared/bridge/preferences';
import type { SettingsStore } from '../settings/settings-store';
import { writeWhole } from '../storage/disk';

/** An argument is quoted once for the desktop entry's command, and again for its file. */
const quoted = (argument: string): string =>
  `"${argument
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')}"`;

/** Run from its sources, the executable is Electron itself and needs the app's folder. */
const ownArguments = (): string[] => (app.isPackaged ? [] : [app.getAppPath()]);
const autostartFile = (): string => path.join(app.getPath('appData'), 'autostart', 'siplah-desktop.desktop');

function desktopEntry(args: string[]): string {
  const command = [process.execPath, ...args].map(quoted).join(' ');
  return `[Desktop Entry]\nType=Application\nName=Siplah Desktop\nExec=${command}\n`;
}

export async function setStartAtLogin(enabled: boolean): Promise<void> {
  const args = [...ownArguments(), '--tray'];
  if (process.platform !== 'linux') app.setLoginItemSettings({ openAtLogin: enabled, args });
  else if (enabled) await writeWhole(autostartFile(), desktopEntry(args));
  else await rm(autostartFile(), { force: true });
}

/** An earlier release's entry opens the window. One that the user has changed or switched off is left alone. */
export async function renewStartAtLogin(): Promise<void> {
  const args = ownArguments();
  if (process.platform === 'linux') {
    const entry = await readFile(autostartFile(), 'utf8').catch(() => null);
    if (entry === desktopEntry(args)) await setStartAtLogin(true);
  } else if (process.platform === 'win32') {
    const { openAtLogin, executableWillLaunchAtLogin } = app.getLoginItemSettings({ args });
    if (openAtLogin && executableWillLaunchAtLogin) await setStartAtLogin(true);
  }
}

/** The page reads the theme from the app's state. This is for the menus and the window's frame. */
export function applyTheme({ theme }: Pick<Preferences, 'theme'>): void {
  nativeTheme.themeSource = theme;
}

export async function savePreferences(settings: SettingsStore, changes: Partial<Preferences>): Promise<void> {
  // The system is not told of a change that the policy would then refuse.
  settings.refuseLocked(changes);
  if (changes.startAtLogin !== undefined) await setStartAtLogin(changes.startAtLogin);
  settings.save(changes);
  applyTheme(settings.current);
}
