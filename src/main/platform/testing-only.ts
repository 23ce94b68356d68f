import { readFileSync } from 'node:fs';
import path from 'node:path';
import { app, type BrowserWindow } from 'electron';

/** Packaging marks an app that is not built on the official Electron. */
export function isTestingOnly(): boolean {
  const manifest = readFileSync(path.join(app.getAppPath(), 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { testingOnly?: boolean }).testingOnly === true;
}

/** In the title, since a renamed file loses its warning and few users open the About box. */
export function warnIfTestingOnly(window: BrowserWindow): void {
  if (!isTestingOnly()) return;
  const mark = (title: string): void => window.setTitle(`${title} (hanya untuk pengujian)`);
  mark(window.getTitle());
  window.on('page-title-updated', (event, title) => {
    event.preventDefault();
    mark(title);
  });
}
