import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Download } from '@/shared/bridge/site';
import { sniffFileKind } from '@/shared/domain/file-rules';
import { failureError } from '@/shared/results';
import { diskFailure, shortName } from '../storage/disk';
import { readWhole } from '../storage/held-files';

/** What users have downloaded from the operator's site, until they save it or the app starts again. */
export class Downloads {
  private readonly finished = new Map<string, { accountId: string; fileName: string; file: string }>();

  constructor(private readonly folder: string) {}

  /** The site's own name for a file never becomes part of a path. */
  newFile(): string {
    return path.join(this.folder, randomUUID());
  }

  async add(accountId: string, file: string, givenName: string): Promise<Download> {
    const isPdf = sniffFileKind(await this.read(file)) === 'pdf';
    const { name, ext } = path.parse(givenName);
    const fileName = shortName(name) + (isPdf ? '.pdf' : (/^\.\w{1,8}$/.exec(ext)?.[0] ?? ''));
    const id = path.basename(file);
    this.finished.set(id, { accountId, fileName, file });
    return { id, fileName, isPdf };
  }

  async content(accountId: string, id: string): Promise<{ fileName: string; bytes: Buffer }> {
    const download = this.finished.get(id);
    if (download?.accountId !== accountId)
      throw failureError('file', 'Unduhan ini sudah tidak ada. Unduh lagi dari situsnya.');
    return { fileName: download.fileName, bytes: await this.read(download.file) };
  }

  private read(file: string): Promise<Buffer> {
    return readWhole(file).catch((error: unknown) => {
      throw diskFailure(error, 'Unduhan tidak dapat dibaca');
    });
  }
}
