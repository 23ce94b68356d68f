// The register lies in the school's folder as a file for each entry, so that two PCs seldom write the same one.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { assetFacts, assetSource, assetUnit } from '@/shared/bridge/assets';
import type { Asset, NotAsset } from '@/shared/domain/books/asset-register';
import { readRecord, readRecords } from '../../papers/archive/records';
import type { SchoolFolder } from '../../papers/archive/school-folder';

const ASSETS_FOLDER = 'Aset';

const stamp = { id: z.uuid(), changedAt: z.iso.datetime() };
const entryRecord = z.discriminatedUnion('state', [
  assetFacts.extend({
    ...stamp,
    state: z.literal('registered'),
    source: assetSource.nullable(),
    units: z.array(assetUnit).min(1),
    /** A bare name, so that a record cannot point outside its folder. */
    photo: z
      .string()
      .regex(/^[\da-f]+\.(jpg|png)$/)
      .nullable(),
  }),
  z.object({ ...stamp, state: z.literal('declined'), source: assetSource, reason: z.string() }),
  // It stays behind, so that an older backup does not bring the entry back.
  z.object({ ...stamp, state: z.literal('deleted') }),
]);

const inRegister = (school: SchoolFolder, ...names: string[]): string =>
  path.join(school.folder, ASSETS_FOLDER, ...names);

interface Register {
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
