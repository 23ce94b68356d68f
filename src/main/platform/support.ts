// What the Help menu offers a technician. It works even when the rest of the app could not start.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { app, dialog } from 'electron';
import type { About } from '@/shared/bridge/app';
import { failureError, FailureError } from '@/shared/results';
import { supportReport, type RunningApp } from '../diagnosis/support-report';
import { writeWhole } from '../storage/disk';
import { cacheFolder } from './folders';
import { logError, logFilesIn } from './log';
import { askSavePath } from './save-dialog';
import { isTestingOnly } from './testing-only';

export function about(): About {
  const { electron, chrome } = process.versions;
  return {
    version: app.getVersion(),
    runtime: `Electron ${electron}, Chromium ${chrome}`,
    testingOnly: isTestingOnly(),
  };
}

export function licences(): Promise<string> {
  return readFile(path.join(app.getAppPath(), 'out/THIRD-PARTY-LICENSES.txt'), 'utf8').catch(() => {
    throw failureError('file', 'Daftar lisensi tidak ikut terpasang.');
  });
}

/** Resolves with the file's name, or null when the user chose none. */
export async function saveSupportReport(core: Promise<RunningApp>): Promise<string | null> {
  const file = await askSavePath(`Diagnostik Siplah ${new Date().toISOString().slice(0, 10)}.txt`);
  if (file === null) return null;
  const { version, runtime, testingOnly } = about();
  const dataDir = app.getPath('userData');
  const report = await supportReport({
    about: [`Versi: ${version}${testingOnly ? ' (hanya untuk pengujian)' : ''}`, runtime],
    dataDir,
    cacheDir: cacheFolder(),
    logFiles: logFilesIn(dataDir),
    core,
  });
  await writeWhole(file, report);
  return path.basename(file);
}

/** For when there is no page that could tell of a failure. */
export async function saveSupportReportAlone(core: Promise<RunningApp>): Promise<void> {
  try {
    await saveSupportReport(core);
  } catch (error) {
    if (error instanceof FailureError) dialog.showErrorBox('Laporan tidak tersimpan', error.message);
    else logError(error);
  }
}
