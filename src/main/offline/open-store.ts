import { renameSync } from 'node:fs';
import { NewerDatabaseError } from '@/sqlite/migrate';
import { newerStoreError } from '../settings/stored-file';

const SQLITE_CORRUPT = 11;
const SQLITE_NOT_A_DATABASE = 26;

/** Renames a damaged file, so that a technician can still look inside. */
export function setAside(file: string, now: Date, companions: readonly string[] = []): void {
  for (const suffix of ['', ...companions]) {
    try {
      renameSync(file + suffix, `${file}.rusak-${now.getTime()}${suffix}`);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
}

/** Opens a database. A damaged one is set aside for a new one, and one from a later release is refused. */
export function openStore<Database>(
  file: string,
  now: Date,
  open: (file: string) => Database,
  onDamaged: () => void,
): Database {
  try {
    return open(file);
  } catch (error) {
    if (error instanceof NewerDatabaseError) throw newerStoreError();
    const code = ((error as { errcode?: number }).errcode ?? 0) & 0xff;
    if (code !== SQLITE_CORRUPT && code !== SQLITE_NOT_A_DATABASE) throw error;
    setAside(file, now, ['-wal', '-shm']);
    onDamaged();
    return open(file);
  }
}
