import path from 'node:path';
import { z } from 'zod';
import { letterheadChanges, signerChanges } from '@/shared/bridge/stationery';
import { readRecord, writeRecord } from './records';
import type { SchoolFolder } from './school-folder';

const STATIONERY_RECORD = 'kop.json';

/** It holds only what the school has changed. */
const stationeryRecord = z.object({ letterhead: letterheadChanges, signers: signerChanges });
export type StationeryRecord = z.infer<typeof stationeryRecord>;

export async function readStationery({ folder }: SchoolFolder): Promise<StationeryRecord> {
  const record = await readRecord(path.join(folder, STATIONERY_RECORD), stationeryRecord);
  return record ?? { letterhead: {}, signers: {} };
}

export function saveStationery(school: SchoolFolder, changes: StationeryRecord): Promise<void> {
  return school.inTurn(async () => {
    const { letterhead, signers } = await readStationery(school);
    await school.begin();
    await writeRecord(path.join(school.folder, STATIONERY_RECORD), {
      letterhead: { ...letterhead, ...changes.letterhead },
      signers: { ...signers, ...changes.signers },
    });
  });
}
