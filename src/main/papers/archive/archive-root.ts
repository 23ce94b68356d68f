import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { FailureError } from '@/shared/results';
import { SCHOOL_RECORD, subfolders } from './records';

export interface ArchiveRootOptions {
  folder: () => string;
  /** What that folder was when it last held an archive. Undefined for one that never has. */
  recall: (folder: string) => string | undefined;
  remember: (folder: string, identity: string) => void;
  onReachChange: () => void;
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

const outOfReach = (folder: string): string =>
  `Folder arsip ${folder} tidak terjangkau, jadi tidak ada yang dibaca atau disimpan. Sambungkan lagi diska atau jaringannya. Jika foldernya dipindah atau sengaja dihapus, atur di Pengaturan.`;

/** The archive's own folder. One that has held an archive is never made anew unasked. */
export class ArchiveRoot {
  private lost: string | null = null;

  constructor(private readonly options: ArchiveRootOptions) {}

  get folder(): string {
    return this.options.folder();
  }

  /** As of the last look. */
  get problem(): string | null {
    return this.lost === this.folder ? outOfReach(this.lost) : null;
  }

  /** Throws when the folder is out of reach. */
  async reach(folder: string = this.folder): Promise<void> {
    const identity = await identityOf(folder);
    const known = this.options.recall(folder);
    // A share that is mounted again, or a restored backup, is another folder with the same archive.
    const isFound = identity !== null && identity !== known && (await holdsSchool(folder));
    if (isFound) this.options.remember(folder, identity);
    const isLost = !isFound && known !== undefined && known !== identity;
    if (folder === this.folder) this.setLost(isLost ? folder : null);
    if (isLost)
      throw new FailureError({ kind: 'file', title: 'Arsip tidak terjangkau', message: outOfReach(folder) });
  }

  /** On the user's word, the folder is the archive as it stands, even empty. */
  async adopt(folder: string): Promise<void> {
    const identity = await identityOf(folder);
    if (identity !== null) this.options.remember(folder, identity);
    this.setLost(null);
  }

  private setLost(folder: string | null): void {
    if (folder === this.lost) return;
    this.lost = folder;
    this.options.onReachChange();
  }
}
