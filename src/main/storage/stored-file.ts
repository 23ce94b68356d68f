import { readStored, type StoreFormat } from './stored-json';

/** A JSON file in the user's data folder. */
export interface JsonFile {
  /** An empty object when there is no file yet. Throws when it is damaged. */
  read: () => unknown;
  write(content: Record<string, unknown>): void;
  /** Puts in place a change that an earlier run had to leave waiting. */
  settle(): void;
  /** Renames the file, so that nothing in it is destroyed. */
  setAside(): void;
}

export type JsonFiles = (name: 'settings' | 'accounts' | 'proxy' | 'clocks') => JsonFile;

/** A versioned JSON store. A damaged file is set aside, and one from a later release is refused untouched. */
export class StoredFile<Content extends Record<string, unknown>> {
  readonly wasDamaged: boolean;
  private current: Content;

  constructor(
    private readonly file: JsonFile,
    /** Its schema must accept an empty object, which is a first run. */
    private readonly format: StoreFormat<Content>,
  ) {
    const loaded = readStored(file.read, format);
    this.wasDamaged = loaded === null;
    if (this.wasDamaged) file.setAside();
    else file.settle();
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
}
