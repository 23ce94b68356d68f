// Windows copies the roaming profile at every login, so what can be fetched again is kept out of it.
import { existsSync } from 'node:fs';
import { copyFile, mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { partialOf } from './disk';
import { move, remove, whenFree } from './held-files';

/** The database comes last, so that it never stands in its new place without its log. */
const CACHE_FILES = ['cache.db-wal', 'cache.db'];

/** Earlier releases kept the copies in the data folder. They are carried over, so that saved orders still open offline. */
export async function carryCacheOver(dataDir: string, cacheDir: string): Promise<void> {
  if (cacheDir === dataDir) return;
  await mkdir(cacheDir, { recursive: true });
  if (!existsSync(path.join(dataDir, 'cache.db'))) return;
  const names = existsSync(path.join(cacheDir, 'cache.db')) ? [] : CACHE_FILES;
  for (const name of names.filter((each) => existsSync(path.join(dataDir, each)))) {
    // A copy, since a redirected profile lies on another volume.
    const target = path.join(cacheDir, name);
    await whenFree(() => copyFile(path.join(dataDir, name), partialOf(target)));
    await move(partialOf(target), target);
  }
  for (const name of [...CACHE_FILES.toReversed(), 'cache.db-shm']) await remove(path.join(dataDir, name));
  await rm(path.join(dataDir, 'lent'), { recursive: true, force: true });
}
