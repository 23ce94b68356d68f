import os from 'node:os';
import path from 'node:path';
import { app } from 'electron';
import { parseArguments } from '../settings/arguments';

/** Windows cannot name it once it is redirected to a place that is gone, such as a removed OneDrive. */
export function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return path.join(os.homedir(), 'Documents');
  }
}

/** An app that was given a data folder of its own keeps everything there. */
const isSelfContained = (): boolean => parseArguments(process.argv.slice(1)).userDataDir !== null;

export function defaultArchiveFolder(): string {
  return path.join(isSelfContained() ? app.getPath('userData') : documentsFolder(), 'Arsip SIPLah');
}

export function cacheFolder(): string {
  const local = process.platform === 'win32' && !isSelfContained() && process.env.LOCALAPPDATA;
  return local ? path.join(local, app.name) : app.getPath('userData');
}
