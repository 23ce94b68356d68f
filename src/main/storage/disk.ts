import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { writeFile } from 'atomically';
import { safeFileName } from '@/shared/domain/text';
import { FailureError } from '@/shared/results';

const FULL = 'Disk penuh. Kosongkan ruang atau pilih tempat lain.';
const READ_ONLY = 'Folder itu tidak dapat ditulisi. Pilih folder lain.';
const GONE = 'Folder itu tidak ditemukan. Sambungkan lagi diska atau jaringannya, atau pilih folder lain.';

const DISK_PROBLEMS: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG:
    'Berkas ini terlalu besar untuk diska itu. Flashdisk berformat FAT32 hanya menerima berkas sampai 4 GB.',
  EACCES: READ_ONLY,
  EROFS: READ_ONLY,
  ENOENT: GONE,
  ENOTDIR: GONE,
  EPERM: 'Berkas itu sedang dibuka program lain, atau foldernya tidak dapat ditulisi.',
  EBUSY: 'Berkas itu sedang dibuka program lain. Tutup dahulu, lalu simpan lagi.',
};

export function diskFailure(error: unknown, title = 'Dokumen tidak tersimpan'): FailureError {
  const message =
    DISK_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? 'Pilih tempat lain, lalu coba lagi.';
  return new FailureError({ kind: 'file', title, message });
}

export const partialOf = (file: string): string => `${file}.sebagian`;
export const isPartial = (file: string): boolean => file.endsWith(partialOf(''));

/** Removes what an interrupted `writeWhole` left. */
export function discardPartial(file: string): Promise<void> {
  return rm(partialOf(file), { force: true }).catch(() => undefined);
}

/** The file appears complete or not at all. Its folder is made when missing. */
export async function writeWhole(file: string, content: Uint8Array | string): Promise<void> {
  try {
    await writeFile(file, content, { timeout: 1000, tmpCreate: partialOf });
  } catch (error) {
    await discardPartial(file);
    throw diskFailure(error);
  }
}

export async function checkWritable(folder: string): Promise<void> {
  const probe = path.join(folder, 'uji-tulis.siplah');
  await writeWhole(probe, 'uji');
  await rm(probe, { force: true });
}

/** Short enough that a whole archive path stays within what Windows programs can open. */
export function shortName(text: string, bytes = 60): string {
  const characters = Array.from(safeFileName(text)).slice(0, bytes);
  while (Buffer.byteLength(characters.join('')) > 2 * bytes) characters.pop();
  return safeFileName(characters.join(''));
}

/** `Faktur.pdf`, or `Faktur (2).pdf` when the folder has that one. */
export function unusedName(
  folder: string,
  title: string,
  extension: string,
  taken: readonly string[] = [],
): string {
  for (let copy = 1; ; copy++) {
    const name = `${shortName(title)}${copy === 1 ? '' : ` (${copy})`}.${extension}`;
    const isTaken = taken.some((other) => other.toLowerCase() === name.toLowerCase());
    if (!isTaken && !existsSync(path.join(folder, name))) return name;
  }
}
