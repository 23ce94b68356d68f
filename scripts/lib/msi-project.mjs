// What the MSI needs beyond the WiX source that electron-builder writes.
import { SetupError } from './run.mjs';

/**
 * @param {string} project
 * @param {RegExp} part
 * @returns {RegExpExecArray}
 */
function find(project, part) {
  const found = part.exec(project);
  if (!found) throw new SetupError(`electron-builder's MSI project no longer has ${part.source}.`);
  return found;
}

/**
 * The builder gives the app's identity only to the Start menu's shortcut. Pinned to the taskbar, a desktop
 * shortcut without it would get a second button for the running app.
 * @param {string} project the WiX source
 * @returns {string}
 */
function identifyDesktopShortcut(project) {
  const [identity] = find(project, /<ShortcutProperty Key="System\.AppUserModel\.ID"[^>]*\/>/);
  const [shortcut, opening] = find(project, /(<Shortcut Id="desktopShortcut"[^>]*)\/>/);
  return project.replace(shortcut, () => `${opening}>${identity}</Shortcut>`);
}

/**
 * Windows Installer calls every Windows since 8.1 "603", but only 10 and later have this value.
 * @param {string} project
 * @returns {string}
 */
function requireWindows10(project) {
  const [condition] = find(project, /<Condition Message="Windows 7.*?<\/Condition>/);
  return project.replace(
    condition,
    String.raw`<Property Id="WINDOWSMAJORVERSION" Secure="yes">
      <RegistrySearch Id="windowsMajorVersion" Root="HKLM" Key="SOFTWARE\Microsoft\Windows NT\CurrentVersion" Name="CurrentMajorVersionNumber" Type="raw"/>
    </Property>
    <Condition Message="Siplah Desktop memerlukan Windows 10 atau yang lebih baru.">Installed OR WINDOWSMAJORVERSION</Condition>`,
  );
}

/**
 * A new executable beside the old, locked archive fails its integrity check, so nothing may still be running.
 * `--quit` reaches only the installing user's app, and `taskkill` ends the others, whose drafts are already on disk.
 * Both run before InstallValidate, which looks for files in use and is followed by the old version's removal.
 * @param {string} project
 * @returns {string}
 */
function closeRunningApp(project) {
  const [, executable] = find(project, /<File Name="([^"]+)"[^>]* Id="mainExecutable"/);
  const [files] = find(project, /<Feature Id="ProductFeature"/);
  const steps = {
    quitApp: `&quot;[APPLICATIONFOLDER]${executable}&quot; --quit --version`,
    endApp: `&quot;[System64Folder]taskkill.exe&quot; /F /IM &quot;${executable}&quot;`,
  };
  const actions = Object.entries(steps).map(
    ([id, command]) =>
      `<CustomAction Id="${id}" Directory="TARGETDIR" ExeCommand="${command}" Execute="immediate" Return="ignore"/>`,
  );
  const when = '(WIX_UPGRADE_DETECTED OR Installed) AND NOT UPGRADINGPRODUCTCODE';
  return project.replace(
    files,
    `${actions.join('\n    ')}
    <InstallExecuteSequence>
      <Custom Action="quitApp" Before="endApp">${when}</Custom>
      <Custom Action="endApp" Before="InstallValidate">${when}</Custom>
    </InstallExecuteSequence>
    ${files}`,
  );
}

/**
 * @param {string} project the WiX source
 * @returns {string}
 */
export function finishMsiProject(project) {
  return closeRunningApp(requireWindows10(identifyDesktopShortcut(project)));
}
