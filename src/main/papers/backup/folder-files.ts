import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { safeFileName } from '@/shared/domain/text';
import { isPartial } from '../../storage/disk';
import { isPortable } from './manifest';

export interface FolderFile {
  file: string;
  /** Its path from the folder on, with `/`, as any system can restore it. */
  path: string;
}

/** Linux and macOS allow names that Windows does not, and Linux two that differ only in case. */
function portableName(name: string, taken: Set<string>): string {
  const { name: stem, ext } = path.parse(isPortable(name) ? name : safeFileName(name));
  let portable = stem + ext;
  for (let copy = 2; taken.has(portable.toLowerCase()); copy++) portable = `${stem} (${copy})${ext}`;
  taken.add(portable.toLowerCase());
  return portable;
}

/** Every file at any depth, whoever put it there. A link may lead anywhere, so it is named and not followed. */
export async function filesIn(
  folder: string,
  within = '',
): Promise<{ files: FolderFile[]; links: string[] }> {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !isPartial(name));
  const [files, links, taken]: [FolderFile[], string[], Set<string>] = [[], [], new Set()];
  // A name that is fine as it is keeps it, since a record may know its file by that name.
  for (const entry of entries.sort((a, b) => Number(isPortable(b.name)) - Number(isPortable(a.name)))) {
    const [file, inner] = [path.join(folder, entry.name), within + portableName(entry.name, taken)];
    if (entry.isDirectory()) {
      const deeper = await filesIn(file, `${inner}/`);
      for (const each of deeper.files) files.push(each);
      links.push(...deeper.links);
    } else if (entry.isFile()) files.push({ file, path: inner });
    else links.push(inner);
  }
  return { files, links };
}
