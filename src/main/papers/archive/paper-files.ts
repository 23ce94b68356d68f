// The papers in one folder of the archive, as its record lists them. None is ever overwritten.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Paper } from '@/shared/domain/books/spj';
import { FILE_EXTENSIONS, FILE_MISSING, sniffFileKind } from '@/shared/domain/file-rules';
import { failureError } from '@/shared/results';
import { diskFailure, unusedName, writeWhole } from '../../storage/disk';
import { readWhole, remove } from '../../storage/held-files';
import { isUnsigned } from '../making/unsigned';

export const digest = (content: string): string =>
  createHash('sha256').update(content, 'latin1').digest('hex');

/** A backend makes a PDF anew for each download, and only its time stamps and id then differ. */
export function fingerprintOf(bytes: Buffer): string {
  return digest(
    bytes
      .toString('latin1')
      .replace(/\(D:\d{8}[^)]{0,20}\)|\/ID\s*\[[^\]]{0,200}\]|<xmp\w*:\w*(?:Date|ID)>[^<]{0,80}/g, ''),
  );
}

export const isThere = (folder: string, { file }: Paper): boolean => existsSync(path.join(folder, file));

export const withLostMarked = (folder: string, attachments: readonly Paper[]): Paper[] =>
  attachments.map((paper) => (isThere(folder, paper) ? paper : { ...paper, isLost: true }));

export interface NewPaper {
  item: string;
  title: string;
  bytes: Uint8Array;
}

export async function writePaper(
  folder: string,
  listed: readonly Paper[],
  { item, title, bytes }: NewPaper,
  now: Date,
): Promise<Paper> {
  if (isUnsigned(bytes))
    throw failureError(
      'invalid',
      'Berkas ini cetakan dari aplikasi yang belum ditandatangani. Cetak dan tanda tangani, lalu lampirkan pindaian atau fotonya.',
    );
  const taken = listed.map(({ file }) => file);
  const file = unusedName(folder, title, FILE_EXTENSIONS[sniffFileKind(bytes) ?? 'pdf'], taken);
  await writeWhole(path.join(folder, file), bytes);
  return { item, title, file, savedAt: now.toISOString() };
}

export async function readPaper(folder: string, listed: readonly Paper[], file: string): Promise<Buffer> {
  const isListed = listed.some((paper) => paper.file === file);
  const bytes = isListed ? await readWhole(path.join(folder, file)).catch(() => null) : null;
  if (bytes === null || sniffFileKind(bytes) === null) throw failureError('not-found', FILE_MISSING);
  return bytes;
}

/** Answers with the attachments that are left. */
export async function removePaper(
  folder: string,
  attachments: readonly Paper[],
  file: string,
): Promise<Paper[]> {
  const kept = attachments.filter((attachment) => attachment.file !== file);
  if (kept.length < attachments.length) {
    await remove(path.join(folder, file)).catch((error: unknown) => {
      throw diskFailure(error, 'Lampiran tidak terhapus');
    });
  }
  return kept;
}
