import { invoke } from './bridge';

/** Writes a bug to main's log. */
export function reportError(error: unknown): void {
  const description = error instanceof Error ? (error.stack ?? error.message) : String(error);
  invoke('app.reportError', { description: description.slice(0, 10_000) }).catch(() => undefined);
}
