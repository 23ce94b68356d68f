// The date lies in the school's folder, so that every PC that shares it knows.
import path from 'node:path';
import { z } from 'zod';
import type { Instant } from '@/shared/domain/dates';
import { orElse } from '@/shared/results';
import { readRecord, writeRecord } from '../archive/records';
import type { SchoolFolder } from '../archive/school-folder';

export const LAST_BACKUP_RECORD = 'cadangan.json';
const lastBackup = z.object({ createdAt: z.iso.datetime() });

export async function lastBackupOf({ folder }: SchoolFolder): Promise<Instant | null> {
  const record = await readRecord(path.join(folder, LAST_BACKUP_RECORD), lastBackup).catch(orElse(null));
  return record?.createdAt ?? null;
}

/** A folder that cannot be written can still be backed up. */
export async function noteBackup(school: SchoolFolder, createdAt: Instant): Promise<void> {
  await writeRecord(path.join(school.folder, LAST_BACKUP_RECORD), { createdAt }).catch(orElse(null));
}
