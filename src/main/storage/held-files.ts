// Antivirus and sync programs hold a file for seconds, and Windows then refuses to open, move or delete it.
import fs from 'node:fs/promises';
import { retryifyAsync } from 'stubborn-utils';

/** Elsewhere nothing holds a file against another program, so a refusal is nearly always final. */
export const PATIENCE_MS = process.platform === 'win32' ? 6000 : 1000;

const SQLITE_CANTOPEN = 14;

/** Windows gives the same codes for a missing permission, so only time tells the two apart. */
export function isHeld(error: unknown): boolean {
  const { code = '', errcode = 0 } = error as NodeJS.ErrnoException & { errcode?: number };
  return ['EBUSY', 'EPERM', 'EACCES'].includes(code) || (errcode & 0xff) === SQLITE_CANTOPEN;
}

/** Tries again while a file is held, and leaves the process free between the tries. */
export function whenFree<Value>(work: () => Value | Promise<Value>, timeout = PATIENCE_MS): Promise<Value> {
  return retryifyAsync(async () => await work(), { isRetriable: isHeld })({ timeout })();
}

export const readWhole = (file: string): Promise<Buffer> => whenFree(() => fs.readFile(file));

export const move = (from: string, to: string): Promise<void> => whenFree(() => fs.rename(from, to));

export const remove = (file: string): Promise<void> => whenFree(() => fs.rm(file, { force: true }));
