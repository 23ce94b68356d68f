import { randomUUID } from 'node:crypto';
import { rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Restored, RestoreOutcome, SavedBackup } from '@/shared/bridge/backup';
import { DAY_MS, dayOf, wibTimestamp } from '@/shared/domain/dates';
import { markedName } from '@/shared/domain/text';
import { failureError, FailureError } from '@/shared/results';
import { discardPartial, diskFailure, isPartial, partialOf, shortName } from '../../storage/disk';
import type { JobRunner } from '../../tasks/jobs';
import type { Task } from '../../tasks/tasks';
import type { Archive } from '../archive/archive';
import type { ArchiveRoot } from '../archive/archive-root';
import { subfolders } from '../archive/records';
import type { SchoolArchive } from '../archive/school-archive';
import { bookedYears } from '../archive/stored-reports';
import type { backupJobs } from './jobs';
import { lastBackupOf, noteBackup } from './last-backup';
import type { Manifest } from './manifest';
import { restoreFiles, type RestoredFile } from './restore-files';

const UNPACKED_FOLDER = 'Pemulihan';
const SET_ASIDE_FOLDER = 'Sebelum Pemulihan';
const MAX_FILES_NAMED = 200;

const discard = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined);

function byOutcome<Value>(valueOf: (outcome: RestoreOutcome) => Value): Record<RestoreOutcome, Value> {
  const [added, replaced, merged] = [valueOf('added'), valueOf('replaced'), valueOf('merged')];
  return { added, replaced, merged, beside: valueOf('beside'), kept: valueOf('kept'), same: valueOf('same') };
}

function cutShort(error: unknown): never {
  const { message } = (error instanceof FailureError ? error : diskFailure(error)).failure;
  throw new FailureError({
    kind: 'file',
    title: 'Pemulihan belum selesai',
    message: `${message} Tidak ada yang hilang. Pulihkan berkas yang sama lagi untuk melanjutkan.`,
  });
}

/** Writes a school's folder to one file, and brings such a file back into the archive. */
export class Backups {
  private unpacked: { handle: string; folder: string; manifest: Manifest } | null = null;

  constructor(
    private readonly archive: Archive,
    private readonly root: ArchiveRoot,
    private readonly runJob: JobRunner<typeof backupJobs>,
  ) {}

  /** Null when the user chose no place. This PC's own work on the folder waits, so that the files agree. */
  async save(
    school: SchoolArchive,
    askPath: (fileName: string) => Promise<string | null>,
    task: Task,
  ): Promise<SavedBackup | null> {
    const [{ name, npsn }, { mark }] = [await school.school(), school];
    const target = await askPath(
      `${markedName(`Cadangan ${shortName(name)} ${dayOf(school.clock())}`, mark)}.zip`,
    );
    if (target === null) return null;
    if (target.startsWith(path.join(this.root.folder, path.sep)))
      throw failureError(
        'invalid',
        'Cadangan di dalam folder arsip akan hilang bersama arsipnya. Pilih flashdisk atau folder lain.',
      );
    return school.inTurn(async () => {
      await school.begin();
      const createdAt = school.clock().toISOString();
      const practiceFolder = mark === 'LATIHAN' ? path.basename(path.dirname(school.folder)) : null;
      const packing = {
        folder: school.folder,
        target,
        about: { createdAt, school: { name, npsn }, mark, practiceFolder },
      };
      const saved = await this.runJob('packBackup', packing, task).finally(() => discardPartial(target));
      await noteBackup(school, createdAt);
      return { ...saved, fileName: path.basename(target) };
    });
  }

  /** It unpacks beside the schools' folders, so that moving the files in takes no time and no more room. */
  async unpack(file: string, task: Task): Promise<{ handle: string }> {
    await this.root.reach();
    await this.discardLeftovers();
    const handle = randomUUID();
    const folder = partialOf(path.join(this.root.folder, `${UNPACKED_FOLDER} ${handle.slice(0, 8)}`));
    try {
      const manifest = await this.runJob('unpackBackup', { file, into: folder }, task);
      task.signal.throwIfAborted();
      this.unpacked = { handle, folder, manifest };
      return { handle };
    } catch (error) {
      await discard(folder);
      throw error;
    }
  }

  async restore(handle: string): Promise<Restored> {
    if (this.unpacked?.handle !== handle) throw failureError('not-found', 'Pilih berkas cadangannya lagi.');
    const { folder, manifest } = this.unpacked;
    this.unpacked = null;
    try {
      const school = await this.archive.inArea(manifest.school, manifest);
      return await school.inTurn(() => this.moveIn(school, folder, manifest));
    } finally {
      await discard(folder);
      // A new archive is known as one from here on.
      await this.root.reach();
    }
  }

  private async moveIn(school: SchoolArchive, from: string, manifest: Manifest): Promise<Restored> {
    const { createdAt, mark, school: named } = manifest;
    const time = wibTimestamp(school.clock()).replaceAll(':', '.');
    const setAsideIn = path.join(school.folder, SET_ASIDE_FOLDER, time);
    const files = manifest.files.map((listed, index) => ({
      ...listed,
      file: path.join(from, String(index)),
    }));
    const restored = await restoreFiles(files, school.folder, setAsideIn)
      .catch(cutShort)
      .finally(() => school.wasRestored());
    if (createdAt > ((await lastBackupOf(school)) ?? '')) await noteBackup(school, createdAt);
    const withOutcome = (asked: RestoreOutcome): RestoredFile[] =>
      restored.filter(({ outcome }) => outcome === asked);
    const counts = byOutcome((outcome) => withOutcome(outcome).length);
    return {
      schoolName: named.name,
      npsn: named.npsn,
      mark,
      createdAt,
      hasBooks: mark === null && named.npsn !== null && (await bookedYears(school.folder)).length > 0,
      counts,
      files: byOutcome((outcome) =>
        withOutcome(outcome)
          .slice(0, MAX_FILES_NAMED)
          .map(({ file }) => path.relative(school.folder, file)),
      ),
      setAsideIn: counts.replaced + counts.merged > 0 ? setAsideIn : null,
    };
  }

  /** What a crash left. A fresh one may be another PC's, and is left alone. */
  private async discardLeftovers(): Promise<void> {
    if (this.unpacked) await discard(this.unpacked.folder);
    this.unpacked = null;
    for (const folder of await subfolders(this.root.folder)) {
      if (!isPartial(folder) || !path.basename(folder).startsWith(UNPACKED_FOLDER)) continue;
      const found = await stat(folder).catch(() => null);
      if (found && Date.now() - found.mtimeMs > DAY_MS) await discard(folder);
    }
  }
}
