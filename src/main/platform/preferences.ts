import { rm } from 'node:fs/promises';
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

export async function setStartAtLogin(enabled: boolean): Promise<void> {
  // Run from its sources, the executable is Electron itself and needs the app's folder.
  const args = app.isPackaged ? [] : [app.getAppPath()];
  if (process.platform !== 'linux') {
    app.setLoginItemSettings({ openAtLogin: enabled, args });
    return;
  }
  const file = path.join(app.getPath('appData'), 'autostart', 'siplah-desktop.desktop');
  const command = [process.execPath, ...args].map(quoted).join(' ');
  await (enabled
    ? writeWhole(file, `[Desktop Entry]\nType=Application\nName=Siplah Desktop\nExec=${command}\n`)
    : rm(file, { force: true }));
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
