import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import path from 'node:path';
import { profile } from '@/shared/api/profile';
import { paperMarkOf } from '@/shared/bridge/state';
import { wibTimestamp, type Clock } from '@/shared/domain/dates';
import type { PaperMark } from '@/shared/domain/text';
import { mutex } from '@/shared/mutex';
import { failureError, orElse } from '@/shared/results';
import type { Caller } from '../../accounts/accounts';
import type { Servers } from '../../accounts/servers';
import { diskFailure, shortName } from '../../storage/disk';
import type { ArchiveRoot } from './archive-root';
import { readRecord, SCHOOL_RECORD, schoolRecord, subfolders, type SchoolRecord } from './records';
import { SchoolArchive } from './school-archive';
import { bookedYears } from './stored-reports';

const PRACTICE_FOLDER = 'Mode Latihan';
const TEST_FOLDER = 'Server Uji';

export interface ArchiveOptions {
  root: ArchiveRoot;
  servers: Pick<Servers, 'get' | 'views'>;
  clock: Clock;
}

/** A folder of schools. */
interface Area {
  root: string;
  folder: string;
  mark: PaperMark | null;
}

interface Found {
  folder: string;
  record: SchoolRecord;
}

type SchoolName = Pick<SchoolRecord, 'name' | 'npsn'>;

function areaIn(root: string, mark: PaperMark | null, practiceFolder: string): Area {
  return {
    root,
    mark,
    folder: path.join(root, mark === null ? '' : mark === 'UJI' ? TEST_FOLDER : practiceFolder),
  };
}

/** A server's mark can move it between the real area and the test one. Practice areas have no counterpart. */
function counterpartOf({ root, mark }: Area): Area | null {
  if (mark === 'LATIHAN') return null;
  return mark === null
    ? { root, folder: path.join(root, TEST_FOLDER), mark: 'UJI' }
    : { root, folder: root, mark: null };
}

/** Finds each school's folder in the archive, with practice and test servers kept apart. */
export class Archive {
  private readonly byAccount = new Map<string, { marks: string; school: Promise<SchoolArchive> }>();
  private readonly byFolder = new Map<string, SchoolArchive>();
  private readonly inTurn = mutex();

  private readonly openedAt: string;

  constructor(private readonly options: ArchiveOptions) {
    this.openedAt = options.clock().toISOString();
  }

  async of(caller: Caller): Promise<SchoolArchive> {
    if (caller.role !== 'buyer') throw failureError('rejected', 'Arsip hanya untuk akun sekolah.');
    const { root, servers } = this.options;
    await root.reach();
    const marks = JSON.stringify([
      this.areaOf(caller).folder,
      servers.views.map((view) => [view.id, paperMarkOf(view)]),
    ]);
    const known = this.byAccount.get(caller.id);
    const school =
      known?.marks === marks ? known.school.then((open) => this.follow(caller, open)) : this.find(caller);
    this.byAccount.set(caller.id, { marks, school });
    school.catch(() => this.byAccount.delete(caller.id));
    return school;
  }

  /** The folder that this account has filed in before. Unlike `of`, it never asks the backend. */
  async existing(caller: Caller): Promise<SchoolArchive | null> {
    return (await this.nameOnFile(caller)) ? this.of(caller) : null;
  }

  /** The school with that NPSN, whoever is signed in. Without one, the account's own, or else the first with books. */
  async chosen(caller: Caller, npsn: string | undefined): Promise<SchoolArchive> {
    if (npsn === undefined && caller.role === 'buyer') return this.of(caller);
    const found = (await this.withBooks()).find((each) => npsn === undefined || each.npsn === npsn);
    if (!found) throw failureError('not-found', 'Sekolah ini tidak ada lagi di folder arsip.');
    return found.archive;
  }

  /** The schools that have opened files of ARKAS's, and are neither practice nor test ones. */
  async withBooks(): Promise<(SchoolName & { archive: SchoolArchive; years: number[] })[]> {
    const area = await this.realArea();
    const schools = [];
    for (const found of await this.schoolsIn(area)) {
      const [{ name, npsn }, years] = [found.record, await bookedYears(found.folder)];
      if (npsn !== null && years.length > 0)
        schools.push({ name, npsn, years, archive: this.open(area, found) });
    }
    return schools;
  }

  /** Its folder begins with its first file. An account of that school later finds it by its NPSN. */
  async realSchool(name: SchoolName): Promise<SchoolArchive> {
    return this.openOrBegin(name, await this.realArea(), []);
  }

  /** The school that a backup is of. Practice and test books have areas of their own, whoever is signed in. */
  async inArea(
    name: SchoolName,
    { mark, practiceFolder }: { mark: PaperMark | null; practiceFolder: string | null },
  ): Promise<SchoolArchive> {
    const { root } = await this.realArea();
    const practice = practiceFolder?.startsWith(PRACTICE_FOLDER)
      ? shortName(practiceFolder)
      : PRACTICE_FOLDER;
    return this.openOrBegin(name, areaIn(root, mark, practice), []);
  }

  /** For an archive that begins anew, of which nothing is known. */
  forget(): void {
    this.byAccount.clear();
    this.byFolder.clear();
  }

  /** A reset practice marketplace uses its order numbers again, so its earlier papers move aside. */
  async setPracticeAside(): Promise<void> {
    await this.options.root.reach();
    const folder = path.join(this.options.root.folder, PRACTICE_FOLDER);
    const time = wibTimestamp(this.options.clock()).replaceAll(':', '.');
    this.forget();
    if (!existsSync(folder)) return;
    await rename(folder, `${folder} sampai ${time}`).catch((error: unknown) => {
      throw diskFailure(error, 'Arsip latihan tidak dapat disisihkan');
    });
  }

  private async realArea(): Promise<Area> {
    const { root } = this.options;
    await root.reach();
    return { root: root.folder, folder: root.folder, mark: null };
  }

  private areaOf(caller: Caller): Area {
    const { view } = this.options.servers.get(caller.serverId);
    const [root, mark] = [this.options.root.folder, paperMarkOf(view)];
    const practice = view.embedded ? PRACTICE_FOLDER : shortName(`${PRACTICE_FOLDER} ${view.name}`);
    return areaIn(root, mark, practice);
  }

  /** Lists the servers whose orders this PC knows to belong in the area's counterpart. */
  private strangersTo(area: Area): string[] {
    const other = counterpartOf(area);
    return this.options.servers.views.filter((view) => paperMarkOf(view) === other?.mark).map(({ id }) => id);
  }

  private async schoolsIn(area: Area): Promise<Found[]> {
    const schools = [];
    for (const folder of await subfolders(area.folder)) {
      // Another school's damaged record is no reason to refuse this one. Its own is named when it is used.
      const record = await readRecord(path.join(folder, SCHOOL_RECORD), schoolRecord).catch(() => null);
      if (record) schools.push({ folder, record });
    }
    return schools;
  }

  private async filedBy(caller: Caller, area: Area): Promise<Found | undefined> {
    return (await this.schoolsIn(area)).find(({ record }) => record.accountIds.includes(caller.id));
  }

  private async named({ name, npsn }: SchoolName, area: Area): Promise<Found | undefined> {
    return (await this.schoolsIn(area)).find(({ record }) =>
      npsn === null ? record.name === name : record.npsn === npsn,
    );
  }

  private async nameOnFile(caller: Caller): Promise<SchoolName | undefined> {
    const area = this.areaOf(caller);
    const other = counterpartOf(area);
    return ((await this.filedBy(caller, area)) ?? (other && (await this.filedBy(caller, other))))?.record;
  }

  /** A school's folder may be renamed while the app runs. */
  private async follow(caller: Caller, archive: SchoolArchive): Promise<SchoolArchive> {
    if (existsSync(archive.folder)) return archive;
    const moved = await this.filedBy(caller, this.areaOf(caller));
    if (moved) {
      this.byFolder.delete(archive.folder);
      this.byFolder.set(moved.folder, archive);
      archive.movedTo(moved.folder);
    } else archive.wasDeleted();
    return archive;
  }

  private async find(caller: Caller): Promise<SchoolArchive> {
    const ask = async (): Promise<SchoolName> => {
      const { school } = await caller.client.read(profile.buyer, {});
      return { name: school?.name ?? 'Sekolah', npsn: school?.npsn ?? null };
    };
    const name = (await this.nameOnFile(caller)) ?? (await ask());
    // Only now, since that answer may have shown the server to be a practice one.
    const area = this.areaOf(caller);
    const own = await this.filedBy(caller, area);
    const archive = own ? this.open(area, own) : await this.openOrBegin(name, area, [caller.id]);
    // A folder that cannot be written can still be read.
    if (!own)
      await archive
        .changeSchool(({ accountIds }) => ({ accountIds: [...new Set([...accountIds, caller.id])] }))
        .catch(() => undefined);
    await this.inTurn(() => this.separate(archive, name, area));
    return archive;
  }

  /** Moves orders to where their server's mark now puts them, so that a PC without that server agrees. */
  private async separate(archive: SchoolArchive, name: SchoolName, area: Area): Promise<void> {
    const otherArea = counterpartOf(area);
    if (!otherArea) return;
    const move = async (from: SchoolArchive, source: Area, target: Area): Promise<void> => {
      if (this.strangersTo(source).length === 0) return;
      let to = archive;
      const numbers = await from.handOverStrangers(async () => {
        if (from === archive) to = await this.openOrBegin(name, target, []);
        await to.changeSchool(() => ({}));
        return to;
      });
      if (numbers.length === 0) return;
      const some = `${numbers.slice(0, 5).join(', ')}${numbers.length > 5 ? ', dan lainnya' : ''}`;
      const kind = target.mark === null ? 'produksi' : 'uji';
      const notice = `${numbers.length} pesanan dari server ${kind} (${some}) dipindahkan ke ${to.folder}, bersama nomor bukti dan lampirannya. Jika ada pesanan lain yang bernomor sama, periksa nomor bukti dan lampirannya.`;
      for (const school of [from, to]) school.notices.push(notice);
    };
    // Without its own orders a school would begin them anew, so this failure is told.
    const other = await this.named(name, otherArea);
    if (other) await move(this.open(otherArea, other), otherArea, area);
    // Strangers that cannot be moved out are still left out of every list.
    await move(archive, area, otherArea).catch(orElse(null));
  }

  private async openOrBegin(school: SchoolName, area: Area, accountIds: string[]): Promise<SchoolArchive> {
    const { name, npsn } = school;
    const folder =
      (await this.named(school, area))?.folder ??
      path.join(area.folder, shortName(`${shortName(name, 44)}${npsn === null ? '' : ` (${npsn})`}`));
    const record = {
      name,
      npsn,
      accountIds,
      // The backend may have put the clock back since the start.
      watchedSince: new Date(
        Math.min(Date.parse(this.openedAt), this.options.clock().getTime()),
      ).toISOString(),
      checklist: null,
    };
    return this.open(area, { folder, record });
  }

  /** A head and a treasurer share one, so that their writes take turns. */
  private open(area: Area, { folder, record }: Found): SchoolArchive {
    const archive =
      this.byFolder.get(folder) ??
      new SchoolArchive(
        folder,
        record,
        { clock: this.options.clock, mark: area.mark, reach: () => this.options.root.reach(area.root) },
        (serverId) => this.strangersTo(area).includes(serverId),
      );
    this.byFolder.set(folder, archive);
    return archive;
  }
}
