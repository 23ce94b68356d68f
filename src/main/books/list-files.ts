// A school's shopping lists lie in its folder, so that everyone who shares the archive sees the same ones.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { corrections, storedList, type Corrections, type StoredList } from '@/shared/bridge/lists';
import { failureError } from '@/shared/results';
import { readRecord, readRecords, writeRecord } from '../papers/archive/records';
import type { SchoolFolder } from '../papers/archive/school-folder';
import { diskFailure } from '../storage/disk';
import { remove } from '../storage/held-files';

const LISTS_FOLDER = 'Daftar Belanja';
const CORRECTIONS_RECORD = 'koreksi.json';
/** The oldest are forgotten, so that the record stays small. */
const KEPT_CORRECTIONS = 2000;
const correctionsRecord = z.object({ corrections });

const fileOf = (school: SchoolFolder, name: string): string => path.join(school.folder, LISTS_FOLDER, name);

/** The one that was changed last comes first. */
export function readLists(school: SchoolFolder): Promise<{ lists: StoredList[]; problems: string[] }> {
  return school.inTurn(async () => {
    // A sync program's conflicting copy has another name, and must not count the same orders again.
    const names = (await readdir(fileOf(school, '')).catch(() => [])).filter((name) =>
      /^[\da-f-]{36}\.json$/.test(name),
    );
    const { found, problems } = await readRecords(
      names.map((name) => fileOf(school, name)),
      (file) => readRecord(file, storedList),
    );
    return {
      lists: found.map(({ record }) => record).sort((a, b) => b.changedAt.localeCompare(a.changedAt)),
      problems,
    };
  });
}

/** `change` is given null when there is no such list. */
export function writeList(
  school: SchoolFolder,
  id: string,
  change: (list: StoredList | null) => Omit<StoredList, 'id' | 'changedAt'> | null,
): Promise<void> {
  return school.inTurn(async () => {
    const file = fileOf(school, `${id}.json`);
    const changed = change(await readRecord(file, storedList));
    if (changed === null) throw failureError('not-found', 'Daftar ini sudah dihapus.');
    await school.begin();
    await writeRecord(file, { ...changed, id, changedAt: school.clock().toISOString() });
  });
}

export function removeList(school: SchoolFolder, id: string): Promise<void> {
  return school.inTurn(() =>
    remove(fileOf(school, `${id}.json`)).catch((error: unknown) => {
      throw diskFailure(error, 'Daftar tidak terhapus');
    }),
  );
}

export async function readCorrections(school: SchoolFolder): Promise<Corrections> {
  return (await readRecord(fileOf(school, CORRECTIONS_RECORD), correctionsRecord))?.corrections ?? [];
}

export function addCorrections(school: SchoolFolder, added: Corrections): Promise<void> {
  return school.inTurn(async () => {
    const latest = new Map(added);
    const others = (await readCorrections(school)).filter(([words]) => !latest.has(words));
    await school.begin();
    await writeRecord(fileOf(school, CORRECTIONS_RECORD), {
      corrections: [...others, ...latest].slice(-KEPT_CORRECTIONS),
    });
  });
}
