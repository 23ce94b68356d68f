import path from 'node:path';
import { app } from 'electron';
import log from 'electron-log/node';

log.transports.file.resolvePathFn = () => path.join(app.getPath('userData'), 'logs', 'main.log');

/** Logs the stack alone: an error's other fields may hold headers or input. */
export function logError(error: unknown): void {
  log.error(error instanceof Error ? error.stack : String(error));
}
