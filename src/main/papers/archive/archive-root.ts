import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import type { AppState } from '@/shared/bridge/state';
import { FailureError } from '@/shared/results';
import type { SettingsStore } from '../../settings/settings-store';
import { checkWritable } from '../../storage/disk';
import { SCHOOL_RECORD, subfolders } from './records';

interface ArchiveRootOptions {
  settings: SettingsStore;
  defaultArchiveFolder: string;
  hasSchoolSignedIn: boolean;
  /** Its folder or its problem has changed. `isNewlyUsable` says that what was missed can now be filed. */
  onChange: (isNewlyUsable: boolean) => void;
  onError: (error: unknown) => void;
}

/** Tells a folder from another at the same path, such as the mount point that a share leaves behind. */
async function identityOf(folder: string): Promise<string | null> {
  const found = await stat(folder, { bigint: true }).catch(() => null);
  return found?.isDirectory() ? `${found.dev}:${found.ino}:${found.birthtimeMs}` : null;
}

async function holdsSchool(folder: string): Promise<boolean> {
  const isSchool = (inner: string): boolean => existsSync(path.join(inner, SCHOOL_RECORD));
  for (const inner of await subfolders(folder))
    if (isSchool(inner) || (await subfolders(inner)).some(isSchool)) return true;
  return false;
}

/** Documents can be redirected, or be gone for a day. The archive stays where it was, rather than begin again. */
function earlierOr(folder: string, known: string[]): string {
  const earlier = known.findLast((each) => path.basename(each) === path.basename(folder));
  return earlier === undefined || known.includes(folder) || existsSync(folder) ? folder : earlier;
}

const outOfReach = (folder: string): string =>
  `Folder arsip ${folder} tidak terjangkau, jadi tidak ada yang dibaca atau disimpan. Sambungkan lagi diska atau jaringannya. Jika foldernya dipindah atau sengaja dihapus, atur di Pengaturan.`;

/** The archive's own folder. One that has held an archive is never made anew unasked. */
export class ArchiveRoot {
  private lost: string | null = null;
  private writeProblem: string | null = null;
  private readonly inherited: string | null;
  private readonly defaultFolder: string;

  constructor(private readonly options: ArchiveRootOptions) {
    const { current, isArchiveChosen } = options.settings;
    this.defaultFolder = earlierOr(options.defaultArchiveFolder, Object.keys(current.knownArchives));
    // Earlier releases kept no note of the archive, but a school that is signed in has filed in the folder it chose.
    const isUnnoted = Object.keys(current.knownArchives).length === 0;
    this.inherited = isArchiveChosen && isUnnoted && options.hasSchoolSignedIn ? current.archiveFolder : null;
  }

  get folder(): string {
    return this.options.settings.current.archiveFolder ?? this.defaultFolder;
  }

  /** What the last look at the folder found. */
  get view(): Pick<AppState, 'archiveFolder' | 'archiveProblem' | 'isArchiveOutOfReach'> {
    const { folder } = this;
    const isArchiveOutOfReach = this.lost === folder;
    const archiveProblem = isArchiveOutOfReach ? outOfReach(folder) : this.writeProblem;
    return { archiveFolder: folder, archiveProblem, isArchiveOutOfReach };
  }

  /** Null says that the archive can be written again. */
  noteWriteProblem(problem: string | null): void {
    if (problem === this.writeProblem) return;
    this.writeProblem = problem;
    this.options.onChange(false);
  }

  async choose(folder: string): Promise<void> {
    this.options.settings.refuseLocked({ archiveFolder: folder });
    await checkWritable(folder);
    await this.adopt(folder);
    this.writeProblem = null;
    this.options.settings.save({ archiveFolder: folder });
    this.options.onChange(true);
  }

  /** Throws when the folder is out of reach. */
  async reach(folder: string = this.folder): Promise<void> {
    const identity = await identityOf(folder);
    const known =
      this.options.settings.current.knownArchives[folder] ?? (folder === this.inherited ? '' : undefined);
    // A share that is mounted again, or a restored backup, is another folder with the same archive.
    const isFound = identity !== null && identity !== known && (await holdsSchool(folder));
    if (isFound) this.remember(folder, identity);
    const isLost = !isFound && known !== undefined && known !== identity;
    if (folder === this.folder) this.setLost(isLost ? folder : null);
    if (isLost)
      throw new FailureError({ kind: 'file', title: 'Arsip tidak terjangkau', message: outOfReach(folder) });
  }

  /** On the user's word, the folder is the archive as it stands, even empty. */
  async adopt(folder: string): Promise<void> {
    const identity = await identityOf(folder);
    if (identity !== null) this.remember(folder, identity);
    this.setLost(null);
  }

  private setLost(folder: string | null): void {
    if (folder === this.lost) return;
    this.lost = folder;
    this.writeProblem = null;
    this.options.onChange(folder === null);
  }

  private remember(folder: string, identity: string): void {
    const { settings, onError } = this.options;
    try {
      settings.save({ knownArchives: { ...settings.current.knownArchives, [folder]: identity } });
    } catch (error) {
      // A full disk must not keep the archive from being read.
      onError(error);
    }
  }
}
