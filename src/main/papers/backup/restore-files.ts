// Moves an unpacked backup into a school's folder. Nothing that the folder holds is lost.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { RestoreOutcome } from '@/shared/bridge/backup';
import { FILE_RULES } from '@/shared/domain/file-rules';
import { writeWhole } from '../../storage/disk';
import { readJson } from '../../storage/stored-json';
import { fingerprintOf } from '../archive/paper-files';
import type { FolderFile } from './folder-files';
import { hashOfFile } from './hashing';
import type { ListedFile } from './manifest';
import { isStored, settle, type Stored } from './merge-records';
import { placesIn } from './places';

type Unpacked = ListedFile & FolderFile;

export interface RestoredFile {
  file: string;
  outcome: RestoreOutcome;
}

/** Larger files are only compared by their hashes, so that main never holds one whole. */
const MAX_READ_BYTES = FILE_RULES.attachment.maxBytes;
const isRecord = ({ path: inner, size }: Unpacked): boolean =>
  inner.endsWith('.json') && size <= MAX_READ_BYTES;

function parsed(bytes: Uint8Array): Stored | null {
  try {
    const content = readJson(bytes);
    return isStored(content) ? content : null;
  } catch {
    return null;
  }
}

/** It keeps its date, by which a later restore tells the newer. */
async function moveIn({ file, modifiedAt }: Unpacked, target: string): Promise<void> {
  await mkdir(path.dirname(target), { recursive: true });
  // Some shares do not let a date be set.
  await utimes(file, new Date(), new Date(modifiedAt)).catch(() => undefined);
  await rename(file, target);
}

/** A paper that a new PC has fetched again differs only in its time stamps. */
async function isSame(unpacked: Unpacked, local: string): Promise<boolean> {
  const found = await stat(local);
  if (!found.isFile()) return false;
  if (found.size === unpacked.size && (await hashOfFile(local)) === unpacked.sha256) return true;
  if (!local.endsWith('.pdf') || Math.max(found.size, unpacked.size) > MAX_READ_BYTES) return false;
  return fingerprintOf(await readFile(local)) === fingerprintOf(await readFile(unpacked.file));
}

/** A paper is never overwritten. One that differs goes beside it, under a name that the backup has no use for. */
async function restorePaper(unpacked: Unpacked, place: string, wanted: Set<string>): Promise<RestoredFile> {
  const { dir, name, ext } = path.parse(place);
  for (let copy = 1; ; copy++) {
    const file = copy === 1 ? place : path.join(dir, `${name} (${copy})${ext}`);
    if (existsSync(file)) {
      if (await isSame(unpacked, file)) return { file, outcome: 'same' };
    } else if (copy === 1 || !wanted.has(file)) {
      await moveIn(unpacked, file);
      return { file, outcome: copy === 1 ? 'added' : 'beside' };
    }
  }
}

/** A record names the papers in its own folder, and follows those that had to take another name. */
function following(record: Stored, folder: string, renamed: Map<string, string>): Stored {
  return JSON.parse(JSON.stringify(record), (key, value: unknown) =>
    ['file', 'original'].includes(key) && typeof value === 'string'
      ? (renamed.get(path.join(folder, value)) ?? value)
      : value,
  ) as Stored;
}

interface Restoring {
  schoolFolder: string;
  /** Where a record of this PC's goes before it is changed. */
  setAsideIn: string;
  renamed: Map<string, string>;
}

async function restoreRecord(
  unpacked: Unpacked,
  asBackedUp: Stored,
  file: string,
  restoring: Restoring,
): Promise<RestoreOutcome> {
  const { schoolFolder, setAsideIn, renamed } = restoring;
  const record = following(asBackedUp, path.dirname(file), renamed);
  const write = (content: Stored): Promise<void> =>
    isDeepStrictEqual(content, asBackedUp)
      ? moveIn(unpacked, file)
      : writeWhole(file, JSON.stringify(content, null, 2));
  if (!existsSync(file)) return write(record).then(() => 'added');

  const [bytes, { mtime }] = [await readFile(file), await stat(file)];
  const local = parsed(bytes);
  if (isDeepStrictEqual(local, record)) return 'same';
  const settled = local
    ? settle(
        path.basename(file),
        { record: local, modifiedAt: mtime.toISOString() },
        { record, modifiedAt: unpacked.modifiedAt },
      )
    : record;
  if (isDeepStrictEqual(settled, local)) return 'kept';
  // Under another ending, so that the archive does not take it for a record.
  await writeWhole(path.join(setAsideIn, `${path.relative(schoolFolder, file)}.lama`), bytes);
  await write(settled);
  return isDeepStrictEqual(settled, record) ? 'replaced' : 'merged';
}

/** The records go last, so that none names a missing paper if this is cut short. Doing it again finishes it. */
export async function restoreFiles(
  files: readonly Unpacked[],
  schoolFolder: string,
  setAsideIn: string,
): Promise<RestoredFile[]> {
  const placeOf = await placesIn(schoolFolder, files);
  const wanted = new Set(files.map((each) => placeOf(each.path)));
  const restoring = { schoolFolder, setAsideIn, renamed: new Map<string, string>() };
  const restored: RestoredFile[] = [];
  for (const each of [...files.filter((one) => !isRecord(one)), ...files.filter(isRecord)]) {
    const place = placeOf(each.path);
    const record = isRecord(each) ? parsed(await readFile(each.file)) : null;
    const result = record
      ? { file: place, outcome: await restoreRecord(each, record, place, restoring) }
      : await restorePaper(each, place, wanted);
    if (result.file !== place) restoring.renamed.set(place, path.basename(result.file));
    restored.push(result);
  }
  return restored;
}
