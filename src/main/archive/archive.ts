import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import path from 'node:path';
import { profile } from '@/shared/api/profile';
import { FailureError } from '@/shared/bridge/results';
import type { ServerView } from '@/shared/bridge/state';
import { wibTimestamp, type Clock } from '@/shared/domain/dates';
import type { Caller } from '../accounts/accounts';
import { diskFailure, shortName } from '../documents/disk';
import { readRecord, SCHOOL_RECORD, schoolRecord, type SchoolRecord } from './records';
import { SchoolArchive, subfolders } from './school-archive';

const PRACTICE_FOLDER = 'Mode Latihan';

export interface ArchiveOptions {
  root: () => string;
  serverOf: (caller: Caller) => ServerView;
  clock: Clock;
}

/** Finds each school's folder in the archive, with practice papers kept apart. */
export class Archive {
  private readonly byAccount = new Map<string, Promise<SchoolArchive>>();
  private readonly byFolder = new Map<string, SchoolArchive>();

  private readonly openedAt: string;

  constructor(private readonly options: ArchiveOptions) {
    this.openedAt = options.clock().toISOString();
  }

  of(caller: Caller): Promise<SchoolArchive> {
    if (caller.role !== 'buyer')
      return Promise.reject(
        new FailureError({ kind: 'rejected', message: 'Arsip hanya untuk akun sekolah.' }),
      );
    const key = `${caller.id} ${this.areaOf(caller)}`;
    const school = this.byAccount.get(key)?.then((known) => this.follow(caller, known)) ?? this.find(caller);
    this.byAccount.set(key, school);
    school.catch(() => this.byAccount.delete(key));
    return school;
  }

  /** The folder that this account has filed in before. Unlike `of`, it never asks the backend. */
  async existing(caller: Caller): Promise<SchoolArchive | null> {
    const own = await this.filedBy(caller);
    return own ? this.open(own.folder, own.record) : null;
  }

  /** A reset practice marketplace uses its order numbers again, so its earlier papers move aside. */
  async setPracticeAside(): Promise<void> {
    const folder = path.join(this.options.root(), PRACTICE_FOLDER);
    const time = wibTimestamp(this.options.clock()).replaceAll(':', '.');
    this.byAccount.clear();
    this.byFolder.clear();
    if (!existsSync(folder)) return;
    await rename(folder, `${folder} sampai ${time}`).catch((error: unknown) => {
      throw diskFailure(error, 'Arsip latihan tidak dapat disisihkan');
    });
  }

  private areaOf(caller: Caller): string {
    const { embedded, practice, name } = this.options.serverOf(caller);
    return path.join(
      this.options.root(),
      embedded ? PRACTICE_FOLDER : practice ? shortName(`${PRACTICE_FOLDER} ${name}`) : '',
    );
  }

  private async schoolsIn(area: string): Promise<{ folder: string; record: SchoolRecord }[]> {
    const schools = [];
    for (const folder of await subfolders(area)) {
      // Another school's damaged record is no reason to refuse this one. Its own is named when it is used.
      const record = await readRecord(path.join(folder, SCHOOL_RECORD), schoolRecord).catch(() => null);
      if (record) schools.push({ folder, record });
    }
    return schools;
  }

  private async filedBy(caller: Caller): Promise<{ folder: string; record: SchoolRecord } | undefined> {
    const schools = await this.schoolsIn(this.areaOf(caller));
    return schools.find(({ record }) => record.accountIds.includes(caller.id));
  }

  /** A school's folder may be renamed while the app runs. */
  private async follow(caller: Caller, archive: SchoolArchive): Promise<SchoolArchive> {
    const moved = existsSync(archive.folder) ? undefined : await this.filedBy(caller);
    if (moved) {
      this.byFolder.delete(archive.folder);
      this.byFolder.set(moved.folder, archive);
      archive.movedTo(moved.folder);
    }
    return archive;
  }

  private async find(caller: Caller): Promise<SchoolArchive> {
    const own = await this.existing(caller);
    if (own) return own;

    const { school } = await caller.client.read(profile.buyer, {});
    const [name, npsn] = [school?.name ?? 'Sekolah', school?.npsn ?? null];
    // Asked again, since that answer may have shown the server to be a practice one.
    const area = this.areaOf(caller);
    const same = (await this.schoolsIn(area)).find(({ record }) =>
      npsn === null ? record.name === name : record.npsn === npsn,
    );
    const folder =
      same?.folder ??
      path.join(area, shortName(`${shortName(name, 44)}${npsn === null ? '' : ` (${npsn})`}`));
    const archive = this.open(folder, {
      name,
      npsn,
      accountIds: [caller.id],
      // The backend may have put the clock back since the start.
      watchedSince: new Date(
        Math.min(Date.parse(this.openedAt), this.options.clock().getTime()),
      ).toISOString(),
      checklist: null,
    });
    // A folder that cannot be written can still be read.
    await archive
      .changeSchool(({ accountIds }) => ({ accountIds: [...new Set([...accountIds, caller.id])] }))
      .catch(() => undefined);
    return archive;
  }

  /** A head and a treasurer share one, so that their writes take turns. */
  private open(folder: string, starting: SchoolRecord): SchoolArchive {
    const archive = this.byFolder.get(folder) ?? new SchoolArchive(folder, starting, this.options.clock);
    this.byFolder.set(folder, archive);
    return archive;
  }
}
