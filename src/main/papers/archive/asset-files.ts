// The register lies in the school's folder as a file for each entry, so that two PCs seldom write the same one.
import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { assetFacts, assetSource, assetUnit } from '@/shared/bridge/assets';
import { photoName } from '@/shared/bridge/pieces';
import type { Asset, NotAsset } from '@/shared/domain/books/asset-register';
import { checkFile, FILE_EXTENSIONS, FILE_MISSING } from '@/shared/domain/file-rules';
import { failureError } from '@/shared/results';
import { writeWhole } from '../../storage/disk';
import { readRecord, readRecords, writeRecord } from './records';
import type { SchoolFolder } from './school-folder';

const ASSETS_FOLDER = 'Aset';
const PHOTOS_FOLDER = 'Foto';
export const CLAIM_RECORD = 'nomor.json';

const stamp = { id: z.uuid(), changedAt: z.iso.datetime() };
export const entryRecord = z.discriminatedUnion('state', [
  assetFacts.extend({
    ...stamp,
    state: z.literal('registered'),
    source: assetSource.nullable(),
    units: z.array(assetUnit).min(1),
    photo: photoName.nullable(),
  }),
  z.object({ ...stamp, state: z.literal('declined'), source: assetSource, reason: z.string() }),
  // It stays behind, so that an older backup does not bring the entry back.
  z.object({ ...stamp, state: z.literal('deleted') }),
]);
export type EntryRecord = z.infer<typeof entryRecord>;
type Unstamped<Entry> = Entry extends unknown ? Omit<Entry, keyof typeof stamp> : never;

export const inRegister = (school: SchoolFolder, ...names: string[]): string =>
  path.join(school.folder, ASSETS_FOLDER, ...names);

export interface Register {
  /** In the order of their register numbers. */
  assets: Asset[];
  notAssets: NotAsset[];
  problems: string[];
}

export function readRegister(school: SchoolFolder): Promise<Register> {
  return school.inTurn(async () => {
    // A sync program's conflicting copy has another name, and must not count the same goods again.
    const names = (await readdir(inRegister(school)).catch(() => [])).filter((name) =>
      /^[\da-f-]{36}\.json$/.test(name),
    );
    const { found, problems } = await readRecords(
      names.map((name) => inRegister(school, name)),
      (file) => readRecord(file, entryRecord),
    );
    const records = found.map(({ record }) => record);
    const firstNumber = ({ units }: Asset): number => units[0]?.no ?? 0;
    return {
      assets: records
        .filter((record) => record.state === 'registered')
        .sort((a, b) => firstNumber(a) - firstNumber(b)),
      notAssets: records.filter((record) => record.state === 'declined'),
      problems,
    };
  });
}

/** `change` is given null when there is no such entry, and answers null to leave it as it is. */
export function writeEntry(
  school: SchoolFolder,
  id: string,
  change: (
    entry: EntryRecord | null,
  ) => Promise<Unstamped<EntryRecord> | null> | Unstamped<EntryRecord> | null,
): Promise<void> {
  return school.inTurn(async () => {
    const file = inRegister(school, `${id}.json`);
    await school.begin();
    const changed = await change(await readRecord(file, entryRecord));
    if (changed) await writeRecord(file, { ...changed, id, changedAt: school.clock().toISOString() });
  });
}

/** A photo is named by its content, so that none is ever overwritten by another. It needs the turn. */
export async function writePhoto(school: SchoolFolder, bytes: Uint8Array): Promise<string> {
  const verdict = checkFile(bytes, 'photo');
  if (!verdict.ok) throw failureError('invalid', verdict.message);
  const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, 16)}.${FILE_EXTENSIONS[verdict.kind]}`;
  await writeWhole(inRegister(school, PHOTOS_FOLDER, name), bytes);
  return name;
}

export async function readPhoto(school: SchoolFolder, name: string): Promise<Buffer> {
  const bytes = await readFile(inRegister(school, PHOTOS_FOLDER, name)).catch(() => null);
  if (bytes === null || !checkFile(bytes, 'photo').ok) throw failureError('not-found', FILE_MISSING);
  return bytes;
}
