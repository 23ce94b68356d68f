import { renameSync } from 'node:fs';
import { isDamage, isDamaged } from '@/sqlite/inspect';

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

/** Opens a database. A damaged one is set aside for a new one. */
export function openStore<Database>(
  file: string,
  now: Date,
  open: (file: string) => Database,
): { database: Database; wasDamaged: boolean } {
  try {
    if (!isDamaged(file)) return { database: open(file), wasDamaged: false };
  } catch (error) {
    // A migration may run into damage that the check did not reach.
    if (!isDamage(error)) throw error;
  }
  setAside(file, now, ['-wal', '-shm', '-journal']);
  return { database: open(file), wasDamaged: true };
}
