// The run's temporary folder, and what must end with it.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const root = path.resolve(import.meta.dirname, '../..');

const workspace = mkdtempSync(path.join(tmpdir(), 'siplah-bench-'));
const endings: (() => void)[] = [];

export const atEnd = (end: () => void) => void endings.push(end);

process.on('exit', () => {
  for (const end of endings) end();
  rmSync(workspace, { recursive: true, force: true, maxRetries: 10 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

export function newFolder(copyOf?: string) {
  const folder = mkdtempSync(path.join(workspace, 'data-'));
  if (copyOf) cpSync(copyOf, folder, { recursive: true });
  return folder;
}

/** Made when a row first needs it, and then shared. */
export function shared<Value>(make: () => Value): () => Value {
  let made: Value;
  return () => (made ??= make());
}
