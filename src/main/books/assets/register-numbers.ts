// Gives out register numbers. Each run of them is claimed by a folder, named after its first, that is never removed.
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { formatRegisterNo } from '@/shared/domain/books/asset-register';
import { CLAIM_RECORD, inRegister, readRegister } from '../../papers/archive/asset-files';
import { readRecord, readRecords, subfolders, writeRecord } from '../../papers/archive/records';
import type { SchoolFolder } from '../../papers/archive/school-folder';
import { diskFailure, partialOf } from '../../storage/disk';

const CLAIMS_FOLDER = 'Nomor Register';
const claimRecord = z.object({ last: z.int() });
const isClaim = (name: string): boolean => /^\d+$/.test(name);

/** The entries count too, in case the claims were deleted, and every claim, since a restore may interleave them. */
export async function highestNumber(school: SchoolFolder): Promise<number> {
  const { assets } = await readRegister(school);
  const claims = (await subfolders(inRegister(school, CLAIMS_FOLDER))).filter((claim) =>
    isClaim(path.basename(claim)),
  );
  const { found } = await readRecords(claims, (claim) =>
    readRecord(path.join(claim, CLAIM_RECORD), claimRecord),
  );
  return Math.max(
    0,
    ...found.map(({ record }) => record.last),
    ...assets.map(({ units }) => units.at(-1)?.no ?? 0),
  );
}

async function lastClaimed(claims: string): Promise<number> {
  const firsts = (await readdir(claims)).filter(isClaim).map(Number);
  const first = Math.max(0, ...firsts);
  const claim = await readRecord(path.join(claims, formatRegisterNo(first), CLAIM_RECORD), claimRecord);
  return Math.max(first, claim?.last ?? 0);
}

/**
 * Renaming a folder onto one that has a file fails on every system, so of two PCs that want the same numbers one
 * gets them, and the other takes the next. All come after `highest`.
 */
export async function claimNumbers(school: SchoolFolder, count: number, highest: number): Promise<number[]> {
  const claims = inRegister(school, CLAIMS_FOLDER);
  const draft = partialOf(path.join(claims, randomUUID()));
  const write = (last: number): Promise<void> => writeRecord(path.join(draft, CLAIM_RECORD), { last });
  try {
    // This makes the folder of claims, and shows at once when it cannot be written.
    await write(0);
    for (;;) {
      const first = Math.max(highest, await lastClaimed(claims)) + 1;
      const claim = path.join(claims, formatRegisterNo(first));
      await write(first + count - 1);
      try {
        await rename(draft, claim);
        return Array.from({ length: count }, (_, index) => first + index);
      } catch (error) {
        if (!existsSync(claim)) throw diskFailure(error, 'Aset tidak tersimpan');
      }
    }
  } finally {
    await rm(draft, { recursive: true, force: true }).catch(() => undefined);
  }
}
