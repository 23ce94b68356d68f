import path from 'node:path';
import log from 'electron-log/node';
import { logEntryOf } from '../diagnosis/redact';

const MAX_LOG_BYTES = 1_000_000;

/** Oldest first. A full log takes the other's place, so the two never pass 2 MB. */
export const logFilesIn = (dataDir: string): [string, string] => [
  path.join(dataDir, 'logs', 'main.old.log'),
  path.join(dataDir, 'logs', 'main.log'),
];

export function logInto(dataDir: string): void {
  // The library would look for the name in a package.json, and writes nothing when an npm install gives it none.
  log.transports.file.setAppName('Siplah Desktop');
  log.transports.file.resolvePathFn = () => logFilesIn(dataDir)[1];
  log.transports.file.maxSize = MAX_LOG_BYTES;
}

/** The one place the log is written. */
export function logError(error: unknown): void {
  log.error(logEntryOf(error));
}
