import { writeFileSync } from 'node:fs';
import path from 'node:path';

/** Writes a file to pick by its path, since Playwright takes seconds to hand over a large buffer. */
export function fileIn(folder: string, name: string, content: Buffer) {
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}
