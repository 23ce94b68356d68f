import { randomUUID } from 'node:crypto';
import { writeFile } from 'atomically';
import type { Viewable } from '@/shared/api/files';
import { FailureError } from '@/shared/bridge/results';
import { FILE_EXTENSIONS, sniffFileKind, type FileKind } from '@/shared/domain/file-rules';
import { DOCUMENTS } from '@/shared/domain/order-documents';
import { safeFileName } from '@/shared/domain/text';
import { signedOutError, type Caller } from '../accounts/accounts';

/** The viewer shows one document at a time; a few more cover going back. */
const KEPT_OPEN = 4;

const DISK_PROBLEMS: Record<string, string> = {
  ENOSPC: 'Disk penuh. Kosongkan ruang atau pilih tempat lain.',
  EACCES: 'Folder itu tidak dapat ditulisi. Pilih folder lain.',
  EROFS: 'Folder itu tidak dapat ditulisi. Pilih folder lain.',
  EPERM: 'Berkas itu sedang dibuka program lain, atau foldernya tidak dapat ditulisi.',
  EBUSY: 'Berkas itu sedang dibuka program lain. Tutup dahulu, lalu simpan lagi.',
};

interface OpenDocument {
  accountId: string;
  fileName: string;
  bytes: Uint8Array;
}

async function fetchViewable(
  { client, role }: Caller,
  what: Viewable,
): Promise<{ name: string; bytes: Buffer }> {
  if (role === null) throw signedOutError();
  if ('activityLog' in what) return { name: 'Log Aktivitas', bytes: await client.activityLog() };
  if ('resource' in what) return { name: what.title, bytes: await client.upload(what.resource) };
  return { name: `${DOCUMENTS[what.kind].title} ${what.orderNo}`, bytes: await client.document(what, role) };
}

/** Fetches an order's papers, and saves exactly the bytes that the user saw. */
export class Documents {
  private readonly opened = new Map<string, OpenDocument>();

  async open(
    caller: Caller,
    what: Viewable,
    practice: boolean,
  ): Promise<{ handle: string; bytes: Uint8Array; kind: FileKind }> {
    const { name, bytes } = await fetchViewable(caller, what);
    const title = `${practice ? 'LATIHAN ' : ''}${name}`;
    const kind = sniffFileKind(bytes) ?? 'pdf';
    const handle = randomUUID();
    this.opened.set(handle, {
      accountId: caller.id,
      fileName: `${safeFileName(title)}.${FILE_EXTENSIONS[kind]}`,
      bytes,
    });
    for (const old of [...this.opened.keys()].slice(0, -KEPT_OPEN)) this.opened.delete(old);
    return { handle, bytes, kind };
  }

  /** Resolves with the path written, or null when the user chose none. */
  async save(
    accountId: string,
    handle: string,
    askPath: (fileName: string) => Promise<string | null>,
  ): Promise<string | null> {
    const document = this.opened.get(handle);
    if (document?.accountId !== accountId) {
      throw new FailureError({ kind: 'file', message: 'Dokumen sudah ditutup. Buka lagi, lalu simpan.' });
    }
    const file = await askPath(document.fileName);
    if (file === null) return null;
    try {
      await writeFile(file, document.bytes, { timeout: 1000 });
    } catch (error) {
      const cause =
        DISK_PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''] ?? 'Pilih tempat lain, lalu coba lagi.';
      throw new FailureError({ kind: 'file', title: 'Dokumen tidak tersimpan', message: cause });
    }
    return file;
  }
}
