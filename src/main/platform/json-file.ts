import path from 'node:path';
import Store from 'electron-store';
import { isRecord } from '@/shared/api/answers';
import { setAside } from '../storage/open-store';
import type { JsonFile, JsonFiles } from '../storage/stored-file';
import { readJson } from '../storage/stored-json';

function deserialize(text: string): Record<string, unknown> {
  // As bytes again, since electron-store leaves in the byte-order mark of a file that was edited in Notepad.
  const content = readJson(Buffer.from(text));
  if (!isRecord(content)) throw new SyntaxError('The file holds no object.');
  return content;
}

function jsonFile(dataDir: string, name: string): JsonFile {
  let store: Store | undefined;
  // Opened on first use, because the constructor throws on a damaged file.
  const open = (): Store =>
    (store ??= new Store({
      cwd: dataDir,
      name,
      accessPropertiesByDotNotation: false,
      configFileMode: 0o600,
      deserialize,
      cache: true,
    }));
  return {
    // A copy, since what the store caches is frozen.
    read: () => structuredClone({ ...open().store }),
    write(content) {
      open().store = content;
    },
    setAside: () => setAside(path.join(dataDir, `${name}.json`), new Date()),
  };
}

/** Each file is opened once, so that the check at start and the file's owner share one reading of it. */
export function jsonFiles(dataDir: string): JsonFiles {
  const files = new Map<string, JsonFile>();
  return (name) => {
    const file = files.get(name) ?? jsonFile(dataDir, name);
    files.set(name, file);
    return file;
  };
}
