import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { PrintedKind } from '@/shared/bridge/papers';
import type { LabelLayout } from '@/shared/domain/paper';
import { failureError } from '@/shared/results';
import { diskFailure, writeWhole } from '../../storage/disk';

/** The viewer shows one document at a time; a few more cover going back. */
const KEPT_OPEN = 6;

/** The pages, counted from 1, on which one of an order's papers lies. */
export interface Placed {
  orderId: string;
  kind: PrintedKind;
  first: number;
  last: number;
}

export interface ForPrinting {
  contents?: Placed[];
  labels?: LabelLayout;
}

interface OpenDocument {
  printing: ForPrinting;
  accountId: string;
  fileName: string;
  load: () => Promise<Uint8Array>;
}

/** The documents that the window knows by handle. Saving one writes exactly the bytes that the user saw. */
export class Documents {
  private readonly opened = new Map<string, OpenDocument>();

  /** `lentFolder` holds the copies that the system's own viewer is given. */
  constructor(private readonly lentFolder: string) {}

  remember(
    accountId: string,
    fileName: string,
    load: OpenDocument['load'],
    printing: ForPrinting = {},
  ): string {
    const handle = randomUUID();
    this.opened.set(handle, { accountId, fileName, load, printing });
    for (const old of [...this.opened.keys()].slice(0, -KEPT_OPEN)) this.opened.delete(old);
    return handle;
  }

  printing(accountId: string, handle: string): ForPrinting {
    return this.find(accountId, handle).printing;
  }

  async content(accountId: string, handle: string): Promise<{ fileName: string; bytes: Uint8Array }> {
    const document = this.find(accountId, handle);
    const bytes = await document.load().catch((error: unknown) => {
      throw diskFailure(error, 'Dokumen tidak dapat dibuka');
    });
    return { fileName: document.fileName, bytes };
  }

  /** Resolves with the path written, or null when the user chose none. */
  async save(
    accountId: string,
    handle: string,
    askPath: (fileName: string) => Promise<string | null>,
  ): Promise<string | null> {
    const { fileName, bytes } = await this.content(accountId, handle);
    const file = await askPath(fileName);
    if (file !== null) await writeWhole(file, bytes);
    return file;
  }

  /** A copy for another program, so that nothing it does can change the archive. */
  async lend(accountId: string, handle: string): Promise<string> {
    const { fileName, bytes } = await this.content(accountId, handle);
    const file = path.join(this.lentFolder, randomUUID().slice(0, 8), fileName);
    await writeWhole(file, bytes);
    return file;
  }

  /** A copy that another program still has open stays until the next time. */
  async dropLent(): Promise<void> {
    await rm(this.lentFolder, { recursive: true, force: true }).catch(() => undefined);
  }

  private find(accountId: string, handle: string): OpenDocument {
    const document = this.opened.get(handle);
    if (document?.accountId === accountId) return document;
    throw failureError('file', 'Dokumen sudah ditutup. Buka lagi, lalu simpan.');
  }
}
