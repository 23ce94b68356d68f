import type { z } from 'zod';
import { isRecord } from '@/shared/api/answers';
import { FailureError } from '@/shared/results';

/** A JSON file in the user's data folder. */
export interface JsonFile {
  /** An empty object when there is no file yet. Throws when it is damaged. */
  read(): unknown;
  write(content: Record<string, unknown>): void;
  /** Renames the file, so that nothing in it is destroyed. */
  setAside(): void;
}

export type JsonFiles = (name: 'settings' | 'accounts' | 'proxy' | 'clocks') => JsonFile;

export function newerStoreError(): FailureError {
  return new FailureError({
    kind: 'file',
    message:
      'Data di komputer ini dibuat oleh Siplah Desktop versi yang lebih baru. Data tidak diubah. Pasang versi terbaru untuk membukanya.',
  });
}

/** Null when the file is damaged. */
export function readOrNull(file: JsonFile): unknown {
  try {
    return file.read();
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
}

export function isNewer(content: unknown, supported: number): boolean {
  return isRecord(content) && typeof content.version === 'number' && content.version > supported;
}

export interface StoreFormat<Content> {
  version: number;
  /** Must accept an empty object, which is a first run. */
  schema: z.ZodType<Content>;
}

/** A versioned JSON store. A damaged file is set aside, and one from a later release is refused untouched. */
export class StoredFile<Content extends Record<string, unknown>> {
  readonly wasDamaged: boolean;
  private current: Content;

  constructor(
    private readonly file: JsonFile,
    private readonly format: StoreFormat<Content>,
  ) {
    const loaded = this.load();
    this.wasDamaged = loaded === null;
    if (this.wasDamaged) file.setAside();
    this.current = loaded ?? format.schema.parse({});
  }

  get content(): Content {
    return this.current;
  }

  update(changes: Partial<Content>): void {
    this.current = { ...this.current, ...changes };
    this.file.write({ ...this.current, version: this.format.version });
  }

  /** Keeps the file as it is for a technician, and goes on with what could be saved of it. */
  replaceDamaged(saved: Partial<Content>): void {
    this.file.setAside();
    this.update(saved);
  }

  private load(): Content | null {
    const raw = readOrNull(this.file);
    if (isNewer(raw, this.format.version)) throw newerStoreError();
    return this.format.schema.safeParse(raw).data ?? null;
  }
}
