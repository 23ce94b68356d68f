import { readFileSync } from 'node:fs';
import path from 'node:path';
import { writeFileSync } from 'atomically';
import { isRecord } from '@/shared/api/answers';
import { setAside } from '../offline/open-store';
import type { JsonFile } from '../settings/stored-file';

function readText(file: string): string | null {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  }
}

export function jsonFile(dataDir: string, name: string): JsonFile {
  const file = path.join(dataDir, `${name}.json`);
  return {
    read() {
      // Notepad puts a byte-order mark in front when a technician edits the file.
      const content: unknown = JSON.parse(readText(file)?.replace(/^\uFEFF/, '') ?? '{}');
      if (!isRecord(content)) throw new SyntaxError('The file holds no object.');
      return content;
    },
    write: (content) => writeFileSync(file, JSON.stringify(content, null, '\t'), { mode: 0o600 }),
    setAside: () => setAside(file, new Date()),
  };
}
