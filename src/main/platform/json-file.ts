import path from 'node:path';
import Store from 'electron-store';
import { setAside } from '../offline/open-store';
import type { JsonFile } from '../settings/stored-file';

export function jsonFile(dataDir: string, name: string): JsonFile {
  let store: Store | undefined;
  // Opened on first use, because the constructor throws on a damaged file.
  const open = (): Store =>
    (store ??= new Store({
      cwd: dataDir,
      name,
      accessPropertiesByDotNotation: false,
      configFileMode: 0o600,
      // Notepad puts a byte-order mark in front when a technician edits the file.
      deserialize: (text) => JSON.parse(text.replace(/^\uFEFF/, '')) as Record<string, unknown>,
    }));
  return {
    read: () => ({ ...open().store }),
    write(content) {
      open().store = content;
    },
    setAside: () => setAside(path.join(dataDir, `${name}.json`), new Date()),
  };
}
