// Photos that a sheet names, looked up in the folder that the user chose.
import { open, readdir } from 'node:fs/promises';
import path from 'node:path';
import { FILE_RULES, sniffFileKind } from '@/shared/domain/file-rules';
import { cellText, type Cell } from '@/shared/sheets/cells';
import { diskFailure } from '../../storage/disk';
import type { Task } from '../../tasks/tasks';
import { folded, isDash } from './readers';

/** The key is the photo's name as the sheet writes it. */
export type Photos = ReadonlyMap<string, { file: string } | { problem: string }>;

/** Only the last part of a path counts, so a sheet cannot reach outside the folder. */
export function photoNames(cell: Cell): string[] {
  const names = cellText(isDash(cell) ? null : cell).split(/[;|\n]|(?<=\.(?:jpe?g|png)),/i);
  return [...new Set(names.map((name) => name.replace(/^.*[\\/]/, '').trim()).filter(Boolean))];
}

async function problemWith(file: string): Promise<string | null> {
  const rule = FILE_RULES.photo;
  const handle = await open(file);
  try {
    const kind = sniffFileKind((await handle.read(Buffer.alloc(16), 0, 16)).buffer);
    if (kind === null || !rule.kinds.includes(kind)) return 'bukan gambar JPG atau PNG.';
    return (await handle.stat()).size > rule.maxBytes ? 'lebih dari 10 MB.' : null;
  } finally {
    await handle.close();
  }
}

/** Case does not matter, and the extension may be left out. */
export async function findPhotos(folder: string, names: readonly string[], task: Task): Promise<Photos> {
  const files = await readdir(folder).catch((error: unknown) => {
    throw diskFailure(error, 'Folder foto tidak dapat dibaca');
  });
  const byName = Map.groupBy(files, folded);
  const byStem = Map.groupBy(files, (file) => folded(file.replace(/\.(jpe?g|png)$/i, '')));

  async function find(name: string): Promise<{ file: string } | { problem: string }> {
    const candidates = byName.get(folded(name)) ?? byStem.get(folded(name)) ?? [];
    const [first, second] = candidates.includes(name) ? [name] : candidates;
    if (first === undefined) return { problem: 'tidak ada di folder foto.' };
    if (second !== undefined)
      return { problem: `dapat berarti ${first} atau ${second}. Tulis nama lengkapnya.` };
    const file = path.join(folder, first);
    const problem = await problemWith(file).catch(() => 'tidak dapat dibuka.');
    return problem === null ? { file } : { problem };
  }

  const photos = new Map<string, Awaited<ReturnType<typeof find>>>();
  task.report({ label: 'Memeriksa foto', done: 0, total: 1 });
  for (const name of new Set(names)) {
    task.signal.throwIfAborted();
    photos.set(name, await find(name));
  }
  return photos;
}
