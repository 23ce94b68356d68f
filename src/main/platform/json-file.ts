import path from 'node:path';
import Store from 'electron-store';
import { isRecord } from '@/shared/api/answers';
import { setAside } from '../storage/open-store';
import type { JsonFile } from '../storage/stored-file';

function deserialize(text: string): Record<string, unknown> {
  // Notepad puts a byte-order mark in front when a technician edits the file.
  const content: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
  if (!isRecord(content)) throw new SyntaxError('The file holds no object.');
  return content;
}

export function jsonFile(dataDir: string, name: string): JsonFile {
  let store: Store | undefined;
  // Opened on first use, because the constructor throws on a damaged file.
  const open = (): Store =>
    (store ??= new Store({
      cwd: dataDir,
      name,
      accessPropertiesByDotNotation: false,
      configFileMode: 0o600,
      deserialize,
    }));
  return {
    read: () => ({ ...open().store }),
    write(content) {
      open().store = content;
    },
    setAside: () => setAside(path.join(dataDir, `${name}.json`), new Date()),
  };
}
