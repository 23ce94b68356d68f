import path from 'node:path';
import { app } from 'electron';
import log from 'electron-log/node';
import { logEntryOf } from '../diagnosis/redact';

log.transports.file.resolvePathFn = () => path.join(app.getPath('userData'), 'logs', 'main.log');

/** The one place the log is written. */
export function logError(error: unknown): void {
  log.error(logEntryOf(error));
}
