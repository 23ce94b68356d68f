import { SetupError } from './run.mjs';

/**
 * The builder gives the app's identity only to the Start menu's shortcut. Pinned to the taskbar, a desktop
 * shortcut without it would get a second button for the running app.
 * @param {string} project the WiX source
 * @returns {string}
 */
export function identifyDesktopShortcut(project) {
  const identity = /<ShortcutProperty Key="System\.AppUserModel\.ID"[^>]*\/>/.exec(project)?.[0];
  const shortcut = /(<Shortcut Id="desktopShortcut"[^>]*)\/>/;
  if (identity === undefined || !shortcut.test(project))
    throw new SetupError("electron-builder's MSI project no longer has the shortcuts that were expected.");
  return project.replace(shortcut, `$1>${identity}</Shortcut>`);
}
