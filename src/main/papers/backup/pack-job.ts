// Streams a school's folder into one zip, and reads it back before it takes its name.
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, stat } from 'node:fs/promises';
import { PassThrough, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import yazl from 'yazl';
import type { SavedBackup } from '@/shared/bridge/backup';
import { sum } from '@/shared/domain/money';
import { FailureError } from '@/shared/results';
import { diskFailure, partialOf } from '../../storage/disk';
import type { Report } from '../../tasks/jobs';
import { filesIn, type FolderFile } from './folder-files';
import { byteProgress, hashed } from './hashing';
import { LAST_BACKUP_RECORD } from './last-backup';
import { CONTENT, MANIFEST, writeManifest, type ListedFile, type Manifest } from './manifest';
import { unpackBackup } from './unpack-job';

const TITLE = 'Cadangan tidak dibuat';
/** These are compressed already. */
const PACKED = /\.(pdf|jpe?g|png|xlsx|docx|zip)$/i;

interface Packing {
  folder: string;
  target: string;
  about: Omit<Manifest, 'files'>;
}

const failed = (message: string): FailureError => new FailureError({ kind: 'file', title: TITLE, message });
const unreadable = (name: string): FailureError =>
  failed(
    `${name} tidak dapat dibaca. Tutup program yang sedang membukanya, periksa sambungan ke folder arsip, lalu coba lagi.`,
  );

async function writeZip(files: FolderFile[], { target, about }: Packing, report: Report): Promise<void> {
  const dated = [];
  for (const each of files) {
    const { size, mtime } = await stat(each.file).catch(() => Promise.reject(unreadable(each.path)));
    dated.push({ ...each, size, mtime });
  }
  const advance = byteProgress('Menulis cadangan', sum(dated.map(({ size }) => size)), report);
  const zip = new yazl.ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const listed: ListedFile[] = [];
  for (const { file, path, mtime } of dated) {
    zip.addReadStreamLazy(CONTENT + path, { mtime, compress: !PACKED.test(path) }, (give) => {
      const bytes = hashed(createReadStream(file, { highWaterMark: 1 << 20 }), advance, (whole) =>
        listed.push({ path, modifiedAt: mtime.toISOString(), ...whole }),
      );
      give(
        null,
        Readable.from(bytes, { objectMode: false }).on('error', () => output.destroy(unreadable(path))),
      );
    });
  }
  // It comes last, when every hash is known.
  zip.addReadStreamLazy(MANIFEST, (give) =>
    give(null, Readable.from(Buffer.from(writeManifest({ ...about, files: listed })))),
  );
  zip.on('error', (error: Error) => output.destroy(error)).end();
  await pipeline(output, createWriteStream(partialOf(target), { flush: true }));
}

export async function packBackup(packing: Packing, report: Report): Promise<Omit<SavedBackup, 'fileName'>> {
  const { folder, target } = packing;
  const { files: all, links } = await filesIn(folder).catch((error: unknown) =>
    Promise.reject(unreadable((error as NodeJS.ErrnoException).path ?? folder)),
  );
  const files = all.filter(({ path }) => path !== LAST_BACKUP_RECORD);
  try {
    await writeZip(files, packing, report);
    await unpackBackup({ file: partialOf(target) }, report).catch(() =>
      Promise.reject(
        failed(
          'Saat dibaca kembali, isinya tidak sama. Flashdisk atau diskanya mungkin rusak. Pilih tempat lain.',
        ),
      ),
    );
    await rename(partialOf(target), target);
    return { files: files.length, bytes: (await stat(target)).size, leftOut: links };
  } catch (error) {
    throw error instanceof FailureError ? error : diskFailure(error, TITLE);
  }
}
