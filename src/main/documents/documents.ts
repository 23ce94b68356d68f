import { randomUUID } from 'node:crypto';
import { writeFile } from 'atomically';
import type { DocumentRequest } from '@/shared/api/files';
import { FailureError } from '@/shared/bridge/results';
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

/** Fetches an order's papers, and saves exactly the bytes that the user saw. */
export class Documents {
  private readonly opened = new Map<string, OpenDocument>();

  async open(
    caller: Caller,
    request: DocumentRequest,
    practice: boolean,
  ): Promise<{ handle: string; bytes: Uint8Array }> {
    if (caller.role === null) throw signedOutError();
    const bytes = await caller.client.document(request, caller.role);
    const title = `${practice ? 'LATIHAN ' : ''}${DOCUMENTS[request.kind].title} ${request.orderNo}`;
    const handle = randomUUID();
    this.opened.set(handle, { accountId: caller.id, fileName: `${safeFileName(title)}.pdf`, bytes });
    for (const old of [...this.opened.keys()].slice(0, -KEPT_OPEN)) this.opened.delete(old);
    return { handle, bytes };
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
